//! bridge-deal: shuffled decks and all four dealers.

mod cases;
mod mistakes;

use bridge_deal::{BridgeDeal, Deal, Seat};
use common::language::translated;

use crate::engine::compare::{Difference, quoted};
use crate::engine::dice::Dice;
use crate::engine::{Message, Origin, Recipe};
use crate::problems::builtin::Judged;
use crate::problems::known::Mistakes;
use crate::problems::strict::Breach;

const MAX_DEALS: u64 = 1000;
/// Four hands of six lines, and a blank line.
const LINES_A_DEAL: usize = 25;

impl Judged for BridgeDeal {
    const ORIGIN: Origin = Origin {
        name: "POJ 1786",
        ids: &["POJ 1786"],
        title: "打牌",
        stems: &["bridge"],
        limits: None,
    };
    const STATEMENT: &str = include_str!("statement.md");
    const CHINESE_STATEMENT: &str = include_str!("statement.zh.md");
    const VALIDATOR: &str = include_str!("validator.cpp");
    const SOLUTION: &str = include_str!("solution.cpp");
    const EDGES: &[Recipe] = cases::EDGES;
    const LIMITS: &[Recipe] = cases::LIMITS;

    fn generate(dice: &mut Dice<'_>) -> String {
        cases::generate(dice)
    }

    fn write_back(deals: &Vec<Deal<'_>>) -> Result<String, Breach> {
        cases::write_back(deals)
    }

    fn least_answer_bytes(deals: &Vec<Deal<'_>>) -> u64 {
        // Each hand has five lines of four columns a card.
        deals.len() as u64 * 52 * 5 * 4
    }

    fn mistakes(known: &mut Mistakes<Self>) {
        mistakes::list(known);
    }

    fn cause(
        deals: &Vec<Deal<'_>>,
        &Difference { line, expected, found }: &Difference<'_>,
    ) -> Message {
        let (number, within_deal) = (line / LINES_A_DEAL, line % LINES_A_DEAL);
        let column = expected.bytes().zip(found.bytes()).take_while(|(a, b)| a == b).count();
        match (Seat::ALL.get(within_deal / 6), within_deal % 6) {
            (Some(&seat), 2..=4) if found.starts_with('|') && column < 52 => {
                let card = deals[number].hand(seat).cards()[column / 4];
                message!(
                    "in deal {deal}, card {place} of {seat}'s sorted hand is {card}, but the output differs \
                     there",
                    card,
                    deal = number + 1,
                    place = column / 4 + 1,
                    seat = translated(seat.name())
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
