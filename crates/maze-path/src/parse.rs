//! ```text
//! maze = row+              all as long as the first; a lone row of 25 is a 5×5
//! row  = cell+ line-end    blanks between cells are optional
//! cell = 0 | 1
//! ```

use common::grid::Grid;
use common::parse::{Parsed, row_of, until_end};
use nom::Parser;
use nom::character::complete::one_of;
use nom::combinator::cut;
use nom::error::context;

use crate::Maze;

pub(crate) fn maze(input: &str) -> Parsed<'_, Maze> {
    // The first row may have any width (`None`), and sets it for the others.
    let (input, mut walls) = row_of(None, cell).parse(input)?;
    let width = walls.len() as u32;
    let add_row = row_of(Some(width.into()), cell).map(|row| walls.extend(row));
    let (input, _) = until_end(add_row).parse(input)?;

    // C++'s `cin` cannot tell lines apart, so the judge's maze is sometimes typed as one.
    let was_one_line = width == 25 && walls.len() == 25;
    let walls = Grid::from_rows(if was_one_line { 5 } else { width }, walls);
    Ok((input, Maze { walls, was_one_line }))
}

/// True for a wall.
fn cell(input: &str) -> Parsed<'_, bool> {
    cut(context("a cell (0 open, 1 wall)", one_of("01"))).map(|digit| digit == '1').parse(input)
}
