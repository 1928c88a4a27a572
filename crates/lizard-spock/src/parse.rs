//! ```text
//! game    = rounds NA NB gesture{NA} gesture{NB}
//! gesture = 0 | 1 | 2 | 3 | 4
//! ```

use common::parse::{Parsed, counted, number};
use nom::Parser;

use crate::{Game, Gesture};

const MAX_ROUNDS: u64 = 1_000_000_000_000_000_000;
const MAX_CYCLE: u64 = 10_000_000;

pub(crate) fn game(input: &str) -> Parsed<'_, Game> {
    let (input, rounds) = number("the number of rounds", 0..=MAX_ROUNDS).parse(input)?;
    let (input, na) = number("the length of A's cycle", 1..=MAX_CYCLE).parse(input)?;
    let (input, nb) = number("the length of B's cycle", 1..=MAX_CYCLE).parse(input)?;
    (counted(na, "A's gesture", gesture), counted(nb, "B's gesture", gesture))
        .map(|(a, b)| Game { rounds, a, b })
        .parse(input)
}

fn gesture(input: &str) -> Parsed<'_, Gesture> {
    number("a gesture", 0..=4_u8).map(|digit| Gesture::ALL[usize::from(digit)]).parse(input)
}
