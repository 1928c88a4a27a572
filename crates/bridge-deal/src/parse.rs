//! ```text
//! deals  = deal* "#"?
//! deal   = dealer card{52}      no card twice
//! dealer = N | E | S | W
//! card   = suit rank            white space between cards is optional
//! ```

use common::parse::{Error, Fault, Parsed, expect, gap, spaces};
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, one_of};
use nom::combinator::{eof, opt, value};
use nom::multi::{fill, many_till};
use nom::sequence::{preceded, terminated};

use crate::card::bit_set;
use crate::{Card, Deal, Seat};

pub(crate) fn deals(input: &str) -> Parsed<'_, Vec<Deal>> {
    let closing = preceded((char('#'), spaces), expect("nothing after the closing `#`", eof));
    many_till(deal, alt((eof, closing))).map(|(deals, _)| deals).parse(input)
}

fn deal(input: &str) -> Parsed<'_, Deal> {
    let (input, dealer) = expect("the dealer (N, E, S or W) or `#`", dealer).parse(input)?;
    let (input, deck) = terminated(deck, spaces).parse(input)?;
    Ok((input, Deal { dealer, deck }))
}

fn dealer(input: &str) -> Parsed<'_, Seat> {
    let seat = alt((
        value(Seat::North, one_of("Nn")),
        value(Seat::East, one_of("Ee")),
        value(Seat::South, one_of("Ss")),
        value(Seat::West, one_of("Ww")),
    ));
    terminated(seat, gap).parse(input)
}

fn deck(input: &str) -> Parsed<'_, [Card; 52]> {
    let mut deck = [Card::LOWEST; 52];
    // White space is the exception, so it is looked for only where no card follows at once.
    let (rest, filled) = opt(fill(alt((card, preceded(spaces, card))), &mut deck)).parse(input)?;
    if filled.is_some() && bit_set(deck.into_iter()).count_ones() == 52 {
        Ok((rest, deck))
    } else {
        what_is_wrong(input)
    }
}

#[inline(always)]
fn card(input: &str) -> Parsed<'_, Card> {
    if let [suit, rank, ..] = *input.as_bytes()
        && let Some(card) = Card::from_letters(suit, rank)
    {
        return Ok((&input[2..], card));
    }
    Error::mismatch(input)
}

/// Reads a faulty deck again, keeping the place of each card, to say what the fault is.
#[cold]
fn what_is_wrong<T>(mut input: &str) -> Parsed<'_, T> {
    let mut read: Vec<(&str, Card)> = Vec::new();
    for number in 1..=52 {
        let (at, ()) = spaces(input)?;
        let Ok((rest, card)) = card(at) else {
            return Fault::expected_within(at, 2, format_args!("card {number} of 52"))
                .note("a card is a suit (C, D, S or H) and a rank (2 to 9, T, J, Q, K or A)")
                .fail();
        };
        read.push((at, card));
        input = rest;
    }
    let first_place = |card| read.iter().find(|&&(_, other)| other == card).map(|&(at, _)| at);
    let missing = Card::deck().into_iter().filter(|&card| first_place(card).is_none());
    let missing = common::text::joined(missing, ", ");
    let repeats = read.iter().filter_map(|&(at, card)| Some((at, card, first_place(card)?)));
    let mut repeats = repeats.filter(|(at, _, first)| first.len() > at.len());
    let (at, card, first) = repeats.next().expect("52 cards that are no deck hold a repeat");
    let message = format!("expected each card once, found {card} again (missing: {missing})");
    Fault::spanning(at, 2, message).clashing_with(first, 2, "it was first dealt here").fail()
}
