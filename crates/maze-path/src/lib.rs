//! Finds a shortest path from the top left of a maze to the bottom right.
//!
//! Breadth-first search spreads from the start like water, so it reaches each cell by a shortest
//! route. Each cell remembers the cell from which it was first entered, and following those steps
//! backwards from the goal gives the path:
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

use common::bfs::{distances, grid_path};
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

impl Maze {
    /// The cells of a shortest path from the top left to the bottom right, if there is one.
    ///
    /// # Complexity
    /// O(cells) time and memory.
    fn shortest_path(&self) -> Option<Vec<Point>> {
        // Down, up, right and left are tried in that order, which settles ties between paths.
        grid_path(&self.open(), START, self.walls.last_point(), Direction::STRAIGHT)
    }

    /// How many steps the search takes to each cell, or `None` where it never gets.
    pub fn distances(&self) -> Grid<Option<u32>> {
        distances(&self.open(), START, |from| Direction::STRAIGHT.map(|way| from.step(way)))
    }

    /// The cells: true where there is no wall.
    fn open(&self) -> Grid<bool> {
        self.walls.map(|&is_wall| !is_wall)
    }

    /// The cells: true for a wall.
    pub fn walls(&self) -> &Grid<bool> {
        &self.walls
    }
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
        Route { path: maze.shortest_path(), was_one_line: maze.was_one_line }
    }

    fn explain(&self, maze: &Maze, page: &mut Page) -> Route {
        let route = self.solve(maze);
        explain::search(maze, route.path(), page);
        route
    }
}
