//! The inputs of magic-square: how they are made, and what the statement allows.

use magic_square::Order;

use super::MAX_ORDER;
use crate::model::{Dice, LEAST, MOST, Message, NEXT_TO_MOST, Recipe};
use crate::problems::strict::{Violation, require, within};

pub const EDGES: &[Recipe] = &[
    (message!("a single cell"), &[("half", LEAST)]),
    (message!("the smallest real square"), &[("half", &[1])]),
];

pub const LIMITS: &[Recipe] = &[
    (message!("the largest order"), &[("half", MOST)]),
    (message!("the next order below"), &[("half", NEXT_TO_MOST)]),
];

pub const NARROWER: &[(&str, Message)] = &[("the order of", message!("an odd N from 1 to 39"))];

pub fn generate(dice: &mut Dice<'_>) -> String {
    format!("{}\n", 2 * dice.choice("half", MAX_ORDER.div_ceil(2) as usize) + 1)
}

pub fn write_back(order: &Order) -> Result<String, Violation> {
    within(1, "N", order.get().into(), 1..=MAX_ORDER)?;
    require(1, order.get() % 2 == 1, message!("an odd N"))?;
    Ok(format!("{}\n", order.get()))
}
