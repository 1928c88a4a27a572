//! Finding rolls on a tape, at any depth.

use super::dice::Roll;

/// The way to a roll: its index in the tape, then pairs of an item and an index in that item.
pub type RollPath = [usize];

/// The paths of the lists that are shorter in `after`, outer ones first.
pub fn shortened(before: &[Roll], after: &[Roll]) -> Vec<Vec<usize>> {
    let mut paths = Vec::new();
    for (index, rolls) in before.iter().zip(after).enumerate() {
        let (Roll::List(before), Roll::List(after)) = rolls else { continue };
        paths.extend((after.len() < before.len()).then(|| vec![index]));
        let mut inner = Vec::new();
        for (item, before) in before.iter().enumerate() {
            // An item that was cut off is taken to go as the one before it, like a square's rows.
            inner = after.get(item).map_or(inner, |after| shortened(before, after));
            paths.extend(inner.iter().map(|path| [&[index, item], &path[..]].concat()));
        }
    }
    paths
}

pub fn find<'a>(tape: &'a [Roll], path: &RollPath) -> Option<&'a Roll> {
    match (tape.get(path[0])?, &path[1..]) {
        (roll, []) => Some(roll),
        (Roll::List(items), [item, rest @ ..]) => find(items.get(*item)?, rest),
        _ => None,
    }
}

pub fn find_mut<'a>(tape: &'a mut [Roll], path: &RollPath) -> Option<&'a mut Roll> {
    match (tape.get_mut(path[0])?, &path[1..]) {
        (roll, []) => Some(roll),
        (Roll::List(items), [item, rest @ ..]) => find_mut(items.get_mut(*item)?, rest),
        _ => None,
    }
}

pub fn for_each_number(tape: &mut [Roll], visit: &mut dyn FnMut(&mut u64)) {
    for roll in tape {
        match roll {
            Roll::Number(number) => visit(number),
            Roll::List(items) => items.iter_mut().for_each(|item| for_each_number(item, visit)),
        }
    }
}
