//! The field beside its counts, and one cell's neighbourhood worked out.

use std::cmp::Reverse;

use common::direction::Direction;
use common::explain::{Page, Picture, Tint};
use common::grid::Point;
use common::{message, plural};
use itertools::join;

use crate::Field;

pub(crate) fn field(field: &Field, page: &mut Page) {
    let mines = &field.mines;
    let count = |point| field.mines_around(point).count();
    let picture = Picture::new(mines.height(), mines.width(), 1, 76, 1);

    page.heading(message!("The field and its counts"));
    page.say(message!(
        "A mine (*) stays as it is. A safe cell (?) becomes the number of mines that touch it, by \
         a side or by a corner. {omission}",
        omission = picture.omission()
    ));
    let before = picture.draw(|point| symbol(field, point));
    let after = picture.draw(|point| match char::from(field.symbol(point)) {
        '*' => Tint::Bad.on('*'),
        '0' => Tint::Faint.on('0'),
        count => Tint::Accent.on(count),
    });
    if mines.width() <= 10 {
        page.lines(before.iter().zip(after).map(|(before, after)| format!("{before}    {after}")));
    } else {
        page.lines(before.into_iter().chain([String::new()]).chain(after));
    }

    // The most instructive cell is the one with most mines around it; a sample is enough to look
    // in.
    let safe = mines.points().filter(|&point| !mines[point]).take(10_000);
    match safe.min_by_key(|&point| Reverse(count(point))) {
        Some(point) => neighbourhood(field, point, page),
        None => page.say(message!("Every cell is a mine, so there is nothing to count.")),
    }
}

fn neighbourhood(field: &Field, point: Point, page: &mut Page) {
    page.heading(message!(
        "One cell: row {row}, column {column}",
        row = point.row + 1,
        column = point.column + 1
    ));
    page.blank();
    let around: Vec<Direction> = field.mines_around(point).collect();
    let [a, b, c, d, e, f, g, h] = Direction::ALL.map(|way| symbol(field, point.step(way)));
    page.line(format_args!("{a}  {b}  {c}"));
    page.line(format_args!("{d} [{}] {e}", Tint::Good.on(around.len())));
    page.line(format_args!("{f}  {g}  {h}"));

    let inside = Direction::ALL.iter().filter_map(|&way| field.mines.get(point.step(way))).count();
    let neighbours = plural!(inside, "{count} neighbour", "{count} neighbours");
    let count = match inside {
        8 => message!("It has {neighbours}."),
        _ => message!("It has {neighbours}; - is outside the field, and counts for nothing."),
    };
    let arrows = join(around.iter().map(|way| way.arrow()), " ");
    page.say(count.then(&match around.len() {
        0 => message!("It touches no mine."),
        mines => plural!(
            mines,
            "It touches {count} mine: {arrows}",
            "It touches {count} mines: {arrows}"
        ),
    }));
}

fn symbol(field: &Field, point: Point) -> impl std::fmt::Display {
    match field.mines.get(point) {
        Some(true) => Tint::Bad.on('*'),
        Some(false) => Tint::Plain.on('?'),
        None => Tint::Faint.on('-'),
    }
}
