//! The formulas against the statement's walk, and against the definition of a magic square.

use common::Problem;
use magic_square::{MagicSquare, walk};
use pretty_assertions::assert_eq;
use proptest::prelude::*;

fn square(order: usize) -> Vec<Vec<usize>> {
    let answer = MagicSquare.answer(&order.to_string()).expect("a valid input");
    answer
        .lines()
        .map(|row| row.split(' ').map(|cell| cell.parse().expect("a number")).collect())
        .collect()
}

/// The walk on a real grid, looking to see whether a cell is taken.
fn walk_on_a_grid(order: usize) -> Vec<Vec<usize>> {
    let mut grid = vec![vec![0; order]; order];
    let (mut row, mut column) = (0, order / 2);
    for number in 1..=order * order {
        grid[row][column] = number;
        let (up, right) = ((row + order - 1) % order, (column + 1) % order);
        (row, column) = if grid[up][right] == 0 { (up, right) } else { (row + 1, column) };
    }
    grid
}

fn assert_magic(order: usize) {
    let square = square(order);
    let mut numbers = square.concat();
    numbers.sort_unstable();
    assert!(numbers.into_iter().eq(1..=order * order), "order {order}");
    let sum = |cell: &dyn Fn(usize) -> usize| (0..order).map(cell).sum::<usize>();
    let mut sums = vec![sum(&|i| square[i][i]), sum(&|i| square[i][order - 1 - i])];
    sums.extend((0..order).flat_map(|line| [sum(&|i| square[line][i]), sum(&|i| square[i][line])]));
    assert_eq!(sums, vec![order * (order * order + 1) / 2; 2 * order + 2]);
}

#[test]
fn every_small_square_is_magic() {
    (1..=64).filter(|&order| order != 2).for_each(assert_magic);
}

#[test]
fn the_largest_squares_start_with_magic_rows() {
    for order in ["29998", "29999", "30000"] {
        let square = MagicSquare.solve(&MagicSquare.parse(order).unwrap());
        for row in square.rows().unwrap().take(4) {
            assert_eq!(row.into_iter().map(u64::from).sum::<u64>(), square.magic_sum());
        }
    }
}

#[test]
fn odd_squares_and_the_explained_walk_agree_with_a_walk_on_a_grid() {
    for order in (1..=61).step_by(2) {
        let expected = walk_on_a_grid(order);
        assert_eq!(square(order), expected);
        let mut walked = vec![vec![0; order]; order];
        for step in walk(MagicSquare.parse(&order.to_string()).unwrap()).unwrap() {
            walked[step.point.row as usize][step.point.column as usize] = step.number as usize;
        }
        assert_eq!(walked, expected);
    }
}

proptest! {
    #![proptest_config(common::testing::seeded(12))]

    #[test]
    fn larger_squares_are_magic(order in 65..400usize) {
        assert_magic(order);
    }
}

common::contract_tests!(magic_square::MagicSquare);
