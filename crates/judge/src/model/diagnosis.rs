//! What is found to be wrong with a program.

use common::language::Message;

/// What the rest of the judge needs to know about a mistake. Nothing may depend on its id, which a
/// teacher can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// The program answers another judge's version of the problem.
    AnotherProblem,
    Backwards,
    EndlessLoop,
    EndOfInput,
    /// A prompt, or a line of debugging.
    ExtraOutput,
    FormatMismatch,
    /// The white space and separators of the input or the output.
    Layout,
    MissingAmpersand,
    MissingReturn,
    OneCaseOnly,
    OneLetterNames,
    /// An array may be too small.
    OutOfRoom,
    Overflow,
    /// An index is just past the end of its array.
    PastTheEnd,
    Precision,
    Spelling,
    StackOverflow,
    UnknownName,
    UnsetValue,
    WrongFiles,
    WrongType,
    Other,
}

/// An id, and the category of what it names. An id alone is of the category [`Category::Other`].
#[derive(Clone, Copy)]
pub struct Label(pub &'static str, pub Category);

impl From<&'static str> for Label {
    fn from(id: &'static str) -> Self {
        Self(id, Category::Other)
    }
}

/// A mistake that a program is seen to make.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// Stable from release to release, since scripts count by it.
    pub id: String,
    pub category: Category,
    pub message: Message,
    /// The line of the source at fault, from 1, if that is known.
    pub line: Option<usize>,
    /// False if every value in the message comes from the source or the problem's author.
    pub may_quote_a_test: bool,
}

impl Diagnosis {
    pub fn new(label: impl Into<Label>, message: Message) -> Self {
        let Label(id, category) = label.into();
        Self { id: id.to_owned(), category, message, line: None, may_quote_a_test: true }
    }

    /// The same, with nothing in it that came from an input, an output or an answer.
    pub fn without_values(&self) -> Self {
        let message = match self.may_quote_a_test {
            true => self.message.without_values(&["number"]),
            false => self.message.clone(),
        };
        Self { message, ..self.clone() }
    }

    /// The same, said of a line if there is one.
    pub fn at(self, line: Option<usize>) -> Self {
        let Some(number) = line else { return self };
        let message = message!("Line {number}: {sentence}", sentence = self.message);
        Self { message, line, ..self }
    }
}
