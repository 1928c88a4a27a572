//! Our solvers against the tuned C++, on one core, runs interleaved.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::workloads::RACE;
use crate::{median, ours, output, peak_mebibytes, rival, seconds};

const RUNS: usize = 21;

pub fn report(scratch: &Path, chosen: &[String]) -> Result<()> {
    pin_to_one_core()?;
    println!("| Problem | Input MB | Ours ms | C++ ms | Ratio | In MB/s | Out MB/s | Peak MiB |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let mut ratios = Vec::new();
    for workload in RACE
        .iter()
        .filter(|known| chosen.is_empty() || chosen.iter().any(|name| name == known.problem))
    {
        let (problem, input) = (workload.problem, scratch.join("input"));
        fs::write(&input, workload.text(workload.size))?;
        let (ours, theirs) = (ours(problem), rival(problem, scratch)?);
        let answer = output(&ours, &input)?;
        ensure!(answer == output(&theirs, &input)?, "{problem}: the outputs differ");
        let (read, written) = (input.metadata()?.len() as f64 / 1e6, answer.len() as f64 / 1e6);
        drop(answer);

        let time = |program: &Path| seconds(Command::new(program).stdin(File::open(&input)?));
        let pairs =
            (0..RUNS).map(|_| Ok([time(&ours)?, time(&theirs)?])).collect::<Result<Vec<_>>>()?;
        let [our_time, their_time] = [0, 1].map(|side| median(pairs.iter().map(|pair| pair[side])));
        let ratio = median(pairs.iter().map(|[ours, theirs]| ours / theirs));
        ratios.push(ratio);
        println!(
            "| {problem} | {read:.1} | {:.1} | {:.1} | {ratio:.2} | {:.0} | {:.0} | {:.1} |",
            1000.0 * our_time,
            1000.0 * their_time,
            read / our_time,
            written / our_time,
            peak_mebibytes(&ours, &input)?,
        );
    }
    let worst = ratios.iter().copied().fold(0.0, f64::max);
    println!("\nMedian ratio {:.2}, worst {worst:.2}.", median(ratios));
    Ok(())
}

/// Unpinned, a program raced against itself does not come out level.
fn pin_to_one_core() -> Result<()> {
    #[cfg(target_os = "linux")]
    {
        let mut only = rustix::thread::CpuSet::new();
        only.set(rustix::thread::sched_getcpu());
        rustix::thread::sched_setaffinity(None, &only)?;
    }
    Ok(())
}
