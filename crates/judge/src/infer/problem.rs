//! Giving a problem the description that it lacks, or holding its own to what its tests keep.

use std::cell::LazyCell;
use std::sync::Arc;

use anyhow::{Result, bail};
use common::text::clipped;
use itertools::Itertools;

use super::clues::InputClues;
use super::guess::{Guessed, Inputs, Unclear, guesses};
use super::program::RightProgram;
use super::promises::InputCheck;
use super::shape::{Tokens, label};
use super::statement::ProblemStatement;
use super::{answers, written};
use crate::model::schedule::SMALL;
use crate::model::{Culprit, Dice, Doubt, Generator, Guess, Message, Problem, StoredTest};
use crate::notation::{Description, Reach};
use crate::problems::folder::{Folder, Need, Reference, describe, only_tests};
use crate::process::lanes;
use crate::syntax::constants;
use crate::trace::Tracer;

/// A guess rests on the smallest tests: so many, of so many bytes in all.
const MOST_SAMPLES: usize = 16;
const MOST_BYTES: usize = 30_000;
/// The right program is traced on so many of those.
const TRACED: usize = 6;
/// A guess is tried on so many small inputs.
const TRIES: u64 = 6;
/// It changes the output of a program that reads more than an input holds.
const SURPLUS: &str = "7 5 3 9 4 6 8 2\n7 5 3 9 4 6 8 2\n";

/// Tests that are scored are never guessed, so for a class or an export it only keeps promises.
pub fn finish(folder: Folder, need: Need) -> Result<Problem> {
    let Folder { mut problem, reference, description, path } = folder;
    match (description, reference) {
        (Some(description), reference) => {
            written::keep_promises(&mut problem, &description, reference.as_ref(), need)?
        }
        (None, Some(reference))
            if !problem.can_generate() && [Need::Inputs, Need::Exams].contains(&need) =>
        {
            let statement = ProblemStatement::read(&problem.about.wording.statement);
            let guessed = infer(&mut problem, &reference, &statement, None, need);
            // A package stands without its solution, which may be for another judge's ways.
            match problem.marking {
                Some(_) => _ = Culprit::Reference.excused(guessed)?,
                None => guessed?,
            }
        }
        _ => {}
    }
    if need == Need::Inputs && !problem.can_generate() {
        bail!(problem.guess.and_then(|it| it.remark).unwrap_or(only_tests(&path)));
    }
    Ok(problem)
}

/// A `correction` takes the place of the guess.
pub(super) fn infer(
    problem: &mut Problem,
    reference: &Arc<Reference>,
    statement: &ProblemStatement,
    correction: Option<Description>,
    need: Need,
) -> Result<()> {
    let tests = samples(problem);
    let tracer = Tracer::new(&reference.source, reference.plan(), reference.limits());
    let read = |(at, test): (usize, &&StoredTest)| {
        let mut tokens = Tokens::new(&test.input);
        let Some(run) = reference.run(&test.input, reference.cpu)? else { return Ok(None) };
        if at < TRACED
            && correction.is_none()
            && let Ok(trace) = tracer.trace(test.input.as_bytes(), &run)?
        {
            label(&mut tokens, &trace);
        }
        Ok(problem.check(&test.input, &run.output)?.is_accepted().then_some((tokens, run.output)))
    };
    let read: Option<Vec<_>> =
        lanes::all(lanes::available(), tests.iter().enumerate(), read)?.into_iter().collect();
    let Some((samples, outputs)): Option<(Vec<_>, Vec<_>)> =
        read.filter(|it| !it.is_empty()).map(|it| it.into_iter().unzip())
    else {
        return Ok(());
    };
    reference
        .excuse(answers::is_a_lapse(statement, &outputs.iter().map(String::as_str).collect_vec()));

    let has_decimals = outputs
        .iter()
        .any(|it| it.split('.').skip(1).any(|it| it.starts_with(|it: char| it.is_ascii_digit())));
    if let Some(description) = correction {
        let inputs = Inputs { text: description.text().to_owned(), checks: Vec::new() };
        let (checked, words, doubts, unkept) = Default::default();
        let guessed = Guessed { inputs, checked, words, doubts, unkept };
        return adopt(problem, guessed, &Arc::new(description), reference, has_decimals, need);
    }
    let program = RightProgram::new(&reference.source);
    let found = guesses(&samples, InputClues { statement, program: &program });
    let found = found.map(|all| first_that_works(all, reference, &tests[0].input, &outputs[0]));
    let (guessed, description) = match found.map(Result::transpose) {
        Ok(Some(found)) => found?,
        other => {
            let Unclear(sample, line) = other.err().unwrap_or(Unclear(0, samples[0].lines.len()));
            problem.guess =
                Some(Guess { remark: Some(unclear(tests[sample], line)), ..Guess::default() });
            return Ok(());
        }
    };
    adopt(problem, guessed, &Arc::new(description), reference, has_decimals, need)
}

/// The tests that a guess rests on. The most telling come first, since those are traced.
fn samples(problem: &Problem) -> Vec<&StoredTest> {
    let mut bytes = 0;
    let all = problem
        .tests
        .iter()
        .filter(|it| !it.input.trim().is_empty())
        .sorted_by_key(|it| it.input.len());
    let fits = |test: &&StoredTest| {
        bytes += test.input.len();
        bytes <= MOST_BYTES
    };
    let chosen = all.unique_by(|it| &it.input).take(MOST_SAMPLES).take_while(fits);
    chosen.sorted_by_key(|it| (it.visibility, it.input.len().abs_diff(100))).collect()
}

