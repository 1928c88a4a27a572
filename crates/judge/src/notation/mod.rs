//! A description of an input, which generates, shrinks and validates. See `manual/your-own-problem.md`.
//!
//! [`parse`] makes a [`syntax`] tree, and [`check`] holds it to the rules that a grammar cannot.
//! [`write`](mod@write) walks the tree with dice, and [`read`] walks it with a text.

mod brackets;
mod calendar;
mod check;
mod cpp;
mod description;
mod expression;
mod graphs;
mod interval;
mod largest;
mod parse;
mod pool;
mod read;
mod recipes;
mod syntax;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use self::description::{Description, FreeColumn};
pub use self::write::Reach;
