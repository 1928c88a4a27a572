//! Building a source and running the result within limits.

pub mod build;
pub mod companions;
pub mod executable;
pub mod interrupt;
pub mod lanes;
mod language;
pub mod locals;
pub mod process;
mod program;
pub mod sanitizer;
mod scratch;
mod source;
mod trial;

pub use language::Language;
pub use program::{Program, Run};
pub use scratch::Scratch;
pub use source::{Piece, Source, decoded, guess_encoding, is_plainly_utf_8, read_file};
pub use trial::{TINY, Trial, failure};
