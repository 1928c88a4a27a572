//! A report as JSON.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::{Itertools, join};
use serde_json::{Value, json};

use super::disclosure::Disclosure;
use super::steps::where_it_is_cut;
use crate::exam::{Question, Report};
use crate::fix::{ChangedLine, Fix, Proof};
use crate::model::{Guess, Message};
use crate::process::Run;
use crate::trace::{Growth, GrowthSample, Step, Trace};

/// Programs rely on these fields: add to them, but never rename or remove one. What the `level`
/// does not tell is null, or an empty list.
pub fn report(whole: &Report, level: Disclosure) -> Value {
    let at_least = |least| Some(whole).filter(|_| level >= least);
    let (shown, hinted) = (at_least(Disclosure::Input), at_least(Disclosure::Hint));
    let (failure, source) =
        (shown.and_then(Report::failure), whole.source.as_deref().unwrap_or_default());
    let diagnosis =
        hinted.iter().flat_map(|it| &it.diagnoses).map(|it| level.diagnosis(it, source)).join(" ");
    let warnings = hinted.iter().flat_map(|it| &it.warnings).map(|it| level.told(it, source));
    let trail = hinted.and_then(|it| it.trail.as_ref());
    json!({
        "problem": whole.problem,
        "verdict": whole.verdict(),
        "cause": shown.and_then(Report::cause).map(String::from),
        "input": failure.map(|failure| &failure.trial.input),
        "expected": failure.map(|failure| &failure.expected),
        "output": failure.map(|failure| &failure.trial.run.output),
        "stderr": shown.and_then(Report::stderr),
        "diagnosis": Some(diagnosis).filter(|text| !text.is_empty()),
        "lines": hinted.iter().flat_map(|it| &it.diagnoses).flat_map(|it| it.line).unique().collect_vec(),
        "mistakes": hinted.iter().flat_map(|it| it.mistakes()).map(|it| it.id).collect_vec(),
        "trail": trail.into_iter().flatten().flat_map(|it| &it.steps).map(step).collect_vec(),
        "no_trace": trail.and_then(|it| it.as_ref().err()).map(Message::to_string),
        "growth": hinted.and_then(|it| it.growth.as_ref()).map(growth),
        "warnings": warnings.filter(|it| !it.is_empty()).collect_vec(),
        "notes": whole.notes.iter().map(Message::to_string).collect_vec(),
        "description": whole.guess.as_ref().and_then(|it| it.description.as_ref()),
        "description_in_words": whole.guess.as_ref().map(guess),
        "question": shown.and_then(|it| it.question.as_ref()).map(question),
        "exhaustive": whole.is_exhaustive,
        "cases": whole.cases,
        "seed": whole.seed,
        "saved": whole.saved.as_ref().map(|path| path.to_string_lossy()),
        "fix": hinted.and_then(|it| it.fix.as_ref()).map(|found| fix(found, whole.saved_fix.as_deref(), level)),
    })
}

fn guess(guess: &Guess) -> Vec<String> {
    let words = guess.words.iter().map(|(depth, words)| format!("{}{words}", "  ".repeat(*depth)));
    words.chain(guess.remark.iter().map(Message::to_string)).collect()
}

fn question(Question { words, failure }: &Question) -> Value {
    json!({
        "text": words.to_string(),
        "input": failure.trial.input,
        "expected": failure.expected,
        "output": failure.trial.run.output,
        "verdict": failure.trial.verdict(),
    })
}

/// The whole of `judge trace`. `ending` says why the run failed, if it did.
pub fn trace(trace: &Trace, run: &Run, ending: Option<Message>) -> Value {
    json!({
        "output": run.output,
        "steps": trace.in_order().map(step).collect_vec(),
        "cut": where_it_is_cut(trace).map(String::from),
        "failure": ending.map(String::from),
    })
}

fn step(step: &Step) -> Value {
    let text = |text: &str| Some(text.to_owned()).filter(|it| !it.is_empty());
    json!({
        "line": step.line(),
        "code": step.site.code,
        "depth": step.depth,
        "read": text(&step.read),
        "used": step.used().collect::<BTreeMap<_, _>>(),
        "changes": step.changed().into_iter().collect::<BTreeMap<_, _>>(),
        "test": step.outcome,
        "printed": text(&step.printed),
        "returned": step.returned,
        "bad_index": step.bad_index.as_ref().map(|it| json!({ "array": it.array, "index": it.index, "size": it.length })),
    })
}

fn growth(growth: &Growth) -> Value {
    let sample = |it: &GrowthSample| {
        let sizes: BTreeMap<_, _> = growth.names.iter().zip(&it.sizes).collect();
        json!({ "sizes": sizes, "count": it.count.min(1e99).round() })
    };
    json!({
        "line": growth.line,
        "formula": growth.formula.as_deref().unwrap_or("exponential"),
        "input": growth.small_input,
        "measured": growth.samples.iter().map(sample).collect_vec(),
        "estimate": sample(&growth.limit),
    })
}

fn fix(fix: &Fix, saved: Option<&Path>, level: Disclosure) -> Value {
    let edit = |ChangedLine { number, before, after }: &ChangedLine| {
        let steps = fix.steps.iter().filter(|step| step.lines.contains(number));
        let rules = steps.clone().map(|step| step.rule.id).unique().collect_vec();
        let why = steps.map(|step| match step.lines.first().filter(|first| *first != number) {
            Some(number) => message!("This goes with the change on line {number}."),
            None => step.why.clone(),
        });
        let (after, why) =
            Some((after, join(why, " "))).filter(|_| level == Disclosure::Fix).unzip();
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
