//! Ranks contestants by problems solved, then by time, then by name.
//!
//! Each row is added up to the problems solved and the time that they cost. The rules are then one
//! sort, because tuples compare field by field and [`Reverse`] turns a field round. With a
//! penalty of 20:
//!
//! ```text
//! ann  30(1)  -2     (Reverse(1), 50, "ann")
//! bo   45     0      (Reverse(1), 45, "bo")      as many solved, in less time: first
//! ```
//!
//! ```
//! use common::Problem;
//!
//! let table = contest_rank::ContestRank.answer("2 20\nann 30(1) -2\nbo 45 0")?;
//! assert_eq!(table, "bo          1   45\nann         1   50\n");
//! # Ok::<(), common::InputError>(())
//! ```

mod explain;
mod parse;
mod render;

use std::cmp::Reverse;

use common::explain::Page;
use common::{InputError, Problem};

/// The contest-rank problem.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct ContestRank;

/// The scoreboard as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest<'a> {
    problems: u16,
    penalty: u32,
    rows: Vec<Row<'a>>,
}

/// One contestant's line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row<'a> {
    name: &'a str,
    cells: Vec<Cell>,
}

/// What a contestant did on one problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// When it was solved, or 0 if it never was.
    pub minute: u32,
    /// The tries that failed.
    pub wrong_tries: u32,
}

/// A row with its totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing<'a> {
    row: &'a Row<'a>,
    solved: u16,
    time: u64,
}

/// The rows from best to worst.
#[derive(Clone, Debug)]
pub struct Standings<'a> {
    rows: Vec<Standing<'a>>,
}

impl<'a> Contest<'a> {
    /// Adds up the rows and ranks them. The sort is stable, so rows that tie on everything keep
    /// their order.
    ///
    /// # Complexity
    /// O(cells) to add up, and O(rows × log rows) comparisons.
    pub fn standings(&self) -> Standings<'_> {
        let mut rows: Vec<Standing<'_>> =
            self.rows.iter().map(|row| row.add_up(self.penalty)).collect();
        rows.sort_by_key(|row| (Reverse(row.solved), row.time, row.name()));
        Standings { rows }
    }

    /// The number of problems.
    pub fn problems(&self) -> u16 {
        self.problems
    }

    /// The minutes that each wrong try adds to a solved problem.
    pub fn penalty(&self) -> u32 {
        self.penalty
    }

    /// The rows in the order of the input.
    pub fn rows(&self) -> &[Row<'a>] {
        &self.rows
    }
}

impl Cell {
    /// Whether the problem was solved.
    pub fn is_solved(self) -> bool {
        self.minute > 0
    }

    /// What this cell adds to the time. Wrong tries cost nothing unless the problem was solved.
    pub fn time(self, penalty: u32) -> u64 {
        let time = u64::from(self.minute) + u64::from(self.wrong_tries) * u64::from(penalty);
        if self.is_solved() { time } else { 0 }
    }
}

impl<'a> Row<'a> {
    /// This row's totals. The time fits 64 bits: at most it is 1000 × (10⁹ + 10⁹ × 10⁶).
    pub fn add_up(&self, penalty: u32) -> Standing<'_> {
        let solved = self.cells().filter(|cell| cell.is_solved()).count() as u16;
        let time = self.cells().map(|cell| cell.time(penalty)).sum();
        Standing { row: self, solved, time }
    }

    /// The contestant's name.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// One cell for each problem.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied()
    }
}

impl<'a> Standing<'a> {
    /// The contestant's name.
    pub fn name(&self) -> &'a str {
        self.row.name
    }

    /// The number of problems solved.
    pub fn solved(&self) -> u16 {
        self.solved
    }

    /// The minutes and penalties of the solved problems.
    pub fn time(&self) -> u64 {
        self.time
    }
}

impl<'a> Standings<'a> {
    /// The rows from best to worst.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Standing<'a>> + Clone {
        self.rows.iter().copied()
    }
}

impl Problem for ContestRank {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
    const CHINESE: &str = include_str!("../zh.po");
    const FORMAT: &str = "`n m` (problems, penalty minutes), then a line for each contestant: \
                          a name and n cells, each `0`, `-k`, `t` or `t(k)`";
    const SAMPLE: &str = "3 20\n\
                          otter 25 -3 70(2)\n\
                          heron 15(1) 100 0\n\
                          lynx 12 48 95(1)\n\
                          badger 30 -1 60\n\
                          newt 0 -4 0\n";

    type Input<'text> = Contest<'text>;
    type Answer<'input> = Standings<'input>;

    fn parse<'text>(&self, text: &'text str) -> Result<Contest<'text>, InputError> {
        common::parse::whole(text, parse::contest)
    }

    fn solve<'input>(&self, contest: &'input Contest<'_>) -> Standings<'input> {
        contest.standings()
    }

    fn explain<'input>(&self, contest: &'input Contest<'_>, page: &mut Page) -> Standings<'input> {
        let standings = contest.standings();
        explain::totals(&standings, contest.penalty, page);
        explain::ties(&standings, page);
        standings
    }
}
