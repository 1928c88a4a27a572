//! alkane-isomer: hexanes in every numbering and every order of bonds.

mod animation;
mod cases;
mod mistakes;

use alkane_isomer::{AlkaneIsomer, Molecules};

use super::builtin::{Judged, Origin, files_beside};
use crate::model::{Difference, Message, quoted};

impl Judged for AlkaneIsomer {
    files_beside!();

    const ORIGIN: Origin = Origin {
        source: "Codeforces Gym 270437 A",
        ids: &["Gym 270437A"],
        titles: ["Hexane isomers", "化学"],
        stems: &["alkane", "hexane"],
    };

    fn cause(_: &Molecules, &Difference { line, expected, found }: &Difference<'_>) -> Message {
        message!(
            "molecule {number} is {expected}, but the output has {found}",
            number = line + 1,
            found = quoted(found)
        )
    }
}
