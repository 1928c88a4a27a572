//! Promises about a list: that it is in order, or has no value twice.

use itertools::Itertools;
use regex::Regex;

use super::budget;
use super::chance::{self, UNLIKELY};
use super::draft::{Extent, InputDraft, LimitOrigin};
use super::promises::PromiseSearch;
use super::statement::ONE;
use super::subjects::Certainty;

pattern!(pub DISTINCT = r"(?i)[互各]不(?:相[同等]|重复)|两两不|没有两\p{Han}{1,5}(?:同时|相同|一样)(?:\p{Han}{0,2}$)?|[没不]会?有?(?:重复|重名|相同)|[均都]不相?同|无重复|不同的|[号名]都?是?唯一|distinct|unique|different|no two|no duplicate|without repe");

impl PromiseSearch<'_> {
    fn numbers(&self, index: usize) -> Vec<Vec<f64>> {
        self.draft.values[index]
            .runs
            .iter()
            .map(|run| run.iter().flat_map(|it| it.parse()).collect())
            .collect()
    }

    pub(super) fn order(&mut self, index: usize) {
        pattern!(ORDER = r"(?i)[升降有]序|从[小大低高早]到|由[小大低高]到|递[增减]|单调|[不非]下?[降减增]|上升|排[好过]序|已排序|顺序给出|先后顺序|时间顺序"
            r"|sorted|(?:in|de)creasing|(?:a|de)scending|chronological");
        pattern!(
            TIES = r"(?i)[不非]严格|[不非]下?[降减增]|非递|相[同等]的?[元数]|可能.{0,4}(?:重复|相[同等])|non-?(?:in|de)creasing|not necessarily|duplicates|may (?:repeat|be equal)"
        );
        pattern!(STRICT = r"(?i)严格|递[增减]|上升|strict|(?:in|de)creasing");
        let (value, statement) = (self.draft.values[index].clone(), self.clues.statement);
        if self.draft.extents_of(index).is_empty()
            || value.extents.len() > 1
            || value.runs.iter().all(|it| it.len() < 2)
        {
            return;
        }
        let strictness =
            self.findings.ordered.iter().filter(|it| it.0 == index).map(|it| it.1).max();
        let said = strictness
            .map(|_| Certainty::OfIt)
            .or(self.is_said_of(index, &ORDER))
            .filter(|&it| it > Certainty::InTheStory || !self.clues.program.sorts());
        let is_lazy = !statement.sentences.is_empty()
            && self.numbers(index).iter().all(|it| chance::is_a_count(it));
        let is_unlikely =
            chance::of_order(&value.runs) < UNLIKELY && !is_lazy && !self.clues.program.sorts();
        if said.is_none() && !is_unlikely {
            return;
        }
        let (name, cue) = (&value.name, (said == Some(Certainty::OfIt)).then_some(&*ORDER));
        let orders = [
            ("sorted", message!("`{name}` is sorted")),
            ("descending", message!("`{name}` is in descending order")),
        ];
        let is_kept = orders.into_iter().any(|(rule, words)| {
            self.propose(words, cue, move |it| it.values[index].rules.push(rule.into()))
        });
        self.findings.kept.extend(is_kept.then_some(&*ORDER));
        if is_kept && strictness.unwrap_or(statement.says(&STRICT) && !statement.says(&TIES)) {
            self.propose_distinct(index, cue);
        }
        if !is_kept
            && strictness.is_some()
            && !self.draft.fits_with(|it| it.values[index].rules.push("sorted".into()), &[])
        {
            self.findings.unkept.push(message!("`{name}` is sorted"));
        }
    }

    fn propose_distinct(&mut self, index: usize, cue: Option<&'static Regex>) {
        let words =
            message!("no value of `{name}` comes twice", name = self.draft.values[index].name);
        if self.draft.values[index].rules.iter().any(|it| it == "distinct") {
            return self.findings.kept.extend(cue);
        }
        let count = budget::largest(
            &self.draft,
            &self.draft.extents_of(index).into_iter().tail(1).collect_vec(),
        );
        self.propose(words, cue, move |draft| {
            draft.values[index].rules.push("distinct".into());
            // There must be enough values to choose from.
            let range = draft.values[index].number().map(|it| &mut draft.ranges[it]);
            if let Some(range) = range
                .filter(|it| it.origins[1] == LimitOrigin::Samples && it.formulas[1].is_empty())
            {
                range.ends[1] = range.ends[1].max(count * ONE);
            }
        });
    }

    pub(super) fn repeats(&mut self, index: usize) {
        pattern!(PERMUTATION = r"(?i)的一?个?全?排列|permutation");
        let value = self.draft.values[index].clone();
        let Some(count) = self.draft.extents_of(index).last().map(|&it| it.clone()) else { return };
        let span = value.number().map(|it| &self.draft.ranges[it]).map(|range| {
            let is_stated =
                range.origins[1] == LimitOrigin::Statement && range.formulas[1].is_empty();
            let [least, most] = if is_stated { range.ends } else { range.seen };
            ((most - least) / range.step() + 1) as f64
        });
        let is_lazy = self.numbers(index).iter().all(|it| chance::is_a_count(it));
        let is_unlikely = !is_lazy
            && span.is_some_and(|it| {
                chance::of_no_repeat(value.runs.iter().map(Vec::len), it) < UNLIKELY
            });
        if let (Some(range), Extent::Of(size, 1, 0), true) =
            (value.number(), &count, self.clues.statement.says(&PERMUTATION))
        {
            let (formula, bounding) =
                (self.draft.extent_text(&count), self.draft.values[*size].number());
            let keep = move |draft: &mut InputDraft| {
                draft.bound(range, 1, formula.clone(), bounding, LimitOrigin::Statement);
                draft.ranges[range].ends[0] = ONE;
                draft.values[index].rules.push("distinct".into());
            };
            self.propose(
                message!("`{name}` is a permutation", name = value.name),
                Some(&PERMUTATION),
                keep,
            );
        }
        let said = self.is_said_of(index, &DISTINCT).filter(|_| !self.has_a_shape(value.row));
        if said.is_some() || is_unlikely && !self.has_a_shape(value.row) {
            self.propose_distinct(index, (said == Some(Certainty::OfIt)).then_some(&*DISTINCT));
            self.findings.kept.extend(
                said.map(|_| &*DISTINCT)
                    .filter(|_| self.draft.values[index].rules.iter().any(|it| it == "distinct")),
            );
        }
    }
}
