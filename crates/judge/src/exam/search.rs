//! Running the cases until one fails.

use std::collections::HashSet;

use anyhow::Result;

use super::{Exam, Examiner};
use crate::engine::schedule::Case;
use crate::run::{Trial, lanes};

impl Exam<'_> {
    /// Runs the sample and then `cases`, up to the first failure. Gives the index of the last run.
    pub(super) fn search(&mut self, cases: &[Case]) -> Result<Option<usize>> {
        let Examiner { problem, settings, progress, .. } = self.examiner;
        progress.set_length(cases.len() as u64);
        progress.set_message(message!("testing").to_string());
        self.trials.push(self.program.judge(problem, problem.sample(), self.limits)?);
        let cases = if self.trials[0].is_accepted() { cases } else { &[] };

        let mut trials = self.in_lanes(cases, settings.lanes)?;
        // Copies of a command share the user's folder, and may have spoiled each other's files.
        if let Some((_, last)) = trials.last()
            && self.program.stays_here
            && !last.is_accepted()
            && self.program.judge(problem, &last.input, self.limits)?.verdict() != last.verdict()
        {
            trials = self.in_lanes(cases, 1)?;
        }
        let last = trials.last().map(|&(index, _)| index);
        self.trials.extend(trials.into_iter().map(|(_, trial)| trial));
        self.cases = self.trials.len();
        Ok(last)
    }

    /// The trials up to and including the first failure, each with its index in `cases`.
    fn in_lanes(&self, cases: &[Case], lanes: usize) -> Result<Vec<(usize, Trial)>> {
        let Examiner { problem, progress, .. } = self.examiner;
        let mut seen = HashSet::from([problem.sample().to_owned()]);
        let inputs = (cases.iter().enumerate())
            .inspect(|(index, _)| progress.set_position(*index as u64))
            .flat_map(|(index, case)| Some((index, case.input(problem).transpose()?)))
            .filter(|(_, input)| input.as_ref().map_or(true, |input| seen.insert(input.clone())));
        let judge = |(index, input): (usize, Result<String>)| {
            Ok((index, self.program.judge(problem, &input?, self.limits)?))
        };
        lanes::until(lanes, inputs, judge, |(_, trial)| !trial.is_accepted())
    }
}
