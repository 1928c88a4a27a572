//! What 0.1.0 made public and Casebook no longer uses. It stays so that programs keep building.

#![allow(deprecated, reason = "these items refer to each other")]

use std::fmt::Display;
use std::io;

use nom::Parser;
use nom::character::complete::anychar;
use nom::combinator::{cut, map_opt};
use nom::error::context;

use crate::Output;
use crate::parse::{Grammar, Parsed, row_of};

#[doc(hidden)]
#[deprecated(note = "use `itertools::join`")]
pub fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    itertools::join(items, separator)
}

#[doc(hidden)]
#[deprecated(note = "use the parser itself")]
pub fn inlined<'a, T>(parser: impl FnMut(&'a str) -> Parsed<'a, T>) -> impl Grammar<'a, T> {
    parser
}

#[doc(hidden)]
#[deprecated(note = "use nom's `cut(context(what, parser))`")]
pub fn expect<'a, T>(what: &'static str, parser: impl Grammar<'a, T>) -> impl Grammar<'a, T> {
    cut(context(what, parser))
}

#[doc(hidden)]
#[deprecated(note = "use `row_of`")]
pub fn cell_row<'a, T>(
    input: &'a str,
    what: &'static str,
    is_cell: impl Fn(u8) -> bool,
    meaning: impl Fn(u8) -> T,
    width: Option<u64>,
    cells: &mut Vec<T>,
) -> Parsed<'a, u32> {
    let cell = map_opt(anychar, |cell| u8::try_from(cell).ok().filter(|&byte| is_cell(byte)));
    let (rest, row) = row_of(width, expect(what, cell)).parse(input)?;
    cells.extend(row.iter().copied().map(meaning));
    Ok((rest, row.len() as u32))
}

#[doc(hidden)]
#[deprecated(note = "use `Output::text`")]
#[derive(Clone, Copy, Debug)]
pub struct Snippet<const N: usize>([u8; N], usize);

impl<const N: usize> Snippet<N> {
    pub fn new(text: &str) -> Self {
        let mut bytes = [0; N];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self(bytes, text.len())
    }
}

#[doc(hidden)]
impl Output<'_> {
    #[deprecated(note = "use `bytes`")]
    pub fn start_of<const N: usize>(
        &mut self,
        bytes: &[u8; N],
        length: usize,
    ) -> io::Result<&mut Self> {
        self.bytes(&bytes[..length.min(N)])
    }

    #[deprecated(note = "use `text`")]
    pub fn snippet<const N: usize>(&mut self, snippet: &Snippet<N>) -> io::Result<&mut Self> {
        self.start_of(&snippet.0, snippet.1)
    }

    #[deprecated(note = "use `write!` with a width")]
    pub fn pad<const WIDTH: usize>(&mut self, filled: usize) -> io::Result<&mut Self> {
        self.start_of(&[b' '; WIDTH], WIDTH.saturating_sub(filled))
    }

    #[deprecated(note = "use `bytes`")]
    pub fn room(&mut self, length: usize) -> io::Result<&mut [u8]> {
        self.reserve(length)
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::parse::{digits, whole};

    #[test]
    fn the_old_writers_write_as_they_did() {
        let mut bytes = Vec::new();
        let write = |out: &mut Output<'_>| {
            out.snippet(&Snippet::<8>::new("ab"))?.pad::<4>(2)?.start_of(b"cde", 1)?.pad::<1>(5)?;
            out.room(3).map(|room| room.copy_from_slice(joined([1, 2], "-").as_bytes()))
        };
        Output::to(&mut bytes, write).unwrap();
        assert_eq!(bytes, b"ab  c1-2");
    }

    #[test]
    fn the_old_parsers_read_as_they_did() {
        let error = whole("x", expect("a count", inlined(digits))).unwrap_err();
        assert_eq!(error.to_string(), "1:1: expected a count, found `x`");

        let mut cells = vec![9];
        let mut row = |input| {
            cell_row(input, "a bit", |byte| byte < b'2', |byte| byte - b'0', Some(3), &mut cells)
        };
        assert_eq!(whole("0 11 \n", &mut row), Ok(3));
        assert_eq!(whole("021", &mut row).unwrap_err().message(), "expected a bit, found `21`");
        assert_eq!(cells, [9, 0, 1, 1]);
    }
}
