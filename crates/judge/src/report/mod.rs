//! What an exam found, as data. [`terminal`] and [`json`] put it into words.

pub mod class;
pub mod fix;
pub mod json;
mod listing;
pub mod pages;
pub mod terminal;

use std::path::PathBuf;

use itertools::Itertools;

use crate::diagnose::fix::Fix;
use crate::engine::mistake::Diagnosis;
use crate::engine::{Message, Problem, Verdict};
use crate::run::Trial;

pub struct Report {
    pub problem: String,
    pub has_many_answers: bool,
    /// Whether `judge explain` has any working to show.
    pub can_be_explained: bool,
    /// False if there were only the tests that came with the problem.
    pub are_cases_generated: bool,
    pub seed: u64,
    /// How many cases ran, up to the first failure.
    pub cases: usize,
    pub outcome: Outcome,
    pub diagnoses: Vec<Diagnosis>,
    pub warnings: Vec<Message>,
    /// About this machine, and no fault of the program's.
    pub note: Option<Message>,
    /// The text of the source, if there is one.
    pub source: Option<String>,
    /// Where the failing input was saved.
    pub saved: Option<PathBuf>,
    pub fix: Option<Fix>,
    /// Where the fixed copy was saved.
    pub saved_fix: Option<PathBuf>,
}

pub enum Outcome {
    Accepted,
    /// With the compiler's complaint.
    Unbuilt(String),
    Failed(Box<Failure>),
}

/// The failure to show.
pub struct Failure {
    pub trial: Trial,
    pub expected: String,
    /// The case on which the program first failed, and that input.
    pub found_in: FoundIn,
    pub original: String,
    /// False if shrinking ran out of budget.
    pub is_minimal: bool,
}

pub enum FoundIn {
    Sample,
    /// With the name of its file.
    Given(String),
    Random,
    Named(Message),
}

impl Report {
    pub fn new(problem: &dyn Problem, seed: u64, cases: usize, outcome: Outcome) -> Self {
        let (diagnoses, warnings, note, source, saved, fix, saved_fix) = Default::default();
        let (can_be_explained, are_cases_generated) =
            (problem.folder().is_none(), problem.can_generate());
        let (has_many_answers, problem) = (problem.has_many_answers(), problem.name().to_owned());
        Self {
            problem,
            has_many_answers,
            can_be_explained,
            are_cases_generated,
            seed,
            cases,
            outcome,
            diagnoses,
            warnings,
            note,
            source,
            saved,
            fix,
            saved_fix,
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        match &self.outcome {
            Outcome::Failed(failure) => Some(failure),
            _ => None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Accepted => Verdict::Accepted,
            Outcome::Unbuilt(_) => Verdict::CompileError,
            Outcome::Failed(failure) => failure.trial.verdict(),
        }
    }

    /// Why it was rejected.
    pub fn cause(&self) -> Option<Message> {
        match &self.outcome {
            Outcome::Accepted => None,
            Outcome::Unbuilt(_) => Some(message!("it does not compile")),
            Outcome::Failed(failure) => failure.trial.outcome.cause.clone(),
        }
    }

    /// What the compiler or the failing run said on standard error.
    pub fn stderr(&self) -> Option<&str> {
        match &self.outcome {
            Outcome::Accepted => None,
            Outcome::Unbuilt(complaint) => Some(complaint),
            Outcome::Failed(failure) => Some(&failure.trial.run.stderr),
        }
    }

    /// A program for another judge's problem must not be told to drop what that one requires.
    pub fn wants_a_fix(&self) -> bool {
        self.failure().is_some() && self.diagnoses.iter().all(|it| !it.id.starts_with("solves-"))
    }

    /// The id and the words of each mistake that was named or, if none was, of each edit of a complete fix.
    pub fn mistakes(&self) -> Vec<(&'static str, &Message)> {
        let fix = self.fix.iter().filter(|fix| fix.is_complete() && self.diagnoses.is_empty());
        let edits = fix.flat_map(|fix| &fix.steps).map(|step| (step.kind, &step.why));
        self.diagnoses
            .iter()
            .map(|it| (it.id, &it.message))
            .chain(edits)
            .unique_by(|&(id, _)| id)
            .collect()
    }
}
