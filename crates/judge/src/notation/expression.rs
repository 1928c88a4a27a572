//! Limits and conditions: their grammar and their values.
//!
//! ```text
//! level(k) = level(k + 1) (operator(k) level(k + 1))*
//! atom     = number | name | "len(" name ")" | ("min" | "max") "(" sum "," sum ")" | "(" level(0) ")"
//! ```

use common::parse::{Fault, Parsed, blanks, checked};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while};
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{cut, opt, recognize};
use nom::error::context;
use nom::sequence::{delimited, preceded};

use super::text::Text;
pub use crate::model::UNIT;

const MOST_PLACES: u32 = UNIT.ilog10();
/// Far beyond 64 bits, and far enough inside 128 that sums of values cannot overflow.
const LARGEST: i128 = 10_i128.pow(21) * UNIT;
/// The number of the round, or of the place in a list, from 1.
pub const INDEX: &str = "index";
/// Of brackets.
const DEEPEST: usize = 16;

/// From the loosest to the tightest.
const OPERATORS: [&[&str]; 6] = [
    &["or "],
    &["and "],
    &["<=", ">=", "==", "!=", "<", ">"],
    &["+", "-"],
    &["*", "/", "%"],
    &["^"],
];
const COMPARISON: usize = 2;
const SUM: usize = 3;
const POWER: usize = 5;

#[derive(Clone)]
pub enum Expression {
    /// With the digits that it has after the point.
    Number(i128, u32),
    Name(Text),
    Length(Text),
    Binary(&'static str, Box<[Self; 2]>),
}

/// What each name last stood for.
#[derive(Default)]
pub struct Values(Vec<(String, i128)>);

impl Values {
    pub fn get(&self, name: &str) -> Option<i128> {
        self.0.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
    }

    pub fn set(&mut self, name: &str, value: i128) {
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some(entry) => entry.1 = value,
            None => self.0.push((name.into(), value)),
        }
    }
}

impl Expression {
    pub const ONE: Self = Self::Number(UNIT, 0);

    /// `None` if it overflows or divides by 0. True is 1.
    pub fn value(&self, values: &Values) -> Option<i128> {
        let (operator, [a, b]) = match self {
            Self::Number(value, _) => return Some(*value),
            Self::Name(name) | Self::Length(name) => return values.get(name),
            Self::Binary(operator, sides) => (*operator, &**sides),
        };
        let (a, truth) = (a.value(values)?, |is_true: bool| i128::from(is_true) * UNIT);
        if operator == "and" && a == 0 || operator == "or" && a != 0 {
            return Some(truth(a != 0));
        }
        let b = b.value(values)?;
        let value = match operator {
            "+" => a + b,
            "-" => a - b,
            "*" => (a / UNIT).checked_mul(b)?.checked_add((a % UNIT).checked_mul(b)? / UNIT)?,
            "/" => a.checked_div_euclid(b)?.checked_mul(UNIT)?,
            "%" => a.checked_rem_euclid(b)?,
            "^" => (a / UNIT).checked_pow((b / UNIT).try_into().ok()?)?.checked_mul(UNIT)?,
            "min" => a.min(b),
            "max" => a.max(b),
            "<" => truth(a < b),
            "<=" => truth(a <= b),
            ">" => truth(a > b),
            ">=" => truth(a >= b),
            "==" => truth(a == b),
            "!=" => truth(a != b),
            _ => truth(b != 0),
        };
        Some(value).filter(|value| (-LARGEST..=LARGEST).contains(value))
    }

    pub fn holds(&self, values: &Values) -> bool {
        self.value(values).is_some_and(|value| value != 0)
    }

    /// Its numbers and names.
    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Binary(_, sides) => sides.iter().flat_map(Self::leaves).collect(),
            leaf => vec![leaf],
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &Text> {
        self.leaves().into_iter().flat_map(|leaf| match leaf {
            Self::Name(name) | Self::Length(name) => Some(name),
            _ => None,
        })
    }

