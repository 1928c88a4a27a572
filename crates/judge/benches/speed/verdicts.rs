//! The time to a verdict, and to a proven fix, against one `g++ -O2` of the file.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};

use crate::{median, ours, seconds};

/// Every wrong C++ program of the tests is tried, and those that get a complete fix are timed.
pub fn report(scratch: &Path) -> Result<()> {
    let testdata = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata");
    let problems = fs::read_dir(testdata)?.flatten().map(|problem| problem.path().join("programs"));
    let mut files: Vec<_> =
        problems.flat_map(fs::read_dir).flatten().flatten().map(|file| file.path()).collect();
    files.retain(|file| file.extension().is_some_and(|ending| ending == "cpp"));
    files.sort();

    println!(
        "| Wrong program | g++ s | Mended, accepted s | Wrong, fixed s | Accepted / g++ | Fixed / accepted |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    let mut ratios = Vec::new();
    for file in files {
        let problem = file.ancestors().nth(2).and_then(Path::file_name).context("no problem")?;
        let test = |file: &Path| {
            let mut judge = Command::new(ours("judge"));
            judge.arg("test").arg(problem).arg(file).args(["--json", "--save"]).arg(scratch);
            judge
        };
        let start = Instant::now();
        let report: serde_json::Value = serde_json::from_slice(&test(&file).output()?.stdout)?;
        let fixed = start.elapsed().as_secs_f64();
        let Some(mended) =
            report["fix"]["saved"].as_str().filter(|_| report["fix"]["complete"] == true)
        else {
            continue;
        };
        let accepted = seconds(&mut test(Path::new(mended)))?;
        let compiled = seconds(
            Command::new("g++").args(["-O2", "-w", mended, "-o"]).arg(scratch.join("a.out")),
        )?;
        let (name, pair) = (
            file.file_stem().unwrap_or_default().display(),
            [accepted / compiled, fixed / accepted],
        );
        println!(
            "| {name} | {compiled:.2} | {accepted:.2} | {fixed:.2} | {:.1} | {:.1} |",
            pair[0], pair[1]
        );
        ratios.push(pair);
    }
    let [verdict, fix] = [0, 1].map(|side| median(ratios.iter().map(|pair| pair[side])));
    println!(
        "\nMedians: a verdict takes {verdict:.1} compiles, and a proven fix {fix:.1} verdicts."
    );
    Ok(())
}
