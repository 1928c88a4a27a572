//! Numbers that may each be taken once.

use std::collections::BTreeMap;

/// The runs of taken numbers, from the first of each to its last. Runs never touch.
#[derive(Default)]
pub struct Pool(BTreeMap<i128, i128>);

impl Pool {
    /// `wanted` if it is free; else the next free one above it, or failing that below.
    pub fn nearest_free(&self, wanted: i128, least: i128, most: i128) -> Option<i128> {
        match self.run_with(wanted) {
            None => Some(wanted),
            Some((first, last)) => {
                [last + 1, first - 1].into_iter().find(|it| (least..=most).contains(it))
            }
        }
    }

    /// `number` must be free.
    pub fn take(&mut self, number: i128) {
        let first = self.run_with(number - 1).map_or(number, |(first, _)| first);
        let last = self.0.remove(&(number + 1)).unwrap_or(number);
        self.0.insert(first, last);
    }

    /// Takes the nearest free one of `count` numbers from 0.
    pub fn take_near(&mut self, wanted: i128, count: i128) -> Option<i128> {
        self.nearest_free(wanted, 0, count - 1).inspect(|&free| self.take(free))
    }

    fn run_with(&self, number: i128) -> Option<(i128, i128)> {
        self.0
            .range(..=number)
            .next_back()
            .map(|(&first, &last)| (first, last))
            .filter(|&(_, last)| last >= number)
    }
}
