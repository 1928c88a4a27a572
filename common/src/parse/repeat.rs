//! Repetition. nom's `count` cannot say which item was bad, and its `many0` stops quietly at one.
//! These combinators know when to stop, so they pass every error on.

use super::{Error, Grammar, Parsed};
use crate::language::translated;
use crate::message;

/// The items for which [`counted`] makes room before it has seen them.
const TRUSTED_COUNT: u64 = 1024;

/// Exactly `count` items, gathered into whatever `collect` could gather them into: a pair of
/// vectors, say. An error says which `noun` of how many was being read.
#[inline]
pub fn each_of<'a, T, All: Default + Extend<T>>(
    count: u64,
    noun: &'static str,
    mut item: impl Grammar<'a, T>,
) -> impl Grammar<'a, All> {
    move |input| extended(All::default(), input, count, noun, &mut item)
}

/// [`each_of`] for a vector. The vector grows as items arrive, so a false count costs no memory.
#[inline]
pub fn counted<'a, T>(
    count: u64,
    noun: &'static str,
    mut item: impl Grammar<'a, T>,
) -> impl Grammar<'a, Vec<T>> {
    let room = count.min(TRUSTED_COUNT) as usize;
    move |input| extended(Vec::with_capacity(room), input, count, noun, &mut item)
}

#[inline]
fn extended<'a, T, All: Extend<T>>(
    mut all: All,
    mut input: &'a str,
    count: u64,
    noun: &'static str,
    item: &mut impl Grammar<'a, T>,
) -> Parsed<'a, All> {
    for index in 0..count {
        match item.parse(input) {
            Ok((rest, item)) => {
                all.extend([item]);
                input = rest;
            }
            Err(error) => return Err(while_reading(error, input, noun, index, count)),
        }
    }
    Ok((input, all))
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
        number = index + 1
    );
    error.map(|error| error.note(input, note.into()))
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
