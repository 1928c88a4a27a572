//! The maze with each cell's distance, then the path as arrows.

use std::collections::HashMap;

use common::direction::Direction;
use common::explain::{Page, Picture, Tint};
use common::grid::Point;
use common::{message, plural};

use crate::{Maze, START};

pub(crate) fn search(maze: &Maze, path: Option<&[Point]>, page: &mut Page) {
    let walls = &maze.walls;
    let fitting = |cell_width| Picture::new(walls.height(), walls.width(), cell_width, 76, 0);
    // The narrowest cells show most, so the other picture needs no distance that this one lacks.
    let narrow = fitting(1);
    let all = maze.distances();
    let reached = all.rows().flatten().flatten().count();
    let distances: HashMap<Point, String> = (all.points().filter(|&point| narrow.shows(point)))
        .filter_map(|point| Some((point, all[point]?.to_string())))
        .collect();
    let wide = fitting(distances.values().map(String::len).max().unwrap_or(1));
    let draw = |page: &mut Page, picture: &Picture, labels: &HashMap<Point, String>, tint: Tint| {
        page.lines(picture.draw(|point| match labels.get(&point) {
            Some(label) => tint.on(label.as_str()),
            None if walls[point] => Tint::Plain.on("#"),
            None => Tint::Faint.on("."),
        }));
    };

    page.heading(message!("Distances from the start"));
    page.say(message!(
        "The search starts at (0, 0). It labels the open cells 1 step away, then those 2 steps \
         away, and so on, trying down, up, right and left from each. # is a wall, and . is an open \
         cell that it never reaches. {omission}",
        omission = wide.omission()
    ));
    draw(page, &wide, &distances, Tint::Accent);

    let goal = walls.last_point();
    let goal_name = format!("({}, {})", goal.row, goal.column);
    let Some(path) = path else {
        page.heading(message!("Why there is no path"));
        page.say(match (walls[START], walls[goal]) {
            (true, _) => message!("The start, (0, 0), is a wall, so the search reaches nothing."),
            (_, true) => message!("The goal, {goal_name}, is a wall."),
            _ => message!(
                "The search reaches {cells}, numbered above. Walls and edges close that region in, \
                 and the goal, {goal_name}, is outside it.",
                cells = plural!(reached, "{count} cell", "{count} cells")
            ),
        });
        return;
    };

    page.heading(message!("The path"));
    page.say(message!(
        "The goal, {goal_name}, is {steps} away. Each cell remembers the neighbour that reached it \
         first; going back through those from the goal, G, gives the path. {omission}",
        steps = plural!(path.len() - 1, "{count} step", "{count} steps"),
        omission = narrow.omission()
    ));
    let arrows = path.windows(2).filter(|step| narrow.shows(step[0])).filter_map(|step| {
        let direction =
            Direction::STRAIGHT.into_iter().find(|&way| step[0].step(way) == step[1])?;
        Some((step[0], direction.arrow().to_string()))
    });
    draw(page, &narrow, &arrows.chain([(goal, "G".to_owned())]).collect(), Tint::Good);
}
