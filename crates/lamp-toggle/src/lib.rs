//! Toggles lamps ⌊a⌋, ⌊2a⌋, … ⌊ta⌋ for each operation, and finds those left lit.
//!
//! The toggling is done as described, on a row of on-off bits. The care goes into the floor.
//! A double (an `f64`) cannot hold 8.2, and holds a little less:
//!
//! ```text
//! exact     8.2                × 15 = 123                  lamp 123
//! doubles   8.1999999999999993 × 15 = 122.99999999999999   lamp 122
//! ```
//!
//! So `a` is kept as a whole number of billionths, and doubles are used only on request.
//! [`Operation::lamps`] multiplies the billionths and divides. Beyond the judge's limits there can
//! be a billion toggles, so there `fixed_point` gets the same lamps with one addition each.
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

mod decimal;
mod doubles;
mod explain;
mod fixed_point;
mod parse;
mod render;

use common::bits::Bits;
use common::explain::Page;
use common::{InputError, Problem};
use decimal::BILLION;
pub use decimal::Decimal;
pub use doubles::Slip;

/// The judge's limit on the toggles of all the operations together.
const MOST_MULTIPLIED: u32 = 2_000_000;

/// The lamp-toggle problem. By default its arithmetic is exact.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct LampToggle {
    /// Multiply in doubles, as the solutions that the original judge accepts do
    #[arg(long)]
    float: bool,
}

/// Toggle lamps ⌊a⌋, ⌊2a⌋, … ⌊ta⌋, all of which are below 2³¹.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operation {
    step: Decimal,
    toggles: u32,
}

/// The lamps that are lit at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lamps {
    is_lit: Bits,
    uses_doubles: bool,
}

/// One toggle, as a watcher is told of it.
#[derive(Clone, Copy, Debug)]
pub struct Toggle {
    /// The index of its operation.
    pub operation: usize,
    /// What the operation's step is multiplied by.
    pub factor: u32,
    /// The lamp that the product gives.
    pub lamp: u32,
    /// Whether it was turned on.
    pub is_now_lit: bool,
}

impl LampToggle {
    /// Carries out the operations on lamps that start off. `lamps_of` lists an operation's lamps,
    /// and `on_toggle` is told of each toggle, which is how `--explain` watches.
    ///
    /// # Complexity
    /// Constant time for each toggle, and a bit for each lamp up to the highest.
    fn toggle_all<LampIter: Iterator<Item = u32>>(
        &self,
        operations: &[Operation],
        lamps_of: impl Fn(Operation) -> LampIter,
        mut on_toggle: impl FnMut(Toggle),
    ) -> Lamps {
        let highest = operations.iter().map(Operation::last_lamp).max().unwrap_or(0);
        // Lamps count from 1, and a double can round up to the one after the highest.
        let mut is_lit = Bits::zeros(highest as usize + 2);
        for (index, &operation) in operations.iter().enumerate() {
            for (lamp, factor) in lamps_of(operation).zip(1..) {
                let is_now_lit = is_lit.toggle(lamp as usize);
                on_toggle(Toggle { operation: index, factor, lamp, is_now_lit });
            }
        }
        Lamps { is_lit, uses_doubles: self.float }
    }

    /// Carries out the operations by multiplying, and tells `on_toggle` of each toggle.
    pub fn watch(&self, operations: &[Operation], on_toggle: impl FnMut(Toggle)) -> Lamps {
        if self.float {
            self.toggle_all(operations, doubles::lamps, on_toggle)
        } else {
            self.toggle_all(operations, |operation| operation.lamps(), on_toggle)
        }
    }

    /// The problem as `--float` solves it.
    pub fn with_doubles() -> Self {
        Self { float: true }
    }
}

impl Operation {
    /// The lamps toggled, in order. `use<>` says that the iterator borrows nothing.
    pub fn lamps(&self) -> impl Iterator<Item = u32> + use<> {
        let operation = *self;
        (1..=self.toggles).map(move |factor| operation.lamp(factor))
    }

    /// ⌊a × factor⌋, exactly. The product fits 64 bits, because every lamp is below 2³¹.
    fn lamp(&self, factor: u32) -> u32 {
        (self.step.in_billionths() as u64 * u64::from(factor) / BILLION) as u32
    }

    /// The highest lamp toggled, or 0 if there is none.
    pub fn last_lamp(&self) -> u32 {
        self.lamp(self.toggles)
    }

    /// The step, `a`.
    pub fn step(&self) -> Decimal {
        self.step
    }

    /// The number of lamps toggled, `t`.
    pub fn toggles(&self) -> u32 {
        self.toggles
    }
}

impl Lamps {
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
    const CHINESE: &str = include_str!("../zh.po");
    const FORMAT: &str = "the number of operations, then `a t` for each: \
                          a decimal step of at least 1, and how many lamps to toggle";
    const SAMPLE: &str = "4\n1.500000 6\n3.000000 3\n1.000000 1\n4.250000 1\n";

    type Input<'text> = Vec<Operation>;
    type Answer<'input> = Lamps;

    fn parse(&self, text: &str) -> Result<Vec<Operation>, InputError> {
        common::parse::whole(text, parse::operations)
    }

    fn solve(&self, operations: &Vec<Operation>) -> Lamps {
        let toggles: u32 = operations.iter().map(Operation::toggles).sum();
        if self.float || toggles <= MOST_MULTIPLIED {
            self.watch(operations, |_| {})
        } else {
            self.toggle_all(operations, fixed_point::lamps, |_| {})
        }
    }

    fn explain(&self, operations: &Vec<Operation>, page: &mut Page) -> Lamps {
        explain::operations(self, operations, page)
    }
}
