//! How often a guessed description finds a bug, whether it accuses, and what guessing costs.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde_json::Value;

use crate::{compile, median, ours};

pub fn report(scratch: &Path) -> Result<()> {
    let set = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/homework/set");
    let problems: Vec<PathBuf> = fs::read_dir(set)?.map_ok(|it| it.path()).try_collect()?;
    // It does not compile, so a test of it takes as long as opening the problem.
    let (broken, input) = (scratch.join("broken.c"), scratch.join("shown.in"));
    fs::write(&broken, "#error\n")?;
    let (mut found, mut asked, mut accused, mut costs) = (0, 0, 0, Vec::new());
    for problem in problems.iter().sorted() {
        let program = |name: &str| {
            let mut files = fs::read_dir(problem)?.flatten().map(|it| it.path());
            files.find(|it| it.file_stem() == Some(name.as_ref())).context("a program is missing")
        };
        let (right, saved) =
            (program("right")?, scratch.join(problem.file_name().unwrap_or_default()));
        let guessing = |mine: &Path| {
            let mut judge = Command::new(ours("judge"));
            judge
                .arg("test")
                .args([&right, mine])
                .arg("--statement")
                .arg(problem.join("statement.md"));
            judge
        };
        let report = |name| -> Result<Value> {
            let output = guessing(&program(name)?).args(["--json", "--no-fix"]).output()?;
            Ok(serde_json::from_slice(&output.stdout).unwrap_or_default())
        };
        let is_valid = |shown: &Value| -> Result<Option<bool>> {
            let Some(shown) = shown.as_str() else { return Ok(None) };
            fs::write(&input, shown)?;
            let mut check = Command::new("python3");
            Ok(Some(
                check
                    .env("PYTHONPATH", problem.join("../.."))
                    .arg("-B")
                    .arg(problem.join("valid.py"))
                    .stdin(File::open(&input)?)
                    .output()?
                    .status
                    .success(),
            ))
        };
        let (wrong, also_right) = (report("wrong")?, report("also-right")?);
        let shown = is_valid(&wrong["input"])?;
        found += usize::from(shown == Some(true));
        asked += usize::from(is_valid(&wrong["question"]["input"])? == Some(true));
        accused += usize::from(shown == Some(false) || also_right["input"].is_string());

        let time = |judge: &mut Command| {
            let start = Instant::now();
            judge.output().map(|_| start.elapsed().as_secs_f64())
        };
        let guessed = time(guessing(&broken).arg("--save").arg(&saved))?;
        let written = time(Command::new(ours("judge")).arg("test").args([&saved, &broken]))?;
        costs.extend(
            compile(&right, scratch)?
                .map(|it| (right.extension().map(ToOwned::to_owned), (guessed - written) / it)),
        );
        println!(
            "| {} | {} | {shown:?} | {} | {:.2} s |",
            saved.file_name().unwrap_or_default().display(),
            wrong["verdict"],
            also_right["verdict"],
            guessed - written
        );
    }
    println!(
        "\nOf {}, the bug is found in {found}, and shown as a question in {asked}. {accused} are false accusations.",
        problems.len()
    );
    for (ending, ratios) in
        costs.into_iter().into_group_map().into_iter().sorted_by_key(|it| it.0.clone())
    {
        let most = ratios.iter().copied().fold(0.0, f64::max);
        println!(
            "For .{}, guessing takes a median of {:.1} compiles, and at most {most:.1}.",
            ending.unwrap_or_default().display(),
            median(ratios)
        );
    }
    Ok(())
}
