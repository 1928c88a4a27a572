//! ```text
//! deals  = deal* "#"?
//! deal   = dealer deck
//! dealer = N | E | S | W    in either case, with white space after it
//! deck   = card{52}         no card twice
//! card   = suit rank        in either case; white space between cards is optional
//! ```

use std::array;

use common::message;
use common::parse::{Fault, Parsed, counted, gap, spaces};
use itertools::Itertools;
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, one_of};
use nom::combinator::{cut, eof, peek, rest, value};
use nom::error::context;
use nom::multi::many_till;
use nom::sequence::{preceded, terminated};

use crate::card::{RANKS, SUITS};
use crate::{Card, Deal, Seat};

/// A card is two letters.
const CARD_LENGTH: usize = 2;

pub(crate) fn deals(input: &str) -> Parsed<'_, Vec<Deal<'_>>> {
    many_till(deal, ending).map(|(deals, _)| deals).parse(input)
}

/// The end of the input, with or without a `#` before it.
fn ending(input: &str) -> Parsed<'_, &str> {
    let nothing_more = cut(context("nothing after the closing `#`", eof));
    alt((eof, preceded((char('#'), spaces), nothing_more))).parse(input)
}

fn deal(input: &str) -> Parsed<'_, Deal<'_>> {
    let dealer = cut(context("the dealer (N, E, S or W) or `#`", terminated(seat, gap)));
    (dealer, deck).map(|(dealer, deck)| Deal::new(dealer, deck)).parse(input)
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
    let (input, cards) = counted(52, "card", located_card).parse(input)?;
    match first_repeat(&cards) {
        None => Ok((input, array::from_fn(|index| cards[index].1))),
        Some(fault) => fault.fail(),
    }
}

/// A card, and the text from that card on, which an error needs in order to point at it.
fn located_card(input: &str) -> Parsed<'_, (&str, Card)> {
    (peek(rest), alt((card, not_a_card))).parse(input)
}

/// `SUITS` and `RANKS` are parsers: each reads one of its letters, and gives that letter's index.
fn card(input: &str) -> Parsed<'_, Card> {
    terminated((SUITS, RANKS), spaces).map(|(suit, rank)| Card::new(suit, rank)).parse(input)
}

/// Always an error. `context` would quote up to the next space, which may be 26 cards away.
fn not_a_card(input: &str) -> Parsed<'_, Card> {
    Fault::expected_within(input, CARD_LENGTH, "a card")
        .note("a card is a suit (C, D, S or H) and a rank (2 to 9, T, J, Q, K or A)")
        .fail()
}

/// The error for the first card that comes twice, if any does.
fn first_repeat(cards: &[(&str, Card)]) -> Option<Fault> {
    let mut first_seen_at = [None; 52];
    for &(at, card) in cards {
        match first_seen_at[card.place_in_deck()] {
            None => first_seen_at[card.place_in_deck()] = Some(at),
            Some(first_at) => return Some(repeat(card, at, first_at, cards)),
        }
    }
    None
}

fn repeat(repeated: Card, at: &str, first_at: &str, cards: &[(&str, Card)]) -> Fault {
    let is_missing = |wanted: &Card| cards.iter().all(|(_, card)| card != wanted);
    let missing = Card::deck().into_iter().filter(is_missing).join(", ");
    let message = message!(
        "expected each card once, found {repeated} again (missing: {missing})",
        repeated,
        missing
    );
    let fault = Fault::spanning(at, CARD_LENGTH, message);
    fault.clashing_with(first_at, CARD_LENGTH, "it was first dealt here")
}
