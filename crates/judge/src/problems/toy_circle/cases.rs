//! The inputs of toy-circle: how they are made, and what the statement allows.

use toy_circle::Circle;

use super::MAX_COUNT;
use crate::model::{Dice, LEAST, MOST, Message, NEXT_TO_MOST, Recipe};
use crate::problems::names::Names;
use crate::problems::one_a_line;
use crate::problems::strict::{Violation, within};

pub const EDGES: &[Recipe] = &[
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

pub const LIMITS: &[Recipe] = &[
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

pub const NARROWER: &[(&str, Message)] = &[
    ("the number of toys", message!("n from 2 to 100000")),
    ("the number of moves", message!("m from 1 to 100000")),
    ("a count of", message!("a count from 1 to n - 1")),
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

pub fn write_back(circle: &Circle<'_>) -> Result<String, Violation> {
    let (size, moves) = (circle.toys().len(), circle.moves());
    within(1, "n", size as u64, 2..=MAX_COUNT)?;
    within(1, "m", moves.len() as u64, 1..=MAX_COUNT)?;
    let mut names = Names::new(Names::LOWER_CASE);
    circle.toys().try_for_each(|toy| names.admit(toy.index + 2, toy.name))?;
    (size + 2..).zip(moves).try_for_each(|(line, order)| {
        within(line, message!("a count"), order.count(), 1..=size as u64 - 1)
    })?;
    let toys = one_a_line(circle.toys().map(|toy| format!("{} {}", toy.facing as u8, toy.name)));
    let orders =
        one_a_line(moves.iter().map(|order| format!("{} {}", order.side() as u8, order.count())));
    Ok(format!("{size} {}\n{toys}{orders}", moves.len()))
}
