//! A second build of a C or C++ program, which reports the faults that a plain build hides.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use common::text::clipped;
use itertools::join;

use super::exceptions::{bad_index, divides_by_zero};
use super::{Finding, Kind, compiler};
use crate::engine::{Problem, Verdict};
use crate::run::build::{Plan, build};
use crate::run::process::Limits;
use crate::run::{Language, Program, Source};

pub const OVERFLOW: &str = "integer-overflow";

const FLAGS: [&str; 5] =
    ["-O0", "-g1", "-w", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// Contest programs never free their memory, and need not. An abort is to show its line too.
const OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never"),
    ("UBSAN_OPTIONS", "color=never"),
];
/// The checks take several times the memory and the stack. A run that is slower tells nothing.
const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(2),
    memory: 1 << 30,
    stack: 512 << 20,
    output: 64 << 20,
    file: None,
};

pub struct Sanitizer {
    program: Program,
    name: String,
}

impl Sanitizer {
    /// Whether one should be had for a language. MinGW has none.
    pub fn is_expected_for(language: Language) -> bool {
        language.is_c_family() && !cfg!(windows)
    }

    /// `None` if the compiler cannot make such a build.
    pub fn build(source: &Source, plan: &Plan) -> Result<Option<Self>> {
        Self::build_with(source, plan, &[])
    }

    /// A build whose local variables also start as rubbish, if the compiler can arrange that.
    pub fn build_with_rubbish(source: &Source, plan: &Plan) -> Result<Option<Self>> {
        Self::build_with(source, plan, &["-ftrivial-auto-var-init=pattern"])
            .or_else(|_| Self::build(source, plan))
    }

    fn build_with(source: &Source, plan: &Plan, more: &[&str]) -> Result<Option<Self>> {
        let flags = FLAGS.iter().chain(more).map(OsString::from).collect();
        let plan = Plan { flags, tries_other_standards: false, ..plan.clone() };
        let Ok(built) = build(source, &plan)? else { return Ok(None) };
        let environment = OPTIONS.map(|(name, value)| (name, value.to_owned())).to_vec();
        let name = source.path.display().to_string();
        Ok(Some(Self { program: Program { environment, ..built.program }, name }))
    }

    /// Whether it ends well on `input`, with a wrong output.
    pub fn is_wrong(&self, problem: &dyn Problem, input: &str) -> Result<bool> {
        Ok(self.program.judge(problem, input, LIMITS)?.verdict() == Verdict::WrongAnswer)
    }

    /// The first fault on `input`. To explain a crash, give it the `stack` that the crash had.
    pub fn inspect(&self, input: &str, stack: Option<u64>) -> Result<Option<Finding>> {
        let limits = Limits { stack: stack.unwrap_or(LIMITS.stack), ..LIMITS };
        let report = self.program.run(input, limits)?.stderr;
        let (finding, tool, rest) = match report.split_once("ERROR: AddressSanitizer: ") {
            Some((before, rest)) => (bad_access(before, rest), "AddressSanitizer", rest),
            None => match report.lines().find(|line| line.contains(": runtime error: ")) {
                Some(line) => (undefined(line), "UBSan", line),
                None => return Ok(None),
            },
        };
        let number = |after: &str| after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        let line = rest.split(&format!("{}:", self.name)).skip(1).find_map(number);
        let file = Path::new(&self.name).file_name().unwrap_or_default().to_string_lossy();
        let place = clipped(&line.map_or(file.to_string(), |line| format!("{file}:{line}")), 200);
        let witness = Some(message!("{tool} found it at {place}.", tool, place));
        Ok(Some(Finding { witness, ..finding.at(line) }))
    }
}

/// What UBSan's one line means.
fn undefined(line: &str) -> Finding {
    let fault = line.split_once(": runtime error: ").map_or(line, |(_, fault)| fault);
    let between = |start: &str, end: &str| Some(fault.split_once(start)?.1.split_once(end)?.0);
    let has = |words: &str| fault.contains(words);
    if let Some(index) = between("index ", " out of bounds") {
        bad_index(index, between("[", "]"))
    } else if let Some(sum) = between("integer overflow: ", " cannot") {
        let kind = between("type '", "'").unwrap_or_default();
        let advice = message!("{sum} is too large for the type `{kind}`.", sum, kind);
        Finding::new(OVERFLOW, Kind::OutOfRoom, advice)
    } else if has("division by zero") {
        divides_by_zero()
    } else if has("value-returning function") {
        compiler::missing_return()
    } else if has("insufficient space") {
        overrun("")
    } else if has("null pointer") || has("pointer index") {
        wild_access()
    } else {
        // Addresses change from run to run.
        let words = join(fault.split(' ').filter(|word| !word.starts_with("0x")), " ");
        undefined_behaviour(&words)
    }
}

/// What AddressSanitizer's report means. `before` is what the program itself had said.
fn bad_access(before: &str, report: &str) -> Finding {
    let fault = report.split([' ', ':', '\n']).next().unwrap_or_default();
    match fault {
        "stack-overflow" => {
            // Only recursion fills the list of calls.
            let advice = if report.contains("#100 ") {
                message!(
                    "The calls go so deep that the stack overflows. Does the recursion ever end?"
                )
            } else {
                message!(
                    "An array inside this function is too large for the stack. Declare it outside \
                     all functions, and no larger than it needs to be."
                )
            };
            Finding::new("stack-overflow", Kind::Cause, advice)
        }
        _ if fault.contains("-buffer-") => overrun(report),
        "SEGV" | "BUS" | "unknown-crash" => wild_access(),
        "FPE" => divides_by_zero(),
        "ABRT" => {
            let said = clipped(
                before.lines().rfind(|line| line.contains(' ')).unwrap_or("abort").trim(),
                160,
            );
            let advice = message!("The program is stopped here, with the message: {said}", said);
            Finding::new("aborted", Kind::Symptom, advice)
        }
        _ if fault.contains("-use-after-") => {
            let advice = message!(
                "This uses memory that is gone: it was freed, moved or left behind by a function."
            );
            Finding::new("use-after-free", Kind::Symptom, advice)
        }
        _ => undefined_behaviour(fault),
    }
}

/// An address between two arrays may belong to either, unless it touches the end of one. On the
/// heap they lie so close that index -1 of one does that too.
fn overrun(report: &str) -> Finding {
    let marks =
        [" 0 bytes to the right", " 0 bytes after", " 0 bytes inside", "overflows this variable"];
    if !report.starts_with("heap-") && marks.iter().any(|words| report.contains(words)) {
        return outside_an_array();
    }
    let advice = message!("An index here is outside its array: below 0, or past the end.");
    Finding::new("index-outside-array", Kind::OutOfRoom, advice)
}

fn outside_an_array() -> Finding {
    let advice = message!(
        "This reads or writes past the end of an array. Make it large enough for the largest input, \
         with one place more if it holds a string or you count from 1."
    );
    Finding::new("index-past-the-end", Kind::OutOfRoom, advice)
}

fn wild_access() -> Finding {
    let advice = message!(
        "This reaches memory that is not the program's: an index far outside its array, an empty \
         container, or a bad pointer."
    );
    Finding::new("bad-access", Kind::Symptom, advice)
}

fn undefined_behaviour(fault: &str) -> Finding {
    let advice =
        message!("The language does not allow this: {fault}.", fault = clipped(fault, 200));
    Finding::new("undefined-behaviour", Kind::Symptom, advice)
}
