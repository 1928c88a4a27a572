//! The ways to leave a cell of a [`Grid`](crate::grid::Grid).

/// One of the eight directions. Rows count downwards, columns to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Down,
    Up,
    Right,
    Left,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

impl Direction {
    /// The four directions that cross a side of a cell.
    pub const STRAIGHT: [Self; 4] = [Down, Up, Right, Left];
    /// All eight, in reading order.
    pub const ALL: [Self; 8] = [UpLeft, Up, UpRight, Left, Right, DownLeft, Down, DownRight];

    /// How one step changes the row and the column.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Down => (1, 0),
            Up => (-1, 0),
            Right => (0, 1),
            Left => (0, -1),
            UpLeft => (-1, -1),
            UpRight => (-1, 1),
            DownLeft => (1, -1),
            DownRight => (1, 1),
        }
    }

    /// The direction that undoes this one.
    #[inline]
    pub const fn opposite(self) -> Self {
        match self {
            Down => Up,
            Up => Down,
            Right => Left,
            Left => Right,
            UpLeft => DownRight,
            UpRight => DownLeft,
            DownLeft => UpRight,
            DownRight => UpLeft,
        }
    }

    /// An arrow that points this way.
    pub const fn arrow(self) -> char {
        match self {
            Down => '↓',
            Up => '↑',
            Right => '→',
            Left => '←',
            UpLeft => '↖',
            UpRight => '↗',
            DownLeft => '↙',
            DownRight => '↘',
        }
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn opposites_cancel() {
        for direction in Direction::ALL {
            let (rows, columns) = direction.offset();
            assert_eq!(direction.opposite().offset(), (-rows, -columns));
        }
    }
}
