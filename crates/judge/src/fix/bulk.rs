//! Running an unedited Python or Java program on many inputs, without starting it for each.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::cases::Example;
use super::mutant_set::{MutantBuilder, UNEDITED};
use crate::diagnose::Subject;
use crate::files::Source;
use crate::model::same_lines;
use crate::process::{Run, Trial};

/// The runs of a Python or Java program that end well on some of `inputs`, made by a harness. There
/// are none unless the harness then gives the output of a run that is `known`.
pub fn in_bulk(
    subject: Subject<'_>,
    inputs: &[String],
    known: &Trial,
) -> Result<HashMap<String, Run>> {
    // A module of the student's own would keep its state from one input to the next.
    let is_fit = |(source, _): &(&Source, _)| {
        !source.language.is_c_family() && source.companions.is_empty() && subject.hazard().is_none()
    };
    let Some((source, built)) = subject.source.filter(is_fit) else { return Ok(HashMap::new()) };
    let builder = MutantBuilder::new(source, built, subject.limits);
    let Some(set) = builder.alone(&source.text)? else { return Ok(HashMap::new()) };
    let cases = inputs.iter().map(|input| Example::new(subject, input, Duration::ZERO));
    let cases: Vec<_> = cases.chain([Example::of(subject, known)]).try_collect()?;
    let printed =
        set.run(&cases.iter().map(|case| (UNEDITED, case)).collect_vec(), subject.lanes)?;
    let mut outputs =
        printed.into_iter().map(|it| it.filter(|it| it.has_exit_code_0).map(|it| it.output));
    let is_faithful =
        outputs.next_back().flatten().is_some_and(|it| same_lines(&it, &known.run.output));
    let run = |(input, output): (&String, Option<String>)| {
        Some((input.clone(), Run { output: output?.replace("\r\n", "\n"), ..known.run.clone() }))
    };
    Ok(inputs.iter().zip(outputs).flat_map(run).filter(|_| is_faithful).collect())
}
