//! The inputs of lizard-spock: how they are made, and what the statement allows.

use itertools::join;
use lizard_spock::Gesture;

use crate::model::Dice;
use crate::problems::builtin::FixedRecipe;
use crate::problems::format::InputFormat;

pub const MAX: u64 = 200;

pub const EDGES: &[FixedRecipe] = &[
    (message!("a draw comes first"), "rounds: 2, NA: 2, a: 0 1, NB: least, b: least"),
    (
        message!("A wins every way"),
        "rounds: 10, NA: 10, a: 0 0 1 1 2 2 3 3 4 4, NB: 10, b: 2 3 0 3 1 4 2 4 0 1",
    ),
    (
        message!("B wins every way"),
        "rounds: 10, NA: 10, a: 2 3 0 3 1 4 2 4 0 1, NB: 10, b: 0 0 1 1 2 2 3 3 4 4",
    ),
    (
        message!("cycles longer than the game"),
        "rounds: 3, NA: 5, a: 1 1 1 0 0, NB: 7, b: 0 3 0 1 1",
    ),
    (message!("cycles wrap at different lengths"), "rounds: 11, NA: 2, a: 1 4, NB: 3, b: 0 3 2"),
];

pub const LIMITS: &[FixedRecipe] = &[
    (message!("most rounds, longest cycles"), "rounds: most, NA: most, NB: most"),
    (message!("the highest score"), "rounds: most, NA: least, a: 4, NB: most, b: 0 1"),
    (message!("the last gesture decides"), "rounds: most, NA: most, a: 0 2, NB: least, b: 3"),
    (message!("the longest common period"), "rounds: most, NA: most-1, NB: most"),
    (message!("one round short of the most"), "rounds: most-1, NA: most, NB: most-1"),
];

pub fn generate(dice: &mut Dice<'_>) -> String {
    let rounds = dice.amount("rounds", 1..=MAX);
    let mut cycle =
        |length, gesture| dice.list(length, 1..=MAX, |dice| Gesture::ALL[dice.choice(gesture, 5)]);
    written(rounds, [&cycle("NA", "a"), &cycle("NB", "b")])
}

pub fn format() -> InputFormat {
    InputFormat::new(format!("N:1..{MAX} NA:1..{MAX} NB:1..{MAX}\na[NA]:0..4\nb[NB]:0..4"))
}

fn written(rounds: u64, cycles: [&[Gesture]; 2]) -> String {
    let [a, b] = cycles.map(|cycle| join(cycle.iter().map(|&gesture| gesture as u8), " "));
    format!("{rounds} {} {}\n{a}\n{b}\n", cycles[0].len(), cycles[1].len())
}
