//! Reading a folder, and checking its parts against one another.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use common::text::visible;
use itertools::Itertools;

use super::basis::Basis;
use super::checker::{BuiltChecker, CheckerProgram};
use super::discovery::FoundTest;
use super::manifest::{self, Manifest};
use super::packaged::Packaged;
use super::programs::{self, self_contained};
use super::reference::Reference;
use super::saved::{SavedTest, decoded};
use super::{discovery, generator, reach, stored, vetting, wrong};
use crate::files::{Source, read_file, text_of};
use crate::model::schedule::SMALL;
use crate::model::{
    About, Allowance, CasePlan, Checker, Comparison, Convention, FULL, Language, Message, Problem,
    StoredTest, Tolerance, Visibility, Wording,
};
use crate::notation::{Description, Reach};
use crate::process::{Supervision, lanes};
use crate::syntax::constants;
use crate::toolchain::Plan;

/// How many inputs are tried for one that can serve as the sample.
const SAMPLE_TRIES: u64 = 200;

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

/// A problem as it is written down, before anything about it is guessed.
pub struct Folder {
    pub problem: Problem,
    pub path: PathBuf,
    /// Absent where no answer is needed.
    pub reference: Option<Arc<Reference>>,
    /// The one that makes its inputs.
    pub description: Option<Arc<Description>>,
}

pub fn open(path: &Path, need: Need, supervision: &Supervision) -> Result<Folder> {
    let manifest = Manifest::read(Some(path))?;
    let (keys, description, tests) =
        (&manifest.keys, manifest.description()?, discovery::all(path)?);
    if description.is_none() && keys.generator.is_none() {
        ensure!(
            !tests.is_empty(),
            match keys.reference {
                Some(_) => message!(
                    "{folder} has no test to guess its input from. Put a sample in it, such as 1.in, or describe the input as `input`",
                    folder = path.display()
                ),
                None => message!(
                    "{folder} holds neither tests, such as 1.in beside 1.out, nor a problem.toml with a `reference`. `judge new` writes an example",
                    folder = path.display()
                ),
            }
        );
    }
    ensure!(
        need != Need::Exports || description.is_some(),
        undescribed(path, keys.generator.is_some())
    );
    let allowance = Allowance {
        cpu: keys.time_limit.as_ref().map(|seconds| Duration::from_secs_f64(*seconds.get_ref())),
        mebibytes: keys.memory_limit.as_ref().map(|limit| u64::from(*limit.get_ref())),
        ..Allowance::default()
    };
    let source = keys.checker.as_ref().map(|name| manifest.source(name)).transpose()?;
    let source = source.filter(|_| is_answered(&manifest, need));
    let to_vet = source.as_ref().map(|source| source.path.clone());
    let checker = match (source, &keys.tolerance) {
        (Some(source), _) => {
            BuiltChecker::new(CheckerProgram::Source(source), Convention::Testlib, supervision)?
                .checker(FULL, Vec::new())
        }
        (None, Some(error)) => {
            let (absolute, relative) = (*error.get_ref(), *error.get_ref());
            let tolerance = Tolerance { absolute, relative, spares_whole_numbers: true };
            Checker::comparing(Comparison::tolerating(tolerance))
        }
        (None, None) => Checker::comparing(Comparison::default()),
    };
    let name = path.canonicalize()?.file_name().map(|name| visible(&name.to_string_lossy()));
    let about = About::called(name.unwrap_or("problem".into()));
    let basis = Basis { about, tests, allowance, checker, marking: None, solution: None };
    let mut folder = complete(basis, &manifest, description, path, need, supervision)?;
    to_vet.iter().try_for_each(|checker| vetting::vet(&folder.problem, checker))?;
    if keys.reference.is_none() && keys.checker.is_none() {
        let files = fs::read_dir(path)?.flatten().map(|entry| entry.path());
        folder.problem.unnamed_programs =
            files.filter(|it| Language::of_source(it).is_some()).sorted().collect();
    }
    Ok(folder)
}

