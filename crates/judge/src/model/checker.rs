//! What judges an output.

use std::sync::Arc;

use anyhow::Result;
use common::language::Message;

use super::compare::Judgement;
use super::comparison::Comparison;

#[derive(Clone)]
pub struct Checker {
    pub judge: Arc<Judge>,
    pub has_many_answers: bool,
    /// False if it works from the input and the output alone.
    pub needs_the_answer: bool,
    /// What another judge needs to do the same, or why it cannot be given that.
    pub portable: Result<PortableChecker, Message>,
}

/// Is given an input, an output and one right answer.
pub type Judge = dyn Fn(&str, &str, &str) -> Result<Judgement> + Send + Sync;

#[derive(Clone)]
pub enum PortableChecker {
    Comparison(Comparison),
    /// The C++ function `judge`, for a frame that knows each system's convention.
    Function(&'static str),
    /// A whole program in C++.
    Program(String, Convention),
}

/// How a system calls a checker, and reads its verdict. I is the input, O the output, A the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Convention {
    /// `I O A`. The exit code decides, unless standard error begins with part marks.
    Testlib,
    /// The same, but only the first words on standard error count, as on Hydro and in Lemon.
    TestlibByWords,
    /// As testlib's, but `points x` gives x points, or x percent.
    Polygon { in_percent: bool },
    /// `I A O`; 0 accepts.
    Hustoj,
    /// `I O`; 0 accepts.
    Qduoj,
    /// It opens `input`, `user_out` and `answer`, and prints a percentage.
    Syzoj,
    /// `I O A POINTS SCORE_FILE MESSAGE_FILE`.
    Lemon,
    /// `I A FEEDBACK/ ARGUMENTS < O`; 42 accepts and 43 rejects.
    Kattis(ScoreFile),
}

/// When the score that a Kattis checker writes is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScoreFile {
    Never,
    IfAccepted,
    /// As Hydro does.
    IfRejected,
}

impl Checker {
    /// Whether it compares in the usual way, with no tolerance.
    pub fn is_exact(&self) -> bool {
        matches!(self.portable, Ok(PortableChecker::Comparison(it)) if it == Comparison::default())
    }

    pub fn comparing(comparison: Comparison) -> Self {
        Self {
            judge: Arc::new(move |_, output, answer| Ok(comparison.judge(output, answer))),
            has_many_answers: false,
            needs_the_answer: true,
            portable: Ok(PortableChecker::Comparison(comparison)),
        }
    }
}
