//! Promises between the values of one line: a real date, two that differ, l ≤ r.

use itertools::Itertools;

use super::chance::UNLIKELY;
use super::dates;
use super::draft::{InputDraft, LimitOrigin};
use super::lists::DISTINCT;
use super::promises::PromiseSearch;
use super::statement::StatedName;
use super::subjects::Certainty;

impl PromiseSearch<'_> {
    pub(super) fn neighbours(&mut self, form: &[usize]) {
        pattern!(
            OF_RANGES = r"(?i)区间|之间的|范围内|[开起]始.*(?:结束|终止)|左端|左[上下]角|\b(?:range|interval|segment|inclusive|corner)|\b(?:start|begin).*\b(?:end|finish)"
        );
        pattern!(UNEQUAL = r"([A-Za-z]\w*)≠([A-Za-z]\w*)");
        let statement = self.clues.statement;
        if let Some(is_firm) = dates::are_promised(statement, self.findings) {
            let mut rest = form;
            while let [first, ..] = rest {
                let (mut dated, name) =
                    (self.draft.clone(), self.draft.values[*first].name.clone());
                let taken = dates::join(&mut dated, rest, statement);
                let changed = rest[..taken.unwrap_or(0)]
                    .iter()
                    .map(|&it| (it, dated.values[it].clone()))
                    .collect_vec();
                let keep = move |draft: &mut InputDraft| {
                    changed.iter().for_each(|(at, value)| draft.values[*at] = value.clone())
                };
                let is_kept = taken.is_some()
                    && self.propose(
                        message!("the date at `{name}` is a real one"),
                        is_firm.then_some(&*dates::IS_VALID),
                        keep,
                    );
                rest = &rest[taken.filter(|_| is_kept).unwrap_or(1)..];
            }
        }
        let singles = form
            .iter()
            .copied()
            .enumerate()
            .filter(|&(_, it)| self.draft.values[it].extents.is_empty());
        let numbers = singles
            .flat_map(|(at, it)| Some((at, it, self.draft.values[it].number()?)))
            .collect_vec();
        for ((at, a, first), (next, b, second)) in numbers.iter().copied().tuple_combinations() {
            let [left, right] = [a, b].map(|it| self.draft.values[it].name.clone());
            let are_alike = self.draft.ranges[first].end(1) == self.draft.ranges[second].end(1)
                || self.draft.ranges[second].origins[1] == LimitOrigin::Samples;
            let is_named = |it: regex::Captures<'_>| {
                [1, 2]
                    .map(|at| StatedName::new(&it[at]).text())
                    .iter()
                    .sorted()
                    .eq([&left, &right].into_iter().sorted())
            };
            let are_unequal = statement
                .about_inputs()
                .flat_map(|it| UNEQUAL.captures_iter(&it.text))
                .any(is_named);
            let are_distinct = are_alike
                && self.draft.extents_of(a).is_empty()
                && self.draft.counted_by(first).is_empty()
                && self.is_said_of(b, &DISTINCT) == Some(Certainty::OfIt);
            let row = self.draft.values[a].row;
            let is_a_graph = self.has_a_shape(row) && self.shape_around(row) != "distinct";
            if are_unequal && !is_a_graph || are_distinct && !self.has_a_shape(row) {
                let test = format!("{right} != {left}");
                self.propose(
                    message!("`{left}` and `{right}` differ"),
                    Some(if are_unequal { &UNEQUAL } else { &DISTINCT }),
                    move |it| it.values[b].conditions.push(test.clone()),
                );
            }
            self.findings.kept.extend(are_unequal.then_some(&*UNEQUAL));
            let is_a_pair = are_alike
                && self.draft.ranges[second].formulas[0].is_empty()
                && !self.has_a_shape(self.draft.values[a].row)
                && [first, second].iter().all(|&it| self.draft.counted_by(it).is_empty())
                && (next == at + 1 && numbers.len() != 4
                    || next == at + 2 && numbers.len() == 4
                    || left.eq_ignore_ascii_case("l"));
            let overlaps = self.draft.ranges[first].seen[1] > self.draft.ranges[second].seen[0];
            let is_unlikely =
                overlaps && 0.5_f64.powi(self.draft.values[a].words().count() as i32) < UNLIKELY;
            if is_a_pair
                && (is_unlikely
                    || statement.says(&OF_RANGES)
                    || left.eq_ignore_ascii_case("l") && right.eq_ignore_ascii_case("r"))
            {
                let formula = left.clone();
                let keep = move |it: &mut InputDraft| {
                    it.bound(second, 0, formula.clone(), Some(first), LimitOrigin::Samples)
                };
                self.propose(message!("`{left}` is at most `{right}`"), None, keep);
            }
        }
    }
}
