//! What this judge lets through and another may refuse. None of it changes the verdict.

use anyhow::Result;

use super::subject::Subject;
use super::windows_only;
use crate::model::{Culprit, Language, Message};
use crate::process::{Trial, lanes};
use crate::toolchain::Executable;

/// A program that minds CRLF shows it on nearly any input of several lines.
const CRLF_CASES: usize = 4;

/// What the source and its build show, whatever the verdict.
pub fn of_source(subject: Subject<'_>) -> Vec<Message> {
    let Some((source, built)) = subject.source else { return Vec::new() };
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
             one wait: remove it before you submit."
        )
    });
    let arrays = executable.and_then(|executable| static_arrays(subject, executable.static_bytes));
    let utf_16 = source.encoding.name().starts_with("UTF-16").then(|| {
        message!("The file is saved as UTF-16, which other judges cannot read: save it as UTF-8.")
    });
    let is_for_windows = cfg!(windows) && source.language.is_c_family();
    let of_windows = if is_for_windows { windows_only::let_through(source) } else { Vec::new() };
    [built.warning.clone(), utf_16, system, arrays]
        .into_iter()
        .flatten()
        .chain(of_windows)
        .collect()
}

fn static_arrays(subject: Subject<'_>, bytes: u64) -> Option<Message> {
    let (size, limit) = (bytes >> 20, subject.limits.memory >> 20);
    (bytes > limit << 20).then(|| {
        message!(
            "Its global arrays take {size} MiB. Only the part that is used counts here, but a judge \
             that allows {limit} MiB may count them whole."
        )
    })
}

/// What further runs show about a program that passed all of `trials`.
pub fn of_accepted(subject: Subject<'_>, trials: &[Trial]) -> Result<Vec<Message>> {
    let mut warnings = Vec::from_iter(trials.iter().find_map(|it| it.outcome.warning.clone()));
    for probe in subject.problem.probes {
        let Trial { outcome, .. } =
            subject.program.judge(subject.problem, probe.input, subject.limits)?;
        let of_failure = probe.warning.clone().filter(|_| !outcome.is_accepted());
        warnings.extend(of_failure.or(outcome.warning));
    }
    warnings.extend(crlf(subject, trials)?);
    Ok(warnings)
}

fn crlf(subject: Subject<'_>, trials: &[Trial]) -> Result<Option<Message>> {
    let Subject { problem, program, limits, lanes, .. } = subject;
    // One that needed a test in another form fails on this one for that reason.
    let plain = || trials.iter().filter(|trial| *trial.served == *trial.input.as_bytes());
    let mut tiny: Vec<&Trial> = plain().filter(|trial| trial.is_tiny()).collect();
    tiny.sort_by_key(|trial| trial.input.len());
    let chosen = plain().take(1).chain(tiny.into_iter().rev()).take(CRLF_CASES);
    let survives = |Trial { input, .. }: &Trial| {
        let trial = program.judge_as(problem, input, &input.replace('\n', "\r\n"), limits);
        Ok(Culprit::Checker.excused(trial)?.is_some_and(|it| it.is_accepted()))
    };
    Ok(lanes::until(lanes, chosen, survives, |survives| !survives)?.contains(&false).then(|| {
        message!(
            "It goes wrong when lines end in CRLF (`\\r\\n`), as they do in some judges' data. Skip \
             all white space between values, not exactly one character."
        )
    }))
}
