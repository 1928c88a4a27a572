//! What people get wrong in contest-rank.

use std::cmp::{Ordering, Reverse};

use contest_rank::{Cell, Contest, ContestRank, Row};
use itertools::Itertools;

use super::cases::{MAX_PROBLEMS, MAX_ROWS};
use crate::model::{Label, Message, compare};
use crate::problems::format::one_a_line;
use crate::problems::known::{Mistakes, Part, right_answer};
use crate::problems::names::LONGEST;

pub fn list(known: &mut Mistakes<ContestRank>) {
    let mut costs = |id, advice: Message, cost: Cost| {
        known
            .prints(id, advice.clone(), move |contest| table(&ranked(contest, cost, by_the_rules)));
        known.spoils(id, advice, TOTALS, move |contest, output| has_totals(contest, output, cost));
    };
    costs(
        Label::new("a-fixed-penalty-of-20", || message!("The penalty is always 20")),
        message!("Every wrong try costs 20. It should cost m, the second number of the input."),
        |cell, _| by_cell(cell, 20),
    );
    costs(
        Label::new("no-penalty", || message!("Wrong tries cost nothing")),
        message!("Wrong tries cost nothing. In `t(k)`, each of the k tries adds m to the time."),
        |cell, _| by_cell(cell, 0),
    );
    costs(
        Label::new("a-penalty-of-1", || message!("The penalty is always 1")),
        message!("A wrong try costs 1. In `t(k)`, each of the k tries adds m to the time."),
        |cell, _| by_cell(cell, 1),
    );
    costs(
        Label::new("penalises-unsolved-problems", || message!("A penalty for unsolved problems")),
        message!(
            "Tries on an unsolved problem (`-k`) add to the time. They should cost nothing unless \
         the problem is solved."
        ),
        |cell, m| {
            (cell.is_solved(), u64::from(cell.minute) + u64::from(cell.wrong_tries) * u64::from(m))
        },
    );
    costs(
        Label::new("one-penalty-a-problem", || message!("Only one penalty for a problem")),
        message!("`t(k)` costs one penalty whatever k is. It should cost k of them."),
        |cell, m| by_cell(Cell { wrong_tries: cell.wrong_tries.min(1), ..cell }, m),
    );
    costs(
        Label::new("reads-one-digit-of-k", || message!("Only one digit of the tries is read")),
        message!("Only the first digit of k in `t(k)` is read. It can have two."),
        |cell, m| {
            let tries = cell.wrong_tries;
            by_cell(Cell { wrong_tries: if tries > 9 { tries / 10 } else { tries }, ..cell }, m)
        },
    );
    costs(
        Label::new("counts-untried-as-solved", || message!("Untried problems count as solved")),
        message!(
            "An untried problem (`0`) is counted as solved. Only a positive minute should be."
        ),
        |cell, m| (cell.is_solved() || cell.wrong_tries == 0, cell.time(m)),
    );
    costs(
        Label::new("counts-failed-as-solved", || message!("Failed problems count as solved")),
        message!("A failed problem (`-k`) is counted as solved. Only a positive minute should be."),
        |cell, m| (cell.is_solved() || cell.wrong_tries > 0, cell.time(m)),
    );

    let mut orders = |id, advice: Message, order: Order| {
        known.prints(id, advice.clone(), move |contest| table(&ranked(contest, by_cell, order)));
        known.spoils(id, advice, ORDER, move |_, output| is_in_order(output, order));
    };
    orders(
        Label::new("names-in-reverse-order", || message!("Names in reverse order")),
        message!("Ties are ordered by name from Z to A. The smaller name should come first."),
        |a, b| (b.solved, a.time, b.name).cmp(&(a.solved, b.time, a.name)),
    );
    orders(
        Label::new("more-time-ranks-higher", || message!("More time ranks higher")),
        message!("Between equals, more time ranks higher. Less time should."),
        |a, b| (b.solved, b.time, a.name).cmp(&(a.solved, a.time, b.name)),
    );
    orders(
        Label::new("ignores-the-time", || message!("Time plays no part in the order")),
        message!(
            "Time plays no part in the order. Between equals, less time should rank higher; only \
         then does the name count."
        ),
        |a, b| (b.solved, a.name).cmp(&(a.solved, b.name)),
    );
    orders(
        Label::new("time-before-problems-solved", || message!("Time is compared first")),
        message!(
            "Time is compared first. The number solved should come first, with time only breaking \
         its ties."
        ),
        |a, b| (a.time, b.solved, a.name).cmp(&(b.time, a.solved, b.name)),
    );
    orders(
        Label::new("worst-first", || message!("The table is upside down")),
        message!("The table is upside down. The best contestant should come first."),
        |a, b| by_the_rules(b, a),
    );

    let mut formats = |id, advice, line: fn(&Total<'_>) -> String| {
        known.prints(id, advice, move |contest| {
            one_a_line(ranked(contest, by_cell, by_the_rules).iter().map(line))
        });
    };
    formats(
        Label::new("no-columns", || message!("The columns are not padded")),
        message!("The columns are not padded. Print with `%-10s %2d %4d`."),
        |row| format!("{} {} {}", row.name, row.solved, row.time),
    );
    formats(
        Label::new("names-aligned-right", || message!("Names aligned to the right")),
        message!("Names are aligned to the right. Align them to the left: `%-10s`."),
        |row| format!("{:>10} {:>2} {:>4}", row.name, row.solved, row.time),
    );

    let mut ties = |id, advice: Message, order: Order, key: fn(&str) -> String| {
        known.spoils(id, advice.clone(), ORDER, move |_, output| is_in_order(output, order));
        known.resembles(
            id,
            advice,
            move |contest| table(&ranked(contest, by_cell, order)),
            move |contest, output| {
                is_right_but_for_ties(&right_answer::<ContestRank>(contest), output, key)
            },
        );
    };
    ties(
        Label::new("ignores-the-case-of-names", || message!("Names compared without their case")),
        message!(
            "Names are compared without regard to case. They should compare by their bytes, so \
         that Z comes before a."
        ),
        |a, b| {
            let key = |it: &Total<'_>| (Reverse(it.solved), it.time, it.name.to_lowercase());
            key(a).cmp(&key(b))
        },
        str::to_lowercase,
    );
    ties(
        Label::new("no-tie-break-by-name", || message!("Ties are not ordered by name")),
        message!(
            "Only the order within ties is wrong. Contestants with the same number solved and the \
         same time should be ordered by name."
        ),
        |a, b| (b.solved, a.time).cmp(&(a.solved, b.time)),
        |_| String::new(),
    );
    type IsOfKind = fn(Cell) -> bool;
    let kinds: [(Label, Message, IsOfKind); 3] = [
        (
            Label::new("misreads-tries", || message!("Cells with tries are misread")),
            message!(
                "A total is wrong only in a row that has a cell `t(k)`. Look at how k is read, used and cleared."
            ),
            |cell| cell.is_solved() && cell.wrong_tries > 0,
        ),
        (
            Label::new("misreads-failures", || message!("Failed cells are misread")),
            message!(
                "A total is wrong only in a row that has a cell `-k`, which must count for nothing."
            ),
            |cell| !cell.is_solved() && cell.wrong_tries > 0,
        ),
        (
            Label::new("misreads-untried", || message!("Untried cells are misread")),
            message!(
                "A total is wrong only in a row that has a cell `0`, which must count for nothing."
            ),
            |cell| !cell.is_solved() && cell.wrong_tries == 0,
        ),
    ];
    for (id, advice, is_of_kind) in kinds {
        known.spoils(id, advice, TOTALS, move |contest, output| {
            let printed = totals_in(output);
            let is_right = |row: &Row<'_>| {
                let row = row.add_up(contest.penalty());
                printed.iter().any(|it| {
                    (it.name, it.solved, it.time) == (row.name(), row.solved().into(), row.time())
                })
            };
            contest.rows().iter().all(|row| row.cells().any(is_of_kind) || is_right(row))
        });
    }
    known.keeps_one_letter(|contest| contest.rows().iter().any(|row| row.name().len() > 1));
    known.overflows(
        Label::new("too-little-room-for-rows", || message!("Too little room for the rows")),
        MAX_ROWS,
        |rows| plural!(rows, "{count} row", "{count} rows"),
        |contest| contest.rows().len() as u64,
    );
    known.overflows(
        Label::new("too-little-room-for-a-name", || message!("Too little room for a name")),
        LONGEST,
        |letters| message!("names of {letters} letters"),
        |contest| contest.rows().iter().map(|row| row.name().len() as u64).max().unwrap_or(0),
    );
    known.overflows(
        Label::new("too-little-room-for-cells", || message!("Too little room for a row's cells")),
        MAX_PROBLEMS,
        |count| plural!(count, "{count} problem", "{count} problems"),
        |contest| contest.problems().into(),
    );
}

