//! ```text
//! circle = toys moves toy{toys} move{moves}
//! toy    = (0 | 1) name
//! move   = (0 | 1) count
//! ```

use common::parse::{Parsed, counted, name, number, spaces};
use nom::Parser;
use nom::sequence::terminated;

use crate::{Circle, Facing, Move, Side};

const MAX_COUNT: u64 = 1_000_000_000_000_000_000;

pub(crate) fn circle(text: &str) -> Parsed<'_, Circle<'_>> {
    let (input, toys) = number("the number of toys", 1..=u64::MAX).parse(text)?;
    let (input, moves) = number("the number of moves", 0..=u64::MAX).parse(input)?;

    let mut name_starts = Vec::new();
    let toy = |input| {
        let (at_name, facing) = facing(input)?;
        name_starts.push((text.len() - at_name.len()) as u32);
        terminated(name, spaces).map(|_| facing).parse(at_name)
    };
    let (input, facings) = counted(toys, "toy", toy).parse(input)?;
    let (input, moves) = counted(moves, "move", one_move).parse(input)?;
    Ok((input, Circle { facings, name_starts, text, moves }))
}

#[inline(always)]
fn facing(input: &str) -> Parsed<'_, Facing> {
    number("a facing, inward or outward", 0..=1_u8)
        .map(|digit| if digit == 0 { Facing::Inward } else { Facing::Outward })
        .parse(input)
}

#[inline(always)]
fn one_move(input: &str) -> Parsed<'_, Move> {
    let side = number("a side, left or right", 0..=1_u8);
    let side = side.map(|digit| if digit == 0 { Side::Left } else { Side::Right });
    (side, number("a count of toys", 0..=MAX_COUNT))
        .map(|(side, count)| Move::new(side, count))
        .parse(input)
}

/// The name that `text` starts with, which has been checked already.
pub(crate) fn name_again(text: &str) -> &str {
    name(text).map_or("", |(_, name)| name)
}
