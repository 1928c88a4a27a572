//! bridge-deal: shuffled decks and all four dealers.

mod animation;
mod cases;
mod mistakes;

use bridge_deal::{BridgeDeal, Deal, Seat};

use self::cases::LINES_A_DEAL;
use super::builtin::{Judged, Origin, files_beside};
use crate::model::{Difference, Message, quoted};

impl Judged for BridgeDeal {
    files_beside!();

    const ORIGIN: Origin = Origin {
        source: "POJ 1786",
        ids: &["POJ 1786"],
        titles: ["Bridge deal", "打牌"],
        stems: &["bridge", "桥牌"],
    };

    fn least_answer_bytes(deals: &Vec<Deal>) -> u64 {
        // Each hand has five lines of four columns a card.
        deals.len() as u64 * 52 * 5 * 4
    }

    fn cause(deals: &Vec<Deal>, &Difference { line, expected, found }: &Difference<'_>) -> Message {
        let (number, within_deal) = (line / LINES_A_DEAL, line % LINES_A_DEAL);
        let column = expected.bytes().zip(found.bytes()).take_while(|(a, b)| a == b).count();
        match (Seat::ALL.get(within_deal / 6), within_deal % 6) {
            (Some(&seat), 2..=4) if found.starts_with('|') && column < 52 => {
                let card = deals[number].hand(seat).cards()[column / 4];
                message!(
                    "in deal {deal}, card {place} of {seat}'s sorted hand is {card}, but the output differs \
                     there",
                    deal = number + 1,
                    place = column / 4 + 1,
                    seat = Message::term(seat.name())
                )
            }
            _ => message!(
                "in deal {deal}, expected {expected}, found {found}",
                deal = number + 1,
                expected = quoted(expected),
                found = quoted(found)
            ),
        }
    }
}
