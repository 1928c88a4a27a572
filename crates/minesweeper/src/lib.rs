//! Counts the mines around every safe cell of a minefield.
//!
//! A safe cell looks in all eight directions, and counts the mines that it sees. Beyond an edge
//! [`Grid::get`] gives `None`, so a cell on an edge needs no rule of its own.
//!
//! ```text
//! * ? ?      * 2 1
//! ? ? *      1 2 *
//! ```
//!
//! Neighbouring cells share most of their neighbours, so for millions of cells `column_sums` gets
//! the same counts with less work. `--explain` uses the eight directions, and any other run the sums.
//!
//! ```
//! use common::Problem;
//!
//! assert_eq!(minesweeper::Minesweeper.answer("2 3\n*??\n??*")?, "*21\n12*\n");
//! # Ok::<(), common::InputError>(())
//! ```

mod column_sums;
mod explain;
mod parse;
mod render;

use common::direction::Direction;
use common::explain::Page;
use common::grid::{Grid, Point};
use common::{InputError, Problem};

/// The minesweeper problem.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Minesweeper;

/// A rectangular minefield.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    mines: Grid<bool>,
}

/// The answer. It counts a row at a time while it is printed, so the counts are never all held.
#[derive(Clone, Copy, Debug)]
pub struct Counts<'a> {
    mines: &'a Grid<bool>,
}

impl Field {
    /// What the answer shows at `point`: `*` for a mine, or else the number of mines around it.
    fn symbol(&self, point: Point) -> char {
        if self.mines[point] {
            return '*';
        }
        // The count is at most 8, so it is one digit.
        char::from(b'0' + self.mines_around(point).count() as u8)
    }

    /// The directions in which `point` has a mine next to it.
    pub fn mines_around(&self, point: Point) -> impl Iterator<Item = Direction> {
        let has_mine = move |way: &Direction| self.mines.get(point.step(*way)) == Some(&true);
        Direction::ALL.into_iter().filter(has_mine)
    }

    /// The cells: true for a mine.
    pub fn mines(&self) -> &Grid<bool> {
        &self.mines
    }
}

impl Problem for Minesweeper {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
    const CHINESE: &str = include_str!("../zh.po");
    const FORMAT: &str = "`n m`, then n rows of m cells, with * for a mine and ? for a safe cell";
    const SAMPLE: &str = "4 5\n*??*?\n?????\n?**??\n????*\n";

    type Input<'text> = Field;
    type Answer<'input> = Counts<'input>;

    fn parse(&self, text: &str) -> Result<Field, InputError> {
        common::parse::whole(text, parse::field)
    }

    fn solve<'input>(&self, field: &'input Field) -> Counts<'input> {
        // The work is in `column_sums`, which `render` calls for one row at a time.
        Counts { mines: &field.mines }
    }

    fn explain<'input>(&self, field: &'input Field, page: &mut Page) -> Counts<'input> {
        explain::field(field, page);
        self.solve(field)
    }
}
