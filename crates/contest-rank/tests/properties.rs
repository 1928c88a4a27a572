//! The solver against a twin that starts from the numbers, and never reads the text.

use std::cmp::Reverse;

use common::Problem;
use contest_rank::ContestRank;
use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;

/// A minute (0 for a problem not solved) and the wrong tries.
type Cell = (u64, u64);

fn written(&(minute, tries): &Cell) -> String {
    match (minute, tries) {
        (_, 0) => format!(" {minute}"),
        (0, _) => format!(" -{tries}"),
        _ => format!(" {minute}({tries})"),
    }
}

fn check(penalty: u64, problems: usize, rows: &[(String, Vec<Cell>)]) {
    let mut input = format!("{problems} {penalty}\n");
    let mut totals = Vec::new();
    for (name, cells) in rows {
        input += &format!("{name}{}\n", cells.iter().map(written).collect::<String>());
        let solved = cells.iter().filter(|(minute, _)| *minute > 0);
        let time: u64 = solved.clone().map(|(minute, tries)| minute + tries * penalty).sum();
        totals.push((Reverse(solved.count()), time, name));
    }
    totals.sort();
    let line = |(Reverse(solved), time, name)| format!("{name:<10} {solved:>2} {time:>4}\n");
    assert_eq!(
        ContestRank.answer(&input).expect("a valid input"),
        totals.into_iter().map(line).collect::<String>()
    );
}

fn cell() -> impl Strategy<Value = Cell> {
    (prop_oneof![0..3u64, 0..20_000u64], 0..3u64)
}

#[test]
fn more_than_a_thousand_rows_are_ranked() {
    let rows: Vec<_> = (0..1001).map(|row| (format!("n{row}"), vec![(row % 7, row % 3)])).collect();
    check(20, 1, &rows);
}

#[test]
fn the_largest_totals_keep_their_order() {
    let row = |name: &str, cell| (name.to_owned(), vec![cell; 1000]);
    let most = 1_000_000_000;
    check(1_000_000, 1000, &[row("a", (most, most)), row("b", (most - 1, most)), row("c", (0, 1))]);
}

#[test]
fn full_ties_keep_the_order_of_the_input() {
    let input: String = (1..=100).map(|tries| format!("same -{tries}\n")).collect();
    let input = format!("1 20\n{input}");
    let contest = ContestRank.parse(&input).unwrap();
    let in_order: Vec<_> = contest.rows().iter().map(|row| row.add_up(contest.penalty())).collect();
    assert_eq!(contest.standings().rows().collect::<Vec<_>>(), in_order);
}

proptest! {
    #![proptest_config(common::testing::seeded(300))]

    #[test]
    fn agrees_with_sorting_tuples(
        penalty in 0..3u64,
        rows in vec(("[aé]{1,5}|[a-zA-Z]{1,12}", vec(cell(), 2)), 0..40),
    ) {
        check(penalty, 2, &rows);
    }
}

common::contract_tests!(contest_rank::ContestRank);
