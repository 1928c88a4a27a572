//! A report for a person, with colours for `anstream` to keep or strip.

use std::fmt::Display;

use common::explain::{Page, Tint};
use common::language::Locale;
use common::text::{clipped, padded, visible, width};

use super::disclosure::{self, Disclosure};
pub use super::listing::finished;
use super::listing::{self, Mark};
use super::{guess, steps};
use crate::exam::{ExamResult, Failure, FoundIn, Question, Report};
use crate::model::{Message, Verdict};
use crate::trace::{Growth, grouped};

/// An input of up to this many bytes is short enough to put in a command.
const EXPLAINABLE: usize = 600;
/// The lines shown from each end of standard error: Java gives the cause first, and Python last.
const STDERR_ENDS: usize = 10;
/// The columns shown of a line of source or of standard error.
const LONG_LINE: usize = 200;
/// So many of the largest runs show how a line's work grows.
const GROWTH_ROWS: usize = 5;

/// `judge` is the command by which the reader runs this program.
pub fn text(report: &Report, judge: &str, level: Disclosure, locale: Locale) -> String {
    locale.speaking(|| worded(report, judge, level))
}

fn worded(report: &Report, judge: &str, level: Disclosure) -> String {
    let mut page = Page::default();
    let verdict = report.verdict();
    let cause = report.cause().unwrap_or_else(|| {
        if !report.are_cases_generated {
            return plural!(
                report.cases,
                "the {count} test of {problem} passed",
                "all {count} tests of {problem} passed",
                problem = report.problem
            );
        }
        let cases = plural!(report.cases, "{count} case", "{count} cases");
        message!(
            "{cases} of {problem} passed (seed {seed})",
            problem = report.problem,
            seed = report.seed
        )
    });
    let tint = if verdict == Verdict::Accepted { Tint::Good } else { Tint::Bad };
    if level == Disclosure::Verdict && verdict != Verdict::Accepted {
        page.say(format_args!("{}: {}", tint.on(verdict), verdict.title()));
        return finished(&page);
    }
    let gives_hints = level >= Disclosure::Hint;
    page.say(format_args!("{}: {}", tint.on(verdict), after_its_title(verdict, &cause)));
    match &report.outcome {
        ExamResult::Accepted => {
            let evidence = guess::evidence(report);
            let advised =
                evidence.map(|it| guess::how_to_get_more(report).fold(it, |a, b| a.then(&b)));
            advised.into_iter().for_each(|words| page.say(words));
            if let Some(Question { words, failure }) =
                report.question.as_ref().filter(|_| level >= Disclosure::Input)
            {
                page.say(format_args!("{}{words}", Tint::Accent.label(message!("Question:"))));
                texts(report, failure, &mut page);
                failure
                    .trial
                    .outcome
                    .cause
                    .iter()
                    .filter(|_| !failure.trial.verdict().is_about_output())
                    .for_each(|cause| page.say(message!("On that input, {cause}.")));
            }
        }
        ExamResult::Withheld { .. } => {}
        ExamResult::Unbuilt(complaint) => {
            diagnoses(report, level, &mut page);
            stderr(message!("The compiler says"), complaint, &mut page);
        }
        ExamResult::Failed(_)
            if let Some(found) = report.growth.as_ref().filter(|_| gives_hints) =>
        {
            growth(found, &mut page);
            diagnoses(report, level, &mut page);
        }
        ExamResult::Failed(failure) => {
            case(report, failure, &mut page);
            // The chatter of a program that ran to its end is of no interest.
            if !verdict.is_about_output() {
                stderr(message!("Standard error"), &failure.trial.run.stderr, &mut page);
            }
            match report.trail.as_ref().filter(|_| gives_hints) {
                Some(Ok(trail)) => steps::trail(trail, &mut page),
                Some(Err(reason)) => {
                    page.say(Tint::Faint.on(message!("There is no trace of this run: {reason}.")))
                }
                None => {}
            }
            diagnoses(report, level, &mut page);
        }
    }
    let warnings = report
        .warnings
        .iter()
        .map(|it| level.told(it, report.source.as_deref().unwrap_or_default()));
    for warning in warnings.filter(|it| gives_hints && !it.is_empty()) {
        page.say(labelled_warning(&warning));
    }
    report.notes.iter().for_each(|note| page.say(Tint::Faint.on(note)));
    // A guess is no part of a failure on a test that was given.
    let rests_on_the_guess = match &report.outcome {
        ExamResult::Failed(failure) => {
            !matches!(failure.found_in, FoundIn::Sample | FoundIn::Stored(_))
                || failure.original != failure.trial.input
        }
        other => matches!(other, ExamResult::Accepted),
    };
    report.guess.iter().filter(|_| rests_on_the_guess).for_each(|it| guess::show(it, &mut page));
    if let Some(failure) = report.failure() {
        ways_to_look_closer(report, &failure.trial.input, judge, &mut page);
    }
    finished(&page)
}

