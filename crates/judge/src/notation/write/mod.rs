//! Making an input from a description and dice. The shrinker edits the dice, so this shrinks too.

mod lines;
mod values;
mod writer;

pub use self::lines::input;
pub use self::writer::Reach;
