//! The page that is handed back to one student.

use anyhow::Result;
use askama::Template;
use common::text::visible;
use itertools::Itertools;

use super::findings::{MarkedSource, PageSection, ReportPart, TrailRows, excerpts};
use super::frame::{Frame, TestMark, figure, tone};
use super::markup::Markup;
use crate::class::results::{Feedback, Standing, total};
use crate::exam::Report;
use crate::model::{Message, Verdict};
use crate::render::disclosure::{self, Disclosure};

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
    findings: ReportPart,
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
        let facts = [&subtasks, &row.note, &cause].into_iter().flatten();
        let file = visible(row.file.as_deref().unwrap_or_default());
        let lines = text.lines().map(Markup::code).collect();
        Self {
            title: list.title.clone(),
            score: format!("{} / {}", figure(row.score), list.full),
            verdict: row.verdict.title(),
            tone: tone(row.verdict),
            tests: TestMark::all(&row.tests, &[]),
            key: TestMark::key([*row]),
            findings: ReportPart {
                facts: facts.map(Markup::sentence).collect(),
                excerpts: at_least(Disclosure::Input).map_or(Vec::new(), excerpts),
                trail: at_least(Disclosure::Hint).and_then(TrailRows::of),
                sections: sections(feedback, text, level),
                source: MarkedSource::new(file, text, lines, at_least(Disclosure::Hint), level),
            },
        }
    }
}

fn sections(feedback: &Feedback<'_>, source: &str, level: Disclosure) -> Vec<PageSection> {
    let Feedback { row, report, wanted_a_fix, .. } = feedback;
    let told = |words: &Message| level.told(words, source);
    let mut all = Vec::new();
    if level >= Disclosure::Hint {
        let fix = report.as_ref().and_then(|report| report.fix.as_ref());
        let diagnoses = report.as_ref().map_or(&[][..], |report| &report.diagnoses);
        all.extend(diagnoses.iter().map(|it| PageSection::of_a_diagnosis(it, source, level)));
        all.extend(fix.map(|fix| PageSection::of_a_fix(fix, level)));
        let lack = match (row.is_examined, diagnoses.is_empty(), fix) {
            (true, true, None) => Some(PageSection::no_cause()),
            (true, false, None)
                if *wanted_a_fix && row.verdict != Standing::Judged(Verdict::CompileError) =>
            {
                Some(PageSection::no_fix())
            }
            _ => None,
        };
        all.extend(lack);
        let warnings =
            report.iter().flat_map(|it| it.warnings.iter().chain(&it.notes)).chain(&row.warnings);
        all.push(PageSection::new(message!("Warnings"), warnings.map(told)));
    }
    all.push(PageSection::new(message!("What to do next"), next_step(feedback, level)));
    all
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
