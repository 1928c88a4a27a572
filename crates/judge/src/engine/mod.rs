//! The bottom floor: what a problem is, and how cases are made, shrunk and compared. It does no I/O.

pub mod compare;
pub mod dice;
pub mod mistake;
mod problem;
pub mod schedule;
pub mod shrink;
mod verdict;

pub use common::language::Message;
pub use problem::{Origin, OriginalLimits, Probe, Problem, Recipe};
pub use verdict::Verdict;
