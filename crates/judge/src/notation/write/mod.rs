//! Making an input from a description and dice. The shrinker edits the dice, so this shrinks too.

mod dates;
mod lines;
mod numbers;
mod texts;
mod values;
mod writer;

pub use self::lines::input;
pub use self::writer::{MOST_BYTES, MOST_VALUES, Reach};
