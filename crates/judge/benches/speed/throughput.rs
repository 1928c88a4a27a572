//! Tiny cases a second: `judge test` against `oj test`, on one C++ program.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};

use crate::{median, ours, output, rival, seconds};

const PROBLEM: &str = "lizard-spock";
const CASES: u32 = 500;

pub fn report(scratch: &Path) -> Result<()> {
    let (program, tests) = (rival(PROBLEM, scratch)?, scratch.join("tests"));
    fs::create_dir(&tests)?;
    for seed in 0..CASES {
        let input = tests.join(format!("{seed}.in"));
        let generated = Command::new(ours("judge"))
            .args(["generate", PROBLEM, "--seed", &seed.to_string()])
            .output()?;
        fs::write(&input, generated.stdout)?;
        fs::write(input.with_extension("out"), output(&program, &input)?)?;
    }
    // With a fresh record of its last look, oj does not go online to look for updates.
    let record = serde_json::json!({"time": UNIX_EPOCH.elapsed()?.as_secs(), "version": "0.0.0"});
    let cache =
        serde_json::json!({"online-judge-tools": record, "online-judge-api-client": record});
    fs::create_dir(scratch.join("online-judge-tools"))?;
    fs::write(scratch.join("online-judge-tools/pypi.json"), cache.to_string())?;

    let mut oj = Command::new("oj");
    oj.args(["test", "--directory"]).arg(&tests).arg("--command").arg(&program);
    oj.env("XDG_CACHE_HOME", scratch).stderr(Stdio::null());
    let mut judge = Command::new(ours("judge"));
    judge.args(["test", PROBLEM, "--json", "--cases", &CASES.to_string(), "--"]).arg(&program);
    let report: serde_json::Value = serde_json::from_slice(&judge.output()?.stdout)?;
    let cases = report["cases"].as_f64().context("the report counts no cases")?;

    let rates =
        (0..3).map(|_| Ok([cases / seconds(&mut judge)?, f64::from(CASES) / seconds(&mut oj)?]));
    let rates = rates.collect::<Result<Vec<_>>>()?;
    let [ours, theirs] = [0, 1].map(|side| median(rates.iter().map(|pair| pair[side])));
    println!(
        "judge test: {ours:.0} cases a second; oj test: {theirs:.0}; ratio {:.1}.",
        ours / theirs
    );
    Ok(())
}
