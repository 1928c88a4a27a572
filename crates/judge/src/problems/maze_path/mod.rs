//! maze-path: a 5×5 maze with exactly one shortest path.

mod animation;
mod cases;
mod mistakes;
mod paths;

use maze_path::{Maze, MazePath};

use self::paths::{path, walk};
use super::builtin::{Judged, Origin, files_beside};
use crate::model::{Allowance, Judgement, Verdict, compare};

impl Judged for MazePath {
    files_beside!();

    const ORIGIN: Origin = Origin {
        source: "POJ 3984",
        ids: &["POJ 3984"],
        titles: ["Maze path", "迷宫问题"],
        stems: &["maze", "迷宫"],
    };
    const ALLOWANCE: Option<Allowance> = Some(Allowance::original(1, 64));

    /// Walks the path, so that any shortest one is right where a maze has several.
    fn check(maze: &Maze, expected: &str, output: &str) -> Judgement {
        let plain = compare::exactly(expected, output, |difference| Self::cause(maze, difference));
        let shortest = path(maze).len();
        if plain.verdict != Verdict::WrongAnswer || shortest == 0 || output.trim().is_empty() {
            return plain;
        }
        let (line, cause) = match walk(maze, output, false) {
            Ok(cells) if cells == shortest => return Judgement::ACCEPTED,
            Ok(cells) => (
                plain.line,
                message!(
                    "the path takes {steps}, but {enough} are enough",
                    steps = plural!(cells - 1, "{count} step", "{count} steps"),
                    enough = shortest - 1
                ),
            ),
            Err((line, cause)) => (Some(line), cause),
        };
        Judgement::rejected(Verdict::WrongAnswer, line, cause)
    }
}
