//! The nom leaves and combinators that the ten grammars are made of.
//!
//! A parser takes text, and gives the rest of the text and a value. A combinator makes a parser out
//! of others, and `.parse(input)` runs it. These are the ones from nom that the grammars use most:
//!
//! | Written | Reads |
//! |---|---|
//! | `(a, b)` | `a` and then `b`, and gives both values |
//! | `alt((a, b))` | `a`, or if that does not match, `b` |
//! | `preceded(a, b)`, `terminated(b, c)`, `delimited(a, b, c)` | All of them, and gives `b`'s value |
//! | `a.map(f)`, `value(x, a)` | `a`, and gives `f` of its value, or `x` |
//! | `opt(a)`, `verify(a, test)` | `a` if it is there; `a` if its value passes the test |
//! | `count(a, n)`, `many_till(a, end)` | `a` so many times; `a` until `end` matches |
//! | `fill(a, slice)` | `a` once for each place of the slice, where it puts the values |
//! | `one_of("01")`, `take_while_m_n(m, n, test)` | One of those characters; m to n that pass |
//! | `eof`, `peek(rest)` | Nothing: the first only at the end, the second to note the place |
//!
//! These are ours:
//!
//! | Written | Reads |
//! |---|---|
//! | [`number`], [`digits`], [`name`] | A number in a range; a run of digits; a word |
//! | [`spaces`], [`blanks`] | Any white space; any that is not a line end |
//! | [`gap`], [`gap_in_line`] | The same, but only where a token ends, so `12x` is not `12` |
//! | [`line_end`] | The end of a line or of the input, and the white space after it |
//! | [`counted`], [`each_of`] | A parser so many times, into a vector or into any collection |
//! | [`until_end`] | A parser again and again, until the input ends |
//! | [`grid_of`], [`grid_until_end`] | A grid of one-character cells, of a given size or of any |
//! | [`row_of`] | One line of such cells |
//! | [`checked`] | A parser, whose value a function then accepts, or refuses with a message |
//!
//! Each `parse.rs` opens with its grammar. There `x{n}` is n of `x`, `x*` any number, `x+` at least
//! one, `x?` at most one, and `x | y` either. Four conventions keep the errors exact:
//!
//! - A parser starts on its token, so the input that it is given is also the place to blame.
//!   [`number`] consumes the white space after it; [`digits`] and [`name`] leave that to the caller.
//! - `context("a card", card)` gives the words for "expected a card, found …", and `cut` says that
//!   nothing else could stand there. [`number`] and [`name`] have both built in.
//! - What is well formed but breaks a rule is a [`Fault`], which ends the parse with its own words.
//! - The leaves scan bytes, and decode characters only when they meet one that is not ASCII.
//!
//! ```
//! use common::parse::{self, Parsed, counted, number};
//! use nom::Parser;
//!
//! fn dice(input: &str) -> Parsed<'_, Vec<u8>> {
//!     let (input, throws) = number("the number of throws", 0..=100).parse(input)?;
//!     counted(throws, "throw", number("a face", 1..=6)).parse(input)
//! }
//!
//! assert_eq!(parse::whole("2\r\n6 1", dice), Ok(vec![6, 1]));
//! let error = parse::whole("2\n6 1x", dice).unwrap_err();
//! assert_eq!(error.to_string(), "2:3: expected a face (1 to 6), found `1x`");
//! ```

mod alphabet;
mod fault;
mod inline;
mod repeat;
mod rows;
mod space;
mod token;

pub use alphabet::Alphabet;
pub use fault::{Error, Fault, checked};
pub use repeat::{counted, each_of, until_end};
pub use rows::{grid_of, grid_until_end, row_of};
pub use space::{blanks, gap, gap_in_line, line_end, spaces};
pub use token::{digits, name, number};

use crate::{InputError, message};

/// What a parser returns: the rest of the input and a `T`.
pub type Parsed<'a, T> = nom::IResult<&'a str, T, Error>;

/// A nom parser of text that gives a `T`.
pub trait Grammar<'a, T>: nom::Parser<&'a str, Output = T, Error = Error> {}

impl<'a, T, P: nom::Parser<&'a str, Output = T, Error = Error>> Grammar<'a, T> for P {}

/// Runs `grammar` on all of `text`. Empty input and input left over are errors.
pub fn whole<'a, T>(text: &'a str, grammar: impl Grammar<'a, T>) -> Result<T, InputError> {
    use nom::Parser;

    // The solvers keep offsets, counts and coordinates in 32 bits.
    if u32::try_from(text.len()).is_err() {
        return Err(InputError::new(
            text,
            0..0,
            message!("the text is longer than the limit of 4 GiB"),
        ));
    }
    if text.chars().all(space::is_space) {
        let hint = message!("pass --sample to see an example solved, or --help for the format");
        return Err(InputError::new("", 0..0, message!("the input is empty"))
            .with_footers(vec![hint.into()]));
    }
    let end = |rest: &'a str| match rest {
        "" => Ok((rest, ())),
        _ => Fault::expected(rest, "the end of the input")
            .note("everything that the input announced has been read by this point")
            .fail(),
    };
    match nom::sequence::delimited(spaces, grammar, end).parse(text) {
        Ok((_, value)) => Ok(value),
        Err(nom::Err::Error(error) | nom::Err::Failure(error)) => Err(error.locate(text)),
        Err(nom::Err::Incomplete(_)) => Err(Error::at("").locate(text)),
    }
}
