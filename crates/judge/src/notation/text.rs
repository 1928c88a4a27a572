//! The parts of a description's text, and how one is blamed.

use common::InputError;

use crate::model::Message;

/// A part of the description, which lasts as long as the judge. Its address says where it stands.
pub type Text = &'static str;

/// A part of the description that could not be kept to, and why.
pub struct Conflict {
    pub rule: Text,
    pub reason: Message,
    /// It is the description that is at fault, and not these dice.
    pub is_fatal: bool,
}

impl Conflict {
    pub fn new(rule: Text, reason: Message) -> Self {
        Self { rule, reason, is_fatal: false }
    }

    pub fn fatal(rule: Text, reason: Message) -> Self {
        Self { rule, reason, is_fatal: true }
    }

    pub fn within(self, text: Text) -> InputError {
        let start = self.rule.as_ptr().addr() - text.as_ptr().addr();
        InputError::new(text, start..start + self.rule.len(), self.reason)
    }
}
