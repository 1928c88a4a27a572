//! Cards and seats.

use std::{array, fmt};

use common::parse::Alphabet;

/// The suits' letters, lowest first.
pub(crate) const SUITS: &Alphabet = &Alphabet::new("CDSH");
/// The ranks' letters, lowest first.
pub(crate) const RANKS: &Alphabet = &Alphabet::new("23456789TJQKA");

/// A card. Cards compare by suit (C < D < S < H), then by rank (2 to 9, T, J, Q, K, A).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Card {
    /// From 0 for C2 to 51 for HA, so the derived order is the order of the rules.
    place_in_deck: u8,
}

impl Card {
    /// The card with these places in [`SUITS`] and [`RANKS`].
    pub(crate) fn new(suit: usize, rank: usize) -> Self {
        Self { place_in_deck: (13 * suit + rank) as u8 }
    }

    /// The whole deck, from lowest to highest.
    pub fn deck() -> [Self; 52] {
        array::from_fn(|place| Self::new(place / 13, place % 13))
    }

    /// The suit's letter and the rank's, in upper-case ASCII.
    pub fn letters(self) -> [u8; 2] {
        let (suit, rank) = (self.place_in_deck / 13, self.place_in_deck % 13);
        [SUITS.letter(suit.into()), RANKS.letter(rank.into())]
    }

    pub(crate) fn place_in_deck(self) -> usize {
        self.place_in_deck.into()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [suit, rank] = self.letters().map(char::from);
        write!(f, "{suit}{rank}")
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
    pub fn next(self) -> Self {
        self.clockwise(1)
    }

    /// The seat so many places clockwise from this one.
    pub(crate) fn clockwise(self, places: usize) -> Self {
        [Self::North, Self::East, Self::South, Self::West][(self as usize + places) % 4]
    }

    /// The seat's name, such as `North`.
    pub fn name(self) -> &'static str {
        match self {
            Self::North => "North",
            Self::East => "East",
            Self::South => "South",
            Self::West => "West",
        }
    }
}
