//! A program that makes the inputs, for those that no description can say.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::programs::{blame, limits, quoting};
use crate::files::Source;
use crate::model::schedule::UNBOUNDED;
use crate::model::{Dice, Generator, LEAST, Loading, MOST, cleaned};
use crate::notation::Description;
use crate::process::{Program, failure};

const CPU: Duration = Duration::from_secs(30);
/// The seeds and sizes on which it is tried before it is trusted.
const TRIALS: [(u64, u64); 3] = [(1, 1), (2, 5), (3, 100)];
/// So many cases have the least size, and so many the largest.
const AT_EACH_END: usize = 3;
/// A seed fits an `int`.
const SEEDS: usize = 1 << 31;

/// If there is a `description`, every input is held to it.
pub fn of(
    source: Source,
    program: Program,
    description: Option<Arc<Description>>,
) -> Result<Generator> {
    let path = source.path.display().to_string();
    let make = move |seed: u64, size: u64| {
        let (path, request) = (source.path.display(), format!("{seed} {size}"));
        let run = program.run(format!("{request}\n"), limits(CPU))?;
        let is_silent = run.output.trim().is_empty().then(|| message!("it prints nothing"));
        if let Some(cause) = failure(&run, limits(CPU)).map(|it| it.1).or(is_silent) {
            return Err(quoting(
                message!("the generator {path} fails on `{request}`: {cause}"),
                &[&run.stderr],
            ));
        }
        let input = cleaned(&run.output);
        let name = message!("the output of {path} for `{request}`").to_string();
        description
            .iter()
            .try_for_each(|it| it.validate(&input))
            .map_err(|error| blame(name.as_ref(), &error))?;
        Ok(input)
    };
    for (seed, size) in TRIALS {
        anyhow::ensure!(
            make(seed, size)? == make(seed, size)?,
            message!(
                "the generator {path} prints two different inputs for one seed. Take all its chance from the seed, and none from the clock"
            )
        );
    }
    let roll = Box::new(move |dice: &mut Dice<'_>| {
        let size = dice.size("size", 1..=UNBOUNDED);
        make(dice.choice("seed", SEEDS) as u64, size).ok()
    });
    let sized = |values: &[u64]| Loading::from([("size".to_owned(), values.to_vec())]);
    let edges = vec![(message!("the least size"), sized(LEAST)); AT_EACH_END];
    let limits = vec![(message!("the largest size"), sized(MOST)); AT_EACH_END];
    Ok(Generator { roll, edges, limits, largest_among: 1, constants: None, is_complete: false })
}
