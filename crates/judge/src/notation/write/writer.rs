//! An input that is being made.

use std::collections::HashMap;

use super::texts::Texts;
use crate::model::Dice;
use crate::notation::expression::Values;
use crate::notation::text::{Conflict, Text};

/// Of lines, numbers and letters together.
pub const MOST_VALUES: usize = 5_000_000;
pub const MOST_BYTES: usize = 64 << 20;
/// How many others are tried for a value that breaks a rule: enough to find the last card of a deck.
pub const OTHERS: u64 = 1500;

/// How large sizes and other numbers get, where the description allows more and does not insist on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Reach {
    pub size: u64,
    pub value: u64,
}

impl Reach {
    pub const FULL: Self = Self { size: u64::MAX, value: u64::MAX };
}

pub type Made<T> = Result<T, Conflict>;

pub struct Writer<'a> {
    pub sizes: &'a [Text],
    pub reach: Reach,
    pub text: String,
    pub values: Values,
    /// How many more values there may be.
    pub room: usize,
    /// The round of the innermost repeat, from 0, and how many it has.
    pub round: (usize, usize),
    /// How much that repeat's stack or queue holds.
    pub held: usize,
    /// By field: the sum so far; and the values of all rounds, where those are made beforehand.
    pub totals: HashMap<usize, i128>,
    pub columns: HashMap<usize, Texts>,
}

pub fn too_large(rule: &Text) -> Conflict {
    let reason = message!(
        "this allows an input of more than 5 million values or 64 MiB. Lower a limit, or bound the sum over all cases with `total`"
    );
    rule.fatal(reason)
}

/// Dice for trying again. They leave the tape alone, and roll the same in every replay.
pub fn spare_dice(seed: u64, attempt: u64) -> Dice<'static> {
    Dice::random(seed, attempt, attempt, &[])
}

impl Writer<'_> {
    /// Each time has its own tape, so that the shrinker can take one out and leave the others.
    pub fn times(
        &mut self,
        rule: &Text,
        count: usize,
        dice: &mut Dice<'_>,
        mut each: impl FnMut(&mut Self, &mut Dice<'_>, usize) -> Made<()>,
    ) -> Made<()> {
        self.room = self.room.checked_sub(count).ok_or_else(|| too_large(rule))?;
        let (mut made, mut place) = (Ok(()), 0);
        dice.list("times", count as u64..=count as u64, |dice| {
            if made.is_ok() {
                made = each(self, dice, place);
                place += 1;
            }
        });
        made
    }
}
