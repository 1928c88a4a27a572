//! Ranks contestants by problems solved, then by time, then by name.
//!
//! The work is in the sort, so each row is packed into one integer that compares as the rules do:
//!
//! ```text
//! │ unsolved │ time    │ start of the name │ row number │
//! │ 10 bits  │ 62 bits │ 24 bits           │ 32 bits    │
//! ```
//!
//! Sorting integers touches no other memory. Only rows that tie on the first three fields are then
//! put in order by their whole names.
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

use std::hint::select_unpredictable;

use common::explain::Page;
use common::{InputError, Problem};

const MAX_PROBLEMS: u16 = 1000;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row<'a> {
    /// The name and the cells. Only the totals are needed to rank, so the cells stay as text.
    line: &'a str,
    name_length: u32,
    /// The columns that the name takes on screen, up to 255.
    name_width: u8,
    solved: u16,
    time: u64,
}

/// What a contestant did on one problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// When it was solved, or 0 if it never was.
    pub minute: u32,
    /// The tries that failed.
    pub wrong_tries: u32,
}

/// The rows from best to worst.
#[derive(Clone, Debug)]
pub struct Standings<'a> {
    rows: &'a [Row<'a>],
    keys: Vec<u128>,
}

impl Cell {
    /// Whether the problem was solved.
    #[inline]
    pub fn is_solved(self) -> bool {
        self.minute > 0
    }

    /// What this cell adds to the time. Wrong tries cost nothing unless the problem was solved.
    #[inline]
    pub fn time(self, penalty: u32) -> u64 {
        let time = u64::from(self.minute) + u64::from(self.wrong_tries) * u64::from(penalty);
        select_unpredictable(self.is_solved(), time, 0)
    }
}

impl<'a> Row<'a> {
    /// The contestant's name.
    #[inline]
    pub fn name(&self) -> &'a str {
        &self.line[..self.name_length as usize]
    }

    /// One cell for each problem.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<'a> {
        parse::cells_again(&self.line[self.name_length as usize..])
    }

    /// The number of problems solved.
    pub fn solved(&self) -> u16 {
        self.solved
    }

    /// The minutes and penalties of the solved problems.
    pub fn time(&self) -> u64 {
        self.time
    }

    /// The sort key in the diagram above. The time fits: 1000 × (10⁹ + 10⁹ × 10⁶) < 2⁶².
    fn key(&self, row_number: u32) -> u128 {
        // A short name is filled with zeros, which sort first, as its end does. No name holds one.
        let letter = |place: usize| self.name().as_bytes().get(place).copied().unwrap_or(0);
        let start = u32::from_be_bytes([0, letter(0), letter(1), letter(2)]);
        u128::from(MAX_PROBLEMS - self.solved) << 118
            | u128::from(self.time) << 56
            | u128::from(start) << 32
            | u128::from(row_number)
    }
}

impl<'a> Contest<'a> {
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

    /// Ranks the rows.
    ///
    /// # Complexity
    /// O(rows × log rows) comparisons.
    pub fn standings(&self) -> Standings<'_> {
        let rows = &self.rows;
        let mut keys: Vec<u128> =
            rows.iter().zip(0..).map(|(row, number)| row.key(number)).collect();
        keys.sort_unstable();
        for tied in keys.chunk_by_mut(|a, b| a >> 32 == b >> 32) {
            // This sort is stable, so equal names stay in the order of their row numbers.
            tied.sort_by_key(|&key| rows[key as u32 as usize].name());
        }
        Standings { rows, keys }
    }
}

impl<'a> Standings<'a> {
    /// The rows from best to worst.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &'a Row<'a>> + Clone {
        self.keys.iter().map(|&key| &self.rows[key as u32 as usize])
    }
}

impl Problem for ContestRank {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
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
