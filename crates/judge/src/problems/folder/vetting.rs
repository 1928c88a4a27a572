//! Trying a checker before it is trusted. One that was written for another judge gets its files in
//! another order, and may then accept anything.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use super::programs::quoting;
use crate::model::{Culprit, Problem};

/// No problem's answer, whether it is read as words or as numbers.
const RUBBISH: &str = "-918273 rubbish, and no answer\n";
/// On how many stored tests it is tried.
const TESTS: usize = 5;
/// How many of an answer's numbers are changed, one or two at a time.
const CHANGED: usize = 3;

/// Tries the checker of `problem`, whose source is at `path`, on the sample and some stored tests.
pub fn vet(problem: &Problem, path: &Path) -> Result<()> {
    let stored = problem.tests.iter().take(TESTS).map(|test| &test.input);
    let inputs = stored.chain([&problem.sample]).unique();
    let tests: Vec<_> =
        inputs.map(|it| problem.answer(it).map(|answer| (it, answer))).try_collect()?;
    let path = path.display();
    let convention = message!(
        "It is called as testlib's are, with the files INPUT OUTPUT ANSWER, and must end with 0 for right and 1 for wrong. One written for HUSTOJ or Lemon needs changing."
    );
    let accepts = |input: &str, output: &str, answer: &str| {
        let outcome = Culprit::Checker.excused((problem.checker.judge)(input, output, answer))?;
        anyhow::Ok(outcome.is_some_and(|it| it.is_accepted()))
    };
    let mut rejects_rubbish = false;
    for (input, answer) in &tests {
        // A checker that needs no answers may come with empty ones.
        if !answer.trim().is_empty() && !accepts(input, answer, answer)? {
            let sentence = message!(
                "the problem's checker {path} does not accept a right answer. {convention} The input and the answer were:"
            );
            return Err(quoting(sentence, &[input, answer]));
        }
        rejects_rubbish = rejects_rubbish || !accepts(input, RUBBISH, answer)?;
    }
    ensure!(
        rejects_rubbish,
        message!("the problem's checker {path} accepts any output. {convention}")
    );

    // A checker is stricter about the file that it takes for the student's.
    let Some((input, answer)) = tests.last() else { return Ok(()) };
    let mut is_stricter_about_answers = false;
    for changed in near_misses(answer) {
        match (accepts(input, &changed, answer)?, accepts(input, answer, &changed)?) {
            (false, true) => return Ok(()),
            (true, false) => is_stricter_about_answers = true,
            _ => {}
        }
    }
    if is_stricter_about_answers {
        bail!(message!(
            "the problem's checker {path} judges its third file, where the student's output is the second. {convention}"
        ));
    }
    Ok(())
}

/// `answer` with some of its last whole numbers changed, in ways that may keep their sum or product.
fn near_misses(answer: &str) -> Vec<String> {
    pattern!(NUMBER = r"-?\d+");
    let numbers = NUMBER
        .find_iter(answer)
        .flat_map(|it| Some((it.range(), it.as_str().parse::<i64>().ok()?)));
    let numbers =
        numbers.map(|(place, value)| (place, i128::from(value))).tail(CHANGED).collect_vec();
    let singles =
        numbers.iter().flat_map(|(place, a)| [a + 1, a - 1, -a].map(|new| vec![(place, new)]));
    let pairs = numbers.iter().tuple_windows().flat_map(|((one, a), (other, b))| {
        [(-5, a + b + 5), (-a, -b)].map(|(a, b)| vec![(one, a), (other, b)])
    });
    let with = |changes: Vec<(&std::ops::Range<usize>, i128)>| {
        changes.into_iter().rev().fold(answer.to_owned(), |mut text, (place, new)| {
            text.replace_range(place.clone(), &new.to_string());
            text
        })
    };
    singles.chain(pairs).map(with).collect()
}