/// The paragraph that ends every report, after the fix if there is one.
pub fn next_step(report: &Report, level: Disclosure) -> String {
    let advice = disclosure::next_step(Some(report), level);
    let step = match (report.verdict(), level) {
        (Verdict::Accepted, _) if let Some(caution) = disclosure::caution(report, level) => caution,
        (Verdict::Accepted, _) if report.are_cases_generated && !report.is_exhaustive => {
            message!("Hand it in. For more cases first, pass --cases 5000 or another --seed.")
        }
        (Verdict::Accepted, _) => message!("Hand it in."),
        (_, Disclosure::Verdict) => {
            advice.then(&message!("For a failing input, pass --feedback input."))
        }
        (_, Disclosure::Input) => {
            advice.then(&message!("For the cause and the line, pass --feedback hint."))
        }
        (_, Disclosure::Hint) if report.fix.is_some() => {
            advice.then(&message!("For the edit, pass --feedback fix."))
        }
        _ => advice,
    };
    let mut page = Page::default();
    page.say(format_args!("{}{step}", Tint::Strong.label(message!("Next:"))));
    format!("\n{}", finished(&page))
}

fn growth(growth: &Growth, page: &mut Page) {
    page.heading(message!("A small input"));
    listing::show(page, &growth.small_input, None);
    let (heading, rows) = growth_table(growth);
    page.heading(heading);
    let [left, right] =
        [0, 1].map(|side| rows.iter().map(|it| width([&it.0, &it.1][side])).max().unwrap_or(0));
    page.lines(
        rows.iter().map(|(sizes, count)| format!("{}  {count:>right$}", padded(sizes, left))),
    );
}

/// A heading, and for each of the largest runs its sizes and the line's work.
pub fn growth_table(growth: &Growth) -> (Message, Vec<(String, String)>) {
    let rows = growth.samples.iter().rev().take(GROWTH_ROWS).rev();
    (
        message!("The work of line {number}, on growing inputs", number = growth.line),
        rows.map(|it| (growth.sizes_in_words(it).to_string(), grouped(it.count))).collect(),
    )
}

/// An id and its title, unless the two are the same words.
pub fn titled(id: impl ToString, title: impl ToString) -> String {
    let (id, title) = (id.to_string(), title.to_string());
    if says_the_same(&id, &title) { id } else { format!("{id} ({title})") }
}

/// What follows a verdict's id and its colon, which scripts look for.
pub fn after_its_title(verdict: Verdict, cause: &Message) -> Message {
    let title = verdict.title();
    match says_the_same(&verdict.to_string(), &title.to_string()) {
        true => cause.clone(),
        false => message!("{title}: {cause}"),
    }
}

fn says_the_same(id: &str, title: &str) -> bool {
    let words = |text: &str| text.to_lowercase().replace(['-', '_'], " ");
    words(id) == words(title)
}

pub fn labelled_warning(warning: &impl Display) -> String {
    format!("{}{warning}", Tint::Accent.label(message!("Warning:")))
}

fn case(report: &Report, failure: &Failure, page: &mut Page) {
    let Failure { trial, found_in, original, is_minimal, .. } = failure;
    let (case, seed) = (report.cases, report.seed);
    let found = match found_in {
        FoundIn::Sample => message!("Found on the sample (case {case}, seed {seed})."),
        FoundIn::Stored(name) if report.are_cases_generated => {
            message!("Found on the test {name}.")
        }
        FoundIn::Stored(name) => message!("Found on {name}, the smallest test that fails."),
        FoundIn::Random => {
            message!("Found on a random case (case {case}, seed {seed}).")
        }
        FoundIn::Named(name) => {
            message!("Found on the case \"{name}\" (case {case}, seed {seed}).")
        }
    };
    let (before, after) = (original.len(), trial.input.len());
    page.say(match *is_minimal {
        _ if *original == trial.input => found,
        _ if before == after => found.then(&message!("Simplified.")),
        true => found.then(&message!("Shrunk from {before} bytes to {after}.")),
        false => found
            .then(&message!("Shrunk from {before} bytes to {after} before the budget ran out.")),
    });
    texts(report, failure, page);
}

