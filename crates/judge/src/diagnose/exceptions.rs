//! A Python or Java exception, or a Rust panic, in a beginner's words.

use common::text::clipped;

use super::finding::{Depth, Finding};
use super::labels;
use crate::model::Verdict;
use crate::process::Trial;

struct Exception<'a> {
    name: &'a str,
    detail: &'a str,
    /// In the program's own source.
    line: Option<usize>,
}

pub(super) fn finding(trial: &Trial) -> Option<Finding> {
    let stderr = &trial.run.stderr;
    let exception = python(stderr).or_else(|| java(stderr)).or_else(|| rust(stderr))?;
    (trial.verdict() == Verdict::RuntimeError).then(|| meaning(&exception).at(exception.line))
}

fn python(stderr: &str) -> Option<Exception<'_>> {
    let traceback = stderr.rsplit_once("Traceback (most recent call last):\n")?.1;
    let last = traceback.lines().find(|line| !line.starts_with(' '))?;
    let (name, detail) = last.split_once(": ").unwrap_or((last, ""));
    let mut frames =
        traceback.lines().flat_map(|line| line.strip_prefix("  File \"")?.split_once("\", line "));
    let is_own = |file: &str| {
        !file.starts_with('<') && !file.contains("/lib/python") && !file.contains("\\Lib\\")
    };
    let line = frames.rfind(|(file, _)| is_own(file)).and_then(|(_, rest)| number(rest));
    Some(Exception { name, detail, line })
}

fn java(stderr: &str) -> Option<Exception<'_>> {
    let (first, frames) =
        stderr.split_once("Exception in thread \"")?.1.split_once("\" ")?.1.split_once('\n')?;
    let (class, detail) = first.trim_end().split_once(": ").unwrap_or((first.trim_end(), ""));
    let mut own =
        frames.lines().filter(|frame| !frame.contains("at java.") && !frame.contains("at jdk."));
    let line = own.find_map(|frame| number(frame.split_once(".java:")?.1));
    Some(Exception { name: class.rsplit('.').next()?, detail, line })
}

fn rust(stderr: &str) -> Option<Exception<'_>> {
    let mut lines = stderr.split_once(" panicked at ")?.1.lines();
    let place = lines.next().filter(|place| !place.contains("/library/"));
    let line = place.and_then(|place| number(place.rsplit_once(".rs:")?.1));
    Some(Exception { name: "panic", detail: lines.next()?, line })
}

fn number(text: &str) -> Option<usize> {
    text.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}

fn meaning(&Exception { name, detail, .. }: &Exception<'_>) -> Finding {
    let said = clipped(format!("{name}: {detail}").trim_end_matches([':', ' ']), 160);
    let is_no_number = ["NumberFormatException", "InputMismatchException"].contains(&name)
        || ["invalid literal", "could not convert"].iter().any(|words| detail.starts_with(words));
    match name {
        _ if let Some((index, length)) = index_and_length(detail) => {
            bad_index(&index, Some(length))
        }
        "ZeroDivisionError" | "ArithmeticException" => divides_by_zero(),
        "IndexError" if detail.contains("empty") => Finding::symptom(
            labels::EMPTY_CONTAINER,
            message!("This takes an item from a list or a queue that is empty ({said})."),
        ),
        _ if name == "IndexError" || name.contains("IndexOutOfBounds") => Finding::new(
            labels::INDEX_OUTSIDE_ARRAY,
            Depth::OutOfRoom,
            message!("An index here is outside its list or string ({said})."),
        ),
        "RecursionError" => Finding::cause(
            labels::STACK_OVERFLOW,
            message!(
                "The recursion goes deeper than Python allows, which is 1000 calls unless \
                 `sys.setrecursionlimit` raises it. Either it never ends, or it needs that or a loop."
            ),
        ),
        "StackOverflowError" => Finding::cause(
            labels::STACK_OVERFLOW,
            message!("The calls go so deep that the stack overflows. Does the recursion ever end?"),
        ),
        "EOFError" | "NoSuchElementException" if detail != "No value present" => Finding::symptom(
            labels::READS_PAST_THE_END,
            message!(
                "This reads on after the input, or whatever it takes from, has run out ({said})."
            ),
        ),
        "ValueError" if detail.contains("unpack") => Finding::cause(
            labels::MISREADS_THE_INPUT,
            message!(
                "The number of values here is not the number of variables that take them ({said})."
            ),
        ),
        _ if is_no_number => Finding::cause(
            labels::MISREADS_THE_INPUT,
            message!(
                "This expects a number, but the text that it gets is not one of that kind ({said})."
            ),
        ),
        "NameError" | "UnboundLocalError" => Finding::cause(
            labels::UNKNOWN_NAME,
            message!(
                "A name here has no value yet: it is misspelt, never set, or needs `global` ({said})."
            ),
        ),
        "TypeError" => Finding::cause(
            labels::WRONG_TYPE,
            message!(
                "A value here is of the wrong type ({said}). `input()` gives text, and `/` a float \
                 where `//` gives a whole number."
            ),
        ),
        "KeyError" => Finding::symptom(
            labels::MISSING_KEY,
            message!("The dictionary has no such key ({said})."),
        ),
        "NullPointerException" => Finding::symptom(
            labels::NULL_VALUE,
            message!(
                "Something here is `null`: it was never made with `new`, or a read found nothing ({said})."
            ),
        ),
        _ => Finding::symptom(
            labels::EXCEPTION,
            message!("The program is stopped here, with the message: {said}"),
        ),
    }
}

/// From Java's words or Rust's. Rust shows a negative index as a huge one.
fn index_and_length(detail: &str) -> Option<(String, &str)> {
    if let Some(rest) = detail.strip_prefix("Index ") {
        let (index, length) = rest.split_once(" out of bounds for length ")?;
        return Some((index.to_owned(), length));
    }
    let (length, index) = detail.split_once("the len is ")?.1.split_once(" but the index is ")?;
    Some((index.parse::<u64>().ok()?.cast_signed().to_string(), length))
}

pub(super) fn bad_index(index: &str, length: Option<&str>) -> Finding {
    let index = clipped(index, 20);
    if index.starts_with('-') {
        let advice = message!(
            "The index here is {index}, but an array starts at 0. Test it, or wrap it, before it is used."
        );
        return Finding::symptom(labels::NEGATIVE_INDEX, advice);
    }
    let advice = match length.and_then(|length| length.parse::<u64>().ok()?.checked_sub(1)) {
        Some(last) => {
            message!("The index here is {index}, but this array's last is {last}.")
        }
        None => message!("The index here is {index}, which is past the end of its array."),
    };
    Finding::new(labels::INDEX_PAST_THE_END, Depth::OutOfRoom, advice)
}

pub(super) fn divides_by_zero() -> Finding {
    let advice = message!("This divides by zero, or takes a remainder by zero.");
    Finding::symptom(labels::DIVISION_BY_ZERO, advice)
}
