//! The row sums against counting each cell's eight neighbours.

use common::Problem;
use common::text::joined;
use minesweeper::Minesweeper;
use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

proptest! {
    #![proptest_config(common::testing::seeded(300))]

    #[test]
    fn agrees_with_counting_neighbours(
        rows in (1..80usize)
            .prop_flat_map(|width| vec(vec(select(&['*', '*', '?', '.']), width), 1..6)),
        separator in " {0,2}",
    ) {
        let lines = joined(rows.iter().map(|row| joined(row, &separator)), "\n");
        let input = format!("{} {}\n{lines}", rows.len(), rows[0].len());
        let field = Minesweeper.parse(&input).unwrap();
        let mut expected = String::new();
        for point in field.mines().points() {
            match rows[point.row as usize][point.column as usize] {
                '*' => expected.push('*'),
                _ => expected += &field.mines_around(point).count().to_string(),
            }
            if point.column as usize + 1 == rows[0].len() {
                expected.push('\n');
            }
        }
        assert_eq!(Minesweeper.answer(&input).unwrap(), expected);
    }
}
