//! minesweeper: fields from empty to full, and seldom square.

mod animation;
mod cases;
mod mistakes;

use common::text::visible;
use minesweeper::{Field, Minesweeper};

use super::builtin::{Judged, Origin, files_beside};
use crate::model::{Difference, Message, quoted};

impl Judged for Minesweeper {
    files_beside!();

    const ORIGIN: Origin = Origin {
        source: "Luogu P2670 (NOIP 2015)",
        ids: &["P2670"],
        titles: ["Minesweeper", "扫雷游戏"],
        stems: &["mine", "mines", "扫雷"],
    };

    fn cause(_: &Field, &Difference { line, expected, found }: &Difference<'_>) -> Message {
        match (1..)
            .zip(expected.chars().zip(found.chars()))
            .find(|(_, (expected, found))| expected != found)
        {
            Some((column, (expected, found))) => {
                let (row, found) = (line + 1, visible(&found.to_string()));
                let Some(count) = expected.to_digit(10) else {
                    return message!(
                        "row {row}, column {column} is a mine, but the output has `{found}`"
                    );
                };
                let mines = plural!(count, "{count} mine", "{count} mines");
                message!("row {row}, column {column} touches {mines}, but the output has `{found}`")
            }
            None => message!(
                "row {row} has {cells}, but the output has {found}",
                row = line + 1,
                cells = plural!(expected.len(), "{count} cell", "{count} cells"),
                found = quoted(found)
            ),
        }
    }
}
