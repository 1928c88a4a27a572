//! The inputs that cost most for their size: in memory for every solver, and in time for alkanes.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::workloads::{ALKANES, DENSEST};
use crate::{median, ours, peak_mebibytes, seconds};

/// The items in each input: enough that starting the program counts for little.
const ITEMS: u64 = 4_000_000;
const MOLECULES: u64 = 2000;

pub fn memory(scratch: &Path) -> Result<()> {
    println!("| Problem | Densest input | Input MiB | Peak MiB | Bytes for each input byte |");
    println!("|---|---|--:|--:|--:|");
    let input = scratch.join("input");
    for (problem, shape, text) in DENSEST {
        fs::write(&input, text(ITEMS as usize))?;
        let size = input.metadata()?.len() as f64 / f64::from(1 << 20);
        let peak = peak_mebibytes(&ours(problem), &input)?;
        println!("| {problem} | {shape} | {size:.1} | {peak:.0} | {:.1} |", peak / size);
    }
    Ok(())
}

pub fn alkanes(scratch: &Path) -> Result<()> {
    println!("| 40 carbons | µs a molecule | Ratio |");
    println!("|---|--:|--:|");
    let (input, mut first) = (scratch.join("input"), None);
    for (shape, workload) in ALKANES {
        fs::write(&input, workload.text(MOLECULES))?;
        let mut solver = Command::new(ours(workload.problem));
        solver.args(["--carbons", "40"]);
        let runs = (0..5).map(|_| seconds(solver.stdin(File::open(&input)?)));
        let time = 1e6 * median(runs.collect::<Result<Vec<_>>>()?) / MOLECULES as f64;
        println!("| {shape} | {time:.0} | {:.1} |", time / *first.get_or_insert(time));
    }
    Ok(())
}
