//! Running the cases until one fails.

use std::collections::HashSet;

use anyhow::Result;

use super::settings::Examiner;
use crate::model::{CasePlan, Progress};
use crate::process::{Limits, Program, Trial, lanes};
use crate::toolchain::Sanitizer;
use crate::toolchain::sanitizer::worth_checking;

/// An exam under way.
pub struct Exam<'a> {
    pub examiner: Examiner<'a>,
    pub program: &'a Program,
    pub limits: Limits,
    /// Every run so far: the evidence for a diagnosis.
    pub trials: Vec<Trial>,
    /// For each run of the search, the index of its case.
    pub places: Vec<usize>,
    /// How many cases were run before shrinking began.
    pub cases: usize,
}

impl<'a> Examiner<'a> {
    pub(super) fn begin(self, program: &'a Program) -> Exam<'a> {
        let limits = self.settings.limits(program.language);
        Exam { examiner: self, program, limits, trials: Vec::new(), places: Vec::new(), cases: 0 }
    }
}

impl Exam<'_> {
    /// Runs `cases` up to the first failure, and gives its index.
    pub(super) fn search(&mut self, cases: &[CasePlan]) -> Result<Option<usize>> {
        let Examiner { problem, settings, progress, .. } = self.examiner;
        progress(Progress::Steps(cases.len()));
        progress(Progress::Stage(message!("testing")));
        let mut trials = self.in_lanes(cases, settings.lanes)?;
        // Copies of a command share the user's folder, and may have spoiled each other's files.
        if let Some((_, last)) = trials.last()
            && self.program.stays_here
            && !last.is_accepted()
            && self.program.judge(problem, &last.input, self.limits)?.verdict() != last.verdict()
        {
            trials = self.in_lanes(cases, 1)?;
        }
        (self.places, self.trials) = trials.into_iter().unzip();
        self.cases = self.trials.len();
        let has_failed = self.trials.last().is_some_and(|trial| !trial.is_accepted());
        Ok(self.places.last().copied().filter(|_| has_failed))
    }

    /// Once every output is right, looks for what that may hide. A fault of the reference's is an
    /// error. One of the program's becomes the last trial, and the index of its case is given.
    pub(super) fn look_deeper(&mut self, sanitizer: Option<&Sanitizer>) -> Result<Option<usize>> {
        let Examiner { problem, settings, .. } = self.examiner;
        let checked = worth_checking(problem, &self.trials).filter(|_| problem.reference.is_some());
        lanes::all(settings.lanes, checked, |index| problem.audit(&self.trials[index].input))?;
        let found = sanitizer.map(|it| it.first_fault(problem, &self.trials, settings.lanes));
        let Some((index, trial)) = found.transpose()?.flatten() else { return Ok(None) };
        self.trials.remove(index);
        self.trials.push(trial);
        self.cases = index + 1;
        Ok(Some(self.places[index]))
    }

    /// The trials up to and including the first failure, each with its index in `cases`.
    fn in_lanes(&self, cases: &[CasePlan], lanes: usize) -> Result<Vec<(usize, Trial)>> {
        let Examiner { problem, progress, .. } = self.examiner;
        let mut seen = HashSet::new();
        let mut inputs = (cases.iter().enumerate())
            .inspect(|_| progress(Progress::Step))
            .flat_map(|(index, case)| Some((index, case.input(problem).transpose()?)))
            .filter(|(_, input)| input.as_ref().map_or(true, |input| seen.insert(input.clone())));
        let judge = |(index, input): (usize, Result<String>)| {
            Ok((index, self.program.judge(problem, &input?, self.limits)?))
        };
        // Most wrong programs fail the first case, and one that never ends should not do so twice.
        let is_failure = |(_, trial): &(usize, Trial)| !trial.is_accepted();
        let mut trials = lanes::until(1, inputs.by_ref().take(1), judge, is_failure)?;
        if !trials.iter().any(is_failure) {
            trials.extend(lanes::until(lanes, inputs, judge, is_failure)?);
        }
        Ok(trials)
    }
}
