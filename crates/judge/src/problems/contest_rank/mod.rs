//! contest-rank: scoreboards full of ties.

mod animation;
mod cases;
mod mistakes;

use contest_rank::{Contest, ContestRank};

use super::builtin::{Judged, Origin, files_beside};
use crate::model::{Allowance, Difference, Message, Probe, quoted};

impl Judged for ContestRank {
    files_beside!();

    const ORIGIN: Origin = Origin {
        source: "HDU 2093",
        ids: &["HDU 2093"],
        titles: ["Contest ranking", "考试排名"],
        stems: &["rank", "contest", "排名"],
    };
    const ALLOWANCE: Option<Allowance> = Some(Allowance::original(1, 32));
    const PROBES: &[Probe] = cases::PROBES;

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
