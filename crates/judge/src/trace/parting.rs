//! The first step at which two versions of a program do different things on one input.

use std::sync::Arc;

use super::site::{StepKind, StepSite};
use super::step::{Step, Trace, short};
use crate::model::Message;

#[derive(Clone)]
pub struct Parting {
    /// What each did next. Absent for one that had ended.
    pub old: Option<Step>,
    pub new: Option<Step>,
    /// Whether that step is one that the other version does not have.
    is_removed: bool,
    is_added: bool,
    /// Whether the new version's step has run before.
    pub is_a_repeat: bool,
}

impl Parting {
    /// `None` if they agree as far as both go. Each of `lines` gives, for a line of its version,
    /// the line of the student's own source.
    pub fn find(traces: [&Trace; 2], lines: [&dyn Fn(usize) -> usize; 2]) -> Option<Self> {
        let mut steps = traces.map(|trace| trace.in_order().peekable());
        let line = |side: usize, site: &StepSite| lines[side](site.line);
        let is_only_in = |side: usize, step: &Step| {
            let is_it = |it: &StepSite| {
                it.code == step.site.code && line(1 - side, it) == line(side, &step.site)
            };
            !traces[1 - side].sites.iter().any(|it| is_it(it))
        };
        loop {
            let pair = steps.each_mut().map(|it| it.peek().copied());
            let are_matched = matches!(pair, [Some(a), Some(b)] if a.site.kind == b.site.kind && line(0, &a.site) == line(1, &b.site));
            if let [Some(a), Some(b)] = pair
                && are_matched
                && do_the_same(a, b)
            {
                for side in &mut steps {
                    side.next();
                }
                continue;
            }
            // A step with no effect is passed over, and so is a test that the other version lacks.
            let is_idle = |side: &usize| {
                pair[*side].is_some_and(|it| {
                    let decides = match are_matched {
                        true => {
                            it.outcome.is_some()
                                || pair.iter().flatten().all(|it| !it.changed().is_empty())
                                    && is_only_in(0, pair[0].unwrap_or(it))
                        }
                        false => it.outcome.is_some() && !is_only_in(*side, it),
                    };
                    it.is_finished && it.bad_index.is_none() && !it.has_an_effect() && !decides
                })
            };
            if let Some(side) = (0..2).find(is_idle) {
                steps[side].next();
                continue;
            }
            let is_cut_short =
                |side: usize| pair[side].is_none() && !traces[side].reaches_the_end();
            if pair.iter().all(Option::is_none) || is_cut_short(0) || is_cut_short(1) {
                return None;
            }
            let [old_only, new_only] =
                [0, 1].map(|side| pair[side].is_some_and(|it| is_only_in(side, it)));
            let moved = |side: usize| {
                let mut step = pair[side].map(|it| it.on_line(line(side, &it.site)))?;
                // What both set alike is no part of the difference.
                let others =
                    pair[1 - side].filter(|_| are_matched).map(Step::changed).unwrap_or_default();
                step.changes.retain(|it| {
                    !others.contains(&(&it.held.name, it.held.value.as_deref().unwrap_or_default()))
                });
                Some(step)
            };
            return Some(Self {
                old: moved(0),
                new: moved(1),
                is_removed: old_only && !new_only,
                is_added: new_only && !old_only,
                is_a_repeat: pair[1].is_some_and(|step| {
                    traces[1]
                        .steps
                        .iter()
                        .any(|it| it.number < step.number && Arc::ptr_eq(&it.site, &step.site))
                }),
            });
        }
    }

    /// The lines on which it happens.
    pub fn lines(&self) -> impl Iterator<Item = usize> {
        let old = self.old.iter().filter(|_| !self.is_added).map(Step::line);
        old.chain(self.new.iter().filter(|_| !self.is_removed).map(Step::line))
    }

    /// Whether the old version's step used a value that `fits`.
    pub fn old_uses(&self, fits: fn(&str) -> bool) -> bool {
        self.old.iter().flat_map(Step::used).flat_map(|it| it.1).any(fits)
    }

    /// Whether the new version's step sets this variable.
    pub fn sets(&self, variable: &str) -> bool {
        let mut names = self.new.iter().flat_map(|step| &step.changes).map(|it| &it.held.name);
        names.any(|name| name.split(['[', '.']).next() == Some(variable))
    }

    /// False if the two steps differ only where a long value is clipped.
    pub fn can_be_told(&self) -> bool {
        let [old, new] = [&self.old, &self.new]
            .map(|it| it.as_ref().map(|it| (it.line(), it.effect_in_words())));
        old != new
    }

    /// What was seen, for the student whose version is the old one.
    pub fn in_words(&self) -> Message {
        let (old, new) = (self.old.as_ref(), self.new.as_ref());
        let before = old.map_or(message!("Your program ends."), sentence);
        let Some(new) = new.filter(|_| !self.is_removed) else {
            return before.then(&message!("After the change it does not."));
        };
        let (number, effect) = (new.line(), new.effect_in_words());
        if self.is_added {
            let stale = new.changes.iter().find_map(|it| {
                let value = it
                    .before
                    .as_deref()
                    .filter(|before| it.held.value.as_deref() != Some(before))?;
                Some(message!(
                    "Without it, `{name}` is still {value}.",
                    name = short(&it.held.name),
                    value = short(value)
                ))
            });
            // It has no line in the student's source.
            let added = message!("The new code {effect}.");
            return stale.map_or(added.clone(), |stale| added.then(&stale));
        }
        // A long test is clipped, and would then be quoted alike with two outcomes.
        let looks_the_same = |old: &Step| {
            old.site.code != new.site.code && short(&old.site.code) == short(&new.site.code)
        };
        before.then(&match old {
            Some(old) if let Some(outcome) = new.outcome.filter(|_| looks_the_same(old)) => {
                match outcome {
                    true => message!("After the change, that test is true."),
                    false => message!("After the change, that test is false."),
                }
            }
            Some(old) if old.line() == number => message!("After the change, it {effect}."),
            _ => message!("After the change, line {number} {effect} instead."),
        })
    }
}

fn sentence(step: &Step) -> Message {
    let (number, effect) = (step.line(), step.effect_in_words());
    match step.used_in_words() {
        Some(values) => message!("With {values}, line {number} {effect}."),
        None => message!("Line {number} {effect}."),
    }
}

fn do_the_same(a: &Step, b: &Step) -> bool {
    let is_the_same_jump = a.site.kind != StepKind::Jump || a.site.code == b.site.code;
    (a.outcome, &a.printed, &a.returned, a.changed())
        == (b.outcome, &b.printed, &b.returned, b.changed())
        && (a.is_finished, a.bad_index.is_some()) == (b.is_finished, b.bad_index.is_some())
        && is_the_same_jump
}
