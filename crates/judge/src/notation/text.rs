//! The parts of a description's text, and how one is blamed.

use std::ops::Deref;
use std::sync::Arc;

use common::InputError;

use crate::model::Message;

/// A copy of a part of the description. It remembers where that stood, so that it can be blamed.
#[derive(Clone, Default)]
pub struct Text {
    text: Arc<str>,
    address: usize,
}

impl From<&str> for Text {
    fn from(part: &str) -> Self {
        Self { text: part.into(), address: part.as_ptr().addr() }
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

/// A part of the description that could not be kept to, and why.
pub struct Conflict {
    pub rule: Text,
    pub reason: Message,
    /// It is the description that is at fault, and not these dice.
    pub is_fatal: bool,
}

impl Text {
    /// Where it ends in `whole`, of which it is a part.
    pub fn end_in(&self, whole: &Self) -> usize {
        self.address + self.len() - whole.address
    }

    /// These dice cannot keep to this part.
    pub fn conflict(&self, reason: Message) -> Conflict {
        Conflict { rule: self.clone(), reason, is_fatal: false }
    }

    /// No dice can.
    pub fn fatal(&self, reason: Message) -> Conflict {
        Conflict { is_fatal: true, ..self.conflict(reason) }
    }
}

impl Conflict {
    /// `text` is the very one that was parsed.
    pub fn within(self, text: &str) -> InputError {
        let start = self.rule.address - text.as_ptr().addr();
        InputError::new(text, start..start + self.rule.len(), self.reason)
    }
}
