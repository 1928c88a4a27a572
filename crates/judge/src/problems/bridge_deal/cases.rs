//! The inputs of bridge-deal: how they are made, and what the statement allows.

use bridge_deal::{Card, Deal, Seat};

use super::MAX_DEALS;
use crate::model::{Dice, LEAST, MOST, NEXT_TO_MOST, Recipe};
use crate::problems::one_a_line;
use crate::problems::strict::{Violation, within};

pub const EDGES: &[Recipe] = &[
    (message!("a new deck"), &[("deals", LEAST), ("dealer", LEAST), ("swap", LEAST)]),
    (message!("two deals"), &[("deals", &[2]), ("dealer", &[1])]),
    (message!("every dealer"), &[("deals", &[4]), ("dealer", &[0, 1, 2, 3])]),
];

pub const LIMITS: &[Recipe] = &[
    (message!("most deals"), &[("deals", MOST)]),
    (message!("one deal short of the most"), &[("deals", NEXT_TO_MOST)]),
];

pub fn generate(dice: &mut Dice<'_>) -> String {
    let deals = dice.list("deals", 1..=MAX_DEALS, |dice| {
        let (dealer, mut deck, mut place) = (Seat::ALL[dice.choice("dealer", 4)], Card::deck(), 0);
        dice.list("shuffle", 51..=51, |dice| {
            deck.swap(place, place + dice.choice("swap", 52 - place));
            place += 1;
        });
        written(dealer, &deck)
    });
    deals.concat() + "#\n"
}

pub fn write_back(deals: &[Deal]) -> Result<String, Violation> {
    within(3 * deals.len(), message!("a number of deals"), deals.len() as u64, 1..=MAX_DEALS)?;
    Ok(deals.iter().map(|deal| written(deal.dealer(), &deal.deck())).collect::<String>() + "#\n")
}

fn written(dealer: Seat, deck: &[Card; 52]) -> String {
    let lines = deck.chunks(26).map(|cards| {
        cards.iter().flat_map(|card| card.letters()).map(char::from).collect::<String>()
    });
    format!("{}\n{}", &dealer.name()[..1], one_a_line(lines))
}
