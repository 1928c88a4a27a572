//! lizard-spock: short games whose cycles wrap at different lengths.

mod animation;
mod cases;
mod mistakes;

use lizard_spock::{Game, LizardSpock};

use super::builtin::{Judged, Origin, files_beside};
use crate::model::{Difference, Message, quoted};

impl Judged for LizardSpock {
    files_beside!();

    const ORIGIN: Origin = Origin {
        source: "Luogu P1328 (NOIP 2014)",
        ids: &["P1328"],
        titles: ["Rock, paper, scissors, lizard, Spock", "生活大爆炸版石头剪刀布"],
        stems: &["rps", "lizard", "石头剪刀布"],
    };

    fn cause(game: &Game, difference: &Difference<'_>) -> Message {
        let score = game.score_after(game.rounds());
        message!(
            "A wins {a} and B wins {b}, but the output has {found}",
            a = plural!(score.a_wins, "{count} round", "{count} rounds"),
            b = score.b_wins,
            found = quoted(difference.found)
        )
    }
}
