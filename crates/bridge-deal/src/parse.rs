//! ```text
//! deals  = deal* "#"?
//! deal   = dealer deck
//! dealer = N | E | S | W    in either case, with white space after it
//! deck   = card{52}         no card twice
//! card   = suit rank        in either case; white space between cards is optional
//! ```

use std::{array, mem};

use common::language::Message;
use common::message;
use common::parse::{Fault, Parsed, counted, gap, spaces};
use itertools::Itertools;
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, one_of};
use nom::combinator::{cut, eof, value};
use nom::error::context;
use nom::multi::{count, many_till};
use nom::sequence::{preceded, terminated};

use crate::card::{RANKS, SUITS};
use crate::{Card, Deal, Seat};

/// A card is two letters.
const CARD_LENGTH: usize = 2;

pub(crate) fn deals(input: &str) -> Parsed<'_, Vec<Deal>> {
    many_till(deal, ending).map(|(deals, _)| deals).parse(input)
}

/// The end of the input, with or without a `#` before it.
fn ending(input: &str) -> Parsed<'_, &str> {
    let nothing_more = cut(context("nothing after the closing `#`", eof));
    alt((eof, preceded((char('#'), spaces), nothing_more))).parse(input)
}

fn deal(input: &str) -> Parsed<'_, Deal> {
    let dealer = cut(context("the dealer (N, E, S or W) or `#`", terminated(seat, gap)));
    (dealer, deck).map(|(dealer, deck)| Deal { dealer, deck }).parse(input)
}

fn seat(input: &str) -> Parsed<'_, Seat> {
    alt((
        value(Seat::North, one_of("Nn")),
        value(Seat::East, one_of("Ee")),
        value(Seat::South, one_of("Ss")),
        value(Seat::West, one_of("Ww")),
    ))
    .parse(input)
}

fn deck(input: &str) -> Parsed<'_, [Card; 52]> {
    let (rest, cards) = counted(52, "card", card).parse(input)?;
    match first_repeat(&cards) {
        None => Ok((rest, array::from_fn(|turn| cards[turn]))),
        Some([first, again]) => {
            // An error needs the text at both places, so the cards before each are read again.
            let (at_first, _) = count(card, first).parse(input)?;
            let (at_again, _) = count(card, again).parse(input)?;
            Fault::spanning(at_again, CARD_LENGTH, repeated(cards[again], &cards))
                .clashing_with(at_first, CARD_LENGTH, "it was first dealt here")
                .fail()
        }
    }
}

/// `SUITS` and `RANKS` are parsers: each reads one of its letters, and gives that letter's index.
#[inline]
fn card(input: &str) -> Parsed<'_, Card> {
    let Ok((rest, (suit, rank))) = (SUITS, RANKS).parse(input) else { return not_a_card(input) };
    value(Card::new(suit, rank), spaces).parse(rest)
}

/// Always an error. `context` would quote up to the next space, which may be 26 cards away.
fn not_a_card(input: &str) -> Parsed<'_, Card> {
    Fault::expected_within(input, CARD_LENGTH, "a card")
        .note("a card is a suit (C, D, S or H) and a rank (2 to 9, T, J, Q, K or A)")
        .fail()
}

/// Both places of the first card that comes twice, if any does.
fn first_repeat(cards: &[Card]) -> Option<[usize; 2]> {
    let mut is_dealt = [false; 52];
    let again =
        cards.iter().position(|card| mem::replace(&mut is_dealt[card.place_in_deck()], true))?;
    let first = cards.iter().position(|&card| card == cards[again])?;
    Some([first, again])
}

fn repeated(repeated: Card, cards: &[Card]) -> Message {
    let missing = Card::deck().into_iter().filter(|card| !cards.contains(card)).join(", ");
    message!("expected each card once, found {repeated} again (missing: {missing})")
}
