//! The inputs of minesweeper: how they are made, and what the statement allows.

use common::grid::Grid;

use crate::model::Dice;
use crate::problems::builtin::FixedRecipe;
use crate::problems::format::{InputFormat, one_a_line};

pub const MAX_SIDE: u64 = 100;

pub const EDGES: &[FixedRecipe] = &[
    (message!("a single mine"), "columns: least, rows: least, cell: most"),
    (message!("a single safe cell"), "columns: least, rows: least, cell: least"),
    (message!("eight neighbours"), "columns: 3, rows: 3, cell: 2 2 2 2 0 2 2 2 2"),
    (
        message!("mines on the edges only"),
        "columns: 5, rows: 4, cell: 0 0 0 0 2 0 0 0 0 0 0 0 0 0 0 0 2 0 0 0",
    ),
];

pub const LIMITS: &[FixedRecipe] = &[
    (message!("the largest field"), "columns: most, rows: most"),
    (message!("one row short of the largest"), "columns: most, rows: most-1"),
    (message!("one column short of the largest"), "columns: most-1, rows: most"),
    (message!("the longest row"), "columns: most, rows: least"),
    (message!("the longest column"), "columns: least, rows: most"),
    (
        message!("the largest field, nearly all mines"),
        "columns: most, rows: most, cell: 2 2 2 2 2 2 2 2 0",
    ),
];

pub fn generate(dice: &mut Dice<'_>) -> String {
    let width = dice.size("columns", 1..=MAX_SIDE);
    let rows = dice.list("rows", 1..=MAX_SIDE, |dice| {
        dice.list("cells", width..=width, |dice| dice.choice("cell", 3) == 2)
    });
    written(&Grid::from_rows(width as u32, rows.concat()))
}

pub fn format() -> InputFormat {
    InputFormat::new(format!("n:1..{MAX_SIDE} m:1..{MAX_SIDE}\nfield[n][m]:[*?] joined"))
}

fn written(mines: &Grid<bool>) -> String {
    let rows = mines
        .rows()
        .map(|row| row.iter().map(|&is_mine| if is_mine { '*' } else { '?' }).collect::<String>());
    format!("{} {}\n{}", mines.height(), mines.width(), one_a_line(rows))
}
