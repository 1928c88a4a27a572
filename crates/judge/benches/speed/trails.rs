//! How often a trail or a growth names the line that a label does, and what a trail costs.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::Result;
use itertools::Itertools;
use serde_json::Value;

use crate::{compile, median, ours};

/// A row of `labels.tsv`.
#[derive(serde::Deserialize)]
struct Label {
    file: PathBuf,
    lines: String,
    growth: String,
}

pub fn report(scratch: &Path) -> Result<()> {
    let set = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/wrong-programs/labelled");
    let mut labels = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .quoting(false)
        .from_path(set.join("labels.tsv"))?;
    let (mut traced, mut answers, mut slow, mut costs) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for label in labels.deserialize() {
        let Label { file, lines, growth } = label?;
        let (name, path) = (file.parent().unwrap_or(&file), set.join("programs").join(&file));
        let problem =
            Some(set.join("folders").join(name)).filter(|it| it.exists()).unwrap_or(name.into());
        let test = |level: &str| {
            let (start, mut judge) = (Instant::now(), Command::new(ours("judge")));
            judge.arg("test").args([&problem, &path]).args([
                "--json",
                "--no-fix",
                "--feedback",
                level,
            ]);
            let report: Value = serde_json::from_slice(&judge.output()?.stdout)?;
            anyhow::Ok((report, start.elapsed().as_secs_f64()))
        };
        let (report, time) = test("hint")?;
        let steps = report["trail"].as_array().into_iter().flatten().map(|step| &step["line"]);
        let named: BTreeSet<u64> = steps
            .chain(report["lines"].as_array().into_iter().flatten())
            .flat_map(Value::as_u64)
            .collect();
        let is_hit = lines.split(',').flat_map(str::parse).any(|line| named.contains(&line));
        let found = &report["growth"]["formula"];
        println!(
            "| {} | {time:.1} s | {lines} | {} | {growth} | {found} |",
            file.display(),
            named.iter().format(",")
        );
        if growth != "-" {
            slow.push((is_hit && !found.is_null(), time));
            continue;
        }
        traced.push(report["no_trace"].is_null());
        if report["verdict"] == "wrong-answer" {
            answers.push((is_hit, named.len() as f64));
            // With no hint to give, the judge makes no trace.
            let added = time - test("input")?.1;
            costs.extend(
                compile(&path, scratch)?
                    .map(|compiled| (path.extension().map(ToOwned::to_owned), added / compiled)),
            );
        }
    }
    let count = |flags: &mut dyn Iterator<Item = bool>| flags.filter(|it| *it).count();
    println!("\n{} of {} have a trace.", count(&mut traced.iter().copied()), traced.len());
    let (hits, lines) =
        (count(&mut answers.iter().map(|it| it.0)), median(answers.iter().map(|it| it.1)));
    println!(
        "{hits} of {} wrong answers have a faulty line named, among a median of {lines}.",
        answers.len()
    );
    let (hits, quick) =
        (count(&mut slow.iter().map(|it| it.0)), count(&mut slow.iter().map(|it| it.1 <= 15.0)));
    println!(
        "{hits} of {} slow programs get a growth on the right line, and {quick} take up to 15 s.",
        slow.len()
    );
    for (ending, ratios) in
        costs.into_iter().into_group_map().into_iter().sorted_by_key(|it| it.0.clone())
    {
        let ending = ending.unwrap_or_default();
        println!(
            "For .{}, a trail adds a median of {:.1} compiles.",
            ending.display(),
            median(ratios.into_iter())
        );
    }
    Ok(())
}
