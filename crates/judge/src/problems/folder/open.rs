//! Reading a folder, and checking its parts against one another.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use common::InputError;
use common::text::visible;
use itertools::Itertools;

use super::checker::Checking;
use super::discovery::{self, FoundTest};
use super::manifest::{self, Manifest};
use super::programs::{self, blame, tidied};
use super::reference::Reference;
use super::wrong::Wrong;
use super::{Folder, reach, vetting};
use crate::model::compare::same_lines;
use crate::model::schedule::SMALL;
use crate::model::{
    Allowance, Case, Message, Patience, Problem, StoredTest, Visibility, interrupt,
};
use crate::notation::Reach;
use crate::process::lanes;
use crate::toolchain::Plan;

/// How many inputs are tried for one that can serve as the sample.
const SAMPLE_TRIES: u64 = 200;
/// On how many stored tests a checker is tried before it is trusted.
const CHECKER_TRIES: usize = 5;

/// What a command needs of a folder. Each takes longer to get ready than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Inputs,
    Answers,
    Exams,
    /// As for exams, with an answer to every test.
    Scores,
    Exports,
}

pub fn open(path: &Path, need: Need, is_sandboxed: bool) -> Result<Box<dyn Problem>> {
    let manifest = Manifest::read(path)?;
    let (keys, description, tests) =
        (&manifest.keys, manifest.description()?, discovery::all(path)?);
    if description.is_none() {
        ensure!(
            !tests.is_empty(),
            message!(
                "{folder} holds neither tests, such as 1.in beside 1.out, nor a problem.toml with a `reference`. `judge new` writes an example",
                folder = path.display()
            )
        );
        ensure!(matches!(need, Need::Answers | Need::Exams | Need::Scores), only_tests(path));
    }
    let whole = path.canonicalize()?;
    let name: &str =
        visible(&whole.file_name().unwrap_or("problem".as_ref()).to_string_lossy()).leak();
    let statement = match (&keys.statement, &description) {
        (Some(file), _) => programs::text(&manifest.file(file)?)?,
        (None, described) => described
            .iter()
            .map(|it| format!("## Input\n\n```\n{}\n```\n", it.text().trim_end()))
            .collect(),
    };
    let cpu = keys.time_limit.as_ref().map(|seconds| Duration::from_secs_f64(*seconds.get_ref()));
    let mut folder = Folder {
        path: path.to_owned(),
        name,
        title: keys.title.as_ref().map_or(name, |title| visible(title).leak()),
        statement,
        allowance: Allowance {
            cpu,
            mebibytes: keys.memory_limit.as_ref().map(|limit| *limit.get_ref()),
        },
        given: Vec::new(),
        answers: HashMap::new(),
        answers_in_gbk: HashMap::new(),
        sample: String::new(),
        description,
        reference: None,
        reach: Reach::FULL,
        checking: Checking::Exact,
        wrong: Vec::new(),
    };
    folder.build(&manifest, need, is_sandboxed)?;
    tests.into_iter().try_for_each(|test| folder.add(test))?;
    folder.sample = folder.find_a_sample()?;
    folder.try_the_checker()?;
    if let Some((description, reference)) =
        folder.description.as_ref().zip(folder.reference.as_ref())
        && need >= Need::Exams
    {
        folder.reach = reach::measure(description, reference, &folder.sample)?;
    }
    Ok(Box::new(folder))
}

pub fn only_tests(folder: &Path) -> Message {
    message!(
        "{folder} has only tests. This needs a {file} with a `reference` and an `input`; `judge new` writes an example",
        folder = folder.display(),
        file = manifest::NAME
    )
}

impl Folder {
    fn build(&mut self, manifest: &Manifest, need: Need, is_sandboxed: bool) -> Result<()> {
        let keys = &manifest.keys;
        let reference = keys.reference.as_ref().map(|name| manifest.file(name)).transpose()?;
        let checker = keys.checker.as_ref().map(|name| manifest.file(name)).transpose()?;
        let wrong: Vec<_> =
            keys.wrong.keys().map(|name| manifest.file(name)).collect::<Result<_>>()?;
        // Only the reference knows whether an input keeps a promise.
        let is_answered = need >= Need::Answers || keys.skip.is_some();
        let wanted = [&reference, &checker]
            .into_iter()
            .flatten()
            .filter(|_| is_answered)
            .chain(wrong.iter().filter(|_| need >= Need::Exams));
        let build = |path: &PathBuf| {
            let checks_overflow = Some(path) == reference.as_ref();
            programs::program(path, &Plan { checks_overflow, ..Plan::generous(is_sandboxed) })
        };
        let mut built = lanes::all(lanes::available(), wanted, build)?.into_iter();

        self.reference = reference.and_then(|_| built.next()).map(|it| {
            Reference::new(it, self.allowance.cpu, keys.skip.clone(), need >= Need::Scores)
        });
        self.checking = match (checker.and_then(|_| built.next()), &keys.tolerance) {
            (Some((source, built)), _) => Checking::Program(source.into(), built.program.into()),
            (None, Some(tolerance)) => Checking::Within(*tolerance.get_ref()),
            (None, None) => Checking::Exact,
        };
        self.wrong = built
            .zip(keys.wrong.values())
            .map(|(built, advice)| Wrong::new(built, advice, self.allowance.cpu))
            .collect();
        Ok(())
    }

