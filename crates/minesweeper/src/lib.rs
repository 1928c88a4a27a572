//! Counts the mines around every safe cell of a minefield.
//!
//! Looking at eight neighbours for each cell repeats work, because neighbouring cells share most of
//! theirs. So a row is done in two sweeps: add up each column of three, then add three such sums.
//!
//! ```text
//! above   * . . *
//! row     . . . .
//! below   * * . .
//! sums    2 1 0 1      the second cell has 2 + 1 + 0 = 3
//! ```
//!
//! That includes the cell itself, which is harmless: a safe cell adds nothing. Both sweeps are
//! plain loops over slices, which the compiler turns into vector instructions.
//!
//! ```
//! use common::Problem;
//!
//! assert_eq!(minesweeper::Minesweeper.answer("2 3\n*??\n??*")?, "*21\n12*\n");
//! # Ok::<(), common::InputError>(())
//! ```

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

/// The counts of a field, worked out a row at a time.
#[derive(Clone, Copy, Debug)]
pub struct Counts<'a> {
    mines: &'a Grid<bool>,
}

impl Field {
    /// The cells: true for a mine.
    pub fn mines(&self) -> &Grid<bool> {
        &self.mines
    }

    /// The directions in which `point` has a mine next to it. This is the plain way to count.
    pub fn mines_around(&self, point: Point) -> impl Iterator<Item = Direction> {
        Direction::ALL
            .into_iter()
            .filter(move |&way| self.mines.get(point.step(way)) == Some(&true))
    }
}

impl Counts<'_> {
    /// Calls `visit` with each row as ASCII: `*` for a mine, a digit for a safe cell.
    /// The first error that it returns ends the sweep.
    ///
    /// # Complexity
    /// O(cells) time, and memory for two rows.
    pub fn try_for_each_row<E>(
        &self,
        mut visit: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let width = self.mines.width() as usize;
        // A column of no mines lies beyond each edge.
        let mut column_sums = vec![0; width + 2];
        let mut symbols = vec![0; width];
        for (row, cells) in (0_u32..).zip(self.mines.rows()) {
            column_sums.fill(0);
            for near in (row.saturating_sub(1)..=row + 1).filter_map(|near| self.mines.row(near)) {
                for (sum, &is_mine) in column_sums[1..].iter_mut().zip(near) {
                    *sum += u8::from(is_mine);
                }
            }
            for ((symbol, sums), &is_mine) in
                symbols.iter_mut().zip(column_sums.windows(3)).zip(cells)
            {
                let digit = b'0' + sums[0] + sums[1] + sums[2];
                *symbol = if is_mine { b'*' } else { digit };
            }
            visit(&symbols)?;
        }
        Ok(())
    }
}

impl Problem for Minesweeper {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
    const FORMAT: &str = "`n m`, then n rows of m cells, with * for a mine and ? for a safe cell";
    const SAMPLE: &str = "4 5\n*??*?\n?????\n?**??\n????*\n";

    type Input<'text> = Field;
    type Answer<'input> = Counts<'input>;

    fn parse(&self, text: &str) -> Result<Field, InputError> {
        common::parse::whole(text, parse::field)
    }

    fn solve<'input>(&self, field: &'input Field) -> Counts<'input> {
        Counts { mines: &field.mines }
    }

    fn explain<'input>(&self, field: &'input Field, page: &mut Page) -> Counts<'input> {
        explain::field(field, page);
        self.solve(field)
    }
}
