//! The inputs of toy-circle: how they are made, and what the statement allows.

use crate::model::{Dice, LEAST, MOST, NEXT_TO_MOST};
use crate::problems::builtin::FixedRecipe;
use crate::problems::format::{InputFormat, one_a_line};
use crate::problems::names::{LONGEST, Names};

pub const MAX_COUNT: u64 = 100_000;

pub const EDGES: &[FixedRecipe] = &[
    (
        message!("back past the first toy"),
        &[("toys", &[5]), ("facing", LEAST), ("moves", LEAST), ("side", LEAST), ("count", LEAST)],
    ),
    (
        message!("forward past the last toy"),
        &[("toys", &[5]), ("facing", LEAST), ("moves", &[2]), ("side", MOST), ("count", &[4, 2])],
    ),
    (
        message!("facing outward"),
        &[("toys", &[7]), ("facing", MOST), ("moves", &[2]), ("side", &[0, 1]), ("count", &[4, 1])],
    ),
    (
        message!("the facing changes on the way"),
        &[("toys", &[7]), ("facing", &[0, 1]), ("moves", &[2]), ("side", MOST), ("count", &[3, 1])],
    ),
    (message!("the longest names"), &[("toys", &[3]), ("name length", MOST), ("moves", &[3])]),
];

pub const LIMITS: &[FixedRecipe] = &[
    (
        message!("most toys and moves, longest names"),
        &[
            ("toys", MOST),
            ("name length", MOST),
            ("moves", MOST),
            ("count", &[99_999, 61_803, 77_777, 31_415, 99_998, 86_421, 50_000]),
        ],
    ),
    (
        message!("ends on the last toy"),
        &[("toys", MOST), ("facing", LEAST), ("moves", LEAST), ("side", MOST), ("count", MOST)],
    ),
    (
        message!("one move short of the most"),
        &[("toys", MOST), ("name length", &[4]), ("moves", NEXT_TO_MOST)],
    ),
    (
        message!("most moves, all one way"),
        &[
            ("toys", NEXT_TO_MOST),
            ("facing", MOST),
            ("moves", MOST),
            ("side", LEAST),
            ("count", MOST),
        ],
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
