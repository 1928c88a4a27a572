//! ```text
//! game    = rounds NA NB gesture{NA} gesture{NB}
//! gesture = 0 | 1 | 2 | 3 | 4
//! ```

use common::parse::{Parsed, counted, inlined, number};
use nom::Parser;

use crate::{Game, Gesture};

const MAX_ROUNDS: u64 = 1_000_000_000_000_000_000;
const MAX_CYCLE: u64 = 10_000_000;

pub(crate) fn game(input: &str) -> Parsed<'_, Game> {
    let (input, (rounds, na, nb)) = (
        number("the number of rounds", 0..=MAX_ROUNDS),
        number("the length of A's cycle", 1..=MAX_CYCLE),
        number("the length of B's cycle", 1..=MAX_CYCLE),
    )
        .parse(input)?;
    (counted(na, "A's gesture", inlined(gesture)), counted(nb, "B's gesture", inlined(gesture)))
        .map(|(a, b)| Game { rounds, a, b })
        .parse(input)
}

#[inline(always)]
fn gesture(input: &str) -> Parsed<'_, Gesture> {
    number("a gesture", 0..=4_u8).map(|digit| Gesture::ALL[usize::from(digit)]).parse(input)
}
