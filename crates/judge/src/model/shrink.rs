//! Making a failing input smaller by editing its tape. It knows nothing of any problem.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;

use super::dice::{Dice, Roll, Tape};
use super::tape::{RollPath, find, find_mut, for_each_number, shortened};

/// Makes an input from dice, unless they lead to none.
pub type MakeInput<'a> = &'a dyn Fn(&mut Dice<'_>) -> Option<String>;

/// An input and the rolls that make it.
#[derive(Clone)]
pub struct Rolled {
    pub text: String,
    pub tape: Tape,
}

impl Rolled {
    pub fn new(generate: MakeInput<'_>, mut dice: Dice<'_>) -> Option<Self> {
        Some(Self { text: generate(&mut dice)?, tape: dice.into_tape() })
    }

    /// Every accepted edit lowers this, so shrinking ends.
    fn weight(&self) -> (usize, u128) {
        fn sum(tape: &[Roll]) -> u128 {
            let of = |roll: &Roll| match roll {
                Roll::Number(number) => u128::from(*number),
                Roll::List(items) => items.iter().map(|item| 1 + sum(item)).sum(),
            };
            tape.iter().map(of).sum()
        }
        (self.text.len(), sum(&self.tape))
    }
}

/// What the shrinker asks about the program.
pub trait Predicate {
    /// Whether the program fails on `input` as it did on the original.
    fn still_fails(&mut self, input: &str) -> Result<bool>;
    /// Counts the work of making a candidate of `bytes`.
    fn charge(&mut self, bytes: usize);
    fn is_spent(&self) -> bool;
}

/// The smallest input found that still fails.
pub fn shrink(
    generate: MakeInput<'_>,
    start: Rolled,
    predicate: &mut dyn Predicate,
) -> Result<Rolled> {
    let mut shrinker = Shrinker { generate, best: start, predicate };
    loop {
        let before = shrinker.best.weight();
        // Coarse edits come first, so that the fine ones work on something small.
        for edit in [
            Shrinker::thin_out_counted,
            Shrinker::flatten,
            Shrinker::truncate,
            Shrinker::drop_front,
            Shrinker::thin_out,
        ] {
            shrinker.each_roll(edit)?;
        }
        shrinker.each_roll(Shrinker::lower)?;
        shrinker.lower_equals_together()?;
        if shrinker.best.weight() == before || shrinker.predicate.is_spent() {
            return Ok(shrinker.best);
        }
    }
}

struct Shrinker<'a> {
    generate: MakeInput<'a>,
    best: Rolled,
    predicate: &'a mut dyn Predicate,
}

