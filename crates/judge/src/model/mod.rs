//! What a problem, a language and a diagnosis are, and how cases are made, shrunk and compared. It
//! does no I/O.

mod about;
pub mod compare;
mod diagnosis;
pub mod dice;
mod language;
mod mistake;
mod oracle;
mod problem;
mod progress;
pub mod schedule;
pub mod shrink;
mod stored;
mod tape;
mod verdict;
mod worded;

pub use common::language::Message;

pub use self::about::{About, Wording};
pub use self::compare::{Difference, Judgement, lines, quoted, same_lines};
pub use self::diagnosis::{Category, Diagnosis, Label};
pub use self::dice::{Dice, LEAST, Loading, MOST, NEXT_TO_MOST};
pub use self::language::{Language, Runtime};
pub use self::mistake::{Mistake, Model, OnInput, OnOutput};
pub use self::oracle::{Admission, Culprit, Oracle, Patience};
pub use self::problem::{
    Allowance, Checker, CheckerSource, Generator, Probe, Problem, Recipe, Validator,
};
pub use self::progress::{Cancel, Observer, Progress};
pub use self::schedule::CasePlan;
pub use self::stored::{StoredTest, Visibility, cleaned};
pub use self::verdict::Verdict;
pub use self::worded::Worded;
