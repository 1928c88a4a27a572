//! The lamps that each operation toggles, those left lit, and the products that doubles get wrong.

use common::explain::{Page, Tint};
use common::text::{joined, plural};

use crate::{LampToggle, Lamps, Operation};

/// The operations shown at each end.
const OPERATIONS: usize = 8;
/// The toggles shown at each end of an operation.
const TOGGLES: u32 = 12;
/// The wrong products shown.
const SLIPS: usize = 20;

pub(crate) fn operations(problem: &LampToggle, operations: &[Operation], page: &mut Page) -> Lamps {
    page.heading("The operations");
    page.say(format_args!(
        "All lamps start off. An operation multiplies its step a by 1, 2, … t{}, drops the \
         decimals, and toggles those lamps: +k turns lamp k on, and -k turns it off.",
        if problem.float { " in doubles" } else { "" }
    ));
    let mut lamps = Lamps::off(problem, operations);
    let hidden = OPERATIONS..operations.len().saturating_sub(OPERATIONS);
    for (index, operation) in operations.iter().enumerate() {
        if hidden.contains(&index) {
            lamps.toggle(operation, operation.factors(), |_, _| {});
        } else {
            let (Operation { step, toggles }, list) = (operation, watch(&mut lamps, operation));
            page.item(format_args!("{}. a = {step}, t = {toggles}:  {list}", index + 1));
        }
        if index == hidden.start && !hidden.is_empty() {
            page.left_out(hidden.len(), "operation");
        }
    }
    left_lit(&lamps, page);
    slips(operations, page);
    lamps
}

/// Carries out `operation`, and lists its first and last toggles.
fn watch(lamps: &mut Lamps, operation: &Operation) -> String {
    let word = |lamp, is_lit| {
        if is_lit { Tint::Good.on(format!("+{lamp}")) } else { Tint::Plain.on(format!("-{lamp}")) }
    };
    let (all, mut words) = (operation.factors(), Vec::new());
    let hidden = if operation.toggles > 2 * TOGGLES {
        all.start + TOGGLES..all.end - TOGGLES
    } else {
        all.end..all.end
    };
    lamps.toggle(operation, all.start..hidden.start, |lamp, is_lit| words.push(word(lamp, is_lit)));
    if !hidden.is_empty() {
        lamps.toggle(operation, hidden.clone(), |_, _| {});
        words.push(Tint::Faint.on(format!("… {} left out …", hidden.len())));
        lamps.toggle(operation, hidden.end..all.end, |lamp, is_lit| words.push(word(lamp, is_lit)));
    }
    if words.is_empty() { "nothing".to_owned() } else { joined(words, " ") }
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
    let slips: Vec<_> = operations.iter().flat_map(Operation::slips).take(SLIPS + 1).collect();
    let count = match slips.len() {
        0 => return page.say("Doubles get every product of this input right."),
        count @ 1..=SLIPS => plural(count, "product"),
        _ => format!("more than {SLIPS} products, of which these are the first"),
    };
    page.say(format_args!(
        "A double holds most decimals only nearly, so a product can land on the wrong side of a \
         whole number. With --float, that happens here to {count}:"
    ));
    slips.iter().take(SLIPS).for_each(|slip| page.item(Tint::Bad.on(slip)));
}
