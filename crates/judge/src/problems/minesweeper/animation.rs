//! Each safe cell in turn looks all round it.

use anyhow::Result;
use minesweeper::Field;
use serde_json::json;

use crate::model::Scene;
use crate::problems::drawing::drawable_grid;

pub fn scenes(field: &Field) -> Result<Vec<Scene>> {
    let mines = field.mines();
    drawable_grid(mines.height(), mines.width())?;
    let safe = || mines.points().filter(|&cell| !mines[cell]);
    let counts = safe().map(|cell| json!([cell, field.mines_around(cell).count()]));
    let mut scene = Scene::new(
        json!({ "mines": mines, "counts": Vec::from_iter(counts) }),
        message!("Each safe cell counts the mines that touch it, by a side or by a corner."),
        json!({ "counted": 0, "seen": [] }),
    );
    for (counted, cell) in (1..).zip(safe()) {
        let seen = Vec::from_iter(field.mines_around(cell).map(|way| cell.step(way)));
        let words = plural!(
            seen.len(),
            "The cell in row {row}, column {column} touches {count} mine.",
            "The cell in row {row}, column {column} touches {count} mines.",
            row = cell.row + 1,
            column = cell.column + 1
        );
        scene.step(words, json!({ "counted": counted, "seen": seen, "cell": cell }));
    }
    let words = message!("Every safe cell has its count, and the mines stay as they are.");
    scene.step(words, json!({ "counted": safe().count(), "seen": [] }));
    Ok(vec![scene])
}
