//! Numbers and names.

use std::ops::RangeInclusive;

use super::space::is_space;
use super::{Error, Fault, Grammar, Parsed, gap};

/// A run of ASCII digits that fits 64 bits. It leaves what follows, for tokens such as `40(3)`.
#[inline(always)]
pub fn digits(input: &str) -> Parsed<'_, u64> {
    let mut value: u64 = 0;
    let mut length = 0;
    while let Some(digit @ b'0'..=b'9') = input.as_bytes().get(length) {
        value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
        length += 1;
    }
    match length {
        // Nineteen digits cannot overflow.
        1..=19 => Ok((&input[length..], value)),
        _ => match input[..length].parse() {
            Ok(value) => Ok((&input[length..], value)),
            Err(_) => Error::mismatch(input),
        },
    }
}

/// A whole token that is a number in `range`. The error calls it `what` and names the range.
#[inline(always)]
pub fn number<'a, T>(what: &'static str, range: RangeInclusive<T>) -> impl Grammar<'a, T>
where
    T: TryFrom<u64> + Into<u64>,
{
    let (least, most) = range.into_inner();
    let (least, most): (u64, u64) = (least.into(), most.into());
    #[inline(always)]
    move |input: &'a str| {
        if let Ok((rest, value)) = digits(input)
            && let Ok((rest, ())) = gap(rest)
            && (least..=most).contains(&value)
            && let Ok(value) = T::try_from(value)
        {
            return Ok((rest, value));
        }
        not_in_range(input, what, least, most).fail()
    }
}

#[cold]
fn not_in_range(input: &str, what: &str, least: u64, most: u64) -> Fault {
    let range = match most {
        u64::MAX => format!("{least} to 2^64 - 1"),
        _ if most - least == 1 => format!("{least} or {most}"),
        _ => format!("{least} to {most}"),
    };
    Fault::expected(input, format_args!("{what} ({range})"))
}

/// A name: everything up to white space, which it leaves. A control character in it is an error.
#[inline(always)]
pub fn name(input: &str) -> Parsed<'_, &str> {
    let ascii = input.bytes().take_while(u8::is_ascii_graphic).count();
    match input.as_bytes().get(ascii) {
        Some(b' ' | b'\n') if ascii > 0 => Ok((&input[ascii..], &input[..ascii])),
        _ => any_name(input),
    }
}

fn any_name(input: &str) -> Parsed<'_, &str> {
    let end = input.find(|character: char| is_space(character) || character.is_control());
    let (name, rest) = input.split_at(end.unwrap_or(input.len()));
    match rest.chars().next() {
        Some(control) if !is_space(control) => {
            let code = u32::from(control);
            let message =
                format!("expected a name, found the control character U+{code:04X} in it");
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
