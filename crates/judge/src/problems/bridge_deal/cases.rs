//! The inputs of bridge-deal: how they are made, and what the statement allows.

use bridge_deal::{Card, Seat};

use crate::model::Dice;
use crate::problems::builtin::FixedRecipe;
use crate::problems::format::{InputFormat, one_a_line};

pub const MAX_DEALS: u64 = 1000;
/// Four hands of six lines, and a blank line.
pub const LINES_A_DEAL: usize = 25;

pub const EDGES: &[FixedRecipe] = &[
    (message!("a new deck"), "deals: least, dealer: least, swap: least"),
    (message!("two deals"), "deals: 2, dealer: 1"),
    (message!("every dealer"), "deals: 4, dealer: 0 1 2 3"),
];

pub const LIMITS: &[FixedRecipe] = &[
    (message!("most deals"), "deals: most"),
    (message!("one deal short of the most"), "deals: most-1"),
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

pub fn format() -> InputFormat {
    InputFormat::new(format!(
        "repeat 1..{MAX_DEALS}:\n dealer:[NESW]\n deck[2][26]:[CDSH][2-9TJQKA] joined distinct\n\"#\""
    ))
}

fn written(dealer: Seat, deck: &[Card; 52]) -> String {
    let lines = deck.chunks(26).map(|cards| {
        cards.iter().flat_map(|card| card.letters()).map(char::from).collect::<String>()
    });
    format!("{}\n{}", &dealer.name()[..1], one_a_line(lines))
}
