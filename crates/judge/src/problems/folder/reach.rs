//! How large the hundreds of random inputs can be, if the reference is slow.
//!
//! It is found by timing the reference, so no test that is exported or scored may depend on it.

use std::time::Duration;

use anyhow::{Result, bail};

use super::reference::Reference;
use crate::model::schedule::UNBOUNDED;
use crate::model::{Dice, Message};
use crate::notation::{Description, Reach};

/// Far apart, so that one reference nearly always stops at the same step.
const SIZES: [u64; 7] = [2, 4, 8, 16, 100, 1000, u64::MAX];
const VALUES: [u64; 6] = [8, 16, 100, 10_000, 1_000_000, u64::MAX];
/// What a reference may take on each of hundreds of cases, beside the time it takes to start.
const QUICK: Duration = Duration::from_millis(100);
/// An input this long is slow merely to read, and few cases are as long.
const LONG: usize = 10_000;
/// The first two limit cases have the largest sizes, with any values and with the highest.
const PROBES: usize = 2;

pub fn measure(description: &Description, reference: &Reference, sample: &str) -> Result<Reach> {
    let Some(start) = reference.run(sample, reference.long_time())? else {
        bail!(message!(
            "the reference program {path} cannot finish even the smallest test",
            path = reference.source.path.display()
        ));
    };
    let quick = QUICK + 2 * start.usage.cpu;
    let is_quick = |reach| -> Result<bool> {
        for (_, loading) in &description.limits[..PROBES] {
            let mut dice = Dice::random(0, 0, UNBOUNDED, loading);
            let Ok(input) = description.generate(&mut dice, reach) else { continue };
            let cpu = if input.len() < LONG { quick } else { reference.cpu };
            if reference.run(&input, cpu)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    };
    if is_quick(Reach::FULL)? {
        return Ok(Reach::FULL);
    }

    // Values are tried with the least sizes, and then sizes with the values that were found.
    let climb = |steps: &[u64], with: &dyn Fn(u64) -> Reach| -> Result<u64> {
        for pair in steps.windows(2) {
            if with(pair[1]) == Reach::FULL || !is_quick(with(pair[1]))? {
                return Ok(pair[0]);
            }
        }
        Ok(u64::MAX)
    };
    let value = climb(&VALUES, &|value| Reach { size: SIZES[0], value })?;
    Ok(Reach { size: climb(&SIZES, &|size| Reach { size, value })?, value })
}

pub fn caveat(Reach { size, value }: Reach) -> Option<Message> {
    let bounds = [
        (size < u64::MAX).then(|| message!("Their sizes went up to {size}.")),
        (value < u64::MAX).then(|| message!("Their other numbers went up to {value}.")),
    ];
    let bounds = bounds.into_iter().flatten().reduce(|first, next| first.then(&next))?;
    let fact = message!(
        "The reference program is slow, so the many cases below the limits were kept small."
    );
    Some(fact.then(&bounds))
}
