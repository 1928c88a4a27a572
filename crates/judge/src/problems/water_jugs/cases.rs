//! The inputs of water-jugs: how they are made, and what the statement allows.

use common::arithmetic::gcd;

use crate::model::Dice;
use crate::problems::builtin::FixedRecipe;
use crate::problems::format::{InputFormat, numbers_in, one_a_line};

pub const MAX_CAPACITY: u64 = 1000;
pub const MAX_PUZZLES: u64 = 100;

pub const EDGES: &[FixedRecipe] = &[
    (message!("the smallest jugs"), "puzzles: least, B: least"),
    (message!("one pour is enough"), "puzzles: least, B: 3, A: 2, C: 1"),
    (message!("the target fills A"), "puzzles: least, B: 5, A: 3, C: 3"),
    (message!("the target fills B"), "puzzles: least, B: 7, C: most"),
    (message!("the same puzzle twice"), "puzzles: 2, B: 7, A: 5, C: 1"),
];

pub const LIMITS: &[FixedRecipe] = &[
    (message!("most puzzles, largest jugs"), "puzzles: most, B: 1000 997 999"),
    (
        message!("one short of every limit"),
        "puzzles: most-1, B: most-1, A: most-1, C: 998 1 997 2 999",
    ),
    (message!("the longest plans"), "puzzles: 4, B: most, A: 999 1, C: 500 500 1 999"),
    (message!("the last slot of a table"), "puzzles: least, B: most, A: least, C: 2"),
    (message!("the largest target"), "puzzles: 3, B: most, A: most, C: 1000 999 998"),
];

pub fn generate(dice: &mut Dice<'_>) -> String {
    one_a_line(dice.list("puzzles", 1..=MAX_PUZZLES, |dice| {
        let b = dice.amount("B", 1..=MAX_CAPACITY);
        let a = (1..=dice.amount("A", 1..=b)).rev().find(|&a| gcd(a, b) == 1).unwrap_or(1);
        format!("{a} {b} {}", dice.amount("C", 1..=b))
    }))
}

pub fn format() -> InputFormat {
    let puzzle = format!("A:1..{MAX_CAPACITY} B:A..{MAX_CAPACITY} C:1..B");
    let promise = |text: &str| {
        let line = text.lines().map(numbers_in).position(|it| gcd(it[0], it[1]) > 1)?;
        Some((line + 1, message!("capacities with no common factor")))
    };
    InputFormat::new(format!("repeat 1..{MAX_PUZZLES}: {puzzle}"))
        .promising(promise, include_str!("promise.cpp"))
}
