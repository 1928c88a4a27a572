//! The ring with its facings, and why each move goes the way it does.

use common::explain::{Page, Tint};
use common::text::{clipped, width};

use crate::{Circle, Facing, Hop, Side, Toy};

/// The moves shown at each end.
const MOVES: usize = 8;

pub(crate) fn ring(circle: &Circle<'_>, page: &mut Page) {
    page.heading("The ring");
    page.say(
        "The list runs counter-clockwise: down the left side and up the right. \
         Each arrow shows where its toy looks.",
    );
    let size = circle.size();
    let rows = size.div_ceil(2);
    let margin = (0..rows).take(7).chain((0..rows).rev().take(7));
    let margin = margin.map(|row| width(&label(circle.toy(row)))).max().unwrap_or(0);
    page.line(format_args!("{:margin$} ╭──────────────╮", ""));
    page.abridged(0..rows, rows, 6, "pair", |page, row| {
        let left = circle.toy(row);
        let indent = " ".repeat(margin - width(&label(left)));
        let look = if left.facing == Facing::Inward { "→ in " } else { "← out" };
        let right = match circle.toy(size - 1 - row) {
            right if right.index == row => "      │".to_owned(),
            right if right.facing == Facing::Inward => format!("   in ← {}", label(right)),
            right => format!("  out → {}", label(right)),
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

    page.heading("The moves");
    page.say(format_args!(
        "Start at {}. A toy that faces in has its left hand clockwise, which is back through the \
         list, and its right hand counter-clockwise. Facing out swaps the two.",
        label(circle.toy(0))
    ));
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
    let side = if hop.instruction.side() == Side::Left { "left" } else { "right" };
    let facing = if from.facing == Facing::Inward { "in" } else { "out" };
    let (way, sign) = if hop.goes_back { ("clockwise", -1) } else { ("counter-clockwise", 1) };
    let (count, place) = (hop.instruction.count(), hop.from + 1);
    let unwrapped = place as i64 + sign * count as i64;
    let wrap = match unwrapped == hop.to as i64 + 1 {
        true => String::new(),
        false => format!(", which is {} on a ring of {size}", hop.to + 1),
    };
    let (way, sign) = (Tint::Accent.on(way), if hop.goes_back { '-' } else { '+' });
    page.item(format_args!(
        "{number}. {count} to the {side}: {} faces {facing}, so that is {way}",
        label(from)
    ));
    page.item(format_args!(
        "   {place} {sign} {count} = {unwrapped}{wrap}: {}",
        Tint::Good.on(label(to))
    ));
}

fn label(toy: Toy<'_>) -> String {
    format!("{} ({})", clipped(toy.name, 16), toy.index + 1)
}
