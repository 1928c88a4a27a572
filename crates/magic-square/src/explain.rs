//! Which rule placed each number, and the square with its sums.

use common::explain::{Page, Picture, Tint};
use common::grid::Point;
use common::message;

use crate::diagonals::siamese;
use crate::even::{Letter, is_on_block_diagonal, lux_letter};
use crate::{Placement, Rule, Square, walk_from};

pub(crate) fn square(square: &Square, page: &mut Page) {
    match square.order {
        2 => {
            page.heading(message!("Why there is no such square"));
            return page.say(message!(
                "The top row and the left column share a corner and must have the same sum. So \
                 their other two cells would be equal, but each number may be used only once."
            ));
        }
        order if order % 2 == 1 => odd(order, page),
        order if order % 4 == 0 => doubly_even(order, page),
        order => singly_even(order, page),
    }
    sums(square, page);
}

fn odd(order: u32, page: &mut Page) {
    page.heading(message!("Placing the numbers"));
    page.say(message!(
        "Each number goes one row up and one column right of the one before, wrapping round the \
         edges. Where that cell is taken, it goes straight down instead."
    ));
    let (count, width) = (order * order, (order * order).to_string().len());
    let side = order.to_string().len();
    let line = |Placement { number, point, rule }| {
        let number = format!("{number:>width$}");
        let [row, column] = [point.row, point.column].map(|index| format!("{:>side$}", index + 1));
        message!("{number} at row {row}, column {column}  {reason}", reason = reason(rule))
    };
    if order <= 7 {
        return page.lines(walk_from(Placement::first(order), order).map(line));
    }
    page.lines(walk_from(Placement::first(order), order).take(20).map(line));
    page.left_out(count - 20 - 4, "number");
    // The walk ends in the middle of the bottom row, so it can be taken up again four steps back
    // along that diagonal, without making all the steps before.
    let point = Point::new(3, order / 2 - 4);
    let resumed = Placement { number: count - 4, point, rule: Rule::UpRight };
    page.lines(walk_from(resumed, order).skip(1).map(line));
}

fn reason(rule: Rule) -> impl std::fmt::Display {
    match rule {
        Rule::Start => Tint::Plain.on(message!("· the middle of the top row")),
        Rule::UpRight => Tint::Plain.on(message!("↗ up and right")),
        Rule::OverTheTop => Tint::Accent.on(message!("↗ off the top: in at the bottom")),
        Rule::OverTheRight => Tint::Accent.on(message!("↗ off the right: in at the left")),
        Rule::Corner => Tint::Bad.on(message!("↓ from the corner: straight down")),
        Rule::Blocked => Tint::Bad.on(message!("↓ up and right is taken: down")),
    }
}

fn doubly_even(order: u32, page: &mut Page) {
    page.heading(message!("Placing the numbers"));
    let (picture, count) = (Picture::new(order, order, 1, 76, 1), order * order);
    page.say(message!(
        "For a multiple of 4, write 1 to {count} in reading order. Then, on the diagonals of every \
         4×4 block (x), replace each number k by {sum} - k. The others (.) stay. {omission}",
        sum = count + 1,
        omission = picture.omission()
    ));
    page.lines(picture.draw(|point| {
        if is_on_block_diagonal(point) { Tint::Accent.on('x') } else { Tint::Faint.on('.') }
    }));
}

fn singly_even(order: u32, page: &mut Page) {
    page.heading(message!("Placing the numbers"));
    let half = order / 2;
    let picture = Picture::new(half, half, (half * half).to_string().len() + 1, 76, 1);
    page.say(message!(
        "For twice an odd number, Conway's LUX method takes the square of order {half} and gives \
         each cell a letter: L down to the middle row, a row of U, and X below; the centre then \
         swaps letters with the cell under it. {omission}",
        omission = picture.omission()
    ));
    page.lines(
        picture.draw(|block| format!("{}{:?}", siamese(half, block), lux_letter(order, block))),
    );
    page.say(message!(
        "Cell k becomes a 2×2 block of 4k - 3 to 4k, placed in the order of its letter:"
    ));
    for (row, label) in [true, false].into_iter().enumerate() {
        let shapes = [Letter::L, Letter::U, Letter::X].map(|letter| {
            let [left, right] = letter.shape()[row];
            let name = if label { format!("{letter:?}:") } else { String::new() };
            format!("{name:2} {left} {right}")
        });
        page.line(shapes.join("     "));
    }
}

fn sums(square: &Square, page: &mut Page) {
    let cell = |point| square.cell(point);
    page.heading(message!("The sums"));
    let (order, magic_sum) = (square.order, square.magic_sum());
    let width = magic_sum.to_string().len();
    let picture = Picture::new(order, order, width, 76 - width - 4, 1);
    page.say(message!(
        "Every line must add up to N × (N² + 1) / 2 = {magic_sum}. {omission}",
        omission = picture.omission()
    ));
    let sum = |point: &dyn Fn(u32) -> Point| {
        Tint::Good.on((0..order).map(|index| u64::from(cell(point(index)))).sum::<u64>())
    };
    let rows = [None].into_iter().chain(picture.rows());
    for (line, row) in picture.draw(cell).into_iter().zip(rows) {
        match row {
            Some(row) => {
                page.line(format_args!("{line}  = {}", sum(&|column| Point::new(row, column))))
            }
            None => page.line(line),
        }
    }
    page.line(picture.line("=", |column| sum(&|row| Point::new(row, column))));
    let falling = sum(&|index| Point::new(index, index));
    let rising = sum(&|index| Point::new(order - 1 - index, index));
    page.say(message!("The diagonals: ↘ = {falling} and ↗ = {rising}."));
}
