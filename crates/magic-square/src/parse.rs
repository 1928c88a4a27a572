//! ```text
//! order = number
//! ```

use common::parse::{Parsed, number};
use nom::Parser;

use crate::Order;

const MAX_ORDER: u32 = 30_000;

pub(crate) fn order(input: &str) -> Parsed<'_, Order> {
    number("the order of the square", 1..=MAX_ORDER).map(Order).parse(input)
}
