//! ```text
//! operations = count operation{count}      10⁹ toggles in all at most
//! operation  = step toggles                every lamp below 2³¹
//! step       = digits decimals?            at least 1
//! decimals   = "." digit{0,9}
//! ```

use common::message;
use common::parse::{Parsed, checked, counted, digits, gap, number};
use nom::Parser;
use nom::bytes::complete::take_while_m_n;
use nom::character::complete::char;
use nom::combinator::{cut, opt, verify};
use nom::error::context;
use nom::sequence::{preceded, terminated};

use crate::decimal::BILLION;
use crate::{Decimal, Operation};

const MAX_TOGGLES: u32 = 1_000_000_000;
const LAMP_LIMIT: u128 = 1 << 31;

pub(crate) fn operations(input: &str) -> Parsed<'_, Vec<Operation>> {
    let (input, count) = number("the number of operations", 0..=u64::MAX).parse(input)?;
    let mut total = 0;
    counted(count, "operation", |input| operation(input, &mut total)).parse(input)
}

/// `total` is the running sum of all the operations' toggles.
fn operation<'a>(input: &'a str, total: &mut u32) -> Parsed<'a, Operation> {
    // A tenth decimal stands where `gap` wants white space, and is refused there.
    let (input, step) = cut(context(
        "a step of at least 1, with up to nine decimals after a `.`",
        terminated(decimal_step, gap),
    ))
    .parse(input)?;
    let toggle_count = number("the number of toggles", 0..=MAX_TOGGLES);
    checked(toggle_count, |toggles| within_limits(Operation { step, toggles }, total)).parse(input)
}

fn within_limits(operation: Operation, total: &mut u32) -> Result<Operation, String> {
    *total += operation.toggles;
    // In 128 bits, because nothing has limited the step yet.
    let last_lamp =
        operation.step.in_billionths() * u128::from(operation.toggles) / u128::from(BILLION);
    if *total > MAX_TOGGLES {
        Err(message!(
            "expected at most {most} toggles in all, found {total} by here",
            most = MAX_TOGGLES
        )
        .into())
    } else if last_lamp >= LAMP_LIMIT {
        Err(message!(
            "expected lamps below 2^31 = {limit}, found lamp {last_lamp}",
            limit = LAMP_LIMIT
        )
        .into())
    } else {
        Ok(operation)
    }
}

fn decimal_step(input: &str) -> Parsed<'_, Decimal> {
    (verify(digits, |&whole| whole >= 1), opt(decimals))
        .map(|(whole, billionths)| Decimal::new(whole, billionths.unwrap_or(0)))
        .parse(input)
}

/// In billionths: `.25` is 250,000,000.
fn decimals(input: &str) -> Parsed<'_, u32> {
    let up_to_nine_digits = take_while_m_n(0, 9, |digit: char| digit.is_ascii_digit());
    let (rest, places) = preceded(char('.'), up_to_nine_digits).parse(input)?;
    let missing_places = 9 - places.len() as u32;
    // A point with no digit after it is 0.
    Ok((rest, places.parse::<u32>().unwrap_or(0) * 10_u32.pow(missing_places)))
}
