//! Measures an amount of water with two jugs, in as few moves as possible.
//!
//! A *state* is how much each jug holds, and each of the six moves leads from one state to
//! another. Breadth-first search meets the states in order of the moves that they take, so the
//! first one with the target in the larger jug ends a shortest plan. With jugs of 3 and 5:
//!
//! ```text
//! 0 moves   1 move   2 moves   3 moves
//!           (0, 5) ─ (3, 2) ── (0, 2) …
//! (0, 0) <         ╲ (3, 5)
//!           (3, 0) ─ (0, 3) ── (3, 3) …
//! ```
//!
//! Beyond the judge's limits, jugs can have 40 million states. There `one_way` finds the very same
//! plan without storing any.
//!
//! ```
//! use common::Problem;
//!
//! assert_eq!(water_jugs::WaterJugs.answer("3 5 3")?, "fill A\npour A B\nsuccess\n");
//! # Ok::<(), common::InputError>(())
//! ```

mod explain;
mod moves;
mod one_way;
mod parse;
mod render;

use std::collections::HashSet;

use common::bfs::{breadth_first, shortest_path};
use common::explain::Page;
use common::{InputError, Problem};
use itertools::{Either, Itertools};
pub use moves::{Jug, Move, Step};
pub use one_way::Plan;

/// The water in A and in B.
pub type Levels = [u32; 2];

const EMPTY: Levels = [0, 0];

/// The judge's limit on a jug.
const MOST_SEARCHED: u32 = 1000;
/// The judge sets no limit on the puzzles in one input. This many are searched in a moment.
const MOST_PUZZLES_SEARCHED: usize = 100;

/// The water-jugs problem.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct WaterJugs;

/// Two empty jugs and the amount to measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    capacities: [u32; 2],
    target: u64,
}

/// The answer: a shortest plan for each puzzle that has one.
#[derive(Clone, Debug)]
pub struct Plans<'a> {
    puzzles: &'a [Puzzle],
    solutions: Vec<Option<Solution>>,
}

/// A shortest plan, in the form that its method gives.
#[derive(Clone, Debug)]
enum Solution {
    Searched(Vec<Step>),
    /// This can have 40 million moves, so they are made only as they are printed.
    OneWay(Plan),
}

impl Puzzle {
    /// A shortest plan that leaves the target in the larger jug, or `None` if there is no plan.
    ///
    /// # Complexity
    /// O(A + B) time and memory: in every state that can be reached, a jug is empty or full.
    pub fn search(&self) -> Option<Vec<Step>> {
        let mut seen = HashSet::new();
        let states = shortest_path(
            EMPTY,
            |levels| self.successors(levels),
            |levels| seen.insert(levels),
            |levels| self.is_measured(levels),
        )?;
        states.into_iter().tuple_windows().map(|(from, to)| self.step_between(from, to)).collect()
    }

    /// The states that the search meets at each distance, in its order, as far as the first goal.
    pub fn layers(&self) -> Vec<Vec<Levels>> {
        let (mut seen, mut layers) = (HashSet::new(), Vec::new());
        let states = breadth_first(EMPTY, |from| self.successors(from), |next| seen.insert(next));
        for (levels, distance) in states.take_while_inclusive(|&(at, _)| !self.is_measured(at)) {
            layers.resize(distance as usize + 1, Vec::new());
            layers[distance as usize].push(levels);
        }
        layers
    }

    /// The states that are one move away.
    fn successors(&self, levels: Levels) -> [Levels; 6] {
        self.moves().map(|action| self.after(levels, action))
    }

    /// The move that leads from one state to another, if any does.
    fn step_between(&self, from: Levels, to: Levels) -> Option<Step> {
        let action = self.moves().into_iter().find(|&action| self.after(from, action) == to)?;
        Some(Step { action, levels: to })
    }

    /// The six moves. The larger jug's come first, so of two equally short plans the search finds
    /// the one that starts by filling the larger jug.
    fn moves(&self) -> [Move; 6] {
        let (large, small) = (self.larger(), self.larger().other());
        [
            Move::Fill(large),
            Move::Empty(large),
            Move::Pour(large),
            Move::Fill(small),
            Move::Empty(small),
            Move::Pour(small),
        ]
    }

    /// The state that `action` leads to.
    fn after(&self, mut levels: Levels, action: Move) -> Levels {
        match action {
            Move::Fill(jug) => levels[jug as usize] = self.capacity(jug),
            Move::Empty(jug) => levels[jug as usize] = 0,
            Move::Pour(from) => {
                let to = from.other();
                let space = self.capacity(to) - levels[to as usize];
                let poured = levels[from as usize].min(space);
                levels[from as usize] -= poured;
                levels[to as usize] += poured;
            }
        }
        levels
    }

    fn is_measured(&self, levels: Levels) -> bool {
        u64::from(levels[self.larger() as usize]) == self.target
    }

    /// Whether the jugs are within the judge's limit, and so are searched.
    pub fn is_small(&self) -> bool {
        self.capacity(self.larger()) <= MOST_SEARCHED
    }

    /// The jug in which the target must be left. B if the two are equal.
    pub fn larger(&self) -> Jug {
        if self.capacity(Jug::A) > self.capacity(Jug::B) { Jug::A } else { Jug::B }
    }

    /// How much `jug` can hold.
    pub fn capacity(&self, jug: Jug) -> u32 {
        self.capacities[jug as usize]
    }

    /// The amount to measure.
    pub fn target(&self) -> u64 {
        self.target
    }
}

impl Solution {
    /// The moves in order. `Either` lets one function give two kinds of iterator.
    fn steps(&self) -> impl Iterator<Item = Step> {
        match self {
            Self::Searched(steps) => Either::Left(steps.iter().copied()),
            Self::OneWay(plan) => Either::Right(plan.steps()),
        }
    }
}

impl Problem for WaterJugs {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
    const CHINESE: &str = include_str!("../zh.po");
    const FORMAT: &str = "one puzzle a line, `A B C`: the capacities of jugs A and B, \
                          and the amount to measure";
    const SAMPLE: &str = "4 9 6\n3 8 6\n";

    type Input<'text> = Vec<Puzzle>;
    type Answer<'input> = Plans<'input>;

    fn parse(&self, text: &str) -> Result<Vec<Puzzle>, InputError> {
        common::parse::whole(text, parse::puzzles)
    }

    fn solve<'input>(&self, puzzles: &'input Vec<Puzzle>) -> Plans<'input> {
        let solution = |puzzle: &Puzzle| {
            if puzzle.is_small() && puzzles.len() <= MOST_PUZZLES_SEARCHED {
                puzzle.search().map(Solution::Searched)
            } else {
                puzzle.shortest_plan().map(Solution::OneWay)
            }
        };
        Plans { puzzles, solutions: puzzles.iter().map(solution).collect() }
    }

    fn explain<'input>(&self, puzzles: &'input Vec<Puzzle>, page: &mut Page) -> Plans<'input> {
        explain::puzzles(puzzles, page);
        self.solve(puzzles)
    }
}
