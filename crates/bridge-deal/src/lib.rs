//! Deals 52 cards round a bridge table and sorts the four hands.
//!
//! The cards go round clockwise, one at a time, starting with the player after the dealer. So each
//! player gets every fourth card. With North dealing:
//!
//! ```text
//! card   1     2      3     4      5     6      …
//! seat   East  South  West  North  East  South  …
//! ```
//!
//! A [`Card`] compares by suit and then by rank, so sorting a hand is one call.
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

use std::array;
use std::marker::PhantomData;

pub use card::{Card, Seat};
use common::explain::Page;
use common::{InputError, Problem};

/// The bridge-deal problem.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct BridgeDeal;

/// A dealer and a whole deck, in the order in which it is dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal<'a> {
    dealer: Seat,
    deck: [Card; 52],
    /// Takes no space and does nothing: it only keeps the `'a` that released programs write.
    text: PhantomData<&'a str>,
}

/// The thirteen cards that one player holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    sorted: [Card; 13],
}

/// The answer. It calls [`Deal::hand`] while it is printed, so the hands are never all held.
#[derive(Clone, Copy, Debug)]
pub struct Hands<'a> {
    deals: &'a [Deal<'a>],
}

impl Deal<'_> {
    fn new(dealer: Seat, deck: [Card; 52]) -> Self {
        Self { dealer, deck, text: PhantomData }
    }

    /// The hand that `seat` holds after the deal.
    pub fn hand(&self, seat: Seat) -> Hand {
        let mut cards = self.pile(seat);
        cards.sort_unstable();
        Hand { sorted: cards }
    }

    /// The cards that `seat` receives: one in each of thirteen rounds of four.
    fn pile(&self, seat: Seat) -> [Card; 13] {
        let served_before = seat.places_after(self.dealer.next());
        array::from_fn(|round| self.deck[4 * round + served_before])
    }

    /// The cards that `seat` receives, in the order of their arrival.
    pub fn dealt_to(&self, seat: Seat) -> impl Iterator<Item = Card> {
        self.pile(seat).into_iter()
    }

    /// Who deals.
    pub fn dealer(&self) -> Seat {
        self.dealer
    }

    /// The 52 cards, top card first.
    pub fn deck(&self) -> [Card; 52] {
        self.deck
    }
}

impl Hand {
    /// The cards from lowest to highest.
    pub fn cards(self) -> [Card; 13] {
        self.sorted
    }
}

impl Problem for BridgeDeal {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
    const CHINESE: &str = include_str!("../zh.po");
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
        // The work is in `Deal::hand`, which `render` calls for one hand at a time.
        Hands { deals }
    }

    fn explain<'input>(&self, deals: &'input Vec<Deal<'_>>, page: &mut Page) -> Hands<'input> {
        explain::deals(deals, page);
        self.solve(deals)
    }
}
