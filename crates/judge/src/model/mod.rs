//! What a problem, a language and a diagnosis are, and how cases are made, shrunk and compared. It
//! does no I/O.

mod about;
mod aim;
mod allowance;
mod animation;
mod checker;
pub mod compare;
mod comparison;
mod diagnosis;
pub mod dice;
mod guess;
mod language;
mod marking;
mod mistake;
mod odometer;
mod oracle;
mod problem;
mod progress;
pub mod schedule;
mod scoring;
pub mod shrink;
mod stored;
mod tape;
mod verdict;
mod worded;

pub use common::language::Message;

pub use self::about::{About, Wording};
pub use self::aim::{Constant, UNIT, multiple};
pub use self::allowance::Allowance;
pub use self::animation::Scene;
pub use self::checker::{Checker, Convention, PortableChecker, ScoreFile};
pub use self::compare::{Credit, Difference, Judgement, NumberedLine, lines, quoted, same_lines};
pub use self::comparison::{Comparison, Spacing, Tolerance};
pub use self::diagnosis::{Category, Diagnosis, Label, Witness};
pub use self::dice::{Ceiling, Dice, LEAST, Loading, MOST, NEXT_TO_MOST};
pub use self::guess::Guess;
pub use self::language::{Language, Runtime};
pub use self::marking::{EntryRules, FileIo, Marking};
pub use self::mistake::{Mistake, Model, OnInput, OnOutput};
pub use self::oracle::{Admission, Culprit, Oracle, Patience};
pub use self::problem::{Doubt, Generator, Probe, Problem, Recipe, Validator};
pub use self::progress::{Cancel, Observer, Progress};
pub use self::schedule::CasePlan;
pub use self::scoring::{
    Aggregation, FULL, Member, PassRule, Score, Scoring, Subtask, whole_shares,
};
pub use self::stored::{StoredTest, Visibility, cleaned};
#[cfg(test)]
pub use self::tape::Tape;
pub use self::verdict::Verdict;
pub use self::worded::Worded;
