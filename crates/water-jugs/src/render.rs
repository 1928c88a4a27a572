//! The plans as lines of moves, and as JSON.

use std::io;

use common::{Answer, Output, Streamed};
use serde::{Serialize, Serializer};

use crate::{Plans, Puzzle, Solution};

impl Answer for Plans<'_> {
    fn write(&self, out: &mut Output<'_>) -> io::Result<()> {
        for solution in &self.solutions {
            let Some(solution) = solution else {
                out.line("impossible")?;
                continue;
            };
            for step in solution.steps() {
                out.line(step.action.words())?;
            }
            out.line("success")?;
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.solutions.iter().all(Option::is_some)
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
        let puzzles = || self.puzzles.iter().zip(&self.solutions).map(solved);
        Json { puzzles: Streamed(puzzles) }.serialize(serializer)
    }
}

fn solved<'a>((puzzle, solution): (&'a Puzzle, &'a Option<Solution>)) -> impl Serialize {
    let Puzzle { capacities: [a, b], target } = *puzzle;
    let words = |plan: &'a Solution| Streamed(move || plan.steps().map(|step| step.action.words()));
    Solved { a, b, target, moves: solution.as_ref().map(words) }
}
