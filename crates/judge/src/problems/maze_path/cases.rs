//! The inputs of maze-path: how they are made, and what the statement allows.

use std::collections::HashMap;
use std::sync::LazyLock;

use common::bfs::breadth_first;
use common::direction::Direction;
use common::grid::{Grid, Point};
use itertools::join;

use crate::model::Dice;
use crate::problems::builtin::FixedRecipe;
use crate::problems::format::{InputFormat, one_a_line};

pub const START: Point = Point::new(0, 0);

const SIDE: u32 = 5;
/// Every path that can be the only shortest one, which means that it never touches itself.
/// The shortest come first: 70 of 9 cells, then those that go up or left.
static PATHS: LazyLock<Vec<Vec<Point>>> = LazyLock::new(|| {
    let (mut paths, mut growing) = (Vec::new(), vec![vec![START]]);
    while let Some(path) = growing.pop() {
        let (&end, before) = path.split_last().expect("a path has its start");
        if end == Point::new(SIDE - 1, SIDE - 1) {
            paths.push(path);
            continue;
        }
        let is_apart = |next: &Point| before.iter().all(|&point| steps_between(point, *next) > 1);
        let onward = Direction::STRAIGHT.map(|way| end.step(way)).into_iter();
        let onward = onward.filter(|next| next.row < SIDE && next.column < SIDE).filter(is_apart);
        growing.extend(onward.map(|next| [&path[..], &[next]].concat()));
    }
    paths.sort_by_key(|path| (path.len(), path.clone()));
    paths
});

pub const EDGES: &[FixedRecipe] = &[
    (message!("along the top and the right"), "winds: least, path: least, open: least"),
    (message!("along the left and the bottom"), "winds: least, path: most, open: most"),
    (message!("the shortest detour"), "winds: most, path: least, open: least"),
    (message!("a longer way is open too"), "winds: least, path: least, open: most"),
    (message!("the path goes left"), "winds: most, path: least, open: most"),
];

pub const LIMITS: &[FixedRecipe] = &[
    (message!("the longest path, which goes up"), "winds: most, path: most"),
    (message!("the next path in length"), "winds: most, path: most-1"),
];

pub fn generate(dice: &mut Dice<'_>) -> String {
    let (direct, winding) = PATHS.split_at(PATHS.partition_point(|path| path.len() < 10));
    let paths = [direct, winding][dice.choice("winds", 2)];
    let path = &paths[dice.choice("path", paths.len())];
    let mut walls = Grid::from_rows(SIDE, vec![true; 25]);
    path.iter().for_each(|&point| walls[point] = false);
    for point in walls.points() {
        if dice.choice("open", 3) > 0 && walls[point] {
            walls[point] = false;
            walls[point] = shortest_paths(&walls) != Some((path.len(), 1));
        }
    }
    written(&walls)
}

pub fn format() -> InputFormat {
    let promise = |text: &str| {
        let walls = Grid::from_rows(SIDE, text.split_whitespace().map(|it| it == "1").collect());
        let count = shortest_paths(&walls).map_or(0, |(_, count)| count);
        (count != 1).then(|| (1, message!("exactly one shortest path, found {count}")))
    };
    let cpp = format!("const int SIDE = {SIDE};\n{}", include_str!("promise.cpp"));
    InputFormat::new(format!("maze[{SIDE}][{SIDE}]:0..1")).promising(promise, &cpp)
}

fn written(walls: &Grid<bool>) -> String {
    one_a_line(walls.rows().map(|row| join(row.iter().map(|&wall| u8::from(wall)), " ")))
}

fn steps_between(a: Point, b: Point) -> u64 {
    u64::from(a.row.abs_diff(b.row)) + u64::from(a.column.abs_diff(b.column))
}

/// The cells on a shortest path, and how many such paths there are.
fn shortest_paths(walls: &Grid<bool>) -> Option<(usize, u64)> {
    let around = |point: Point| Direction::STRAIGHT.map(|way| point.step(way));
    let mut closed = walls.clone();
    let enter =
        |point| closed.get_mut(point).is_some_and(|is_closed| !std::mem::replace(is_closed, true));
    let mut ways: HashMap<(Point, u32), u64> = HashMap::from([((START, 0), 1)]);
    breadth_first(START, around, enter).find_map(|(point, distance)| {
        let here = ways[&(point, distance)];
        around(point)
            .into_iter()
            .for_each(|next| *ways.entry((next, distance + 1)).or_default() += here);
        (point == walls.last_point()).then_some((distance as usize + 1, here))
    })
}
