//! ```text
//! circle = n m toy{n} move{m}
//! toy    = facing name
//! move   = side count
//! ```

use common::parse::{Parsed, counted, each_of, name, number, spaces};
use nom::Parser;
use nom::sequence::terminated;

use crate::{Circle, Facing, Move, Side};

const MAX_COUNT: u64 = 1_000_000_000_000_000_000;

pub(crate) fn circle(input: &str) -> Parsed<'_, Circle<'_>> {
    let (input, n) = number("the number of toys", 1..=u64::MAX).parse(input)?;
    let (input, m) = number("the number of moves", 0..=u64::MAX).parse(input)?;
    // A pair of vectors collects pairs, as `unzip` does.
    let (input, (facings, names)) = each_of(n, "toy", toy).parse(input)?;
    let (input, moves) = counted(m, "move", one_move).parse(input)?;
    Ok((input, Circle { facings, names, moves }))
}

fn toy(input: &str) -> Parsed<'_, (Facing, &str)> {
    (facing, terminated(name, spaces)).parse(input)
}

fn facing(input: &str) -> Parsed<'_, Facing> {
    number("a facing, inward or outward", 0..=1_u8)
        .map(|digit| if digit == 0 { Facing::Inward } else { Facing::Outward })
        .parse(input)
}

fn one_move(input: &str) -> Parsed<'_, Move> {
    (side, number("a count of toys", 0..=MAX_COUNT))
        .map(|(side, count)| Move { side, count })
        .parse(input)
}

fn side(input: &str) -> Parsed<'_, Side> {
    number("a side, left or right", 0..=1_u8)
        .map(|digit| if digit == 0 { Side::Left } else { Side::Right })
        .parse(input)
}
