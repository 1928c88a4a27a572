//! What people get wrong in magic-square.

use itertools::join;
use magic_square::MagicSquare;

use super::cases::MAX_ORDER;
use crate::model::{Label, Message, compare};
use crate::problems::format::one_a_line;
use crate::problems::known::{Mistakes, right_answer};

pub fn list(known: &mut Mistakes<MagicSquare>) {
    let rule = message!(
        "1 should go in the middle of the top row, and each next number one row up and \
                one column right."
    );
    let mut turns = |id, what: Message, source: fn(usize, usize, usize) -> (usize, usize)| {
        known.edits(id, what.then(&rule), move |answer| {
            let square = parse(answer).unwrap_or_default();
            let cell = |row, column| {
                let (row, column) = source(square.len() - 1, row, column);
                square[row][column]
            };
            one_a_line(
                (0..square.len())
                    .map(|row| join((0..square.len()).map(|column| cell(row, column)), " ")),
            )
        });
    };
    turns(
        Label::new("transposed", || message!("Rows and columns swapped")),
        message!("Rows and columns are swapped."),
        |_, row, column| (column, row),
    );
    turns(
        Label::new("walks-up-and-left", || message!("The square is mirrored")),
        message!("The square is mirrored: the walk goes up and to the left."),
        |last, row, column| (row, last - column),
    );
    turns(
        Label::new("upside-down", || message!("The square is upside down")),
        message!("The square is upside down: the walk starts in the bottom row."),
        |last, row, column| (last - row, column),
    );
    known.edits(
        Label::new("counts-from-0", || message!("Counting from 0")),
        message!("The numbers run from 0. They should run from 1 to N²."),
        |answer| printed(&parse(answer).unwrap_or_default(), |number| (number - 1).to_string()),
    );
    known.edits(
        Label::new("omits-the-last-number", || message!("The last number is missing")),
        message!("The last number, N², is never placed: the loop ends one step early."),
        |answer| {
            let square = parse(answer).unwrap_or_default();
            printed(&square, |number| {
                (if number == square.len().pow(2) { 0 } else { number }).to_string()
            })
        },
    );
    known.edits(
        Label::new("no-spaces", || message!("No spaces between the numbers")),
        message!("The numbers run together. Put one space between them."),
        |answer| answer.replace(' ', ""),
    );
    known.edits(
        Label::new("one-long-line", || message!("Printed as one line")),
        message!("The square is printed as one line. End each row with a line break."),
        |answer| answer.replace('\n', " "),
    );

    let mut walks = |id, advice: Message, start: fn(usize) -> usize, blocked: (isize, isize)| {
        known.prints(id, advice, move |order| {
            printed(&walk(order.get() as usize, start, blocked), |number| number.to_string())
        });
    };
    let down = message!("It should go one row down from the last number.");
    for (what, blocked) in [
        (message!("Where the next cell is taken, the walk goes straight up."), (-1, 0)),
        (message!("Where the next cell is taken, the walk goes left."), (0, -1)),
        (message!("Where the next cell is taken, the walk goes right."), (0, 1)),
        (message!("Where the next cell is taken, the walk goes two rows down."), (2, 0)),
    ] {
        let advice = what.then(&down);
        walks(
            Label::new("steps-aside-when-blocked", || message!("The wrong step when blocked")),
            advice,
            |order| order / 2,
            blocked,
        );
    }
    walks(
        Label::new("starts-off-centre", || message!("The start is off centre")),
        message!("The walk starts one column left of the middle. {rule}"),
        |order| (order / 2).saturating_sub(1),
        (1, 0),
    );
    walks(
        Label::new("starts-off-centre", || message!("The start is off centre")),
        message!("The walk starts one column right of the middle. {rule}"),
        |order| (order / 2 + 1) % order,
        (1, 0),
    );

    known.resembles(
        Label::new("pads-the-columns", || message!("The columns are padded")),
        message!(
            "The numbers are right, but the columns are padded. Put exactly one space between \
         numbers."
        ),
        |order| right_answer::<MagicSquare>(order).replace(' ', "  "),
        |order, output| parse(output) == parse(&right_answer::<MagicSquare>(order)),
    );
    known.resembles(
        Label::new("another-magic-square", || message!("Another magic square")),
        message!("It prints a magic square, but not the one that the statement builds. {rule}"),
        |order| one_a_line(right_answer::<MagicSquare>(order).lines().rev()),
        |order, output| parse(output).is_some_and(|square| is_magic(&square, order.get() as usize)),
    );
    known.fails_when(
        Label::new("misses-order-1", || message!("Wrong for N = 1")),
        message!(
            "It fails only for N = 1, where the square is the single number 1 and the walk makes \
         no step."
        ),
        |order| order.get() == 1,
    );
    known.overflows(
        Label::new("too-small-a-square", || message!("Too little room for the square")),
        MAX_ORDER,
        |order| message!("N = {order}"),
        |order| order.get().into(),
    );
}

type Square = Vec<Vec<usize>>;

fn parse(text: &str) -> Option<Square> {
    compare::lines(text)
        .map(|row| row.split_ascii_whitespace().map(|number| number.parse().ok()).collect())
        .collect()
}

fn printed(square: &Square, cell: impl Fn(usize) -> String) -> String {
    one_a_line(square.iter().map(|row| join(row.iter().map(|&number| cell(number)), " ")))
}

/// The walk, with another first column or another step where the way is blocked.
fn walk(order: usize, start: fn(usize) -> usize, blocked: (isize, isize)) -> Square {
    let mut square = vec![vec![0; order]; order];
    let mut here = (0, start(order));
    for number in 1..=order * order {
        square[here.0][here.1] = number;
        let wrap = |place: usize, step: isize| (place + order).wrapping_add_signed(step) % order;
        let step = |(rows, columns)| (wrap(here.0, rows), wrap(here.1, columns));
        let next = step((-1, 1));
        here = if square[next.0][next.1] == 0 { next } else { step(blocked) };
    }
    square
}

fn is_magic(square: &Square, order: usize) -> bool {
    let mut numbers = square.concat();
    numbers.sort_unstable();
    let adds_up = |cell: &dyn Fn(usize) -> usize| {
        (0..order).map(cell).sum::<usize>() == order * (order * order + 1) / 2
    };
    numbers.into_iter().eq(1..=order * order)
        && square.iter().all(|row| row.len() == order)
        && (0..order).all(|line| {
            adds_up(&|place| square[line][place]) && adds_up(&|place| square[place][line])
        })
        && adds_up(&|place| square[place][place])
        && adds_up(&|place| square[place][order - 1 - place])
}
