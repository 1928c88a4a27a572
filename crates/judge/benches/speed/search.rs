//! How many wrong programs get a fix, and how long a student waits, beside another build of the judge.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::{median, ours};

/// The two judges take each program in turn, with their default settings.
pub fn report(other: Option<&str>) -> Result<()> {
    let set = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/wrong-programs/mixed");
    let files = fs::read_dir(set)?.flatten().flat_map(|it| fs::read_dir(it.path())).flatten();
    let judges = [ours("judge")].into_iter().chain(other.map(PathBuf::from)).collect_vec();
    let mut rows = Vec::new();
    for file in files.flatten().map(|file| file.path()).sorted() {
        let problem = file.parent().and_then(Path::file_name).context("no problem")?;
        let test = |judge: &PathBuf| {
            let start = Instant::now();
            let output =
                Command::new(judge).arg("test").arg(problem).arg(&file).arg("--json").output()?;
            let report: serde_json::Value = serde_json::from_slice(&output.stdout)?;
            anyhow::Ok((start.elapsed().as_secs_f64(), report["fix"]["complete"] == true))
        };
        let row: Vec<_> = judges.iter().map(test).try_collect()?;
        let cells = row.iter().map(|(seconds, is_fixed)| {
            format!("{seconds:.1} s{}", if *is_fixed { ", fixed" } else { "" })
        });
        println!(
            "| {}/{} | {} |",
            problem.display(),
            file.file_name().unwrap_or_default().display(),
            cells.format(" | ")
        );
        rows.push(row);
    }
    for (side, name) in ["This judge", "The other"].into_iter().take(judges.len()).enumerate() {
        let seconds = || rows.iter().map(|row| row[side].0);
        let (fixed, worst) =
            (rows.iter().filter(|row| row[side].1).count(), seconds().fold(0.0, f64::max));
        let alone = rows.iter().filter(|row| row[side].1 && row.iter().any(|it| !it.1)).count();
        println!(
            "{name}: {fixed} of {} fixed, {alone} by it alone; median {:.1} s, worst {worst:.1} s.",
            rows.len(),
            median(seconds())
        );
    }
    Ok(())
}
