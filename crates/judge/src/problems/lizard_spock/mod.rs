//! lizard-spock: short games whose cycles wrap at different lengths.

mod cases;
mod mistakes;

use lizard_spock::{Game, LizardSpock};

use crate::engine::compare::{Difference, quoted};
use crate::engine::dice::Dice;
use crate::engine::{Message, Origin, Recipe};
use crate::problems::builtin::Judged;
use crate::problems::known::Mistakes;
use crate::problems::strict::Breach;

const MAX: u64 = 200;

impl Judged for LizardSpock {
    const ORIGIN: Origin = Origin {
        name: "Luogu P1328 (NOIP 2014)",
        ids: &["P1328"],
        title: "生活大爆炸版石头剪刀布",
        stems: &["rps", "lizard"],
        limits: None,
    };
    const STATEMENT: &str = include_str!("statement.md");
    const CHINESE_STATEMENT: &str = include_str!("statement.zh.md");
    const VALIDATOR: &str = include_str!("validator.cpp");
    const SOLUTION: &str = include_str!("solution.cpp");
    const EDGES: &[Recipe] = cases::EDGES;
    const LIMITS: &[Recipe] = cases::LIMITS;
    const NARROWER: &[(&str, Message)] = cases::NARROWER;

    fn generate(dice: &mut Dice<'_>) -> String {
        cases::generate(dice)
    }

    fn write_back(game: &Game) -> Result<String, Breach> {
        cases::write_back(game)
    }

    fn mistakes(known: &mut Mistakes<Self>) {
        mistakes::list(known);
    }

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
