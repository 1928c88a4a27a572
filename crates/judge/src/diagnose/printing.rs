//! Slips in how an answer is printed, found by holding the printing line against the answer.

use std::sync::Arc;

use itertools::Itertools;

use super::labels;
use super::subject::Subject;
use crate::model::{Category, Diagnosis, Label, Message, NumberedLine, lines, quoted};
use crate::process::Trial;
use crate::trace::{Replay, Step};

/// So many failures are held against their answers.
const SAMPLED: usize = 40;

/// The slip that spoils the first wrong line of `failure`, if its numbers are right.
pub(super) fn slip(subject: Subject<'_>, trials: &[Trial], failure: &Trial) -> Option<Diagnosis> {
    let replay = subject.replay_of(&failure.input)?;
    let printer = replay.printer.as_ref()?;
    let of = |trial: &Trial| {
        let answer = subject.problem.answer(&trial.input).ok()?;
        let (own, right) =
            lines(&trial.run.output).zip(lines(&answer)).find(|(own, right)| own != right)?;
        misformatted(own, right, printer)
    };
    // One line may look so by chance, as `0` does for a row of two cells.
    let is_usual = |(label, _): &(Label, Message)| {
        let failed = trials
            .iter()
            .filter(|it| !it.is_accepted() && it.is_tiny())
            .take(SAMPLED)
            .collect_vec();
        2 * failed.iter().flat_map(|it| of(it)).filter(|it| it.0.id == label.id).count()
            > failed.len()
    };
    let (label, advice) = match surplus(subject, replay) {
        Some(advice) => (labels::OTHER_TEXT, advice),
        None => of(failure).filter(is_usual)?,
    };
    Some(Diagnosis::new(label, advice).at(Some(printer.line())))
}

/// Gives a diagnosis of other text in the output the line that prints it, if it has none.
pub(super) fn locate(subject: Subject<'_>, input: &str, diagnoses: &mut [Diagnosis]) -> Option<()> {
    let replay = subject.replay_of(input)?;
    let diagnosis = diagnoses
        .iter_mut()
        .find(|it| it.category == Category::ExtraOutput && it.line.is_none())?;
    let (message, line) = (surplus(subject, replay)?, replay.printer.as_ref()?.line());
    *diagnosis = Diagnosis { message, ..diagnosis.clone() }.at(Some(line));
    Some(())
}

fn has_a_word_that_is_not_in(text: &str, other: &str) -> bool {
    text.split(|it: char| !it.is_alphabetic()).any(|word| !other.contains(word))
}

/// A prompt or a line of debugging, without which the output is right, however often it is printed.
fn surplus(subject: Subject<'_>, replay: &Replay) -> Option<Message> {
    let (printer, answer) =
        (replay.printer.as_ref()?, &subject.problem.answer(&replay.input).ok()?);
    let prints = || replay.trace.in_order().filter(|step| !step.printed.is_empty());
    let is_foreign = |step: &Step| has_a_word_that_is_not_in(&step.printed, answer);
    let is_it = |step: &Step| Arc::ptr_eq(&step.site, &printer.site);
    let rest = prints()
        .filter(|step| !is_it(step) && !is_foreign(step))
        .map(|step| &step.printed)
        .join("");
    let is_right = subject.problem.check(&replay.input, &rest).is_ok_and(|it| it.is_accepted());
    let (text, count) =
        (quoted(printer.printed.trim()), prints().filter(|step| is_it(step)).count());
    let advice = plural!(
        count,
        "This prints {text}, which is no part of the answer. The judge reads all that is printed, so a prompt makes it wrong.",
        "This prints {count} times, first {text}, and none of that is part of the answer. The judge reads all that is printed, so a prompt makes it wrong."
    );
    (is_right && is_foreign(printer) && replay.trace.reaches_the_end()).then_some(advice)
}

fn misformatted(own_line: &str, right_line: &str, printer: &Step) -> Option<(Label, Message)> {
    let (own, right) = (NumberedLine::new(own_line), NumberedLine::new(right_line));
    let pairs = || own.numbers.iter().zip(&right.numbers);
    let places = |number: &str| number.split_once('.').map_or(0, |it| it.1.len());
    // To as many places as the shorter of the two has.
    let is_the_same = |(a, b): (&&str, &&str)| {
        let fewest = places(a).min(places(b));
        let may_be_rounded = fewest > 0 && places(a) != places(b);
        let slack = if may_be_rounded { 10_f64.powi(-(fewest as i32)) / 2.0 } else { 0.0 };
        let values = a.parse::<f64>().ok().zip(b.parse::<f64>().ok());
        values.is_some_and(|(x, y)| (x - y).abs() <= slack)
    };
    if right.numbers.is_empty()
        || own.numbers.len() != right.numbers.len()
        || !pairs().all(is_the_same)
    {
        return None;
    }
    let fact = message!(
        "The numbers are right, but {own} must be written {right}.",
        own = quoted(own_line),
        right = quoted(right_line)
    );
    let is_a_printf = printer.site.code.contains('%') && printer.site.code.contains("printf");
    let (label, advice, field) = match pairs().find(|(a, b)| a != b) {
        Some((a, b)) if places(a) != places(b) => {
            let count = places(b);
            let advice = plural!(
                count,
                "It needs {count} digit after the point.",
                "It needs {count} digits after the point."
            );
            (labels::DECIMAL_PLACES, advice, format!("%.{count}f"))
        }
        Some((a, b)) if b.starts_with('0') && b.len() > a.len() => {
            let width = b.len();
            (
                labels::MISSING_ZEROS,
                message!("A number must be filled out to {width} digits with zeros in front."),
                format!("%0{width}d"),
            )
        }
        None if has_a_word_that_is_not_in(own_line, right_line) => {
            return Some((
                labels::LABEL,
                fact.then(&message!("Print no words but those that the statement asks for.")),
            ));
        }
        None if has_a_word_that_is_not_in(right_line, own_line) => {
            return Some((
                labels::LABEL,
                fact.then(&message!("The statement's words must be printed too.")),
            ));
        }
        _ => return None,
    };
    let advice = fact.then(&advice);
    Some((label, if is_a_printf { advice.then(&message!("Write `{field}`.")) } else { advice }))
}
