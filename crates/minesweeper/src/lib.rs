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
//! Neighbouring cells share most of their neighbours, so beyond the judge's limits
//! `column_sums` gets the same counts with less work.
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

/// The judge's limit on the rows, and on the columns.
const MOST_LOOKED_AT: u32 = 100;

/// The minesweeper problem.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Minesweeper;

/// A rectangular minefield.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    mines: Grid<bool>,
}

/// The answer: `*` for each mine, and a digit for each safe cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts {
    /// In ASCII.
    symbols: Grid<u8>,
}

impl Field {
    /// Looks round every cell.
    ///
    /// # Complexity
    /// O(cells) time and memory.
    fn symbols(&self) -> Grid<u8> {
        let symbols = self.mines.points().map(|point| self.symbol(point));
        Grid::from_rows(self.mines.width(), symbols.collect())
    }

    /// What the answer shows at `point`: `*` for a mine, or else the number of mines around it.
    fn symbol(&self, point: Point) -> u8 {
        if self.mines[point] {
            return b'*';
        }
        // The count is at most 8, so it is one digit.
        b'0' + self.mines_around(point).count() as u8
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
    type Answer<'input> = Counts;

    fn parse(&self, text: &str) -> Result<Field, InputError> {
        common::parse::whole(text, parse::field)
    }

    fn solve(&self, field: &Field) -> Counts {
        let is_small = field.mines.height().max(field.mines.width()) <= MOST_LOOKED_AT;
        let symbols = if is_small { field.symbols() } else { column_sums::symbols(&field.mines) };
        Counts { symbols }
    }

    fn explain(&self, field: &Field, page: &mut Page) -> Counts {
        explain::field(field, page);
        self.solve(field)
    }
}
