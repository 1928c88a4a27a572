//! The time limit of a Kattis package that states none, which its own solutions set.

use std::time::Duration;

use anyhow::Result;

use super::packaged::{PackagedTest, Timing};
use super::programs::limits;
use crate::files::{Source, text_of};
use crate::model::{Checker, Culprit};
use crate::process::{Supervision, failure, lanes};
use crate::toolchain::{Plan, build};

/// For a solution on one test.
const PATIENCE: Duration = Duration::from_secs(60);

/// `None` if no solution works here. There is one of `checkers` for each test.
pub fn time_limit(
    Timing { factor, resolution }: Timing,
    solutions: &[Source],
    tests: &[PackagedTest],
    checkers: &[Checker],
    supervision: &Supervision,
) -> Result<Option<Duration>> {
    let slowest_run = |solution: &Source| {
        // This machine may lack a language, and that is no fault of the package's.
        let Ok(Ok(built)) = build(solution, &Plan::generous(supervision)) else {
            return anyhow::Ok(supervision.cancel.check().map(|()| None)?);
        };
        let mut slowest = Duration::ZERO;
        for (test, checker) in tests.iter().zip(checkers) {
            let run = built.program.run(&test.input, limits(PATIENCE))?;
            let judgement =
                (checker.judge)(&text_of(&test.input), &run.output, &text_of(&test.answer));
            let is_right = Culprit::Checker.excused(judgement)?.is_some_and(|it| it.is_accepted());
            if !is_right || failure(&run, limits(PATIENCE)).is_some() {
                return Ok(None);
            }
            slowest = slowest.max(run.usage.cpu);
        }
        Ok(Some(slowest))
    };
    let slowest = lanes::all(lanes::available(), solutions.iter(), slowest_run)?;
    Ok(slowest.into_iter().flatten().max().map(|slowest| {
        let steps = (slowest.as_secs_f64() * factor / resolution).ceil().max(1.0);
        Duration::try_from_secs_f64(steps * resolution).unwrap_or(Duration::MAX)
    }))
}
