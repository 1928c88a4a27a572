//! alkane-isomer: hexanes in every numbering and every order of bonds.

mod cases;
mod mistakes;

use alkane_isomer::{AlkaneIsomer, Molecules};

use crate::engine::compare::{Difference, quoted};
use crate::engine::dice::Dice;
use crate::engine::{Message, Origin, Recipe};
use crate::problems::builtin::Judged;
use crate::problems::known::Mistakes;
use crate::problems::strict::Breach;

const MAX_MOLECULES: u64 = 200_000;

impl Judged for AlkaneIsomer {
    const ORIGIN: Origin = Origin {
        name: "Codeforces Gym 270437 A",
        ids: &["Gym 270437A"],
        title: "化学",
        stems: &["alkane", "hexane"],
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

    fn write_back(molecules: &Molecules<'_>) -> Result<String, Breach> {
        cases::write_back(molecules)
    }

    fn mistakes(known: &mut Mistakes<Self>) {
        mistakes::list(known);
    }

    fn cause(_: &Molecules<'_>, &Difference { line, expected, found }: &Difference<'_>) -> Message {
        message!(
            "molecule {number} is {expected}, but the output has {found}",
            expected,
            number = line + 1,
            found = quoted(found)
        )
    }
}