/// The problem that a `right` program and some inputs for it make up.
pub fn open_program(
    right: &Source,
    inputs: Vec<SavedTest>,
    checker: Checker,
    supervision: &Supervision,
) -> Result<(Problem, Arc<Reference>)> {
    let name = visible(&right.path.file_stem().unwrap_or_default().to_string_lossy());
    let built = programs::program(
        right.clone(),
        &Plan { checks_overflow: true, ..Plan::generous(supervision) },
    )?;
    let reference = Arc::new(Reference::new(built, None, None, false));
    let mut problem = Problem {
        oracle: Some(Box::new(reference.clone())),
        reference: Some(right.path.clone()),
        ..Problem::bare(About::called(name), checker)
    };
    for test in decoded(inputs) {
        let (path, test) =
            (test.name.clone().into(), StoredTest { visibility: Visibility::Sample, ..test });
        stored::add(&mut problem, FoundTest { path, answer_path: None, test }, Some(&reference))?;
    }
    problem.sample = find_a_sample(&problem, &right.path)?;
    Ok((problem, reference))
}

/// A `problem.toml` beside the package adds to it, and changes no mark.
pub fn open_package(package: Packaged, need: Need, supervision: &Supervision) -> Result<Folder> {
    let (manifest, path) = (Manifest::read(package.beside.as_deref())?, package.path.clone());
    let description = manifest.description()?;
    let basis = package.basis(&manifest.marking_keys(), need >= Need::Exams, supervision)?;
    complete(basis, &manifest, description, &path, need, supervision)
}

/// Only the reference knows whether an input keeps a promise, or how an input that nobody describes is read.
fn is_answered(manifest: &Manifest, need: Need) -> bool {
    need >= Need::Answers || manifest.keys.skip.is_some() || manifest.keys.input.is_none()
}

/// Adds the words, the description, the reference and the wrong programs of `manifest`.
fn complete(
    basis: Basis,
    manifest: &Manifest,
    description: Option<Description>,
    path: &Path,
    need: Need,
    supervision: &Supervision,
) -> Result<Folder> {
    let Basis { mut about, tests, allowance, checker, marking, solution } = basis;
    let (keys, description) = (&manifest.keys, description.map(Arc::new));
    reword(&mut about.wording, manifest, description.as_deref())?;

    let source = keys.reference.as_ref().map(|name| manifest.source(name)).transpose()?;
    let reference_path = source.as_ref().map(|source| source.path.clone());
    let wrong: Vec<_> = keys.wrong.keys().map(|name| manifest.source(name)).try_collect()?;
    let wanted = source.into_iter().filter(|_| is_answered(manifest, need));
    let wanted = wanted.chain(wrong.into_iter().filter(|_| need >= Need::Exams));
    let build = |source: Source| {
        let checks_overflow = Some(&source.path) == reference_path.as_ref();
        programs::program(source, &Plan { checks_overflow, ..Plan::generous(supervision) })
    };
    let mut built = lanes::all(lanes::available(), wanted, build)?.into_iter();
    let must_answer = need >= Need::Scores && marking.is_none();
    let reference = reference_path.as_ref().and_then(|_| built.next());
    let reference = reference
        .map(|it| Arc::new(Reference::new(it, allowance.cpu, keys.skip.clone(), must_answer)));
    let mistakes = built
        .zip(keys.wrong.values())
        .map(|((source, built), advice)| wrong::mistake(&source, built.program, advice, allowance));
    let exported = reference.as_ref().map(|it| &it.source).or(solution.as_ref()).map(|source| {
        (source.path.file_name().unwrap_or_default().display().to_string(), self_contained(source))
    });
    let generator = keys.generator.as_ref().map(|name| {
        let (source, built) =
            programs::program(manifest.source(name)?, &Plan::generous(supervision))?;
        generator::of(source, built.program, description.clone())
    });

    let mut problem = Problem {
        allowance,
        marking,
        generator: generator
            .transpose()?
            .or(description.as_ref().map(|it| it.generator(Reach::FULL, Vec::new()))),
        validator: description.as_ref().map(Description::validator),
        oracle: reference.clone().map(|it| Box::new(it) as _),
        reference: reference_path,
        solution: exported,
        mistakes: mistakes.collect(),
        caveats: description.iter().flat_map(|it| it.caveat.clone()).collect(),
        ..Problem::bare(about, checker)
    };
    for test in tests {
        supervision.cancel.check()?;
        stored::add(&mut problem, test, reference.as_deref())?;
    }
    problem.sample = find_a_sample(&problem, path)?;
    // A package's solution has no say in its marks, so one that does not build is only left out.
    let is_wanted = reference.is_none()
        && !problem.can_generate()
        && [Need::Inputs, Need::Exams].contains(&need);
    let reference = match solution.filter(|_| is_wanted) {
        Some(source)
            if let Ok(built) = programs::program(source.clone(), &Plan::generous(supervision)) =>
        {
            let reference = Arc::new(Reference::new(built, allowance.cpu, None, false));
            problem.oracle = Some(Box::new(reference.clone()));
            problem.reference = Some(source.path);
            Some(reference)
        }
        _ => reference,
    };
    let description = description.filter(|_| keys.generator.is_none());
    Ok(Folder { problem, path: path.to_owned(), reference, description })
}

