//! contest-rank: scoreboards full of ties.

use std::cmp::{Ordering, Reverse};

use common::text::plural;
use contest_rank::{Cell, Contest, ContestRank};
use itertools::join;

use super::names::{LONGEST, Names};
use super::one_a_line;
use crate::compare::{self, Difference, quoted};
use crate::dice::{Dice, LEAST, MOST};
use crate::mistakes::Mistakes;
use crate::subject::{Breach, Judged, Recipe, right_answer, within};

const MAX_PROBLEMS: u64 = 12;
const MAX_ROWS: u64 = 1000;
const MAX_TIME: u64 = 9999;
const MAX_FAILURES: u64 = 9_999_999;

impl Judged for ContestRank {
    const ORIGIN: &str = "HDU 2093";
    const SOLUTION: &str = include_str!("../../assets/solutions/contest-rank.cpp");
    const EDGES: &[Recipe] = &[
        ("nothing tried", &[("rows", LEAST), ("cell", LEAST), ("aligned", LEAST)]),
        (
            "all tied, names of both cases",
            &[
                ("rows", &[5]),
                ("cell", LEAST),
                ("name length", LEAST),
                ("letters", &[2, 0, 1, 4, 3]),
            ],
        ),
        (
            "one name starts another",
            &[
                ("rows", &[3]),
                ("cell", &[2]),
                ("minute", &[7]),
                ("name length", &[10, 9, 1]),
                ("letters", LEAST),
            ],
        ),
        (
            "every kind of cell",
            &[
                ("problems", &[4]),
                ("penalty", &[13]),
                ("rows", &[3]),
                ("cell", &[0, 1, 2, 3, 3]),
                ("minute", &[5, 40, 300]),
                ("tries", &[12, 2]),
                ("aligned", MOST),
            ],
        ),
        (
            "more solved beats less time",
            &[
                ("problems", &[2]),
                ("rows", &[3]),
                ("cell", &[2, 0, 2, 2, 0, 2]),
                ("minute", &[9, 200, 300, 4]),
                ("name length", LEAST),
                ("letters", &[0, 2, 4]),
            ],
        ),
    ];
    const LIMITS: &[Recipe] = &[
        (
            "most rows and problems, longest names",
            &[("problems", MOST), ("rows", MOST), ("name length", MOST)],
        ),
        ("most rows, all tied", &[("problems", LEAST), ("rows", MOST), ("cell", LEAST)]),
        (
            "the largest cells",
            &[
                ("problems", MOST),
                ("penalty", MOST),
                ("rows", &[9]),
                ("cell", &[3, 1, 2, 2, 2]),
                ("minute", &[999, 998, 1]),
                ("tries", MOST),
                ("failures", MOST),
            ],
        ),
        (
            "every problem solved",
            &[
                ("problems", MOST),
                ("rows", &[9]),
                ("cell", &[2]),
                ("minute", &[800, 1, 640, 99, 333]),
            ],
        ),
    ];

    fn generate(dice: &mut Dice<'_>) -> String {
        let (problems, penalty) =
            (dice.size("problems", 1..=MAX_PROBLEMS), dice.amount("penalty", 10..=20));
        let width = if dice.choice("aligned", 4) == 3 { LONGEST as usize } else { 0 };
        let mut names = Names::new(Names::EITHER_CASE);
        let rows = dice.list("rows", 1..=MAX_ROWS, |dice| {
            let (name, mut time) = (names.roll(dice), 0);
            let cells = dice.list("cells", problems..=problems, |dice| {
                let cell = roll_cell(dice);
                // The total must keep to four digits.
                let fits = time + cell.time(penalty as u32) <= MAX_TIME;
                time += if fits { cell.time(penalty as u32) } else { 0 };
                if fits { written(cell) } else { "0".to_owned() }
            });
            let words = [name].into_iter().chain(cells).map(|word| format!("{word:width$}"));
            join(words, " ").trim_end().to_owned()
        });
        format!("{problems} {penalty}\n{}", one_a_line(rows))
    }

