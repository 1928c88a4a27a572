//! ```text
//! puzzles = (capacity capacity target)+
//! ```

use common::parse::{Parsed, number, until_end};
use nom::Parser;

use crate::Puzzle;

const MAX_CAPACITY: u32 = 10_000_000;

pub(crate) fn puzzles(input: &str) -> Parsed<'_, Vec<Puzzle>> {
    until_end(puzzle).parse(input)
}

fn puzzle(input: &str) -> Parsed<'_, Puzzle> {
    (
        number("the capacity of jug A", 1..=MAX_CAPACITY),
        number("the capacity of jug B", 1..=MAX_CAPACITY),
        number("the amount to measure", 0..=u64::MAX),
    )
        .map(|(a, b, target)| Puzzle { capacities: [a, b], target })
        .parse(input)
}
