//! The solver against a twin that goes through the mines, and raises the counts around each.

use common::Problem;
use itertools::{iproduct, join};
use minesweeper::Minesweeper;
use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

proptest! {
    #![proptest_config(common::testing::seeded(300))]

    #[test]
    fn agrees_with_raising_the_counts_around_each_mine(
        rows in (1..80usize)
            .prop_flat_map(|width| vec(vec(select(&['*', '*', '?', '.']), width), 1..6)),
        separator in " {0,2}",
    ) {
        let lines = join(rows.iter().map(|row| join(row, &separator)), "\n");
        let input = format!("{} {}\n{lines}", rows.len(), rows[0].len());
        let (height, width) = (rows.len(), rows[0].len());
        // A border of one cell takes what falls outside the field.
        let mut counts = vec![vec![b'0'; width + 2]; height + 2];
        for (row, column) in iproduct!(0..height, 0..width).filter(|&(r, c)| rows[r][c] == '*') {
            iproduct!(row..row + 3, column..column + 3).for_each(|(r, c)| counts[r][c] += 1);
        }
        let symbol = |r: usize, c: usize| match rows[r][c] {
            '*' => '*',
            _ => char::from(counts[r + 1][c + 1]),
        };
        let expected: String =
            (0..height).flat_map(|r| (0..width).map(move |c| symbol(r, c)).chain(['\n'])).collect();
        assert_eq!(Minesweeper.answer(&input).unwrap(), expected);
    }
}

common::contract_tests!(minesweeper::Minesweeper);

#[test]
fn the_shared_translations_are_complete() {
    common::testing::check_common_catalog::<minesweeper::Minesweeper>();
}
