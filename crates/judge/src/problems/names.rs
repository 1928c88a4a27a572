//! Distinct names, for contestants and toys.

use std::collections::HashSet;

use crate::model::Dice;

pub const LONGEST: u64 = 10;

pub struct Names {
    alphabet: &'static [u8],
    taken: HashSet<String>,
    /// Counts through all names, shortest first, to replace one that is taken.
    spare: u64,
}

impl Names {
    pub const LOWER_CASE: &[u8] = b"abcdefghijklmnopqrstuvwxyz";
    /// The cases alternate, so that small rolls already mix them.
    pub const EITHER_CASE: &[u8] = b"aBbAcCdDeEfFgGhHiIjJkKlLmMnNoOpPqQrRsStTuUvVwWxXyYzZ";

    pub fn new(alphabet: &'static [u8]) -> Self {
        Self { alphabet, taken: HashSet::new(), spare: 0 }
    }

    /// The letters are the digits of one roll, so small rolls give names that start alike.
    pub fn roll(&mut self, dice: &mut Dice<'_>) -> String {
        let base = self.alphabet.len() as u64;
        let length = dice.amount("name length", 1..=LONGEST) as u32;
        let mut name = self.spell(dice.amount("letters", 0..=base.pow(length) - 1), length);
        while !self.taken.insert(name.clone()) {
            let (mut number, mut length) = (self.spare, 1);
            while number >= base.pow(length) {
                (number, length) = (number - base.pow(length), length + 1);
            }
            name = self.spell(number, length);
            self.spare += 1;
        }
        name
    }

    fn spell(&self, number: u64, length: u32) -> String {
        let base = self.alphabet.len() as u64;
        (0..length)
            .rev()
            .map(|place| char::from(self.alphabet[(number / base.pow(place) % base) as usize]))
            .collect()
    }
}
