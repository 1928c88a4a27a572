//! A failure that comes of too much work. It is explained on small inputs, and needs no shrinking.

use anyhow::Result;

use super::report::{Failure, FoundIn};
use super::search::Exam;
use super::settings::Examiner;
use crate::model::{CasePlan, Progress};
use crate::process::Ending;
use crate::trace::{Growth, growth};

impl Exam<'_> {
    /// If the program has just run out of time on `case`, the growth of its work that explains that.
    pub(super) fn growth(&self, case: &CasePlan) -> Result<Option<Growth>> {
        let Examiner { problem, settings, progress, .. } = self.examiner;
        let slow = self.trials.last().filter(|trial| trial.run.ending == Ending::OutOfTime);
        let Some((slow, tracer)) = slow.zip(self.tracer) else { return Ok(None) };
        progress(Progress::Stage(message!("counting steps")));
        let smaller = |ceiling| match problem.can_generate() {
            true => case.clone().under(ceiling).input(problem),
            false => Ok(None),
        };
        let is_open = |input: &&str| !(settings.keeps_secrets && problem.is_secret(input));
        let passed =
            self.trials.iter().filter(|trial| trial.is_accepted()).map(|trial| &*trial.input);
        growth(tracer, &slow.input, &smaller, &passed.filter(is_open).collect::<Vec<_>>())
    }

    /// The failure that has just been met on `case`, not shrunk.
    pub(super) fn as_it_is(&self, case: &CasePlan) -> Result<Failure> {
        let trial = self.trials[self.trials.len() - 1].clone();
        let failure = Failure::new(self.examiner.problem, trial, FoundIn::of(case))?;
        Ok(Failure { is_secret: failure.is_secret && case.is_secret(), ..failure })
    }
}
