//! Toggles lamps ⌊a⌋, ⌊2a⌋, … ⌊ta⌋ for each operation, and finds the one left lit.
//!
//! The lamps are a bit set, and the toggling is done as described. The care goes into the floor.
//! A double cannot hold 8.2, and holds a little less:
//!
//! ```text
//! exact     8.2                × 15 = 123                  lamp 123
//! doubles   8.1999999999999993 × 15 = 122.99999999999999   lamp 122
//! ```
//!
//! So `a` is kept as a whole number and billionths, and doubles are used only on request.
//!
//! ```
//! use common::Problem;
//! use lamp_toggle::LampToggle;
//!
//! let input = "2\n8.2 15\n8.2 14";
//! assert_eq!(LampToggle::default().answer(input)?, "123\n");
//! assert_eq!(LampToggle::with_doubles().answer(input)?, "122\n");
//! # Ok::<(), common::InputError>(())
//! ```

mod explain;
mod operation;
mod parse;
mod render;

use std::ops::Range;

use common::bits::Bits;
use common::explain::Page;
use common::{InputError, Problem};
pub use operation::{Decimal, Operation, Slip};

/// The lamp-toggle problem. By default its arithmetic is exact.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct LampToggle {
    /// Multiply in doubles, as the solutions that the original judge accepts do
    #[arg(long)]
    float: bool,
}

/// The lamps that are lit at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lamps {
    is_lit: Bits,
    uses_doubles: bool,
}

impl LampToggle {
    /// The problem as `--float` solves it.
    pub fn with_doubles() -> Self {
        Self { float: true }
    }
}

impl Lamps {
    /// All off, with room for the lamps that `operations` toggle.
    fn off(problem: &LampToggle, operations: &[Operation]) -> Self {
        // A double can round up to the lamp after the highest exact one.
        let highest = operations.iter().map(Operation::last_lamp).max().unwrap_or(0) + 1;
        Self { is_lit: Bits::zeros(highest as usize + 1), uses_doubles: problem.float }
    }

    /// Makes the toggles of `operation` for the given factors, telling `on_toggle` of each lamp and
    /// whether it is now lit.
    ///
    /// # Complexity
    /// Constant for each toggle.
    fn toggle(
        &mut self,
        operation: &Operation,
        factors: Range<u32>,
        mut on_toggle: impl FnMut(u32, bool),
    ) {
        let toggle = |lamp: u32| on_toggle(lamp, self.is_lit.toggle(lamp as usize));
        if self.uses_doubles {
            operation.step.floors_in_doubles(factors).for_each(toggle);
        } else {
            operation.step.floors(factors).for_each(toggle);
        }
    }

    /// The lit lamps, lowest first.
    pub fn lit(&self) -> impl Iterator<Item = u32> {
        self.is_lit.ones().map(|lamp| lamp as u32)
    }

    /// How many lamps are lit.
    pub fn count(&self) -> u32 {
        self.is_lit.count_ones() as u32
    }
}

impl Problem for LampToggle {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
    const FORMAT: &str = "the number of operations, then `a t` for each: \
                          a decimal step of at least 1, and how many lamps to toggle";
    const SAMPLE: &str = "4\n1.500000 6\n3.000000 3\n1.000000 1\n4.250000 1\n";

    type Input<'text> = Vec<Operation>;
    type Answer<'input> = Lamps;

    fn parse(&self, text: &str) -> Result<Vec<Operation>, InputError> {
        common::parse::whole(text, parse::operations)
    }

    fn solve(&self, operations: &Vec<Operation>) -> Lamps {
        let mut lamps = Lamps::off(self, operations);
        for operation in operations {
            lamps.toggle(operation, operation.factors(), |_, _| {});
        }
        lamps
    }

    fn explain(&self, operations: &Vec<Operation>, page: &mut Page) -> Lamps {
        explain::operations(self, operations, page)
    }
}
