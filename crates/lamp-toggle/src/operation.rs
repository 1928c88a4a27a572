//! Which lamps one operation toggles, exactly and in doubles.

use std::fmt;
use std::ops::Range;

use common::arithmetic::gcd;

pub(crate) const BILLION: u64 = 1_000_000_000;

/// A number with up to nine decimals. It displays without trailing zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal {
    pub(crate) whole: u64,
    pub(crate) billionths: u32,
}

impl Decimal {
    /// The number times 10⁹, which is whole.
    pub fn in_billionths(self) -> u128 {
        u128::from(self.whole) * u128::from(BILLION) + u128::from(self.billionths)
    }

    /// The nearest double: what `scanf("%lf")` reads.
    pub fn to_double(self) -> f64 {
        match self.in_billionths() {
            // Doubles hold both of these exactly, and their division is correctly rounded.
            billionths if billionths < 1 << 53 => billionths as u64 as f64 / BILLION as f64,
            _ => self.to_string().parse().expect("a decimal is a valid float"),
        }
    }

    /// The number with 64 binary places, rounded up, so that a lamp costs an addition and a shift.
    ///
    /// Added up 10⁹ times it is too large by under 10⁹ / 2⁶⁴ < 10⁻¹⁰. A true product is a whole
    /// number of billionths, so that excess never carries it to the next lamp.
    fn to_fixed_point(self) -> u128 {
        let fraction = (u128::from(self.billionths) << 64).div_ceil(u128::from(BILLION));
        u128::from(self.whole) << 64 | fraction
    }

    /// ⌊self × factor⌋ for each factor, where those are lamps.
    #[inline]
    pub(crate) fn floors(self, factors: Range<u32>) -> impl Iterator<Item = u32> {
        let step = self.to_fixed_point();
        let mut position = step * u128::from(factors.start - 1);
        factors.map(move |_| {
            position += step;
            (position >> 64) as u32
        })
    }

    /// The same as `(int)(a * k)` gives it when `a` is a double.
    pub(crate) fn floors_in_doubles(self, factors: Range<u32>) -> impl Iterator<Item = u32> {
        let step = self.to_double();
        factors.map(move |factor| (step * f64::from(factor)) as u32)
    }

    /// ⌊self × factor⌋, exactly.
    pub(crate) fn floor_of_times(self, factor: u32) -> u128 {
        let from_decimals = u64::from(self.billionths) * u64::from(factor) / BILLION;
        u128::from(self.whole) * u128::from(factor) + u128::from(from_decimals)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:09}", self.whole, self.billionths);
        f.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// Toggle lamps ⌊a⌋, ⌊2a⌋, … ⌊ta⌋, all of which are below 2³¹.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operation {
    pub(crate) step: Decimal,
    pub(crate) toggles: u32,
}

/// A product whose floor doubles get wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slip {
    /// The step, `a`.
    pub step: Decimal,
    /// What it is multiplied by.
    pub factor: u32,
    /// The right lamp.
    pub lamp: u32,
    /// The product in doubles.
    pub product: f64,
}

impl Operation {
    /// The step, `a`.
    pub fn step(&self) -> Decimal {
        self.step
    }

    /// The number of lamps toggled, `t`.
    pub fn toggles(&self) -> u32 {
        self.toggles
    }

    /// The highest lamp toggled, or 0 if there is none.
    pub fn last_lamp(&self) -> u32 {
        self.step.floor_of_times(self.toggles) as u32
    }

    /// The lamps toggled, in order.
    pub fn lamps(&self) -> impl Iterator<Item = u32> + use<> {
        self.step.floors(self.factors())
    }

    pub(crate) fn factors(&self) -> Range<u32> {
        1..self.toggles + 1
    }

    /// The products that doubles get wrong, in order.
    pub fn slips(&self) -> impl Iterator<Item = Slip> + use<> {
        // Products are multiples of 1/period, and doubles are off by under product / 2⁵¹. While
        // that is less than 1/period, only a whole product can slip, and every period-th is whole.
        // Doubles hold halves, quarters and so on exactly, and their products too.
        let period = BILLION / gcd(self.step.billionths.into(), BILLION);
        let stride = if period * (u64::from(self.last_lamp()) + 1) < 1 << 51 { period } else { 1 };
        let last = if period.is_power_of_two() { 0 } else { self.toggles };
        let factors = (stride as u32..last + 1).step_by(stride as usize);

        let (step, fixed_point, double) =
            (self.step, self.step.to_fixed_point(), self.step.to_double());
        factors.filter_map(move |factor| {
            let lamp = ((fixed_point * u128::from(factor)) >> 64) as u32;
            let product = double * f64::from(factor);
            (product as u32 != lamp).then_some(Slip { step, factor, lamp, product })
        })
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { step, factor, lamp, product } = *self;
        write!(
            f,
            "{step} × {factor} is lamp {lamp}, but doubles give {product}: lamp {}",
            product as u32
        )
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn fixed_point_stays_exact_through_the_longest_operation() {
        // These products are whole, or a billionth to either side: as close as any can come.
        for billionths in [1, 3, 200_000_000, 333_333_333, 999_999_999] {
            for factor in [333_333_333, 999_999_997, 999_999_999, 1_000_000_000] {
                let step = Decimal { whole: 1, billionths };
                assert_eq!(
                    (step.to_fixed_point() * u128::from(factor)) >> 64,
                    step.floor_of_times(factor)
                );
            }
        }
    }
}
