//! Adds up a list of numbers.

mod parse;
mod render;

use common::{InputError, Problem};

/// The new-problem problem.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct NewProblem;

/// An input that the parser has checked.
pub struct Puzzle {
    numbers: Vec<u32>,
}

/// The answer to it.
pub struct Solution {
    sum: u64,
}

impl Problem for NewProblem {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const FORMAT: &str = "a count, and then that many numbers";
    const SAMPLE: &str = "3\n1 2 4\n";

    type Input<'text> = Puzzle;
    type Answer<'input> = Solution;

    fn parse(&self, text: &str) -> Result<Puzzle, InputError> {
        common::parse::whole(text, parse::puzzle)
    }

    fn solve(&self, puzzle: &Puzzle) -> Solution {
        Solution { sum: puzzle.numbers.iter().copied().map(u64::from).sum() }
    }
}
