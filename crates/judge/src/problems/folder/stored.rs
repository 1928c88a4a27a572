//! Checking a folder's tests against its description, its reference and one another.

use anyhow::{Context, Result, ensure};
use common::InputError;
use itertools::Itertools;

use super::discovery::FoundTest;
use super::programs::blame;
use super::reference::Reference;
use crate::model::{Judgement, Patience, Problem, same_lines};

/// Adds a test to `problem`, if it agrees with all of those. The `reference` gives a missing answer.
pub fn add(problem: &mut Problem, found: FoundTest, reference: Option<&Reference>) -> Result<()> {
    let FoundTest { path, answer_path, mut test } = found;
    let tidy = tidied(&test.input, problem).map_err(|error| blame(&path, &error))?;
    // A package's tests are marked just as they are, and each on its own.
    let is_packaged = problem.marking.is_some();
    if !is_packaged {
        test.input = tidy;
    }
    let earlier =
        problem.stored(&test.input).find_map(|it| it.answers.first()).filter(|_| !is_packaged);
    let known = match reference.filter(|_| earlier.is_none()) {
        Some(reference) => {
            let patience = if answer_path.is_some() { Patience::Brief } else { Patience::Long };
            reference.attempt(&test.input, patience).with_context(|| path.display().to_string())?
        }
        None => earlier.cloned(),
    };
    if let (Some(known), Some(file), [answer, others @ ..]) =
        (&known, answer_path, &test.answers[..])
        && !others.iter().any(|other| same_lines(known, other))
        && let Judgement { cause: Some(cause), line, .. } =
            test.judge.as_ref().unwrap_or(&problem.checker.judge)(&test.input, known, answer)?
    {
        let start = answer.split_inclusive('\n').take(line.unwrap_or(0)).map(str::len).sum();
        let complaint = match earlier {
            Some(_) => {
                message!("another test has the same input and a different answer: {cause}")
            }
            None => message!("the reference program does not give this answer: {cause}"),
        };
        return Err(blame(&file, &InputError::new(answer, start..answer.len(), complaint)));
    }
    if test.answers.is_empty() {
        // A described problem is opened without its reference only where no answer is needed.
        ensure!(
            known.is_some() || problem.can_generate() && reference.is_none(),
            message!(
                "{path} has no answer beside it, in a file that ends in .out or .ans",
                path = path.display()
            )
        );
        test.answers.extend(known);
    }
    problem.tests.push(test);
    Ok(())
}

/// `input` as it is if that is valid, or else without the white space that typing leaves.
pub fn tidied(input: &str, problem: &Problem) -> Result<String, InputError> {
    tidied_by(input, |input| problem.validate(input))
}

/// The same, where `validate` says what is valid.
pub fn tidied_by(
    input: &str,
    validate: impl Fn(&str) -> Result<(), InputError>,
) -> Result<String, InputError> {
    if validate(input).is_ok() {
        return Ok(input.to_owned());
    }
    let tidy: String =
        input.trim_end().lines().map(|line| line.split_whitespace().join(" ") + "\n").collect();
    let with_a_blank_line = format!("{tidy}\n");
    validate(&with_a_blank_line)
        .map(|()| with_a_blank_line)
        .or_else(|_| validate(&tidy).map(|()| tidy))
}
