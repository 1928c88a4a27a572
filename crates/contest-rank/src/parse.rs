//! ```text
//! contest = problems penalty row*
//! row     = name cell{problems} line-end
//! cell    = "0" | "-" tries | minute | minute "(" tries ")"
//! ```

use std::hint::select_unpredictable;

use common::parse::{
    Error, Fault, Parsed, blanks, digits, each_of, expect, gap_in_line, inlined, line_end, name,
    number, until_end,
};
use common::text::width;
use nom::Parser;

use nom::character::complete::char;
use nom::combinator::{iterator, opt};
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
    let add_up = expect(CELL, inlined(cell)).map(|cell| {
        solved += u16::from(cell.is_solved());
        time += cell.time(penalty);
    });
    let (input, ()) = each_of(problems.into(), "cell", add_up).parse(input)?;
    let line = &start[..start.len() - input.len()];
    let (input, ()) =
        expect("the end of the row, after a cell for each problem", line_end).parse(input)?;
    let name_width = width(name).try_into().unwrap_or(u8::MAX);
    Ok((input, Row { line, name_length: name.len() as u32, name_width, solved, time }))
}

/// By the book this is an `alt` of the four forms, as in the test below. But signs fall at random,
/// and a guessed branch that goes wrong is slow, so the minus is stepped over by arithmetic.
#[inline(always)]
fn cell(input: &str) -> Parsed<'_, Cell> {
    let is_failed = input.starts_with('-');
    let in_brackets = opt(delimited(char('('), inlined(amount), char(')')));
    let mut unsigned = terminated((inlined(amount), in_brackets), inlined(gap_in_line));
    let (rest, (first, tries)) = unsigned.parse(&input[usize::from(is_failed)..])?;
    let (minute, wrong_tries) = match tries {
        None => select_unpredictable(is_failed, (0, first), (first, 0)),
        Some(_) if is_failed => return Error::mismatch(input),
        Some(_) if first == 0 => {
            return Fault::expected(input, "a minute of at least 1 before the tries")
                .note(
                    "0 means untried, so `0(k)` is ambiguous; write `-k` for a problem not solved",
                )
                .fail();
        }
        Some(tries) => (first, tries),
    };
    Ok((rest, Cell { minute, wrong_tries }))
}

#[inline(always)]
fn amount(input: &str) -> Parsed<'_, u32> {
    match digits(input)? {
        (rest, amount @ ..=MAX_IN_CELL) => Ok((rest, amount as u32)),
        _ => Error::mismatch(input),
    }
}

/// The cells of a row that has been checked already.
pub(crate) fn cells_again(cells: &str) -> impl Iterator<Item = Cell> {
    iterator(cells, preceded(blanks, cell))
}

#[cfg(test)]
mod tests {
    use nom::branch::alt;
    use nom::combinator::verify;
    use pretty_assertions::assert_eq;
    use proptest::prelude::*;

    use super::*;

    fn cell_by_the_book(input: &str) -> Parsed<'_, Cell> {
        let minute = verify(amount, |&minute| minute > 0);
        let forms = alt((
            preceded(char('-'), amount).map(|tries| (0, tries)),
            (minute, delimited(char('('), amount, char(')'))),
            amount.map(|minute| (minute, 0)),
        ));
        terminated(forms, gap_in_line)
            .map(|(minute, wrong_tries)| Cell { minute, wrong_tries })
            .parse(input)
    }

    proptest! {
        #![proptest_config(common::testing::seeded(2000))]

        #[test]
        fn cells_read_as_the_grammar_says(text in r"-{0,2}[019]{0,3}(\(-?[019]{0,2}\)?)?[ x]?") {
            assert_eq!(cell(&text).ok(), cell_by_the_book(&text).ok());
        }
    }
}