impl Shrinker<'_> {
    /// Applies `edit` to every roll, outer ones first.
    fn each_roll(&mut self, edit: fn(&mut Self, &RollPath) -> Result<()>) -> Result<()> {
        let mut level: Vec<Vec<usize>> =
            (0..self.best.tape.len()).map(|index| vec![index]).collect();
        while !level.is_empty() && !self.predicate.is_spent() {
            for path in &level {
                edit(self, path)?;
            }
            level = level.iter().flat_map(|path| self.inner_paths(path)).collect();
        }
        Ok(())
    }

    fn inner_paths(&self, path: &RollPath) -> Vec<Vec<usize>> {
        // Going through a long list item by item would use up the budget for very little.
        let items = self.list(path).iter().enumerate().take(32);
        let places = items.flat_map(|(item, tape)| (0..tape.len()).map(move |index| [item, index]));
        places.map(|place| [path, &place].concat()).collect()
    }

    /// Empties a list, or failing that makes all its items the simplest, or all like its first.
    fn flatten(&mut self, path: &RollPath) -> Result<()> {
        if self.list(path).is_empty() || self.edit_list(path, Vec::clear)? {
            return Ok(());
        }
        if !self.edit_list(path, |items| items.fill(Tape::new()))? && self.list(path).len() > 8 {
            self.edit_list(path, |items| *items = vec![items[0].clone(); items.len()])?;
        }
        Ok(())
    }

    fn truncate(&mut self, path: &RollPath) -> Result<()> {
        self.shorten(path, |items, keep| items.truncate(keep))
    }

    fn drop_front(&mut self, path: &RollPath) -> Result<()> {
        self.shorten(path, |items, keep| drop(items.drain(..items.len().saturating_sub(keep))))
    }

    /// Finds by bisection the fewest items that `keep` can leave.
    fn shorten(&mut self, path: &RollPath, keep: fn(&mut Vec<Tape>, usize)) -> Result<()> {
        let length = self.list(path).len();
        let mut attempt = |count: u64| self.edit_list(path, |items| keep(items, count as usize));
        if length > 1 && attempt(length as u64 - 1)? {
            bisect(0, length as u64 - 1, attempt)?;
        }
        Ok(())
    }

    /// Deletes runs of items, from half the list down to single ones.
    fn thin_out(&mut self, path: &RollPath) -> Result<()> {
        let mut run = self.list(path).len() / 2;
        while run > 0 && self.list(path).len() / run <= 32 {
            let mut start = 0;
            while start + run <= self.list(path).len() {
                let length = self.list(path).len();
                self.edit_list(path, |items| drop(items.drain(start..start + run)))?;
                start += if self.list(path).len() < length { 0 } else { run };
            }
            run /= 2;
        }
        Ok(())
    }

    /// Where a number says how long some lists are, it falls as the same items of each are deleted.
    fn thin_out_counted(&mut self, path: &RollPath) -> Result<()> {
        let count = |shrinker: &Self| match find(&shrinker.best.tape, path) {
            Some(&Roll::Number(count)) => count as usize,
            _ => 0,
        };
        let without = |shrinker: &Self, lists: &[Vec<usize>], items: Range<usize>| {
            let mut tape = shrinker.best.tape.clone();
            let fewer = Roll::Number((count(shrinker) - items.len()) as u64);
            find_mut(&mut tape, path).into_iter().for_each(|roll| *roll = fewer.clone());
            for list in lists.iter().rev() {
                if let Some(Roll::List(list)) = find_mut(&mut tape, list) {
                    list.drain(items.start.min(list.len())..items.end.min(list.len()));
                }
            }
            tape
        };
        // Asking of each number in a long list whether it is a count would use up the budget.
        let is_one_of_many = path.len() > 1 && self.best.text.len() > 100_000;
        if count(self) == 0 || is_one_of_many || self.predicate.is_spent() {
            return Ok(());
        }
        self.predicate.charge(self.best.text.len());
        let Some(probe) = Rolled::new(self.generate, Dice::replay(&without(self, &[], 0..1)))
        else {
            return Ok(());
        };
        let lists = shortened(&self.best.tape, &probe.tape);
        let Some(first) = lists.first() else { return Ok(()) };
        let mut run = count(self).div_ceil(2);
        while run > 0 && self.list(first).len() / run <= 32 {
            let mut start = 0;
            while start + run <= self.list(first).len()
                && run <= count(self)
                && !self.predicate.is_spent()
            {
                start +=
                    if self.attempt(&without(self, &lists, start..start + run))? { 0 } else { run };
            }
            run /= 2;
        }
        Ok(())
    }

    fn lower(&mut self, path: &RollPath) -> Result<()> {
        let Some(&Roll::Number(value)) = find(&self.best.tape, path) else { return Ok(()) };
        search_below(value, |lower| self.edit(path, |roll| *roll = Roll::Number(lower)))
    }

    /// A tie survives only if both its numbers fall at once.
    fn lower_equals_together(&mut self) -> Result<()> {
        let (mut seen, mut repeated) = (BTreeSet::new(), BTreeSet::new());
        for_each_number(&mut self.best.tape, &mut |&mut number| {
            if !seen.insert(number) {
                repeated.insert(number);
            }
        });
        for mut value in repeated.into_iter().rev().take(16) {
            search_below(value, |lower| {
                if self.predicate.is_spent() {
                    return Ok(false);
                }
                let mut tape = self.best.tape.clone();
                for_each_number(&mut tape, &mut |number| {
                    *number = if *number == value { lower } else { *number }
                });
                let is_accepted = self.attempt(&tape)?;
                value = if is_accepted { lower } else { value };
                Ok(is_accepted)
            })?;
        }
        Ok(())
    }

    fn list(&self, path: &RollPath) -> &[Tape] {
        match find(&self.best.tape, path) {
            Some(Roll::List(items)) => items,
            _ => &[],
        }
    }

    fn edit_list(&mut self, path: &RollPath, edit: impl FnOnce(&mut Vec<Tape>)) -> Result<bool> {
        self.edit(path, |roll| {
            if let Roll::List(items) = roll {
                edit(items);
            }
        })
    }

    fn edit(&mut self, path: &RollPath, edit: impl FnOnce(&mut Roll)) -> Result<bool> {
        if self.predicate.is_spent() {
            return Ok(false);
        }
        let mut tape = self.best.tape.clone();
        find_mut(&mut tape, path).map(edit);
        self.attempt(&tape)
    }

    fn attempt(&mut self, tape: &Tape) -> Result<bool> {
        if self.predicate.is_spent() {
            return Ok(false);
        }
        self.predicate.charge(self.best.text.len());
        let Some(candidate) = Rolled::new(self.generate, Dice::replay(tape)) else {
            return Ok(false);
        };
        let is_better = candidate.weight() < self.best.weight()
            && (candidate.text == self.best.text || self.predicate.still_fails(&candidate.text)?);
        if is_better {
            self.best = candidate;
        }
        Ok(is_better)
    }
}

