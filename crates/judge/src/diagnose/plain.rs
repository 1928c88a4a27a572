//! What is plain from the runs, with no model of the problem.

use itertools::Itertools;

use super::labels;
use super::subject::Subject;
use crate::model::{Diagnosis, Verdict, quoted};
use crate::process::{Ending, Trial};
use crate::trace::Growth;

/// With fewer different answers, one output for them all could be chance.
const ENOUGH_ANSWERS: usize = 3;

pub(super) fn fact(subject: Subject<'_>, trials: &[Trial], failure: &Trial) -> Option<Diagnosis> {
    if never_ends(failure) {
        return Some(endless(subject, failure));
    }
    Some(match constant_output(subject, trials)?.trim().lines().next() {
        None => Diagnosis::new(
            labels::PRINTS_NOTHING,
            message!(
                "It prints nothing, whatever the input. Is the line that prints ever reached?"
            ),
        ),
        Some(start) => Diagnosis::new(
            labels::CONSTANT_OUTPUT,
            message!(
                "It prints the same for every input, starting with {start}. Is the input read, and \
                 does the result depend on it?",
                start = quoted(start)
            ),
        ),
    })
}

/// What every run prints, if that is one text although the answers differ.
fn constant_output<'a>(subject: Subject<'_>, trials: &'a [Trial]) -> Option<&'a str> {
    let output = trials.iter().map(|trial| trial.run.output.as_str()).all_equal_value().ok()?;
    let answers = trials.iter().flat_map(|trial| subject.problem.answer(&trial.input));
    let have_ended = trials.iter().all(|trial| trial.verdict().is_about_output());
    (have_ended && answers.unique().nth(ENOUGH_ANSWERS - 1).is_some()).then_some(output)
}

pub(super) fn never_ends(trial: &Trial) -> bool {
    matches!(trial.verdict(), Verdict::TimeLimit | Verdict::OutputLimit) && is_light(trial)
}

fn endless(subject: Subject<'_>, failure: &Trial) -> Diagnosis {
    let line = subject.replay_of(&failure.input).and_then(|replay| replay.endless_loop);
    let fact = match line {
        Some(_) => message!(
            "This loop does not end, even on this tiny input. What is meant to make its condition \
             false, and does that happen in every round?"
        ),
        None => message!("It does not end, even on this tiny input."),
    };
    Diagnosis::new(labels::NEVER_ENDS, fact).at(line)
}

/// A short input with no large number in it, on which even a clumsy method ends at once.
fn is_light(trial: &Trial) -> bool {
    trial.is_tiny()
        && trial.input.split_whitespace().flat_map(str::parse::<u64>).all(|number| number <= 1000)
}

/// The last resort, for a program that is right wherever it finishes.
pub(super) fn too_slow(subject: Subject<'_>, trials: &[Trial]) -> Option<Diagnosis> {
    let (passed, failed): (Vec<_>, Vec<_>) = trials.iter().partition(|trial| trial.is_accepted());
    let is_slow = |trial: &&Trial| trial.run.ending == Ending::OutOfTime && !is_light(trial);
    let fact = message!(
        "It is right on every case that it finishes, and runs out of time only on large ones. Is some \
         step repeated for every item, such as a search through a list?"
    );
    let line = subject.replay.and_then(|replay| replay.trace.busiest_line());
    let fact = match line {
        Some(_) => fact.then(&message!("This line was the busiest when it was stopped.")),
        None => fact,
    };
    (passed.len() > failed.len() && failed.iter().all(is_slow))
        .then(|| Diagnosis::new(labels::TOO_SLOW, fact).at(line))
}

/// The line whose work grows too fast.
pub fn of_growth(growth: &Growth) -> Diagnosis {
    Diagnosis { line: Some(growth.line), ..Diagnosis::new(labels::TOO_SLOW, growth.in_words()) }
}
