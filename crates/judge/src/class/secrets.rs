//! Taking out of a report all that would tell a student what a secret test holds.

use std::collections::HashSet;

use super::assignment::Assignment;
use crate::exam::{ExamResult, Report};
use crate::fix::{Fix, Proof};

/// A shorter number in a fix is no sign that it came from a test.
const TELLING_DIGITS: usize = 3;

/// The exam behind `report` kept secrets, so what it says of any other case rests on no secret test.
pub fn withhold(mut report: Report, assignment: &Assignment<'_>) -> Report {
    if let Some(failure) = report.failure().filter(|failure| failure.is_secret) {
        let place =
            assignment.suite.tests.iter().position(|test| test.input == failure.trial.input);
        let test = place.map_or(0, |place| place + 1);
        report.outcome = ExamResult::Withheld { verdict: failure.trial.verdict(), test };
        report.diagnoses = report.diagnoses.iter().map(|it| it.without_values()).collect();
        report.warnings.clear();
        (report.trail, report.growth) = (None, None);
    }
    report.fix.take_if(|fix| gives_a_number_away(fix, assignment));
    if let Some(fix) = &mut report.fix
        && matches!(&fix.proof, Proof::Failed(trial) if assignment.problem.is_secret(&trial.input))
    {
        fix.proof = Proof::Unsound;
    }
    report
}

/// Whether an edit arrives at a number of a secret test, as one that fits the tests can.
fn gives_a_number_away(fix: &Fix, assignment: &Assignment<'_>) -> bool {
    let old: HashSet<&str> = fix.lines.iter().flat_map(|line| numbers(&line.before)).collect();
    let mut new: HashSet<&str> = fix.lines.iter().flat_map(|line| numbers(&line.after)).collect();
    new.retain(|number| !old.contains(number));
    let secrets =
        assignment.suite.tests.iter().filter(|test| assignment.problem.is_secret(&test.input));
    let mut texts = secrets.flat_map(|test| [&test.input, &test.answer]);
    !new.is_empty() && texts.any(|text| numbers(text).any(|number| new.contains(number)))
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_ascii_digit()).filter(|digits| digits.len() >= TELLING_DIGITS)
}
