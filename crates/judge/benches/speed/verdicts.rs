//! The time to a verdict, and to a proven fix, against one `g++ -O2` of the file.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};

use crate::{compile, median, ours, seconds};

/// Every wrong C++ program of the tests is tried, and those that get a complete fix are timed.
pub fn report(scratch: &Path) -> Result<()> {
    println!(
        "| Wrong program | g++ s | Mended, accepted s | Wrong, fixed s | Accepted / g++ | Fixed / accepted |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    let mut ratios = Vec::new();
    for file in programs()? {
        let problem = problem_of(&file)?;
        let start = Instant::now();
        let Some(mended) = mended(problem, &file, scratch)? else { continue };
        let fixed = start.elapsed().as_secs_f64();
        let accepted = seconds(&mut test(problem, &mended, scratch))?;
        let compiled = compile(&mended, scratch)?.context("it is not C++")?;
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

/// The C++ programs of the tests, right and wrong.
pub fn programs() -> Result<Vec<PathBuf>> {
    let testdata = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata");
    let problems = fs::read_dir(testdata)?.flatten().map(|problem| problem.path().join("programs"));
    let mut files: Vec<_> =
        problems.flat_map(fs::read_dir).flatten().flatten().map(|file| file.path()).collect();
    files.retain(|file| file.extension().is_some_and(|ending| ending == "cpp"));
    files.sort();
    Ok(files)
}

pub fn problem_of(program: &Path) -> Result<&str> {
    program.ancestors().nth(2).and_then(|it| it.file_name()?.to_str()).context("no problem")
}

pub fn test(problem: &str, file: &Path, scratch: &Path) -> Command {
    let mut judge = Command::new(ours("judge"));
    judge.args(["test", problem]).arg(file).args(["--json", "--save"]).arg(scratch);
    judge
}

/// Where the judge has saved its complete fix of `file`, if it finds one.
pub fn mended(problem: &str, file: &Path, scratch: &Path) -> Result<Option<PathBuf>> {
    let report: serde_json::Value =
        serde_json::from_slice(&test(problem, file, scratch).output()?.stdout)?;
    Ok(report["fix"]["saved"]
        .as_str()
        .filter(|_| report["fix"]["complete"] == true)
        .map(PathBuf::from))
}
