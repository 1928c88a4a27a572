//! ```text
//! field = height width row{height}
//! row   = ("*" | "?" | "."){width} line-end    blanks between cells are optional
//! ```

use common::grid::Grid;
use common::parse::{Parsed, cell_row, each_of, number};
use nom::Parser;

use crate::Field;

pub(crate) fn field(input: &str) -> Parsed<'_, Field> {
    let (input, height) = number("the number of rows", 1..=u64::MAX).parse(input)?;
    let (input, width) = number("the number of columns", 1..=u64::MAX).parse(input)?;
    let mut mines = Vec::new();
    let next_row = |input| row(input, width, &mut mines);
    let (input, ()) = each_of(height, "row", next_row.map(drop)).parse(input)?;
    Ok((input, Field { mines: Grid::from_rows(width as u32, mines) }))
}

fn row<'a>(input: &'a str, width: u64, mines: &mut Vec<bool>) -> Parsed<'a, u32> {
    let is_cell = |byte| (byte == b'*') | (byte == b'?') | (byte == b'.');
    cell_row(input, "a cell (* mine, ? safe)", is_cell, |byte| byte == b'*', Some(width), mines)
}
