//! The bottom floor: what a problem is, and how cases are made, shrunk and compared. It does no I/O.

#[macro_use]
pub mod message;

pub mod compare;
pub mod dice;
pub mod mistake;
mod problem;
pub mod schedule;
pub mod shrink;
mod verdict;

pub use message::Message;
pub use problem::{Origin, OriginalLimits, Probe, Problem, Recipe};
pub use verdict::Verdict;
