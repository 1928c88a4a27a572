//! A fix that was found, and how far it was proved.

use anyhow::Result;

use super::draft::{AppliedEdit, ChangedLine, Draft};
use super::reasons::Versions;
use crate::files::Source;
use crate::model::Problem;
use crate::process::Trial;

/// An edit that is right on half of all inputs passes this many tests once in a million.
const ENOUGH_TESTS: usize = 20;

pub struct Fix {
    /// The whole source, edited.
    pub source: Source,
    pub steps: Vec<AppliedEdit>,
    /// Each line that differs, in order.
    pub lines: Vec<ChangedLine>,
    pub proof: Proof,
    /// It holds an edit that only tests can speak for, and the problem has only its stored ones.
    pub is_a_guess: bool,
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

    /// `versions` are the `original` and the draft that has this `proof`.
    pub(super) fn new(original: &Source, versions: &Versions<'_>, proof: Proof) -> Result<Self> {
        let Versions { subject, draft, .. } = versions;
        let is_a_guess = !subject.problem.can_generate() && draft.has_a_guess();
        // Nor does it prove a guess right that one more input passes.
        let is_unproven =
            is_a_guess || draft.has_a_guess() && !matches!(proof, Proof::Passed { .. });
        Ok(Self {
            source: original.with_text(draft.text()),
            steps: versions.reasons(is_unproven)?,
            lines: versions.original.changes_in(draft),
            proof,
            is_a_guess,
        })
    }
}

/// Such a draft gets no second guess: among the pairs of hundreds of edits, one will fit a few
/// tests whatever is wrong.
pub(super) fn may_be_luck(problem: &Problem, draft: &Draft) -> bool {
    !problem.can_generate() && problem.tests.len() < ENOUGH_TESTS && draft.has_a_guess()
}
