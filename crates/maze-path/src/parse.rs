//! ```text
//! maze = row+              all as long as the first; a lone row of 25 is a 5×5
//! row  = cell+ line-end    blanks between cells are optional
//! cell = 0 | 1
//! ```

use common::grid::Grid;
use common::parse::{Parsed, grid_until_end};
use nom::Parser;
use nom::character::complete::one_of;
use nom::combinator::cut;
use nom::error::context;

use crate::Maze;

pub(crate) fn maze(input: &str) -> Parsed<'_, Maze> {
    let (input, walls) = grid_until_end(cell).parse(input)?;
    // C++'s `cin` cannot tell lines apart, so the judge's maze is sometimes typed as one.
    let was_one_line = (walls.height(), walls.width()) == (1, 25);
    let walls = if was_one_line {
        Grid::from_rows(5, walls.rows().flatten().copied().collect())
    } else {
        walls
    };
    Ok((input, Maze { walls, was_one_line }))
}

/// True for a wall.
fn cell(input: &str) -> Parsed<'_, bool> {
    cut(context("a cell (0 open, 1 wall)", one_of("01"))).map(|digit| digit == '1').parse(input)
}
