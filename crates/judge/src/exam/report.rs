//! What an exam found, as data.

use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;

use crate::fix::Fix;
use crate::model::{CasePlan, Category, Diagnosis, Guess, Message, Problem, Verdict, Witness};
use crate::process::Trial;
use crate::trace::{Growth, Trail};

#[derive(Default)]
pub struct Report {
    pub problem: String,
    pub has_many_answers: bool,
    /// Whether `judge explain` has any working to show.
    pub can_be_explained: bool,
    /// False if there were only the tests that came with the problem.
    pub are_cases_generated: bool,
    /// Whether it passed on every input that the problem allows.
    pub is_exhaustive: bool,
    pub seed: u64,
    /// How many cases ran, up to the first failure.
    pub cases: usize,
    /// How many more it passed, on inputs that could not have rejected it.
    pub further_cases: usize,
    pub guess: Option<Guess>,
    /// See [`Problem::unnamed_programs`].
    pub unnamed_programs: Vec<PathBuf>,
    pub outcome: ExamResult,
    pub question: Option<Question>,
    pub diagnoses: Vec<Diagnosis>,
    /// The steps that led to the failure, or why there is no trace.
    pub trail: Option<Result<Trail, Message>>,
    /// For a program that is too slow.
    pub growth: Option<Growth>,
    pub warnings: Vec<Message>,
    /// About this machine, and no fault of the program's.
    pub notes: Vec<Message>,
    /// The text of the source, if there is one.
    pub source: Option<String>,
    /// Where the failing input was saved.
    pub saved: Option<PathBuf>,
    pub fix: Option<Fix>,
    /// Where the fixed copy was saved.
    pub saved_fix: Option<PathBuf>,
}

#[derive(Default)]
pub enum ExamResult {
    #[default]
    Accepted,
    /// With the compiler's complaint.
    Unbuilt(String),
    Failed(Box<Failure>),
    /// It failed on a stored test that the reader may not see, and knows by this number.
    Withheld {
        verdict: Verdict,
        test: usize,
    },
}

/// A failure on an input that the problem may not allow.
pub struct Question {
    pub words: Message,
    pub failure: Failure,
}

/// The failure to show.
pub struct Failure {
    pub trial: Trial,
    /// Absent if the reference could not finish the input.
    pub expected: Option<String>,
    /// The case on which the program first failed, and that input.
    pub found_in: FoundIn,
    pub original: String,
    /// False if shrinking ran out of budget.
    pub is_minimal: bool,
    /// The input is a stored test that is no sample.
    pub is_secret: bool,
}

impl Failure {
    /// One that was not shrunk. It is an error if the reference is to blame for it.
    pub fn new(problem: &Problem, trial: Trial, found_in: FoundIn) -> Result<Self> {
        let original = trial.input.clone();
        problem.audit(&original)?;
        let expected =
            problem.has_answer(&original).then(|| problem.answer(&original)).transpose()?;
        let is_secret = problem.is_secret(&original);
        Ok(Self { trial, expected, found_in, original, is_minimal: false, is_secret })
    }
}

pub enum FoundIn {
    Sample,
    /// With the name of its file.
    Stored(String),
    Random,
    Named(Message),
}

impl FoundIn {
    pub fn of(case: &CasePlan) -> Self {
        match () {
            () if case.is_the_sample() => Self::Sample,
            () if !case.is_generated() => Self::Stored(case.name.to_string()),
            () if case.is_random() => Self::Random,
            () => Self::Named(case.name.clone()),
        }
    }
}

impl Report {
    pub fn new(problem: &Problem, seed: u64, cases: usize, outcome: ExamResult) -> Self {
        Self {
            problem: problem.about.name.clone(),
            has_many_answers: problem.checker.has_many_answers,
            can_be_explained: problem.explainer.is_some(),
            are_cases_generated: problem.can_generate()
                && (problem.marking.is_none() || matches!(outcome, ExamResult::Failed(_))),
            guess: problem.guess.clone(),
            unnamed_programs: problem.unnamed_programs.clone(),
            seed,
            cases,
            outcome,
            ..Self::default()
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        match &self.outcome {
            ExamResult::Failed(failure) => Some(failure),
            _ => None,
        }
    }

    /// The input that shows the failure: its own, or a small one if the program is merely slow.
    pub fn telling_input(&self) -> Option<&str> {
        let failure = self.failure()?;
        Some(self.growth.as_ref().map_or(&failure.trial.input, |it| &it.small_input))
    }

    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            ExamResult::Accepted => Verdict::Accepted,
            ExamResult::Unbuilt(_) => Verdict::CompileError,
            ExamResult::Failed(failure) => failure.trial.verdict(),
            ExamResult::Withheld { verdict, .. } => *verdict,
        }
    }

    /// Why it was rejected.
    pub fn cause(&self) -> Option<Message> {
        match &self.outcome {
            ExamResult::Accepted => None,
            ExamResult::Unbuilt(_) => Some(message!("it does not compile")),
            ExamResult::Failed(failure) => failure.trial.outcome.cause.clone(),
            ExamResult::Withheld { verdict: Verdict::UndefinedBehaviour, test } => Some(message!(
                "its outputs were right, but on test {test}, which is not shown, only by luck"
            )),
            ExamResult::Withheld { test, .. } => {
                Some(message!("it fails test {test}, which is not shown"))
            }
        }
    }

    /// What the compiler or the failing run said on standard error.
    pub fn stderr(&self) -> Option<&str> {
        match &self.outcome {
            ExamResult::Accepted | ExamResult::Withheld { .. } => None,
            ExamResult::Unbuilt(complaint) => Some(complaint),
            ExamResult::Failed(failure) => Some(&failure.trial.run.stderr),
        }
    }

    /// A program for another judge's problem must not be told to drop what that one requires, and
    /// a slow one needs another method.
    pub fn wants_a_fix(&self) -> bool {
        self.failure().is_some()
            && self.growth.is_none()
            && self.diagnoses.iter().all(|it| it.category != Category::AnotherProblem)
    }

    /// Each mistake that was named or, if none was, each edit of a complete fix that is no guess.
    pub fn mistakes(&self) -> Vec<NamedMistake<'_>> {
        let named = self.diagnoses.iter().map(|it| NamedMistake {
            id: &it.id,
            title: it.title.clone(),
            advice: &it.message,
            lines: Vec::from_iter(it.line),
            witness: it.witness.clone(),
        });
        let fix = self.fix.iter().filter(|it| it.is_complete() && !it.is_a_guess);
        let steps = fix.flat_map(|fix| &fix.steps).filter(|_| self.diagnoses.is_empty());
        // Of two kinds of edit, the failure that is shown may need only one.
        let failure = self.failure().filter(|_| steps.clone().map(|it| it.rule.id).all_equal());
        let edits = steps.map(|it| NamedMistake {
            id: it.rule.id,
            title: (it.rule.title)(),
            advice: &it.why,
            lines: it.lines.iter().copied().collect(),
            witness: failure.map(|failure| failure.trial.witness()),
        });
        named.chain(edits).unique_by(|it| it.id).collect()
    }
}

pub struct NamedMistake<'a> {
    pub id: &'a str,
    pub title: Message,
    pub advice: &'a Message,
    pub lines: Vec<usize>,
    pub witness: Option<Witness>,
}
