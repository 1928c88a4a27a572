//! The inputs of magic-square: how they are made, and what the statement allows.

use crate::model::Dice;
use crate::problems::builtin::FixedRecipe;
use crate::problems::format::InputFormat;

pub const MAX_ORDER: u64 = 39;

pub const EDGES: &[FixedRecipe] = &[
    (message!("a single cell"), "half: least"),
    (message!("the smallest real square"), "half: 1"),
];

pub const LIMITS: &[FixedRecipe] = &[
    (message!("the largest order"), "half: most"),
    (message!("the next order below"), "half: most-1"),
];

pub fn generate(dice: &mut Dice<'_>) -> String {
    format!("{}\n", 2 * dice.choice("half", MAX_ORDER.div_ceil(2) as usize) + 1)
}

pub fn format() -> InputFormat {
    InputFormat::new(format!("N:1..{MAX_ORDER} where N % 2 == 1"))
}
