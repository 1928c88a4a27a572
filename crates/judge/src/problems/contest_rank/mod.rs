//! contest-rank: scoreboards full of ties.

mod cases;
mod mistakes;

use std::time::Duration;

use contest_rank::{Contest, ContestRank};

use crate::engine::compare::{Difference, quoted};
use crate::engine::dice::Dice;
use crate::engine::{Message, Origin, OriginalLimits, Probe, Recipe};
use crate::problems::builtin::Judged;
use crate::problems::known::Mistakes;
use crate::problems::strict::Breach;

const MAX_PROBLEMS: u64 = 12;
const MAX_ROWS: u64 = 1000;

impl Judged for ContestRank {
    const ORIGIN: Origin = Origin {
        name: "HDU 2093",
        ids: &["HDU 2093"],
        title: "考试排名",
        stems: &["rank", "contest"],
        limits: Some(OriginalLimits { cpu: Duration::from_secs(1), mebibytes: 32 }),
    };
    const STATEMENT: &str = include_str!("statement.md");
    const CHINESE_STATEMENT: &str = include_str!("statement.zh.md");
    const VALIDATOR: &str = include_str!("validator.cpp");
    const SOLUTION: &str = include_str!("solution.cpp");
    const EDGES: &[Recipe] = cases::EDGES;
    const LIMITS: &[Recipe] = cases::LIMITS;
    const PROBES: &[Probe] = cases::PROBES;
    const NARROWER: &[(&str, Message)] = cases::NARROWER;

    fn generate(dice: &mut Dice<'_>) -> String {
        cases::generate(dice)
    }

    fn write_back(contest: &Contest<'_>) -> Result<String, Breach> {
        cases::write_back(contest)
    }

    fn mistakes(known: &mut Mistakes<Self>) {
        mistakes::list(known);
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

    fn cause(_: &Contest<'_>, &Difference { line, expected, found }: &Difference<'_>) -> Message {
        let words: Vec<&str> = expected.split_whitespace().collect();
        message!(
            "place {place} is {name}, with {solved} solved in time {time}, but the output has {found}",
            place = line + 1,
            name = words[0],
            solved = words[1],
            time = words[2],
            found = quoted(found)
        )
    }
}
