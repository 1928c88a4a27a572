//! Choosing the tests of an export, and proving them.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};

use crate::mistakes::Mistake;
use crate::schedule::{self, Case};
use crate::subject::Subject;

/// The scales of the random tests.
const RANDOM: [u64; 10] = [2, 4, 4, 8, 8, 20, 20, 100, 100, 1000];
const FEWEST: usize = 12;
/// At two seconds each, this is also all that Hydro allows by default.
const MOST: usize = 30;
/// How many random cases are tried for a mistake that no test catches yet.
const SEARCH: u64 = 10_000;

pub struct Test {
    pub purpose: String,
    pub input: String,
    pub answer: String,
}

pub struct Suite {
    /// The sample comes first.
    pub tests: Vec<Test>,
    /// Each mistake's name, and for each of its variants the first test that catches it.
    pub catches: Vec<(&'static str, BTreeSet<usize>)>,
}

impl Suite {
    pub fn prove(subject: &Subject, seed: u64) -> Result<Self> {
        let mut suite = Self { tests: Vec::new(), catches: Vec::new() };
        suite.add(subject, "the sample", subject.sample.to_owned())?;
        let random = (0..).zip(RANDOM).map(|(stream, scale)| Case::random(seed, stream, scale));
        for case in
            schedule::edges(subject, seed).chain(random).chain(schedule::limits(subject, seed))
        {
            suite.add(subject, case.name, case.roll(subject).text)?;
        }

        // Where a problem has few inputs, repeats may have left the suite short.
        let spare = || {
            (RANDOM.len() as u64..SEARCH)
                .map(|stream| Case::random(seed, stream, 8).roll(subject).text)
        };
        let mut inputs = spare();
        while suite.tests.len() < FEWEST {
            suite.add(subject, "random", inputs.next().context("too few distinct inputs")?)?;
        }
        for mistake in (subject.mistakes)() {
            if suite.catcher(subject, &mistake).is_none() {
                let input = spare().find(|input| mistake.is_caught_by(subject, input));
                let input = input
                    .with_context(|| format!("no test catches the mistake \"{}\"", mistake.name))?;
                suite.add(subject, &format!("aimed at the mistake \"{}\"", mistake.name), input)?;
            }
            let test = suite.catcher(subject, &mistake);
            match suite.catches.iter_mut().find(|(name, _)| *name == mistake.name) {
                Some((_, tests)) => tests.extend(test),
                None => suite.catches.push((mistake.name, test.into_iter().collect())),
            }
        }
        ensure!(suite.tests.len() <= MOST, "catching every mistake takes more than {MOST} tests");
        Ok(suite)
    }

    fn add(&mut self, subject: &Subject, purpose: &str, input: String) -> Result<()> {
        crate::process::check_interrupt()?;
        if self.tests.iter().all(|test| test.input != input) {
            (subject.validate)(&input)
                .with_context(|| format!("the test \"{purpose}\" is invalid"))?;
            self.tests.push(Test {
                purpose: purpose.to_owned(),
                answer: (subject.answer)(&input)?,
                input,
            });
        }
        Ok(())
    }

    fn catcher(&self, subject: &Subject, mistake: &Mistake) -> Option<usize> {
        self.tests.iter().position(|test| mistake.is_caught_by(subject, &test.input))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::ALL;

    #[test]
    fn every_mistake_is_caught_whatever_the_seed() {
        for subject in &ALL {
            // The two problems with megabytes of tests get fewer seeds.
            let seeds = if matches!(subject.name, "alkane-isomer" | "toy-circle") { 2 } else { 10 };
            for seed in (0..seeds).chain([u64::MAX]) {
                let suite = Suite::prove(subject, seed)
                    .unwrap_or_else(|error| panic!("{}, seed {seed}: {error:#}", subject.name));
                assert!((10..=MOST).contains(&suite.tests.len()));
                assert!(suite.catches.iter().all(|(_, tests)| !tests.is_empty()));
            }
        }
    }
}
