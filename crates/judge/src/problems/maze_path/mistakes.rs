//! What people get wrong in maze-path.

use common::direction::Direction::{self, Down, Left, Right, Up};
use common::grid::{Grid, Point};
use maze_path::MazePath;

use super::cases::START;
use super::paths::{label, path, walk};
use crate::model::{Category, Label, compare};
use crate::problems::format::one_a_line;
use crate::problems::known::Mistakes;

pub fn list(known: &mut Mistakes<MazePath>) {
    known.sibling(
        Label::new("solves-nowcoder-hj43", || message!("Written for Nowcoder HJ43")),
        message!("This program is for Nowcoder HJ43, which first reads the size of the maze, and prints `(0,0)` with no space. It may well be right there. This problem is POJ 3984: always 5×5, with no line for the size, and `(0, 0)`."),
        "3 4\n0 1 1 1\n0 0 0 1\n1 1 0 0\n",
        |output| compare::same_tokens(&output.replace(' ', ""), "(0,0) (1,0) (1,1) (1,2) (2,2) (2,3)"),
    );

    let mut edit = |id: Label, advice, change: fn(&mut Vec<Point>)| {
        known.prints(id, advice, move |maze| {
            let mut path = path(maze);
            change(&mut path);
            printed(&path)
        });
    };
    edit(
        Label::new("prints-backwards", || message!("Printed backwards")).of(Category::Backwards),
        message!(
            "The path is printed from the goal to the start. Following the predecessors gives it \
         backwards: reverse it."
        ),
        |path| path.reverse(),
    );
    edit(
        Label::new("swaps-row-and-column", || message!("Row and column swapped")),
        message!("Each cell is printed as (column, row). The row should come first."),
        |path| {
            path.iter_mut().for_each(|point| *point = Point::new(point.column, point.row));
        },
    );
    edit(
        Label::new("counts-from-1", || message!("Counting from 1")),
        message!("Rows and columns are counted from 1. They should count from 0."),
        |path| {
            path.iter_mut().for_each(|point| *point = point.step(Direction::DownRight));
        },
    );
    edit(
        Label::new("omits-the-start", || message!("The start is missing")),
        message!("The start is left out. The path should include (0, 0)."),
        |path| path.retain(|&point| point != START),
    );
    edit(
        Label::new("omits-the-goal", || message!("The goal is missing")),
        message!("The goal is left out. The path should include (4, 4)."),
        |path| path.truncate(path.len() - 1),
    );
    known.edits(
        Label::new("no-space-after-the-comma", || message!("No space after the comma")),
        message!("The space after the comma is missing: write `(0, 0)`."),
        |answer| answer.replace(' ', ""),
    );

    known.resembles(
        Label::new("not-the-shortest-path", || message!("Not the shortest path")),
        message!(
            "The path is always legal but not always the shortest, as happens with depth-first \
         search. Breadth-first search reaches each cell by a shortest route."
        ),
        |maze| printed(&longest_path(maze.walls(), vec![START])),
        |maze, output| walk(maze, output, false).is_ok(),
    );
    known.resembles(
        Label::new("moves-diagonally", || message!("Diagonal steps")),
        message!("The path cuts corners diagonally. A step goes only up, down, left or right."),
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
    let all_four = message!("All four directions must be searched.");
    for (id, ways, what) in [
        (
            Label::new("never-moves-up", || message!("Never a step up")),
            &[Up][..],
            message!("It fails exactly when the path has to go up."),
        ),
        (
            Label::new("never-moves-left", || message!("Never a step left")),
            &[Left],
            message!("It fails exactly when the path has to go left."),
        ),
        (
            Label::new("moves-only-right-and-down", || message!("Steps only right and down")),
            &[Up, Left],
            message!("It fails exactly when the path has to go up or left."),
        ),
    ] {
        let advice = what.then(&all_four);
        known.fails_when(id, advice, move |maze| {
            path(maze).windows(2).any(|step| ways.iter().any(|&way| step[0].step(way) == step[1]))
        });
    }
    known.overflows(
        Label::new("too-little-room-for-the-path", || message!("Too little room for the path")),
        17,
        |cells| message!("a path of {cells} cells"),
        |maze| path(maze).len() as u64,
    );
}

fn printed(path: &[Point]) -> String {
    one_a_line(path.iter().map(|&point| label(point)))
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
