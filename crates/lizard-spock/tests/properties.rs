//! The solver against a twin with a table of its own.

use common::Problem;
use itertools::join;
use lizard_spock::LizardSpock;
use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;

/// The two digits that each digit beats.
const BEATEN: [[usize; 2]; 5] = [[2, 3], [0, 3], [1, 4], [2, 4], [0, 1]];

fn play(rounds: u64, a: &[usize], b: &[usize]) -> [u64; 2] {
    let pairs = a.iter().cycle().zip(b.iter().cycle()).take(rounds as usize);
    let a_wins = pairs.clone().filter(|&(&a, b)| BEATEN[a].contains(b)).count();
    [a_wins as u64, pairs.filter(|&(a, &b)| BEATEN[b].contains(a)).count() as u64]
}

fn answer(rounds: u64, a: &[usize], b: &[usize]) -> String {
    let input = format!("{rounds} {} {}\n{}\n{}", a.len(), b.len(), join(a, " "), join(b, " "));
    LizardSpock.answer(&input).expect("a valid input")
}

proptest! {
    #![proptest_config(common::testing::seeded(1000))]

    #[test]
    fn agrees_with_playing_every_round(
        rounds in prop_oneof![0..30u64, 0..1500u64],
        a in vec(0..5usize, 1..25),
        b in vec(0..5usize, 1..25),
    ) {
        assert_eq!(answer(rounds, &a, &b), join(play(rounds, &a, &b), " ") + "\n");
    }

    #[test]
    fn a_huge_game_is_whole_periods_and_a_rest(
        rounds in 0..=1_000_000_000_000_000_000u64,
        a in vec(0..5usize, 1..25),
        b in vec(0..5usize, 1..25),
    ) {
        let period = (a.len() * b.len()) as u64;
        let (once, rest) = (play(period, &a, &b), play(rounds % period, &a, &b));
        let wins = [0, 1].map(|player| rounds / period * once[player] + rest[player]);
        assert_eq!(answer(rounds, &a, &b), join(wins, " ") + "\n");
    }
}

common::contract_tests!(lizard_spock::LizardSpock);
