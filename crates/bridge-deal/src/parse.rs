//! ```text
//! deals  = deal* "#"?
//! deal   = dealer card{52}      no card twice
//! dealer = N | E | S | W
//! card   = suit rank            white space between cards is optional
//! ```

use common::parse::{Error, Fault, Parsed, expect, gap, spaces};
use common::text::joined;
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, one_of};
use nom::combinator::eof;
use nom::multi::many_till;
use nom::sequence::{preceded, terminated};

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
    let seat = one_of("NESWnesw").map(|letter| match letter.to_ascii_uppercase() {
        'N' => Seat::North,
        'E' => Seat::East,
        'S' => Seat::South,
        _ => Seat::West,
    });
    terminated(seat, gap).parse(input)
}

fn deck(input: &str) -> Parsed<'_, [Card; 52]> {
    alt((deck_on_two_lines, deck_card_by_card)).parse(input)
}

/// The judge's own layout, checked a line at a time. Whatever this declines, faults included, is
/// left to the general parser.
fn deck_on_two_lines(input: &str) -> Parsed<'_, [Card; 52]> {
    let (rest, (first, (), second)) = (half_deck, spaces, half_deck).parse(input)?;
    let mut letters = [[0; 2]; 52];
    letters[..26].copy_from_slice(first.as_chunks().0);
    letters[26..].copy_from_slice(second.as_chunks().0);
    Card::deck_from_letters(&letters)
        .map_or_else(|| Error::mismatch(input), |deck| Ok((rest, deck)))
}

fn half_deck(input: &str) -> Parsed<'_, &[u8]> {
    match input.split_at_checked(52) {
        Some((letters, rest)) => Ok((rest, letters.as_bytes())),
        None => Error::mismatch(input),
    }
}

fn deck_card_by_card(mut input: &str) -> Parsed<'_, [Card; 52]> {
    let (mut deck, mut places) = (Card::deck(), [""; 52]);
    for (number, (slot, place)) in (1..).zip(deck.iter_mut().zip(&mut places)) {
        *place = input;
        (input, *slot) = terminated(|input| card(input, number), spaces).parse(input)?;
    }
    let first_place = |card: Card| deck.iter().position(|&other| other == card);
    for (index, card) in deck.into_iter().enumerate() {
        if let Some(first) = first_place(card).filter(|&first| first < index) {
            let missing = Card::deck().into_iter().filter(|&card| first_place(card).is_none());
            let missing = joined(missing, ", ");
            let message =
                format!("expected each card once, found {card} again (missing: {missing})");
            return Fault::spanning(places[index], 2, message)
                .clashing_with(places[first], 2, "it was first dealt here")
                .fail();
        }
    }
    Ok((input, deck))
}

fn card(input: &str, number: u8) -> Parsed<'_, Card> {
    if let [suit, rank, ..] = *input.as_bytes()
        && let Some(card) = Card::from_letters(suit, rank)
    {
        return Ok((&input[2..], card));
    }
    Fault::expected_within(input, 2, format_args!("card {number} of 52"))
        .note("a card is a suit (C, D, S or H) and a rank (2 to 9, T, J, Q, K or A)")
        .fail()
}
