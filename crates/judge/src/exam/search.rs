//! Running the cases until one fails.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use anyhow::Result;

use super::settings::Examiner;
use crate::diagnose::Subject;
use crate::files::Source;
use crate::fix::in_bulk;
use crate::model::{Cancel, CasePlan, Culprit, Progress};
use crate::process::{Limits, Program, Trial, lanes};
use crate::sanitizer::{Sanitizer, worth_checking};
use crate::toolchain::Built;
use crate::trace::Tracer;

/// An exam under way.
pub struct Exam<'a> {
    pub examiner: Examiner<'a>,
    pub program: &'a Program,
    pub limits: Limits,
    /// Absent for a command.
    pub source: Option<(&'a Source, &'a Built)>,
    /// Absent for a command, and where no copy of the source may be run.
    pub tracer: Option<&'a Tracer>,
    /// Runs that were made before they were asked for, by input.
    pub ahead: HashMap<String, Trial>,
    /// Every run so far: the evidence for a diagnosis.
    pub trials: Vec<Trial>,
    /// For each run of the search, the index of its case.
    pub places: Vec<usize>,
    /// How many cases were run before shrinking began.
    pub cases: usize,
}

impl<'a> Examiner<'a> {
    pub(super) fn begin(
        self,
        program: &'a Program,
        source: Option<(&'a Source, &'a Built)>,
    ) -> Exam<'a> {
        let limits = self.settings.limits(program.language);
        let (ahead, trials, places, cases) = Default::default();
        Exam { examiner: self, program, limits, source, tracer: None, ahead, trials, places, cases }
    }
}

impl Exam<'_> {
    pub(super) fn subject<'b>(&'b self, sanitizer: Option<&'b Sanitizer>) -> Subject<'b> {
        let &Self { examiner: Examiner { problem, settings, .. }, program, limits, source, .. } =
            self;
        let plain = Subject::plain(problem, program, limits, settings.lanes, source);
        Subject { sanitizer, tracer: self.tracer, ..plain }
    }

    /// Python and Java take far longer to start than to answer a tiny input, so this has one process
    /// answer many. The run that is `known` must have ended well.
    pub(super) fn run_in_bulk(&mut self, inputs: &[String], known: &Trial) -> Result<()> {
        for (input, run) in in_bulk(self.subject(None), inputs, known)? {
            let trial = self.program.assess(
                self.examiner.problem,
                &input,
                input.as_bytes(),
                run,
                self.limits,
            );
            self.ahead.extend(Culprit::Checker.excused(trial)?.map(|trial| (input, trial)));
        }
        Ok(())
    }

    /// Runs `cases` up to the first failure, and gives its index.
    pub(super) fn search(&mut self, cases: &[CasePlan]) -> Result<Option<usize>> {
        let Examiner { problem, settings, progress, .. } = self.examiner;
        progress(Progress::Stage(message!("testing")));
        progress(Progress::Steps(cases.len()));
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
        // An input may have megabytes, and its trial keeps it already.
        let (hasher, mut seen) = (RandomState::new(), HashSet::new());
        let mut inputs = (cases.iter().enumerate())
            .inspect(|_| progress(Progress::Step))
            .flat_map(|(index, case)| Some((index, case.input(problem).transpose()?)))
            .filter(|(_, input)| {
                input.as_ref().map_or(true, |input| seen.insert(hasher.hash_one(input)))
            });
        // A failure stops the later cases that are already running, since they may be slow too.
        let cancels =
            Vec::from_iter(cases.iter().map(|_| self.program.supervision.cancel.for_a_part()));
        let judge = |(index, input): (usize, Result<String>)| {
            let (input, mut program) = (input?, self.program.clone());
            program.supervision.cancel = cancels[index].clone();
            // Only a run of its own can reject a program.
            let passed = self.ahead.get(&input).filter(|trial| trial.is_accepted()).cloned();
            let trial = passed.map_or_else(|| program.judge(problem, &input, self.limits), Ok)?;
            cancels[index + 1..].iter().filter(|_| !trial.is_accepted()).for_each(Cancel::set);
            Ok((index, trial))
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