    pub fn places(&self) -> u32 {
        self.leaves()
            .into_iter()
            .map(|leaf| if let Self::Number(_, places) = leaf { *places } else { 0 })
            .fold(0, u32::max)
    }

    fn binary(operator: &'static str, a: Self, b: Self) -> Self {
        Self::Binary(operator.trim(), Box::new([a, b]))
    }
}

pub fn sum(input: &str) -> Parsed<'_, Expression> {
    level(input, SUM, 0)
}

pub fn condition(input: &str) -> Parsed<'_, Expression> {
    level(input, 0, 0)
}

pub fn name(input: &str) -> Parsed<'_, &str> {
    recognize((
        satisfy(char::is_alphabetic),
        take_while(|it: char| it.is_alphanumeric() || it == '_'),
    ))
    .parse(input)
}

fn level(input: &str, tightness: usize, depth: usize) -> Parsed<'_, Expression> {
    let Some(operators) = OPERATORS.get(tightness) else { return atom(input, depth) };
    let tighter = |input| level(input, tightness + 1, depth);
    let (mut input, mut left) = tighter(input)?;
    while let Some((rest, operator)) = operator(input, operators) {
        let (rest, right) = cut(context("a number or a name", tighter)).parse(rest)?;
        (input, left) = (rest, Expression::binary(operator, left, right));
        // `a < b < c` would not mean what it seems to.
        if tightness == COMPARISON {
            break;
        }
    }
    Ok((input, left))
}

/// A minus with a space only before it starts the next value, as in `1..n -5..5`.
fn operator<'a>(input: &'a str, operators: &[&'static str]) -> Option<(&'a str, &'static str)> {
    let start = input.trim_start_matches(' ');
    let (rest, operator) = operators.iter().find_map(|&it| Some((start.strip_prefix(it)?, it)))?;
    let is_a_sign = operator == "-" && start.len() < input.len() && !rest.starts_with(' ');
    (!is_a_sign).then(|| (rest.trim_start_matches(' '), operator))
}

fn atom(input: &str, depth: usize) -> Parsed<'_, Expression> {
    if depth > DEEPEST {
        return Fault::new(input, message!("there are too many brackets here")).fail();
    }
    let inner = || {
        cut(delimited(
            blanks,
            context("a number or a name", move |input| level(input, 0, depth + 1)),
            blanks,
        ))
    };
    let close = || cut(context("`)`", char(')')));
    let extreme = (
        alt((tag("min").map(|_| "min"), tag("max").map(|_| "max"))),
        char('('),
        inner(),
        cut(context("a comma", char(','))),
        inner(),
        close(),
    );
    alt((
        number,
        extreme.map(|(which, _, a, _, b, _)| Expression::binary(which, a, b)),
        delimited(tag("len("), name, close()).map(|it| Expression::Length(it.into())),
        name.map(|it| Expression::Name(it.into())),
        delimited(char('('), inner(), close()),
        preceded(char('-'), |input| level(input, POWER, depth + 1))
            .map(|it| Expression::binary("-", Expression::Number(0, 0), it)),
    ))
    .parse(input)
}

fn number(input: &str) -> Parsed<'_, Expression> {
    let parts = (digit1, opt(preceded(char('.'), digit1)), opt(preceded(one_of("eE"), digit1)));
    let exact = |(whole, fraction, exponent): (&str, Option<&str>, Option<&str>)| {
        let (fraction, exponent) =
            (fraction.unwrap_or(""), exponent.unwrap_or("0").parse::<u8>().ok()?);
        let shift = (MOST_PLACES + u32::from(exponent)).checked_sub(fraction.len() as u32)?;
        let value = format!("{whole}{fraction}")
            .parse::<i128>()
            .ok()?
            .checked_mul(10_i128.checked_pow(shift)?)?;
        (value <= LARGEST).then(|| Expression::Number(value, MOST_PLACES.saturating_sub(shift)))
    };
    let too_long = || {
        message!("a number may have 21 digits and 9 decimals. Write a longer one as digits, such as `[1-9][0-9]` with a length").into()
    };
    checked(parts, move |parts| exact(parts).ok_or_else(too_long)).parse(input)
}
