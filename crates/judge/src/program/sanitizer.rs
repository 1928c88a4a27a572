//! A second build of a C or C++ program, which reports the faults that a plain build hides.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use common::text::clipped;
use itertools::join;

use super::{Language, Program, build};
use crate::process::Limits;

const FLAGS: [&str; 4] =
    ["-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// Contest programs never free their memory, and need not.
const OPTIONS: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0:color=never"), ("UBSAN_OPTIONS", "color=never")];
const LIMITS: Limits =
    Limits { cpu: Duration::from_secs(2), memory: 1 << 30, output: 64 << 20, bounds_files: true };

pub struct Sanitizer {
    program: Program,
    file_name: String,
}

pub struct Finding {
    /// The place in the source and the fault.
    pub text: String,
    pub is_out_of_bounds: bool,
}

impl Sanitizer {
    /// `None` if the compiler cannot make such a build.
    pub fn build(
        source: &Path,
        language: Language,
        scratch: &Path,
        file_io: Option<String>,
    ) -> Result<Option<Self>> {
        let file_name = source.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let program = build(source, language, scratch, &FLAGS, 0)?.program.ok();
        Ok(program.map(|program| Self { program: Program { file_io, ..program }, file_name }))
    }

    pub fn inspect(&self, input: &str) -> Result<Option<Finding>> {
        let (run, _) = self.program.run(input, LIMITS, &OPTIONS)?;
        Ok(finding(&String::from_utf8_lossy(&run.stderr), &self.file_name))
    }
}

fn finding(report: &str, file_name: &str) -> Option<Finding> {
    let (tool, fault, rest) =
        if let Some((_, rest)) = report.split_once("ERROR: AddressSanitizer: ") {
            ("AddressSanitizer", rest.split([' ', ':', '\n']).next()?.to_owned(), rest)
        } else {
            let line = report.lines().find(|line| line.contains(": runtime error: "))?;
            // Addresses change from run to run.
            let words = line.split_once(": runtime error: ")?.1.split(' ');
            (
                "UBSan",
                join(words.filter(|word| !word.starts_with("0x")), " "),
                &report[report.find(line)?..],
            )
        };
    let line_number =
        |after: &str| after.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok();
    let line = rest.split(&format!("/{file_name}:")).skip(1).find_map(line_number);
    let place = line.map_or(file_name.to_owned(), |line| format!("{file_name}:{line}"));
    let is_out_of_bounds = ["out of bounds", "buffer-overflow", "insufficient space"]
        .iter()
        .any(|words| fault.contains(words));
    let gloss = match fault.as_str() {
        _ if is_out_of_bounds => ", an access outside an array",
        "SEGV" => ", a bad pointer or an index far outside an array",
        _ => "",
    };
    Some(Finding {
        text: format!("{}: {}{gloss} ({tool})", clipped(&place, 200), clipped(&fault, 200)),
        is_out_of_bounds,
    })
}
