//! Choosing the tests that are scored or exported, and proving them.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::fix::mutation_testing::{self, MutationScore};
use crate::model::{CasePlan, Message, Mistake, Model, Problem, Visibility, schedule};
use crate::process::{Supervision, lanes};

/// The scales of the random tests.
const RANDOM: [u64; 10] = [2, 4, 4, 8, 8, 20, 20, 100, 100, 1000];
/// Fewer would make each test worth too much of a score.
const FEWEST: usize = 12;
/// How many random cases are tried for a mistake that no test catches yet.
const SEARCH: u64 = 10_000;
const SEARCH_WITH_A_REFERENCE: u64 = 1000;
/// And for the edits of a reference, each of which may have to run on them all.
const FOR_EDITS: u64 = 300;

pub struct SuiteTest {
    pub purpose: Message,
    pub input: String,
    pub answer: String,
    /// Whether it may be shown with the statement.
    pub is_a_sample: bool,
}

pub struct Suite {
    /// The sample comes first; or else they are a package's own, in its order.
    pub tests: Vec<SuiteTest>,
    /// Each mistake's id, and for each of its variants the first test that catches it.
    pub catches: Vec<(String, BTreeSet<usize>)>,
    /// If there is a reference: its edits, or why none were tried.
    pub mutants: Option<Result<MutationScore, Message>>,
}

impl Suite {
    /// Every case is made [in full](CasePlan::in_full), so that the tests depend on the seed alone.
    pub fn prove(problem: &Problem, seed: u64, supervision: &Supervision) -> Result<Self> {
        let mut suite = Self { tests: Vec::new(), catches: Vec::new(), mutants: None };
        if problem.marking.is_some() {
            suite.tests.extend(problem.tests.iter().map(|test| SuiteTest {
                purpose: test.name.as_str().into(),
                input: test.input.clone(),
                answer: test.answers[0].clone(),
                is_a_sample: test.visibility == Visibility::Sample,
            }));
            return Ok(suite);
        }
        if problem.can_generate() {
            let stored = problem.stored(&problem.sample).next();
            let purpose = stored.map_or(message!("the sample"), |test| test.name.as_str().into());
            suite.add(problem, purpose, problem.sample.clone())?;
        }
        let random = (0..).zip(RANDOM).map(|(stream, scale)| CasePlan::random(seed, stream, scale));
        let generated =
            schedule::edges(problem, seed).chain(random).chain(schedule::limits(problem, seed));
        for case in schedule::stored(problem).chain(generated).map(CasePlan::in_full) {
            supervision.cancel.check()?;
            if let Some(input) = case.input(problem)? {
                suite.add(problem, case.name, input)?;
            }
        }
        // Where a problem has few inputs, repeats may have left the suite short.
        let mut inputs = spare(problem, seed);
        while suite.tests.len() < FEWEST
            && let Some(input) = inputs.next()
        {
            suite.add(problem, message!("random"), input?)?;
        }
        for mistake in problem.mistakes.iter().filter(|mistake| mistake.needs_a_test()) {
            suite.catch(problem, seed, mistake)?;
        }
        if let Some(reference) = &problem.reference {
            suite.catch_edits(problem, seed, reference, supervision)?;
        }
        lanes::all(lanes::available(), suite.tests.iter(), |test| problem.audit(&test.input))?;
        Ok(suite)
    }

    fn catch(&mut self, problem: &Problem, seed: u64, mistake: &Mistake) -> Result<()> {
        let mut test = self.catcher(problem, mistake);
        if test.is_none() {
            let input = spare(problem, seed)
                .find(|input| input.as_ref().map_or(true, |it| catches(problem, it, mistake)));
            let input = input.with_context(|| message!("no input was found on which {id} goes wrong. If there is one, add it to the problem's tests", id = mistake.id))??;
            test = Some(self.tests.len());
            self.add(problem, message!("aimed at the mistake {id}", id = mistake.id), input)?;
        }
        match self.catches.iter_mut().find(|(id, _)| *id == mistake.id) {
            Some((_, tests)) => tests.extend(test),
            None => self.catches.push((mistake.id.clone(), test.into_iter().collect())),
        }
        Ok(())
    }

