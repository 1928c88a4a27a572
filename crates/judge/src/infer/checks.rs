//! Promises that the notation cannot say, but that many inputs keep. Those that do not are left out.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use itertools::Itertools;

use super::draft::{Content, Kind};
use super::promises::{NamedValues, PromiseSearch};

/// A value with more symbols than this is no mere choice among them.
const FEW_SYMBOLS: usize = 6;

impl PromiseSearch<'_> {
    pub(super) fn checks(&mut self) {
        self.presence();
        let named = self
            .draft
            .values
            .iter()
            .positions(|it| !it.name.is_empty() && !matches!(it.kind, Kind::Absent));
        for (a, b) in named.collect_vec().into_iter().tuple_windows() {
            self.two_times(a, b);
            self.no_overlap(a, b);
        }
    }

    /// "At least one cell is free" is kept by having every symbol and command that all samples have.
    fn presence(&mut self) {
        pattern!(SOME = r"(?i)至少(?:[有含存在包]*|出现)[一1]|at least (?:one|once)");
        if !self
            .clues
            .statement
            .about_inputs()
            .any(|it| it.promise.is_some() && SOME.is_match(&it.text))
        {
            return;
        }
        for value in self.draft.values.clone() {
            let is_a_command =
                matches!(&self.draft.rows[value.row].content, Content::Forms(it) if it.len() > 1);
            if let Some(tag) = value.fixed_text().filter(|_| is_a_command) {
                let key = format!("\"{tag}\"");
                self.propose_check(
                    message!("there is a command `{tag}`"),
                    Some(&SOME),
                    move |values| values.contains_key(&key),
                );
            }
            let symbols: BTreeSet<char> = value.words().flat_map(str::chars).collect();
            let is_few = match &value.kind {
                Kind::Letters { alphabet, .. } => alphabet.len() <= FEW_SYMBOLS,
                Kind::Number(range) => {
                    !value.extents.is_empty()
                        && self.draft.ranges[*range].end(1).len() == 1
                        && symbols.len() <= 3
                }
                _ => false,
            };
            for symbol in symbols.into_iter().filter(|_| is_few) {
                let (name, is_a_word) = (value.name.clone(), value.extents.is_empty());

                let has_it = move |values: &NamedValues<'_>| {
                    let mut runs = values.get(&name).into_iter().flatten();
                    match is_a_word {
                        true => runs.flatten().all(|it| it.contains(symbol)),
                        false => runs.all(|run| run.iter().any(|it| it.contains(symbol))),
                    }
                };
                self.propose_check(
                    message!("`{name}` has a `{symbol}`", name = value.name),
                    Some(&SOME),
                    has_it,
                );
            }
        }
    }

    /// Of two times or dates, the second is later, or at least another.
    fn two_times(&mut self, a: usize, b: usize) {
        pattern!(LATER = r"(?i)[晚早]于|之[前后]|(?:later|earlier) than|before|after");
        let [first, second] = [a, b].map(|it| self.draft.values[it].clone());
        // Only one whose largest part comes first can be compared part by part.
        let is_in_order = |pattern: &str| !pattern.starts_with("date") || pattern.contains("(\"Y");
        if !matches!((&first.kind, &second.kind), (Kind::Pattern(a), Kind::Pattern(b)) if a == b && is_in_order(a))
        {
            return;
        }
        let (left, right) = (first.name, second.name);
        let is_firm = self
            .clues
            .statement
            .about_inputs()
            .any(|it| it.promise.is_some() && LATER.is_match(&it.text));
        let options = [
            (
                message!("`{left}` comes before `{right}`"),
                is_firm,
                Ordering::is_lt as fn(Ordering) -> bool,
            ),
            (message!("`{left}` is at most `{right}`"), is_firm, Ordering::is_le),
            (message!("`{left}` and `{right}` differ"), false, Ordering::is_ne),
        ];
        let parts = |word: &&str| {
            word.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse).collect::<Vec<u64>>()
        };
        options.into_iter().any(|(words, is_firm, holds)| {
            let names = [left.clone(), right.clone()];
            self.propose_check(words, is_firm.then_some(&*LATER), move |values| {
                let [firsts, seconds] = names
                    .each_ref()
                    .map(|it| values.get(it).into_iter().flatten().flatten().map(parts));
                firsts.zip(seconds).all(|(a, b)| holds(a.cmp(&b)))
            })
        });
    }

    /// The intervals from `a` to `b` have nothing in common, or at most an end.
    fn no_overlap(&mut self, a: usize, b: usize) {
        pattern!(
            APART = r"(?i)[不没]会?有?(?:互相)?(?:重叠|相交|重合|交叉)|(?:not|non|never|no two \w+)[- ](?:overlap|intersect)|disjoint"
        );
        let [first, second] = [a, b].map(|it| self.draft.values[it].clone());
        let is_an_interval = second.number().is_some_and(|it| {
            self.draft.ranges[it].formulas[0].iter().any(|it| it.starts_with(&first.name))
        });
        if !is_an_interval || !self.clues.statement.says(&APART) {
            return;
        }
        [false, true].into_iter().any(|may_touch| {
            let names = [first.name.clone(), second.name.clone()];
            let words = message!(
                "the intervals from `{left}` to `{right}` do not overlap",
                left = names[0],
                right = names[1]
            );
            self.propose_check(words, Some(&APART), move |values| {
                let [starts, ends] =
                    names.each_ref().map(|it| values.get(it).into_iter().flatten());
                starts.zip(ends).all(|(starts, ends)| {
                    let [starts, ends] =
                        [starts, ends].map(|run| run.iter().flat_map(|it| it.parse::<i64>()));
                    starts
                        .zip(ends)
                        .sorted()
                        .tuple_windows()
                        .all(|(a, b)| a.1 < b.0 || may_touch && a.1 == b.0)
                })
            })
        });
    }
}
