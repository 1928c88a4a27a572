//! The solver against a twin that keeps a whole path for each cell in its queue.

use std::collections::{HashSet, VecDeque};

use common::Problem;
use itertools::join;
use maze_path::MazePath;
use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;

fn search_with_whole_paths(walls: &[Vec<bool>]) -> String {
    let is_open = |(row, column): (i32, i32)| {
        walls.get(row as usize).and_then(|cells| cells.get(column as usize)) == Some(&false)
    };
    let goal = (walls.len() as i32 - 1, walls[0].len() as i32 - 1);
    let mut done = HashSet::new();
    let mut queue = VecDeque::from([vec![(0, 0)]]);
    while let Some(path) = queue.pop_front() {
        let here @ (row, column) = path[path.len() - 1];
        if !is_open(here) || !done.insert(here) {
            continue;
        }
        if here == goal {
            return path.iter().map(|(row, column)| format!("({row}, {column})\n")).collect();
        }
        for next in [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)] {
            queue.push_back([&path[..], &[next]].concat());
        }
    }
    "no path\n".into()
}

proptest! {
    #![proptest_config(common::testing::seeded(1000))]

    #[test]
    fn agrees_with_a_search_of_whole_paths(
        walls in (1..12usize)
            .prop_flat_map(|width| vec(vec(prop::bool::weighted(0.2), width), 1..12)),
        separator in " {0,2}",
    ) {
        let rows =
            walls.iter().map(|row| join(row.iter().map(|&wall| u8::from(wall)), &separator));
        assert_eq!(MazePath.answer(&join(rows, "\n")).unwrap(), search_with_whole_paths(&walls));
    }
}

common::contract_tests!(maze_path::MazePath);
