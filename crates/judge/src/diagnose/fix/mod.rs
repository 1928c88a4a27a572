//! Finding a small edit that makes a program right. It needs no model of the problem.
//!
//! [`kinds`] offers the edits, a [`bench`](mod@bench) tries them on a few [`cases`], and the [`search`] hands
//! what passes to the exam, which alone can call a fix complete.

mod bench;
mod cases;
mod code;
mod draft;
mod edit;
mod heats;
mod kinds;
pub mod mutants;
mod search;
mod switchboard;

use std::time::{Duration, Instant};

use anyhow::Result;

use self::bench::Workshop;
use self::cases::Case;
use self::draft::Draft;
pub use self::draft::Step;
use super::Patient;
use super::plain::NEVER_ENDS;
use crate::engine::mistake::Diagnosis;
use crate::engine::{Problem, Verdict};
use crate::run::{Source, Trial};

/// A longer source has more edits than can be tried in any useful time.
const LONGEST_SOURCE: usize = 32 << 10;
/// An edit that is right on half of all inputs passes this many tests once in a million.
const ENOUGH_TESTS: usize = 20;

pub struct Fix {
    /// The whole source, edited.
    pub source: Source,
    pub steps: Vec<Step>,
    /// Each line that differs, in order.
    pub lines: Vec<ChangedLine>,
    pub proof: Proof,
    /// It holds an edit that only tests can speak for, and the problem has only its stored ones.
    pub is_a_guess: bool,
}

pub struct ChangedLine {
    /// In the original, from 1.
    pub number: usize,
    pub before: String,
    /// Two lines or more where a statement was added, and empty where one was removed.
    pub after: String,
}

/// What the exam made of an edited source.
pub enum Proof {
    /// It passed so many cases: made under two seeds, or else only the problem's own tests.
    Passed {
        cases: usize,
        are_generated: bool,
    },
    Failed(Box<Trial>),
    /// It does not build, builds only by accident, or makes the checker fail.
    Unsound,
}

/// Examines an edited source in full.
pub type Prover<'a> = &'a dyn Fn(&Source) -> Result<Proof>;

impl Fix {
    pub fn is_complete(&self) -> bool {
        matches!(self.proof, Proof::Passed { .. })
    }

    fn new(problem: &dyn Problem, original: &Source, draft: &Draft, proof: Proof) -> Self {
        let is_a_guess = !problem.can_generate() && draft.has_a_guess();
        let mut steps = draft.steps.clone();
        for step in steps.iter_mut().filter(|_| is_a_guess) {
            step.why = message!("This change was found by trial. It may not be the real mistake.");
        }
        Self {
            source: original.with_text(draft.text()),
            steps,
            lines: Draft::new(&original.text).changes_in(draft),
            proof,
            is_a_guess,
        }
    }
}

/// Such a draft gets no second guess: among the pairs of hundreds of edits, one will fit a few
/// tests whatever is wrong.
fn may_be_luck(problem: &dyn Problem, draft: &Draft) -> bool {
    !problem.can_generate() && problem.given().len() < ENOUGH_TESTS && draft.has_a_guess()
}

/// The fewest edits that make the program right; failing that, some that cure the `shown` failure.
/// If it `keeps_secrets`, no edit takes its text from a secret test.
pub fn find(
    patient: Patient<'_>,
    trials: &[Trial],
    shown: &Trial,
    diagnoses: &[Diagnosis],
    time: Duration,
    keeps_secrets: bool,
    prove: Prover<'_>,
) -> Result<Option<Fix>> {
    let Some((source, built)) = patient.source else { return Ok(None) };
    // Saving a copy must change no byte but those of the edits.
    let survives_editing = source.with_text(source.text.clone()).bytes == source.bytes;
    // What is right but too slow needs another method, which no small edit is.
    let is_merely_slow = shown.verdict() == Verdict::TimeLimit
        && !shown.is_tiny()
        && diagnoses.iter().all(|it| it.line.is_none());
    if source.bytes.len() > LONGEST_SOURCE
        || !survives_editing
        || is_merely_slow
        || patient.hazard().is_some()
    {
        return Ok(None);
    }
    let endless_loop = diagnoses.iter().find(|it| it.id == NEVER_ENDS).and_then(|it| it.line);
    let deadline = Instant::now() + time;
    let (limits, check) = (patient.limits, shown.fault.map(|fault| fault.check));
    let workshop = Workshop { source, built, limits, deadline, endless_loop, check };
    let cases = cases::choose(patient, trials, shown)?;
    let is_open = |case: &&Case| !(keeps_secrets && patient.problem.is_secret(&case.input));
    let clues = cases::clues(cases.iter().filter(is_open), patient.program.file_io.clone());
    search::run(patient, workshop, cases, clues, diagnoses, prove)
}