/// The first guess whose inputs the right program takes as it takes the `sample`.
fn first_that_works(
    guesses: impl Iterator<Item = Guessed>,
    reference: &Reference,
    sample: &str,
    output: &str,
) -> Result<Option<(Guessed, Description)>> {
    let output_for = |input: &str| {
        anyhow::Ok(
            reference
                .run(input, reference.cpu / 2)?
                .map(|it| it.output)
                .filter(|it| !reference.is_skipped(it)),
        )
    };
    let stops_by_itself = output_for(&format!("{sample}{SURPLUS}"))?.as_deref() == Some(output);
    let mut fallback = None;
    for guessed in guesses {
        let Ok(description) = Description::new(&guessed.inputs.text) else { continue };
        let inputs = (0..TRIES).flat_map(|stream| {
            description
                .generate(
                    &mut Dice::random(0, stream, 2 * SMALL, &[]),
                    Reach { size: 100, value: 100 },
                )
                .ok()
        });
        let reads_it_all = |input: String| {
            let Some(output) = output_for(&input)? else { return Ok(None) };
            Ok(Some(!stops_by_itself || output_for(&format!("{input}{SURPLUS}"))? == Some(output)))
        };
        let outcomes = lanes::all(lanes::available(), inputs, reads_it_all)?;
        let ended_well = outcomes.iter().flatten().count();
        // A shape that is less likely must do better than one on which the program merely crashes.
        let works = match fallback {
            None => 2 * ended_well > outcomes.len() || !guessed.unkept.is_empty(),
            Some(_) => ended_well == outcomes.len(),
        };
        match (outcomes.contains(&Some(false)), works) {
            (true, _) => {}
            (false, true) => return Ok(Some((guessed, description))),
            (false, false) => _ = fallback.get_or_insert((guessed, description)),
        }
    }
    Ok(fallback)
}

fn unclear(test: &StoredTest, line: usize) -> Message {
    let (line, text) =
        test.input.trim_end().lines().enumerate().take(line + 1).last().unwrap_or_default();
    message!(
        "The shape of the input could not be told: line {number} of {name}, `{text}`, is unclear. So only the given tests were run.",
        number = line + 1,
        name = test.name,
        text = clipped(text, 40)
    )
}

fn adopt(
    problem: &mut Problem,
    guessed: Guessed,
    description: &Arc<Description>,
    reference: &Arc<Reference>,
    has_decimals: bool,
    need: Need,
) -> Result<()> {
    let Guessed { inputs, checked, words, doubts, unkept } = guessed;
    let reach = describe(problem, description, Some(reference), need)?;
    let generator = |description: &Arc<Description>, checks: &[InputCheck]| {
        let (all, checks) =
            (description.generator(reach, constants(&reference.source)), checks.to_vec());
        let description = description.clone();
        let passes = move |input: &String| {
            let values = LazyCell::new(|| description.values(input));
            checks.iter().all(|check| check(&values))
        };
        Generator { roll: Box::new(move |dice| (all.roll)(dice).filter(&passes)), ..all }
    };
    problem.generator = Some(generator(description, &inputs.checks));
    let strict = problem.checker.clone();
    let is_rounded = has_decimals && problem.marking.is_none() && strict.is_exact();
    if is_rounded {
        problem.tests.iter_mut().for_each(|it| it.judge = Some(strict.judge.clone()));
        problem.checker = answers::forgiving_the_last_digit(&strict);
    }
    let unkept = unkept.into_iter().reduce(|first, next| message!("{first}; {next}"));
    let in_doubt = match (&unkept, &problem.marking) {
        (Some(promise), _) => Some(message!(
            "This could not be kept in the inputs that were made: {promise}. Does the input below keep it?"
        )),
        (None, Some(_)) => Some(message!(
            "The package's tests pass, but those may miss something. Does the statement allow the input below?"
        )),
        (None, None) => None,
    };
    let variant = |description: &Arc<Description>, checks: &[InputCheck]| {
        problem.variant(generator(description, checks), reference.clone())
    };
    let mut all = Vec::from_iter(in_doubt.map(|question| Doubt {
        question,
        problem: variant(description, &inputs.checks),
        is_the_only_search: true,
    }));
    if all.is_empty() {
        let doubt = |(promise, looser): (Message, Inputs)| {
            let description = Arc::new(Description::untried(&looser.text).ok()?);
            Some(Doubt::about(&promise, variant(&description, &looser.checks)))
        };
        all.extend(doubts.into_iter().flat_map(doubt));
        all.extend(is_rounded.then(|| Doubt {
            question: message!("The last digit differs on the input below. Two right programs may round differently, but is yours rounding at all, and with `double`?"),
            problem: Problem { checker: strict, ..variant(description, &inputs.checks) },
            is_the_only_search: false,
        }));
    }
    let remark = unkept.map(|promise| message!("The description does not keep this: {promise}. So a difference on one of its inputs is only a question."));
    if remark.is_some() && need != Need::Inputs {
        problem.generator = None;
    }
    (problem.doubts, problem.guess) =
        (all, Some(Guess { description: Some(inputs.text), words, checked, remark }));
    Ok(())
}
