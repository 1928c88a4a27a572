//! Tiny cases a second: `judge test` against `oj test`, on one C++ program.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::{median, oj, ours, output, rival, seconds};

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
    let mut oj = oj(scratch, &tests, &program)?;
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
