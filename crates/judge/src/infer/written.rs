//! Promises that every test of a folder keeps, and that its written description forgot.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::chance::{self, UNLIKELY};
use super::program::RightProgram;
use crate::model::{Doubt, Message, Problem};
use crate::notation::{Description, FreeColumn};
use crate::problems::folder::{Need, Reference, describe};
use crate::syntax::constants;

/// Larger tests are left out of the reckoning, though they must keep a promise too.
const LONGEST: usize = 100_000;

/// Has `description` make the inputs of `problem`. They keep each such promise, which is also a doubt.
pub fn keep_promises(
    problem: &mut Problem,
    description: &Arc<Description>,
    reference: Option<&Arc<Reference>>,
    need: Need,
) -> Result<()> {
    let small = problem.tests.iter().map(|it| &*it.input).filter(|it| it.len() <= LONGEST);
    let sorts = reference.is_some_and(|it| RightProgram::new(&it.source).sorts());
    let columns = description.columns(small);
    let is_kept = |rule: &(&FreeColumn, &str)| {
        description
            .with_rules(&[*rule])
            .is_ok_and(|it| problem.tests.iter().all(|test| it.validate(&test.input).is_ok()))
    };
    let promises = columns.iter().flat_map(|column| {
        let unlikely = unlikely(column, sorts).into_iter();
        unlikely.map(move |(rule, words)| ((column, rule), words)).find(|it| is_kept(&it.0))
    });
    let (rules, words): (Vec<_>, Vec<_>) = promises.unzip();
    let strict = description.with_rules(&rules).ok().filter(|_| !rules.is_empty()).map(Arc::new);
    let reach = describe(problem, strict.as_ref().unwrap_or(description), reference, need)?;
    let Some(promise) = words
        .into_iter()
        .reduce(|first, next| message!("{first}; {next}"))
        .filter(|_| strict.is_some())
    else {
        return Ok(());
    };
    problem.caveats.push(message!(
        "In every test of the folder {promise}, which the description does not say. The inputs that were made keep to it. If it is promised, add `{rules}` to the description; if not, add a test that breaks it.",
        rules = rules.iter().map(|it| it.1).unique().join("`, `")
    ));
    let variant = reference
        .map(|it| problem.variant(description.generator(reach, constants(&it.source)), it.clone()));
    problem.doubts.extend(variant.map(|it| Doubt::about(&promise, it)));
    Ok(())
}

/// The rules that chance would not explain, if the tests keep them.
fn unlikely(
    FreeColumn { name, runs, values, .. }: &FreeColumn,
    reference_sorts: bool,
) -> Vec<(&'static str, Message)> {
    if runs.iter().all(|it| chance::is_a_count(it)) {
        return Vec::new();
    }
    let is_in_order = !reference_sorts && chance::of_order(runs) < UNLIKELY;
    let is_distinct = values
        .is_some_and(|values| chance::of_no_repeat(runs.iter().map(Vec::len), values) < UNLIKELY);
    let rules = [
        (is_in_order, "sorted", message!("`{name}` is sorted")),
        (is_in_order, "descending", message!("`{name}` is in descending order")),
        (is_distinct, "distinct", message!("no value of `{name}` comes twice")),
    ];
    rules.into_iter().filter(|it| it.0).map(|it| (it.1, it.2)).collect()
}
