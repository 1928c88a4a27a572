//! How large an input a slow reference can be given, found by timing it.

use std::time::Duration;

use anyhow::{Result, bail};

use super::reference::Reference;
use crate::engine::Message;
use crate::engine::dice::Dice;
use crate::engine::schedule::UNBOUNDED;
use crate::problems::notation::{Description, Reach};

/// Close together at first, where a brute force doubles its time with each step.
const SIZES: [u64; 19] =
    [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 25, 30, 50, 100, 300, 1000, 3000, 10_000, 100_000];
/// What a reference may take on each of hundreds of cases, beside the time it takes to start.
const QUICK: Duration = Duration::from_millis(100);
/// An input this long is slow merely to read, and few cases are as long.
const LONG: usize = 10_000;
/// The first two limit cases have the largest sizes, with any values and with the highest.
const PROBES: usize = 2;

#[derive(Clone, Copy)]
pub struct Reaches {
    pub usual: Reach,
    pub at_the_limits: Reach,
}

impl Reaches {
    pub const FULL: Self = Self { usual: Reach::FULL, at_the_limits: Reach::FULL };

    pub fn measure(description: &Description, reference: &Reference, sample: &str) -> Result<Self> {
        let Some(start) = reference.run(sample, reference.cpu)? else {
            bail!(message!(
                "the reference program {path} cannot finish even the smallest test",
                path = reference.source.path.display()
            ));
        };
        let quick = QUICK + 2 * start.usage.cpu;
        // The longest that it takes on a short input, if it finishes them all.
        let time = |reach, cpu| -> Result<Option<Duration>> {
            let mut longest = Duration::ZERO;
            for &(_, loading) in &description.limits[..PROBES] {
                let Ok(input) =
                    description.generate(&mut Dice::random(0, 0, UNBOUNDED, loading), reach)
                else {
                    continue;
                };
                let Some(run) = reference.run(&input, cpu)? else { return Ok(None) };
                longest =
                    longest.max(if input.len() < LONG { run.usage.cpu } else { Duration::ZERO });
            }
            Ok(Some(longest))
        };
        let at_full = time(Reach::FULL, reference.cpu)?;
        if at_full.is_some_and(|time| time <= quick) {
            return Ok(Self::FULL);
        }

        // Values are tried with the least sizes, and then sizes with the values that were found.
        let climb = |rungs: &[u64], with: &dyn Fn(u64) -> Reach, cpu| -> Result<u64> {
            let mut reached = rungs[0];
            for &rung in rungs[1..].iter().chain([&u64::MAX]) {
                match time(with(rung), cpu)? {
                    Some(_) => reached = rung,
                    None => break,
                }
            }
            Ok(reached)
        };
        let values: Vec<u64> =
            SIZES[..15].iter().copied().chain((3..=18).map(|power| 10_u64.pow(power))).collect();
        let value = climb(&values, &|value| Reach { size: SIZES[0], value }, quick)?;
        let usual = Reach { size: climb(&SIZES, &|size| Reach { size, value }, 2 * quick)?, value };
        Ok(Self { usual, at_the_limits: if at_full.is_some() { Reach::FULL } else { usual } })
    }

    pub fn caveat(&self) -> Option<Message> {
        let Reach { size, value } = self.at_the_limits;
        let bounds = [
            (size < u64::MAX).then(|| message!("Sizes went up to {size} only.", size)),
            (value < u64::MAX).then(|| message!("Other numbers went up to {value} only.", value)),
        ];
        let bounds = bounds.into_iter().flatten().reduce(|first, next| first.then(&next))?;
        Some(
            message!(
                "The reference program is too slow for the largest inputs, so they were not tested."
            )
            .then(&bounds),
        )
    }
}
