//! Which cases are tried, and in what order.

use crate::dice::{Dice, Loading};
use crate::shrink::Rolled;
use crate::subject::{Recipe, Subject};

/// The scale of the dice in named edge cases, and the largest of a "small" input.
pub const SMALL: u64 = 4;
/// A scale that holds no size back.
pub const UNBOUNDED: u64 = 1_000_000;

/// A case that has not been generated yet.
#[derive(Clone, Copy)]
pub struct Case {
    pub name: &'static str,
    pub scale: u64,
    loading: Loading,
    seed: u64,
    stream: u64,
}

impl Case {
    pub fn random(seed: u64, stream: u64, scale: u64) -> Self {
        Self { name: "random", scale, loading: &[], seed, stream }
    }

    pub fn roll(&self, subject: &Subject) -> Rolled {
        Rolled::new(
            subject.generate,
            Dice::random(self.seed, self.stream, self.scale, self.loading),
        )
    }

    pub fn is_random(&self) -> bool {
        self.loading.is_empty()
    }
}

pub fn edges(subject: &Subject, seed: u64) -> impl Iterator<Item = Case> {
    named(subject.edges, seed, 1 << 32, SMALL)
}

pub fn limits(subject: &Subject, seed: u64) -> impl Iterator<Item = Case> {
    named(subject.limits, seed, 2 << 32, UNBOUNDED)
}

/// `count` random cases. Most are tiny, because most mistakes show there and they cost least.
pub fn random(seed: u64, count: u64) -> impl Iterator<Item = Case> {
    (0..count).map(move |index| {
        let scale = match 100 * index / count {
            _ if index + 2 >= count && count >= 20 => 20_000,
            0..15 => 1,
            15..40 => 2,
            40..65 => SMALL,
            65..80 => 8,
            80..90 => 20,
            90..96 => 100,
            _ => 1000,
        };
        Case::random(seed, index, scale)
    })
}

fn named(
    recipes: &'static [Recipe],
    seed: u64,
    first_stream: u64,
    scale: u64,
) -> impl Iterator<Item = Case> {
    let numbered = recipes.iter().zip(first_stream..);
    numbered.map(move |(&(name, loading), stream)| Case { name, scale, loading, seed, stream })
}
