//! What a tool saw, and what is concluded.

use crate::model::{Diagnosis, Label, Message};

/// A fault that a compiler, a sanitizer or a runtime saw.
pub struct Finding {
    pub diagnosis: Diagnosis,
    pub kind: Depth,
    /// Which tool saw it, and where, in the tool's own words.
    pub witness: Option<Message>,
}

/// How much a finding leaves to be guessed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// It is the whole story.
    Cause,
    /// Something else led to it, but not a lack of room.
    Symptom,
    /// It may be that an array or a type is too small.
    OutOfRoom,
}

impl Finding {
    pub fn new(label: Label, kind: Depth, message: Message) -> Self {
        Self { diagnosis: Diagnosis::new(label, message), kind, witness: None }
    }

    pub fn cause(label: Label, message: Message) -> Self {
        Self::new(label, Depth::Cause, message)
    }

    pub fn symptom(label: Label, message: Message) -> Self {
        Self::new(label, Depth::Symptom, message)
    }

    pub fn at(self, line: Option<usize>) -> Self {
        Self { diagnosis: self.diagnosis.at(line), ..self }
    }

    /// For a fault that is not the cause of a failure.
    pub fn into_warning(self) -> Message {
        let message = self.diagnosis.message;
        self.witness.map_or(message.clone(), |witness| message.then(&witness))
    }
}

#[derive(Default)]
pub struct Conclusion {
    pub diagnoses: Vec<Diagnosis>,
    pub warnings: Vec<Message>,
}
