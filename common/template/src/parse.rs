//! ```text
//! puzzle = count number{count}
//! ```

use common::parse::{Parsed, counted, number};
use nom::Parser;

use crate::Puzzle;

pub(crate) fn puzzle(input: &str) -> Parsed<'_, Puzzle> {
    let (input, count) = number("the count", 1..=1000).parse(input)?;
    let (input, numbers) = counted(count, "number", number("a number", 0..=1000)).parse(input)?;
    Ok((input, Puzzle { numbers }))
}
