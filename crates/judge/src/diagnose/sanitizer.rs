//! What a sanitizer's report means, in a beginner's words.

use std::path::Path;

use anyhow::Result;
use common::text::clipped;
use itertools::join;

use super::exceptions::{bad_index, divides_by_zero};
use super::finding::{Depth, Finding};
use super::labels;
use super::subject::Subject;
use super::{compiler, unset};
use crate::model::Category;
use crate::process::Fault;
use crate::sanitizer::{Fill, USES_PROBES};

/// The first fault on `input`. To explain a crash, give it the `stack` that the crash had.
pub(super) fn inspect(
    subject: Subject<'_>,
    input: &str,
    stack: Option<u64>,
) -> Result<Option<Finding>> {
    let found = read(subject, input, Fill::Rubbish, stack)?;
    // The rubbish in an unset variable leads to faults of its own, such as an overflow.
    let may_be_ours =
        |it: &Finding| it.kind != Depth::Cause && it.diagnosis.category != Category::PastTheEnd;
    if !found.as_ref().is_some_and(may_be_ours) {
        return Ok(found);
    }
    Ok(read(subject, input, Fill::Zeros, stack)?.or_else(|| unset::findings(subject).pop()))
}

/// What is behind the `fault` that showed on `input`, where the output was right.
pub(super) fn explain(subject: Subject<'_>, input: &str, fault: Fault) -> Result<Vec<Finding>> {
    if fault.is_an_unset_value {
        return Ok(unset::findings(subject));
    }
    let found = match read(subject, input, Fill::Rubbish, None)? {
        Some(found) if found.diagnosis.category == Category::PastTheEnd => Some(found),
        other => read(subject, input, Fill::Zeros, None)?.or(other),
    };
    Ok(Vec::from_iter(found))
}

fn read(
    subject: Subject<'_>,
    input: &str,
    fill: Fill,
    stack: Option<u64>,
) -> Result<Option<Finding>> {
    let Some((sanitizer, (source, built))) = subject.sanitizer.zip(subject.source) else {
        return Ok(None);
    };
    let (report, name) = (sanitizer.report(input, fill, stack)?, source.path.display().to_string());
    let (finding, tool, rest) = match report.split_once("ERROR: AddressSanitizer: ") {
        Some((before, rest)) => (bad_access(before, rest), "AddressSanitizer", rest),
        None if let Some((before, rest)) = report.rsplit_once(&format!("{name}:"))
            && let Some((_, cause)) = rest.split_once(": stopped: ") =>
        {
            (bad_access(before, cause), "", &report[before.len()..])
        }
        None => match report.lines().find(|line| line.contains(": runtime error: ")) {
            Some(line) => (undefined(line), "UBSan", line),
            None => return Ok(None),
        },
    };
    let number = |after: &str| after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    let line = rest.split(&format!("{name}:")).skip(1).find_map(number);
    // `scanf` overruns a variable that is too narrow for its field, and no array is too small.
    let mut mismatches = compiler::narrow_reads(source, &built.messages).into_iter();
    let mismatch = match () {
        () if rest.contains("scanf") => mismatches.find(|it| it.diagnosis.line == line),
        () if rest.contains("not a valid value for type") => mismatches.next(),
        () => None,
    };
    let file = Path::new(&name).file_name().unwrap_or_default().to_string_lossy();
    let place = clipped(&line.map_or(file.to_string(), |line| format!("{file}:{line}")), 200);
    let witness = Some(match USES_PROBES {
        true => message!("A probe found it at {place}."),
        false => message!("{tool} found it at {place}."),
    });
    Ok(Some(Finding { witness, ..mismatch.unwrap_or(finding.at(line)) }))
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
        let advice = message!("{sum} is too large for the type `{kind}`.");
        Finding::new(labels::INTEGER_OVERFLOW, Depth::OutOfRoom, advice)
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

/// What the report of AddressSanitizer, or of a probe on a crash, means. `before` is what the program itself had said.
fn bad_access(before: &str, report: &str) -> Finding {
    let fault = report.split([' ', ':', '\n']).next().unwrap_or_default();
    match fault {
        "stack-overflow" => {
            // Only recursion fills the list of calls.
            let advice = if report.contains("#100 ") || report.contains("by recursion") {
                message!(
                    "The calls go so deep that the stack overflows. Does the recursion ever end?"
                )
            } else {
                message!(
                    "An array inside this function is too large for the stack. Declare it outside \
                     all functions, and no larger than it needs to be."
                )
            };
            Finding::cause(labels::STACK_OVERFLOW, advice)
        }
        _ if fault.contains("-buffer-") => overrun(report),
        "container-overflow" => {
            let advice = message!(
                "An index here is past the vector's size. `reserve` and `clear` leave it empty: \
                 use `resize` or `push_back`."
            );
            Finding::symptom(labels::INDEX_OUTSIDE_ARRAY, advice)
        }
        "SEGV" | "BUS" | "unknown-crash" => wild_access(),
        "FPE" => divides_by_zero(),
        "ABRT" => {
            let said = before.lines().rfind(|line| line.contains(' ')).unwrap_or("abort").trim();
            // An assertion quotes its test, with any probes that are in it.
            let said =
                clipped(if said.contains("judge_") { "Assertion failed" } else { said }, 160);
            let advice = message!("The program is stopped here, with the message: {said}");
            Finding::symptom(labels::ABORTED, advice)
        }
        _ if fault.contains("-use-after-") => {
            let advice = message!(
                "This uses memory that is gone: it was freed, moved or left behind by a function."
            );
            Finding::symptom(labels::USE_AFTER_FREE, advice)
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
    Finding::new(labels::INDEX_OUTSIDE_ARRAY, Depth::OutOfRoom, advice)
}

fn outside_an_array() -> Finding {
    let advice = message!(
        "This reads or writes past the end of an array. Make it large enough for the largest input, \
         with one place more if it holds a string or you count from 1."
    );
    Finding::new(labels::INDEX_PAST_THE_END, Depth::OutOfRoom, advice)
}

fn wild_access() -> Finding {
    let advice = message!(
        "This reaches memory that is not the program's: an index far outside its array, an empty \
         container, or a bad pointer."
    );
    Finding::symptom(labels::BAD_ACCESS, advice)
}

fn undefined_behaviour(fault: &str) -> Finding {
    let advice =
        message!("The language does not allow this: {fault}.", fault = clipped(fault, 200));
    Finding::symptom(labels::UNDEFINED_BEHAVIOUR, advice)
}
