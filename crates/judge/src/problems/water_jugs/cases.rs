//! The inputs of water-jugs: how they are made, and what the statement allows.

use common::arithmetic::gcd;
use water_jugs::Puzzle;

use super::{MAX_CAPACITY, MAX_PUZZLES, numbers};
use crate::model::{Dice, LEAST, MOST, Message, NEXT_TO_MOST, Recipe};
use crate::problems::one_a_line;
use crate::problems::strict::{Violation, require, within};

pub const EDGES: &[Recipe] = &[
    (message!("the smallest jugs"), &[("puzzles", LEAST), ("B", LEAST)]),
    (message!("one pour is enough"), &[("puzzles", LEAST), ("B", &[3]), ("A", &[2]), ("C", &[1])]),
    (message!("the target fills A"), &[("puzzles", LEAST), ("B", &[5]), ("A", &[3]), ("C", &[3])]),
    (message!("the target fills B"), &[("puzzles", LEAST), ("B", &[7]), ("C", MOST)]),
    (
        message!("the same puzzle twice"),
        &[("puzzles", &[2]), ("B", &[7]), ("A", &[5]), ("C", &[1])],
    ),
];

pub const LIMITS: &[Recipe] = &[
    (message!("most puzzles, largest jugs"), &[("puzzles", MOST), ("B", &[1000, 997, 999])]),
    (
        message!("one short of every limit"),
        &[
            ("puzzles", NEXT_TO_MOST),
            ("B", NEXT_TO_MOST),
            ("A", NEXT_TO_MOST),
            ("C", &[998, 1, 997, 2, 999]),
        ],
    ),
    (
        message!("the longest plans"),
        &[("puzzles", &[4]), ("B", MOST), ("A", &[999, 1]), ("C", &[500, 500, 1, 999])],
    ),
    (
        message!("the last slot of a table"),
        &[("puzzles", LEAST), ("B", MOST), ("A", LEAST), ("C", &[2])],
    ),
    (
        message!("the largest target"),
        &[("puzzles", &[3]), ("B", MOST), ("A", MOST), ("C", &[1000, 999, 998])],
    ),
];

pub const NARROWER: &[(&str, Message)] = &[
    ("the capacity of jug A", message!("A from 1 to B")),
    ("the capacity of jug B", message!("B from 1 to 1000")),
    ("the amount to", message!("C from 1 to B")),
];

pub fn generate(dice: &mut Dice<'_>) -> String {
    one_a_line(dice.list("puzzles", 1..=MAX_PUZZLES, |dice| {
        let b = dice.amount("B", 1..=MAX_CAPACITY);
        let a = (1..=dice.amount("A", 1..=b)).rev().find(|&a| gcd(a, b) == 1).unwrap_or(1);
        format!("{a} {b} {}", dice.amount("C", 1..=b))
    }))
}

pub fn write_back(puzzles: &[Puzzle]) -> Result<String, Violation> {
    within(puzzles.len(), message!("a number of puzzles"), puzzles.len() as u64, 1..=MAX_PUZZLES)?;
    for (line, [a, b, c]) in (1..).zip(puzzles.iter().map(numbers)) {
        within(line, "B", b, 1..=MAX_CAPACITY)?;
        within(line, "A", a, 1..=b)?;
        within(line, "C", c, 1..=b)?;
        require(line, gcd(a, b) == 1, message!("capacities with no common factor"))?;
    }
    Ok(one_a_line(puzzles.iter().map(numbers).map(|[a, b, c]| format!("{a} {b} {c}"))))
}
