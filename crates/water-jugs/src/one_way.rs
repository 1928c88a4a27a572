//! A shortest plan without a search, for jugs of millions.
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

use common::arithmetic::gcd;

use crate::{Jug, Move, Puzzle, Step};

/// A way to measure the target: pour from one jug into the other for so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    puzzle: Puzzle,
    source: Jug,
    length: u64,
}

impl Puzzle {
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

    /// Every level that the jugs can reach is a multiple of this.
    pub(crate) fn unit(&self) -> u64 {
        gcd(self.capacities[0].into(), self.capacities[1].into())
    }

    /// The plan that pours from the larger jug and the one that pours from the smaller.
    pub(crate) fn candidates(&self) -> Option<[Plan; 2]> {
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
        let plan = |source, length| Plan { puzzle: *self, source, length };
        Some([plan(larger, from_large), plan(larger.other(), from_small)])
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

impl Plan {
    /// The jug that is filled and poured from.
    pub fn source(&self) -> Jug {
        self.source
    }

    /// The number of moves.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// Plays the moves in order.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        let (source, sink) = (self.source, self.source.other());
        let (source_capacity, sink_capacity) =
            (self.puzzle.capacity(source), self.puzzle.capacity(sink));
        let (mut in_source, mut in_sink) = (0, 0);
        (0..self.length).map(move |_| {
            let action = if in_sink == sink_capacity {
                in_sink = 0;
                Move::Empty(sink)
            } else if in_source == 0 {
                in_source = source_capacity;
                Move::Fill(source)
            } else {
                let poured = in_source.min(sink_capacity - in_sink);
                (in_source, in_sink) = (in_source - poured, in_sink + poured);
                Move::Pour(source)
            };
            let levels = if source == Jug::A { [in_source, in_sink] } else { [in_sink, in_source] };
            Step { action, levels }
        })
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use proptest::prelude::*;

    use super::*;

    fn assert_agrees_with_the_search(a: u32, b: u32, target: u64) {
        let puzzle = Puzzle { capacities: [a, b], target };
        let one_way = puzzle.shortest_plan().map(|plan| plan.steps().collect());
        assert_eq!(one_way, puzzle.search(), "{puzzle:?}");
    }

    #[test]
    fn every_small_plan_is_the_one_that_the_search_finds() {
        for (a, b, target) in itertools::iproduct!(1..=24, 1..=24, 0..=25) {
            assert_agrees_with_the_search(a, b, target);
        }
    }

    proptest! {
        #![proptest_config(common::testing::seeded(200))]

        #[test]
        fn larger_plans_are_too(a in 1..=1000u32, b in 1..=1000u32, target in 0..=1000u64) {
            assert_agrees_with_the_search(a, b, target);
        }
    }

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
