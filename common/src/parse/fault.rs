//! Errors while parsing. They count bytes from the end of the input, which costs nothing; lines
//! and columns are worked out once, when parsing has failed.

use std::fmt::Display;
use std::ops::Range;

use nom::error::{ContextError, ErrorKind, ParseError};

use super::inline::inline;
use super::space::is_space;
use super::{Grammar, Parsed};
use crate::language::translated;
use crate::text::clipped;
use crate::{InputError, message};

/// nom's error type in Casebook. Until it holds a [`Fault`] it allocates nothing, so trying an
/// alternative is cheap.
#[derive(Debug)]
pub struct Error {
    remaining: usize,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    Mismatch,
    /// The words of the innermost `context` around the mismatch.
    Expected(&'static str),
    Fault(Fault),
}

impl Error {
    #[inline]
    pub(super) fn at(input: &str) -> Self {
        Self { remaining: input.len(), cause: Cause::Mismatch }
    }

    /// The recoverable error of a leaf that does not match `input`.
    #[inline]
    pub fn mismatch<T>(input: &str) -> Parsed<'_, T> {
        Err(nom::Err::Error(Self::at(input)))
    }

    /// Adds a line under the report. `input` is the text from any earlier place on.
    pub(super) fn note(self, input: &str, note: String) -> Self {
        Self { remaining: self.remaining, cause: Cause::Fault(self.into_fault(input).note(note)) }
    }

    pub(super) fn locate(self, text: &str) -> InputError {
        let fault = *self.into_fault(text).0;
        let error = InputError::new(text, fault.span.within(text), fault.message);
        let error = error.with_footers(fault.notes);
        match fault.earlier {
            Some((span, label)) => error.with_earlier(text, span.within(text), label),
            None => error,
        }
    }

    fn into_fault(self, input: &str) -> Fault {
        let at = &input[input.len().saturating_sub(self.remaining)..];
        match self.cause {
            Cause::Mismatch => Fault::expected(at, "something else"),
            Cause::Expected(what) => Fault::expected(at, what),
            Cause::Fault(fault) => fault,
        }
    }
}

impl ParseError<&str> for Error {
    #[inline]
    fn from_error_kind(input: &str, _: ErrorKind) -> Self {
        Self::at(input)
    }

    #[inline]
    fn append(_: &str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

/// `context("a card", card)` makes a mismatch read "expected a card, found …", and point at the
/// start of what should have been the card.
impl ContextError<&str> for Error {
    #[inline]
    fn add_context(input: &str, what: &'static str, inner: Self) -> Self {
        match inner.cause {
            Cause::Mismatch => Self { remaining: input.len(), cause: Cause::Expected(what) },
            _ => inner,
        }
    }
}

/// A mistake in the input, in the problem's own words.
///
/// Each `at` is the rest of the input from the offending token on. What is expected, a note and a
/// label are translated here, so a grammar gives them as plain English.
#[derive(Debug)]
pub struct Fault(Box<Details>);

#[derive(Debug)]
struct Details {
    span: Span,
    message: String,
    earlier: Option<(Span, &'static str)>,
    notes: Vec<String>,
}

impl Fault {
    /// Blames the token that `at` starts with.
    #[cold]
    pub fn new(at: &str, message: impl Into<String>) -> Self {
        Self::spanning(at, token(at).len(), message)
    }

    /// Blames the first `length` bytes of `at`.
    #[cold]
    pub fn spanning(at: &str, length: usize, message: impl Into<String>) -> Self {
        let span = Span { remaining: at.len(), length };
        Self(Box::new(Details { span, message: message.into(), earlier: None, notes: Vec::new() }))
    }

    /// "expected `what`, found" the token that `at` starts with.
    #[cold]
    pub fn expected(at: &str, what: impl Display) -> Self {
        Self::expected_within(at, usize::MAX, what)
    }

    /// As [`expected`](Self::expected), where tokens touch and are `characters` long.
    #[cold]
    pub fn expected_within(at: &str, characters: usize, what: impl Display) -> Self {
        let token = token(at);
        let token = token.char_indices().nth(characters).map_or(token, |(end, _)| &token[..end]);
        let found = match token {
            "" if at.is_empty() => message!("the end of the input"),
            "" if at.starts_with(['\n', '\r']) => message!("the end of the line"),
            "" => message!("a space"),
            _ => message!("`{text}`", text = clipped(token, 32)),
        };
        let message = message!(
            "expected {expected}, found {found}",
            expected = translated(&what.to_string())
        );
        let fault = Self::spanning(at, token.len(), message);
        if token.contains(|character| ('！'..='～').contains(&character)) {
            fault.note("these are full-width characters; type plain ASCII ones")
        } else {
            fault
        }
    }

    /// Adds a line under the report.
    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.0.notes.push(translated(&note.into()).to_owned());
        self
    }

    /// Also points at the first `length` bytes of `at`, an earlier place that this one clashes
    /// with.
    pub fn clashing_with(mut self, at: &str, length: usize, label: &'static str) -> Self {
        self.0.earlier = Some((Span { remaining: at.len(), length }, translated(label)));
        self
    }

    /// Ends the parse with this fault.
    #[inline]
    pub fn fail<'a, T>(self) -> Parsed<'a, T> {
        let remaining = self.0.span.remaining;
        Err(nom::Err::Failure(Error { remaining, cause: Cause::Fault(self) }))
    }
}

/// Like nom's `map_res`, for a value that is well formed and may still break a rule. If `check`
/// gives a message, the parse ends with it, blaming all that `parser` read.
#[inline]
pub fn checked<'a, T, U>(
    mut parser: impl Grammar<'a, T>,
    mut check: impl FnMut(T) -> Result<U, String>,
) -> impl Grammar<'a, U> {
    inline(
        #[inline(always)]
        move |input| {
            let (rest, value) = parser.parse(input)?;
            match check(value) {
                Ok(value) => Ok((rest, value)),
                Err(message) => blame_between(input, rest, message).fail(),
            }
        },
    )
}

#[cold]
fn blame_between(input: &str, rest: &str, message: String) -> Fault {
    let read = input[..input.len() - rest.len()].trim_end_matches(is_space);
    Fault::spanning(input, read.len(), message)
}

#[derive(Clone, Copy, Debug)]
struct Span {
    remaining: usize,
    length: usize,
}

impl Span {
    fn within(self, text: &str) -> Range<usize> {
        let start = match self.remaining {
            // What is missing belongs after the last token, not on a blank line below it.
            0 => text.trim_end_matches(is_space).len(),
            remaining => text.len() - remaining,
        };
        start..start + self.length
    }
}

fn token(at: &str) -> &str {
    at.split(is_space).next().unwrap_or_default()
}
