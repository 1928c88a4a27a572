//! Finding a small edit that makes a program right. It needs no model of the problem.
//!
//! [`rules`] offers the edits, a [`mutant_set`](mod@mutant_set) tries them on a few [`cases`], and the [`search`] hands
//! what passes to the exam, which alone can call a fix complete.

mod acceptance;
mod bulk;
mod cases;
mod code;
mod draft;
mod edit;
mod evaluation;
mod mutant_set;
pub mod mutation_testing;
mod reasons;
mod result;
mod rule;
mod rules;
mod schedule;
mod schema;
mod search;

use std::time::Duration;

use anyhow::Result;

pub use self::bulk::in_bulk;
pub use self::draft::ChangedLine;
use self::mutant_set::MutantBuilder;
pub use self::result::{Fix, Proof, Prover};
use crate::diagnose::Subject;
use crate::model::{Category, Diagnosis, Verdict};
use crate::process::Trial;

/// A longer source has more edits than can be tried in any useful time.
const LONGEST_SOURCE: usize = 32 << 10;

/// The fewest edits that make the program right; failing that, some that cure the `shown` failure.
/// It may do `time` of work, as the program's meter counts that. If it `keeps_secrets`, no edit or
/// reason takes its text from a secret test.
pub fn find(
    subject: Subject<'_>,
    trials: &[Trial],
    shown: &Trial,
    diagnoses: &[Diagnosis],
    time: Duration,
    keeps_secrets: bool,
    prove: Prover<'_>,
) -> Result<Option<Fix>> {
    let Some((source, built)) = subject.source else { return Ok(None) };
    // Saving a copy must change no byte but those of the edits.
    let survives_editing = source.with_text(source.text.clone()).bytes == source.bytes;
    // What is right but too slow needs another method, which no small edit is.
    let is_merely_slow = shown.verdict() == Verdict::TimeLimit
        && !shown.is_tiny()
        && diagnoses.iter().all(|it| it.line.is_none());
    if source.bytes.len() > LONGEST_SOURCE
        || !survives_editing
        || is_merely_slow
        || subject.hazard().is_some()
    {
        return Ok(None);
    }
    let endless_loop =
        diagnoses.iter().find(|it| it.category == Category::EndlessLoop).and_then(|it| it.line);
    let deadline = built.program.supervision.meter.read() + time;
    let (limits, check) = (subject.limits, shown.fault.map(|fault| fault.check));
    let builder = MutantBuilder { source, built, limits, deadline, endless_loop, check };
    let cases = cases::choose(subject, trials, shown)?;
    let is_open = |input: &str| !(keeps_secrets && subject.problem.is_secret(input));
    let clues = cases::clues(subject, cases.iter().filter(|case| is_open(&case.input)));
    search::run(subject, builder, cases, clues, diagnoses, &is_open, prove)
}
