//! The inputs of contest-rank: how they are made, and what the statement allows.

use contest_rank::{Cell, Contest};
use itertools::join;

use super::{MAX_PROBLEMS, MAX_ROWS};
use crate::model::{Dice, LEAST, MOST, Message, NEXT_TO_MOST, Probe, Recipe};
use crate::problems::names::{LONGEST, Names};
use crate::problems::one_a_line;
use crate::problems::strict::{Violation, within};

const MAX_TIME: u64 = 9999;
/// What HDU promises, and so all that a verdict asks for.
const MAX_TRIES: u64 = 99;
/// One course's sample has seven digits in `-k`, so the validator lets that through.
const MAX_FAILURES: u64 = 9_999_999;

pub const EDGES: &[Recipe] = &[
    (message!("nothing tried"), &[("rows", LEAST), ("cell", LEAST), ("aligned", LEAST)]),
    (
        message!("all tied, names of both cases"),
        &[("rows", &[5]), ("cell", LEAST), ("name length", LEAST), ("letters", &[2, 0, 1, 4, 3])],
    ),
    (
        message!("one name starts another"),
        &[
            ("rows", &[3]),
            ("cell", &[2]),
            ("minute", &[7]),
            ("name length", &[10, 9, 1]),
            ("letters", LEAST),
        ],
    ),
    (
        message!("every kind of cell"),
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
        message!("more solved beats less time"),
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

pub const LIMITS: &[Recipe] = &[
    (
        message!("most rows and problems, longest names"),
        &[("problems", MOST), ("rows", MOST), ("name length", MOST)],
    ),
    (
        message!("one row and one problem short of the most"),
        &[("problems", NEXT_TO_MOST), ("rows", NEXT_TO_MOST), ("name length", &[9, 10])],
    ),
    (message!("most rows, all tied"), &[("problems", LEAST), ("rows", MOST), ("cell", LEAST)]),
    (
        message!("the largest cells"),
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
        message!("every problem solved"),
        &[("problems", MOST), ("rows", &[9]), ("cell", &[2]), ("minute", &[800, 1, 640, 99, 333])],
    ),
];

pub const PROBES: &[Probe] = &[Probe {
    input: "4 20\nann -9999996 5 -40000 0\nbob 7(1) -1000 -9999999 -200\n",
    warning: Some(message!(
        "It is wrong when a problem has 100 failed tries or more. HDU promises fewer, but \
              one course's version has `-9999996`: keep the count in an `int`, and leave room \
              for a cell of eight characters."
    )),
}];

pub const NARROWER: &[(&str, Message)] = &[
    ("the number of problems", message!("n from 1 to 12")),
    ("the penalty", message!("m from 10 to 20")),
    ("a cell (", message!("a cell (0, -k, t or t(k), with t below 1000 and k below 100)")),
];

pub fn generate(dice: &mut Dice<'_>) -> String {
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

pub fn write_back(contest: &Contest<'_>) -> Result<String, Violation> {
    let rows = contest.rows();
    within(1, "n", contest.problems().into(), 1..=MAX_PROBLEMS)?;
    within(1, "m", contest.penalty(), 10..=20)?;
    within(rows.len() + 1, message!("a number of contestants"), rows.len() as u64, 1..=MAX_ROWS)?;
    let mut names = Names::new(Names::EITHER_CASE);
    for (line, row) in (2..).zip(rows) {
        names.admit(line, row.name())?;
        for cell in row.cells() {
            within(line, message!("a minute"), cell.minute, u32::from(cell.is_solved())..=999)?;
            let most = if cell.is_solved() { MAX_TRIES } else { MAX_FAILURES };
            within(line, message!("wrong tries"), cell.wrong_tries.into(), 0..=most)?;
        }
        within(line, message!("a total time"), row.add_up(contest.penalty()).time(), 0..=MAX_TIME)?;
    }
    let rows =
        rows.iter().map(|row| format!("{} {}", row.name(), join(row.cells().map(written), " ")));
    Ok(format!("{} {}\n{}", contest.problems(), contest.penalty(), one_a_line(rows)))
}

fn roll_cell(dice: &mut Dice<'_>) -> Cell {
    let (minute, wrong_tries) = match dice.choice("cell", 4) {
        0 => (0, 0),
        1 => (0, dice.amount("failures", 1..=MAX_TRIES)),
        2 => (dice.amount("minute", 1..=999), 0),
        _ => (dice.amount("minute", 1..=999), dice.amount("tries", 1..=MAX_TRIES)),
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
