//! ```text
//! circle = toys moves toy{toys} move{moves}
//! toy    = (0 | 1) name
//! move   = (0 | 1) count
//! ```

use common::bits::Bits;
use common::parse::{Parsed, counted, each_of, inlined, name, number, spaces};
use nom::Parser;
use nom::sequence::terminated;

use crate::{Circle, Move, Side};

const MAX_COUNT: u64 = 1_000_000_000_000_000_000;

pub(crate) fn circle(text: &str) -> Parsed<'_, Circle<'_>> {
    let (input, toys) = number("the number of toys", 1..=u64::MAX).parse(text)?;
    let (input, moves) = number("the number of moves", 0..=u64::MAX).parse(input)?;

    let (mut faces_out, mut name_starts) = (Bits::default(), Vec::new());
    let keep = |(is_outward, at_name): (bool, &str)| {
        faces_out.push(is_outward);
        name_starts.push((text.len() - at_name.len()) as u32);
    };
    let (input, ()) = each_of(toys, "toy", inlined(toy).map(keep)).parse(input)?;
    let (input, moves) = counted(moves, "move", inlined(one_move)).parse(input)?;
    Ok((input, Circle { faces_out, name_starts, text, moves }))
}

/// Whether a toy faces outward, and the input from its name on.
#[inline(always)]
fn toy(input: &str) -> Parsed<'_, (bool, &str)> {
    let (at_name, facing) = number("a facing, inward or outward", 0..=1_u8).parse(input)?;
    let (rest, _) = terminated(inlined(name), inlined(spaces)).parse(at_name)?;
    Ok((rest, (facing == 1, at_name)))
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
