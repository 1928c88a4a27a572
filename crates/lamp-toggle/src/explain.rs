//! The lamps that each operation toggles, those left lit, and the products that doubles get wrong.

use std::collections::BTreeMap;

use common::explain::{Page, Tint};
use common::{message, plural};
use itertools::join;

use crate::{LampToggle, Lamps, Operation, Toggle};

/// The operations shown at each end.
const OPERATIONS: usize = 8;
/// The toggles shown at each end of an operation.
const TOGGLES: u32 = 12;
/// The wrong products shown.
const SLIPS: usize = 20;

pub(crate) fn operations(problem: &LampToggle, operations: &[Operation], page: &mut Page) -> Lamps {
    page.heading(message!("The operations"));
    let rule = message!(
        "All lamps start off. An operation multiplies its step a by 1, 2, … t, drops the decimals, \
         and toggles those lamps: +k turns lamp k on, and -k turns it off."
    );
    page.say(if problem.float { rule.then(&message!("It multiplies in doubles.")) } else { rule });
    let hidden = OPERATIONS..operations.len().saturating_sub(OPERATIONS);
    let mut watched: BTreeMap<usize, Vec<Toggle>> = BTreeMap::new();
    let watch = |toggle: Toggle| {
        let Toggle { operation, factor, .. } = toggle;
        if !hidden.contains(&operation)
            && (factor <= TOGGLES || factor + TOGGLES > operations[operation].toggles)
        {
            watched.entry(operation).or_default().push(toggle);
        }
    };
    let lamps = problem.watch(operations, watch);
    for (index, Operation { step, toggles }) in operations.iter().enumerate() {
        if !hidden.contains(&index) {
            let list =
                watched.get(&index).map_or(message!("nothing").into(), |ends| list(ends, *toggles));
            page.item(format_args!("{}. a = {step}, t = {toggles}:  {list}", index + 1));
        } else if index == hidden.start {
            page.left_out(hidden.len(), "operation");
        }
    }
    left_lit(&lamps, page);
    slips(operations, page);
    lamps
}

/// The first and last of an operation's `count` toggles.
fn list(ends: &[Toggle], count: u32) -> String {
    let word = |&Toggle { lamp, is_now_lit, .. }| match is_now_lit {
        true => Tint::Good.on(format!("+{lamp}")),
        false => Tint::Plain.on(format!("-{lamp}")),
    };
    let mut words: Vec<_> = ends.iter().map(word).collect();
    if count > 2 * TOGGLES {
        let gap =
            Tint::Faint.on(message!("… {count} left out …", count = count - 2 * TOGGLES).into());
        words.insert(TOGGLES as usize, gap);
    }
    join(words, " ")
}

fn left_lit(lamps: &Lamps, page: &mut Page) {
    page.heading(message!("Left lit"));
    let lowest = Tint::Good.on(join(lamps.lit().take(20), ", "));
    let outcome = match lamps.count() {
        0 => message!("None was."),
        1 => message!("Only lamp {lowest} was."),
        count @ 2..=20 => {
            message!("{count} were: {lowest}. The answer is the lowest.")
        }
        count => message!("{count} were, starting with {lowest}. The answer is the lowest."),
    };
    page.say(message!("A lamp ends lit if it was toggled an odd number of times. {outcome}"));
}

fn slips(operations: &[Operation], page: &mut Page) {
    page.heading(message!("Doubles"));
    let slips: Vec<_> = operations.iter().flat_map(Operation::slips).take(SLIPS + 1).collect();
    let products = match slips.len() {
        0 => return page.say(message!("Doubles get every product of this input right.")),
        count @ 1..=SLIPS => plural!(
            count,
            "With --float, that happens here to {count} product:",
            "With --float, that happens here to {count} products:"
        ),
        _ => message!(
            "With --float, that happens here to more than {count} products, of which these are the first:",
            count = SLIPS
        ),
    };
    let danger = message!(
        "A double holds most decimals only nearly, so a product can land on the wrong side of a whole number."
    );
    page.say(danger.then(&products));
    slips.iter().take(SLIPS).for_each(|slip| page.item(Tint::Bad.on(slip)));
}
