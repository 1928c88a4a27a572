//! Which cases are tried, and in what order.

use super::dice::{Dice, Loading};
use super::shrink::Rolled;
use super::{Message, Problem, Recipe};

/// The scale of the dice in named edge cases, and the largest of a "small" input.
pub const SMALL: u64 = 4;
/// A scale that holds no size back.
pub const UNBOUNDED: u64 = 1_000_000;

/// A case that has not been generated yet.
#[derive(Clone)]
pub struct Case {
    pub name: Message,
    pub scale: u64,
    loading: Loading,
    seed: u64,
    stream: u64,
}

impl Case {
    pub fn random(seed: u64, stream: u64, scale: u64) -> Self {
        Self { name: message!("random"), scale, loading: &[], seed, stream }
    }

    /// A small case with some dice loaded.
    pub fn loaded(seed: u64, stream: u64, loading: Loading) -> Self {
        Self { loading, ..Self::random(seed, stream, SMALL) }
    }

    pub fn roll(&self, problem: &dyn Problem) -> Rolled {
        Rolled::new(
            &|dice| problem.generate(dice),
            Dice::random(self.seed, self.stream, self.scale, self.loading),
        )
    }

    pub fn is_random(&self) -> bool {
        self.loading.is_empty()
    }
}

/// An exam's cases in order: the edges, `count` random ones, and the limits.
pub fn all(problem: &dyn Problem, seed: u64, count: u64) -> Vec<Case> {
    edges(problem, seed).chain(random(seed, count)).chain(limits(problem, seed)).collect()
}

pub fn edges(problem: &dyn Problem, seed: u64) -> impl Iterator<Item = Case> {
    named(problem.edges(), seed, 1 << 32, SMALL)
}

pub fn limits(problem: &dyn Problem, seed: u64) -> impl Iterator<Item = Case> {
    named(problem.limits(), seed, 2 << 32, UNBOUNDED)
}

/// `count` random cases. Most are tiny, because most mistakes show there and they cost least.
pub fn random(seed: u64, count: u64) -> impl Iterator<Item = Case> {
    (0..count).map(move |index| {
        let scale = match 100 * index / count {
            // Two large ones, unless so few were asked for that those would be most of the time.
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
    recipes: &[Recipe],
    seed: u64,
    first_stream: u64,
    scale: u64,
) -> impl Iterator<Item = Case> {
    let numbered = recipes.iter().zip(first_stream..);
    numbered.map(move |(&(ref name, loading), stream)| Case {
        name: name.clone(),
        scale,
        loading,
        seed,
        stream,
    })
}
