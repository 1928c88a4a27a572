//! Reading a folder, and checking its parts against one another.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use common::InputError;
use common::text::visible;

use super::Folder;
use super::checker::Checking;
use super::files::{self, Test, blame, tidied};
use super::manifest::{self, Manifest};
use super::reach::Reaches;
use super::reference::Reference;
use super::wrong::Wrong;
use crate::engine::schedule::{Case, SMALL};
use crate::engine::{Allowance, Given, Message, Problem};
use crate::run::{interrupt, lanes};

/// How many inputs are tried for one that can serve as the sample.
const SAMPLE_TRIES: u64 = 200;

/// What a command needs of a folder. Each takes longer to get ready than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Inputs,
    Answers,
    Exams,
    Exports,
}

pub fn open(path: &Path, need: Need) -> Result<Box<dyn Problem>> {
    let manifest = Manifest::read(path)?;
    let (keys, description, tests) = (&manifest.keys, manifest.description()?, files::tests(path)?);
    if description.is_none() {
        ensure!(
            !tests.is_empty(),
            message!(
                "{folder} holds neither tests, such as 1.in beside 1.out, nor a problem.toml with a `reference`. `judge new` writes an example",
                folder = path.display()
            )
        );
        ensure!(matches!(need, Need::Answers | Need::Exams), only_tests(path));
    }
    let whole = path.canonicalize()?;
    let name: &str =
        visible(&whole.file_name().unwrap_or("problem".as_ref()).to_string_lossy()).leak();
    let statement = match (&keys.statement, &description) {
        (Some(file), _) => files::text(&manifest.file(file)?)?,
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
        sample: String::new(),
        description,
        reference: None,
        reaches: Reaches::FULL,
        checking: Checking::Exact,
        wrong: Vec::new(),
    };
    folder.build(&manifest, need)?;
    tests.into_iter().try_for_each(|test| folder.add(test))?;
    folder.sample = folder.find_a_sample()?;
    if let (Some(description), Some(reference), Need::Exams | Need::Exports) =
        (&folder.description, &folder.reference, need)
    {
        folder.reaches = Reaches::measure(description, reference, &folder.sample)?;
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
    fn build(&mut self, manifest: &Manifest, need: Need) -> Result<()> {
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
        let mut built =
            lanes::all(lanes::available(), wanted, |path| files::program(path))?.into_iter();

        self.reference = reference
            .and_then(|_| built.next())
            .map(|it| Reference::new(it, self.allowance.cpu, keys.skip.clone()));
        self.checking = match (checker.and_then(|_| built.next()), &keys.tolerance) {
            (Some((source, program)), _) => Checking::Program(source.into(), program.into()),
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
    fn add(&mut self, Test { name, path, input, answer }: Test) -> Result<()> {
        interrupt::check()?;
        let input =
            tidied(&input, |input| self.validate(input)).map_err(|error| blame(&path, &error))?;
        let known = match (self.answers.get(&input), &self.reference) {
            (Some(earlier), _) => Some(earlier.clone()),
            (None, Some(reference)) => {
                reference.attempt(&input).with_context(|| path.display().to_string())?
            }
            (None, None) => None,
        };
        if let Some(((file, answer), known)) = answer.as_ref().zip(known.as_ref())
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
        self.given.push(Given { name, input });
        Ok(())
    }

    fn find_a_sample(&self) -> Result<String> {
        if let Some(smallest) = self.given.first() {
            return Ok(smallest.input.clone());
        }
        let mut inputs = (0..SAMPLE_TRIES).flat_map(|stream| {
            Case::random(0, stream, SMALL << (stream / 40)).input(self).transpose()
        });
        inputs.next().with_context(|| {
            message!("the reference program answered none of the inputs that were tried: it skips them all, or is too slow. Put a sample in {folder}", folder = self.path.display())
        })?
    }
}
