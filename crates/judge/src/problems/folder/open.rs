//! Reading a folder, and checking its parts against one another.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use common::text::visible;
use itertools::Itertools;

use super::basis::Basis;
use super::checker::{BuiltChecker, CheckerProgram};
use super::manifest::{self, Manifest};
use super::packaged::Packaged;
use super::programs::{self, self_contained};
use super::reference::Reference;
use super::{discovery, reach, stored, vetting, wrong};
use crate::files::{Source, read_file, text_of};
use crate::model::schedule::SMALL;
use crate::model::{
    About, Allowance, CasePlan, Checker, Comparison, Convention, FULL, Message, Problem,
    StoredTest, Tolerance, Visibility, Wording,
};
use crate::notation::{Description, Reach};
use crate::process::{Supervision, lanes};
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

pub fn open(path: &Path, need: Need, supervision: &Supervision) -> Result<Problem> {
    let manifest = Manifest::read(Some(path))?;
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
    let problem = complete(basis, &manifest, description, path, need, supervision)?;
    to_vet.iter().try_for_each(|checker| vetting::vet(&problem, checker))?;
    Ok(problem)
}

/// A `problem.toml` beside the package adds to it, and changes no mark.
pub fn open_package(package: Packaged, need: Need, supervision: &Supervision) -> Result<Problem> {
    let (manifest, path) = (Manifest::read(package.beside.as_deref())?, package.path.clone());
    let description = manifest.description()?;
    ensure!(description.is_some() || need != Need::Inputs, only_tests(&path));
    let basis = package.basis(&manifest.marking_keys(), need >= Need::Exams, supervision)?;
    complete(basis, &manifest, description, &path, need, supervision)
}

/// Only the reference knows whether an input keeps a promise.
fn is_answered(manifest: &Manifest, need: Need) -> bool {
    need >= Need::Answers || manifest.keys.skip.is_some()
}

/// Adds the words, the description, the reference and the wrong programs of `manifest`.
fn complete(
    basis: Basis,
    manifest: &Manifest,
    description: Option<Description>,
    path: &Path,
    need: Need,
    supervision: &Supervision,
) -> Result<Problem> {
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
    let solution = reference.as_ref().map(|it| &it.source).or(solution.as_ref()).map(|source| {
        (source.path.file_name().unwrap_or_default().display().to_string(), self_contained(source))
    });

    let mut problem = Problem {
        about,
        allowance,
        tests: Vec::new(),
        marking,
        sample: String::new(),
        generator: description.as_ref().map(|it| it.generator(Reach::FULL)),
        validator: description.as_ref().map(Description::validator),
        oracle: reference.clone().map(|it| Box::new(it) as _),
        is_lenient: false,
        reference: reference_path,
        solution,
        explainer: None,
        checker,
        mistakes: mistakes.collect(),
        probes: &[],
        caveats: description.iter().flat_map(|it| it.caveat.clone()).collect(),
    };
    for test in tests {
        supervision.cancel.check()?;
        stored::add(&mut problem, test, reference.as_deref())?;
    }
    problem.sample = find_a_sample(&problem, path)?;
    if let Some((description, reference)) =
        description.zip(reference).filter(|_| need >= Need::Exams)
    {
        let reach = reach::measure(&description, &reference, &problem.sample)?;
        problem.generator = Some(description.generator(reach));
        problem.caveats.extend(reach::caveat(reach));
    }
    Ok(problem)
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
