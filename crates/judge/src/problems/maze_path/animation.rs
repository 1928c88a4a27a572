//! The search spreads one distance at a time, and then the path is read backwards.

use anyhow::Result;
use common::Problem;
use common::grid::Point;
use maze_path::{Maze, MazePath};
use serde_json::json;

use crate::model::Scene;
use crate::problems::drawing::drawable_grid;

pub fn scenes(maze: &Maze) -> Result<Vec<Scene>> {
    let walls = maze.walls();
    drawable_grid(walls.height(), walls.width())?;
    let (distances, route) = (maze.distances(), MazePath.solve(maze));
    let path = route.path().unwrap_or_default();
    let mut scene = Scene::new(
        json!({ "walls": walls, "distances": distances, "path": path }),
        message!("Find a shortest way from the top left corner to the bottom right one."),
        json!({ "reach": -1, "traced": 0 }),
    );
    let all = || distances.rows().flatten().flatten().copied();
    let furthest = distances[walls.last_point()].or(all().max());
    for reach in furthest.into_iter().flat_map(|furthest| 0..=furthest) {
        let words = match reach {
            0 => message!("The search starts in the corner, at distance 0."),
            _ => plural!(
                all().filter(|&it| it == reach).count(),
                "One step further, it reaches {count} new cell, at distance {reach}.",
                "One step further, it reaches {count} new cells, at distance {reach}."
            ),
        };
        scene.step(words, json!({ "reach": reach, "traced": 0 }));
    }
    let name = |cell: &Point| format!("({}, {})", cell.row, cell.column);
    for (traced, cell) in (1..).zip(path.iter().rev()) {
        let words = match traced {
            _ if traced == path.len() => {
                message!("Back at the start. Read forwards, these cells are the answer.")
            }
            1 => message!("That is the goal. Each cell remembers where it was entered from."),
            _ => message!(
                "{later} was entered from {earlier}.",
                later = name(&path[path.len() - traced + 1]),
                earlier = name(cell)
            ),
        };
        scene.step(words, json!({ "reach": furthest, "traced": traced }));
    }
    if path.is_empty() {
        let reach = furthest.map_or(-1, i64::from);
        let words = message!("No new cell can be reached, so there is no path.");
        scene.step(words, json!({ "reach": reach, "traced": 0 }));
    }
    Ok(vec![scene])
}
