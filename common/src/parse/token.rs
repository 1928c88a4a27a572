//! Numbers and names.

use std::ops::RangeInclusive;

use super::inline::inline;
use super::space::is_space;
use super::{Error, Fault, Grammar, Parsed, gap};
use crate::language::translated;
use crate::message;

/// A run of ASCII digits that fits 64 bits. It leaves what follows, for tokens such as `40(3)`.
#[inline(always)]
pub fn digits(input: &str) -> Parsed<'_, u64> {
    // Up to seven digits are read at once, as the bytes of one word, with no branch to mispredict.
    if let Some(&bytes) = input.as_bytes().first_chunk::<8>() {
        let values = u64::from_le_bytes(bytes) ^ repeated(b'0');
        // Adding 118 sets the top bit of a byte above 9. A carry can spoil only later bytes.
        let others = (values.wrapping_add(repeated(118)) | values) & repeated(0x80);
        if let length @ 1..8 = others.trailing_zeros() as usize / 8 {
            return Ok((&input[length..], value_of_digits(values << (64 - 8 * length))));
        }
    }
    any_digits(input)
}

const fn repeated(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// The number whose eight digits are the bytes of `word`, the first in the lowest. Each step joins
/// neighbours: digits into pairs, pairs into fours, and the two fours.
#[inline(always)]
fn value_of_digits(word: u64) -> u64 {
    let pairs = (word * 10 + (word >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    (fours & 0xffff) * 10_000 + (fours >> 32)
}

fn any_digits(input: &str) -> Parsed<'_, u64> {
    let (digits, rest) = input.split_at(input.bytes().take_while(u8::is_ascii_digit).count());
    digits.parse().map_or_else(|_| Error::mismatch(input), |value| Ok((rest, value)))
}

/// A whole token that is a number in `range`. The error calls it `what` and names the range.
///
/// It accepts what `verify(terminated(digits, gap), in_range)` does, with a short cut for one
/// digit.
#[inline(always)]
pub fn number<'a, T>(what: &'static str, range: RangeInclusive<T>) -> impl Grammar<'a, T>
where
    T: TryFrom<u64> + Into<u64>,
{
    let (least, most) = range.into_inner();
    let (least, most): (u64, u64) = (least.into(), most.into());
    inline(
        #[inline(always)]
        move |input| {
            let token = match *input.as_bytes() {
                // Where the range has only single digits, this is nearly every token.
                [digit @ b'0'..=b'9', b' ' | b'\n', b'!'..=b'~', ..] if most < 10 => {
                    Some((&input[2..], u64::from(digit - b'0')))
                }
                _ => digits(input).ok().and_then(|(rest, value)| Some((gap(rest).ok()?.0, value))),
            };
            if let Some((rest, value)) = token
                && (least..=most).contains(&value)
                && let Ok(value) = T::try_from(value)
            {
                return Ok((rest, value));
            }
            not_in_range(input, what, least, most).fail()
        },
    )
}

#[cold]
fn not_in_range(input: &str, what: &str, least: u64, most: u64) -> Fault {
    let what = translated(what);
    let expected = match most {
        u64::MAX => message!("{what} ({least} to {most})", most = "2^64 - 1"),
        _ if most - least == 1 => message!("{what} ({least} or {most})"),
        _ => message!("{what} ({least} to {most})"),
    };
    Fault::expected(input, expected)
}

/// A name: everything up to white space, which it leaves. A control character in it is an error.
#[inline(always)]
pub fn name(input: &str) -> Parsed<'_, &str> {
    // As in `digits`, the first 16 bytes are looked at together. Subtracting `!` sets the top bit
    // of a byte below it, and adding 1 that of a byte above `~`.
    if let Some(&bytes) = input.as_bytes().first_chunk::<16>() {
        let (word, ones) = (u128::from_le_bytes(bytes), u128::from_le_bytes([1; 16]));
        let outside = word.wrapping_sub(ones * u128::from(b'!')) | word.wrapping_add(ones);
        let length = (outside & (ones * 0x80)).trailing_zeros() as usize / 8;
        if length > 0 && matches!(bytes.get(length), Some(b' ' | b'\n')) {
            return Ok((&input[length..], &input[..length]));
        }
    }
    any_name(input)
}

fn any_name(input: &str) -> Parsed<'_, &str> {
    let end = input.find(|character: char| is_space(character) || character.is_control());
    let (name, rest) = input.split_at(end.unwrap_or(input.len()));
    match rest.chars().next() {
        Some(control) if !is_space(control) => {
            let code = format!("{:04X}", u32::from(control));
            let message = message!("expected a name, found the control character U+{code} in it");
            Fault::spanning(rest, control.len_utf8(), message).fail()
        }
        _ if name.is_empty() => Fault::expected(input, "a name").fail(),
        _ => Ok((rest, name)),
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::parse::whole;

    #[test]
    fn numbers_agree_with_the_standard_library() {
        let all = "184467440737095516150000";
        let prefixes = (1..=all.len()).map(|length| all[..length].to_owned());
        let others = ["0", "18446744073709551616", "99999999999999999999", "1x", "-1", "１", "1,5"];
        for text in prefixes.chain(others.map(String::from)).chain([format!("{:030}", 7)]) {
            for after in ["", "\n", "         "] {
                let parsed = whole(&format!("{text}{after}"), number("it", 0..=u64::MAX)).ok();
                assert_eq!(parsed, text.parse::<u64>().ok(), "{text}");
            }
        }
    }

    #[test]
    fn reading_a_word_at_once_agrees_with_reading_each_character() {
        for (length, other) in (1..10).flat_map(|length| ('\0'..'ā').map(move |c| (length, c))) {
            let text = format!("{}{other}12345678", &"908172635"[..length]);
            assert_eq!(digits(&text).ok(), any_digits(&text).ok(), "{text:?}");
            let text = format!("{}{other}and a long tail", &"!name~abc"[..length]);
            assert_eq!(name(&text).ok(), any_name(&text).ok(), "{text:?}");
        }
    }

    #[test]
    fn a_name_ends_at_any_space_and_holds_no_control_character() {
        for length in 1..40 {
            let letters = "n".repeat(length);
            for space in [" ", "\n", "\r", "\t", "\u{a0}", "\u{3000}"] {
                for word in [letters.clone(), format!("{letters}张~")] {
                    assert_eq!(name(&format!("{word}{space}{letters}")).unwrap().1, word);
                }
            }
            for control in ["\0", "\x1b", "\x7f", "\u{85}", "\u{9b}"] {
                assert!(name(&format!("{letters}{control}{letters} ")).is_err());
            }
        }
    }
}
