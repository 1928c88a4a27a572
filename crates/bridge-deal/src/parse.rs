//! ```text
//! deals  = deal* "#"?
//! deal   = dealer card{52}      no card twice
//! dealer = N | E | S | W
//! card   = suit rank            white space between cards is optional
//! ```

use common::parse::{Error, Fault, Parsed, expect, gap, inlined, spaces};
use common::text::joined;
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, one_of};
use nom::combinator::{eof, map_opt};
use nom::multi::many_till;
use nom::sequence::{preceded, terminated};

use crate::{Card, Deal, Hand, Seat};

pub(crate) fn deals(input: &str) -> Parsed<'_, Vec<Deal<'_>>> {
    let closing = preceded((char('#'), spaces), expect("nothing after the closing `#`", eof));
    many_till(inlined(deal), alt((eof, closing))).map(|(deals, _)| deals).parse(input)
}

#[inline(always)]
fn deal(input: &str) -> Parsed<'_, Deal<'_>> {
    let (deck, dealer) = expect("the dealer (N, E, S or W) or `#`", dealer).parse(input)?;
    let (rest, piles) = alt((piles_from_two_lines, piles_card_by_card)).parse(deck)?;
    Ok((rest, Deal { dealer, piles, deck: &deck[..deck.len() - rest.len()] }))
}

fn dealer(input: &str) -> Parsed<'_, Seat> {
    let seat = one_of("NESWnesw").map(|letter| match letter.to_ascii_uppercase() {
        'N' => Seat::North,
        'E' => Seat::East,
        'S' => Seat::South,
        _ => Seat::West,
    });
    terminated(seat, gap).parse(input)
}

/// The judge's own layout, checked a line at a time. Whatever this declines, faults included, is
/// left to the general parser.
fn piles_from_two_lines(input: &str) -> Parsed<'_, [Hand; 4]> {
    let (rest, (first, (), second, ())) = (half_deck, spaces, half_deck, spaces).parse(input)?;
    let mut letters = [[0; 2]; 52];
    letters[..26].copy_from_slice(first);
    letters[26..].copy_from_slice(second);
    Hand::piles(&letters).map_or_else(|| Error::mismatch(input), |piles| Ok((rest, piles)))
}

fn half_deck(input: &str) -> Parsed<'_, &[[u8; 2]]> {
    match input.split_at_checked(52) {
        Some((letters, rest)) => Ok((rest, letters.as_bytes().as_chunks().0)),
        None => Error::mismatch(input),
    }
}

fn piles_card_by_card(input: &str) -> Parsed<'_, [Hand; 4]> {
    map_opt(deck, |deck| Hand::piles(&deck.map(Card::letters))).parse(input)
}

/// The cards of a deck that has been checked already.
pub(crate) fn deck_again(text: &str) -> [Card; 52] {
    deck(text).expect("the deck was checked").1
}

fn deck(mut input: &str) -> Parsed<'_, [Card; 52]> {
    let (mut deck, mut places) = (Card::deck(), [""; 52]);
    for index in 0..52 {
        places[index] = input;
        (input, deck[index]) = terminated(|input| card(input, index + 1), spaces).parse(input)?;
    }
    first_repeat(&deck, places).map_or(Ok((input, deck)), Fault::fail)
}

/// The fault for the first card that comes twice. `places` says where each card was read.
fn first_repeat(deck: &[Card; 52], places: [&str; 52]) -> Option<Fault> {
    let mut first_places = [None; 52];
    for (card, place) in deck.iter().zip(places) {
        if let Some(first) = first_places[card.place_in_deck()].replace(place) {
            let missing = joined(Card::deck().iter().filter(|card| !deck.contains(card)), ", ");
            let message =
                format!("expected each card once, found {card} again (missing: {missing})");
            return Some(Fault::spanning(place, 2, message).clashing_with(
                first,
                2,
                "it was first dealt here",
            ));
        }
    }
    None
}

fn card(input: &str, number: usize) -> Parsed<'_, Card> {
    if let Some(card) = input.as_bytes().first_chunk().copied().and_then(Card::from_letters) {
        return Ok((&input[2..], card));
    }
    Fault::expected_within(input, 2, format_args!("card {number} of 52"))
        .note("a card is a suit (C, D, S or H) and a rank (2 to 9, T, J, Q, K or A)")
        .fail()
}