/// Has `description` make the inputs of `problem`, and says how far its many random ones reach.
pub fn describe(
    problem: &mut Problem,
    description: &Arc<Description>,
    reference: Option<&Arc<Reference>>,
    need: Need,
) -> Result<Reach> {
    let measured = reference
        .filter(|_| need >= Need::Exams)
        .map(|it| reach::measure(description, it, &problem.sample));
    let reach = measured.transpose()?.unwrap_or(Reach::FULL);
    let constants = reference.map_or(Vec::new(), |it| constants(&it.source));
    problem.generator = Some(description.generator(reach, constants));
    problem.validator.get_or_insert_with(|| description.validator());
    problem.caveats.extend(reach::caveat(reach));
    Ok(reach)
}

fn reword(wording: &mut Wording, manifest: &Manifest, input: Option<&Description>) -> Result<()> {
    if let Some(file) = &manifest.keys.statement {
        wording.statement = text_of(&read_file(&manifest.file(file)?)?);
    } else if let Some(input) = input.filter(|_| wording.statement.is_empty()) {
        wording.statement = format!("## Input\n\n```\n{}\n```\n", input.text());
    }
    if let Some(title) = &manifest.keys.title {
        wording.title = visible(title);
    }
    Ok(())
}

/// Why a folder cannot say whether an input is valid.
pub fn undescribed(folder: &Path, has_a_generator: bool) -> Message {
    match has_a_generator {
        true => message!(
            "{folder} has a generator but no `input`, which this needs to check an input against",
            folder = folder.display()
        ),
        false => only_tests(folder),
    }
}

pub fn only_tests(folder: &Path) -> Message {
    message!(
        "{folder} has only tests. This needs a {file} with a `reference` and an `input`; `judge new` writes an example",
        folder = folder.display(),
        file = manifest::NAME
    )
}

/// The smallest test that is marked as a sample, or else the smallest that is no secret.
fn find_a_sample(problem: &Problem, folder: &Path) -> Result<String> {
    let may_be_shown =
        |test: &&StoredTest| test.visibility != Visibility::Secret || !problem.can_generate();
    if let Some(test) = problem
        .tests
        .iter()
        .filter(may_be_shown)
        .min_by_key(|test| (test.visibility, test.input.len()))
    {
        return Ok(test.input.clone());
    }
    let case = |stream| CasePlan::random(0, stream, SMALL << (stream / 40)).in_full();
    // Small numbers make a better sample, and a slow reference is quick on them.
    let has_small_numbers = |case: &CasePlan| {
        let input = problem.generate(&mut case.dice(0)).unwrap_or_default();
        input.split(|it: char| !it.is_ascii_digit()).all(|digits| digits.len() <= 2)
    };
    let small = (0..SAMPLE_TRIES / 10).map(case).filter(has_small_numbers);
    let inputs =
        small.chain((0..SAMPLE_TRIES).map(case)).flat_map(|it| it.input(problem).transpose());
    let mut inputs = inputs.filter_ok(|input| problem.has_answer(input));
    inputs.next().with_context(|| {
            message!("the reference program answered none of the inputs that were tried: it skips them all, or is too slow. Put a sample in {folder}", folder = folder.display())
        })?
}
