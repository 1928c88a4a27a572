//! Finds a shortest path from the top left of a maze to the bottom right.
//!
//! Breadth-first search spreads from the start like water, so it reaches each cell by a shortest
//! route. Each cell remembers the step that first entered it, and following those steps backwards
//! from the goal gives the path:
//!
//! ```text
//! maze       distances    steps in
//! 0 0 1      0 1 #        · → #
//! 1 0 0      # 2 3        # ↓ →
//! 0 0 0      4 3 4        ← ↓ →
//! ```
//!
//! ```
//! use common::Problem;
//!
//! assert_eq!(maze_path::MazePath.answer("0 1\n0 0")?, "(0, 0)\n(1, 0)\n(1, 1)\n");
//! # Ok::<(), common::InputError>(())
//! ```

mod explain;
mod parse;
mod render;

use common::bfs::breadth_first;
use common::direction::Direction;
use common::explain::Page;
use common::grid::{Grid, Point};
use common::{InputError, Problem};

const START: Point = Point::new(0, 0);

/// The maze-path problem.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct MazePath;

/// A rectangular maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    walls: Grid<bool>,
    /// The input was one line of 25 cells, which stands for the judge's 5×5.
    was_one_line: bool,
}

/// A shortest path, if there is any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    path: Option<Vec<Point>>,
    /// As in the maze, so that the answer can remark on it.
    was_one_line: bool,
}

/// What the search knows about a cell. It takes one byte.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Open,
    Wall,
    EnteredBy(Direction),
}

impl Maze {
    /// The cells: true for a wall.
    pub fn walls(&self) -> &Grid<bool> {
        &self.walls
    }

    /// Searches the maze, telling `on_reach` of every cell reached and its distance.
    ///
    /// # Complexity
    /// O(cells) time, and a byte for each cell.
    fn search(&self, mut on_reach: impl FnMut(Point, u32)) -> Route {
        let mut marks = self.walls.map(|&is_wall| if is_wall { Mark::Wall } else { Mark::Open });
        // The search deals in pairs: a cell, and the direction of the step into it.
        let steps = |(from, _): (Point, Direction)| {
            Direction::STRAIGHT.into_iter().map(move |direction| (from.step(direction), direction))
        };
        // True if the cell is new. Outside the maze there is no mark, so nothing is entered.
        let enter = |(point, direction)| match marks.get_mut(point) {
            Some(mark) if *mark == Mark::Open => {
                *mark = Mark::EnteredBy(direction);
                true
            }
            _ => false,
        };
        // The start is entered from above, so the way back ends by leaving the grid.
        for ((point, _), distance) in breadth_first((START, Direction::Down), steps, enter) {
            on_reach(point, distance);
        }
        Route { path: path_to(marks.last_point(), &marks), was_one_line: self.was_one_line }
    }
}

/// Follows the steps back from `goal`. If the search never entered it, there is no path.
fn path_to(goal: Point, marks: &Grid<Mark>) -> Option<Vec<Point>> {
    let (mut path, mut point) = (Vec::new(), goal);
    while let Some(Mark::EnteredBy(direction)) = marks.get(point) {
        path.push(point);
        point = point.step(direction.opposite());
    }
    path.reverse();
    (!path.is_empty()).then_some(path)
}

impl Route {
    /// The cells from start to goal, both included, or `None` if the goal cannot be reached.
    pub fn path(&self) -> Option<&[Point]> {
        self.path.as_deref()
    }
}

impl Problem for MazePath {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
    const CHINESE: &str = include_str!("../zh.po");
    const FORMAT: &str = "the maze, one row a line, with 0 for an open cell and 1 for a wall";
    const SAMPLE: &str = "0 0 0 1 0\n1 1 0 1 0\n0 0 0 0 0\n0 1 1 0 1\n0 0 1 0 0\n";

    type Input<'text> = Maze;
    type Answer<'input> = Route;

    fn parse(&self, text: &str) -> Result<Maze, InputError> {
        common::parse::whole(text, parse::maze)
    }

    fn solve(&self, maze: &Maze) -> Route {
        maze.search(|_, _| {})
    }

    fn explain(&self, maze: &Maze, page: &mut Page) -> Route {
        explain::search(maze, page)
    }
}
