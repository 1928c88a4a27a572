//! Measures an amount of water with two jugs, in as few moves as possible.
//!
//! After any move one jug is empty or full, and from such a state only one move neither undoes the
//! last one nor starts afresh. So there are just two plans worth trying: always pour from the
//! small jug into the large one, or always the other way.
//!
//! ```text
//!  fill when empty ──▶ source ──pour──▶ sink ──▶ empty when full
//! ```
//!
//! Neither has to be played to learn its length. The water in the jugs is what was drawn less what
//! was thrown away, so the number of fills solves a congruence, and Euclid's algorithm does that.
//! Only the shorter plan is played, as it is written. The tests hold this to a breadth-first
//! search.
//!
//! ```
//! use common::Problem;
//!
//! assert_eq!(water_jugs::WaterJugs.answer("3 5 3")?, "fill A\npour A B\nsuccess\n");
//! # Ok::<(), common::InputError>(())
//! ```

mod explain;
mod parse;
mod plan;
mod render;

use common::arithmetic::gcd;
use common::explain::Page;
use common::{InputError, Problem};
pub use plan::{Jug, Move, Plan, Step};

/// The water-jugs problem.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct WaterJugs;

/// Two empty jugs and the amount to measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    capacities: [u32; 2],
    target: u64,
}

/// A shortest plan for every puzzle, played as it is written.
#[derive(Clone, Copy, Debug)]
pub struct Plans<'a> {
    puzzles: &'a [Puzzle],
}

impl Puzzle {
    /// How much `jug` can hold.
    #[inline]
    pub fn capacity(&self, jug: Jug) -> u32 {
        self.capacities[jug as usize]
    }

    /// The amount to measure.
    pub fn target(&self) -> u64 {
        self.target
    }

    /// A shortest plan that leaves the target in the larger jug (B if they are equal), or `None`
    /// if there is no plan. Of two equally short plans, it is the one that fills the larger jug.
    ///
    /// # Complexity
    /// O(log capacity); the moves are made only as they are asked for.
    pub fn shortest_plan(&self) -> Option<Plan> {
        self.candidates().map(|[from_large, from_small]| {
            if from_small.length() < from_large.length() { from_small } else { from_large }
        })
    }

    fn larger(&self) -> Jug {
        if self.capacity(Jug::A) > self.capacity(Jug::B) { Jug::A } else { Jug::B }
    }

    /// Every level that the jugs can reach is a multiple of this.
    fn unit(&self) -> u64 {
        gcd(self.capacities[0].into(), self.capacities[1].into())
    }

    /// The plan that pours from the larger jug and the one that pours from the smaller.
    fn candidates(&self) -> Option<[Plan; 2]> {
        let (larger, unit) = (self.larger(), self.unit());
        if self.target > self.capacity(larger).into() || !self.target.is_multiple_of(unit) {
            return None;
        }
        // Counted in units, the two capacities have no common factor.
        let [large, small] =
            [larger, larger.other()].map(|jug| u64::from(self.capacity(jug)) / unit);
        let target = self.target / unit;

        // A fill or an emptying is always followed by a pour, so each counts as two moves.
        let (from_large, from_small) = if target == 0 {
            (0, 0)
        } else if target == large {
            (1, 2 * large.div_ceil(small))
        } else {
            // From the small jug: fills × small − empties × large = target.
            let fills = target * inverse(small, large) % large;
            let empties = fills * small / large;
            // From the large jug the same states come in the opposite order. A full round takes
            // `large + small` fills and empties, and the last emptying is not needed.
            (2 * ((small - empties) + (large - fills) - 1), 2 * (fills + empties))
        };
        Some([Plan::new(*self, larger, from_large), Plan::new(*self, larger.other(), from_small)])
    }
}

/// The `x` below `modulus` for which `x × number` leaves 1, by Euclid's extended algorithm.
/// The two must have no common factor.
fn inverse(number: u64, modulus: u64) -> u64 {
    // In each pair (remainder, x), the remainder is congruent to x × number.
    let (mut previous, mut current) = ((modulus as i64, 0), (number as i64, 1));
    while current.0 > 1 {
        let times = previous.0 / current.0;
        let next = (previous.0 - times * current.0, previous.1 - times * current.1);
        (previous, current) = (current, next);
    }
    current.1.rem_euclid(modulus as i64) as u64
}

impl Problem for WaterJugs {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
    const FORMAT: &str = "one puzzle a line, `A B C`: the capacities of jugs A and B, \
                          and the amount to measure";
    const SAMPLE: &str = "4 9 6\n3 8 6\n";

    type Input<'text> = Vec<Puzzle>;
    type Answer<'input> = Plans<'input>;

    fn parse(&self, text: &str) -> Result<Vec<Puzzle>, InputError> {
        common::parse::whole(text, parse::puzzles)
    }

    fn solve<'input>(&self, puzzles: &'input Vec<Puzzle>) -> Plans<'input> {
        Plans { puzzles }
    }

    fn explain<'input>(&self, puzzles: &'input Vec<Puzzle>, page: &mut Page) -> Plans<'input> {
        explain::puzzles(puzzles, page);
        self.solve(puzzles)
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn both_candidates_end_when_they_first_reach_the_target() {
        for (a, b) in (1..=15).flat_map(|a| (1..=15).map(move |b| (a, b))) {
            for puzzle in (1..=15).map(|target| Puzzle { capacities: [a, b], target }) {
                for plan in puzzle.candidates().into_iter().flatten() {
                    let is_done = |step: Step| {
                        u64::from(step.levels[puzzle.larger() as usize]) == puzzle.target
                    };
                    assert_eq!(plan.steps().position(is_done), Some(plan.length() as usize - 1));
                }
            }
        }
    }
}
