//! Which cases are tried, and in what order.

use anyhow::Result;

use super::dice::{Dice, Loading};
use super::shrink::Rolled;
use super::{Admission, Given, Message, Problem, Recipe};

/// The scale of the dice in named edge cases, and the largest of a "small" input.
pub const SMALL: u64 = 4;
/// A scale that holds no size back.
pub const UNBOUNDED: u64 = 1_000_000;
/// How often a random case and a named one are rolled, if they keep breaking a promise.
const ROLLS: [u64; 2] = [4, 100];
/// Nor do all those rolls come to more bytes than this.
const REROLLED: usize = 1 << 20;

/// A case that has not been generated yet.
#[derive(Clone)]
pub struct Case {
    pub name: Message,
    pub scale: u64,
    loading: Loading,
    seed: u64,
    stream: u64,
    /// Its place among the inputs that came with the problem, if it is one.
    given: Option<usize>,
}

impl Case {
    pub fn random(seed: u64, stream: u64, scale: u64) -> Self {
        Self { name: message!("random"), scale, loading: &[], seed, stream, given: None }
    }

    /// A small case with some dice loaded.
    pub fn loaded(seed: u64, stream: u64, loading: Loading) -> Self {
        Self { loading, ..Self::random(seed, stream, SMALL) }
    }

    /// Its input, which is the same every time; `None` if it has none that can be used.
    pub fn make(&self, problem: &dyn Problem) -> Result<Option<Rolled>> {
        if let Some(index) = self.given {
            return Ok(Some(Rolled {
                text: problem.given()[index].input.clone(),
                tape: Vec::new(),
            }));
        }
        let mut bytes = 0;
        for attempt in 0..ROLLS[usize::from(!self.is_random())] {
            match Rolled::new(&|dice| problem.generate(dice), self.dice(attempt)) {
                Some(rolled) => match problem.admit(&rolled.text)? {
                    Admission::Granted => return Ok(Some(rolled)),
                    Admission::BreaksAPromise => bytes += rolled.text.len(),
                    Admission::OutOfReach => break,
                },
                None => bytes += REROLLED / 4,
            }
            if bytes >= REROLLED {
                break;
            }
        }
        Ok(None)
    }

    /// The input alone.
    pub fn input(&self, problem: &dyn Problem) -> Result<Option<String>> {
        Ok(self.make(problem)?.map(|rolled| rolled.text))
    }

    pub fn dice(&self, attempt: u64) -> Dice<'static> {
        Dice::random(self.seed, self.stream + (attempt << 40), self.scale, self.loading)
    }

    pub fn is_given(&self) -> bool {
        self.given.is_some()
    }

    pub fn is_random(&self) -> bool {
        self.loading.is_empty()
    }
}

/// An exam's cases in order: those given, the edges, `count` random ones, and the limits.
pub fn all(problem: &dyn Problem, seed: u64, count: u64) -> Vec<Case> {
    let count = if problem.can_generate() { count } else { 0 };
    given(problem)
        .chain(edges(problem, seed))
        .chain(random(seed, count))
        .chain(limits(problem, seed))
        .collect()
}

pub fn given(problem: &dyn Problem) -> impl Iterator<Item = Case> {
    // A scale is about the length of a list, whose items take a few bytes each.
    let case = |(index, test): (usize, &Given)| Case {
        name: test.name.as_str().into(),
        given: Some(index),
        ..Case::random(0, 0, test.input.len() as u64 / 10)
    };
    problem.given().iter().enumerate().map(case)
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
        given: None,
    })
}
