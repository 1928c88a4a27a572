//! Builds a magic square of any order but 2, one row at a time.
//!
//! The statement fills an odd square by walking: 1 goes in the middle of the top row, and each
//! next number goes up and to the right, wrapping round, or straight down if that cell is taken.
//!
//! ```text
//! 8 1 6      The walk covers N diagonals of N numbers. In base N, a number less one has
//! 3 5 7      two digits: which diagonal it is on, and how far along. Going right along
//! 4 9 2      a row, the first digit rises by 1 and the second by 2, both modulo N.
//! ```
//!
//! So any cell can be worked out on its own, and a square of any size needs memory for one row.
//! The even constructions have such formulas too. The walk itself is [`walk()`].
//!
//! ```
//! use common::Problem;
//!
//! assert_eq!(magic_square::MagicSquare.answer("3")?, "8 1 6\n3 5 7\n4 9 2\n");
//! # Ok::<(), common::InputError>(())
//! ```

mod explain;
mod parse;
mod render;
mod walk;

use common::explain::Page;
use common::grid::Point;
use common::{InputError, Problem};
pub use walk::{Placement, Rule, walk};

/// The magic-square problem.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct MagicSquare;

/// The side of the square asked for, from 1 to 30,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(u32);

/// The magic square of one order, if there is one. Its cells are worked out on demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    order: u32,
}

impl Order {
    /// The number of rows, and of columns.
    pub fn get(self) -> u32 {
        self.0
    }
}

impl Square {
    /// The rows from top to bottom, or `None` for order 2, which has no magic square.
    ///
    /// # Complexity
    /// O(N) time and memory for each row.
    pub fn rows(self) -> Option<impl Iterator<Item = Vec<u32>> + Clone> {
        let row =
            move |row| (0..self.order).map(|column| self.cell(Point::new(row, column))).collect();
        (self.order != 2).then(|| (0..self.order).map(row))
    }

    /// What every row, column and diagonal adds up to: 1 + 2 + … + N², shared among N rows.
    pub fn magic_sum(self) -> u64 {
        let order = u64::from(self.order);
        order * (order * order + 1) / 2
    }

    #[inline]
    fn cell(self, point: Point) -> u32 {
        match self.order % 4 {
            0 => mirrored(self.order, point),
            2 => lux(self.order, point),
            _ => siamese(self.order, point),
        }
    }
}

/// An odd order: the number that the walk leaves at a point.
#[inline]
fn siamese(order: u32, Point { row, column }: Point) -> u32 {
    // Both sums are below 3N, so two subtractions do the work of a much slower `%`.
    let reduce = |sum: u32| if sum >= order { sum - order } else { sum };
    let diagonal = reduce(reduce(row + column + order.div_ceil(2)));
    let along = reduce(reduce(row + 2 * column + 1));
    diagonal * order + along + 1
}

/// A multiple of 4: count up in reading order, but count down on the diagonals of each 4×4 block.
#[inline]
fn mirrored(order: u32, point: Point) -> u32 {
    let place = point.row * order + point.column;
    if is_on_block_diagonal(point) { order * order - place } else { place + 1 }
}

#[inline]
fn is_on_block_diagonal(Point { row, column }: Point) -> bool {
    matches!(row % 4, 1 | 2) == matches!(column % 4, 1 | 2)
}

/// Twice an odd order: Conway's LUX method. Each cell of the odd square of half the order becomes
/// a 2×2 block of four consecutive numbers, laid out in the shape of its letter.
#[inline]
fn lux(order: u32, Point { row, column }: Point) -> u32 {
    let block = Point::new(row / 2, column / 2);
    let shape = lux_letter(order, block).shape();
    4 * (siamese(order / 2, block) - 1) + shape[row as usize % 2][column as usize % 2]
}

#[derive(Clone, Copy, Debug)]
enum Letter {
    L,
    U,
    X,
}

impl Letter {
    #[inline]
    fn shape(self) -> [[u32; 2]; 2] {
        match self {
            Self::L => [[4, 1], [2, 3]],
            Self::U => [[1, 4], [2, 3]],
            Self::X => [[1, 4], [3, 2]],
        }
    }
}

/// L down to the middle row, then a row of U, then X. The centre swaps with the block below it.
#[inline]
fn lux_letter(order: u32, Point { row, column }: Point) -> Letter {
    let middle = order / 4;
    if row > middle + 1 {
        Letter::X
    } else if column == middle && row >= middle {
        if row == middle { Letter::U } else { Letter::L }
    } else if row <= middle {
        Letter::L
    } else {
        Letter::U
    }
}

impl Problem for MagicSquare {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
    const FORMAT: &str = "the order N: the number of rows and of columns";
    const SAMPLE: &str = "5\n";

    type Input<'text> = Order;
    type Answer<'input> = Square;

    fn parse(&self, text: &str) -> Result<Order, InputError> {
        common::parse::whole(text, parse::order)
    }

    fn solve(&self, order: &Order) -> Square {
        Square { order: order.0 }
    }

    fn explain(&self, order: &Order, page: &mut Page) -> Square {
        let square = self.solve(order);
        explain::square(square, page);
        square
    }
}