    fn write_back(contest: &Contest<'_>) -> Result<String, Breach> {
        let rows = contest.rows();
        within(1, "n", contest.problems().into(), 1..=MAX_PROBLEMS)?;
        within(1, "m", contest.penalty(), 10..=20)?;
        within(rows.len() + 1, "a number of contestants", rows.len() as u64, 1..=MAX_ROWS)?;
        let mut names = Names::new(Names::EITHER_CASE);
        for (line, row) in (2..).zip(rows) {
            names.admit(line, row.name())?;
            for cell in row.cells() {
                within(line, "a minute", cell.minute, u32::from(cell.is_solved())..=999)?;
                let most = if cell.is_solved() { 99 } else { MAX_FAILURES };
                within(line, "wrong tries", cell.wrong_tries.into(), 0..=most)?;
            }
            within(line, "a total time", row.time(), 0..=MAX_TIME)?;
        }
        let rows = rows
            .iter()
            .map(|row| format!("{} {}", row.name(), join(row.cells().map(written), " ")));
        Ok(format!("{} {}\n{}", contest.problems(), contest.penalty(), one_a_line(rows)))
    }

    /// The published samples align their columns with runs of blanks.
    fn standardise(text: &str) -> String {
        let mut single = text.replace('\t', " ");
        let mut previous = '\n';
        single.retain(|character| {
            (std::mem::replace(&mut previous, character), character) != (' ', ' ')
        });
        single
    }

    fn cause(_: &Contest<'_>, &Difference { line, expected, found }: &Difference<'_>) -> String {
        let words: Vec<&str> = expected.split_whitespace().collect();
        format!(
            "place {} is {}, with {} solved in time {}, but the output has {}",
            line + 1,
            words[0],
            words[1],
            words[2],
            quoted(found)
        )
    }

