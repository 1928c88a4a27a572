//! The bottom floor: what a problem is, and how cases are made, shrunk and compared. It does no I/O.

pub mod compare;
pub mod dice;
pub mod mistake;
mod problem;
pub mod schedule;
pub mod shrink;
pub mod stored;
mod tape;
mod verdict;
mod worded;

pub use common::language::Message;
pub use problem::{
    Admission, Allowance, Checker, Culprit, ExportedPrograms, Origin, OriginalLimits, Patience,
    Probe, Problem, Recipe,
};
pub use stored::Given;
pub use verdict::Verdict;
pub use worded::Worded;
