//! The search for a fix, turned round: small edits of a right program, to see whether tests catch them.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::cases::{Example, RIGHT};
use super::code::{Clues, Code};
use super::draft::{ChangedLine, Draft};
use super::mutant_set::{MutantBuilder, MutantSet, UNEDITED};
use super::rule::Mutant;
use super::rules;
use super::schema::can_switch;
use crate::diagnose::Subject;
use crate::diagnose::hazard::Hazard;
use crate::files::Source;
use crate::model::{Language, Message, Problem};
use crate::process::{Limits, Supervision, lanes};
use crate::syntax::Syntax;
use crate::toolchain::{Plan, build};

/// A longer program has its edits thinned out evenly.
const MOST: usize = 200;
/// A mutant set is not optimised, so it gets far longer than the program takes.
const SLOWDOWN: u32 = 5;
/// A test on which the program itself takes longer is not tried on its edits.
const SLOW: Duration = Duration::from_secs(1);
const START: Duration = Duration::from_millis(100);
const LIGHT_BYTES: usize = 500;
const LIGHT_DIGITS: usize = 4;
const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(30),
    memory: 1 << 30,
    stack: 512 << 20,
    output: 64 << 20,
    file: None,
};

pub struct MutationScore {
    pub tried: usize,
    /// The spare inputs that catch an edit which the small tests do not.
    pub needed: Vec<String>,
    /// The edits that no input told from the program.
    pub survivors: Vec<ChangedLine>,
}

/// Whether `input` is so small, and its numbers too, that no timing can decide what it catches.
pub fn is_light(input: &str) -> bool {
    let mut numbers = input.split(|it: char| !it.is_ascii_digit());
    input.len() <= LIGHT_BYTES && numbers.all(|digits| digits.len() <= LIGHT_DIGITS)
}

/// The result, or why no edits of the source at `path` were tried. Each of `spare` [`is_light`].
pub fn try_on(
    problem: &Problem,
    path: &Path,
    supervision: &Supervision,
    tests: &[&str],
    spare: &[String],
) -> Result<Result<MutationScore, Message>> {
    let unsupported = || {
        Ok(Err(message!(
            "That takes a reference in C, C++, Python or Java whose edits can be built."
        )))
    };
    let Some(language) = Language::of_source(path) else { return unsupported() };
    let source = Source::read(path, language)?;
    let Some(syntax) = Syntax::parse(&source.text, language) else { return unsupported() };
    if let Some(hazard) = Hazard::of(&source).filter(|_| !supervision.is_isolated()) {
        return Ok(Err(hazard.reason()));
    }
    let Ok(built) = build(&source, &Plan::generous(supervision))? else { return unsupported() };
    let mut edits = rules::mutants(&Code::new(&syntax, &Clues::default()));
    edits.retain(|Mutant { rule, edit }| {
        rule.tests_a_reference
            && !edit.is_long_shot
            && edit.splices.len() == 1
            && can_switch(&syntax, edit)
    });
    let builder = MutantBuilder::new(&source, &built, LIMITS);
    builder.keep_the_harmless(&source.text, &mut edits);
    let numbered =
        (UNEDITED + 1..).zip(edits.iter().step_by(edits.len().div_ceil(MOST).max(1))).collect_vec();
    let Some(mutant_set) = builder.mutant_set(&syntax, &numbered)? else { return unsupported() };

    let subject = Subject::plain(problem, &built.program, LIMITS, lanes::available(), None);
    let mut alive =
        numbered.into_iter().filter(|&(number, _)| mutant_set.has(number)).collect_vec();
    let (tried, mut needed) = (alive.len(), Vec::new());
    // The large tests come last, when few edits are left to run on them.
    let (small, large): (Vec<&str>, Vec<_>) = tests.iter().partition(|input| is_light(input));
    sift(subject, &mutant_set, &small, &mut alive)?;
    for inputs in spare.iter().map(String::as_str).collect_vec().chunks(10) {
        needed
            .extend(sift(subject, &mutant_set, inputs, &mut alive)?.into_iter().map(str::to_owned));
    }
    for input in large {
        if !alive.is_empty()
            && built.program.run(input, Limits { cpu: SLOW, ..LIMITS })?.usage.cpu < SLOW
        {
            sift(subject, &mutant_set, &[input], &mut alive)?;
        }
    }
    let original = Draft::new(&source.text);
    let survivors = alive.iter().flat_map(|(_, edit)| original.changes_in(&original.with(edit)));
    let survivors = survivors.sorted_by_key(|line| line.number).collect();
    Ok(Ok(MutationScore { tried, needed, survivors }))
}

/// Drops the edits that fail on any of `inputs`, and gives the inputs that were the first to catch one.
fn sift<'a>(
    subject: Subject<'_>,
    mutant_set: &MutantSet<'_>,
    inputs: &[&'a str],
    alive: &mut Vec<(usize, &Mutant)>,
) -> Result<Vec<&'a str>> {
    if alive.is_empty() {
        return Ok(Vec::new());
    }
    let case = |input: &&str| {
        let mut usual = subject.program.run(input, LIMITS)?.usage.cpu;
        // A harness does not start its interpreter again.
        if !subject.program.language.is_some_and(Language::is_c_family) {
            usual = usual.saturating_sub(START);
        }
        Example::new(subject, input, SLOWDOWN * usual)
    };
    let cases: Vec<Example> = inputs.iter().map(case).try_collect()?;
    let numbers =
        [UNEDITED].into_iter().chain(alive.iter().map(|&(number, _)| number)).collect_vec();
    let tries = cases
        .iter()
        .flat_map(|case| numbers.iter().map(move |&number| (number, case)))
        .collect_vec();
    let (printed, mut useful) = (mutant_set.run(&tries, subject.lanes)?, Vec::new());
    for ((case, input), printed) in cases.iter().zip(inputs).zip(printed.chunks(numbers.len())) {
        let scores: Vec<_> =
            printed.iter().map(|it| case.score(subject.problem, it.as_ref())).try_collect()?;
        // Where the program itself fails on the mutant set, an edit's failure says nothing.
        let is_caught = |number| {
            scores[0] == RIGHT
                && numbers.iter().zip(&scores).any(|(it, score)| *it == number && *score < RIGHT)
        };
        useful.extend(
            (alive.extract_if(.., |&mut (number, _)| is_caught(number)).count() > 0)
                .then_some(input),
        );
    }
    Ok(useful)
}