    fn mistakes(known: &mut Mistakes<Self>) {
        let mut costs = |name, advice, cost: Cost| {
            known.prints(name, advice, move |contest| table(&ranked(contest, cost, by_the_rules)))
        };
        costs(
            "a fixed penalty of 20",
            "Every wrong try costs 20. It should cost m, the second number of the input.",
            |cell, _| by_cell(cell, 20),
        );
        costs(
            "no penalty",
            "Wrong tries cost nothing. In `t(k)`, each of the k tries adds m to the time.",
            |cell, _| by_cell(cell, 0),
        );
        costs(
            "a penalty of 1",
            "A wrong try costs 1. In `t(k)`, each of the k tries adds m to the time.",
            |cell, _| by_cell(cell, 1),
        );
        costs(
            "penalises unsolved problems",
            "Tries on an unsolved problem (`-k`) add to the time. They should cost nothing unless \
             the problem is solved.",
            |cell, m| {
                (
                    cell.is_solved(),
                    u64::from(cell.minute) + u64::from(cell.wrong_tries) * u64::from(m),
                )
            },
        );
        costs(
            "one penalty a problem",
            "`t(k)` costs one penalty whatever k is. It should cost k of them.",
            |cell, m| by_cell(Cell { wrong_tries: cell.wrong_tries.min(1), ..cell }, m),
        );
        costs(
            "reads one digit of k",
            "Only the first digit of k in `t(k)` is read. It can have two.",
            |cell, m| {
                by_cell(
                    Cell {
                        wrong_tries: if cell.wrong_tries > 9 {
                            cell.wrong_tries / 10
                        } else {
                            cell.wrong_tries
                        },
                        ..cell
                    },
                    m,
                )
            },
        );
        costs(
            "counts `0` as solved",
            "An untried problem (`0`) is counted as solved. Only a positive minute should be.",
            |cell, m| (cell.is_solved() || cell.wrong_tries == 0, cell.time(m)),
        );
        costs(
            "counts `-k` as solved",
            "A failed problem (`-k`) is counted as solved. Only a positive minute should be.",
            |cell, m| (cell.is_solved() || cell.wrong_tries > 0, cell.time(m)),
        );

        let mut orders = |name, advice, order: Order| {
            known.prints(name, advice, move |contest| table(&ranked(contest, by_cell, order)))
        };
        orders(
            "names in reverse order",
            "Ties are ordered by name from Z to A. The smaller name should come first.",
            |a, b| (b.solved, a.time, b.name).cmp(&(a.solved, b.time, a.name)),
        );
        orders(
            "more time ranks higher",
            "Between equals, more time ranks higher. Less time should.",
            |a, b| (b.solved, b.time, a.name).cmp(&(a.solved, a.time, b.name)),
        );
        orders(
            "ignores the time",
            "Time plays no part in the order. Between equals, less time should rank higher; only \
             then does the name count.",
            |a, b| (b.solved, a.name).cmp(&(a.solved, b.name)),
        );
        orders(
            "time before problems solved",
            "Time is compared first. The number solved should come first, with time only breaking \
             its ties.",
            |a, b| (a.time, b.solved, a.name).cmp(&(b.time, a.solved, b.name)),
        );
        orders(
            "worst first",
            "The table is upside down. The best contestant should come first.",
            |a, b| by_the_rules(b, a),
        );

        let mut formats = |name, advice, line: fn(&Total<'_>) -> String| {
            known.prints(name, advice, move |contest| {
                one_a_line(ranked(contest, by_cell, by_the_rules).iter().map(line))
            });
        };
        formats("no columns", "The columns are not padded. Print with `%-10s %2d %4d`.", |row| {
            format!("{} {} {}", row.name, row.solved, row.time)
        });
        formats(
            "names aligned right",
            "Names are aligned to the right. Align them to the left: `%-10s`.",
            |row| format!("{:>10} {:>2} {:>4}", row.name, row.solved, row.time),
        );

        let mut ties = |name, advice, order: Order, key: fn(&str) -> String| {
            known.resembles(
                name,
                advice,
                move |contest| table(&ranked(contest, by_cell, order)),
                move |contest, output| {
                    is_right_but_for_ties(&right_answer::<Self>(contest), output, key)
                },
            );
        };
        ties(
            "ignores the case of names",
            "Names are compared without regard to case. They should compare by their bytes, so \
             that Z comes before a.",
            |a, b| {
                (b.solved, a.time, a.name.to_lowercase()).cmp(&(
                    a.solved,
                    b.time,
                    b.name.to_lowercase(),
                ))
            },
            str::to_lowercase,
        );
        ties(
            "no tie-break by name",
            "Only the order within ties is wrong. Contestants with the same number solved and the \
             same time should be ordered by name.",
            |a, b| (b.solved, a.time).cmp(&(a.solved, b.time)),
            |_| String::new(),
        );
        known.overflows(
            "too little room for rows",
            MAX_ROWS,
            |rows| plural(rows, "row"),
            |contest| contest.rows().len() as u64,
        );
        known.overflows(
            "too little room for a name",
            LONGEST,
            |letters| format!("names of {letters} letters"),
            |contest| contest.rows().iter().map(|row| row.name().len() as u64).max().unwrap_or(0),
        );
        known.overflows(
            "too little room for cells",
            MAX_PROBLEMS,
            |count| plural(count, "problem"),
            |contest| contest.problems().into(),
        );
    }
}

fn roll_cell(dice: &mut Dice<'_>) -> Cell {
    let (minute, wrong_tries) = match dice.choice("cell", 4) {
        0 => (0, 0),
        1 => (0, dice.amount("failures", 1..=MAX_FAILURES)),
        2 => (dice.amount("minute", 1..=999), 0),
        _ => (dice.amount("minute", 1..=999), dice.amount("tries", 1..=99)),
    };
    Cell { minute: minute as u32, wrong_tries: wrong_tries as u32 }
}

fn written(Cell { minute, wrong_tries }: Cell) -> String {
    match (minute, wrong_tries) {
        (_, 0) => minute.to_string(),
        (0, _) => format!("-{wrong_tries}"),
        _ => format!("{minute}({wrong_tries})"),
    }
}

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
