//! ```text
//! maze = row+                 all as long as the first
//! row  = (0 | 1)+ line-end    blanks between cells are optional
//! ```

use common::grid::Grid;
use common::parse::{Parsed, cell_row, until_end};
use nom::Parser;

use crate::Maze;

pub(crate) fn maze(input: &str) -> Parsed<'_, Maze> {
    let mut walls = Vec::new();
    let (input, width) = row(input, None, &mut walls)?;
    let next_row = |input| row(input, Some(width.into()), &mut walls);
    let (input, _) = until_end(next_row.map(drop)).parse(input)?;

    // C++'s `cin` cannot tell lines apart, so the judge's maze is sometimes typed as one.
    let was_one_line = width == 25 && walls.len() == 25;
    let walls = Grid::from_rows(if was_one_line { 5 } else { width }, walls);
    Ok((input, Maze { walls, was_one_line }))
}

fn row<'a>(input: &'a str, width: Option<u64>, walls: &mut Vec<bool>) -> Parsed<'a, u32> {
    let is_cell = |byte| matches!(byte, b'0' | b'1');
    cell_row(input, "a cell (0 open, 1 wall)", is_cell, |byte| byte == b'1', width, walls)
}
