//! The hands as framed cards, and as JSON.

use std::io;

use common::{Answer, Output, Snippet, Streamed};
use serde::{Serialize, Serializer};

use crate::{Card, Deal, Hands, Seat};

const LINE: usize = 54;
const BORDER: &[u8; LINE] = b"+---+---+---+---+---+---+---+---+---+---+---+---+---+\n";

impl Answer for Hands<'_> {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        // Each card's rank line and suit line, drawn once. With a slot for every bit of a word, the
        // compiler sees that an index cannot be out of bounds.
        let mut faces = [[[0; 4]; 2]; 65];
        for (face, [suit, rank]) in faces.iter_mut().zip(Card::deck().map(Card::letters)) {
            *face = [[b'|', rank, b' ', rank], [b'|', b' ', suit, b' ']];
        }
        let titles =
            Seat::ALL.map(|seat| Snippet::<16>::new(&format!("{} player:\n", seat.name())));
        for deal in self.deals {
            for (seat, title) in Seat::ALL.into_iter().zip(&titles) {
                out.snippet(title)?.bytes(BORDER)?;
                let lines = out.room(3 * LINE)?.as_chunks_mut::<LINE>().0;
                for (place, card) in deal.hand(seat).cards().into_iter().enumerate() {
                    let [ranks, suit] = faces[card.place_in_deck()];
                    for (line, part) in lines.iter_mut().zip([ranks, suit, ranks]) {
                        line[4 * place..][..4].copy_from_slice(&part);
                    }
                }
                lines.iter_mut().for_each(|line| line[4 * 13..].copy_from_slice(b"|\n"));
                out.bytes(BORDER)?;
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
