//! A report for `judge serve`: what shows at once, and the hints that open one at a time.

use anyhow::Result;
use askama::Template;
use serde::Serialize;

use super::excerpt::{Excerpt, PageLine};
use super::findings::{MarkedSource, PageSection, ReportPart, TrailRows, excerpts, excerpts_of};
use super::markup::Markup;
use crate::exam::{ExamResult, Expectation, Question, Report, SingleRun};
use crate::files::Source;
use crate::model::{Diagnosis, Judgement, Message, Verdict};
use crate::render::disclosure::{self, Disclosure};
use crate::render::guess;
use crate::render::terminal::{answer_heading, growth_table};

/// The lines shown on each side of one that is marked.
const CONTEXT: usize = 4;

/// Each is HTML.
#[derive(Default, Serialize)]
pub struct PageHints {
    summary: String,
    /// The failing input, and both outputs.
    input: Option<String>,
    /// The cause and the line, with no corrected code.
    cause: Option<String>,
    /// Absent until the search is over.
    fix: Option<String>,
}

impl PageHints {
    /// `is_final` once no fix is being looked for.
    pub fn of(report: &Report, source: &Source, is_final: bool) -> Result<Self> {
        let parts = HintParts { report, source };
        Ok(match &report.outcome {
            ExamResult::Failed(_) => Self {
                summary: String::new(),
                input: Some(parts.input().render()?),
                cause: Some(parts.cause(is_final).render()?),
                fix: is_final.then(|| parts.fix().render()).transpose()?,
            },
            ExamResult::Unbuilt(_) => {
                Self { summary: parts.unbuilt().render()?, ..Self::default() }
            }
            _ => Self { summary: parts.accepted().render()?, ..Self::default() },
        })
    }
}

struct HintParts<'a> {
    report: &'a Report,
    source: &'a Source,
}

impl HintParts<'_> {
    fn accepted(&self) -> ReportPart {
        let report = self.report;
        let mut facts =
            vec![plural!(report.cases, "It passed {count} case.", "It passed all {count} cases.")];
        facts.extend(guess::evidence(report));
        let mut excerpts = Vec::new();
        if let Some(Question { words, failure }) = &report.question {
            facts.push(message!("Question:").then(words));
            let cause = failure.trial.outcome.cause.iter();
            facts.extend(cause.map(|cause| message!("On that input, {cause}.")));
            excerpts = excerpts_of(report, failure);
        }
        let next = disclosure::caution(report, Disclosure::Fix).unwrap_or(message!("Hand it in."));
        let place = report
            .question
            .as_ref()
            .map(|_| message!("The box for it is under \"An extra sample\"."));
        let next = place.into_iter().fold(next, |next, place| next.then(&place));
        let sections = vec![self.warnings(Disclosure::Fix), what_next(next)];
        ReportPart { excerpts, sections, ..with_facts(facts) }
    }

    fn unbuilt(&self) -> ReportPart {
        let mut sections = self.diagnoses(Disclosure::Fix);
        sections.extend([self.warnings(Disclosure::Fix), what_next(disclosure::compile_it())]);
        let (excerpts, source) = (excerpts(self.report), self.marked(Disclosure::Fix));
        ReportPart { excerpts, sections, source, ..ReportPart::default() }
    }

    fn input(&self) -> ReportPart {
        let cause = self.report.cause().map(|cause| message!("What went wrong: {cause}."));
        ReportPart { excerpts: excerpts(self.report), ..with_facts(cause) }
    }

    fn cause(&self, is_final: bool) -> ReportPart {
        let (report, level) = (self.report, Disclosure::Hint);
        let mut sections = self.diagnoses(level);
        sections.extend(report.fix.iter().map(|fix| PageSection::of_a_fix(fix, level)));
        sections.extend((is_final && sections.is_empty()).then(PageSection::no_cause));
        sections.push(self.warnings(level));
        let growth = report.growth.iter().map(growth_table).map(|(heading, rows)| {
            let line = |(sizes, count)| PageLine::new(sizes, Markup::plain(count), "");
            Excerpt { heading, lines: rows.into_iter().map(line).collect() }
        });
        let lack = report.trail.iter().flat_map(|it| it.as_ref().err());
        ReportPart {
            excerpts: growth.collect(),
            trail: TrailRows::of(report),
            sections,
            source: self.marked(level),
            ..with_facts(lack.map(|reason| message!("There is no trace of this run: {reason}.")))
        }
    }

    fn fix(&self) -> ReportPart {
        let (report, level) = (self.report, Disclosure::Fix);
        // A diagnosis may have more to say, now that it can show code.
        let says_more = |it: &&Diagnosis| {
            level.diagnosis(it, &self.source.text)
                != Disclosure::Hint.diagnosis(it, &self.source.text)
        };
        let diagnoses = report.diagnoses.iter().filter(says_more);
        let mut sections = Vec::from_iter(
            diagnoses.map(|it| PageSection::of_a_diagnosis(it, &self.source.text, level)),
        );
        sections.extend([
            report
                .fix
                .as_ref()
                .map_or(PageSection::no_fix(), |it| PageSection::of_a_fix(it, level)),
            what_next(disclosure::next_step(Some(report), level)),
        ]);
        let source = report.fix.as_ref().map(|_| self.marked(level)).unwrap_or_default();
        ReportPart { sections, source, ..ReportPart::default() }
    }

    fn diagnoses(&self, level: Disclosure) -> Vec<PageSection> {
        let all = self.report.diagnoses.iter();
        all.map(|it| PageSection::of_a_diagnosis(it, &self.source.text, level)).collect()
    }

    fn warnings(&self, level: Disclosure) -> PageSection {
        let all = self.report.warnings.iter().chain(&self.report.notes);
        PageSection::new(message!("Warnings"), all.map(|it| level.told(it, &self.source.text)))
    }

    fn marked(&self, level: Disclosure) -> MarkedSource {
        let (heading, lines) =
            (message!("In your program").into(), Markup::highlighted(self.source));
        MarkedSource::new(heading, &self.source.text, lines, Some(self.report), level)
            .cut_to(CONTEXT)
    }
}

