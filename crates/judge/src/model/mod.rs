//! What a problem, a language and a diagnosis are, and how cases are made, shrunk and compared. It
//! does no I/O.

pub mod compare;
pub mod dice;
pub mod interrupt;
mod language;
mod mistake;
mod problem;
pub mod schedule;
pub mod shrink;
mod stored;
mod tape;
mod verdict;
mod worded;

pub use common::language::Message;

pub use self::compare::{Difference, Judgement, quoted};
pub use self::dice::{Dice, LEAST, Loading, MOST, NEXT_TO_MOST};
pub use self::language::Language;
pub use self::mistake::{Category, Diagnosis, Label, Mistake, Model, OnInput, OnOutput};
pub use self::problem::{
    Admission, Allowance, Checker, Culprit, ExportedPrograms, Origin, OriginalLimits, Patience,
    Probe, Problem, Recipe,
};
pub use self::schedule::Case;
pub use self::stored::{StoredTest, Visibility, cleaned};
pub use self::verdict::Verdict;
pub use self::worded::Worded;
