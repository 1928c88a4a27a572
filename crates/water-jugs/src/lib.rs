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
//! That is what `--explain` shows. Our jugs can have 40 million states, so any other run gets the
//! very same plan from [`Puzzle::shortest_plan`], in `one_way`, which stores no states.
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

use std::collections::HashMap;

use common::bfs::breadth_first;
use common::explain::Page;
use common::{InputError, Problem};
pub use moves::{Jug, Move, Step};
pub use one_way::Plan;

/// The water in A and in B.
type Levels = [u32; 2];

const EMPTY: Levels = [0, 0];

/// The water-jugs problem.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct WaterJugs;

/// Two empty jugs and the amount to measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    capacities: [u32; 2],
    target: u64,
}

/// The answer. It calls [`Puzzle::shortest_plan`] while it is printed, one move at a time.
#[derive(Clone, Copy, Debug)]
pub struct Plans<'a> {
    puzzles: &'a [Puzzle],
}

/// A state as the search comes upon it.
#[derive(Clone, Copy)]
struct Visit {
    levels: Levels,
    /// The state before, and the move from there. The start has none.
    way_in: Option<(Levels, Move)>,
}

impl Puzzle {
    /// A shortest plan that leaves the target in the larger jug, or `None` if there is no plan.
    /// `on_reach` is told of each state and its distance, which is how `--explain` watches.
    ///
    /// # Complexity
    /// O(A + B) time and memory: in every state that can be reached, a jug is empty or full.
    fn search(&self, mut on_reach: impl FnMut(Levels, u32)) -> Option<Vec<Step>> {
        let mut came_from = HashMap::new();
        let successors = |Visit { levels, .. }| {
            self.moves().map(|action| Visit {
                levels: self.after(levels, action),
                way_in: Some((levels, action)),
            })
        };
        let record_if_new = |visit: Visit| {
            let is_new = !came_from.contains_key(&visit.levels);
            if is_new {
                came_from.insert(visit.levels, visit.way_in);
            }
            is_new
        };
        let start = Visit { levels: EMPTY, way_in: None };
        let mut goal = None;
        for (visit, distance) in breadth_first(start, successors, record_if_new) {
            on_reach(visit.levels, distance);
            if self.is_measured(visit.levels) {
                goal = Some(visit.levels);
                break;
            }
        }

        let (mut steps, mut levels) = (Vec::new(), goal?);
        while let Some((before, action)) = came_from[&levels] {
            steps.push(Step { action, levels });
            levels = before;
        }
        steps.reverse();
        Some(steps)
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

    /// B if the two are equal.
    fn larger(&self) -> Jug {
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
        // The work is in `Puzzle::shortest_plan`, which `render` calls for one puzzle at a time.
        Plans { puzzles }
    }

    fn explain<'input>(&self, puzzles: &'input Vec<Puzzle>, page: &mut Page) -> Plans<'input> {
        explain::puzzles(puzzles, page);
        self.solve(puzzles)
    }
}
