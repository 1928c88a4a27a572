//! Following an output through the maze.

use common::Problem;
use common::direction::Direction;
use common::grid::Point;
use maze_path::{Maze, MazePath};

use super::cases::START;
use crate::model::{Message, compare, quoted};

pub fn label(Point { row, column }: Point) -> String {
    format!("({row}, {column})")
}

pub fn path(maze: &Maze) -> Vec<Point> {
    MazePath.solve(maze).path().unwrap_or_default().to_vec()
}

/// Follows the output through the maze, and gives its number of cells, or the line at fault and
/// why.
pub fn walk(maze: &Maze, output: &str, allows_diagonals: bool) -> Result<usize, (usize, Message)> {
    let (mut previous, mut cells) = (None::<Point>, 0);
    for line in compare::lines(output) {
        let parsed =
            line.strip_prefix('(').and_then(|line| line.strip_suffix(')')?.split_once(", "));
        let point = parsed
            .and_then(|(row, column)| Some(Point::new(row.parse().ok()?, column.parse().ok()?)));
        let Some(point) = point.filter(|&point| label(point) == line) else {
            return Err((
                cells,
                message!(
                    "expected a cell written as `(row, column)`, found {found}",
                    found = quoted(line)
                ),
            ));
        };
        let is_next = |from: Point| {
            let ways = if allows_diagonals { &Direction::ALL[..] } else { &Direction::STRAIGHT };
            ways.iter().any(|&way| from.step(way) == point)
        };
        match (previous, maze.walls().get(point)) {
            (None, _) if point != START => {
                Err(message!("the path starts at {line}, not at (0, 0)"))
            }
            (_, None) => Err(message!("{line} is outside the maze")),
            (_, Some(true)) => Err(message!("{line} is a wall")),
            (Some(from), _) if !is_next(from) => {
                Err(message!("{line} is not one step from {from}", from = label(from)))
            }
            _ => Ok(()),
        }
        .map_err(|cause| (cells, cause))?;
        (previous, cells) = (Some(point), cells + 1);
    }
    match (previous.unwrap_or(START), maze.walls().last_point()) {
        (end, goal) if end == goal && cells > 0 => Ok(cells),
        (end, goal) => Err((
            cells,
            message!("the path ends at {end}, not at {goal}", end = label(end), goal = label(goal)),
        )),
    }
}
