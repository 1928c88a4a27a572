//! The lamps that each operation toggles, those left lit, and the products that doubles get wrong.

use std::collections::BTreeMap;

use common::explain::{Page, Tint};
use common::text::{joined, plural};

use crate::{LampToggle, Lamps, Operation};

/// The operations shown at each end.
const OPERATIONS: usize = 8;
/// The toggles shown at each end of an operation.
const TOGGLES: u32 = 12;

pub(crate) fn operations(problem: &LampToggle, operations: &[Operation], page: &mut Page) -> Lamps {
    let mut shown: BTreeMap<usize, Vec<(u32, bool)>> = BTreeMap::new();
    let (mut current, mut done) = (0, 0);
    let lamps = problem.run(operations, |index, lamp, is_lit| {
        if index <= OPERATIONS || index + OPERATIONS >= operations.len() {
            (current, done) = (index, if index == current { done + 1 } else { 1 });
            if done <= TOGGLES || done + TOGGLES > operations[index].toggles {
                shown.entry(index).or_default().push((lamp, is_lit));
            }
        }
    });

    page.heading("The operations");
    page.say(format_args!(
        "All lamps start off. An operation multiplies its step a by 1, 2, … t{}, drops the \
         decimals, and toggles those lamps: +k turns lamp k on, and -k turns it off.",
        if problem.float { " in doubles" } else { "" }
    ));
    let numbered = operations.iter().enumerate();
    page.abridged(
        numbered,
        operations.len(),
        OPERATIONS,
        "operation",
        |page, (index, operation)| {
            let Operation { step, toggles } = *operation;
            let list = toggle_list(&shown.remove(&index).unwrap_or_default(), toggles);
            page.item(format_args!("{}. a = {step}, t = {toggles}:  {list}", index + 1));
        },
    );
    left_lit(&lamps, page);
    slips(operations, page);
    lamps
}

fn toggle_list(shown: &[(u32, bool)], toggles: u32) -> String {
    let mut words: Vec<String> = (shown.iter())
        .map(|&(lamp, is_lit)| match is_lit {
            true => Tint::Good.on(format!("+{lamp}")).to_string(),
            false => format!("-{lamp}"),
        })
        .collect();
    if toggles > 2 * TOGGLES {
        words.insert(TOGGLES as usize, format!("… {} left out …", toggles - 2 * TOGGLES));
    }
    if toggles == 0 { "nothing".to_owned() } else { words.join(" ") }
}

fn left_lit(lamps: &Lamps, page: &mut Page) {
    page.heading("Left lit");
    let lowest = Tint::Good.on(joined(lamps.lit().take(20), ", "));
    let outcome = match lamps.count() {
        0 => "None was.".to_owned(),
        1 => format!("Only lamp {lowest} was."),
        count @ 2..=20 => format!("{count} were: {lowest}. The answer is the lowest."),
        count => format!("{count} were, starting with {lowest}. The answer is the lowest."),
    };
    page.say(format_args!("A lamp ends lit if it was toggled an odd number of times. {outcome}"));
}

fn slips(operations: &[Operation], page: &mut Page) {
    page.heading("Doubles");
    let mut slips = operations.iter().flat_map(Operation::slips);
    let first: Vec<_> = slips.by_ref().take(8).collect();
    if first.is_empty() {
        return page.say("Doubles get every product of this input right.");
    }
    let others = slips.count();
    page.say(format_args!(
        "A double holds most decimals only nearly, so a product can land on the wrong side of a \
         whole number. Here that happens to {}. --float multiplies in doubles.",
        plural(first.len() + others, "product")
    ));
    first.iter().for_each(|slip| page.item(Tint::Bad.on(slip)));
    if others > 0 {
        page.left_out(others, "product");
    }
}