/// Tries the very smallest values, since failure need not grow with size, and then bisects.
fn search_below(value: u64, mut attempt: impl FnMut(u64) -> Result<bool>) -> Result<()> {
    for small in 0..value.min(4) {
        if attempt(small)? {
            return Ok(());
        }
    }
    bisect(3, value, attempt)
}

/// Narrows the gap between a value that is refused and a larger one that is accepted.
fn bisect(
    mut refused: u64,
    mut accepted: u64,
    mut attempt: impl FnMut(u64) -> Result<bool>,
) -> Result<()> {
    while refused + 1 < accepted {
        let middle = refused.midpoint(accepted);
        if attempt(middle)? { accepted = middle } else { refused = middle }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use itertools::join;
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::model::dice::loading;

    struct FailsIf(fn(&[u64]) -> bool);

    impl Predicate for FailsIf {
        fn still_fails(&mut self, input: &str) -> Result<bool> {
            Ok(self.0(&input.split(' ').flat_map(str::parse).collect::<Vec<_>>()))
        }
        fn charge(&mut self, _: usize) {}
        fn is_spent(&self) -> bool {
            false
        }
    }

    fn shrunk(fails: fn(&[u64]) -> bool) -> String {
        let numbers: fn(&mut Dice<'_>) -> Option<String> = |dice| {
            Some(join(dice.list("numbers", 1..=500, |dice| dice.amount("number", 0..=999)), " "))
        };
        let start =
            Rolled::new(&numbers, Dice::random(1, 0, 100, &loading("numbers: most"))).unwrap();
        shrink(&numbers, start, &mut FailsIf(fails)).unwrap().text
    }

    #[test]
    fn finds_the_one_item_that_matters_and_its_least_value() {
        assert_eq!(shrunk(|numbers| numbers.iter().any(|&number| number >= 777)), "777");
    }

    #[test]
    fn finds_the_exact_length_at_which_failure_starts() {
        assert_eq!(shrunk(|numbers| numbers.len() >= 256), join([0; 256], " "));
    }

    #[test]
    fn drops_the_counted_cases_before_a_longer_one_that_fails() {
        let cases: fn(&mut Dice<'_>) -> Option<String> = |dice| {
            let count = dice.size("cases", 1..=3);
            let case = |dice: &mut Dice<'_>| dice.list("case", 1..=3, |dice| dice.choice("n", 9));
            Some(join(dice.list("all", count..=count, case).concat(), " "))
        };
        let case = |numbers: &[u64]| {
            vec![Roll::List(numbers.iter().map(|&number| vec![Roll::Number(number)]).collect())]
        };
        let tape = [Roll::Number(2), Roll::List(vec![case(&[0]), case(&[0]), case(&[7, 7, 7])])];
        let start = Rolled::new(&cases, Dice::replay(&tape)).unwrap();
        let mut predicate = FailsIf(|numbers| numbers.ends_with(&[7, 7, 7]));
        assert_eq!(shrink(&cases, start, &mut predicate).unwrap().text, "7 7 7");
    }

    #[test]
    fn lowers_both_sides_of_a_tie() {
        let has_tie = |numbers: &[u64]| {
            (1..numbers.len()).any(|i| numbers[i] > 20 && numbers[..i].contains(&numbers[i]))
        };
        assert_eq!(shrunk(has_tie), "21 21");
    }
}
