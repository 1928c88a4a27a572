//! Making a failing input smaller by editing its tape. It knows nothing of any problem.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;

use super::dice::Dice;
use super::tape::{ListItems, Roll, RollChange, RollChanges, RollPath, Tape};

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
        let mut sum = 0;
        self.tape.rolls().walk(&mut |roll| {
            sum += match roll {
                Roll::Number(number) => u128::from(*number),
                Roll::List(items) => items.clone().count() as u128,
            }
        });
        (self.text.len(), sum)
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
            (0..self.best.tape.rolls().count()).map(|index| vec![index]).collect();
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
        let items = self.list(path).enumerate().take(32);
        let places =
            items.flat_map(|(item, rolls)| (0..rolls.count()).map(move |index| [item, index]));
        places.map(|place| [path, &place].concat()).collect()
    }

    /// Empties a list, or failing that makes all its items the simplest, or all like its first.
    fn flatten(&mut self, path: &RollPath) -> Result<()> {
        if self.length(path) == 0 || self.edit(path, RollChange::Delete(0..usize::MAX))? {
            return Ok(());
        }
        if !self.edit(path, RollChange::Blank)? && self.length(path) > 8 {
            self.edit(path, RollChange::CopyFirst)?;
        }
        Ok(())
    }

    fn truncate(&mut self, path: &RollPath) -> Result<()> {
        self.shorten(path, |length, keep| keep..length)
    }

    fn drop_front(&mut self, path: &RollPath) -> Result<()> {
        self.shorten(path, |length, keep| 0..length.saturating_sub(keep))
    }

    /// Finds by bisection the fewest items to keep. `others` gives those that go, of so many.
    fn shorten(&mut self, path: &RollPath, others: fn(usize, usize) -> Range<usize>) -> Result<()> {
        let length = self.length(path);
        let mut attempt = |keep: u64| {
            self.edit(path, RollChange::Delete(others(self.length(path), keep as usize)))
        };
        if length > 1 && attempt(length as u64 - 1)? {
            bisect(0, length as u64 - 1, attempt)?;
        }
        Ok(())
    }

    /// Deletes runs of items, from half the list down to single ones.
    fn thin_out(&mut self, path: &RollPath) -> Result<()> {
        let mut run = self.length(path) / 2;
        while run > 0 && self.length(path) / run <= 32 {
            let mut start = 0;
            while start + run <= self.length(path) {
                let length = self.length(path);
                self.edit(path, RollChange::Delete(start..start + run))?;
                start += if self.length(path) < length { 0 } else { run };
            }
            run /= 2;
        }
        Ok(())
    }

    /// Where a number says how long some lists are, it falls as the same items of each are deleted.
    fn thin_out_counted(&mut self, path: &RollPath) -> Result<()> {
        let count = |shrinker: &Self| shrinker.number(path) as usize;
        let without = |shrinker: &Self, lists: &[Vec<usize>], items: Range<usize>| {
            let fewer = RollChange::Set((count(shrinker) - items.len()) as u64);
            let lists = lists.iter().map(|list| (list.clone(), RollChange::Delete(items.clone())));
            shrinker.best.tape.changed(&lists.chain([(path.to_vec(), fewer)]).collect())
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
        let lists = self.best.tape.rolls().shortened(probe.tape.rolls());
        drop(probe);
        let Some(first) = lists.first() else { return Ok(()) };
        let mut run = count(self).div_ceil(2);
        while run > 0 && self.length(first) / run <= 32 {
            let mut start = 0;
            while start + run <= self.length(first)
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
        search_below(self.number(path), |lower| self.edit(path, RollChange::Set(lower)))
    }

    /// A tie survives only if both its numbers fall at once.
    fn lower_equals_together(&mut self) -> Result<()> {
        let (mut seen, mut repeated) = (BTreeSet::new(), BTreeSet::new());
        self.best.tape.rolls().walk(&mut |roll| {
            if let &Roll::Number(number) = roll
                && !seen.insert(number)
            {
                repeated.insert(number);
            }
        });
        for mut value in repeated.into_iter().rev().take(16) {
            search_below(value, |lower| {
                if self.predicate.is_spent() {
                    return Ok(false);
                }
                let is_accepted = self.attempt(&self.best.tape.replaced(value, lower))?;
                value = if is_accepted { lower } else { value };
                Ok(is_accepted)
            })?;
        }
        Ok(())
    }

    /// 0 if there is no number there.
    fn number(&self, path: &RollPath) -> u64 {
        if let Some(Roll::Number(number)) = self.best.tape.find(path) { number } else { 0 }
    }

    /// Empty if there is no list there.
    fn list(&self, path: &RollPath) -> ListItems<'_> {
        match self.best.tape.find(path) {
            Some(Roll::List(items)) => items,
            _ => ListItems::default(),
        }
    }

    fn length(&self, path: &RollPath) -> usize {
        self.list(path).count()
    }

    fn edit(&mut self, path: &RollPath, change: RollChange) -> Result<bool> {
        if self.predicate.is_spent() {
            return Ok(false);
        }
        self.attempt(&self.best.tape.changed(&RollChanges::from([(path.to_vec(), change)])))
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
        let loading = loading("cases: 3, case: 1 1 3, n: 0 0 7 7 7");
        let start = Rolled::new(&cases, Dice::random(1, 0, 1, &loading)).unwrap();
        assert_eq!(start.text, "0 0 7 7 7");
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
