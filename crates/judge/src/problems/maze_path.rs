//! maze-path: a 5×5 maze with exactly one shortest path.

use std::collections::HashMap;
use std::sync::LazyLock;

use common::Problem;
use common::bfs::breadth_first;
use common::direction::Direction::{self, Down, Left, Right, Up};
use common::grid::{Grid, Point};
use common::text::plural;
use itertools::join;
use maze_path::{Maze, MazePath};

use super::one_a_line;
use crate::compare::{self, Outcome, quoted};
use crate::dice::{Dice, LEAST, MOST};
use crate::mistakes::Mistakes;
use crate::subject::{Breach, Judged, Recipe, require};
use crate::verdict::Verdict;

const SIDE: u32 = 5;
const START: Point = Point::new(0, 0);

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

impl Judged for MazePath {
    const ORIGIN: &str = "POJ 3984";
    const SOLUTION: &str = include_str!("../../assets/solutions/maze-path.cpp");
    const EDGES: &[Recipe] = &[
        ("along the top and the right", &[("winds", LEAST), ("path", LEAST), ("open", LEAST)]),
        ("along the left and the bottom", &[("winds", LEAST), ("path", MOST), ("open", MOST)]),
        ("the shortest detour", &[("winds", MOST), ("path", LEAST), ("open", LEAST)]),
        ("a longer way is open too", &[("winds", LEAST), ("path", LEAST), ("open", MOST)]),
        ("the path goes left", &[("winds", MOST), ("path", LEAST), ("open", MOST)]),
    ];
    const LIMITS: &[Recipe] =
        &[("the longest path, which goes up", &[("winds", MOST), ("path", MOST)])];

