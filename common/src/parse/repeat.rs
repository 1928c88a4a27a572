//! Repetition. nom's `many0` stops quietly at the first item that it cannot read, which loses the
//! real error; these combinators know when to stop, so they pass every error on.

use nom::Parser;

use super::{Error, Grammar, inlined};

/// Runs `item` exactly `count` times, for a parser that stores what it reads by itself.
/// An error says which `noun` of how many was being read.
#[inline(always)]
pub fn each_of<'a>(
    count: u64,
    noun: &'static str,
    mut item: impl Grammar<'a, ()>,
) -> impl Grammar<'a, ()> {
    inlined(
        #[inline(always)]
        move |mut input| {
            for index in 0..count {
                match item.parse(input) {
                    Ok((rest, ())) => input = rest,
                    Err(error) => return Err(while_reading(error, noun, index, count)),
                }
            }
            Ok((input, ()))
        },
    )
}

#[cold]
fn while_reading(error: nom::Err<Error>, noun: &str, index: u64, count: u64) -> nom::Err<Error> {
    error.map(|error| error.note(format!("while reading {noun} {} of {count}", index + 1)))
}

/// Exactly `count` items. The vector grows as they arrive, so a false count allocates nothing.
#[inline(always)]
pub fn counted<'a, T>(
    count: u64,
    noun: &'static str,
    mut item: impl Grammar<'a, T>,
) -> impl Grammar<'a, Vec<T>> {
    move |input: &'a str| {
        let mut items = Vec::new();
        let (rest, ()) = each_of(
            count,
            noun,
            inlined(
                #[inline(always)]
                |input| {
                    let (rest, item) = item.parse(input)?;
                    items.push(item);
                    Ok((rest, ()))
                },
            ),
        )
        .parse(input)?;
        Ok((rest, items))
    }
}

/// Items up to the end of the input. Each must consume something.
#[inline(always)]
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
