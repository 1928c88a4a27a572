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

use crate::Counts;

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

#[cfg(test)]
mod tests {
    use common::grid::Grid;
    use pretty_assertions::assert_eq;
    use proptest::collection::vec;
    use proptest::prelude::*;

    use crate::{Counts, Field};

    proptest! {
        #![proptest_config(common::testing::seeded(300))]

        #[test]
        fn agrees_with_looking_at_eight_neighbours(
            rows in (1..80usize).prop_flat_map(|width| vec(vec(any::<bool>(), width), 1..6)),
        ) {
            let field = Field { mines: Grid::from_rows(rows[0].len() as u32, rows.concat()) };
            let plain: String = field.mines.points().map(|point| field.symbol(point)).collect();
            let summed = common::Answer::to_text(&Counts { mines: &field.mines });
            assert_eq!(summed.replace('\n', ""), plain);
        }
    }
}
