//! Giving each range the limits that the statement has for it. One that a sample breaks is misread.

use std::collections::HashSet;

use itertools::Itertools;

use super::clues::{Findings, InputClues};
use super::defaults;
use super::draft::{Extent, InputDraft, Kind, LimitOrigin, ValueRange};
use super::owners::{RangeOwner, RangeRole, owners};
use super::statement::{Bound, ONE, Operand, Rank, Section, StatedName, Term};

struct Limiter<'a> {
    draft: &'a mut InputDraft,
    clues: InputClues<'a>,
    /// The statement's bounds that are kept, or that a sample breaks.
    settled: HashSet<usize>,
}

pub fn assign(draft: &mut InputDraft, clues: InputClues<'_>, findings: &mut Findings) {
    let mut limiter = Limiter { draft, clues, settled: HashSet::new() };
    for subject in owners(limiter.draft) {
        limiter.constants(subject, true);
        limiter.relations(subject, findings);
        defaults::hold_to_a_size(limiter.draft, subject, clues, true);
        limiter.constants(subject, false);
        defaults::hold_to_a_size(limiter.draft, subject, clues, false);
        defaults::assign(limiter.draft, subject, clues);
        defaults::leave_out_the_sentinel(limiter.draft, subject);
    }
    limiter.sums();
    let bounds = clues.statement.bounds.iter().enumerate();
    let left = bounds.filter(|(at, it)| !limiter.settled.contains(at) && limiter.is_a_promise(it));
    let quoted =
        left.map(|(_, it)| &clues.statement.sentences[it.sentence].text[it.range.clone()]).unique();
    findings
        .unkept
        .extend(quoted.map(|it| message!("`{text}`", text = common::text::clipped(it, 60))));
}

