//! What an input keeps beyond its limits: an order, no repeats, a tree, one `S`, a real date.
//!
//! A promise is proposed if the statement has words for it or chance would not explain it, and is
//! taken only if every sample keeps it.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use regex::Regex;

use super::clues::{Findings, InputClues};
use super::coincidences;
use super::draft::{Content, InputDraft};
use crate::model::Message;
use crate::notation::Description;

/// An input's values, by name or by fixed text, in a run for each list or repeat.
pub type NamedValues<'a> = HashMap<String, Vec<Vec<&'a str>>>;
pub type InputCheck = Arc<dyn Fn(&NamedValues<'_>) -> bool + Send + Sync>;

pub struct InputPromise {
    /// As a clause.
    pub words: Message,
    /// If not, it is doubtful.
    pub is_stated: bool,
    pub keeping: Keeping,
}

pub enum Keeping {
    /// By this change to the description.
    Written(Rc<dyn Fn(&mut InputDraft)>),
    Checked(InputCheck),
}

pub struct PromiseSearch<'a> {
    /// With all the promises so far.
    pub draft: InputDraft,
    pub clues: InputClues<'a>,
    pub findings: &'a mut Findings,
    pub promises: Vec<InputPromise>,
}

pub fn find(
    draft: &InputDraft,
    clues: InputClues<'_>,
    findings: &mut Findings,
) -> Vec<InputPromise> {
    let mut finder = PromiseSearch { draft: draft.clone(), clues, findings, promises: Vec::new() };
    for (row, content) in draft.rows.iter().map(|it| &it.content).enumerate() {
        match content {
            Content::Repeat(..) => finder.rounds(row),
            Content::Forms(forms) => forms.iter().for_each(|form| finder.neighbours(form)),
        }
    }
    for index in (0..draft.values.len()).filter(|&it| !draft.values[it].name.is_empty()) {
        finder.conditions(index);
        finder.order(index);
        finder.repeats(index);
        finder.letters(index);
        finder.lengths(index);
        finder.findings.unkept.extend(coincidences::of(draft, index));
    }
    finder.checks();
    finder.promises
}

impl PromiseSearch<'_> {
    /// Takes a promise if the samples keep it. `cue` is there if the statement makes it, in those words.
    pub fn propose(
        &mut self,
        words: Message,
        cue: Option<&'static Regex>,
        keep: impl Fn(&mut InputDraft) + 'static,
    ) -> bool {
        let is_kept = self.draft.attempt(&keep);
        if is_kept {
            self.findings.kept.extend(cue);
            self.promises.push(InputPromise {
                words,
                is_stated: cue.is_some(),
                keeping: Keeping::Written(Rc::new(keep)),
            });
        }
        is_kept
    }

    /// The same, for one that is kept by leaving inputs out.
    pub fn propose_check(
        &mut self,
        words: Message,
        cue: Option<&'static Regex>,
        check: impl Fn(&NamedValues<'_>) -> bool + Send + Sync + 'static,
    ) -> bool {
        let description = Description::untried(&self.draft.text());
        let is_kept = description
            .is_ok_and(|it| self.draft.samples.iter().all(|sample| check(&it.values(sample))));
        if is_kept {
            self.findings.kept.extend(cue);
            self.promises.push(InputPromise {
                words,
                is_stated: cue.is_some(),
                keeping: Keeping::Checked(Arc::new(check)),
            });
        }
        is_kept
    }

    pub(super) fn has_a_shape(&self, row: usize) -> bool {
        !self.shape_around(row).is_empty()
    }

    /// That of the innermost repeat.
    pub(super) fn shape_around(&self, row: usize) -> &'static str {
        match self.draft.repeats_around(row).first().map(|&it| &self.draft.rows[it].content) {
            Some(Content::Repeat(_, shape)) => shape,
            _ => "",
        }
    }
}
