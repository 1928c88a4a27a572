//! An operation's lamps by a running sum, with no division.
//!
//! The step is held with 64 binary places, rounded up. Added up 10⁹ times it is too large by under
//! 10⁹ / 2⁶⁴ < 10⁻¹⁰. A true product is a whole number of billionths, so that excess never carries
//! it to the next lamp.

use crate::decimal::BILLION;
use crate::{Decimal, Operation};

const ONE: u128 = 1 << 64;

/// The same lamps as [`Operation::lamps`].
pub(crate) fn lamps(operation: Operation) -> impl Iterator<Item = u32> {
    let (step, mut position) = (rounded_up(operation.step), 0);
    (0..operation.toggles).map(move |_| {
        position += step;
        (position / ONE) as u32
    })
}

fn rounded_up(step: Decimal) -> u128 {
    let (billionths, billion) = (step.in_billionths(), u128::from(BILLION));
    billionths / billion * ONE + (billionths % billion * ONE).div_ceil(billion)
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(common::testing::seeded(300))]

        #[test]
        fn agrees_with_multiplying(whole in 1..2000u64, digits in 0..1_000_000_000u32, cut in 0..9u32) {
            let step = Decimal::new(whole, digits - digits % 10_u32.pow(cut));
            let operation = Operation { step, toggles: 1000 };
            assert!(lamps(operation).eq(operation.lamps()));
        }
    }

    #[test]
    fn stays_exact_through_the_longest_operation() {
        // These products are whole, or a billionth to either side: as close as any can come.
        for billionths in [1, 3, 200_000_000, 333_333_333, 999_999_999] {
            for toggles in [333_333_333, 999_999_997, 999_999_999, 1_000_000_000] {
                let step = Decimal::new(1, billionths);
                let last = rounded_up(step) * u128::from(toggles) / ONE;
                assert_eq!(last, Operation { step, toggles }.last_lamp().into());
            }
        }
    }
}
