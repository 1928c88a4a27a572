//! The page that is handed back to one student.

use anyhow::Result;
use askama::Template;
use common::text::visible;
use itertools::Itertools;

use super::excerpt::{Excerpt, PageLine};
use super::frame::{Frame, TestMark, figure, tone};
use super::markup::Markup;
use crate::class::results::{Feedback, Standing, total};
use crate::exam::{ExamResult, Failure, Report};
use crate::fix::Fix;
use crate::model::{Diagnosis, Message, Verdict};
use crate::render::edits;
use crate::render::terminal::answer_heading;

/// How much a student is told. Each tells all that the one before does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Disclosure {
    /// The score, and which tests failed
    Verdict,
    /// Also a failing input, its answer and the program's output
    Input,
    /// Also the cause and the line, but no corrected code
    Hint,
    /// Also the corrected code
    Fix,
}

#[derive(Template)]
#[template(path = "student.html")]
struct Handout {
    frame: Frame,
    columns: [Message; 3],
    total: Option<(Message, String)>,
    sheets: Vec<Sheet>,
}

/// One problem on the page.
struct Sheet {
    title: String,
    score: String,
    verdict: Message,
    tone: &'static str,
    tests: Vec<TestMark>,
    key: Vec<TestMark>,
    /// What happened.
    facts: Vec<Markup>,
    excerpts: Vec<Excerpt>,
    /// Why, and what to do: paragraphs under their headings.
    sections: Vec<(Message, Vec<Markup>)>,
    file: String,
    /// The style of each kind of marked line, and what it means.
    legend: Vec<(&'static str, Message)>,
    source: Vec<PageLine>,
}

/// The page of one student, who has `feedback` on at least one problem.
pub fn student(feedback: &[Feedback<'_>], level: Disclosure) -> Result<String> {
    let sum = || format!("{} / 100", figure(total(feedback.iter().map(|it| (it.list, it.row)))));
    let handout = Handout {
        frame: Frame::new(&feedback[0].row.student),
        columns: [message!("Problem"), message!("Score"), message!("Verdict")],
        total: (feedback.len() > 1).then(|| (message!("Total"), sum())),
        sheets: feedback.iter().map(|it| Sheet::new(it, level)).collect(),
    };
    Ok(handout.render()?)
}

impl Sheet {
    fn new(feedback: &Feedback<'_>, level: Disclosure) -> Self {
        let Feedback { list, row, source, report, .. } = feedback;
        let at_least = |least| report.as_ref().filter(|_| level >= least);
        let subtasks = row
            .subtasks
            .iter()
            .zip(&list.subtasks)
            .map(|(own, full)| format!("{own}/{full}"))
            .join(", ");
        let subtasks = (!subtasks.is_empty()).then(|| message!("Subtasks: {subtasks}"));
        let cause = at_least(Disclosure::Input).and_then(Report::cause);
        let cause = cause.map(|cause| message!("What went wrong: {cause}."));
        let text = source.as_ref().map_or("", |source| &source.text);
        let source = marked(text, at_least(Disclosure::Hint), level);
        let legend = [
            ("seen", message!("The fault showed on this line. The line to change may be another.")),
            ("change", message!("A line to change.")),
            ("after", message!("What it becomes.")),
        ];
        Self {
            title: list.title.clone(),
            score: format!("{} / {}", figure(row.score), list.full),
            verdict: row.verdict.title(),
            tone: tone(row.verdict),
            tests: TestMark::all(&row.tests, &[]),
            key: TestMark::key([*row]),
            facts: [&subtasks, &row.note, &cause]
                .into_iter()
                .flatten()
                .map(Markup::sentence)
                .collect(),
            excerpts: at_least(Disclosure::Input).map_or(Vec::new(), excerpts),
            sections: sections(feedback, text, level),
            file: visible(row.file.as_deref().unwrap_or_default()),
            legend: legend
                .into_iter()
                .filter(|it| source.iter().any(|line| line.class == it.0))
                .collect(),
            source,
        }
    }
}

/// The texts that show how a program failed.
fn excerpts(report: &Report) -> Vec<Excerpt> {
    let Failure { trial, expected, .. } = match &report.outcome {
        ExamResult::Unbuilt(words) => {
            return vec![Excerpt::words(message!("The compiler says"), words)];
        }
        ExamResult::Failed(failure) => &**failure,
        _ => return Vec::new(),
    };
    let mut all = vec![Excerpt::input(&trial.input)];
    if let Some(expected) = expected.as_ref().filter(|_| trial.fault.is_none()) {
        let headings = [answer_heading(report), message!("Your output")];
        let is_marked = !report.has_many_answers && trial.verdict().is_about_output();
        all.extend(Excerpt::outputs(
            headings,
            [expected, &trial.run.output],
            trial.outcome.line,
            0,
            is_marked,
        ));
    }
    if !trial.verdict().is_about_output() && !trial.run.stderr.is_empty() {
        all.push(Excerpt::words(message!("Standard error"), &trial.run.stderr));
    }
    all
}

fn sections(
    feedback: &Feedback<'_>,
    source: &str,
    level: Disclosure,
) -> Vec<(Message, Vec<Markup>)> {
    let Feedback { row, report, wanted_a_fix, .. } = feedback;
    let told = |words: &Message| match level {
        Disclosure::Fix => words.to_string(),
        _ => without_new_code(&words.to_string(), source),
    };
    let mut all: Vec<(Message, Vec<String>)> = Vec::new();
    if level >= Disclosure::Hint {
        let fix = report.as_ref().and_then(|report| report.fix.as_ref());
        let diagnoses = report.as_ref().map_or(&[][..], |report| &report.diagnoses);
        let paragraph = |it: &Diagnosis| match (told(&it.message), it.line) {
            (words, Some(number)) if words.is_empty() => {
                message!("Line {number}: {sentence}", sentence = "…").into()
            }
            (words, _) => words,
        };
        all.extend(diagnoses.iter().map(|it| (it.title.clone(), vec![paragraph(it)])));
        all.extend(fix.map(|fix| of_a_fix(fix, level)));
        let lack = match (row.is_examined, diagnoses.is_empty(), fix) {
            (true, true, None) => Some((
                message!("No cause was found"),
                message!("The judge could not tell why it fails."),
            )),
            (true, false, None)
                if *wanted_a_fix && row.verdict != Standing::Judged(Verdict::CompileError) =>
            {
                Some((
                    message!("No fix was found"),
                    message!(
                        "The judge found no small change that makes it right. More than a line or two may need rewriting."
                    ),
                ))
            }
            _ => None,
        };
        all.extend(lack.map(|(heading, words)| (heading, vec![words.into()])));
        let warnings =
            report.iter().flat_map(|it| it.warnings.iter().chain(&it.notes)).chain(&row.warnings);
        all.push((message!("Warnings"), warnings.map(told).filter(|it| !it.is_empty()).collect()));
    }
    all.extend(
        next_step(feedback, level).map(|step| (message!("What to do next"), vec![step.into()])),
    );
    all.retain(|(_, paragraphs)| !paragraphs.is_empty());
    all.into_iter()
        .map(|(heading, words)| (heading, words.into_iter().map(Markup::sentence).collect()))
        .collect()
}

fn of_a_fix(fix: &Fix, level: Disclosure) -> (Message, Vec<String>) {
    let is_whole = level == Disclosure::Fix;
    let reasons = fix.steps.iter().map(|step| {
        let sentence =
            if is_whole || fix.is_a_guess { step.why.clone() } else { (step.rule.title)() };
        message!("Line {number}: {sentence}", number = step.lines.iter().join(", "))
    });
    match (is_whole, fix.is_complete()) {
        (true, _) => {
            (edits::heading(fix), reasons.chain([edits::outcome(fix)]).map(String::from).collect())
        }
        (false, is_complete) => {
            let more = (!is_complete).then(|| message!("That is not its only mistake."));
            (message!("Where to look"), reasons.chain(more).map(String::from).collect())
        }
    }
}

/// So that the page of a rejected program never just stops.
fn next_step(Feedback { row, report, .. }: &Feedback<'_>, level: Disclosure) -> Option<Message> {
    let report = report.as_ref().filter(|_| level >= Disclosure::Input);
    let is_fixed =
        report.iter().flat_map(|it| &it.fix).any(Fix::is_complete) && level == Disclosure::Fix;
    let shown = report.and_then(Report::failure).map(|failure| &failure.trial);
    Some(match shown {
        _ if row.score.is_none() => message!("Speak to your teacher, who will settle this mark."),
        _ if !row.verdict.is_rejected() => return None,
        _ if is_fixed => {
            message!("Make the change, and see for yourself why the old line went wrong.")
        }
        _ if row.tests.is_empty() => message!(
            "Compile it yourself, and mend the first error first: the others often follow from it."
        ),
        Some(trial) if trial.is_tiny() => message!(
            "Work out the input above by hand. Then run your program on it, printing its variables, and find the first that is not what you expect."
        ),
        Some(trial) if trial.verdict() == Verdict::TimeLimit => {
            message!(
                "Count how many times the innermost loop runs on the largest input. A second holds about 100 million simple steps."
            )
        }
        _ => message!(
            "Read the statement again, and try your program on the smallest and the largest inputs that it allows."
        ),
    })
}

/// `words`, less each sentence that shows code which is not in the student's `source`.
fn without_new_code(words: &str, source: &str) -> String {
    pattern!(SENTENCE = r"(?:`[^`]*`|[^`])+?(?:[.?!] |[。？！]|$)");
    pattern!(VALUE = r"^[-\d., ]*$");
    let squeezed = |text: &str| text.split_whitespace().join("");
    let source = squeezed(source);
    let is_old = |code: &str| VALUE.is_match(code) || source.contains(&squeezed(code));
    let sentences = SENTENCE.find_iter(words).map(|it| it.as_str());
    sentences.filter(|it| it.split('`').skip(1).step_by(2).all(is_old)).join("").trim().to_owned()
}

/// The source, with the lines that `report` is about marked.
fn marked(source: &str, report: Option<&Report>, level: Disclosure) -> Vec<PageLine> {
    let line = |(number, text): (usize, &str)| {
        let mut changes = report.iter().flat_map(|it| &it.fix).flat_map(|fix| &fix.lines);
        let is_seen = report.iter().flat_map(|it| &it.diagnoses).any(|it| it.line == Some(number));
        let (sign, class) = match changes.find(|line| line.number == number) {
            Some(change) if level == Disclosure::Fix => {
                return PageLine::edit(number, text, &change.after).into();
            }
            Some(_) => ("► ", "change"),
            None if is_seen => ("! ", "seen"),
            None => ("", ""),
        };
        vec![PageLine::new(format!("{sign}{number}"), Markup::code(text), class)]
    };
    (1..).zip(source.lines()).flat_map(line).collect()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    #[test]
    fn a_hint_quotes_only_the_students_own_code() {
        let hint = |words| super::without_new_code(words, "int a = b*c;");
        assert_eq!(
            hint("`b * c` gives `-5`. Use `long long`. It is large."),
            "`b * c` gives `-5`. It is large."
        );
        assert_eq!(hint("`int` 放不下。请写 `a. b`。"), "`int` 放不下。");
    }
}
