//! The strict validator: parse, write back, compare bytes.

use std::fmt::Display;
use std::ops::RangeInclusive;

use common::InputError;
use common::language::{in_english, translated};
use common::text::clipped;

use super::builtin::Judged;
use crate::model::Message;

/// A limit or promise of the statement that an input breaks.
pub struct Violation {
    /// Counted from 1.
    line: usize,
    message: Message,
}

/// Requires a promise to hold.
pub fn require(line: usize, holds: bool, expected: Message) -> Result<(), Violation> {
    if holds {
        Ok(())
    } else {
        Err(Violation { line, message: message!("expected {expected}", expected) })
    }
}

/// Requires a value to be in range.
pub fn within<T: PartialOrd + Display>(
    line: usize,
    what: impl Into<Message>,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Violation> {
    if range.contains(&value) {
        return Ok(());
    }
    let (what, (least, most)) = (what.into(), range.into_inner());
    let message =
        message!("expected {what} from {least} to {most}, found {value}", what, least, most, value);
    Err(Violation { line, message })
}

pub fn validate<P: Judged>(text: &str) -> Result<(), InputError> {
    let input = P::default().parse(text).map_err(|error| narrowed::<P>(text, error))?;
    let violation = match P::write_back(&input) {
        Ok(proper) => match first_departure(&P::standardise(text), &proper) {
            Some((line, column, message)) => return Err(error_at(text, line, column, message)),
            None => return Ok(()),
        },
        Err(violation) => violation,
    };
    // A violation counts lines as the statement lays them out, and that has no blank ones.
    let Violation { line, message } = violation;
    let filled = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    Err(error_at(text, filled.take(line).last().map_or(1, |(_, number)| number), 0, message))
}

/// A solver's error, with the statement's limits in place of the solver's.
fn narrowed<P: Judged>(text: &str, error: InputError) -> InputError {
    let english = in_english(|| P::default().parse(text).err()).unwrap_or(error.clone());
    let narrower = english.message().strip_prefix("expected ").and_then(|rest| {
        let (_, expected) = P::NARROWER.iter().find(|(wider, _)| rest.starts_with(wider))?;
        let (_, found) = rest.split_once(", found ")?;
        let found = translated(found.trim_start_matches("lamp ").trim_end_matches(" by here"));
        Some(message!("expected {expected}, found {found}", expected, found).to_string())
    });
    match narrower {
        Some(message) => error.reworded(message),
        None => error,
    }
}

/// The line, the byte in it and the message for the first place where `text` is not `proper`.
fn first_departure(text: &str, proper: &str) -> Option<(usize, usize, Message)> {
    if text == proper {
        return None;
    }
    let same = text.bytes().zip(proper.bytes()).take_while(|(a, b)| a == b).count();
    let same = text.floor_char_boundary(same);
    let describe = |rest: &str| match rest.chars().next() {
        None => message!("the end of the file"),
        Some('\n') => message!("a line break"),
        Some('\r') => message!("a carriage return"),
        Some(' ') => message!("a space"),
        Some(space) if space.is_whitespace() => {
            message!("the white space U+{code}", code = format!("{:04X}", u32::from(space)))
        }
        Some(_) => {
            message!("`{text}`", text = clipped(rest.split_whitespace().next().unwrap_or(rest), 20))
        }
    };
    let (expected, found) = (describe(&proper[same..]), describe(&text[same..]));
    let start = text[..same].rfind('\n').map_or(0, |at| at + 1);
    let message = message!(
        "expected {expected} as the statement lays it out, found {found}",
        expected,
        found
    );
    Some((1 + text[..same].matches('\n').count(), same - start, message))
}

fn error_at(text: &str, line: usize, column: usize, message: Message) -> InputError {
    let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let at = text.floor_char_boundary(start + column);
    InputError::new(text, at..at, message.to_string())
}
