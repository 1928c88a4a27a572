//! Choosing the tests of an export, and proving them.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};

use crate::engine::mistake::Mistake;
use crate::engine::schedule::{self, Case};
use crate::engine::{Message, Problem};
use crate::run::interrupt;

/// The scales of the random tests.
const RANDOM: [u64; 10] = [2, 4, 4, 8, 8, 20, 20, 100, 100, 1000];
/// Fewer would make each test worth too much of a score.
const FEWEST: usize = 12;
/// At two seconds each, this is also all that Hydro allows by default.
const MOST: usize = 30;
/// How many random cases are tried for a mistake that no test catches yet.
const SEARCH: u64 = 10_000;

pub struct Test {
    pub purpose: Message,
    pub input: String,
    pub answer: String,
}

pub struct Suite {
    /// The sample comes first.
    pub tests: Vec<Test>,
    /// Each mistake's id, and for each of its variants the first test that catches it.
    pub catches: Vec<(&'static str, BTreeSet<usize>)>,
}

impl Suite {
    pub fn prove(problem: &dyn Problem, seed: u64) -> Result<Self> {
        let mut suite = Self { tests: Vec::new(), catches: Vec::new() };
        suite.add(problem, message!("the sample"), problem.sample().to_owned())?;
        let random = (0..).zip(RANDOM).map(|(stream, scale)| Case::random(seed, stream, scale));
        for case in
            schedule::edges(problem, seed).chain(random).chain(schedule::limits(problem, seed))
        {
            suite.add(problem, case.name.clone(), case.roll(problem).text)?;
        }

        // Where a problem has few inputs, repeats may have left the suite short.
        let spare = || {
            (RANDOM.len() as u64..SEARCH)
                .map(|stream| Case::random(seed, stream, 8).roll(problem).text)
        };
        let mut inputs = spare();
        while suite.tests.len() < FEWEST {
            suite.add(
                problem,
                message!("random"),
                inputs.next().context(message!("the problem has too few distinct inputs"))?,
            )?;
        }
        let mut mistakes = problem.mistakes();
        mistakes.retain(Mistake::needs_a_test);
        for mistake in mistakes {
            if suite.catcher(problem, &mistake).is_none() {
                let input = spare().find(|input| mistake.is_caught_by(problem, input));
                let input = input.with_context(|| {
                    message!("no test catches the mistake {id}", id = mistake.id)
                })?;
                suite.add(
                    problem,
                    message!("aimed at the mistake {id}", id = mistake.id),
                    input,
                )?;
            }
            let test = suite.catcher(problem, &mistake);
            match suite.catches.iter_mut().find(|(id, _)| *id == mistake.id) {
                Some((_, tests)) => tests.extend(test),
                None => suite.catches.push((mistake.id, test.into_iter().collect())),
            }
        }
        ensure!(suite.tests.len() <= MOST, "catching every mistake takes more than {MOST} tests");
        Ok(suite)
    }

    fn add(&mut self, problem: &dyn Problem, purpose: Message, input: String) -> Result<()> {
        interrupt::check()?;
        if self.tests.iter().all(|test| test.input != input) {
            problem
                .validate(&input)
                .with_context(|| message!("the test \"{purpose}\" is invalid", purpose))?;
            self.tests.push(Test { purpose, answer: problem.answer(&input)?, input });
        }
        Ok(())
    }

    fn catcher(&self, problem: &dyn Problem, mistake: &Mistake) -> Option<usize> {
        self.tests.iter().position(|test| mistake.is_caught_by(problem, &test.input))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::ALL;

    #[test]
    fn every_mistake_is_caught_whatever_the_seed() {
        for problem in ALL {
            // The two problems with megabytes of tests get fewer seeds.
            let seeds =
                if matches!(problem.name(), "alkane-isomer" | "toy-circle") { 2 } else { 10 };
            for seed in (0..seeds).chain([u64::MAX]) {
                let suite = Suite::prove(problem, seed)
                    .unwrap_or_else(|error| panic!("{}, seed {seed}: {error:#}", problem.name()));
                assert!((10..=MOST).contains(&suite.tests.len()));
                assert!(suite.catches.iter().all(|(_, tests)| !tests.is_empty()));
            }
        }
    }
}
