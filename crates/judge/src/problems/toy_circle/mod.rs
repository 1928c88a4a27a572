//! toy-circle: rings of every size, with moves that wrap both ways.

mod cases;
mod mistakes;

use common::Problem;
use toy_circle::{Circle, ToyCircle};

use crate::engine::compare::{Difference, quoted};
use crate::engine::dice::Dice;
use crate::engine::{Message, Origin, Recipe};
use crate::problems::builtin::Judged;
use crate::problems::known::Mistakes;
use crate::problems::strict::Breach;

const MAX_COUNT: u64 = 100_000;

impl Judged for ToyCircle {
    const ORIGIN: Origin = Origin {
        name: "Luogu P1563 (NOIP 2016)",
        ids: &["P1563"],
        title: "玩具谜题",
        stems: &["toy"],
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

    fn write_back(circle: &Circle<'_>) -> Result<String, Breach> {
        cases::write_back(circle)
    }

    fn mistakes(known: &mut Mistakes<Self>) {
        mistakes::list(known);
    }

    fn cause(circle: &Circle<'_>, &Difference { expected, found, .. }: &Difference<'_>) -> Message {
        let number = ToyCircle.solve(circle).index + 1;
        let other = circle.toys().find(|toy| toy.name == found).map(|toy| toy.index + 1);
        let (expected, found) = (quoted(expected), quoted(found));
        match other {
            Some(other) => message!(
                "the moves end on toy {number}, {expected}, but the output has {found}, toy {other}",
                number,
                expected,
                found,
                other
            ),
            None => message!(
                "the moves end on toy {number}, {expected}, but the output has {found}",
                number,
                expected,
                found
            ),
        }
    }
}
