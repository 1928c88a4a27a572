//! ```text
//! deals  = deal* "#"?
//! deal   = dealer deck
//! dealer = N | E | S | W
//! deck   = card{52}         no card twice
//! card   = suit rank        in either case; white space between cards is optional
//! ```

use std::{array, mem};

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

pub(crate) fn deals(input: &str) -> Parsed<'_, Vec<Deal<'_>>> {
    many_till(deal, ending).map(|(deals, _)| deals).parse(input)
}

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
    // `peek(rest)` reads nothing. It notes where each card stands, in case one comes twice.
    let (input, cards) = counted(52, "card", (peek(rest), alt((card, not_a_card)))).parse(input)?;
    match first_repeat(&cards) {
        None => Ok((input, array::from_fn(|index| cards[index].1))),
        Some(fault) => fault.fail(),
    }
}

/// An [`Alphabet`](common::parse::Alphabet) reads one of its letters, and gives that letter's place.
fn card(input: &str) -> Parsed<'_, Card> {
    terminated((SUITS, RANKS), spaces).map(|(suit, rank)| Card::new(suit, rank)).parse(input)
}

/// Always an error. Cards touch, so it quotes two letters where `context` would quote the line.
fn not_a_card(input: &str) -> Parsed<'_, Card> {
    Fault::expected_within(input, 2, "a card")
        .note("a card is a suit (C, D, S or H) and a rank (2 to 9, T, J, Q, K or A)")
        .fail()
}

/// The error for the first card that comes twice, if any does. Each card comes with its place.
fn first_repeat(cards: &[(&str, Card)]) -> Option<Fault> {
    let mut is_dealt = [false; 52];
    let mut was_dealt = |card: Card| mem::replace(&mut is_dealt[card.place_in_deck()], true);
    let &(place, repeated) = cards.iter().find(|&&(_, card)| was_dealt(card))?;
    let &(first_place, _) = cards.iter().find(|&&(_, card)| card == repeated)?;

    let is_missing = |wanted: &Card| cards.iter().all(|(_, card)| card != wanted);
    let missing = Card::deck().into_iter().filter(is_missing).join(", ");
    let message = format!("expected each card once, found {repeated} again (missing: {missing})");
    Some(Fault::spanning(place, 2, message).clashing_with(
        first_place,
        2,
        "it was first dealt here",
    ))
}