    fn catch_edits(
        &mut self,
        problem: &Problem,
        seed: u64,
        reference: &Path,
        supervision: &Supervision,
    ) -> Result<()> {
        let small = schedule::random(seed, FOR_EDITS).filter(|case| case.scale <= 20);
        let small = small.chain(schedule::aimed(problem, seed, FOR_EDITS, &[]));
        // Each is looked at before the reference is asked, which may be slow on the others.
        let is_light = |case: &CasePlan| {
            problem
                .generate(&mut case.dice(0))
                .is_some_and(|input| mutation_testing::is_light(&input))
        };
        let small = small.map(CasePlan::in_full).filter(is_light);
        let small: Vec<String> =
            small.flat_map(|case| case.input(problem).transpose()).try_collect()?;
        let small =
            small.into_iter().filter(|it| mutation_testing::is_light(it)).unique().collect_vec();
        let tests = self.tests.iter().map(|test| test.input.as_str()).collect_vec();
        self.mutants =
            Some(mutation_testing::try_on(problem, reference, supervision, &tests, &small)?);
        let needed =
            self.mutants.iter().flatten().flat_map(|mutants| mutants.needed.clone()).collect_vec();
        needed.into_iter().try_for_each(|input| {
            self.add(problem, message!("aimed at an edit of the reference"), input)
        })
    }

    fn add(&mut self, problem: &Problem, purpose: Message, input: String) -> Result<()> {
        if self.tests.iter().all(|test| test.input != input) {
            problem
                .validate(&input)
                .with_context(|| message!("the test \"{purpose}\" is invalid"))?;
            let (answer, is_a_sample) = (problem.answer(&input)?, self.tests.is_empty());
            self.tests.push(SuiteTest { purpose, input, answer, is_a_sample });
        }
        Ok(())
    }

    fn catcher(&self, problem: &Problem, mistake: &Mistake) -> Option<usize> {
        self.tests.iter().position(|test| catches(problem, &test.input, mistake))
    }
}

/// Whether a program with `mistake` fails on `input`.
fn catches(problem: &Problem, input: &str, mistake: &Mistake) -> bool {
    match &mistake.model {
        Model::Prints(example) | Model::Resembles { example, .. } => {
            problem.check(input, &example(input)).is_ok_and(|outcome| !outcome.is_accepted())
        }
        Model::FailsWhen { condition, .. }
        | Model::RightOnlyWith { condition, .. }
        | Model::SlowWhen(condition) => condition(input),
        Model::SolvesASibling { .. } | Model::Part { .. } => true,
        Model::RightAfter(rewrites) => rewrites.iter().all(|rewrite| rewrite(input) != input),
        Model::Overflows { size, limit, .. } => size(input) >= *limit,
    }
}

/// More inputs to choose from. With a reference each costs a run, so there are fewer, of every size.
fn spare(problem: &Problem, seed: u64) -> impl Iterator<Item = Result<String>> {
    let cases: Vec<CasePlan> = match problem.reference {
        _ if !problem.can_generate() => Vec::new(),
        // Not an exam's cases, since whether that tries every input depends on the machine's speed.
        Some(_) => schedule::edges(problem, seed)
            .chain(schedule::random(seed, SEARCH_WITH_A_REFERENCE))
            .chain(schedule::aimed(problem, seed, SEARCH_WITH_A_REFERENCE, &[]))
            .chain(schedule::limits(problem, seed))
            .collect(),
        None => {
            (RANDOM.len() as u64..SEARCH).map(|stream| CasePlan::random(seed, stream, 8)).collect()
        }
    };
    cases.into_iter().flat_map(move |case| case.in_full().input(problem).transpose())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::ALL;
    use crate::process::Supervision;

    #[test]
    fn every_mistake_is_caught_whatever_the_seed() {
        for problem in ALL.iter() {
            // The two problems with megabytes of tests get fewer seeds.
            let seeds =
                if matches!(&*problem.about.name, "alkane-isomer" | "toy-circle") { 2 } else { 10 };
            for seed in (0..seeds).chain([u64::MAX]) {
                let suite =
                    Suite::prove(problem, seed, &Supervision::default()).unwrap_or_else(|error| {
                        panic!("{}, seed {seed}: {error:#}", problem.about.name)
                    });
                // At two seconds each, 30 tests are all that Hydro allows by default.
                assert!((10..=30).contains(&suite.tests.len()));
                for mistake in problem.mistakes.iter().filter(|it| it.needs_a_test()) {
                    let (_, named) = suite.catches.iter().find(|it| it.0 == mistake.id).unwrap();
                    let is_caught =
                        |&test: &usize| catches(problem, &suite.tests[test].input, mistake);
                    assert!(named.iter().any(is_caught), "{}, seed {seed}", mistake.id);
                }
            }
        }
    }
}
