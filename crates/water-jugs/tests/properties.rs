//! The plans against a breadth-first search that tries all six moves, and against a replay.

use std::collections::HashSet;

use common::Problem;
use common::bfs::breadth_first;
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use water_jugs::WaterJugs;

const MOVES: [&str; 6] = ["fill A", "fill B", "empty A", "empty B", "pour A B", "pour B A"];

fn apply(words: &str, (a, b): (u32, u32), (full_a, full_b): (u32, u32)) -> (u32, u32) {
    let (to_b, to_a) = (a.min(full_b - b), b.min(full_a - a));
    match words {
        "fill A" => (full_a, b),
        "fill B" => (a, full_b),
        "empty A" => (0, b),
        "empty B" => (a, 0),
        "pour A B" => (a - to_b, b + to_b),
        "pour B A" => (a + to_a, b - to_a),
        _ => panic!("`{words}` is not a move"),
    }
}

fn check(a: u32, b: u32, target: u32) {
    let is_goal = |levels: (u32, u32)| target == if a > b { levels.0 } else { levels.1 };
    let mut seen = HashSet::new();
    let moves = |levels| MOVES.map(|words| apply(words, levels, (a, b)));
    let fewest = breadth_first((0, 0), moves, |levels| seen.insert(levels)).find(|s| is_goal(s.0));

    let answer = WaterJugs.answer(&format!("{a} {b} {target}")).expect("a valid input");
    let Some((_, fewest)) = fewest else { return assert_eq!(answer, "impossible\n") };
    let plan = answer.strip_suffix("success\n").expect("a plan ends in success").lines();
    assert_eq!(plan.clone().count(), fewest as usize, "{a} {b} {target}");
    assert!(is_goal(plan.fold((0, 0), |levels, words| apply(words, levels, (a, b)))));
}

#[test]
fn every_small_puzzle_gets_a_shortest_plan() {
    for (a, b) in (1..=24).flat_map(|a| (1..=24).map(move |b| (a, b))) {
        (0..=25).for_each(|target| check(a, b, target));
    }
}

#[test]
fn the_largest_jugs_end_on_the_target() {
    let puzzles = WaterJugs.parse("9999999 10000000 5000000").unwrap();
    let last = puzzles[0].shortest_plan().unwrap().steps().last().unwrap();
    assert_eq!(last.levels[1], 5_000_000);
}

proptest! {
    #![proptest_config(common::testing::seeded(200))]

    #[test]
    fn larger_puzzles_get_a_shortest_plan(a in 1..1000u32, b in 1..1000u32, target in 0..1000u32) {
        check(a, b, target);
    }
}

common::contract_tests!(water_jugs::WaterJugs);
