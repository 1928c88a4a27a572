//! The hands as framed cards, and as JSON.

use std::io;

use common::{Answer, Output, Streamed};
use serde::{Serialize, Serializer};

use crate::{Card, Deal, Hands, Seat};

/// One hand's frame. Every hand fills the same gaps, so one copy serves them all.
const FRAME: [[u8; 54]; 5] = [
    *b"+---+---+---+---+---+---+---+---+---+---+---+---+---+\n",
    *b"|r r|r r|r r|r r|r r|r r|r r|r r|r r|r r|r r|r r|r r|\n",
    *b"| s | s | s | s | s | s | s | s | s | s | s | s | s |\n",
    *b"|r r|r r|r r|r r|r r|r r|r r|r r|r r|r r|r r|r r|r r|\n",
    *b"+---+---+---+---+---+---+---+---+---+---+---+---+---+\n",
];

impl Answer for Hands<'_> {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        let mut frame = FRAME;
        for deal in self.deals {
            for seat in Seat::ALL {
                for (place, card) in deal.hand(seat).cards().into_iter().enumerate() {
                    let [suit, rank] = card.letters();
                    frame[1][4 * place + 1] = rank;
                    frame[1][4 * place + 3] = rank;
                    frame[2][4 * place + 2] = suit;
                }
                frame[3] = frame[1];
                out.text(seat.name())?.text(" player:\n")?.bytes(frame.as_flattened())?;
            }
            out.text("\n")?;
        }
        Ok(())
    }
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
        let table = |deal: &Deal| {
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
