//! The statement's own method, number by number.

use std::iter;

use common::grid::Point;

use crate::Order;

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
pub fn walk(Order(order): Order) -> Option<impl Iterator<Item = Placement>> {
    (order % 2 == 1).then(|| walk_from(order, first(order)))
}

pub(crate) fn first(order: u32) -> Placement {
    Placement { number: 1, point: Point::new(0, order / 2), rule: Rule::Start }
}

pub(crate) fn walk_from(order: u32, start: Placement) -> impl Iterator<Item = Placement> {
    let last = order - 1;
    iter::successors(Some(start), move |&Placement { number, point, .. }| {
        let (rule, row, column) = match (point.row, point.column) {
            (0, column) if column == last => (Rule::Corner, 1, column),
            (0, column) => (Rule::OverTheTop, last, column + 1),
            (row, column) if column == last => (Rule::OverTheRight, row - 1, 0),
            // A diagonal has N cells, so the walk meets a taken one after every N numbers.
            (row, column) if number % order == 0 => (Rule::Blocked, row + 1, column),
            (row, column) => (Rule::UpRight, row - 1, column + 1),
        };
        let point = Point::new(row, column);
        (number < order * order).then_some(Placement { number: number + 1, point, rule })
    })
}
