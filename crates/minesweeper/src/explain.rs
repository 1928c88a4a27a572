//! The field beside its counts, and one cell's neighbourhood worked out.

use std::cmp::Reverse;

use common::direction::Direction;
use common::explain::{Page, Picture, Tint};
use common::grid::Point;
use common::text::plural;
use itertools::join;

use crate::Field;

pub(crate) fn field(field: &Field, page: &mut Page) {
    let mines = &field.mines;
    let count = |point| field.mines_around(point).count();
    let picture = Picture::new(mines.height(), mines.width(), 1, 76, 1);

    page.heading("The field and its counts");
    page.say(format_args!(
        "A mine (*) stays as it is. A safe cell (?) becomes the number of mines that touch it, by \
         a side or by a corner. {}",
        picture.omission()
    ));
    let before = picture.draw(|point| symbol(field, point));
    let after = picture.draw(|point| match field.symbol(point) {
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
        None => page.say("Every cell is a mine, so there is nothing to count."),
    }
}

fn neighbourhood(field: &Field, point: Point, page: &mut Page) {
    page.heading(format_args!("One cell: row {}, column {}", point.row + 1, point.column + 1));
    page.blank();
    let around: Vec<Direction> = field.mines_around(point).collect();
    let [a, b, c, d, e, f, g, h] = Direction::ALL.map(|way| symbol(field, point.step(way)));
    page.line(format_args!("{a}  {b}  {c}"));
    page.line(format_args!("{d} [{}] {e}", Tint::Good.on(around.len())));
    page.line(format_args!("{f}  {g}  {h}"));

    let inside = Direction::ALL.iter().filter_map(|&way| field.mines.get(point.step(way))).count();
    let edge = if inside < 8 { " (- is outside the field, and counts for nothing)" } else { "" };
    let found = match around.len() {
        0 => "no mine".to_owned(),
        count => format!(
            "{}: {}",
            plural(count, "mine"),
            join(around.iter().map(|way| way.arrow()), " ")
        ),
    };
    page.say(format_args!("It has {}{edge}, and touches {found}", plural(inside, "neighbour")));
}

fn symbol(field: &Field, point: Point) -> impl std::fmt::Display {
    match field.mines.get(point) {
        Some(true) => Tint::Bad.on('*'),
        Some(false) => Tint::Plain.on('?'),
        None => Tint::Faint.on('-'),
    }
}
