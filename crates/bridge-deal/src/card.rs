//! Cards, hands and seats.

use std::{array, fmt};

const SUITS: &[u8; 4] = b"CDSH";
const RANKS: &[u8; 13] = b"23456789TJQKA";
const UNKNOWN: u8 = 64;

/// For each byte, `step` times its place in `letters` in either case, or [`UNKNOWN`].
const fn values(letters: &[u8], step: u8) -> [u8; 256] {
    let mut table = [UNKNOWN; 256];
    let mut place = 0;
    while place < letters.len() {
        table[letters[place] as usize] = place as u8 * step;
        table[letters[place].to_ascii_lowercase() as usize] = place as u8 * step;
        place += 1;
    }
    table
}

/// A card's place in the sorted deck, or at least [`UNKNOWN`] if the letters are no card.
#[inline]
fn place(suit: u8, rank: u8) -> u8 {
    const SUIT_VALUES: [u8; 256] = values(SUITS, 13);
    const RANK_VALUES: [u8; 256] = values(RANKS, 1);
    SUIT_VALUES[usize::from(suit)] + RANK_VALUES[usize::from(rank)]
}

/// A card. Cards compare by suit (C < D < S < H), then by rank (2 to 9, T, J, Q, K, A).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Card(u8);

impl Card {
    /// The whole deck, from lowest to highest.
    pub fn deck() -> [Self; 52] {
        array::from_fn(|place| Self(place as u8))
    }

    /// The card written as these two letters, in either case.
    #[inline]
    pub(crate) fn from_letters(suit: u8, rank: u8) -> Option<Self> {
        Some(Self(place(suit, rank))).filter(|card| card.0 < UNKNOWN)
    }

    /// A whole deck from 52 pairs of letters, if each is a card and none is repeated.
    #[inline]
    pub(crate) fn deck_from_letters(letters: &[[u8; 2]; 52]) -> Option<[Self; 52]> {
        let (mut deck, mut cards_seen, mut flags) = ([Self(0); 52], 0_u64, 0);
        for (card, &[suit, rank]) in deck.iter_mut().zip(letters) {
            *card = Self(place(suit, rank));
            cards_seen |= 1 << (card.0 % 64);
            flags |= card.0;
        }
        (flags < UNKNOWN && cards_seen == (1 << 52) - 1).then_some(deck)
    }

    /// The suit's letter and the rank's, in upper-case ASCII.
    pub fn letters(self) -> [u8; 2] {
        [SUITS[self.place_in_deck() / 13], RANKS[self.place_in_deck() % 13]]
    }

    #[inline]
    pub(crate) fn place_in_deck(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [suit, rank] = self.letters().map(char::from);
        write!(f, "{suit}{rank}")
    }
}

/// The thirteen cards that one player holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand(u64);

impl Hand {
    #[inline]
    pub(crate) fn of(cards: impl Iterator<Item = Card>) -> Self {
        Self(cards.fold(0, |bits, card| bits | 1 << card.0))
    }

    /// The cards from lowest to highest.
    #[inline]
    pub fn cards(self) -> [Card; 13] {
        let mut bits = self.0;
        array::from_fn(|_| {
            let lowest = Card(bits.trailing_zeros() as u8);
            bits &= bits - 1;
            lowest
        })
    }
}

/// A place at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Seat {
    North,
    East,
    South,
    West,
}

impl Seat {
    /// All four, clockwise from South: the order in which hands are printed.
    pub const ALL: [Self; 4] = [Self::South, Self::West, Self::North, Self::East];

    /// The next seat clockwise.
    #[inline]
    pub fn next(self) -> Self {
        match self {
            Self::North => Self::East,
            Self::East => Self::South,
            Self::South => Self::West,
            Self::West => Self::North,
        }
    }

    /// The seat's name, such as `North`.
    #[inline]
    pub fn name(self) -> &'static str {
        match self {
            Self::North => "North",
            Self::East => "East",
            Self::South => "South",
            Self::West => "West",
        }
    }

    /// How many places clockwise from `other` this seat is, from 0 to 3.
    #[inline]
    pub(crate) fn places_after(self, other: Self) -> usize {
        (self as usize + 4 - other as usize) % 4
    }
}
