//! Models of the mistakes that people make, each a small variant of a problem's rules.

use super::Message;
use super::dice::Loading;
use super::problem::Problem;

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

pub struct Mistake {
    /// Stable from release to release, since scripts count by it. Variants of one mistake share it.
    pub id: &'static str,
    pub category: Category,
    /// What the program does, and what the rule really is.
    pub advice: Message,
    pub model: Model,
}

/// A mistake that a program is seen to make.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// As stable as a [`Mistake`]'s.
    pub id: &'static str,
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
        Self { id, category, message, line: None, may_quote_a_test: true }
    }

    /// The same, with nothing in it that came from an input, an output or an answer.
    pub fn without_values(&self) -> Self {
        let message = match self.may_quote_a_test {
            true => self.message.without_values(&["number"]),
            false => self.message.clone(),
        };
        Self { message, ..*self }
    }

    /// The same, said of a line if there is one.
    pub fn at(self, line: Option<usize>) -> Self {
        let Some(number) = line else { return self };
        let message = message!("Line {number}: {sentence}", number, sentence = self.message);
        Self { message, line, ..self }
    }
}

pub type OnInput<T> = Box<dyn Fn(&str) -> T>;
pub type OnOutput = Box<dyn Fn(&str, &str) -> bool>;

pub enum Model {
    /// A program with this mistake prints exactly this.
    Prints(OnInput<String>),
    /// Such programs differ in detail. `example` is one, and `matches` recognises the
    /// output of any, whether it is wrong or happens to be right.
    Resembles { example: OnInput<String>, matches: OnOutput },
    /// It spoils one `part` of the answer, in a way that `matches` knows whatever the rest is like.
    Part { part: &'static str, matches: OnOutput, is_wrong: OnOutput },
    /// What it prints cannot be foreseen, but it fails only on these inputs, and on at least this
    /// percentage of them.
    FailsWhen { condition: OnInput<bool>, percent: usize },
    /// It fails only on these inputs, which are so common that others must be made on purpose.
    RightOnlyWith { loading: Loading, condition: OnInput<bool> },
    /// It was written for another judge's version of the problem, and answers that one's `input`.
    SolvesASibling { input: &'static str, is_answer: fn(&str) -> bool },
    /// It misreads its input, and is right once that is rewritten in one of these ways.
    RightAfter(&'static [fn(&str) -> String]),
    /// It is right, but too slow for these inputs.
    SlowWhen(OnInput<bool>),
    /// It has room for less than the `limit` of some size.
    Overflows { size: OnInput<u64>, limit: u64, words: fn(u64) -> Message },
}

impl Mistake {
    pub fn label(&self) -> Label {
        Label(self.id, self.category)
    }

    /// Whether some input can be aimed at it. A part repeats a whole mistake, and a sibling fails on any.
    pub fn needs_a_test(&self) -> bool {
        !matches!(self.model, Model::SolvesASibling { .. } | Model::Part { .. })
    }

    /// Whether a program with this mistake fails on `input`.
    pub fn is_caught_by(&self, problem: &dyn Problem, input: &str) -> bool {
        match &self.model {
            Model::Prints(example) | Model::Resembles { example, .. } => {
                problem.check(input, &example(input)).is_ok_and(|outcome| !outcome.is_accepted())
            }
            Model::FailsWhen { condition, .. }
            | Model::RightOnlyWith { condition, .. }
            | Model::SlowWhen(condition) => condition(input),
            Model::SolvesASibling { .. } | Model::Part { .. } => true,
            Model::RightAfter(rewrites) => rewrites.iter().all(|rewrite| rewrite(input) != input),
            Model::Overflows { size, limit, .. } => size(input) >= *limit,
        }
    }
}
