//! toy-circle: rings of every size, with moves that wrap both ways.

mod animation;
mod cases;
mod mistakes;

use common::Problem;
use toy_circle::{Circle, ToyCircle};

use super::builtin::{Judged, Origin, files_beside};
use crate::model::{Difference, Message, quoted};

impl Judged for ToyCircle {
    files_beside!();

    const ORIGIN: Origin = Origin {
        source: "Luogu P1563 (NOIP 2016)",
        ids: &["P1563"],
        titles: ["Toy circle", "玩具谜题"],
        stems: &["toy", "玩具"],
    };

    fn cause(circle: &Circle<'_>, &Difference { expected, found, .. }: &Difference<'_>) -> Message {
        let number = ToyCircle.solve(circle).index + 1;
        let other = circle.toys().find(|toy| toy.name == found).map(|toy| toy.index + 1);
        let (expected, found) = (quoted(expected), quoted(found));
        match other {
            Some(other) => message!(
                "the moves end on toy {number}, {expected}, but the output has {found}, toy {other}"
            ),
            None => {
                message!("the moves end on toy {number}, {expected}, but the output has {found}")
            }
        }
    }
}
