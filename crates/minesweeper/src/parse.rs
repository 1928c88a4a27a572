//! ```text
//! field = height width row{height}
//! row   = cell{width} line-end       blanks between cells are optional
//! cell  = "*" | "?" | "."            `*` is a mine; the other two are safe
//! ```

use common::parse::{Parsed, grid_of, number};
use nom::Parser;
use nom::character::complete::one_of;
use nom::combinator::cut;
use nom::error::context;

use crate::Field;

pub(crate) fn field(input: &str) -> Parsed<'_, Field> {
    let (input, height) = number("the number of rows", 1..=u64::MAX).parse(input)?;
    let (input, width) = number("the number of columns", 1..=u64::MAX).parse(input)?;
    grid_of(height, width, cell).map(|mines| Field { mines }).parse(input)
}

/// True for a mine.
fn cell(input: &str) -> Parsed<'_, bool> {
    cut(context("a cell (* mine, ? safe)", one_of("*?."))).map(|symbol| symbol == '*').parse(input)
}