const TOTALS: Part<ContestRank> =
    ("totals", |contest, output| has_totals(contest, output, by_cell));
const ORDER: Part<ContestRank> = ("order", |_, output| is_in_order(output, by_the_rules));

fn totals_in(output: &str) -> Vec<Total<'_>> {
    let total = |line| {
        let (name, solved, time) = str::split_whitespace(line).collect_tuple()?;
        Some(Total { name, solved: solved.parse().ok()?, time: time.parse().ok()? })
    };
    compare::lines(output).flat_map(total).collect()
}

/// Whether the rows are those that `cost` gives, in any order.
fn has_totals(contest: &Contest<'_>, output: &str, cost: Cost) -> bool {
    totals_in(output).into_iter().sorted_by(by_the_rules).eq(ranked(contest, cost, by_the_rules))
}

/// Whether the rows are in `order`, going by the totals that they state.
fn is_in_order(output: &str, order: Order) -> bool {
    totals_in(output).is_sorted_by(|a, b| order(a, b).is_le())
}

#[derive(PartialEq)]
struct Total<'a> {
    name: &'a str,
    solved: usize,
    time: u64,
}

/// Whether a cell counts as solved under a penalty, and the time that it adds.
type Cost = fn(Cell, u32) -> (bool, u64);

type Order = fn(&Total<'_>, &Total<'_>) -> Ordering;

