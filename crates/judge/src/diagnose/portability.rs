//! What this judge lets through and another may refuse. None of it changes the verdict.

use anyhow::Result;
use common::text::clipped;

use super::{Finding, Patient};
use crate::engine::compare::same_lines;
use crate::engine::{Message, OriginalLimits};
use crate::run::executable::Executable;
use crate::run::{Language, Trial, lanes};

/// How many of the small cases are run again under the sanitizers, whose runs are slow to start.
const SANITIZED_CASES: usize = 60;
/// Of the inputs longer than this, only the first is: the rest would double the time to a verdict.
const SLOW_TO_SANITIZE: usize = 500_000;
/// A program that minds CRLF shows it on nearly any input of several lines.
const CRLF_CASES: usize = 4;

/// What the source and its build show, whatever the verdict.
pub fn of_source(patient: Patient<'_>) -> Vec<Message> {
    let Some((source, built)) = patient.source else { return Vec::new() };
    let executable = source
        .language
        .is_c_family()
        .then(|| Executable::inspect(built.program.command[0].as_ref()));
    let calls_system = match &executable {
        Some(executable) => executable.calls("system"),
        None => source.language == Language::Python && source.code().contains("os.system("),
    };
    let system = source.line_with("system").filter(|_| calls_system).map(|line| {
        message!(
            "Line {line} calls `system`. Many judges forbid that, and `system(\"pause\")` may make \
             one wait: remove it before you submit.",
            line
        )
    });
    let arrays = executable.and_then(|executable| static_arrays(patient, executable.static_bytes));
    [built.warning.clone(), system, arrays].into_iter().flatten().collect()
}

fn static_arrays(patient: Patient<'_>, bytes: u64) -> Option<Message> {
    let original = patient.problem.origin().limits.map_or(u64::MAX, |limits| limits.mebibytes);
    let (size, limit) = (bytes >> 20, original.min(patient.limits.memory >> 20));
    (bytes > limit << 20).then(|| {
        message!(
            "Its global arrays take {size} MiB. Only the part that is used counts here, but a judge \
             that allows {limit} MiB may count them whole.",
            size,
            limit
        )
    })
}

/// What further runs show about a program that passed all of `trials`.
pub fn of_accepted(patient: Patient<'_>, trials: &[Trial]) -> Result<Vec<Message>> {
    let hidden = hidden_fault(patient, trials)?.map(|(finding, trial)| {
        let start: Vec<&str> = trial.input.lines().take(40).collect();
        finding.into_warning().then(&message!(
            "That did no harm on the input `{input}`, but may on another judge.",
            input = clipped(&start.join(" / "), 60)
        ))
    });
    let mut warnings: Vec<Message> = hidden.into_iter().collect();
    warnings.extend(trials.iter().find_map(|trial| trial.outcome.warning.clone()));
    for probe in patient.problem.probes() {
        let trial = patient.program.judge(patient.problem, probe.input, patient.limits)?;
        if probe.output.map_or(!trial.is_accepted(), |output| same_lines(&trial.run.output, output))
        {
            warnings.push(probe.warning.clone());
        }
    }
    warnings.extend(crlf(patient, trials)?);
    warnings.extend(
        patient
            .problem
            .origin()
            .limits
            .into_iter()
            .flat_map(|limits| over(patient, limits, trials)),
    );
    Ok(warnings)
}

/// The sanitizers' first finding on `trials`, and the trial that it was on.
pub fn hidden_fault<'a>(
    patient: Patient<'_>,
    trials: &'a [Trial],
) -> Result<Option<(Finding, &'a Trial)>> {
    let Some(sanitizer) = patient.sanitizer else { return Ok(None) };
    let first = trials.len().min(SANITIZED_CASES);
    let limits = &trials[trials.len().saturating_sub(patient.problem.limits().len()).max(first)..];
    let limits =
        (0..).zip(limits).filter(|(index, it)| *index == 0 || it.input.len() < SLOW_TO_SANITIZE);
    let chosen = trials[..first].iter().chain(limits.map(|(_, trial)| trial));
    let inspect =
        |trial: &'a Trial| Ok(sanitizer.inspect(&trial.input, None)?.map(|found| (found, trial)));
    Ok(lanes::until(patient.lanes, chosen, inspect, Option::is_some)?.pop().flatten())
}

fn crlf(patient: Patient<'_>, trials: &[Trial]) -> Result<Option<Message>> {
    let Patient { problem, program, limits, lanes, .. } = patient;
    let mut tiny: Vec<&Trial> = trials.iter().filter(|trial| trial.is_tiny()).collect();
    tiny.sort_by_key(|trial| trial.input.len());
    let chosen = trials.first().into_iter().chain(tiny.into_iter().rev()).take(CRLF_CASES);
    let survives = |Trial { input, .. }: &Trial| {
        Ok(program.judge_as(problem, input, &input.replace('\n', "\r\n"), limits)?.is_accepted())
    };
    Ok(lanes::until(lanes, chosen, survives, |survives| !survives)?.contains(&false).then(|| {
        message!(
            "It goes wrong when lines end in CRLF (`\\r\\n`), as they do in some judges' data. Skip \
             all white space between values, not exactly one character."
        )
    }))
}

fn over(
    patient: Patient<'_>,
    limits: OriginalLimits,
    trials: &[Trial],
) -> impl Iterator<Item = Message> {
    let (judge, OriginalLimits { cpu, mebibytes }) = (patient.problem.origin().name, limits);
    let slow = trials.iter().any(|trial| trial.run.usage.cpu > cpu).then(|| {
        message!(
            "It took more than the {seconds} s that {judge} allows.",
            seconds = cpu.as_secs_f64(),
            judge
        )
    });
    let runtime = patient.program.language.map_or(0, Language::runtime_memory);
    let large = (trials.iter().any(|trial| trial.run.usage.memory > (mebibytes << 20) + runtime))
        .then(|| {
            message!("It used more than the {mebibytes} MiB that {judge} allows.", mebibytes, judge)
        });
    slow.into_iter().chain(large)
}
