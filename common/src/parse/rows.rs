//! Rows of a grid whose cells are one ASCII character each.

use super::space::is_blank;
use super::{Fault, Parsed, line_end};

/// One line of cells, with or without blanks between them, and the white space after it.
///
/// Appends each cell's `meaning` to `cells` and gives their number. A character for which
/// `is_cell` is false is an error that expects `what`; so is a row that is not `width` cells long.
#[inline]
pub fn cell_row<'a, T>(
    input: &'a str,
    what: &'static str,
    is_cell: impl Fn(u8) -> bool,
    meaning: impl Fn(u8) -> T,
    width: Option<u64>,
    cells: &mut Vec<T>,
) -> Parsed<'a, u32> {
    let end = memchr::memchr2(b'\n', b'\r', input.as_bytes()).unwrap_or(input.len());
    let line = input[..end].trim_end_matches(is_blank);
    let before = cells.len();

    // The two usual layouts, `0110` and `0 1 1 0`, are checked and copied in bulk. A `fold` that
    // never leaves early is one that the compiler can vectorise, unlike `all`.
    let bytes = line.as_bytes();
    let is_spaced = |ok, &pair: &[u8; 2]| {
        let word = u16::from_le_bytes(pair);
        ok & is_cell(word as u8) & (word >> 8 == u16::from(b' '))
    };
    if bytes.iter().fold(true, |ok, &byte| ok & is_cell(byte)) {
        cells.extend(bytes.iter().map(|&byte| meaning(byte)));
    } else if let (pairs, &[last]) = bytes.as_chunks()
        && pairs.iter().fold(is_cell(last), is_spaced)
    {
        cells.extend(pairs.iter().map(|&pair| meaning(u16::from_le_bytes(pair) as u8)));
        cells.push(meaning(last));
    } else {
        for (at, character) in line.char_indices().filter(|&(_, c)| !is_blank(c)) {
            match u8::try_from(character) {
                Ok(byte) if is_cell(byte) => cells.push(meaning(byte)),
                _ => return Fault::expected(&input[at..], what).fail(),
            }
        }
    }

    let found = (cells.len() - before) as u64;
    match width {
        Some(width) if width != found => wrong_width(input, line, width, found).fail(),
        _ => line_end(&input[end..]).map(|(rest, ())| (rest, found as u32)),
    }
}

#[cold]
fn wrong_width(input: &str, line: &str, width: u64, found: u64) -> Fault {
    let row = format!("a row of {}", crate::text::plural(width, "cell"));
    if found == 0 {
        return Fault::expected(input, row);
    }
    let mut cells = line.char_indices().filter(|&(_, character)| !is_blank(character));
    let surplus = usize::try_from(width).ok().and_then(|width| cells.nth(width));
    let at = surplus.map_or(line.len(), |(at, _)| at);
    Fault::spanning(&input[at..], line.len() - at, format!("expected {row}, found {found}"))
}
