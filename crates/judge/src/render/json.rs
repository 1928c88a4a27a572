//! A report as JSON.

use std::path::Path;

use itertools::{Itertools, join};
use serde_json::{Value, json};

use crate::exam::Report;
use crate::fix::{ChangedLine, Fix, Proof};
use crate::model::Message;

/// Programs rely on these fields: add to them, but never rename or remove one.
pub fn report(report: &Report) -> Value {
    let failure = report.failure();
    let diagnosis = join(report.diagnoses.iter().map(|diagnosis| &diagnosis.message), " ");
    let words = |all: &[Message]| all.iter().map(Message::to_string).collect_vec();
    json!({
        "problem": report.problem,
        "verdict": report.verdict(),
        "cause": report.cause().map(String::from),
        "input": failure.map(|failure| &failure.trial.input),
        "expected": failure.map(|failure| &failure.expected),
        "output": failure.map(|failure| &failure.trial.run.output),
        "stderr": report.stderr(),
        "diagnosis": Some(diagnosis).filter(|text| !text.is_empty()),
        "mistakes": report.mistakes().into_iter().map(|it| it.id).collect_vec(),
        "warnings": words(&report.warnings),
        "notes": words(&report.notes),
        "cases": report.cases,
        "seed": report.seed,
        "saved": report.saved.as_ref().map(|path| path.to_string_lossy()),
        "fix": report.fix.as_ref().map(|found| fix(found, report.saved_fix.as_deref())),
    })
}

fn fix(fix: &Fix, saved: Option<&Path>) -> Value {
    let edit = |ChangedLine { number, before, after }: &ChangedLine| {
        let steps = fix.steps.iter().filter(|step| step.lines.contains(number));
        let rules = steps.clone().map(|step| step.rule.id).collect_vec();
        let why = join(steps.map(|step| &step.why), " ");
        json!({ "line": number, "before": before, "after": after, "why": why, "rules": rules })
    };
    json!({
        "complete": fix.is_complete(),
        "guess": fix.is_a_guess,
        "cases": if let Proof::Passed { cases, .. } = fix.proof { Some(cases) } else { None },
        "edits": fix.lines.iter().map(edit).collect_vec(),
        "saved": saved.map(Path::to_string_lossy),
    })
}

/// `value` on one line. JSON escapes the C0 controls, but a terminal also acts on DEL and the C1 ones.
pub fn line(value: &Value) -> String {
    let mut json = String::new();
    for character in value.to_string().chars() {
        match character.is_control() {
            true => json += &format!("\\u{:04x}", u32::from(character)),
            false => json.push(character),
        }
    }
    json + "\n"
}
