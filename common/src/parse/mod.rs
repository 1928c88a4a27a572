//! The nom leaves and combinators that the ten grammars are made of.
//!
//! Three conventions keep the grammars short and their errors exact:
//!
//! - A token parser starts on its token and consumes the white space after it. The input that a
//!   parser is given is therefore also the place to blame.
//! - [`nom::Err::Error`] only means "try the next alternative", and allocates nothing. Whatever has
//!   a message for the user is a [`nom::Err::Failure`], which no combinator swallows.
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

mod fault;
mod inline;
mod repeat;
mod rows;
mod space;
mod token;

pub use fault::{Error, Fault, expect};
pub use inline::inlined;
pub use repeat::{counted, each_of, until_end};
pub use rows::cell_row;
pub use space::{blanks, gap, gap_in_line, line_end, spaces};
pub use token::{digits, name, number};

use crate::InputError;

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
