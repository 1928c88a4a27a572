//! Reading a statement as it was copied: its samples, its sentences, and the limits that they give.

mod bounds;
mod names;
mod numerals;
mod plain;
mod sections;
mod sentences;
mod term;
#[cfg(test)]
mod tests;
mod whole;

pub use self::bounds::{Bound, Rank};
pub use self::names::Mention;
pub use self::sections::Sample;
pub use self::sections::Section;
pub use self::sentences::{DENIED, Sentence};
pub use self::term::{ONE, Operand, StatedName, Term, term};
pub use self::whole::ProblemStatement;
