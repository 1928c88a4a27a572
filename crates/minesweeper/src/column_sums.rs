//! Counting a whole row at once: add up each column of three cells, then each three such sums.
//!
//! ```text
//! above   * . . *
//! row     . . . .
//! below   * * . .
//! sums    2 1 0 1      the second cell has 2 + 1 + 0 = 3
//! ```
//!
//! That includes the cell itself, which is harmless: a safe cell adds nothing.

use common::grid::Grid;

/// The field in ASCII: `*` for a mine, and a digit for a safe cell.
///
/// # Complexity
/// O(cells) time and memory.
pub(crate) fn symbols(mines: &Grid<bool>) -> Grid<u8> {
    let width = mines.width() as usize;
    // A column of no mines lies beyond each edge.
    let mut column_sums = vec![0; width + 2];
    let mut symbols = Vec::with_capacity(mines.height() as usize * width);
    for (row, cells) in (0_u32..).zip(mines.rows()) {
        column_sums.fill(0);
        for near in (row.saturating_sub(1)..=row + 1).filter_map(|near| mines.row(near)) {
            for (sum, &is_mine) in column_sums[1..].iter_mut().zip(near) {
                *sum += u8::from(is_mine);
            }
        }
        symbols.extend(column_sums.windows(3).zip(cells).map(|(sums, &is_mine)| {
            let digit = b'0' + sums[0] + sums[1] + sums[2];
            if is_mine { b'*' } else { digit }
        }));
    }
    Grid::from_rows(mines.width(), symbols)
}

#[cfg(test)]
mod tests {
    use common::grid::Grid;
    use pretty_assertions::assert_eq;
    use proptest::collection::vec;
    use proptest::prelude::*;

    use crate::Field;

    proptest! {
        #![proptest_config(common::testing::seeded(300))]

        #[test]
        fn agrees_with_looking_at_eight_neighbours(
            rows in (1..80usize).prop_flat_map(|width| vec(vec(any::<bool>(), width), 1..6)),
        ) {
            let field = Field { mines: Grid::from_rows(rows[0].len() as u32, rows.concat()) };
            assert_eq!(super::symbols(&field.mines), field.symbols());
        }
    }
}
