//! The hands as framed cards, and as JSON.

use std::io;

use common::{Answer, Output, Streamed};
use serde::{Serialize, Serializer};

use crate::{Card, Deal, Hand, Hands, Seat};

const BORDER: &str = "+---+---+---+---+---+---+---+---+---+---+---+---+---+";

impl Answer for Hands<'_> {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        for deal in self.deals {
            for seat in Seat::ALL {
                out.text(seat.name())?.line(" player:")?;
                write_hand(deal.hand(seat), out)?;
            }
            out.line("")?;
        }
        Ok(())
    }
}

/// The cards side by side, each with its rank in the corners and its suit in the middle.
fn write_hand(hand: Hand, out: &mut Output<'_>) -> io::Result<()> {
    let (mut corners, mut middles) = ([*b"|   "; 13], [*b"|   "; 13]);
    for (index, card) in hand.cards().into_iter().enumerate() {
        let [suit, rank] = card.letters();
        corners[index] = [b'|', rank, b' ', rank];
        middles[index] = [b'|', b' ', suit, b' '];
    }
    out.line(BORDER)?;
    for pieces in [&corners, &middles, &corners] {
        out.bytes(pieces.as_flattened())?.line("|")?;
    }
    out.line(BORDER)
}

#[derive(Serialize)]
struct Json<T> {
    deals: T,
}

#[derive(Serialize)]
struct Table {
    dealer: &'static str,
    south: [Card; 13],
    west: [Card; 13],
    north: [Card; 13],
    east: [Card; 13],
}

impl Serialize for Hands<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let table = |deal: &Deal<'_>| {
            let [south, west, north, east] = Seat::ALL.map(|seat| deal.hand(seat).cards());
            Table { dealer: deal.dealer.name(), south, west, north, east }
        };
        Json { deals: Streamed(|| self.deals.iter().map(table)) }.serialize(serializer)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
