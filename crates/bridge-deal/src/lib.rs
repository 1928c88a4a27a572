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
//! The hands need no sort. Note who gets each card, and then go through a new deck in order, giving
//! each card to its holder.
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

pub use card::{Card, Seat};
use common::explain::Page;
use common::{InputError, Problem};

/// The bridge-deal problem.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct BridgeDeal;

/// A dealer and a whole deck, in the order in which it is dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    dealer: Seat,
    deck: [Card; 52],
}

/// The thirteen cards that one player holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    sorted: [Card; 13],
}

/// The table after one deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Table {
    dealer: Seat,
    /// Indexed by seat.
    hands: [Hand; 4],
}

/// The answer: the four hands of every deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hands {
    tables: Vec<Table>,
}

impl Deal {
    /// Deals the cards, and leaves each hand in order.
    fn play(&self) -> Table {
        let mut holders = [self.dealer; 52];
        for (turn, card) in self.deck.iter().enumerate() {
            holders[card.place_in_deck()] = self.receiver(turn);
        }

        // Every place in the hands is overwritten, so any card will do to start with.
        let mut hands = [Hand { sorted: [self.deck[0]; 13] }; 4];
        let mut held = [0; 4];
        for card in Card::deck() {
            let holder = holders[card.place_in_deck()] as usize;
            hands[holder].sorted[held[holder]] = card;
            held[holder] += 1;
        }
        Table { dealer: self.dealer, hands }
    }

    /// Who gets the card that is dealt at `turn`, counted from 0.
    fn receiver(&self, turn: usize) -> Seat {
        self.dealer.clockwise(turn + 1)
    }

    /// The hand that `seat` holds after the deal.
    pub fn hand(&self, seat: Seat) -> Hand {
        self.play().hand(seat)
    }

    /// The cards that `seat` receives, in the order of their arrival.
    pub fn dealt_to(&self, seat: Seat) -> impl Iterator<Item = Card> {
        (0..52).filter(move |&turn| self.receiver(turn) == seat).map(|turn| self.deck[turn])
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

impl Table {
    fn hand(&self, seat: Seat) -> Hand {
        self.hands[seat as usize]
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

    type Input<'text> = Vec<Deal>;
    type Answer<'input> = Hands;

    fn parse(&self, text: &str) -> Result<Vec<Deal>, InputError> {
        common::parse::whole(text, parse::deals)
    }

    fn solve(&self, deals: &Vec<Deal>) -> Hands {
        Hands { tables: deals.iter().map(Deal::play).collect() }
    }

    fn explain(&self, deals: &Vec<Deal>, page: &mut Page) -> Hands {
        explain::deals(deals, page);
        self.solve(deals)
    }
}
