//! Which cases are tried, and in what order.

use std::collections::HashMap;

use anyhow::Result;
use common::language::Message;
use itertools::Itertools;

use super::aim::{Aiming, Constant};
use super::dice::{Ceiling, Dice, Loading};
use super::language::Runtime;
use super::odometer::Odometer;
use super::oracle::{Admission, Patience};
use super::problem::{Problem, Recipe};
use super::shrink::Rolled;
use super::stored::{StoredTest, Visibility};
use super::tape::Tape;

/// The scale of the dice in named edge cases, and the largest of a "small" input.
pub const SMALL: u64 = 4;
/// A scale that holds no size back.
pub const UNBOUNDED: u64 = 1_000_000;
/// How often a random case and a named one are rolled, if they keep breaking a promise.
const ROLLS: [u64; 2] = [4, 100];
/// Nor do all those rolls come to more bytes than this.
const REROLLED: usize = 1 << 20;
/// Programs that start quickly get every input, up to so many times the number of random cases.
const EXHAUSTIVE_IF_QUICK: u64 = 3;
/// Counting the inputs is given up after so many falls of the dice for each, or so many bytes.
const FALLS_AN_INPUT: u64 = 20;
const COUNTED_BYTES: usize = 1 << 20;

/// A case that has not been generated yet.
#[derive(Clone)]
pub struct CasePlan {
    pub name: Message,
    pub scale: u64,
    loading: Loading,
    seed: u64,
    stream: u64,
    kind: CaseKind,
    ceiling: Option<Ceiling>,
    method: Drawing,
}

/// How the dice that are not loaded get their values.
#[derive(Clone)]
enum Drawing {
    ByChance,
    Aimed(Aiming),
    Counted(Odometer),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CaseKind {
    Sample,
    /// With its place among the inputs that came with the problem.
    Stored(usize, Visibility),
    /// It is kept to what the reference answers quickly.
    Quick,
    /// It is the same on every machine, however long the reference takes.
    InFull,
}

impl CasePlan {
    pub fn random(seed: u64, stream: u64, scale: u64) -> Self {
        Self {
            name: message!("random"),
            scale,
            loading: Vec::new(),
            seed,
            stream,
            kind: CaseKind::Quick,
            ceiling: None,
            method: Drawing::ByChance,
        }
    }

    /// The same dice, with nothing held back for a slow reference.
    pub fn in_full(self) -> Self {
        Self { kind: if self.is_generated() { CaseKind::InFull } else { self.kind }, ..self }
    }

    /// The same dice, kept to what the reference answers quickly.
    pub fn quick(self) -> Self {
        Self { kind: if self.is_generated() { CaseKind::Quick } else { self.kind }, ..self }
    }

    /// A case like this one, but within a `ceiling`.
    pub fn under(self, ceiling: Ceiling) -> Self {
        Self { ceiling: Some(ceiling), kind: CaseKind::Quick, ..self }
    }

    /// A small case with some dice loaded.
    pub fn loaded(seed: u64, stream: u64, loading: Loading) -> Self {
        Self { loading, ..Self::random(seed, stream, SMALL) }
    }

