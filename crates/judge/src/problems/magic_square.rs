//! magic-square: the twenty odd orders.

use common::text::clipped;
use itertools::join;
use magic_square::{MagicSquare, Order};

use super::one_a_line;
use crate::compare::{Difference, quoted};
use crate::dice::{Dice, LEAST, MOST};
use crate::mistakes::Mistakes;
use crate::subject::{Breach, Judged, Recipe, require, right_answer, within};

const MAX_ORDER: u64 = 39;

type Square = Vec<Vec<usize>>;

impl Judged for MagicSquare {
    const ORIGIN: &str = "Luogu P2615 (NOIP 2015)";
    const SOLUTION: &str = include_str!("../../assets/solutions/magic-square.cpp");
    const EDGES: &[Recipe] =
        &[("a single cell", &[("half", LEAST)]), ("the smallest real square", &[("half", &[1])])];
    const LIMITS: &[Recipe] = &[("the largest order", &[("half", MOST)])];

    fn generate(dice: &mut Dice<'_>) -> String {
        format!("{}\n", 2 * dice.choice("half", MAX_ORDER.div_ceil(2) as usize) + 1)
    }

    fn write_back(order: &Order) -> Result<String, Breach> {
        within(1, "N", order.get().into(), 1..=MAX_ORDER)?;
        require(1, order.get() % 2 == 1, "an odd N")?;
        Ok(format!("{}\n", order.get()))
    }

    fn cause(_: &Order, &Difference { line, expected, found }: &Difference<'_>) -> String {
        let mut pairs = (1..).zip(expected.split(' ').zip(found.split_ascii_whitespace()));
        match pairs.find(|(_, (expected, found))| expected != found) {
            Some((column, (expected, found))) => {
                format!(
                    "row {}, column {column} holds {expected}, but the output has `{}`",
                    line + 1,
                    clipped(found, 20)
                )
            }
            None => format!(
                "row {} is {}, but the output has {}",
                line + 1,
                quoted(expected),
                quoted(found)
            ),
        }
    }

    fn mistakes(known: &mut Mistakes<Self>) {
        let rule = "1 should go in the middle of the top row, and each next number one row up and \
                    one column right.";
        let mut turns = |name, what: &str, source: fn(usize, usize, usize) -> (usize, usize)| {
            known.edits(name, &format!("{what} {rule}"), move |answer| {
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
        turns("transposed", "Rows and columns are swapped.", |_, row, column| (column, row));
        turns(
            "walks up and left",
            "The square is mirrored: the walk goes up and to the left.",
            |last, row, column| (row, last - column),
        );
        turns(
            "upside down",
            "The square is upside down: the walk starts in the bottom row.",
            |last, row, column| (last - row, column),
        );
        known.edits(
            "counts from 0",
            "The numbers run from 0. They should run from 1 to N².",
            |answer| printed(&parse(answer).unwrap_or_default(), |number| (number - 1).to_string()),
        );
        known.edits(
            "omits the last number",
            "The last number, N², is never placed: the loop ends one step early.",
            |answer| {
                let square = parse(answer).unwrap_or_default();
                printed(&square, |number| {
                    (if number == square.len().pow(2) { 0 } else { number }).to_string()
                })
            },
        );
        known.edits(
            "no spaces",
            "The numbers run together. Put one space between them.",
            |answer| answer.replace(' ', ""),
        );
        known.edits(
            "one long line",
            "The square is printed as one line. End each row with a line break.",
            |answer| answer.replace('\n', " "),
        );

        let mut walks = |name, advice: &str, start: fn(usize) -> usize, blocked: (isize, isize)| {
            known.prints(name, advice, move |order| {
                printed(&walk(order.get() as usize, start, blocked), |number| number.to_string())
            });
        };
        for (what, blocked) in [
            ("straight up", (-1, 0)),
            ("left", (0, -1)),
            ("right", (0, 1)),
            ("two rows down", (2, 0)),
        ] {
            let advice = format!(
                "Where the next cell is taken, the walk goes {what}. It should go one row down \
                 from the last number."
            );
            walks("steps aside when blocked", &advice, |order| order / 2, blocked);
        }
        walks(
            "starts off centre",
            &format!("The walk starts one column left of the middle. {rule}"),
            |order| (order / 2).saturating_sub(1),
            (1, 0),
        );
        walks(
            "starts off centre",
            &format!("The walk starts one column right of the middle. {rule}"),
            |order| (order / 2 + 1) % order,
            (1, 0),
        );

        known.resembles(
            "pads the columns",
            "The numbers are right, but the columns are padded. Put exactly one space between \
             numbers.",
            |order| right_answer::<Self>(order).replace(' ', "  "),
            |order, output| parse(output) == parse(&right_answer::<Self>(order)),
        );
        known.resembles(
            "another magic square",
            &format!("It prints a magic square, but not the one that the statement builds. {rule}"),
            |order| one_a_line(right_answer::<Self>(order).lines().rev()),
            |order, output| {
                parse(output).is_some_and(|square| is_magic(&square, order.get() as usize))
            },
        );
        known.fails_when(
            "misses N = 1",
            "It fails only for N = 1, where the square is the single number 1 and the walk makes \
             no step.",
            |order| order.get() == 1,
        );
        known.overflows(
            "too small a square",
            MAX_ORDER,
            |order| format!("N = {order}"),
            |order| order.get().into(),
        );
    }
}

fn parse(text: &str) -> Option<Square> {
    crate::compare::lines(text)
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