fn by_cell(cell: Cell, penalty: u32) -> (bool, u64) {
    (cell.is_solved(), cell.time(penalty))
}

fn by_the_rules(a: &Total<'_>, b: &Total<'_>) -> Ordering {
    (Reverse(a.solved), a.time, a.name).cmp(&(Reverse(b.solved), b.time, b.name))
}

fn ranked<'a>(contest: &Contest<'a>, cost: Cost, order: Order) -> Vec<Total<'a>> {
    let mut totals: Vec<Total<'a>> = (contest.rows().iter())
        .map(|row| {
            let costs = || row.cells().map(|cell| cost(cell, contest.penalty()));
            Total {
                name: row.name(),
                solved: costs().filter(|cost| cost.0).count(),
                time: costs().map(|cost| cost.1).sum(),
            }
        })
        .collect();
    totals.sort_by(order);
    totals
}

fn table(totals: &[Total<'_>]) -> String {
    one_a_line(
        totals.iter().map(|row| format!("{:<10} {:>2} {:>4}", row.name, row.solved, row.time)),
    )
}

/// Whether `output` has the right lines, and in the right order except among those whose scores
/// are equal, which are in the order of `key` of their names.
fn is_right_but_for_ties(expected: &str, output: &str, key: fn(&str) -> String) -> bool {
    let score = |line: &str| line.get(LONGEST as usize..).unwrap_or_default().to_owned();
    let name = |line: &str| key(line.split(' ').next().unwrap_or_default());
    let mut found: Vec<&str> = compare::lines(output).collect();
    let mut groups = found.chunk_by_mut(|a, b| score(a) == score(b));
    let is_ordered = groups.all(|tied| {
        let is_ordered = tied.is_sorted_by_key(|line| name(line));
        tied.sort_unstable();
        is_ordered
    });
    is_ordered && found.into_iter().eq(expected.lines())
}
