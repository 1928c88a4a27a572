//! Naming what is wrong with a program. A wrong diagnosis is worse than none, so every claim must
//! come from a tool that saw the fault, or fit every run that was made.

mod arrays;
mod compiler;
mod cure;
mod exceptions;
mod files;
mod finding;
mod form;
pub mod hazard;
mod labels;
mod models;
pub mod obstacles;
mod plain;
mod platform;
pub mod portability;
mod printing;
mod sanitizer;
mod subject;
mod unset;
mod windows_only;

use std::borrow::Cow;

use anyhow::Result;

use self::finding::{Conclusion, Depth, Finding};
use self::models::Evidence;
pub use self::plain::of_growth;
pub use self::subject::Subject;
use crate::model::{Category, Diagnosis, Mistake, Verdict};
use crate::process::Trial;

/// What `trials` point to. `shown` is the failure that the report shows.
pub fn diagnose(subject: Subject<'_>, trials: &[Trial], shown: &Trial) -> Result<Conclusion> {
    let mut conclusion = conclude(subject, trials, shown)?;
    printing::locate(subject, &shown.input, &mut conclusion.diagnoses);
    arrays::trace_back(subject, &shown.input, &mut conclusion.diagnoses);
    for diagnosis in &mut conclusion.diagnoses {
        // A witness may come from runs with a slip undone, and is to show what was really printed.
        let input = diagnosis.witness.as_ref().map(|witness| &witness.input);
        let own = [shown].into_iter().chain(trials).find(|trial| Some(&trial.input) == input);
        diagnosis.witness = Some(own.unwrap_or(shown).witness());
    }
    Ok(conclusion)
}

fn conclude(subject: Subject<'_>, trials: &[Trial], shown: &Trial) -> Result<Conclusion> {
    if let Some(diagnosis) = platform::difference(subject, trials, shown)? {
        return Ok(Conclusion { diagnoses: vec![diagnosis], ..Conclusion::default() });
    }
    if let Some(fault) = shown.fault {
        let findings = sanitizer::explain(subject, &shown.input, fault)?;
        let diagnoses = findings.into_iter().map(|finding| finding.diagnosis).collect();
        return Ok(Conclusion { diagnoses, ..Conclusion::default() });
    }
    // A program that never sees its input has many faults, and only one thing to change.
    if let Some(conclusion) = files::trouble(subject, trials) {
        return Ok(conclusion);
    }
    let mistakes = &subject.problem.mistakes;
    if let Some(sibling) = models::sibling(subject, mistakes, trials)? {
        let diagnoses = vec![sibling];
        return Ok(Conclusion { diagnoses, ..Conclusion::default() });
    }

    // Peel: name a slip of form, see past it, and look again at what remains.
    let (mut trials, mut slips) = (Cow::Borrowed(trials), Vec::new());
    while Evidence::new(subject, &trials).exact(mistakes).is_none()
        && let Some((slip, mended)) = form::peel(subject.problem, &trials, &slips)?
    {
        slips.push(with_witness(slip, &trials, &mended));
        trials = Cow::Owned(mended);
    }
    let mut conclusion =
        explain(subject, mistakes, &trials, Some(shown).filter(|_| slips.is_empty()))?;
    // White space comes last, since the problem's own models say more about it.
    if conclusion.diagnoses.is_empty()
        && let Some((slip, mended)) = form::peel_spacing(&trials)
    {
        slips.push(with_witness(slip, &trials, &mended));
        conclusion = explain(subject, mistakes, &mended, None)?;
    }
    conclusion.diagnoses.splice(..0, slips);
    Ok(conclusion)
}

/// `slip`, with the smallest of `trials` that is otherwise once the slip is undone.
fn with_witness(slip: Diagnosis, trials: &[Trial], mended: &[Trial]) -> Diagnosis {
    let differs =
        |(a, b): &(&Trial, &Trial)| a.verdict() != b.verdict() || a.run.output != b.run.output;
    let smallest = trials
        .iter()
        .zip(mended)
        .filter(differs)
        .min_by_key(|(it, _)| (it.input.len(), it.run.output.len()));
    Diagnosis { witness: smallest.map(|it| it.0.witness()), ..slip }
}

