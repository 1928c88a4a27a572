//! From the first failure to the smallest one, gathering evidence on the way.
//!
//! The budget is counted in work, not in time, so that a seed gives the same report on any machine.
//! The clock is only a backstop.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use anyhow::Result;
use itertools::Itertools;

use super::report::{Failure, FoundIn};
use super::search::Exam;
use super::settings::Examiner;
use crate::model::shrink::{Predicate, shrink};
use crate::model::{Admission, CasePlan, Culprit, Dice, Patience, Progress, Runtime, Verdict};
use crate::process::{Ending, Limits, TINY, Trial, lanes};
use crate::sanitizer::Sanitizer;

/// Work is in thousandths of a native program's run on a tiny input.
const RUN: u64 = 1000;
/// How many plain runs it costs to check one under the sanitizers.
const SANITIZED: u64 = 15;
/// Enough for all of an exam's small cases, in a native language.
const SURVEY_BUDGET: u64 = 800 * RUN;
/// About ten seconds' worth: what it takes to close in on the length of a list of 100,000.
const SHRINK_BUDGET: u64 = 5000 * RUN;
/// After a tiny failure, the survey leaves out the cases above this scale: they are slow, and
/// cannot be smaller.
const SURVEYED_SCALE: u64 = 100;
/// A failure that will not shrink below this many bytes has a size as its cause.
const STUBBORN: usize = 100;

/// Reduces the failure that `exam` has just met on `case`. The cases that were still `to_come` are
/// surveyed first: they are evidence, and one may fail and be smaller. If the failure is undefined
/// behaviour, it takes the `sanitizer` to see it.
pub(super) fn reduce(
    exam: &mut Exam<'_>,
    case: &CasePlan,
    to_come: &[CasePlan],
    sanitizer: Option<&Sanitizer>,
) -> Result<Failure> {
    let first = exam.trials[exam.trials.len() - 1].clone();
    let (problem, verdict) = (exam.examiner.problem, first.verdict());
    let generate = &|dice: &mut Dice<'_>| problem.generate(dice);
    (exam.examiner.progress)(Progress::Stage(message!("shrinking")));
    problem.audit(&first.input)?;
    let surveyed = to_come.iter().filter(|case| !first.is_tiny() || case.scale <= SURVEYED_SCALE);
    if !is_slow_to_reach(verdict) {
        run_ahead(exam, surveyed.clone(), &first)?;
    }
    let mut predicate = SameFailure::new(exam, verdict, sanitizer);

    // A given input has no tape to shrink.
    let mut start = if case.is_generated() { case.make(problem)? } else { None };
    for case in surveyed {
        // Each run that meets a limit is slow and tells little, so one to start from is enough.
        if predicate.is_spent()
            || is_slow_to_reach(verdict) && (start.is_some() || !problem.can_generate())
        {
            break;
        }
        // The cases at the limits may keep a slow reference busy for long.
        let Some(rolled) = case.clone().quick().make(problem)? else { continue };
        predicate.charge(rolled.text.len());
        if predicate.still_fails(&rolled.text)?
            && case.is_generated()
            && start.as_ref().is_none_or(|start| rolled.text.len() < start.text.len())
        {
            start = Some(rolled);
        }
        (predicate.exam.examiner.progress)(Progress::Step);
    }

    predicate.budget = SHRINK_BUDGET;
    let shrunk = start.map(|start| shrink(generate, start, &mut predicate)).transpose()?;
    let is_minimal = !predicate.is_spent();
    let mut trial = first.clone();
    if let Some(shrunk) = shrunk.filter(|it| it.text.len() <= first.input.len()) {
        // The shrinker's runs had limits of their own, so the report rests on a fresh one.
        if shrunk.text != first.input {
            let again = predicate.judge(&shrunk.text, predicate.exam.limits)?;
            trial = if again.verdict() == verdict { again } else { trial };
        }
        // An overrun array often gives wrong answers before it crashes. A threshold is where either
        // begins.
        let fails_sooner =
            |other: &Trial| !other.is_accepted() && other.input.len() < shrunk.text.len();
        if shrunk.text.len() > STUBBORN
            && !is_slow_to_reach(verdict)
            && sanitizer.is_none()
            && predicate.exam.trials.iter().any(fails_sooner)
        {
            predicate.wanted = None;
            shrink(generate, shrunk, &mut predicate)?;
        }
    }
    // Shrinking may have met an input on which the luck runs out.
    let is_plain_failure =
        |it: &&Trial| trial.fault.is_some() && !it.is_accepted() && it.fault.is_none();
    let plain =
        predicate.exam.trials.iter().filter(is_plain_failure).min_by_key(|it| it.input.len());
    let trial = plain.cloned().unwrap_or(trial);
    let is_secret = case.is_secret() && problem.is_secret(&trial.input);
    let failure = Failure::new(problem, trial, FoundIn::of(case))?;
    Ok(Failure { original: first.input, is_minimal, is_secret, ..failure })
}

