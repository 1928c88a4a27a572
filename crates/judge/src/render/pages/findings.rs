//! The parts of a report as HTML: for a student's page, and for the one that `judge serve` shows.

use askama::Template;
use askama::filters::HtmlSafe;
use itertools::Itertools;

use super::excerpt::{Excerpt, PageLine};
use super::markup::Markup;
use crate::exam::{ExamResult, Failure, Report};
use crate::fix::Fix;
use crate::model::{Diagnosis, Message};
use crate::render::disclosure::{Disclosure, where_to_look};
use crate::render::terminal::answer_heading;
use crate::render::{edits, steps};

/// Whatever is empty is left out.
#[derive(Default, Template)]
#[template(path = "findings.html")]
pub struct ReportPart {
    /// What happened.
    pub facts: Vec<Markup>,
    pub excerpts: Vec<Excerpt>,
    pub trail: Option<TrailRows>,
    /// Why, and what to do.
    pub sections: Vec<PageSection>,
    pub source: MarkedSource,
}

impl HtmlSafe for ReportPart {}

pub struct TrailRows {
    heading: Message,
    introduction: Message,
    /// For each step, its line, its code and what it did.
    steps: Vec<(usize, Markup, String)>,
}

impl TrailRows {
    pub fn of(report: &Report) -> Option<Self> {
        let trail = report.trail.as_ref()?.as_ref().ok()?;
        let steps = trail.steps.iter().map(|step| {
            (step.line(), Markup::code(&step.site.code), steps::phrases(step, true).join(" "))
        });
        let heading = message!("What your program did");
        Some(Self { heading, introduction: steps::introduction(trail), steps: steps.collect() })
    }
}

pub struct PageSection {
    heading: Message,
    paragraphs: Vec<Markup>,
}

impl PageSection {
    pub fn new(heading: Message, paragraphs: impl IntoIterator<Item: ToString>) -> Self {
        let paragraphs =
            paragraphs.into_iter().map(|it| it.to_string()).filter(|it| !it.is_empty());
        Self { heading, paragraphs: paragraphs.map(Markup::sentence).collect() }
    }

    pub fn of_a_diagnosis(diagnosis: &Diagnosis, source: &str, level: Disclosure) -> Self {
        Self::new(diagnosis.title.clone(), [level.diagnosis(diagnosis, source)])
    }

    pub fn of_a_fix(fix: &Fix, level: Disclosure) -> Self {
        if level < Disclosure::Fix {
            return Self::new(message!("Where to look"), where_to_look(fix));
        }
        // A reason starts with the line at which the two versions part, which may be another.
        let reasons = fix.steps.iter().map(|step| match fix.steps.len() {
            1 => step.why.clone(),
            _ => message!(
                "Line {number}: {sentence}",
                number = step.lines.iter().join(", "),
                sentence = step.why
            ),
        });
        Self::new(edits::heading(fix), reasons.chain([edits::outcome(fix)]))
    }

    pub fn no_cause() -> Self {
        Self::new(
            message!("No cause was found"),
            [message!("The judge could not tell why it fails.")],
        )
    }

    pub fn no_fix() -> Self {
        let words = message!(
            "The judge found no small change that makes it right. More than a line or two may need rewriting."
        );
        Self::new(message!("No fix was found"), [words])
    }
}

/// A source, with the lines that a report is about marked.
#[derive(Default)]
pub struct MarkedSource {
    heading: String,
    /// The style of each kind of marked line, and what it means.
    legend: Vec<(&'static str, Message)>,
    lines: Vec<PageLine>,
}

impl MarkedSource {
    /// `lines` are those of `text`, as they are shown where no edit is.
    pub fn new(
        heading: String,
        text: &str,
        lines: Vec<Markup>,
        report: Option<&Report>,
        level: Disclosure,
    ) -> Self {
        let line = |((number, text), shown): ((usize, &str), Markup)| {
            let mut changes = report.iter().flat_map(|it| &it.fix).flat_map(|fix| &fix.lines);
            let mut diagnoses = report.iter().flat_map(|it| &it.diagnoses);
            let (sign, class) = match changes.find(|line| line.number == number) {
                Some(change) if level == Disclosure::Fix => {
                    return PageLine::edit(number, text, &change.after).into();
                }
                Some(_) => ("► ", "change"),
                None if diagnoses.any(|it| it.line == Some(number)) => ("! ", "seen"),
                None => ("", ""),
            };
            vec![PageLine::new(format!("{sign}{number}"), shown, class)]
        };
        let lines = (1..).zip(text.lines()).zip(lines).flat_map(line).collect_vec();
        let mut legend = vec![
            ("seen", message!("The fault showed on this line. The line to change may be another.")),
            ("change", message!("A line to change.")),
            ("after", message!("What it becomes.")),
        ];
        legend.retain(|it| lines.iter().any(|line| line.class == it.0));
        Self { heading, legend, lines }
    }

    /// Only the marked lines, and so many on each side of them.
    pub fn cut_to(self, context: usize) -> Self {
        let marked = self.lines.iter().positions(|line| !line.class.is_empty()).collect_vec();
        let is_near = |at: usize| marked.iter().any(|it| it.abs_diff(at) <= context);
        let runs = self.lines.into_iter().enumerate().chunk_by(|(at, _)| is_near(*at));
        let lines = runs.into_iter().flat_map(|(is_shown, run)| match is_shown {
            true => run.map(|(_, line)| line).collect(),
            false => vec![PageLine::left_out(run.count())],
        });
        Self { lines: lines.filter(|_| !marked.is_empty()).collect(), ..self }
    }
}

/// The texts that show how a program failed.
pub fn excerpts(report: &Report) -> Vec<Excerpt> {
    match (&report.outcome, &report.growth) {
        (ExamResult::Unbuilt(words), _) => {
            vec![Excerpt::words(message!("The compiler says"), words)]
        }
        (ExamResult::Failed(_), Some(growth)) => {
            vec![Excerpt::titled(message!("A small input"), &growth.small_input)]
        }
        (ExamResult::Failed(failure), None) => excerpts_of(report, failure),
        _ => Vec::new(),
    }
}

pub fn excerpts_of(report: &Report, Failure { trial, expected, .. }: &Failure) -> Vec<Excerpt> {
    let mut all = vec![Excerpt::input(&trial.input)];
    if let Some(expected) = expected.as_ref().filter(|_| trial.fault.is_none()) {
        let headings = [answer_heading(report.has_many_answers), message!("Your output")];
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
