//! Keeping this module's parsers inside the loops that call them.

use nom::{Mode, OutputMode, PResult, Parser};

use super::{Error, Grammar, Parsed};

/// `parser`, compiled into whatever uses it.
///
/// nom calls a plain function through an adapter that the compiler often leaves out of line, and
/// for a leaf of a few instructions that call is most of the cost.
#[inline(always)]
pub(super) fn inline<'a, T>(parser: impl FnMut(&'a str) -> Parsed<'a, T>) -> impl Grammar<'a, T> {
    Inlined(parser)
}

struct Inlined<F>(F);

impl<'a, T, F: FnMut(&'a str) -> Parsed<'a, T>> Parser<&'a str> for Inlined<F> {
    type Output = T;
    type Error = Error;

    #[inline(always)]
    fn process<M: OutputMode>(&mut self, input: &'a str) -> PResult<M, &'a str, T, Error> {
        match (self.0)(input) {
            Ok((rest, value)) => Ok((rest, M::Output::bind(|| value))),
            Err(nom::Err::Error(error)) => Err(nom::Err::Error(M::Error::bind(|| error))),
            Err(nom::Err::Failure(error)) => Err(nom::Err::Failure(error)),
            Err(nom::Err::Incomplete(needed)) => Err(nom::Err::Incomplete(needed)),
        }
    }
}
