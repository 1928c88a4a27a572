//! White space: every kind of blank and line end that an ordinary file may hold.

use super::{Error, Parsed};

/// Any white space. Unicode's includes the no-break and ideographic spaces; of it, only the
/// control character U+0085 is left out.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() && character != '\u{85}'
}

/// White space that stays on its line.
pub(super) fn is_blank(character: char) -> bool {
    is_space(character) && !matches!(character, '\n' | '\r')
}

/// Skips what `is_skipped` accepts. Nearly always that is nothing or one ASCII byte before a
/// visible one, which takes no decoding.
#[inline(always)]
fn skip(input: &str, is_skipped: fn(char) -> bool) -> &str {
    #[cold]
    fn skip_any(input: &str, is_skipped: fn(char) -> bool) -> &str {
        input.trim_start_matches(is_skipped)
    }
    match *input.as_bytes() {
        [b'!'..=b'~', ..] => input,
        [byte @ (b' ' | b'\n'), b'!'..=b'~', ..] if is_skipped(char::from(byte)) => &input[1..],
        _ => skip_any(input, is_skipped),
    }
}

/// Any amount of white space, line ends included.
#[inline(always)]
pub fn spaces(input: &str) -> Parsed<'_, ()> {
    Ok((skip(input, is_space), ()))
}

/// Any amount of white space within a line.
#[inline(always)]
pub fn blanks(input: &str) -> Parsed<'_, ()> {
    Ok((skip(input, is_blank), ()))
}

/// The end of a token: some white space, or the end of the input. This is why `1x` is not 1.
#[inline(always)]
pub fn gap(input: &str) -> Parsed<'_, ()> {
    let rest = skip(input, is_space);
    if rest.len() < input.len() || rest.is_empty() {
        Ok((rest, ()))
    } else {
        Error::mismatch(input)
    }
}

/// As [`gap`], but stops at the end of the line.
#[inline(always)]
pub fn gap_in_line(input: &str) -> Parsed<'_, ()> {
    match *input.as_bytes() {
        [b' ', b'!'..=b'~', ..] => Ok((&input[1..], ())),
        [] | [b'\n' | b'\r', ..] => Ok((input, ())),
        _ if input.starts_with(is_blank) => blanks(input),
        _ => Error::mismatch(input),
    }
}

/// The end of a line (LF, CRLF or CR) or of the input, and the white space after it.
#[inline]
pub fn line_end(input: &str) -> Parsed<'_, ()> {
    match input.as_bytes() {
        [] | [b'\n' | b'\r', ..] => spaces(input),
        _ => Error::mismatch(input),
    }
}
