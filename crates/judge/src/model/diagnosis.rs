//! What is found to be wrong with a program.

use common::language::Message;

use super::verdict::Verdict;

/// What the rest of the judge needs to know about a mistake. Nothing may depend on its id, which a
/// teacher can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// The program answers another judge's version of the problem.
    AnotherProblem,
    Backwards,
    /// The zeros before a number, or the places after its point.
    Digits,
    EndlessLoop,
    EndOfInput,
    /// A prompt, or a line of debugging.
    ExtraOutput,
    FormatMismatch,
    /// The words beside a number.
    Label,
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
    /// `^` is taken for a power.
    Power,
    Precision,
    Spelling,
    StackOverflow,
    TooSlow,
    UnknownName,
    UnsetValue,
    WrongFiles,
    WrongType,
    Other,
}

/// A kind of mistake: an id for scripts, and a title for people.
#[derive(Clone, Copy)]
pub struct Label {
    pub id: &'static str,
    pub title: fn() -> Message,
    pub category: Category,
}

impl Label {
    pub const fn new(id: &'static str, title: fn() -> Message) -> Self {
        Self { id, title, category: Category::Other }
    }

    pub const fn of(self, category: Category) -> Self {
        Self { category, ..self }
    }
}

/// A run that shows one mistake, whatever others the program makes.
#[derive(Clone, Debug)]
pub struct Witness {
    pub input: String,
    pub output: String,
    pub verdict: Verdict,
}

/// A mistake that a program is seen to make.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// Stable from release to release, since scripts count by it.
    pub id: String,
    pub title: Message,
    pub category: Category,
    pub message: Message,
    /// The line of the source at fault, from 1, if that is known.
    pub line: Option<usize>,
    /// False if every value in the message comes from the source or the problem's author.
    pub may_quote_a_test: bool,
    pub witness: Option<Witness>,
}

impl Diagnosis {
    pub fn new(Label { id, title, category }: Label, message: Message) -> Self {
        let (id, title) = (id.to_owned(), title());
        Self { id, title, category, message, line: None, may_quote_a_test: true, witness: None }
    }

    /// The same, with nothing in it that came from an input, an output or an answer.
    pub fn without_values(&self) -> Self {
        let message = match self.may_quote_a_test {
            true => self.message.without_values(&["number"]),
            false => self.message.clone(),
        };
        Self { message, witness: None, ..self.clone() }
    }

    /// The same, said of a line if there is one.
    pub fn at(self, line: Option<usize>) -> Self {
        let Some(number) = line else { return self };
        let message = message!("Line {number}: {sentence}", sentence = self.message);
        Self { message, line, ..self }
    }
}
