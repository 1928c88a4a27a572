//! The inputs of contest-rank: how they are made, and what the statement allows.

use std::ops::RangeInclusive;

use contest_rank::Cell;
use itertools::join;

use crate::model::{Dice, Message, Probe};
use crate::problems::builtin::FixedRecipe;
use crate::problems::format::{InputFormat, numbers_in, one_a_line};
use crate::problems::names::{LONGEST, Names};

pub const MAX_PROBLEMS: u64 = 12;
pub const MAX_ROWS: u64 = 1000;

const PENALTIES: RangeInclusive<u64> = 10..=20;
const MAX_MINUTE: u64 = 999;
const MAX_TIME: u64 = 9999;
/// What HDU promises, and so all that a verdict asks for.
const MAX_TRIES: u64 = 99;
/// One course's sample has seven digits in `-k`, so the validator lets that through.
const MAX_FAILURES: u64 = 9_999_999;

pub const EDGES: &[FixedRecipe] = &[
    (message!("nothing tried"), "rows: least, cell: least, aligned: least"),
    (
        message!("all tied, names of both cases"),
        "rows: 5, cell: least, name length: least, letters: 2 0 1 4 3",
    ),
    (
        message!("one name starts another"),
        "rows: 3, cell: 2, minute: 7, name length: 10 9 1, letters: least",
    ),
    (
        message!("every kind of cell"),
        "problems: 4, penalty: 13, rows: 3, cell: 0 1 2 3 3, minute: 5 40 300, tries: 12 2, \
         aligned: most",
    ),
    (
        message!("more solved beats less time"),
        "problems: 2, rows: 3, cell: 2 0 2 2 0 2, minute: 9 200 300 4, name length: least, \
         letters: 0 2 4",
    ),
];

pub const LIMITS: &[FixedRecipe] = &[
    (
        message!("most rows and problems, longest names"),
        "problems: most, rows: most, name length: most",
    ),
    (
        message!("one row and one problem short of the most"),
        "problems: most-1, rows: most-1, name length: 9 10",
    ),
    (message!("most rows, all tied"), "problems: least, rows: most, cell: least"),
    (
        message!("the largest cells"),
        "problems: most, penalty: most, rows: 9, cell: 3 1 2 2 2, minute: 999 998 1, \
         tries: most, failures: most",
    ),
    (
        message!("every problem solved"),
        "problems: most, rows: 9, cell: 2, minute: 800 1 640 99 333",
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

pub fn generate(dice: &mut Dice<'_>) -> String {
    let (problems, penalty) =
        (dice.size("problems", 1..=MAX_PROBLEMS), dice.amount("penalty", PENALTIES));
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

/// The published samples align their columns with runs of blanks.
pub fn format() -> InputFormat {
    let (least, most) = PENALTIES.into_inner();
    let row = format!(r"name:[a-zA-Z]{{1..{LONGEST}}} distinct cells[n]:[0-9()\-]{{1..20}}");
    let cpp = format!(
        "const long long MAX_MINUTE = {MAX_MINUTE}, MAX_TRIES = {MAX_TRIES}, \
         MAX_FAILURES = {MAX_FAILURES}, MAX_TIME = {MAX_TIME};\n{}",
        include_str!("promise.cpp")
    );
    let description = format!("n:1..{MAX_PROBLEMS} m:{least}..{most}\nrepeat 1..{MAX_ROWS}: {row}");
    InputFormat::new(description).aligned().promising(broken_cell, &cpp)
}

/// The first row with a cell that is in none of the four forms or past a limit, or with too long a time.
fn broken_cell(text: &str) -> Option<(usize, Message)> {
    let penalty = numbers_in(text.lines().next()?)[1] as u32;
    let time = |word: &str| {
        let mut numbers = word.split(['-', '(', ')']).map(|it| it.parse().unwrap_or(0));
        let cell = Cell { minute: numbers.next()?, wrong_tries: numbers.next().unwrap_or(0) };
        let most = if cell.is_solved() { MAX_TRIES } else { MAX_FAILURES };
        let fits = u64::from(cell.minute) <= MAX_MINUTE && u64::from(cell.wrong_tries) <= most;
        (fits && written(cell) == word).then(|| cell.time(penalty))
    };
    (1..).zip(text.lines()).skip(1).find_map(|(line, row)| {
        let expected = match row.split(' ').skip(1).map(time).sum::<Option<u64>>() {
            Some(..=MAX_TIME) => return None,
            Some(_) => message!("a total time of {most} at most", most = MAX_TIME),
            None => message!(
                "cells such as 0, -k, t and t(k), with t from 1 to {minutes}, and k from 1 to {tries} in t(k)",
                minutes = MAX_MINUTE,
                tries = MAX_TRIES
            ),
        };
        Some((line, expected))
    })
}

fn roll_cell(dice: &mut Dice<'_>) -> Cell {
    let (minute, wrong_tries) = match dice.choice("cell", 4) {
        0 => (0, 0),
        1 => (0, dice.amount("failures", 1..=MAX_TRIES)),
        2 => (dice.amount("minute", 1..=MAX_MINUTE), 0),
        _ => (dice.amount("minute", 1..=MAX_MINUTE), dice.amount("tries", 1..=MAX_TRIES)),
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
