//! Deals 52 cards round a bridge table and sorts the four hands.
//!
//! Sorting needs no comparisons. A [`Card`] is numbered by its place in the sorted deck, and a
//! [`Hand`] is a 64-bit set with one bit a card, so reading the bits from the lowest up gives the
//! cards in order:
//!
//! ```text
//! bit   0  1 … 12   13 14 … 25   26 … 38   39 … 51
//! card  C2 C3 … CA  D2 D3 … DA   S2 … SA   H2 … HA
//! ```
//!
//! ```
//! use bridge_deal::{BridgeDeal, Seat};
//! use common::Problem;
//!
//! let deals = BridgeDeal.parse(BridgeDeal::SAMPLE)?;
//! let lowest = deals[0].hand(Seat::South).cards()[0];
//! assert_eq!(lowest.to_string(), "C6");
//! # Ok::<(), common::InputError>(())
//! ```

mod card;
mod explain;
mod parse;
mod render;

pub use card::{Card, Hand, Seat};
use common::explain::Page;
use common::{InputError, Problem};

/// The bridge-deal problem.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct BridgeDeal;

/// A dealer and a whole deck, in the order in which it is dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal<'a> {
    dealer: Seat,
    /// Cards 1, 5, 9, … make the first pile, cards 2, 6, 10, … the second, and so on.
    piles: [Hand; 4],
    /// The piles are all that the answer needs, so the order of the cards stays as text.
    deck: &'a str,
}

/// The sorted hands of every deal, worked out as they are written.
#[derive(Clone, Copy, Debug)]
pub struct Hands<'a> {
    deals: &'a [Deal<'a>],
}

impl Deal<'_> {
    /// Who deals.
    pub fn dealer(&self) -> Seat {
        self.dealer
    }

    /// The 52 cards, top card first.
    pub fn deck(&self) -> [Card; 52] {
        parse::deck_again(self.deck)
    }

    /// The cards that `seat` receives, in the order of their arrival.
    pub fn dealt_to(&self, seat: Seat) -> impl Iterator<Item = Card> {
        self.deck().into_iter().skip(self.turn(seat)).step_by(4)
    }

    /// The hand that `seat` holds after the deal.
    #[inline]
    pub fn hand(&self, seat: Seat) -> Hand {
        self.piles[self.turn(seat)]
    }

    /// When `seat` is served in each round, from 0. The player after the dealer is first.
    #[inline]
    fn turn(&self, seat: Seat) -> usize {
        seat.places_after(self.dealer.next())
    }
}

impl Problem for BridgeDeal {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
    const FORMAT: &str = "for each deal the dealer (N, E, S or W) and 52 cards such as CT or H2, \
                          then `#`";
    const SAMPLE: &str = "N\n\
                          CTCAH8CJD4C6D9SQC7S5HAD2HJH9CKD3H6D6D7H3HQH4C5DKHKS9\n\
                          SJDTS3S7S4C4CQHTSAH2D8DJSTSKS2H5D5DQDAH7C9S8C8S6C2C3\n\
                          #\n";

    type Input<'text> = Vec<Deal<'text>>;
    type Answer<'input> = Hands<'input>;

    fn parse<'text>(&self, text: &'text str) -> Result<Vec<Deal<'text>>, InputError> {
        common::parse::whole(text, parse::deals)
    }

    fn solve<'input>(&self, deals: &'input Vec<Deal<'_>>) -> Hands<'input> {
        Hands { deals }
    }

    fn explain<'input>(&self, deals: &'input Vec<Deal<'_>>, page: &mut Page) -> Hands<'input> {
        explain::deals(deals, page);
        self.solve(deals)
    }
}
