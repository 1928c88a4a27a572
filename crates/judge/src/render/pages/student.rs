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
use crate::model::{Message, Verdict};
use crate::render::disclosure::{self, Disclosure, where_to_look};
use crate::render::terminal::answer_heading;
use crate::render::{edits, steps};
use crate::trace::Trail;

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
    trail: Option<TrailRows>,
    /// Why, and what to do: paragraphs under their headings.
    sections: Vec<(Message, Vec<Markup>)>,
    file: String,
    /// The style of each kind of marked line, and what it means.
    legend: Vec<(&'static str, Message)>,
    source: Vec<PageLine>,
}

struct TrailRows {
    heading: Message,
    introduction: Message,
    /// For each step, its line, its code and what it did.
    steps: Vec<(usize, Markup, String)>,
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
            trail: at_least(Disclosure::Hint)
                .and_then(|it| it.trail.as_ref()?.as_ref().ok())
                .map(rows),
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

fn rows(trail: &Trail) -> TrailRows {
    let steps = trail.steps.iter().map(|step| {
        (step.line(), Markup::code(&step.site.code), steps::phrases(step, true).join(" "))
    });
    let heading = message!("What your program did");
    TrailRows { heading, introduction: steps::introduction(trail), steps: steps.collect() }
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
    if let Some(growth) = &report.growth {
        return vec![Excerpt {
            heading: message!("A small input"),
            ..Excerpt::input(&growth.small_input)
        }];
    }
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
    let told = |words: &Message| level.told(words, source);
    let mut all: Vec<(Message, Vec<String>)> = Vec::new();
    if level >= Disclosure::Hint {
        let fix = report.as_ref().and_then(|report| report.fix.as_ref());
        let diagnoses = report.as_ref().map_or(&[][..], |report| &report.diagnoses);
        all.extend(
            diagnoses.iter().map(|it| (it.title.clone(), vec![level.diagnosis(it, source)])),
        );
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
    if level < Disclosure::Fix {
        return (
            message!("Where to look"),
            where_to_look(fix).into_iter().map(String::from).collect(),
        );
    }
    let reasons = fix.steps.iter().map(|step| {
        message!(
            "Line {number}: {sentence}",
            number = step.lines.iter().join(", "),
            sentence = step.why
        )
    });
    (edits::heading(fix), reasons.chain([edits::outcome(fix)]).map(String::from).collect())
}

/// So that the page of a rejected program never just stops.
fn next_step(Feedback { row, report, .. }: &Feedback<'_>, level: Disclosure) -> Option<Message> {
    Some(match () {
        () if row.score.is_none() => message!("Speak to your teacher, who will settle this mark."),
        () if !row.verdict.is_rejected() => return None,
        () if row.tests.is_empty() => disclosure::compile_it(),
        () => disclosure::next_step(report.as_ref(), level),
    })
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
