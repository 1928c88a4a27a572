//! A report as JSON.

use std::path::PathBuf;

use anyhow::Result;
use itertools::join;
use serde::Serialize;

use crate::exam::Report;
use crate::fix::{ChangedLine, Fix, Proof};
use crate::model::Verdict;

/// Programs rely on these fields: add to them, but never rename or remove one.
#[derive(Serialize)]
pub struct Fields<'a> {
    problem: &'a str,
    verdict: Verdict,
    cause: Option<String>,
    input: Option<&'a str>,
    expected: Option<&'a str>,
    output: Option<&'a str>,
    stderr: Option<&'a str>,
    diagnosis: Option<String>,
    mistakes: Vec<&'a str>,
    warnings: Vec<String>,
    notes: Vec<String>,
    cases: usize,
    seed: u64,
    saved: Option<String>,
    fix: Option<FixFields<'a>>,
}

#[derive(Serialize)]
struct FixFields<'a> {
    complete: bool,
    guess: bool,
    cases: Option<usize>,
    edits: Vec<EditFields<'a>>,
    saved: Option<String>,
}

#[derive(Serialize)]
struct EditFields<'a> {
    line: usize,
    before: &'a str,
    after: &'a str,
    why: String,
}

impl<'a> FixFields<'a> {
    fn new(fix: &'a Fix, saved: Option<&PathBuf>) -> Self {
        let edit = |ChangedLine { number, before, after }: &'a ChangedLine| {
            let steps = fix.steps.iter().filter(|step| step.lines.contains(number));
            EditFields { line: *number, before, after, why: join(steps.map(|step| &step.why), " ") }
        };
        let saved = saved.map(|path| path.display().to_string());
        let cases = if let Proof::Passed { cases, .. } = fix.proof { Some(cases) } else { None };
        Self {
            complete: fix.is_complete(),
            guess: fix.is_a_guess,
            cases,
            edits: fix.lines.iter().map(edit).collect(),
            saved,
        }
    }
}

impl<'a> From<&'a Report> for Fields<'a> {
    fn from(report: &'a Report) -> Self {
        let failure = report.failure();
        let diagnosis = join(report.diagnoses.iter().map(|diagnosis| &diagnosis.message), " ");
        Self {
            problem: &report.problem,
            verdict: report.verdict(),
            cause: report.cause().map(|cause| cause.to_string()),
            input: failure.map(|failure| failure.trial.input.as_str()),
            expected: failure.and_then(|failure| failure.expected.as_deref()),
            output: failure.map(|failure| failure.trial.run.output.as_str()),
            stderr: report.stderr(),
            diagnosis: Some(diagnosis).filter(|text| !text.is_empty()),
            mistakes: report.mistakes().into_iter().map(|(id, _)| id).collect(),
            warnings: report.warnings.iter().map(ToString::to_string).collect(),
            notes: report.notes.iter().map(ToString::to_string).collect(),
            cases: report.cases,
            seed: report.seed,
            saved: report.saved.as_ref().map(|path| path.display().to_string()),
            fix: report.fix.as_ref().map(|fix| FixFields::new(fix, report.saved_fix.as_ref())),
        }
    }
}

/// `value` on one line. JSON escapes the C0 controls, but a terminal also acts on DEL and the C1 ones.
pub fn line(value: &impl Serialize) -> Result<String> {
    let mut json = String::new();
    for character in serde_json::to_string(value)?.chars() {
        match character.is_control() {
            true => json += &format!("\\u{:04x}", u32::from(character)),
            false => json.push(character),
        }
    }
    Ok(json + "\n")
}
