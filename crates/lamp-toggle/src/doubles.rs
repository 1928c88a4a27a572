//! The same products in doubles, and where those go wrong.

use std::fmt;

use common::arithmetic::gcd;

use common::message;

use crate::decimal::BILLION;
use crate::{Decimal, Operation};

/// The lamps that C's `(int)(a * k)` gives when `a` is a double.
pub(crate) fn lamps(operation: Operation) -> impl Iterator<Item = u32> {
    let step = operation.step.to_double();
    (1..=operation.toggles).map(move |factor| (step * f64::from(factor)) as u32)
}

/// A product whose floor doubles get wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// The products that doubles get wrong, in order.
    pub fn slips(&self) -> impl Iterator<Item = Slip> + use<> {
        // Products are multiples of 1/period, and doubles are off by under product / 2⁵¹. While
        // that is less than 1/period, only a whole product can slip, and every period-th is whole.
        // Doubles hold halves, quarters and so on exactly, and their products too.
        let period =
            BILLION / gcd((self.step.in_billionths() % u128::from(BILLION)) as u64, BILLION);
        let stride = if period * (u64::from(self.last_lamp()) + 1) < 1 << 51 { period } else { 1 };
        let last = if period.is_power_of_two() { 0 } else { self.toggles };
        let factors = (stride as u32..last + 1).step_by(stride as usize);

        let (operation, step, double) = (*self, self.step, self.step.to_double());
        factors.filter_map(move |factor| {
            let (lamp, product) = (operation.lamp(factor), double * f64::from(factor));
            (product as u32 != lamp).then_some(Slip { step, factor, lamp, product })
        })
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { step, factor, lamp, product } = *self;
        message!(
            "{step} × {factor} is lamp {lamp}, but doubles give {product}: lamp {other}",
            other = product as u32
        )
        .fmt(f)
    }
}