impl Limiter<'_> {
    /// The values that a name stands for. `x_i` stands for `x1` and `x2`, and `a1` for a list `a`.
    fn called(&self, name: &StatedName) -> Vec<usize> {
        let tests: [&dyn Fn(&StatedName) -> bool; 3] = [
            &|it| it.text() == name.text(),
            &|it| it.base == name.base && (name.number.is_empty() || it.number.is_empty()),
            &|it| it.text().eq_ignore_ascii_case(&name.text()),
        ];
        let values = |test: &dyn Fn(&StatedName) -> bool| {
            self.draft
                .values
                .iter()
                .positions(|it| it.called.as_ref().is_some_and(test))
                .collect_vec()
        };
        tests.map(values).into_iter().find(|it| !it.is_empty()).unwrap_or_default()
    }

    /// Sets the ends that the statement gives as numbers: for its very name, or else for no value by name.
    fn constants(&mut self, subject: RangeOwner, by_name: bool) {
        let range = self.draft.ranges[subject.range].clone();
        let is_a_size = !self.draft.counted_by(subject.range).is_empty();
        let has_words = self.draft.values.iter().any(|it| matches!(it.kind, Kind::Letters { .. }));
        let is_about_it = |operand: &Operand| {
            let values = operand.name().map(|it| self.called(it)).unwrap_or_default();
            let suits = match (operand, subject.role) {
                (Operand::Value(_), RangeRole::Count) => !by_name,
                (Operand::Value(_), _) | (Operand::Size(_), RangeRole::Length) => true,
                (Operand::Size(_), RangeRole::Number) => by_name || !has_words,
                (Operand::Count, _) => is_a_size && subject.role != RangeRole::Length,
                _ => false,
            };
            suits && if by_name { values.contains(&subject.value) } else { values.is_empty() }
        };
        let bounds = self.clues.statement.bounds.iter().enumerate();
        let found = bounds.flat_map(|(at, bound)| {
            let ends = [0, 1].into_iter().flat_map(|side| {
                let (own, limit) = if side == 0 {
                    (&bound.upper, &bound.lower)
                } else {
                    (&bound.lower, &bound.upper)
                };
                let operand = own.alone().filter(|it| is_about_it(it))?;
                Some(self.ends(subject, operand, limit, side, bound.gap, by_name))
            });
            ends.flatten().map(move |(side, end)| (at, bound, side, end)).collect_vec()
        });
        let found = found.collect_vec();
        let holds = |side: usize, end: i128| {
            if side == 0 { end <= range.seen[0] } else { end >= range.seen[1] }
        };
        let is_broken = |bound: &Bound| {
            found.iter().any(|it| {
                (it.1.sentence, &it.1.range) == (bound.sentence, &bound.range) && !holds(it.2, it.3)
            })
        };
        self.settled.extend(found.iter().filter(|it| by_name || holds(it.2, it.3)).map(|it| it.0));
        // A value that has one limit of its own takes no negative one that is meant for another.
        let may_be_negative = by_name
            || !is_a_size && (range.origins[1] != LimitOrigin::Statement || range.seen[0] < 0);
        // Ranges in the story are the cases of a rule, if there are several or the input has its own.
        let in_the_story = self
            .clues
            .statement
            .bounds
            .iter()
            .filter(|it| it.rank == Rank::Story && it.upper.is_constant());
        let has_cases = in_the_story.unique_by(|it| it.upper.value).count() > 1
            || found.iter().any(|it| it.1.rank == Rank::Full && it.2 == 1);
        // Of the counts of lines and of their words, a statement gives the first.
        let value = &self.draft.values[subject.value];
        let counts_words = value.length().is_some()
            && value.extents == [Extent::Within(subject.range)]
            && self.draft.extents_of(subject.value).len() > 1;
        if !by_name && (counts_words || defaults::are_flags(self.draft, subject)) {
            return;
        }
        for side in (0..2).filter(|&side| {
            range.origins[side] == LimitOrigin::Samples && range.formulas[side].is_empty()
        }) {
            let usable = found
                .iter()
                .filter(|it| by_name || !has_cases || it.1.rank != Rank::Story)
                .filter(|it| {
                    it.2 == side
                        && holds(side, it.3)
                        && (by_name || !is_broken(it.1))
                        && (it.3 >= 0 || may_be_negative)
                });
            let usable = usable.max_set_by_key(|it| it.1.rank);
            let (ends, is_a_tier) =
                (usable.iter().map(|it| it.3), usable.iter().any(|it| it.1.rank == Rank::Tier));
            // Of tiers the widest counts. Any other limits all hold at once.
            if let Some(end) = if is_a_tier == (side == 1) { ends.max() } else { ends.min() } {
                let range = &mut self.draft.ranges[subject.range];
                let least = if is_a_size && !by_name { range.seen[0].min(ONE) } else { i128::MIN };
                (range.ends[side], range.origins[side]) = (end.max(least), LimitOrigin::Statement);
            }
        }
    }

    /// The ends that a constant `limit` on one `side` makes.
    fn ends(
        &self,
        subject: RangeOwner,
        operand: &Operand,
        limit: &Term,
        side: usize,
        gap: i128,
        by_name: bool,
    ) -> Vec<(usize, i128)> {
        let range = &self.draft.ranges[subject.range];
        let step = range.step();
        let rounded = |value: i128| match side {
            0 if gap > 0 => value.div_euclid(step) * step + gap * step,
            0 => -(-value).div_euclid(step) * step,
            _ if gap > 0 => -(-value).div_euclid(step) * step - gap * step,
            _ => value.div_euclid(step) * step,
        };
        let value = limit.value.map(rounded).filter(|it| it.abs() <= i128::from(u64::MAX) * step);
        let first = match &self.draft.values[subject.value].kind {
            Kind::Letters { first, .. } if !first.is_empty() => ONE,
            _ => 0,
        };
        match (subject.role, operand, value) {
            (RangeRole::Length, Operand::Value(_), _) if let Some(digits) = limit.digits() => {
                vec![(side, digits * ONE - first)]
            }
            // A word has no value, so a name that is compared with a number is its length.
            (RangeRole::Length, Operand::Value(_), _)
                if !by_name
                    || self.draft.values[subject.value]
                        .words()
                        .all(|it| it.starts_with(|it: char| it.is_ascii_digit())) =>
            {
                Vec::new()
            }
            (RangeRole::Length, _, Some(value)) => vec![(side, value.max(ONE) - first)],
            (RangeRole::Number, Operand::Size(_), Some(value)) if side == 1 => {
                vec![(0, -value), (1, value)]
            }
            (RangeRole::Number, Operand::Size(_), _) => Vec::new(),
            (_, _, value) => Vec::from_iter(value.map(|it| (side, it))),
        }
    }

    /// Keeps the bounds between this value and earlier ones.
    fn relations(&mut self, subject: RangeOwner, findings: &mut Findings) {
        let bounds = self.clues.statement.bounds.iter().enumerate();
        for (at, bound) in
            bounds.filter(|it| it.1.rank != Rank::Tier && subject.role != RangeRole::Count)
        {
            let is_own = |term: &Term| {
                term.operands
                    .iter()
                    .flat_map(Operand::name)
                    .any(|it| self.called(it).contains(&subject.value))
            };
            let is_nameless = |term: &Term| matches!(term.alone(), Some(Operand::Value(name)) if name.base.is_empty());
            let lacks_a_limit =
                self.draft.ranges[subject.range].origins[1] != LimitOrigin::Statement;
            let is_free = is_nameless(&bound.lower)
                && lacks_a_limit
                && bound.rank == Rank::Full
                && !bound.upper.is_constant()
                && self.draft.counted_by(subject.range).is_empty();
            let (side, own, other) = match (is_own(&bound.lower) || is_free, is_own(&bound.upper)) {
                (true, true)
                    if bound.lower.alone().is_some()
                        && bound.upper.alone().is_some()
                        && !self.draft.extents_of(subject.value).is_empty() =>
                {
                    findings.ordered.push((subject.value, bound.gap > 0));
                    self.settled.insert(at);
                    continue;
                }
                (true, _) => (1, &bound.lower, &bound.upper),
                (_, true) => (0, &bound.upper, &bound.lower),
                _ => continue,
            };
            if own.alone().is_some() && other.is_constant()
                || own.alone().is_none() && !bound.is_direct
            {
                continue;
            }
            // `p_i<i` is often said of a list that starts with `p_2`.
            for index in ["index", "index+1"] {
                let Some(change) = self.relation(subject, side, [own, other], bound.gap, index)
                else {
                    break;
                };
                self.settled.extend(self.draft.fits_with(&change, &[]).then_some(at));
                if self.draft.attempt(change) {
                    break;
                }
            }
        }
    }

    /// The change that holds `own` on one `side` of `other`.
    fn relation(
        &self,
        subject: RangeOwner,
        side: usize,
        [own, other]: [&Term; 2],
        gap: i128,
        index: &str,
    ) -> Option<impl Fn(&mut InputDraft) + use<>> {
        let named = |operand: &Operand| {
            let values =
                self.called(operand.name().filter(|_| !matches!(operand, Operand::Sum(_)))?);
            let value = &self.draft.values[*values.iter().rfind(|&&it| it <= subject.value)?];
            match operand {
                Operand::Size(_) if value.number().is_some() => {
                    Some(format!("max({0}, -{0})", value.name))
                }
                _ if value.number().is_some() => Some(value.name.clone()),
                _ => Some(format!("len({})", value.name)),
            }
        };
        let spelt = |term: &Term| {
            let operand = |it: &Operand| {
                named(it).or(it.name().filter(|it| it.text() == "i").map(|_| index.to_owned()))
            };
            Some(term.spelt(&term.operands.iter().map(operand).collect::<Option<Vec<_>>>()?))
        };
        let (range, limit) = (&self.draft.ranges[subject.range], spelt(other)?);
        let step = ValueRange {
            ends: [gap * range.step(); 2],
            width: 0,
            formulas: Default::default(),
            ..range.clone()
        }
        .end(0);
        let shifted =
            if gap == 0 { limit.clone() } else { format!("{limit}{}{step}", ["+", "-"][side]) };
        let shifted = shifted.replace("+1-1", "");
        let partner = || {
            own.operands
                .iter()
                .flat_map(named)
                .find(|it| *it != self.draft.values[subject.value].name)
        };
        let formula = match &*own.text {
            "#" if subject.role == RangeRole::Length
                || !matches!(own.alone(), Some(Operand::Size(_))) =>
            {
                Ok(shifted)
            }
            "#+#" => Ok(format!("{shifted}-{}", partner()?)),
            "#*#" if side == 1 && range.seen[0] > 0 => {
                Ok(format!("({shifted})/max(1, {})", partner()?))
            }
            _ => Err(format!(
                "{} {}{} {limit}",
                spelt(own)?,
                [">", "<"][side],
                if gap > 0 { "" } else { "=" }
            )),
        };
        let bounding = other
            .alone()
            .filter(|_| own.text == "#")
            .and_then(Operand::name)
            .and_then(|it| self.called(it).pop());
        let bounding = bounding.and_then(|it| self.draft.values[it].number());
        Some(move |draft: &mut InputDraft| match &formula {
            Ok(formula) => {
                draft.bound(subject.range, side, formula.clone(), bounding, LimitOrigin::Statement)
            }
            Err(test) => draft.values[subject.value].conditions.push(test.clone()),
        })
    }

    /// Keeps the limits on what some values add up to.
    fn sums(&mut self) {
        for (at, bound) in self.clues.statement.bounds.iter().enumerate() {
            let (Some(Operand::Sum(name)), Some(most)) = (bound.lower.alone(), bound.upper.value)
            else {
                continue;
            };
            let (named, most) = (self.called(name), most - bound.gap * ONE);
            let is_summed = |it: &RangeOwner| {
                it.role != RangeRole::Count
                    && !self.draft.extents_of(it.value).is_empty()
                    && (named.is_empty() || named.contains(&it.value))
            };
            let summed = owners(self.draft).into_iter().filter(is_summed).collect_vec();
            for RangeOwner { range, value, .. } in
                summed.into_iter().max_set_by_key(|it| !self.draft.counted_by(it.range).is_empty())
            {
                let count = super::budget::largest(self.draft, &self.draft.extents_of(value));
                let has_a_total = self.draft.counted_by(range).iter().any(|&it| it != value)
                    && self.draft.attempt(|draft| {
                        draft.values[value].rules.push(format!("total {}", most / ONE))
                    });
                let range = &mut self.draft.ranges[range];
                let share = if has_a_total {
                    most
                } else {
                    most / count.max(1) / range.step() * range.step()
                };
                if share >= range.seen[1] {
                    if share < range.ends[1] || range.origins[1] != LimitOrigin::Statement {
                        (range.ends[1], range.origins[1], range.is_implied[1]) =
                            (share, LimitOrigin::Statement, false);
                    }
                    self.settled.insert(at);
                }
            }
        }
    }

    /// Whether a bound that was put to no use still says something of the input.
    fn is_a_promise(&self, bound: &Bound) -> bool {
        let sentence = &self.clues.statement.sentences[bound.sentence];
        let terms = [&bound.lower, &bound.upper];
        let is_an_index = terms
            .iter()
            .flat_map(|it| it.alone()?.name())
            .any(|it| ["i", "j"].contains(&&*it.text()) && self.called(it).is_empty());
        let is_between_values = terms.iter().all(|it| !it.is_constant())
            || terms.iter().any(|it| it.operands.len() > 1);
        let is_of_a_sum = matches!(bound.lower.alone(), Some(Operand::Sum(_)));
        let are_known = bound.names().all(|it| !self.called(it).is_empty());
        bound.rank == Rank::Full
            && bound.is_direct
            && !is_an_index
            && terms.iter().all(|it| it.alone() != Some(&Operand::Answer))
            && (is_between_values || is_of_a_sum)
            && (are_known || sentence.promise.is_some() || sentence.section == Section::Limits)
    }
}
