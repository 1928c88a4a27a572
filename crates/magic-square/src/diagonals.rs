//! Any cell of the walk's square without the walk, so that a huge square needs memory for one row.
//!
//! ```text
//! 8 1 6      The walk covers N diagonals of N numbers. In base N, a number less one has
//! 3 5 7      two digits: which diagonal it is on, and how far along. Going right along
//! 4 9 2      a row, the first digit rises by 1 and the second by 2, both modulo N.
//! ```

use common::grid::Point;

/// The number that the walk leaves at a point of a square of odd order.
pub(crate) fn siamese(order: u32, Point { row, column }: Point) -> u32 {
    let diagonal = (row + column + order.div_ceil(2)) % order;
    let along = (row + 2 * column + 1) % order;
    diagonal * order + along + 1
}
