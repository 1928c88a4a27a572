//! Decimal numbers that are held exactly.

use std::fmt;

pub(crate) const BILLION: u64 = 1_000_000_000;

/// A number with up to nine decimals. It displays without trailing zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal {
    billionths: u128,
}

impl Decimal {
    pub(crate) fn new(whole: u64, billionths: u32) -> Self {
        Self { billionths: u128::from(whole) * u128::from(BILLION) + u128::from(billionths) }
    }

    /// The number times 10⁹, which is whole.
    pub fn in_billionths(self) -> u128 {
        self.billionths
    }

    /// The nearest double: what `scanf("%lf")` reads.
    pub fn to_double(self) -> f64 {
        match self.in_billionths() {
            // Doubles hold both of these exactly, and their division is correctly rounded.
            billionths if billionths < 1 << 53 => billionths as u64 as f64 / BILLION as f64,
            _ => self.to_string().parse().expect("a decimal is a valid float"),
        }
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let billion = u128::from(BILLION);
        let text = format!("{}.{:09}", self.billionths / billion, self.billionths % billion);
        f.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}