/// The input, the answer and the output.
fn texts(report: &Report, Failure { trial, expected, .. }: &Failure, page: &mut Page) {
    page.heading(message!("Input"));
    listing::show(page, &trial.input, None);
    // With undefined behaviour the output is right, and would only hide the point.
    let Some(expected) = expected.as_ref().filter(|_| trial.fault.is_none()) else { return };
    let mark = trial.outcome.line.map(|line| Mark::find(line, expected, &trial.run.output));
    let is_one_of_many = report.has_many_answers;
    page.heading(answer_heading(is_one_of_many));
    listing::show(page, expected, mark.filter(|_| !is_one_of_many));
    page.heading(message!("Your output"));
    listing::show(
        page,
        &trial.run.output,
        mark.map(|mark| if is_one_of_many { mark.whole_line() } else { mark }),
    );
}

pub fn answer_heading(has_many_answers: bool) -> Message {
    if has_many_answers { message!("One right answer") } else { message!("Expected") }
}

fn stderr(heading: Message, text: &str, page: &mut Page) {
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if !lines.is_empty() {
        page.heading(heading);
        let show = |page: &mut Page, line: &&str| {
            page.line(clipped(&line.replace('\t', "    "), LONG_LINE))
        };
        page.abridged(lines.iter(), lines.len(), STDERR_ENDS, "line", show);
    }
}

fn diagnoses(report: &Report, level: Disclosure, page: &mut Page) {
    for diagnosis in report.diagnoses.iter().filter(|_| level >= Disclosure::Hint) {
        page.say(format_args!(
            "{}{}",
            Tint::Strong.label(message!("Diagnosis:")),
            level.diagnosis(diagnosis, report.source.as_deref().unwrap_or_default())
        ));
        if let Some((number, source)) = diagnosis.line.zip(report.source.as_ref())
            && let Some(line) = source.lines().nth(number.wrapping_sub(1))
        {
            page.line(format_args!(
                "{} {}",
                Tint::Faint.on(format_args!("{number} │")),
                code(line)
            ));
        }
    }
}

/// A line of source without its indentation, and safe to show.
pub(super) fn code(line: &str) -> String {
    clipped(&line.trim().replace('\t', " "), LONG_LINE)
}

fn ways_to_look_closer(report: &Report, input: &str, judge: &str, page: &mut Page) {
    let saved = report.saved.as_ref().map(|path| path.to_string_lossy());
    if let Some(path) = &saved {
        let path = visible(path);
        page.say(match report.failure().and_then(|failure| failure.expected.as_ref()) {
            Some(_) => {
                message!("Saved as {path}, beside the answer (.ans) and your output (.out).")
            }
            None => message!("Saved as {path}."),
        });
    }
    let keep_it = message!("Pass --save DIR to keep the whole case.");
    let explain = format!("{} explain {}", judge, shell_word(&report.problem));
    let command = match saved {
        None if !report.can_be_explained
            && input.len() > EXPLAINABLE
            && report.are_cases_generated =>
        {
            return page.say(keep_it);
        }
        _ if !report.can_be_explained || report.verdict() == Verdict::UndefinedBehaviour => return,
        // The two shells of Windows have no way in common to pipe several lines.
        _ if input.len() <= EXPLAINABLE && cfg!(windows) => {
            format!("{explain} --text \"{}\"", input.trim_end().replace('\n', "/"))
        }
        // The judge's inputs hold no `%`, `\` or `'`, which `printf` or the shell would act on.
        _ if input.len() <= EXPLAINABLE => {
            format!("printf '{}' | {explain}", input.replace('\n', "\\n"))
        }
        Some(path) => format!("{explain} {}", shell_word(&path)),
        None => return page.say(keep_it),
    };
    page.say(message!("To see how the answer comes about:"));
    page.line(command);
}

/// `word` as it must be typed in a command.
pub fn shell_word(word: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || r"-_.:/\".contains(character);
    visible(&match cfg!(windows) {
        _ if word.chars().all(is_plain) && (cfg!(windows) || !word.contains('\\')) => word.into(),
        true => format!("\"{word}\"").into(),
        false => shlex::try_quote(word).unwrap_or_default(),
    })
}

#[cfg(test)]
mod tests {
    use common::language::{Locale, speak};

    use super::*;
    use crate::problems::ALL;

    #[test]
    fn one_report_is_worded_in_either_locale() {
        speak(Locale::English, &[include_str!("../../zh.po")]);
        let report = Report::new(&ALL[0], 1, 0, ExamResult::Unbuilt(String::new()));
        assert!(text(&report, "judge", Disclosure::Fix, Locale::Chinese).contains("编译"));
        assert!(
            text(&report, "judge", Disclosure::Fix, Locale::English)
                .contains("it does not compile")
        );
    }
}
