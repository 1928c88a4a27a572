//! The strict validator: parse, write back, compare bytes.

use common::InputError;
use common::text::clipped;

use crate::subject::{Breach, Judged};

pub fn validate<P: Judged>(text: &str) -> Result<(), InputError> {
    let input = P::default().parse(text)?;
    let breach = match P::write_back(&input) {
        Ok(proper) => match first_departure(&P::standardise(text), &proper) {
            Some((line, column, message)) => return Err(error_at(text, line, column, message)),
            None => return Ok(()),
        },
        Err(breach) => breach,
    };
    // A breach counts lines as the statement lays them out, and that has no blank ones.
    let Breach { line, message } = breach;
    let filled = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    Err(error_at(text, filled.take(line).last().map_or(1, |(_, number)| number), 0, message))
}

/// The line, the byte in it and the message for the first place where `text` is not `proper`.
fn first_departure(text: &str, proper: &str) -> Option<(usize, usize, String)> {
    if text == proper {
        return None;
    }
    let same = text.bytes().zip(proper.bytes()).take_while(|(a, b)| a == b).count();
    let same = text.floor_char_boundary(same);
    let describe = |rest: &str| match rest.chars().next() {
        None => "the end of the file".to_owned(),
        Some('\n') => "a line break".to_owned(),
        Some('\r') => "a carriage return".to_owned(),
        Some(' ') => "a space".to_owned(),
        Some(space) if space.is_whitespace() => {
            format!("the white space U+{:04X}", u32::from(space))
        }
        Some(_) => format!("`{}`", clipped(rest.split_whitespace().next().unwrap_or(rest), 20)),
    };
    let (expected, found) = (describe(&proper[same..]), describe(&text[same..]));
    let start = text[..same].rfind('\n').map_or(0, |at| at + 1);
    let message = format!("expected {expected} as the statement lays it out, found {found}");
    Some((1 + text[..same].matches('\n').count(), same - start, message))
}

fn error_at(text: &str, line: usize, column: usize, message: String) -> InputError {
    let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let at = text.floor_char_boundary(start + column);
    InputError::new(text, at..at, message)
}
