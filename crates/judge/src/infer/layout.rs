//! From a shape to the rows and values of a draft, each with its names.

use std::collections::HashMap;

use itertools::Itertools;

use super::draft::{Content, DraftRow, Extent, InputDraft, Kind, Value, ValueRange};
use super::shape::{Count, ShapeFit, ShapePart, SlotId, first_slot};
use super::statement::ONE;

struct DraftBuilder<'a, 'b> {
    fit: &'b ShapeFit<'a>,
    draft: InputDraft,
    values: HashMap<SlotId<'a>, usize>,
}

/// Its values are as yet just the words that the samples have.
pub fn draft<'a>(shape: &[ShapePart<'a>], fit: &ShapeFit<'a>) -> InputDraft {
    let draft = InputDraft { samples: fit.texts.clone(), ..InputDraft::default() };
    let mut layout = DraftBuilder { fit, draft, values: HashMap::new() };
    layout.block(shape, 0);
    layout.draft
}

impl<'a> DraftBuilder<'a, '_> {
    fn block(&mut self, parts: &[ShapePart<'a>], depth: usize) {
        for part in parts {
            let forms = match part {
                ShapePart::Line(line, counts) => {
                    let slots = counts
                        .iter()
                        .enumerate()
                        .map(|(place, count)| (SlotId { line: *line, tag: "", place }, count));
                    vec![slots.flat_map(|(slot, count)| self.slot(slot, count.as_ref())).collect()]
                }
                ShapePart::Command(line) => {
                    let forms =
                        self.fit.runs.keys().filter(|it| it.line == *line).chunk_by(|it| it.tag);
                    let form = |(tag, slots): (&str, _)| {
                        let mut form = vec![self.fixed(tag)];
                        form.extend(
                            Iterator::skip(slots, 1)
                                .flat_map(|slot: &SlotId<'a>| self.slot(*slot, None)),
                        );
                        form
                    };
                    forms.into_iter().map(form).collect()
                }
                ShapePart::Repeat(count, body) => {
                    let extent = self.extent(count, (first_slot(body), depth + 1));
                    self.draft.rows.push(DraftRow { depth, content: Content::Repeat(extent, "") });
                    self.block(body, depth + 1);
                    let Count::Until(words) = count else { continue };
                    vec![vec![self.fixed(&words.join(" "))]]
                }
            };
            self.draft.rows.push(DraftRow { depth, content: Content::Forms(forms) });
        }
    }

    /// A value, and the sentinel after it if it is a list that has one.
    fn slot(&mut self, slot: SlotId<'a>, count: Option<&Count<'a>>) -> Vec<usize> {
        let runs = self.fit.runs.get(&slot).map_or(&[][..], Vec::as_slice);
        let tokens = || runs.iter().flatten();
        let extents = Vec::from_iter(count.map(|it| self.extent(it, (slot, 0))));
        let index = self.fixed("");
        self.values.insert(slot, index);
        let value = &mut self.draft.values[index];
        value.runs = runs
            .iter()
            .filter(|it| !it.is_empty())
            .map(|run| run.iter().map(|it| it.text.clone()).collect())
            .collect();
        value.variable = tokens().find_map(|it| it.variable()).unwrap_or_default().to_owned();
        value.is_text = tokens().any(|it| it.reading.as_ref().is_some_and(|it| it.is_text));
        (value.name, value.extents) = (format!("v{index}"), extents);
        let sentinel =
            if let Some(Count::Until(words)) = count { Some(self.fixed(words[0])) } else { None };
        [index].into_iter().chain(sentinel).collect()
    }

    fn fixed(&mut self, text: &str) -> usize {
        let (name, called, variable, runs, is_text, extents, rules, conditions, effect) =
            Default::default();
        let (row, kind) = (self.draft.rows.len(), Kind::Choice(vec![text.to_owned()]));
        self.draft.values.push(Value {
            name,
            called,
            variable,
            runs,
            is_text,
            extents,
            row,
            kind,
            rules,
            conditions,
            effect,
        });
        self.draft.values.len() - 1
    }

    fn extent(&mut self, count: &Count<'a>, key: (SlotId<'a>, usize)) -> Extent {
        match *count {
            Count::Of(slot, times, plus) => Extent::Of(self.values[&slot], times, plus),
            Count::Product(a, b) => Extent::Product(self.values[&a], self.values[&b]),
            Count::Index => Extent::Index,
            Count::Fixed(count) => Extent::Fixed(count),
            Count::Open | Count::Until(_) => {
                let seen =
                    self.fit.counts.get(&key).into_iter().flatten().map(|&it| it as i128 * ONE);
                Extent::Within(self.draft.add_range(ValueRange::of(seen)))
            }
        }
    }
}
