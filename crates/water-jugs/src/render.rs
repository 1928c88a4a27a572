//! The plans as lines of moves, and as JSON.

use std::io;

use common::{Answer, Output, Streamed};
use serde::{Serialize, Serializer};

use crate::{Plans, Puzzle};

impl Answer for Plans<'_> {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        for puzzle in self.puzzles {
            let Some(plan) = puzzle.shortest_plan() else {
                out.line("impossible")?;
                continue;
            };
            for step in plan.steps() {
                out.line(step.action.words())?;
            }
            out.line("success")?;
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.puzzles.iter().all(|puzzle| puzzle.shortest_plan().is_some())
    }
}

#[derive(Serialize)]
struct Json<T> {
    puzzles: T,
}

#[derive(Serialize)]
struct Solved<T> {
    a: u32,
    b: u32,
    target: u64,
    moves: Option<T>,
}

impl Serialize for Plans<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let solved = |puzzle: &Puzzle| {
            let Puzzle { capacities: [a, b], target } = *puzzle;
            let plan = puzzle.shortest_plan();
            let moves =
                plan.map(|plan| Streamed(move || plan.steps().map(|step| step.action.words())));
            Solved { a, b, target, moves }
        };
        Json { puzzles: Streamed(|| self.puzzles.iter().map(solved)) }.serialize(serializer)
    }
}
