//! Reading a folder, and checking its parts against one another.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use common::text::visible;
use itertools::Itertools;

use super::manifest::{self, Manifest};
use super::programs::{self, self_contained};
use super::reference::Reference;
use super::{checker, discovery, reach, stored, vetting, wrong};
use crate::files::{Source, read_file, text_of};
use crate::model::schedule::SMALL;
use crate::model::{About, Allowance, CasePlan, Message, Problem, StoredTest, Visibility, Wording};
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
    let manifest = Manifest::read(path)?;
    let (keys, description, tests) =
        (&manifest.keys, manifest.description()?.map(Arc::new), discovery::all(path)?);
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
        is_scaled: false,
    };
    let about = about(path, &manifest, description.as_deref())?;

    let [reference, checker] = [&keys.reference, &keys.checker]
        .map(|name| name.as_ref().map(|name| manifest.file(name)).transpose());
    let (reference_path, checker_path) = (reference?, checker?);
    let wrong: Vec<_> = keys.wrong.keys().map(|name| manifest.file(name)).try_collect()?;
    // Only the reference knows whether an input keeps a promise.
    let is_answered = need >= Need::Answers || keys.skip.is_some();
    let wanted = reference_path.iter().chain(&checker_path).filter(|_| is_answered);
    let wanted = wanted.chain(wrong.iter().filter(|_| need >= Need::Exams));
    let build = |path: &PathBuf| {
        let checks_overflow = Some(path) == reference_path.as_ref();
        programs::program(path, &Plan { checks_overflow, ..Plan::generous(supervision) })
    };
    let mut built = lanes::all(lanes::available(), wanted, build)?.into_iter();
    let reference = reference_path.as_ref().and_then(|_| built.next()).map(|it| {
        Arc::new(Reference::new(it, allowance.cpu, keys.skip.clone(), need >= Need::Scores))
    });
    let checker = match (checker_path.as_ref().and_then(|_| built.next()), &keys.tolerance) {
        (Some((source, built)), _) => checker::of_program(source, built.program),
        (None, Some(tolerance)) => checker::tolerant(*tolerance.get_ref()),
        (None, None) => checker::exact(),
    };
    let mistakes = built
        .zip(keys.wrong.values())
        .map(|((source, built), advice)| wrong::mistake(&source, built.program, advice, allowance));
    let solution = |source: &Source| {
        (source.path.file_name().unwrap_or_default().display().to_string(), self_contained(source))
    };

    let mut problem = Problem {
        about,
        allowance,
        tests: Vec::new(),
        sample: String::new(),
        generator: description.as_ref().map(|it| it.generator(Reach::FULL)),
        validator: description.as_ref().map(Description::validator),
        oracle: reference.clone().map(|it| Box::new(it) as _),
        is_lenient: false,
        reference: reference_path,
        solution: reference.as_ref().map(|it| solution(&it.source)),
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
    checker_path.iter().filter(|_| is_answered).try_for_each(|it| vetting::vet(&problem, it))?;
    if let Some((description, reference)) =
        description.zip(reference).filter(|_| need >= Need::Exams)
    {
        let reach = reach::measure(&description, &reference, &problem.sample)?;
        problem.generator = Some(description.generator(reach));
        problem.caveats.extend(reach::caveat(reach));
    }
    Ok(problem)
}

fn about(path: &Path, manifest: &Manifest, description: Option<&Description>) -> Result<About> {
    let whole = path.canonicalize()?;
    let name = visible(&whole.file_name().unwrap_or("problem".as_ref()).to_string_lossy());
    let statement = match &manifest.keys.statement {
        Some(file) => text_of(&read_file(&manifest.file(file)?)?),
        None => {
            description.iter().map(|it| format!("## Input\n\n```\n{}\n```\n", it.text())).collect()
        }
    };
    let title = manifest.keys.title.as_deref().map_or(name.clone(), visible);
    Ok(About {
        source: name.clone(),
        name,
        wording: Wording { title, statement },
        ..About::default()
    })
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
    if let Some(test) = problem.tests.iter().filter(may_be_shown).min_by_key(|test| test.visibility)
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
