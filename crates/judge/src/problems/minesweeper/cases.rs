//! The inputs of minesweeper: how they are made, and what the statement allows.

use common::grid::Grid;
use minesweeper::Field;

use super::MAX_SIDE;
use crate::model::{Dice, LEAST, MOST, Message, NEXT_TO_MOST, Recipe};
use crate::problems::one_a_line;
use crate::problems::strict::{Violation, within};

pub const EDGES: &[Recipe] = &[
    (message!("a single mine"), &[("columns", LEAST), ("rows", LEAST), ("cell", MOST)]),
    (message!("a single safe cell"), &[("columns", LEAST), ("rows", LEAST), ("cell", LEAST)]),
    (
        message!("eight neighbours"),
        &[("columns", &[3]), ("rows", &[3]), ("cell", &[2, 2, 2, 2, 0, 2, 2, 2, 2])],
    ),
    (
        message!("mines on the edges only"),
        &[
            ("columns", &[5]),
            ("rows", &[4]),
            ("cell", &[0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0]),
        ],
    ),
];

pub const LIMITS: &[Recipe] = &[
    (message!("the largest field"), &[("columns", MOST), ("rows", MOST)]),
    (message!("one row short of the largest"), &[("columns", MOST), ("rows", NEXT_TO_MOST)]),
    (message!("one column short of the largest"), &[("columns", NEXT_TO_MOST), ("rows", MOST)]),
    (message!("the longest row"), &[("columns", MOST), ("rows", LEAST)]),
    (message!("the longest column"), &[("columns", LEAST), ("rows", MOST)]),
    (
        message!("the largest field, nearly all mines"),
        &[("columns", MOST), ("rows", MOST), ("cell", &[2, 2, 2, 2, 2, 2, 2, 2, 0])],
    ),
];

pub const NARROWER: &[(&str, Message)] = &[
    ("the number of rows", message!("n from 1 to 100")),
    ("the number of columns", message!("m from 1 to 100")),
];

pub fn generate(dice: &mut Dice<'_>) -> String {
    let width = dice.size("columns", 1..=MAX_SIDE);
    let rows = dice.list("rows", 1..=MAX_SIDE, |dice| {
        dice.list("cells", width..=width, |dice| dice.choice("cell", 3) == 2)
    });
    written(&Grid::from_rows(width as u32, rows.concat()))
}

pub fn write_back(field: &Field) -> Result<String, Violation> {
    within(1, "n", field.mines().height().into(), 1..=MAX_SIDE)?;
    within(1, "m", field.mines().width().into(), 1..=MAX_SIDE)?;
    Ok(written(field.mines()))
}

fn written(mines: &Grid<bool>) -> String {
    let rows = mines
        .rows()
        .map(|row| row.iter().map(|&is_mine| if is_mine { '*' } else { '?' }).collect::<String>());
    format!("{} {}\n{}", mines.height(), mines.width(), one_a_line(rows))
}
