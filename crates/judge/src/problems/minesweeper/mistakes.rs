//! What people get wrong in minesweeper.

use common::direction::Direction;
use common::grid::{Grid, Point};
use itertools::join;
use minesweeper::Minesweeper;

use super::cases::MAX_SIDE;
use crate::model::{Label, Message};
use crate::problems::format::one_a_line;
use crate::problems::known::Mistakes;

pub fn list(known: &mut Mistakes<Minesweeper>) {
    known.sibling(
        Label::new("solves-uva-10189", || message!("Written for UVa 10189")),
        message!("This program is for UVa 10189, which has several fields, each under a line `Field #1:`. It may well be right there. This problem is Luogu P2670: one field, `?` for a safe cell, and no heading."),
        "2 3\n*..\n...\n1 2\n.*\n0 0\n",
        |output| output.contains("Field #"),
    );

    let mut looks = |id, advice: Message, neighbour: Box<Neighbour>| {
        known.prints(id, advice, move |field| counts(field.mines(), &neighbour))
    };
    let eight = message!("A cell has eight neighbours, by its sides and by its corners.");
    let only = |keep: fn(Direction) -> bool| -> Box<Neighbour> {
        Box::new(move |_, point, way| keep(way).then_some(point.step(way)))
    };
    looks(
        Label::new("four-neighbours", || message!("Only four neighbours are counted")),
        message!("Only the four neighbours by a side are counted. {eight}"),
        only(|way| Direction::STRAIGHT.contains(&way)),
    );
    looks(
        Label::new("only-the-corners", || message!("Only the corners are counted")),
        message!("Only the four diagonal neighbours are counted. {eight}"),
        only(|way| !Direction::STRAIGHT.contains(&way)),
    );
    for missed in Direction::ALL {
        let advice = message!(
            "The neighbour in direction {direction} is never counted. {eight}",
            direction = missed.arrow()
        );
        looks(
            Label::new("misses-one-direction", || message!("One direction is missed")),
            advice,
            Box::new(move |_, point, way| (way != missed).then_some(point.step(way))),
        );
        for doubled in Direction::ALL.into_iter().filter(|&way| way != missed) {
            let advice = message!(
                "Direction {doubled} is counted twice and {missed} never: a slip in the table of offsets. \
                 {eight}",
                doubled = doubled.arrow(),
                missed = missed.arrow()
            );
            looks(
                Label::new("repeats-one-direction", || message!("One direction counts twice")),
                advice,
                Box::new(move |_, point, way| {
                    Some(point.step(if way == missed { doubled } else { way }))
                }),
            );
        }
    }
    let edge =
        message!("There is nothing beyond an edge: check the row and the column separately.");
    looks(
        Label::new("runs-into-the-next-row", || message!("A row runs into the next")),
        message!("The end of a row is taken to touch the start of the next. {edge}"),
        Box::new(|mines, point, way| {
            let ((rows, columns), width) = (way.offset(), mines.width());
            let place = (point.row * width + point.column)
                .checked_add_signed(rows * width as i32 + columns)?;
            Some(Point::new(place / width, place % width))
        }),
    );
    looks(
        Label::new("wraps-round-the-edges", || message!("The edges wrap round")),
        message!("The field wraps round at all its edges. {edge}"),
        Box::new(|mines, point, way| {
            let Point { row, column } = point.step(way);
            Some(Point::new(
                row.wrapping_add(mines.height()) % mines.height(),
                column.wrapping_add(mines.width()) % mines.width(),
            ))
        }),
    );
    looks(
        Label::new("wraps-round-the-edges", || message!("The edges wrap round")),
        message!("An index of -1 reaches the far side of the field, as it does in Python. {edge}"),
        Box::new(|mines, point, way| {
            let Point { row, column } = point.step(way);
            let wrap = |index, length: u32| if index == u32::MAX { length - 1 } else { index };
            Some(Point::new(wrap(row, mines.height()), wrap(column, mines.width())))
        }),
    );
    type IsLost = fn(Point, Point) -> bool;
    let borders: [(Message, IsLost); 6] = [
        (
            message!("Mines in the first row are never counted: a bounds check is off by one."),
            |at, _| at.row == 0,
        ),
        (
            message!("Mines in the first column are never counted: a bounds check is off by one."),
            |at, _| at.column == 0,
        ),
        (
            message!(
                "Mines in the first row and column are never counted: a bounds check is off by one."
            ),
            |at, _| at.row == 0 || at.column == 0,
        ),
        (
            message!("Mines in the last row are never counted: a bounds check is off by one."),
            |at, last| at.row == last.row,
        ),
        (
            message!("Mines in the last column are never counted: a bounds check is off by one."),
            |at, last| at.column == last.column,
        ),
        (
            message!(
                "Mines in the last row and column are never counted: a bounds check is off by one."
            ),
            |at, last| at.row == last.row || at.column == last.column,
        ),
    ];
    for (advice, is_lost) in borders {
        looks(
            Label::new("loses-an-edge", || message!("An edge is lost")),
            advice,
            Box::new(move |mines, point, way| {
                Some(point.step(way)).filter(|&at| !is_lost(at, mines.last_point()))
            }),
        );
    }
    for blank in ["?", ".", " "] {
        let advice = message!(
            "A cell with no mine near it is printed as `{blank}`. It should be printed as 0."
        );
        known.edits(
            Label::new("no-0-for-a-clear-cell", || message!("No 0 for a clear cell")),
            advice,
            move |answer| answer.replace('0', blank),
        );
    }
    known.edits(
        Label::new("spaces-between-cells", || message!("Spaces between the cells")),
        message!("There are spaces between the cells. A row should have none."),
        |answer| one_a_line(answer.lines().map(|row| join(row.chars(), " "))),
    );
    known.reads_line_breaks(&[
        |input| input.replace('\n', ""),
        |input| input.replace("*\n", "*").replace("?\n", "?"),
    ]);
    known.often_fails_when(
        Label::new("mixes-up-n-and-m", || message!("Rows and columns mixed up")),
        message!(
            "It is right on every square field, and fails only on others. Are n (rows) and m \
         (columns) mixed up somewhere?"
        ),
        |field| field.mines().height() != field.mines().width(),
    );
    known.overflows(
        Label::new("too-few-rows", || message!("Too little room for the rows")),
        MAX_SIDE,
        |rows| plural!(rows, "{count} row", "{count} rows"),
        |field| field.mines().height().into(),
    );
    known.overflows(
        Label::new("too-few-columns", || message!("Too little room for the columns")),
        MAX_SIDE,
        |columns| plural!(columns, "{count} column", "{count} columns"),
        |field| field.mines().width().into(),
    );
    known.overflows(
        Label::new("too-small-a-field", || message!("Too little room for the field")),
        MAX_SIDE,
        |side| message!("a side of {side}"),
        |field| field.mines().height().max(field.mines().width()).into(),
    );
}

/// The cell that a program looks at, if any, when it means to look one way from a point.
type Neighbour = dyn Fn(&Grid<bool>, Point, Direction) -> Option<Point> + Send + Sync;

fn counts(mines: &Grid<bool>, neighbour: &Neighbour) -> String {
    let symbol = |point| {
        let seen =
            Direction::ALL.into_iter().filter_map(|way| mines.get(neighbour(mines, point, way)?));
        if mines[point] {
            '*'
        } else {
            char::from(b'0' + seen.filter(|&&is_mine| is_mine).count() as u8)
        }
    };
    one_a_line((0..mines.height()).map(|row| {
        (0..mines.width()).map(|column| symbol(Point::new(row, column))).collect::<String>()
    }))
}
