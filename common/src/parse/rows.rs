//! Grids whose cells are one character each, and their rows.

use nom::Parser;

use super::space::is_blank;
use super::{Fault, Grammar, blanks, each_of, line_end, until_end};
use crate::grid::Grid;
use crate::{message, plural};

/// `height` lines of `width` cells, each line as [`row_of`] reads it.
///
/// # Panics
/// If the height or the width is 0.
///
/// ```
/// use common::parse::{grid_of, whole};
/// use nom::character::complete::one_of;
///
/// let grid = whole("#..\n. # .", grid_of(2, 3, one_of("#.")))?;
/// assert_eq!(grid.row(1), Some(&['.', '#', '.'][..]));
/// # Ok::<(), common::InputError>(())
/// ```
#[inline]
pub fn grid_of<'a, T: Copy>(
    height: u64,
    width: u64,
    cell: impl Grammar<'a, T>,
) -> impl Grammar<'a, Grid<T>> {
    let mut row = row_of(Some(width), cell);
    move |input| {
        let mut cells = Vec::new();
        let add_row = |input| row.parse(input).map(|(rest, row)| (rest, cells.extend(row)));
        let (rest, ()) = each_of(height, "row", add_row).parse(input)?;
        // A row of that width has been read, and no input is as long as 2³².
        Ok((rest, Grid::from_rows(width as u32, cells)))
    }
}

/// Lines of cells up to the end of the input. The first line sets the width for the others.
#[inline]
pub fn grid_until_end<'a, T: Copy>(mut cell: impl Grammar<'a, T>) -> impl Grammar<'a, Grid<T>> {
    move |start| {
        let (input, mut cells) = row_of(None, |input| cell.parse(input)).parse(start)?;
        if cells.is_empty() {
            return Fault::expected(start, "a row").fail();
        }
        let width = cells.len() as u32;
        let row = row_of(Some(width.into()), |input| cell.parse(input));
        let (rest, _) = until_end(row.map(|row| cells.extend(row))).parse(input)?;
        Ok((rest, Grid::from_rows(width, cells)))
    }
}

/// One line of cells, with or without blanks between them, and the white space after it.
/// If a `width` is given, any other number of cells is an error.
///
/// `cell` must read one character and look at no other, because what it says of a character
/// is remembered. A grid has millions of cells, and only two or three kinds.
#[inline]
pub fn row_of<'a, T: Copy>(
    width: Option<u64>,
    mut cell: impl Grammar<'a, T>,
) -> impl Grammar<'a, Vec<T>> {
    let mut meanings: [Option<T>; 256] = [None; 256];
    move |row: &'a str| {
        let length = memchr::memchr2(b'\n', b'\r', row.as_bytes()).unwrap_or(row.len());
        let (line, after) = row.split_at(length);
        let cells = match known_cells(line.as_bytes(), &meanings) {
            Some(cells) => cells,
            None => {
                let (mut cells, mut input) = (Vec::new(), blanks(row)?.0);
                while input.len() > after.len() {
                    let (rest, meaning) = cell.parse(input)?;
                    if let byte @ ..0x80 = input.as_bytes()[0] {
                        meanings[usize::from(byte)] = Some(meaning);
                    }
                    cells.push(meaning);
                    input = blanks(rest)?.0;
                }
                cells
            }
        };
        match (width, cells.len() as u64) {
            (Some(width), found) if found != width => wrong_width(row, line, width, found).fail(),
            _ => line_end(after).map(|(rest, ())| (rest, cells)),
        }
    }
}

/// The cells of a line in one of the two usual layouts, `0110` and `0 1 1 0`, if all are known.
#[inline]
fn known_cells<T: Copy>(line: &[u8], meanings: &[Option<T>; 256]) -> Option<Vec<T>> {
    let stand_in = meanings[usize::from(*line.first()?)]?;
    let mut is_known = true;
    let mut look_up = |byte: u8, is_in_place: bool| {
        is_known &= is_in_place & meanings[usize::from(byte)].is_some();
        meanings[usize::from(byte)].unwrap_or(stand_in)
    };
    let cells = match line.as_chunks() {
        (pairs @ [[_, b' '], ..], last) => {
            let spaced = pairs.iter().map(|&[cell, space]| (cell, space == b' '));
            let all = spaced.chain(last.iter().map(|&cell| (cell, true)));
            all.map(|(cell, is_in_place)| look_up(cell, is_in_place)).collect()
        }
        _ => line.iter().map(|&cell| look_up(cell, true)).collect(),
    };
    is_known.then_some(cells)
}

#[cold]
fn wrong_width(input: &str, line: &str, width: u64, found: u64) -> Fault {
    let row = plural!(width, "a row of {count} cell", "a row of {count} cells");
    if found == 0 {
        return Fault::expected(input, row);
    }
    let line = line.trim_end_matches(is_blank);
    let mut cells = line.char_indices().filter(|&(_, character)| !is_blank(character));
    let surplus = usize::try_from(width).ok().and_then(|width| cells.nth(width));
    let at = surplus.map_or(line.len(), |(at, _)| at);
    Fault::spanning(
        &input[at..],
        line.len() - at,
        message!("expected {expected}, found {found}", expected = row),
    )
}
