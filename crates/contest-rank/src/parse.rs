//! ```text
//! contest = problems penalty row*
//! row     = name cell{problems} line-end
//! cell    = "-" tries | minute "(" tries ")" | minute | "0"
//! ```

use common::parse::{
    Fault, Grammar, Parsed, blanks, counted, digits, gap_in_line, line_end, name, number, until_end,
};
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{cut, verify};
use nom::error::context;
use nom::sequence::{delimited, preceded, terminated};

use crate::{Cell, Contest, Row};

const MAX_PROBLEMS: u16 = 1000;
const MAX_PENALTY: u32 = 1_000_000;
const MAX_IN_CELL: u64 = 1_000_000_000;

pub(crate) fn contest(input: &str) -> Parsed<'_, Contest<'_>> {
    let (input, problems) = number("the number of problems", 1..=MAX_PROBLEMS).parse(input)?;
    let (input, penalty) = number("the penalty for a wrong try", 0..=MAX_PENALTY).parse(input)?;
    let (input, rows) = until_end(row(problems)).parse(input)?;
    Ok((input, Contest { problems, penalty, rows }))
}

/// A function can make a parser to order. This one needs to know how many cells to read.
fn row<'a>(problems: u16) -> impl Grammar<'a, Row<'a>> {
    let cells = counted(problems.into(), "cell", required_cell);
    let end = cut(context("the end of the row, after a cell for each problem", line_end));
    (terminated(name, blanks), terminated(cells, end)).map(|(name, cells)| Row { name, cells })
}

fn required_cell(input: &str) -> Parsed<'_, Cell> {
    cut(context("a cell (0, -k, t or t(k), with t and k up to 1000000000)", cell)).parse(input)
}

fn cell(input: &str) -> Parsed<'_, Cell> {
    // The longer form comes first, or `70(2)` would be read as `70`.
    let forms = alt((failed, solved_after_tries, solved_or_untried));
    alt((terminated(forms, gap_in_line), zero_with_tries)).parse(input)
}

/// `-3`
fn failed(input: &str) -> Parsed<'_, Cell> {
    preceded(char('-'), amount).map(|wrong_tries| Cell { minute: 0, wrong_tries }).parse(input)
}

/// `70(2)`
fn solved_after_tries(input: &str) -> Parsed<'_, Cell> {
    (verify(amount, |&minute| minute > 0), tries_in_brackets)
        .map(|(minute, wrong_tries)| Cell { minute, wrong_tries })
        .parse(input)
}

/// `70` or `0`
fn solved_or_untried(input: &str) -> Parsed<'_, Cell> {
    amount.map(|minute| Cell { minute, wrong_tries: 0 }).parse(input)
}

/// `0(2)`, which is recognised only to give it an error of its own.
fn zero_with_tries(input: &str) -> Parsed<'_, Cell> {
    // `?` leaves here if this is not `0(k)`. If it is, its value does not matter.
    (verify(amount, |&minute| minute == 0), tries_in_brackets, gap_in_line).parse(input)?;
    Fault::expected(input, "a minute of at least 1 before the tries")
        .note("0 means untried, so `0(k)` is ambiguous; write `-k` for a problem not solved")
        .fail()
}

fn tries_in_brackets(input: &str) -> Parsed<'_, u32> {
    delimited(char('('), amount, char(')')).parse(input)
}

fn amount(input: &str) -> Parsed<'_, u32> {
    verify(digits, |&amount| amount <= MAX_IN_CELL).map(|amount| amount as u32).parse(input)
}