    /// Its input, which is the same every time; `None` if it has none that can be used.
    pub fn make(&self, problem: &Problem) -> Result<Option<Rolled>> {
        let ready = |text: &str| Ok(Some(Rolled { text: text.to_owned(), tape: Tape::default() }));
        let patience = match self.kind {
            CaseKind::Sample => return ready(&problem.sample),
            CaseKind::Stored(index, _) => return ready(&problem.tests[index].input),
            CaseKind::Quick => Patience::Brief,
            CaseKind::InFull => Patience::Long,
        };
        let mut bytes = 0;
        for attempt in 0..ROLLS[usize::from(!self.is_one_of_many())] {
            match Rolled::new(&|dice| problem.generate(dice), self.dice(attempt)) {
                Some(rolled) => match problem.admit(&rolled.text, patience)? {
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
    pub fn input(&self, problem: &Problem) -> Result<Option<String>> {
        Ok(self.make(problem)?.map(|rolled| rolled.text))
    }

    pub fn dice(&self, attempt: u64) -> Dice<'static> {
        let dice =
            Dice::random(self.seed, self.stream + (attempt << 40), self.scale, &self.loading)
                .in_full(self.kind == CaseKind::InFull)
                .under(self.ceiling);
        match &self.method {
            Drawing::ByChance => dice,
            Drawing::Aimed(aim) => dice.aimed(aim.clone()),
            // A reading is one input, which has no smaller likeness.
            Drawing::Counted(_) if self.ceiling.is_some() => dice,
            Drawing::Counted(odometer) => Dice::counting(odometer.clone()),
        }
    }

    pub fn is_generated(&self) -> bool {
        matches!(self.kind, CaseKind::Quick | CaseKind::InFull)
    }

    pub fn is_the_sample(&self) -> bool {
        self.kind == CaseKind::Sample
    }

    /// Whether it came with the problem, and is not marked as a sample.
    pub fn is_secret(&self) -> bool {
        matches!(self.kind, CaseKind::Stored(_, visibility) if visibility != Visibility::Sample)
    }

    pub fn is_random(&self) -> bool {
        self.is_one_of_many() && matches!(self.method, Drawing::ByChance)
    }

    /// False for an edge or a limit, which has a purpose of its own.
    pub fn is_one_of_many(&self) -> bool {
        self.loading.is_empty()
    }

    /// Whether it belongs to a list of all the inputs that there are.
    pub fn is_counted(&self) -> bool {
        matches!(self.method, Drawing::Counted(_))
    }
}

/// The cases that are the same for every program. See [`against`].
pub fn all(problem: &Problem, seed: u64, count: u64) -> Vec<CasePlan> {
    against(problem, seed, count, &[])
}

/// An exam's cases in order, for a program with these `constants`: the sample, the stored tests, the
/// edges, `count` random ones and as many aimed ones at most, and the limits. Where there are few
/// inputs, all of them take the place of the random and the aimed ones.
pub fn against(problem: &Problem, seed: u64, count: u64, constants: &[Constant]) -> Vec<CasePlan> {
    let count = if problem.can_generate() { count } else { 0 };
    let is_stored = problem.stored(&problem.sample).next().is_some();
    let sample = CasePlan {
        name: message!("the sample"),
        kind: CaseKind::Sample,
        ..CasePlan::random(0, 0, 1)
    };
    let many = every_input(problem, count).unwrap_or_else(|| {
        random(seed, count).chain(aimed(problem, seed, count, constants)).collect()
    });
    (Some(sample).filter(|_| !is_stored && problem.marking.is_none()).into_iter())
        .chain(stored(problem))
        .chain(edges(problem, seed))
        .chain(many)
        .chain(limits(problem, seed))
        .collect()
}

/// The smallest first.
pub fn stored(problem: &Problem) -> impl Iterator<Item = CasePlan> {
    // A scale is about the length of a list, whose items take a few bytes each.
    let case = |(index, test): (usize, &StoredTest)| CasePlan {
        name: test.name.as_str().into(),
        kind: CaseKind::Stored(index, test.visibility),
        ..CasePlan::random(0, 0, test.input.len() as u64 / 10)
    };
    problem.tests.iter().enumerate().sorted_by_key(|(_, test)| test.input.len()).map(case)
}

pub fn edges(problem: &Problem, seed: u64) -> impl Iterator<Item = CasePlan> {
    named(problem.generator.iter().flat_map(|it| &it.edges), seed, 1 << 32, SMALL)
}

pub fn limits(problem: &Problem, seed: u64) -> impl Iterator<Item = CasePlan> {
    named(problem.generator.iter().flat_map(|it| &it.limits), seed, 2 << 32, UNBOUNDED)
        .map(CasePlan::in_full)
}

/// `count` random cases. Most are tiny, because most mistakes show there and they cost least.
pub fn random(seed: u64, count: u64) -> impl Iterator<Item = CasePlan> {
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
        CasePlan::random(seed, index, scale)
    })
}

/// Up to `most` small cases that are aimed at the reference's constants, and at `others`.
pub fn aimed(problem: &Problem, seed: u64, most: u64, others: &[Constant]) -> Vec<CasePlan> {
    let reference = problem.generator.as_ref().and_then(|it| it.constants.as_ref());
    let aims = reference.into_iter().flat_map(|reference| Aiming::all(reference, others, most));
    let case = |(aim, stream)| CasePlan {
        name: message!("numbers from the source code"),
        method: Drawing::Aimed(aim),
        ..CasePlan::random(seed, stream, 2)
    };
    aims.zip(3 << 32..).map(case).collect()
}

/// A case for each input, the shortest first, if they cost about as much as `count` random ones.
fn every_input(problem: &Problem, count: u64) -> Option<Vec<CasePlan>> {
    problem.generator.as_ref().filter(|it| it.is_complete)?;
    let most = count * if count < Runtime::NATIVE.random_cases { 1 } else { EXHAUSTIVE_IF_QUICK };
    let (falls, mut bytes) = (most * FALLS_AN_INPUT, 0);
    let (mut found, mut odometer) = (HashMap::new(), Odometer::default());
    for fall in 0..falls {
        let mut dice = Dice::counting(odometer.clone());
        if let Some(input) = problem.generate(&mut dice) {
            bytes += input.len();
            found.entry(input).or_insert((fall, odometer));
        }
        let read = dice.into_odometer().filter(|it| it.may_end_within(falls))?;
        if found.len() as u64 > most || bytes > COUNTED_BYTES {
            break;
        }
        let Some(next) = read.turned() else {
            let found = found.into_iter().sorted_by_key(|(input, (fall, _))| (input.len(), *fall));
            let case = |(_, (_, odometer))| CasePlan {
                name: message!("every input in turn"),
                method: Drawing::Counted(odometer),
                ..CasePlan::random(0, 0, SMALL)
            };
            return Some(found.map(case).collect());
        };
        odometer = next;
    }
    None
}

fn named<'a>(
    recipes: impl Iterator<Item = &'a Recipe>,
    seed: u64,
    first_stream: u64,
    scale: u64,
) -> impl Iterator<Item = CasePlan> {
    recipes.cloned().zip(first_stream..).map(move |((name, loading), stream)| CasePlan {
        name,
        loading,
        ..CasePlan::random(seed, stream, scale)
    })
}
