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
//!
//! Four conventions keep the grammars short and their errors exact:
//!
//! - A token parser starts on its token and consumes the white space after it. The input that a
//!   parser is given is therefore also the place to blame.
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
pub use rows::row_of;
pub use space::{blanks, gap, gap_in_line, line_end, spaces};
pub use token::{digits, name, number};

use crate::InputError;
#[allow(deprecated, reason = "released under this path")]
pub use crate::compat::{cell_row, expect, inlined};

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
        return Err(InputError::new(text, 0..0, "the text is longer than the limit of 4 GiB"));
    }
    if text.chars().all(space::is_space) {
        let hint = "pass --sample to see an example solved, or --help for the format";
        return Err(InputError::new("", 0..0, "the input is empty").with_footers(vec![hint.into()]));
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
