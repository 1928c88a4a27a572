//! Builds a magic square of any order but 2.
//!
//! The statement fills an odd square by walking. 1 goes in the middle of the top row. Each next
//! number goes up and to the right, wrapping round the edges, or straight down if that is taken:
//!
//! ```text
//! . 1 .      . 1 .      . 1 .      . 1 .             8 1 6
//! . . .      . . .      3 . .      3 . .      …      3 5 7
//! . . .      . . 2      . . 2      4 . 2             4 9 2
//! ```
//!
//! That is [`walk`]. It needs the whole square in memory, and beyond the judge's limits a square
//! can have 900 million cells. There each cell is worked out on its own, as it is printed:
//! `diagonals` has the formula for an odd order, and `even` those for the others.
//!
//! ```
//! use common::Problem;
//!
//! assert_eq!(magic_square::MagicSquare.answer("3")?, "8 1 6\n3 5 7\n4 9 2\n");
//! # Ok::<(), common::InputError>(())
//! ```

mod diagonals;
mod even;
mod explain;
mod parse;
mod render;

use std::iter;

use common::explain::Page;
use common::grid::{Grid, Point};
use common::{InputError, Problem};

/// The judge's limit. An odd square up to this order is filled in by walking.
const MOST_WALKED: u32 = 39;

/// The magic-square problem.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct MagicSquare;

/// The side of the square asked for, from 1 to 30,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(u32);

/// The magic square of one order, if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    order: u32,
    /// The cells, if the square was filled in by walking. Otherwise a formula gives them.
    walked: Option<Grid<u32>>,
}

/// Why a number went where it did, judged by where the one before it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// 1 goes in the middle of the top row.
    Start,
    /// From the top row: to the bottom row, one column right.
    OverTheTop,
    /// From the last column: to the first column, one row up.
    OverTheRight,
    /// From the top right corner: straight down.
    Corner,
    /// Up and to the right, which is free.
    UpRight,
    /// Straight down, because up and to the right is taken.
    Blocked,
}

/// One step of the walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The number written.
    pub number: u32,
    /// Where it was written.
    pub point: Point,
    /// Why there.
    pub rule: Rule,
}

/// Places the numbers 1 to N² as the statement does, or gives `None` for an even order.
pub fn walk(order: Order) -> Option<impl Iterator<Item = Placement>> {
    let order = order.get();
    (order % 2 == 1).then(|| walk_from(Placement::first(order), order))
}

/// The square that the walk fills in, or `None` for an even order.
fn filled_by_walking(order: Order) -> Option<Grid<u32>> {
    let mut cells = Grid::filled(order.get(), order.get(), 0);
    for Placement { number, point, .. } in walk(order)? {
        cells[point] = number;
    }
    Some(cells)
}

/// `start`, and every placement after it: `successors` calls `next` until that gives `None`.
fn walk_from(start: Placement, order: u32) -> impl Iterator<Item = Placement> {
    iter::successors(Some(start), move |placement| placement.next(order))
}

impl Placement {
    fn first(order: u32) -> Self {
        Self { number: 1, point: Point::new(0, order / 2), rule: Rule::Start }
    }

    /// Where the next number goes, or `None` once the square is full.
    fn next(self, order: u32) -> Option<Self> {
        if self.number == order * order {
            return None;
        }
        let (Point { row, column }, last) = (self.point, order - 1);
        // Going up and right leads back to the start after N cells. So the cell there is taken
        // exactly when the number is a multiple of N, and no grid is needed to see that.
        let is_blocked = self.number.is_multiple_of(order);
        let (rule, point) = if row == 0 && column == last {
            (Rule::Corner, Point::new(row + 1, column))
        } else if row == 0 {
            (Rule::OverTheTop, Point::new(last, column + 1))
        } else if column == last {
            (Rule::OverTheRight, Point::new(row - 1, 0))
        } else if is_blocked {
            (Rule::Blocked, Point::new(row + 1, column))
        } else {
            (Rule::UpRight, Point::new(row - 1, column + 1))
        };
        Some(Self { number: self.number + 1, point, rule })
    }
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
    pub fn rows(&self) -> Option<impl Iterator<Item = Vec<u32>> + Clone> {
        let cells_of_row =
            move |row| (0..self.order).map(|column| self.cell(Point::new(row, column))).collect();
        (self.order != 2).then(|| (0..self.order).map(cells_of_row))
    }

    /// What every row, column and diagonal adds up to: 1 + 2 + … + N², shared among N rows.
    pub fn magic_sum(&self) -> u64 {
        let order = u64::from(self.order);
        order * (order * order + 1) / 2
    }

    /// "Siamese" is the walk's usual name, and "LUX" is Conway's for his method.
    fn cell(&self, point: Point) -> u32 {
        match (&self.walked, self.order % 4) {
            (Some(cells), _) => cells[point],
            (None, 0) => even::mirrored(self.order, point),
            (None, 2) => even::lux(self.order, point),
            (None, _) => diagonals::siamese(self.order, point),
        }
    }
}

impl Problem for MagicSquare {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
    const CHINESE: &str = include_str!("../zh.po");
    const FORMAT: &str = "the order N: the number of rows and of columns";
    const SAMPLE: &str = "5\n";

    type Input<'text> = Order;
    type Answer<'input> = Square;

    fn parse(&self, text: &str) -> Result<Order, InputError> {
        common::parse::whole(text, parse::order)
    }

    fn solve(&self, &order: &Order) -> Square {
        let walked = if order.get() <= MOST_WALKED { filled_by_walking(order) } else { None };
        Square { order: order.get(), walked }
    }

    fn explain(&self, order: &Order, page: &mut Page) -> Square {
        let square = self.solve(order);
        explain::square(&square, page);
        square
    }
}
