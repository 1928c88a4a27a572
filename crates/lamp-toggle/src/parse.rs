//! ```text
//! operations = count operation{count}      10⁹ toggles in all at most
//! operation  = step toggles                every lamp below 2³¹
//! step       = digits ("." digit{0,9})?    at least 1
//! ```

use common::parse::{Fault, Parsed, counted, digits, expect, gap, number};
use nom::Parser;
use nom::bytes::complete::take_while_m_n;
use nom::character::complete::char;
use nom::combinator::{opt, verify};
use nom::sequence::{preceded, terminated};

use crate::{Decimal, Operation};

const MAX_TOGGLES: u32 = 1_000_000_000;
const LAMP_LIMIT: u128 = 1 << 31;

pub(crate) fn operations(input: &str) -> Parsed<'_, Vec<Operation>> {
    let (input, count) = number("the number of operations", 0..=u64::MAX).parse(input)?;
    let mut total = 0;
    counted(count, "operation", move |input| operation(input, &mut total)).parse(input)
}

fn operation<'a>(input: &'a str, total: &mut u32) -> Parsed<'a, Operation> {
    let what = "a step of at least 1, with up to nine decimals after a `.`";
    let (at_toggles, step) = expect(what, terminated(step, gap)).parse(input)?;
    let (rest, toggles) = number("the number of toggles", 0..=MAX_TOGGLES).parse(at_toggles)?;

    *total += toggles;
    let last_lamp = step.floor_of_times(toggles);
    let message = if *total > MAX_TOGGLES {
        format!("expected at most {MAX_TOGGLES} toggles in all, found {total} by here")
    } else if last_lamp >= LAMP_LIMIT {
        format!("expected lamps below 2^31 = {LAMP_LIMIT}, found lamp {last_lamp}")
    } else {
        return Ok((rest, Operation { step, toggles }));
    };
    Fault::new(at_toggles, message).fail()
}

fn step(input: &str) -> Parsed<'_, Decimal> {
    let whole = verify(digits, |&whole| whole >= 1);
    let decimals = preceded(char('.'), take_while_m_n(0, 9, |digit: char| digit.is_ascii_digit()));
    (whole, opt(decimals.map(billionths)))
        .map(|(whole, billionths)| Decimal { whole, billionths: billionths.unwrap_or(0) })
        .parse(input)
}

fn billionths(decimals: &str) -> u32 {
    let value = decimals.bytes().fold(0, |value, digit| 10 * value + u32::from(digit - b'0'));
    value * 10_u32.pow(9 - decimals.len() as u32)
}