/// Makes the runs that the survey of `cases` is about to ask for, several at a time.
fn run_ahead<'a>(
    exam: &mut Exam<'_>,
    cases: impl Iterator<Item = &'a CasePlan>,
    first: &Trial,
) -> Result<()> {
    let (Examiner { problem, settings, .. }, program) = (exam.examiner, exam.program);
    let runs = SURVEY_BUDGET / RUN / Runtime::of(program.language).start_cost;
    // Copies of a command share the user's folder.
    let small = cases.take_while(|case| case.scale <= SURVEYED_SCALE && !program.stays_here);
    let inputs = small.flat_map(|case| case.clone().quick().input(problem).transpose());
    let inputs: Vec<String> =
        inputs.process_results(|all| all.unique().take(runs as usize).collect())?;
    if first.run.ending == Ending::Exited(0) && first.is_tiny() && !inputs.is_empty() {
        exam.run_in_bulk(&inputs, first)?;
    }
    let rest = inputs.iter().filter(|input| !exam.ahead.contains_key(*input));
    let judge =
        |input: &String| Culprit::Checker.excused(program.judge(problem, input, exam.limits));
    let is_last = |it: &Option<Trial>| it.as_ref().is_none_or(|it| is_slow_to_reach(it.verdict()));
    let trials = lanes::until(settings.lanes, rest, judge, is_last)?.into_iter().flatten();
    exam.ahead.extend(trials.map(|trial| (trial.input.clone(), trial)));
    Ok(())
}

/// Runs the program for the shrinker, within a budget and never twice on one input.
struct SameFailure<'a, 'b> {
    exam: &'a mut Exam<'b>,
    sanitizer: Option<&'a Sanitizer>,
    /// The verdict that counts as failing in the same way; any rejection if there is none.
    wanted: Option<Verdict>,
    /// By the hash of the input, which may have megabytes.
    verdicts: HashMap<u64, Verdict>,
    hasher: RandomState,
    budget: u64,
    deadline: Instant,
}

impl<'a, 'b> SameFailure<'a, 'b> {
    fn new(exam: &'a mut Exam<'b>, verdict: Verdict, sanitizer: Option<&'a Sanitizer>) -> Self {
        // Most of the runs so far were not repeated under the sanitizers.
        let known = exam.trials.iter().filter(|trial| sanitizer.is_none() || !trial.is_accepted());
        let hasher = RandomState::new();
        let verdicts =
            known.map(|trial| (hasher.hash_one(&trial.input), trial.verdict())).collect();
        let deadline = Instant::now() + exam.examiner.settings.shrink_time;
        Self {
            exam,
            sanitizer,
            wanted: Some(verdict),
            verdicts,
            hasher,
            budget: SURVEY_BUDGET,
            deadline,
        }
    }

    fn limits_for(&self, input: &str) -> Limits {
        let limits = self.exam.limits;
        match self.wanted {
            // A program that never ends shows it as well in a fraction of the time.
            Some(Verdict::TimeLimit | Verdict::OutputLimit) if input.len() <= TINY => {
                let floor = limits.cpu.min(std::time::Duration::from_millis(200));
                Limits { cpu: (limits.cpu / 8).max(floor), output: limits.output / 8, ..limits }
            }
            // One that is merely slow must miss the limit clearly, or its case would not fail
            // twice.
            Some(Verdict::TimeLimit) => Limits { cpu: limits.cpu * 3 / 2, ..limits },
            _ => limits,
        }
    }

    fn judge(&self, input: &str, limits: Limits) -> Result<Trial> {
        let problem = self.exam.examiner.problem;
        let trial = self.exam.program.judge(problem, input, limits)?;
        match self.sanitizer {
            Some(sanitizer) => sanitizer.review(problem, trial),
            None => Ok(trial),
        }
    }

    /// `None` if the checker fails on the output.
    fn run(&mut self, input: &str) -> Result<Option<Verdict>> {
        let limits = self.limits_for(input);
        let trial = self.exam.ahead.remove(input).map_or_else(|| self.judge(input, limits), Ok);
        let Some(trial) = Culprit::Checker.excused(trial)? else {
            self.budget = self.budget.saturating_sub(SANITIZED * RUN);
            return Ok(None);
        };
        let verdict = trial.verdict();
        // A tiny run takes about 2 ms, and so does handling 50 kB of output.
        let runs = match verdict {
            Verdict::TimeLimit => limits.cpu.as_millis() as u64 / 2,
            _ if is_slow_to_reach(verdict) => 100,
            // On the way to a time limit, the runs that pass are slow too.
            _ if self.wanted == Some(Verdict::TimeLimit) => {
                1 + trial.run.usage.cpu.as_millis() as u64 / 2
            }
            _ if self.sanitizer.is_some() => SANITIZED,
            _ => {
                Runtime::of(self.exam.program.language).start_cost
                    + (trial.run.output.len() / 50_000) as u64
            }
        };
        self.budget = self.budget.saturating_sub(runs * RUN);
        self.verdicts.insert(self.hasher.hash_one(input), verdict);
        self.exam.trials.push(trial);
        Ok(Some(verdict))
    }
}

fn is_slow_to_reach(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
}

impl Predicate for SameFailure<'_, '_> {
    fn still_fails(&mut self, input: &str) -> Result<bool> {
        let verdict = match self.verdicts.get(&self.hasher.hash_one(input)).copied() {
            Some(verdict) => verdict,
            None if self.exam.examiner.problem.admit(input, Patience::Brief)?
                != Admission::Granted =>
            {
                return Ok(false);
            }
            None if let Some(verdict) = self.run(input)? => verdict,
            None => return Ok(false),
        };
        Ok(self.wanted.map_or(verdict != Verdict::Accepted, |wanted| verdict == wanted))
    }

    fn charge(&mut self, bytes: usize) {
        // Making a candidate costs a fiftieth of a run, and another run for each 20 kB.
        self.budget = self.budget.saturating_sub(20 + bytes as u64 / 20);
    }

    fn is_spent(&self) -> bool {
        self.budget == 0
            || Instant::now() > self.deadline
            || self.exam.program.supervision.cancel.is_set()
    }
}
