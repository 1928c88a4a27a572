//! The record of the rolls behind an input, and changes to it.
//!
//! A large input has millions of rolls, so they are packed into bytes. A roll starts with a varint:
//! twice its number, or one more than twice the bytes of its items. An item is a varint with its
//! length in bytes, and then its rolls. So anything can be stepped over without being read.

use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tape(Vec<u8>);

/// The rolls behind one input, or behind one item of a list.
#[derive(Clone, Default)]
pub struct Rolls<'a>(&'a [u8]);

/// Each item has rolls of its own, so that deleting one leaves the others as they were.
#[derive(Clone, Default)]
pub struct ListItems<'a>(&'a [u8]);

pub enum Roll<'a> {
    /// How far above the start of its range a value was.
    Number(u64),
    List(ListItems<'a>),
}

/// The way to a roll: its index in the tape, then pairs of an item and an index in that item.
pub type RollPath = [usize];

/// What becomes of one roll. A change that is for the other kind of roll does nothing.
#[derive(Clone)]
pub enum RollChange {
    Set(u64),
    Delete(Range<usize>),
    /// Every item becomes the simplest.
    Blank,
    /// Every item becomes like the first.
    CopyFirst,
}

/// By their paths before any of them is made.
pub type RollChanges = BTreeMap<Vec<usize>, RollChange>;

/// Where a list or an item that is being recorded began.
pub struct Opening(usize);

impl Tape {
    pub fn rolls(&self) -> Rolls<'_> {
        Rolls(&self.0)
    }

    pub fn push(&mut self, number: u64) {
        self.0.extend(varint(u128::from(number) << 1));
    }

    /// Begins a list or an item.
    pub fn open(&mut self) -> Opening {
        self.0.push(0);
        Opening(self.0.len() - 1)
    }

    pub fn close_item(&mut self, opening: Opening) {
        self.close(opening, |length| length);
    }

    pub fn close_list(&mut self, opening: Opening) {
        self.close(opening, |length| length << 1 | 1);
    }

    fn close(&mut self, Opening(start): Opening, head: fn(u128) -> u128) {
        match head((self.0.len() - start - 1) as u128) {
            head @ ..0x80 => self.0[start] = head as u8,
            head => drop(self.0.splice(start..=start, varint(head))),
        }
    }

    pub fn find(&self, path: &RollPath) -> Option<Roll<'_>> {
        path[1..].chunks(2).try_fold(self.rolls().nth(path[0])?, |roll, step| match roll {
            Roll::List(mut items) => items.nth(step[0])?.nth(step[1]),
            Roll::Number(_) => None,
        })
    }

    pub fn changed(&self, changes: &RollChanges) -> Self {
        let mut tape = Self(Vec::with_capacity(self.0.len()));
        tape.copy(self.rolls(), &mut Vec::new(), changes, &|number| number);
        tape
    }

    /// With `new` in place of every number that is `old`.
    pub fn replaced(&self, old: u64, new: u64) -> Self {
        let mut tape = Self(Vec::with_capacity(self.0.len()));
        let replace = |number| if number == old { new } else { number };
        tape.copy(self.rolls(), &mut Vec::new(), &RollChanges::new(), &replace);
        tape
    }

    fn copy(
        &mut self,
        rolls: Rolls<'_>,
        path: &mut Vec<usize>,
        changes: &RollChanges,
        replace: &dyn Fn(u64) -> u64,
    ) {
        for (index, roll) in rolls.enumerate() {
            path.push(index);
            match (roll, changes.get(path)) {
                (Roll::Number(_), Some(&RollChange::Set(number))) => self.push(number),
                (Roll::Number(number), _) => self.push(replace(number)),
                (Roll::List(items), change) => {
                    let (list, first) = (self.open(), items.clone().next().unwrap_or_default());
                    for (place, item) in items.enumerate() {
                        let rolls = match change {
                            Some(RollChange::Delete(run)) if run.contains(&place) => continue,
                            Some(RollChange::Blank) => Rolls::default(),
                            Some(RollChange::CopyFirst) => first.clone(),
                            _ => item,
                        };
                        let item = self.open();
                        path.push(place);
                        self.copy(rolls, path, changes, replace);
                        path.pop();
                        self.close_item(item);
                    }
                    self.close_list(list);
                }
            }
            path.pop();
        }
    }
}

impl Rolls<'_> {
    /// Visits every roll at any depth.
    pub fn walk(self, visit: &mut impl FnMut(&Roll<'_>)) {
        for roll in self {
            visit(&roll);
            if let Roll::List(items) = roll {
                items.for_each(|item| item.walk(visit));
            }
        }
    }

    /// The paths of the lists that are shorter in `after`, outer ones first.
    pub fn shortened(self, after: Rolls<'_>) -> Vec<Vec<usize>> {
        let mut paths = Vec::new();
        for (index, rolls) in self.zip(after).enumerate() {
            let (Roll::List(before), Roll::List(mut after)) = rolls else { continue };
            paths.extend((after.clone().count() < before.clone().count()).then(|| vec![index]));
            let mut inner = Vec::new();
            for (item, before) in before.enumerate() {
                // An item that was cut off is taken to go as the one before it, like a square's rows.
                inner = after.next().map_or(inner, |after| before.shortened(after));
                paths.extend(inner.iter().map(|path| [&[index, item], &path[..]].concat()));
            }
        }
        paths
    }
}

impl<'a> Iterator for Rolls<'a> {
    type Item = Roll<'a>;

    fn next(&mut self) -> Option<Roll<'a>> {
        let head = take_varint(&mut self.0)?;
        Some(match head & 1 {
            0 => Roll::Number((head >> 1) as u64),
            _ => Roll::List(ListItems(self.0.split_off(..(head >> 1) as usize)?)),
        })
    }
}

impl<'a> Iterator for ListItems<'a> {
    type Item = Rolls<'a>;

    fn next(&mut self) -> Option<Rolls<'a>> {
        let length = take_varint(&mut self.0)?;
        self.0.split_off(..length as usize).map(Rolls)
    }
}

/// Seven bits a byte, the lowest first. The eighth says that more follow.
fn varint(number: u128) -> impl Iterator<Item = u8> {
    let last = number.max(1).ilog2() / 7;
    (0..=last).map(move |place| (number >> (7 * place)) as u8 & 0x7f | u8::from(place < last) << 7)
}

fn take_varint(bytes: &mut &[u8]) -> Option<u128> {
    let digits = bytes.split_off(..=bytes.iter().position(|&byte| byte < 0x80)?)?;
    Some(digits.iter().rfold(0, |number, &byte| number << 7 | u128::from(byte & 0x7f)))
}
