//! The ring with its facings, and why each move goes the way it does.

use common::explain::{Page, Tint};
use common::message;
use common::text::{clipped, padded, width};

use crate::{Circle, Facing, Hop, Side, Toy};

/// The moves shown at each end.
const MOVES: usize = 8;

pub(crate) fn ring(circle: &Circle<'_>, page: &mut Page) {
    page.heading(message!("The ring"));
    page.say(message!(
        "The list runs counter-clockwise: down the left side and up the right. \
         Each arrow shows where its toy looks."
    ));
    let size = circle.size();
    let rows = size.div_ceil(2);
    let margin = (0..rows).take(7).chain((0..rows).rev().take(7));
    let margin = margin.map(|row| width(&label(circle.toy(row)))).max().unwrap_or(0);
    page.line(format_args!("{:margin$} ╭──────────────╮", ""));
    page.abridged(0..rows, rows, 6, "pair", |page, row| {
        let left = circle.toy(row);
        let indent = " ".repeat(margin - width(&label(left)));
        let [inward, outward] = [message!("in"), message!("out")].map(|word| word.to_string());
        let look = padded(
            &if left.facing == Facing::Inward {
                format!("→ {inward}")
            } else {
                format!("← {outward}")
            },
            5,
        );
        let aligned = |word: &str| " ".repeat(5_usize.saturating_sub(width(word))) + word;
        let right = match circle.toy(size - 1 - row) {
            right if right.index == row => "      │".to_owned(),
            right if right.facing == Facing::Inward => {
                format!("{} ← {}", aligned(&inward), label(right))
            }
            right => format!("{} → {}", aligned(&outward), label(right)),
        };
        page.line(format_args!("{indent}{} {look}    {right}", label(left)));
    });
    page.line(format_args!("{:margin$} ╰──────────────╯", ""));
}

pub(crate) fn moves<'a>(circle: &Circle<'a>, page: &mut Page) -> Toy<'a> {
    let count = circle.moves.len();
    let (mut shown, mut number) = (Vec::new(), 0);
    let last = circle.walk(|hop| {
        number += 1;
        if number <= MOVES || number + MOVES > count {
            shown.push((number, hop));
        }
    });

    page.heading(message!("The moves"));
    page.say(message!("Start at {toy}. A toy that faces in has its left hand clockwise, which is back through the \
         list, and its right hand counter-clockwise. Facing out swaps the two.", toy = label(circle.toy(0))));
    for (number, hop) in shown {
        describe(circle, number, hop, page);
        if number == MOVES && count > 2 * MOVES {
            page.left_out(count - 2 * MOVES, "move");
        }
    }
    last
}

fn describe(circle: &Circle<'_>, number: usize, hop: Hop, page: &mut Page) {
    let (from, to, size) = (circle.toy(hop.from), circle.toy(hop.to), circle.size());
    let (count, place, toy) = (hop.instruction.count(), hop.from + 1, label(from));
    page.item(match (hop.instruction.side(), from.facing) {
        (Side::Left, Facing::Inward) => {
            message!("{number}. {count} to the left: {toy} faces in, so that is clockwise")
        }
        (Side::Left, Facing::Outward) => {
            message!("{number}. {count} to the left: {toy} faces out, so that is counter-clockwise")
        }
        (Side::Right, Facing::Inward) => {
            message!("{number}. {count} to the right: {toy} faces in, so that is counter-clockwise")
        }
        (Side::Right, Facing::Outward) => {
            message!("{number}. {count} to the right: {toy} faces out, so that is clockwise")
        }
    });
    let (sign, step) = if hop.goes_back { ('-', -(count as i64)) } else { ('+', count as i64) };
    let (unwrapped, wrapped, toy) = (place as i64 + step, hop.to + 1, Tint::Good.on(label(to)));
    let sum = format!("   {place} {sign} {count} = {unwrapped}");
    match unwrapped == wrapped as i64 {
        true => page.item(format_args!("{sum}: {toy}")),
        false => page.item(message!("{sum}, which is {wrapped} on a ring of {size}: {toy}")),
    }
}

fn label(toy: Toy<'_>) -> String {
    format!("{} ({})", clipped(toy.name, 16), toy.index + 1)
}