/// What came of a run on an input of one's own, as HTML. The error is the compiler's complaint.
pub fn own_run(
    expectation: &Expectation,
    single: Result<&SingleRun, &str>,
    judgement: Option<&Judgement>,
    has_many_answers: bool,
) -> Result<String> {
    let SingleRun { run, ending, .. } = match single {
        Ok(single) => single,
        Err(complaint) => {
            let excerpts = vec![Excerpt::words(message!("The compiler says"), complaint)];
            return Ok(ReportPart { excerpts, ..with_facts([disclosure::compile_it()]) }.render()?);
        }
    };
    let mut facts = Vec::from_iter(
        ending.iter().map(|cause| message!("The program did not end well: {cause}.")),
    );
    facts.extend(judgement.map(|it| match &it.cause {
        Some(cause) if it.verdict != Verdict::Accepted => message!("What went wrong: {cause}."),
        _ => message!("The output is right on this input."),
    }));
    let (mut excerpts, own) = (vec![Excerpt::input(&expectation.input)], message!("Your output"));
    match &expectation.answer {
        Ok(answer) => {
            let heading = answer_heading(has_many_answers);
            let fault = judgement.filter(|it| !it.is_accepted());
            let (line, is_marked) =
                (fault.and_then(|it| it.line), fault.is_some() && !has_many_answers);
            excerpts.extend(Excerpt::outputs(
                [heading, own],
                [answer, &run.output],
                line,
                0,
                is_marked,
            ));
        }
        Err(reason) => {
            facts.push(message!("This input has no answer to compare with, since {reason}."));
            excerpts.push(Excerpt::titled(own, &run.output));
        }
    }
    if !run.stderr.is_empty() {
        excerpts.push(Excerpt::words(message!("Standard error"), &run.stderr));
    }
    Ok(ReportPart { excerpts, ..with_facts(facts) }.render()?)
}

fn with_facts(facts: impl IntoIterator<Item = Message>) -> ReportPart {
    ReportPart { facts: facts.into_iter().map(Markup::sentence).collect(), ..ReportPart::default() }
}

fn what_next(step: Message) -> PageSection {
    PageSection::new(message!("What to do next"), [step])
}
