//! Models of the mistakes that people make, each a small variant of a problem's rules.

use common::language::Message;

use super::diagnosis::{Category, Diagnosis};
use super::dice::Loading;

pub struct Mistake {
    /// That of its diagnosis. Variants of one mistake share it.
    pub id: String,
    pub title: Message,
    pub category: Category,
    /// What the program does, and what the rule really is.
    pub advice: Message,
    pub model: Model,
}

pub type OnInput<T> = Box<dyn Fn(&str) -> T + Send + Sync>;
pub type OnOutput = Box<dyn Fn(&str, &str) -> bool + Send + Sync>;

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
    /// It, as seen in a program. Its advice is the author's, and quotes no test.
    pub fn diagnosis(&self) -> Diagnosis {
        let (id, category, message) = (self.id.clone(), self.category, self.advice.clone());
        let title = self.title.clone();
        Diagnosis {
            id,
            title,
            category,
            message,
            line: None,
            may_quote_a_test: false,
            witness: None,
        }
    }

    /// Whether some input can be aimed at it. A part repeats a whole mistake, and a sibling fails on any.
    pub fn needs_a_test(&self) -> bool {
        !matches!(self.model, Model::SolvesASibling { .. } | Model::Part { .. })
    }
}
