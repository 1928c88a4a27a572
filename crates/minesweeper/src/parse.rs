//! ```text
//! field = height width row{height}
//! row   = cell{width} line-end       blanks between cells are optional
//! cell  = "*" | "?" | "."            `*` is a mine; the other two are safe
//! ```

use common::grid::Grid;
use common::parse::{Parsed, each_of, number, row_of};
use nom::Parser;
use nom::character::complete::one_of;
use nom::combinator::cut;
use nom::error::context;

use crate::Field;

pub(crate) fn field(input: &str) -> Parsed<'_, Field> {
    let (input, height) = number("the number of rows", 1..=u64::MAX).parse(input)?;
    let (input, width) = number("the number of columns", 1..=u64::MAX).parse(input)?;
    let mut mines = Vec::new();
    let add_row = row_of(Some(width), cell).map(|row| mines.extend(row));
    let (input, ()) = each_of(height, "row", add_row).parse(input)?;
    // A row of that width has been read, and no input is as long as 2³².
    Ok((input, Field { mines: Grid::from_rows(width as u32, mines) }))
}

/// True for a mine.
fn cell(input: &str) -> Parsed<'_, bool> {
    cut(context("a cell (* mine, ? safe)", one_of("*?."))).map(|symbol| symbol == '*').parse(input)
}