    /// Takes a test, if it agrees with the description, the reference and the tests before it.
    fn add(&mut self, FoundTest { path, given, answer, answer_in_gbk }: FoundTest) -> Result<()> {
        interrupt::check()?;
        let input = tidied(&given.input, |input| self.validate(input))
            .map_err(|error| blame(&path, &error))?;
        let known = match (self.answers.get(&input), &self.reference) {
            (Some(earlier), _) => Some(earlier.clone()),
            (None, Some(reference)) => {
                let patience = if answer.is_some() { Patience::Brief } else { Patience::Long };
                reference.attempt(&input, patience).with_context(|| path.display().to_string())?
            }
            (None, None) => None,
        };
        if let Some(((file, answer), known)) = answer.as_ref().zip(known.as_ref())
            && answer_in_gbk.as_ref().is_none_or(|other| !same_lines(known, other))
            && let outcome = self.checking.check(&input, known, answer)?
            && let Some(cause) = outcome.cause
        {
            let start: usize =
                answer.split_inclusive('\n').take(outcome.line.unwrap_or(0)).map(str::len).sum();
            let complaint = match self.answers.contains_key(&input) {
                true => message!(
                    "another test has the same input and a different answer: {cause}",
                    cause
                ),
                false => {
                    message!("the reference program does not give this answer: {cause}", cause)
                }
            };
            return Err(blame(file, &InputError::new(answer, start..answer.len(), complaint)));
        }
        match answer.map(|(_, answer)| answer).or(known) {
            Some(answer) => drop(self.answers.insert(input.clone(), answer)),
            None if self.description.is_some() && self.reference.is_none() => {}
            None => bail!(message!(
                "{path} has no answer beside it, in a file that ends in .out or .ans",
                path = path.display()
            )),
        }
        self.answers_in_gbk.extend(answer_in_gbk.map(|answer| (input.clone(), answer)));
        self.given.push(StoredTest { input, ..given });
        Ok(())
    }

    fn try_the_checker(&self) -> Result<()> {
        if !self.has_many_answers() {
            return Ok(());
        }
        let stored = self.given.iter().take(CHECKER_TRIES).map(|test| test.input.as_str());
        let inputs = stored.chain([self.sample.as_str()]).unique();
        let tests = inputs.map(|input| self.answer(input).map(|answer| (input, answer)));
        vetting::vet(&self.checking, &tests.collect::<Result<Vec<_>>>()?)
    }

    /// The smallest test that is marked as a sample, or else the smallest that is no secret.
    fn find_a_sample(&self) -> Result<String> {
        let may_be_shown =
            |test: &&StoredTest| test.role != Visibility::Secret || !self.can_generate();
        if let Some(test) = self.given.iter().filter(may_be_shown).min_by_key(|test| test.role) {
            return Ok(test.input.clone());
        }
        let case = |stream| Case::random(0, stream, SMALL << (stream / 40)).in_full();
        // Small numbers make a better sample, and a slow reference is quick on them.
        let has_small_numbers = |case: &Case| {
            let input = self.generate(&mut case.dice(0)).unwrap_or_default();
            input.split(|it: char| !it.is_ascii_digit()).all(|digits| digits.len() <= 2)
        };
        let small = (0..SAMPLE_TRIES / 10).map(case).filter(has_small_numbers);
        let inputs =
            small.chain((0..SAMPLE_TRIES).map(case)).flat_map(|it| it.input(self).transpose());
        let mut inputs = inputs.filter_ok(|input| self.has_answer(input));
        inputs.next().with_context(|| {
            message!("the reference program answered none of the inputs that were tried: it skips them all, or is too slow. Put a sample in {folder}", folder = self.path.display())
        })?
    }
}