/// What lies behind the failures among `trials`, from the strongest evidence to the weakest.
fn explain(
    subject: Subject<'_>,
    mistakes: &[Mistake],
    trials: &[Trial],
    shown: Option<&Trial>,
) -> Result<Conclusion> {
    let evidence = Evidence::new(subject, trials);
    let Some(failure) = shown.or(evidence.smallest_failure()) else {
        return Ok(Conclusion::default());
    };
    let (mut findings, mut asides) = tools(subject, trials, failure)?;
    let is_settled = findings.iter().any(|finding| finding.kind == Depth::Cause);
    let mut seen = Vec::from_iter(evidence.exact(mistakes));
    if seen.is_empty() && !is_settled {
        seen = evidence.observed(mistakes)?;
    }
    // A fault that leaves a known mistake's output intact is not why the program failed.
    if !seen.is_empty() {
        asides.extend(findings.extract_if(.., |finding| finding.kind != Depth::Cause));
    }
    // A counter in an endless loop is bound to overflow, and a wider type would not end the loop.
    if plain::never_ends(failure) {
        asides.extend(
            findings.extract_if(.., |finding| finding.diagnosis.category == Category::Overflow),
        );
    }
    let guess = match findings.first() {
        _ if !seen.is_empty() || is_settled => None,
        Some(finding) => evidence.guess(mistakes, Some(finding.kind))?,
        None => match plain::fact(subject, trials, failure) {
            None => (evidence.guess(mistakes, None)?)
                .or_else(|| printing::slip(subject, trials, shown?))
                .or_else(|| plain::too_slow(subject, trials)),
            fact => fact,
        },
    };
    let findings = findings.into_iter().map(|finding| finding.diagnosis);
    let witnessed = |mut diagnosis: Diagnosis| {
        diagnosis.witness.get_or_insert_with(|| failure.witness());
        diagnosis
    };
    Ok(Conclusion {
        diagnoses: findings.chain(seen).chain(guess).map(witnessed).collect(),
        warnings: asides.into_iter().map(Finding::into_warning).collect(),
    })
}

/// What the tools found: the faults that bear on `failure`, and those that do no harm elsewhere.
fn tools(
    subject: Subject<'_>,
    trials: &[Trial],
    failure: &Trial,
) -> Result<(Vec<Finding>, Vec<Finding>)> {
    let mut findings = subject
        .source
        .map_or(Vec::new(), |(source, built)| compiler::findings(source, &built.messages));
    // A run shows an index out of bounds better than the compiler does, and only where it happens.
    let foreseen: Vec<_> =
        findings.extract_if(.., |finding| finding.kind != Depth::Cause).collect();
    if subject.sanitizer.is_none() {
        let seen =
            exceptions::finding(failure).or_else(|| arrays::finding(subject, &failure.input));
        findings.extend(if seen.is_some() { Vec::from_iter(seen) } else { foreseen });
        return Ok((findings, Vec::new()));
    }
    if findings.is_empty()
        && let Some(unset) = unset::finding(subject, trials)?
    {
        return Ok((vec![unset], Vec::new()));
    }
    let crashed = failure.verdict() == Verdict::RuntimeError;
    let found =
        sanitizer::inspect(subject, &failure.input, crashed.then_some(subject.limits.stack))?;
    // A sanitizer misses an index that lands far from its array.
    let found = found.or_else(|| arrays::finding(subject, &failure.input));
    let is_new = |found: &Finding| {
        let (new, mut known) = (&found.diagnosis, findings.iter().map(|other| &other.diagnosis));
        known.all(|known| known.id != new.id && known.line != new.line)
    };
    let Some(found) = found.filter(is_new) else { return Ok((findings, Vec::new())) };

    // Two looks are enough to tell a fault that nearly every run has.
    let mut is_harmless = false;
    for pass in trials.iter().filter(|trial| trial.is_accepted() && !crashed).take(2) {
        let also = sanitizer::inspect(subject, &pass.input, None)?;
        is_harmless |= also.is_some_and(|also| also.diagnosis.line == found.diagnosis.line);
    }
    if is_harmless {
        return Ok((findings, vec![found]));
    }
    findings.push(found);
    Ok((findings, Vec::new()))
}
