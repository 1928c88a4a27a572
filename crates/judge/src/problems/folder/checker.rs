//! The three ways in which a folder's outputs are judged.

use std::fs;
use std::time::Duration;

use anyhow::Result;
use common::text::clipped;
use itertools::{EitherOrBoth, Itertools};

use super::programs::{limits, quoting, self_contained};
use crate::files::Source;
use crate::model::{
    Checker, CheckerSource, Culprit, Difference, Judgement, Language, Verdict, compare, lines,
    quoted,
};
use crate::process::{Ending, Program};

const CHECKER_TIME: Duration = Duration::from_secs(30);

pub fn exact() -> Checker {
    let cause = |&Difference { line, expected, found }: &Difference<'_>| {
        let (line, expected, found) = (line + 1, quoted(expected), quoted(found));
        message!("line {line} should be {expected}, not {found}")
    };
    let judge = Box::new(move |_: &str, output: &str, answer: &str| {
        Ok(compare::exactly(answer, output, cause))
    });
    Checker { judge, has_many_answers: false, needs_the_answer: true, cpp: Ok(None) }
}

/// Numbers may be off by `tolerance`, or by that share if they are above 1.
pub fn tolerant(tolerance: f64) -> Checker {
    let function = include_str!("tolerance.cpp");
    let function = format!("\nconst double TOLERANCE = {tolerance:e};\n{function}");
    Checker {
        judge: Box::new(move |_, output, answer| Ok(within(tolerance, output, answer))),
        cpp: Ok(Some(CheckerSource::Function(function))),
        ..exact()
    }
}

pub fn of_program(source: Source, program: Program) -> Checker {
    let path = source.path.display();
    let cpp = match source.language {
        Language::Cpp => Ok(Some(CheckerSource::Testlib(self_contained(&source)))),
        _ => Err(message!("other judges take a checker only in C++, which {path} is not")),
    };
    Checker {
        judge: Box::new(move |input, output, answer| {
            ask(&source, &program, [input, output, answer])
        }),
        has_many_answers: true,
        needs_the_answer: true,
        cpp,
    }
}

fn within(tolerance: f64, output: &str, answer: &str) -> Judgement {
    let words = lines(output)
        .enumerate()
        .flat_map(|(line, text)| text.split_ascii_whitespace().map(move |word| (line, word)));
    for pair in words.zip_longest(answer.split_ascii_whitespace()) {
        let ((line, found), expected) = match pair {
            EitherOrBoth::Both((_, a), b) if a == b || is_near(a, b, tolerance) => continue,
            pair => (pair.clone().left().unzip(), pair.right()),
        };
        let are_whole = found.and_then(whole).zip(expected.and_then(whole)).is_some();
        let cause = match (found.map(quoted), expected.map(quoted)) {
            (Some(found), Some(expected)) if are_whole => {
                message!("expected {expected}, found {found}")
            }
            (Some(found), Some(expected)) => {
                message!("{found} is not within {tolerance} of {expected}")
            }
            (Some(extra), None) => {
                message!("the answer is complete, but the output goes on with {extra}")
            }
            (None, expected) => message!(
                "the output ends before {expected}",
                expected = expected.unwrap_or("".into())
            ),
        };
        let line = line.unwrap_or_else(|| lines(output).count());
        return Judgement::rejected(Verdict::WrongAnswer, Some(line), cause);
    }
    Judgement::ACCEPTED
}

fn is_near(found: &str, expected: &str, tolerance: f64) -> bool {
    if let Some((found, expected)) = whole(found).zip(whole(expected)) {
        return found == expected;
    }
    let number = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
    number(found).zip(number(expected)).is_some_and(|(a, b)| {
        // Doubles hold few decimals exactly: 0.13 - 0.12 comes to a little over 0.01.
        let rounding = 4.0 * f64::EPSILON * a.abs().max(b.abs());
        (a - b).abs() <= tolerance * b.abs().max(1.0) + rounding
    })
}

/// Whether a whole number of any length is below 0, and its digits.
fn whole(word: &str) -> Option<(bool, &str)> {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    let significant = digits.trim_start_matches('0');
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then_some((word.starts_with('-') && !significant.is_empty(), significant))
}

/// Calls a checker as testlib's are called, and reads its exit code as they mean it.
fn ask(source: &Source, program: &Program, texts: [&str; 3]) -> Result<Judgement> {
    let (folder, mut program) = (program.scratch.inner()?, program.clone());
    for (name, text) in ["input", "output", "answer"].into_iter().zip(texts) {
        fs::write(folder.path().join(name), text)?;
        program.command.push(folder.path().join(name).into());
    }
    let run = program.run("", limits(CHECKER_TIME))?;
    // An exception in Python or Java also ends with 1.
    let has_crashed =
        run.stderr.contains("Traceback (most recent") || run.stderr.contains("Exception in thread");
    let verdict = match run.ending {
        Ending::Exited(0) => return Ok(Judgement::ACCEPTED),
        Ending::Exited(1) if !has_crashed => Verdict::WrongAnswer,
        Ending::Exited(2 | 4 | 8) => Verdict::PresentationError,
        _ => {
            let sentence = message!(
                "the problem's checker {path} failed. It must end with 0, 1 or 2, whatever the output. The input, the output and its own words were:",
                path = source.path.display()
            );
            let error = quoting(sentence, &[texts[0], texts[1], &run.stderr]);
            return Err(error.context(Culprit::Checker));
        }
    };
    let cause = match run.stderr.lines().chain(run.output.lines()).next() {
        Some(said) => message!("the checker says: {said}", said = clipped(said, 200)),
        None => message!("the checker rejects it"),
    };
    Ok(Judgement::rejected(verdict, None, cause))
}

#[cfg(test)]
mod tests {
    use super::is_near;

    #[test]
    fn whole_numbers_are_equal_and_an_error_may_equal_the_tolerance() {
        for (found, expected) in
            [("0.12", "0.13"), ("101.0", "100"), ("-0", "0"), ("+07", "7"), ("1", "1.004")]
        {
            assert!(is_near(found, expected, 0.01), "{found} {expected}");
        }
        let long = "1".repeat(30);
        for (found, expected) in [
            ("1001", "1000"),
            ("0.1199", "0.13"),
            ("nan", "1"),
            (&format!("{long}2"), &format!("{long}3")),
        ] {
            assert!(!is_near(found, expected, 0.01), "{found} {expected}");
        }
    }
}
