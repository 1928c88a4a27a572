//! The standard constructions for even orders, which the judge does not ask for.

use common::grid::Point;

use crate::diagonals::siamese;

/// A multiple of 4: count up in reading order, but count down on the diagonals of each 4×4 block.
pub(crate) fn mirrored(order: u32, point: Point) -> u32 {
    let place = point.row * order + point.column;
    if is_on_block_diagonal(point) { order * order - place } else { place + 1 }
}

pub(crate) fn is_on_block_diagonal(Point { row, column }: Point) -> bool {
    matches!(row % 4, 1 | 2) == matches!(column % 4, 1 | 2)
}

/// Twice an odd order: Conway's LUX method. Each cell of the odd square of half the order becomes
/// a 2×2 block of four consecutive numbers, laid out in the shape of its letter.
pub(crate) fn lux(order: u32, Point { row, column }: Point) -> u32 {
    let block = Point::new(row / 2, column / 2);
    let shape = lux_letter(order, block).shape();
    4 * (siamese(order / 2, block) - 1) + shape[row as usize % 2][column as usize % 2]
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Letter {
    L,
    U,
    X,
}

impl Letter {
    pub(crate) fn shape(self) -> [[u32; 2]; 2] {
        match self {
            Self::L => [[4, 1], [2, 3]],
            Self::U => [[1, 4], [2, 3]],
            Self::X => [[1, 4], [3, 2]],
        }
    }
}

/// L down to the middle row, then a row of U, then X. The centre swaps with the block below it.
pub(crate) fn lux_letter(order: u32, Point { row, column }: Point) -> Letter {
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
