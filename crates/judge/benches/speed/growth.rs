//! How instructions and memory grow from about 1 MB to 10 MB of input plus output.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::workloads::GROWTH;
use crate::{measure_with, ours, output, peak_mebibytes};

pub fn report(scratch: &Path) -> Result<()> {
    println!("| Problem | Shape | Bytes | Instructions | Memory |");
    println!("|---|---|--:|--:|--:|");
    let profile = format!("--callgrind-out-file={}", scratch.join("profile").display());
    for (shape, workload, larger) in GROWTH {
        let (program, input) = (ours(workload.problem), scratch.join("input"));
        let figures = |size| -> Result<[f64; 3]> {
            fs::write(&input, workload.text(size))?;
            Ok([
                (input.metadata()?.len() + output(&program, &input)?.len() as u64) as f64,
                measure_with(
                    &["valgrind", "--tool=callgrind", &profile],
                    "Collected :",
                    &program,
                    &input,
                )?,
                peak_mebibytes(&program, &input)?,
            ])
        };
        let (small, large) = (figures(workload.size)?, figures(*larger)?);
        let [bytes, instructions, memory] = [0, 1, 2].map(|figure| large[figure] / small[figure]);
        println!(
            "| {} | {shape} | {bytes:.1}× | {instructions:.1}× | {memory:.1}× |",
            workload.problem
        );
    }
    Ok(())
}
