//! Repetition. nom's `count` cannot say which item was bad, and its `many0` stops quietly at one.
//! These combinators know when to stop, so they pass every error on.

use super::{Error, Grammar};
use crate::language::translated;
use crate::message;

/// The items for which [`counted`] makes room before it has seen them.
const TRUSTED_COUNT: u64 = 1024;

/// Runs `item` exactly `count` times, for a parser that stores what it reads by itself.
/// An error says which `noun` of how many was being read.
#[inline]
pub fn each_of<'a>(
    count: u64,
    noun: &'static str,
    mut item: impl Grammar<'a, ()>,
) -> impl Grammar<'a, ()> {
    move |mut input: &'a str| {
        for index in 0..count {
            match item.parse(input) {
                Ok((rest, ())) => input = rest,
                Err(error) => return Err(while_reading(error, input, noun, index, count)),
            }
        }
        Ok((input, ()))
    }
}

#[cold]
fn while_reading(
    error: nom::Err<Error>,
    input: &str,
    noun: &str,
    index: u64,
    count: u64,
) -> nom::Err<Error> {
    let note = message!(
        "while reading {noun} {number} of {count}",
        noun = translated(noun),
        number = index + 1,
        count
    );
    error.map(|error| error.note(input, note.into()))
}

/// Exactly `count` items, with errors as [`each_of`] gives them. The vector grows as they arrive,
/// so a false count costs no memory.
#[inline]
pub fn counted<'a, T>(
    count: u64,
    noun: &'static str,
    mut item: impl Grammar<'a, T>,
) -> impl Grammar<'a, Vec<T>> {
    move |mut input: &'a str| {
        let mut items = Vec::with_capacity(count.min(TRUSTED_COUNT) as usize);
        for index in 0..count {
            match item.parse(input) {
                Ok((rest, item)) => {
                    items.push(item);
                    input = rest;
                }
                Err(error) => return Err(while_reading(error, input, noun, index, count)),
            }
        }
        Ok((input, items))
    }
}

/// Items up to the end of the input. Each must consume something.
#[inline]
pub fn until_end<'a, T>(mut item: impl Grammar<'a, T>) -> impl Grammar<'a, Vec<T>> {
    move |mut input: &'a str| {
        let mut items = Vec::new();
        while !input.is_empty() {
            let (rest, item) = item.parse(input)?;
            items.push(item);
            input = rest;
        }
        Ok((input, items))
    }
}
