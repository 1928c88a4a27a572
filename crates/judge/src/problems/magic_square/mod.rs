//! magic-square: the twenty odd orders.

mod animation;
mod cases;
mod mistakes;

use common::text::clipped;
use magic_square::{MagicSquare, Order};

use super::builtin::{Judged, Origin, files_beside};
use crate::model::{Difference, Message, quoted};

impl Judged for MagicSquare {
    files_beside!();

    const ORIGIN: Origin = Origin {
        source: "Luogu P2615 (NOIP 2015)",
        ids: &["P2615"],
        titles: ["Magic square", "神奇的幻方"],
        stems: &["magic", "幻方"],
    };

    fn least_answer_bytes(order: &Order) -> u64 {
        let cells = u64::from(order.get()).pow(2);
        cells * u64::from(cells.ilog10())
    }

    fn cause(_: &Order, &Difference { line, expected, found }: &Difference<'_>) -> Message {
        let mut pairs = (1..).zip(expected.split(' ').zip(found.split_ascii_whitespace()));
        match pairs.find(|(_, (expected, found))| expected != found) {
            Some((column, (expected, found))) => {
                message!(
                    "row {row}, column {column} holds {expected}, but the output has `{found}`",
                    row = line + 1,
                    found = clipped(found, 20)
                )
            }
            None => message!(
                "row {row} is {expected}, but the output has {found}",
                row = line + 1,
                expected = quoted(expected),
                found = quoted(found)
            ),
        }
    }
}
