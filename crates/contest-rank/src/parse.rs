//! ```text
//! contest = problems penalty row*
//! row     = name cell{problems} line-end
//! cell    = "0" | "-" tries | minute | minute "(" tries ")"
//! ```

use common::parse::{
    Fault, Parsed, blanks, digits, each_of, expect, gap_in_line, line_end, name, number, until_end,
};
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{iterator, opt, verify};
use nom::sequence::{delimited, preceded, terminated};

use crate::{Cell, Contest, MAX_PROBLEMS, Row};

const MAX_PENALTY: u32 = 1_000_000;
const MAX_IN_CELL: u64 = 1_000_000_000;
const CELL: &str = "a cell (0, -k, t or t(k), with t and k up to 1000000000)";

pub(crate) fn contest(input: &str) -> Parsed<'_, Contest<'_>> {
    let (input, problems) = number("the number of problems", 1..=MAX_PROBLEMS).parse(input)?;
    let (input, penalty) = number("the penalty for a wrong try", 0..=MAX_PENALTY).parse(input)?;
    let (input, rows) = until_end(|input| row(input, problems, penalty)).parse(input)?;
    Ok((input, Contest { problems, penalty, rows }))
}

fn row(start: &str, problems: u16, penalty: u32) -> Parsed<'_, Row<'_>> {
    let (input, name) = terminated(name, blanks).parse(start)?;
    let (mut solved, mut time) = (0, 0);
    let add_up = expect(CELL, cell).map(|cell| {
        solved += u16::from(cell.time(penalty).is_some());
        time += cell.time(penalty).unwrap_or(0);
    });
    let (input, ()) = each_of(problems.into(), "cell", add_up).parse(input)?;
    let line = &start[..start.len() - input.len()];
    let (input, ()) =
        expect("the end of the row, after a cell for each problem", line_end).parse(input)?;
    Ok((input, Row { line, name_length: name.len() as u32, solved, time }))
}

#[inline(always)]
fn cell(input: &str) -> Parsed<'_, Cell> {
    let failed = preceded(char('-'), amount).map(|wrong_tries| Cell::Failed { wrong_tries });
    terminated(alt((failed, untried_or_solved)), gap_in_line).parse(input)
}

#[inline(always)]
fn untried_or_solved(input: &str) -> Parsed<'_, Cell> {
    match (amount, opt(delimited(char('('), amount, char(')')))).parse(input)? {
        (rest, (0, None)) => Ok((rest, Cell::Untried)),
        (_, (0, Some(_))) => Fault::expected(input, "a minute of at least 1 before the tries")
            .note("0 means untried, so `0(k)` is ambiguous; write `-k` for a problem not solved")
            .fail(),
        (rest, (minute, tries)) => {
            Ok((rest, Cell::Solved { minute, wrong_tries: tries.unwrap_or(0) }))
        }
    }
}

#[inline(always)]
fn amount(input: &str) -> Parsed<'_, u32> {
    verify(digits, |&amount| amount <= MAX_IN_CELL).map(|amount| amount as u32).parse(input)
}

/// The cells of a row that has been checked already.
pub(crate) fn cells_again(cells: &str) -> impl Iterator<Item = Cell> {
    iterator(cells, preceded(blanks, cell))
}
