//! What the statement of one of the ten allows as input. Both its validators are made from this.

use common::InputError;

use crate::model::{Message, Validator};
use crate::notation::Description;

/// C++ that makes each run of blanks one space.
const SINGLE_SPACES: &str = "std::replace(text.begin(), text.end(), '\\t', ' ');
text.erase(std::unique(text.begin(), text.end(), [](char a, char b) { return a == ' ' && b == ' '; }), text.end());\n";

/// Gives the line, from 1, on which an input that fits the description breaks a promise, and what
/// was expected there.
type Promise = fn(&str) -> Option<(usize, Message)>;

pub struct InputFormat {
    description: String,
    /// What the notation cannot say, in Rust and as C++ statements that read from `in`.
    promise: (Promise, String),
    is_aligned: bool,
}

impl InputFormat {
    pub fn new(description: String) -> Self {
        Self { description, promise: (|_| None, String::new()), is_aligned: false }
    }

    pub fn promising(self, promise: Promise, cpp: &str) -> Self {
        Self { promise: (promise, format!("std::istringstream in(text);\n{cpp}")), ..self }
    }

    /// Any run of spaces and tabs may stand for a space.
    pub fn aligned(self) -> Self {
        Self { is_aligned: true, ..self }
    }

    pub fn validator(self) -> Validator {
        pattern!(BLANKS = "[ \t]+");
        let Self { description, promise: (promise, cpp), is_aligned } = self;
        let description = Description::untried(&description).expect("our descriptions are valid");
        let cpp = description.cpp([if is_aligned { SINGLE_SPACES } else { "" }, &cpp]);
        let check = move |text: &str| {
            let text = &if is_aligned { BLANKS.replace_all(text, " ") } else { text.into() };
            description.validate(text)?;
            let Some((line, expected)) = promise(text) else { return Ok(()) };
            let at = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
            Err(InputError::new(text, at..at, message!("expected {expected}")))
        };
        Validator { check: Box::new(check), cpp }
    }
}

/// The whole numbers of a valid line.
pub fn numbers_in(line: &str) -> Vec<u64> {
    line.split(' ').flat_map(str::parse).collect()
}

/// Each item on a line of its own.
pub fn one_a_line(items: impl IntoIterator<Item: std::fmt::Display>) -> String {
    use std::fmt::Write;

    items.into_iter().fold(String::new(), |mut text, item| {
        let _ = writeln!(text, "{item}");
        text
    })
}
