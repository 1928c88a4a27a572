//! What a judge can say of a program.

use std::fmt;

use common::language::Message;
use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// Every output is right, but a run showed a fault that could have spoilt it.
    UndefinedBehaviour,
}

impl Verdict {
    pub fn title(self) -> Message {
        match self {
            Self::Accepted => message!("Accepted"),
            Self::WrongAnswer => message!("Wrong answer"),
            Self::PresentationError => message!("Presentation error"),
            Self::RuntimeError => message!("Runtime error"),
            Self::TimeLimit => message!("Time limit exceeded"),
            Self::MemoryLimit => message!("Memory limit exceeded"),
            Self::OutputLimit => message!("Output limit exceeded"),
            Self::CompileError => message!("Compile error"),
            Self::UndefinedBehaviour => message!("Right only by luck"),
        }
    }

    /// Whether the program ran to its end, so that its output is all that it had to say.
    pub fn is_about_output(self) -> bool {
        use Verdict::*;
        matches!(self, Accepted | WrongAnswer | PresentationError | UndefinedBehaviour)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::PresentationError => "presentation-error",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
            Self::UndefinedBehaviour => "undefined-behaviour",
        })
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
