//! The inputs of toy-circle: how they are made, and what the statement allows.

use crate::model::Dice;
use crate::problems::builtin::FixedRecipe;
use crate::problems::format::{InputFormat, one_a_line};
use crate::problems::names::{LONGEST, Names};

pub const MAX_COUNT: u64 = 100_000;

pub const EDGES: &[FixedRecipe] = &[
    (
        message!("back past the first toy"),
        "toys: 5, facing: least, moves: least, side: least, count: least",
    ),
    (
        message!("forward past the last toy"),
        "toys: 5, facing: least, moves: 2, side: most, count: 4 2",
    ),
    (message!("facing outward"), "toys: 7, facing: most, moves: 2, side: 0 1, count: 4 1"),
    (
        message!("the facing changes on the way"),
        "toys: 7, facing: 0 1, moves: 2, side: most, count: 3 1",
    ),
    (message!("the longest names"), "toys: 3, name length: most, moves: 3"),
];

pub const LIMITS: &[FixedRecipe] = &[
    (
        message!("most toys and moves, longest names"),
        "toys: most, name length: most, moves: most, \
         count: 99999 61803 77777 31415 99998 86421 50000",
    ),
    (
        message!("ends on the last toy"),
        "toys: most, facing: least, moves: least, side: most, count: most",
    ),
    (message!("one move short of the most"), "toys: most, name length: 4, moves: most-1"),
    (
        message!("most moves, all one way"),
        "toys: most-1, facing: most, moves: most, side: least, count: most",
    ),
];

pub fn generate(dice: &mut Dice<'_>) -> String {
    let mut names = Names::new(Names::LOWER_CASE);
    let toys = dice.list("toys", 2..=MAX_COUNT, |dice| {
        format!("{} {}", dice.choice("facing", 2), names.roll(dice))
    });
    let most = toys.len() as u64 - 1;
    let moves = dice.list("moves", 1..=MAX_COUNT, |dice| {
        format!("{} {}", dice.choice("side", 2), dice.amount("count", 1..=most))
    });
    format!("{} {}\n{}{}", toys.len(), moves.len(), one_a_line(&toys), one_a_line(&moves))
}

pub fn format() -> InputFormat {
    InputFormat::new(format!(
        "n:2..{MAX_COUNT} m:1..{MAX_COUNT}\n\
         repeat n: facing:0..1 name:[a-z]{{1..{LONGEST}}} distinct\n\
         repeat m: side:0..1 count:1..n-1"
    ))
}
