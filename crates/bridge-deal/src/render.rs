//! The hands as framed cards, and as JSON.

use std::io;

use common::{Answer, Output, Streamed};
use serde::{Serialize, Serializer};

use crate::{Card, Hand, Hands, Seat, Table};

const BORDER: &str = "+---+---+---+---+---+---+---+---+---+---+---+---+---+";

impl Answer for Hands {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        for table in &self.tables {
            for seat in Seat::ALL {
                out.text(seat.name())?.line(" player:")?;
                write_hand(table.hand(seat), out)?;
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
struct Seats {
    dealer: &'static str,
    south: [Card; 13],
    west: [Card; 13],
    north: [Card; 13],
    east: [Card; 13],
}

impl Serialize for Hands {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let seats = |table: &Table| {
            let [south, west, north, east] = Seat::ALL.map(|seat| table.hand(seat).cards());
            Seats { dealer: table.dealer.name(), south, west, north, east }
        };
        Json { deals: Streamed(|| self.tables.iter().map(seats)) }.serialize(serializer)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
