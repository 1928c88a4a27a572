//! contest-rank: scoreboards full of ties.

mod cases;
mod mistakes;

use std::time::Duration;

use contest_rank::{Contest, ContestRank};

use super::builtin::{Judged, files_beside};
use crate::model::{Difference, Message, Origin, OriginalLimits, Probe, quoted};

const MAX_PROBLEMS: u64 = 12;
const MAX_ROWS: u64 = 1000;

impl Judged for ContestRank {
    files_beside!();

    const ORIGIN: Origin = Origin {
        name: "HDU 2093",
        ids: &["HDU 2093"],
        title: "考试排名",
        stems: &["rank", "contest"],
        limits: Some(OriginalLimits { cpu: Duration::from_secs(1), mebibytes: 32 }),
    };
    const PROBES: &[Probe] = cases::PROBES;
    const NARROWER: &[(&str, Message)] = cases::NARROWER;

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