    fn generate(dice: &mut Dice<'_>) -> String {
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

    fn write_back(maze: &Maze) -> Result<String, Breach> {
        let walls = maze.walls();
        require(
            1,
            (walls.height(), walls.width()) == (SIDE, SIDE),
            "a maze of 5 rows and 5 columns",
        )?;
        let count = shortest_paths(walls).map_or(0, |(_, count)| count);
        require(1, count == 1, &format!("exactly one shortest path, found {count}"))?;
        Ok(written(walls))
    }

    /// Walks the path, so that any shortest one is right where a maze has several.
    fn check(maze: &Maze, expected: &str, output: &str) -> Outcome {
        let plain = compare::exactly(expected, output, |difference| Self::cause(maze, difference));
        let shortest = path(maze).len();
        if plain.verdict != Verdict::WrongAnswer || shortest == 0 || output.trim().is_empty() {
            return plain;
        }
        let (line, cause) = match walk(maze, output, false) {
            Ok(cells) if cells == shortest => return Outcome::ACCEPTED,
            Ok(cells) => (
                plain.line,
                format!(
                    "the path takes {}, but {} are enough",
                    plural(cells - 1, "step"),
                    shortest - 1
                ),
            ),
            Err((line, cause)) => (Some(line), cause),
        };
        Outcome::rejected(Verdict::WrongAnswer, line, cause)
    }

    fn mistakes(known: &mut Mistakes<Self>) {
        let mut edit = |name, advice, change: fn(&mut Vec<Point>)| {
            known.prints(name, advice, move |maze| {
                let mut path = path(maze);
                change(&mut path);
                printed(&path)
            });
        };
        edit(
            "prints backwards",
            "The path is printed from the goal to the start. Following the predecessors gives it \
             backwards: reverse it.",
            |path| path.reverse(),
        );
        edit(
            "swaps row and column",
            "Each cell is printed as (column, row). The row should come first.",
            |path| {
                path.iter_mut().for_each(|point| *point = Point::new(point.column, point.row));
            },
        );
        edit(
            "counts from 1",
            "Rows and columns are counted from 1. They should count from 0.",
            |path| {
                path.iter_mut().for_each(|point| *point = point.step(Direction::DownRight));
            },
        );
        edit("omits the start", "The start is left out. The path should include (0, 0).", |path| {
            path.retain(|&point| point != START)
        });
        edit("omits the goal", "The goal is left out. The path should include (4, 4).", |path| {
            path.truncate(path.len() - 1)
        });
        known.edits(
            "no space after the comma",
            "The space after the comma is missing: write `(0, 0)`.",
            |answer| answer.replace(' ', ""),
        );

        known.resembles(
            "not the shortest path",
            "The path is always legal but not always the shortest, as happens with depth-first \
             search. Breadth-first search reaches each cell by a shortest route.",
            |maze| printed(&longest_path(maze.walls(), vec![START])),
            |maze, output| walk(maze, output, false).is_ok(),
        );
        known.resembles(
            "moves diagonally",
            "The path cuts corners diagonally. A step goes only up, down, left or right.",
            |maze| {
                let mut path = path(maze);
                let corner = path.windows(3).position(|three| {
                    three[0].row != three[2].row && three[0].column != three[2].column
                });
                path.remove(corner.map_or(1, |corner| corner + 1));
                printed(&path)
            },
            |maze, output| walk(maze, output, true).is_ok_and(|cells| cells <= path(maze).len()),
        );
        for (name, ways, words) in [
            ("never moves up", &[Up][..], "up"),
            ("never moves left", &[Left], "left"),
            ("moves only right and down", &[Up, Left], "up or left"),
        ] {
            let advice = format!(
                "It fails exactly when the path has to go {words}. All four directions must be \
                 searched."
            );
            known.fails_when(name, &advice, move |maze| {
                path(maze)
                    .windows(2)
                    .any(|step| ways.iter().any(|&way| step[0].step(way) == step[1]))
            });
        }
        known.overflows(
            "too little room for the path",
            17,
            |cells| format!("a path of {cells} cells"),
            |maze| path(maze).len() as u64,
        );
    }
}

fn written(walls: &Grid<bool>) -> String {
    one_a_line(walls.rows().map(|row| join(row.iter().map(|&wall| u8::from(wall)), " ")))
}

fn printed(path: &[Point]) -> String {
    one_a_line(path.iter().map(|&point| label(point)))
}

fn label(Point { row, column }: Point) -> String {
    format!("({row}, {column})")
}

fn path(maze: &Maze) -> Vec<Point> {
    MazePath.solve(maze).path().unwrap_or_default().to_vec()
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

/// The longest way from the end of `so_far` to the goal; empty if there is none.
fn longest_path(walls: &Grid<bool>, so_far: Vec<Point>) -> Vec<Point> {
    let end = so_far[so_far.len() - 1];
    if end == walls.last_point() {
        return so_far;
    }
    let onward = [Down, Up, Right, Left].map(|way| end.step(way)).into_iter();
    let onward = onward.filter(|next| walls.get(*next) == Some(&false) && !so_far.contains(next));
    onward
        .map(|next| longest_path(walls, [&so_far[..], &[next]].concat()))
        .max_by_key(Vec::len)
        .unwrap_or_default()
}

/// Follows the output through the maze, and gives its number of cells, or the line at fault and
/// why.
fn walk(maze: &Maze, output: &str, allows_diagonals: bool) -> Result<usize, (usize, String)> {
    let (mut previous, mut cells) = (None::<Point>, 0);
    for line in compare::lines(output) {
        let parsed =
            line.strip_prefix('(').and_then(|line| line.strip_suffix(')')?.split_once(", "));
        let point = parsed
            .and_then(|(row, column)| Some(Point::new(row.parse().ok()?, column.parse().ok()?)));
        let Some(point) = point.filter(|&point| label(point) == line) else {
            return Err((
                cells,
                format!("expected a cell written as `(row, column)`, found {}", quoted(line)),
            ));
        };
        let is_next = |from: Point| {
            let ways = if allows_diagonals { &Direction::ALL[..] } else { &Direction::STRAIGHT };
            ways.iter().any(|&way| from.step(way) == point)
        };
        match (previous, maze.walls().get(point)) {
            (None, _) if point != START => Err(format!("the path starts at {line}, not at (0, 0)")),
            (_, None) => Err(format!("{line} is outside the maze")),
            (_, Some(true)) => Err(format!("{line} is a wall")),
            (Some(from), _) if !is_next(from) => {
                Err(format!("{line} is not one step from {}", label(from)))
            }
            _ => Ok(()),
        }
        .map_err(|cause| (cells, cause))?;
        (previous, cells) = (Some(point), cells + 1);
    }
    match (previous.unwrap_or(START), maze.walls().last_point()) {
        (end, goal) if end == goal && cells > 0 => Ok(cells),
        (end, goal) => {
            Err((cells, format!("the path ends at {}, not at {}", label(end), label(goal))))
        }
    }
}
