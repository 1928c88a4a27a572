//! From the first failure to the smallest one, gathering evidence on the way.
//!
//! The budget is counted in work, not in time, so that a seed gives the same report on any machine.
//! The clock is only a backstop.

use std::collections::HashMap;
use std::time::Instant;

use anyhow::Result;

use super::Exam;
use crate::process::{Limits, was_interrupted};
use crate::program::{Language, Trial};
use crate::report::Failure;
use crate::schedule::Case;
use crate::shrink::{Oracle, shrink};
use crate::verdict::Verdict;

/// Work is in thousandths of a native program's run on a tiny input.
const RUN: u64 = 1000;
const SURVEY_BUDGET: u64 = 800 * RUN;
const SHRINK_BUDGET: u64 = 5000 * RUN;
/// An input of up to this many bytes needs only a fraction of the limits.
const TINY: usize = 2000;

/// Reduces the failure that `exam` has just met on `case`, or on the sample. The cases that
/// were still `to_come` are surveyed first: they are evidence, and one may fail and be smaller.
pub(super) fn reduce(exam: &mut Exam<'_>, case: Option<Case>, to_come: &[Case]) -> Result<Failure> {
    let first = exam.trials[exam.trials.len() - 1].clone();
    let (subject, verdict) = (exam.subject, first.outcome.verdict);
    exam.progress.set_message("shrinking");
    let mut lab = Lab::new(exam, verdict);

    let mut start = case.map(|case| case.roll(subject));
    let is_tiny = first.input.len() <= TINY;
    for case in to_come.iter().filter(|case| !is_tiny || case.scale <= 100) {
        // Each run that meets a limit is slow and tells little, so one to start from is enough.
        if lab.is_spent() || is_slow_to_reach(verdict) && start.is_some() {
            break;
        }
        let rolled = case.roll(subject);
        lab.charge(rolled.text.len());
        if lab.still_fails(&rolled.text)?
            && start.as_ref().is_none_or(|start| rolled.text.len() < start.text.len())
        {
            start = Some(rolled);
        }
        lab.exam.progress.inc(1);
    }

    lab.budget = SHRINK_BUDGET;
    let shrunk = start.map(|start| shrink(subject.generate, start, &mut lab)).transpose()?;
    let is_minimal = !lab.is_spent();
    let mut trial = first.clone();
    if let Some(shrunk) = shrunk.filter(|shrunk| shrunk.text.len() <= first.input.len()) {
        // The shrinker's runs had limits of their own, so the report rests on a fresh one.
        let again = lab.exam.program.judge(subject, &shrunk.text, lab.exam.limits)?;
        if again.outcome.verdict == verdict {
            trial = again;
        }
        // An overrun array often gives wrong answers before it crashes. A threshold is where either
        // begins.
        let fails_sooner =
            |other: &Trial| !other.outcome.is_accepted() && other.input.len() < shrunk.text.len();
        if shrunk.text.len() > 100
            && !is_slow_to_reach(verdict)
            && lab.exam.trials.iter().any(fails_sooner)
        {
            lab.wanted = None;
            shrink(subject.generate, shrunk, &mut lab)?;
        }
    }
    let found_in = match case {
        None => "the sample".to_owned(),
        Some(case) if case.is_random() => "a random case".to_owned(),
        Some(case) => format!("the case \"{}\"", case.name),
    };
    Ok(Failure { trial, found_in, original: first.input, is_minimal })
}

/// Runs the program for the shrinker, within a budget and never twice on one input.
struct Lab<'a, 'b> {
    exam: &'a mut Exam<'b>,
    /// The verdict that counts as failing in the same way; any rejection if there is none.
    wanted: Option<Verdict>,
    verdicts: HashMap<String, Verdict>,
    budget: u64,
    deadline: Instant,
}

impl<'a, 'b> Lab<'a, 'b> {
    fn new(exam: &'a mut Exam<'b>, verdict: Verdict) -> Self {
        let verdicts =
            exam.trials.iter().map(|trial| (trial.input.clone(), trial.outcome.verdict)).collect();
        let deadline = Instant::now() + exam.options.shrink_time;
        Self { exam, wanted: Some(verdict), verdicts, budget: SURVEY_BUDGET, deadline }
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

    fn run(&mut self, input: &str) -> Result<Verdict> {
        let limits = self.limits_for(input);
        let trial = self.exam.program.judge(self.exam.subject, input, limits)?;
        let verdict = trial.outcome.verdict;
        let runs = match verdict {
            Verdict::TimeLimit => limits.cpu.as_millis() as u64 / 2,
            _ if is_slow_to_reach(verdict) => 100,
            _ => {
                Language::start_up_cost(self.exam.program.language)
                    + (trial.output.len() / 50_000) as u64
            }
        };
        self.budget = self.budget.saturating_sub(runs * RUN);
        self.verdicts.insert(input.to_owned(), verdict);
        self.exam.trials.push(trial);
        self.exam.progress.tick();
        Ok(verdict)
    }
}

fn is_slow_to_reach(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
}

impl Oracle for Lab<'_, '_> {
    fn still_fails(&mut self, input: &str) -> Result<bool> {
        let verdict = match self.verdicts.get(input) {
            Some(&verdict) => verdict,
            None => self.run(input)?,
        };
        Ok(self.wanted.map_or(verdict != Verdict::Accepted, |wanted| verdict == wanted))
    }

    fn charge(&mut self, bytes: usize) {
        self.budget = self.budget.saturating_sub(20 + bytes as u64 / 20);
    }

    fn is_spent(&self) -> bool {
        self.budget == 0 || Instant::now() > self.deadline || was_interrupted()
    }
}
