//! Building a source and running the result within limits.

pub mod build;
pub mod executable;
pub mod interrupt;
pub mod lanes;
mod language;
pub mod process;
mod program;
mod scratch;
mod source;

pub use language::Language;
pub use program::{Program, Run, TINY, Trial, failure};
pub use scratch::Scratch;
pub use source::{Source, guess_encoding, read_text};
