//! Cards, hands and seats.

use std::{array, fmt};

const SUITS: &[u8; 4] = b"CDSH";
const RANKS: &[u8; 13] = b"23456789TJQKA";

/// For each byte that is one of `letters` in either case, a bit `stride` times its place; else 0.
const fn bits(letters: &[u8], stride: usize) -> [u64; 256] {
    let mut table = [0; 256];
    let mut place = 0;
    while place < letters.len() {
        table[letters[place] as usize] = 1 << (stride * place);
        table[letters[place].to_ascii_lowercase() as usize] = 1 << (stride * place);
        place += 1;
    }
    table
}

/// The bit of the card with these letters, or 0 if there is no such card. Multiplying two powers
/// of two adds their exponents, which gives bit 13 × suit + rank.
#[inline]
fn bit([suit, rank]: [u8; 2]) -> u64 {
    const SUIT_BITS: [u64; 256] = bits(SUITS, 13);
    const RANK_BITS: [u64; 256] = bits(RANKS, 1);
    SUIT_BITS[usize::from(suit)] * RANK_BITS[usize::from(rank)]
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
    pub(crate) fn from_letters(letters: [u8; 2]) -> Option<Self> {
        bit(letters).checked_ilog2().map(|place| Self(place as u8))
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
    /// Deals cards, given as their letters, into four piles in turn. `None` unless the piles
    /// together are the whole deck, which 52 pairs of letters can be only if each is another card.
    #[inline]
    pub(crate) fn piles(deck: &[[u8; 2]; 52]) -> Option<[Self; 4]> {
        let mut piles = [0; 4];
        for round in deck.as_chunks::<4>().0 {
            piles.iter_mut().zip(round).for_each(|(pile, &card)| *pile |= bit(card));
        }
        (piles.iter().fold(0, |all, pile| all | pile) == (1 << 52) - 1).then_some(piles.map(Self))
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
