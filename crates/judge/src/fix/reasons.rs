//! The reason for each edit of a fix: the step at which the two versions are seen to part.

use std::cell::OnceCell;

use anyhow::Result;
use common::text::clipped;
use itertools::Itertools;

use super::cases::Example;
use super::draft::{AppliedEdit, Draft};
use crate::diagnose::Subject;
use crate::model::Message;
use crate::process::{Limits, Run};
use crate::trace::{Parting, Trace, Tracer};

/// So many failing inputs are tried, since one seldom shows every edit.
const INPUTS: usize = 5;
/// The columns that an input may take in a sentence.
const SHORT_INPUT: usize = 40;

/// Both versions of a program, and the inputs on which they may be compared.
pub struct Versions<'a> {
    pub subject: Subject<'a>,
    pub original: &'a Draft,
    pub draft: &'a Draft,
    /// That of the `draft`. Absent if the original has none.
    pub tracer: Option<&'a Tracer>,
    /// The original fails them. The first is the one that the report shows.
    pub cases: Vec<&'a Example>,
    /// The draft's traces on the first `cases`, each made when it is first needed.
    pub traces: [OnceCell<Option<Trace>>; INPUTS],
    /// The input that the report shows.
    pub shown: &'a str,
}

impl Versions<'_> {
    /// The draft's edits, one for each thing that there is to say. `is_a_guess` leaves out what
    /// their rules would say.
    pub fn reasons(&self, is_a_guess: bool) -> Result<Vec<AppliedEdit>> {
        let mut edits = self
            .draft
            .steps
            .iter()
            .enumerate()
            .flat_map(|(index, it)| it.by_reason().into_iter().map(move |it| (index, it, None)))
            .collect_vec();
        let mut traces = Vec::new();
        for traced in self.right_traces() {
            let (case, new) = traced?;
            let run = self.subject.program.run(&case.input, self.limits_for(case))?;
            let old =
                self.subject.tracer.map(|it| it.trace(case.input.as_bytes(), &run)).transpose()?;
            if let Some(Ok(old)) = old
                && let Some(seen) = self.sighting(self.original, &old, new, case)
            {
                let is_there = |it: &AppliedEdit| {
                    seen.0.iter().flat_map(Parting::lines).any(|line| it.lines.contains(&line))
                };
                let place =
                    edits
                        .iter()
                        .position(|it| is_there(&it.1))
                        .or((self.draft.steps.len() == 1).then_some(0));
                if let Some(place) = place {
                    edits[place].2.get_or_insert(seen);
                }
            }
            traces.push((case, new));
            if edits.iter().all(|it| it.2.is_some()) {
                break;
            }
        }
        // One mistake may always show before another. That one is seen once the others are mended.
        for index in 0..self.draft.steps.len() {
            if edits.iter().any(|it| it.0 == index && it.2.is_some()) {
                continue;
            }
            let rest = self.draft.without(index, self.original).filter(|it| !it.steps.is_empty());
            let Some((rest, tracer)) = rest.zip(self.tracer) else { continue };
            let tracer = tracer.edited(rest.text());
            for (case, new) in &traces {
                let old = tracer.unchecked(case.input.as_bytes())?;
                let Some((parting, words)) =
                    old.and_then(|(old, _)| self.sighting(&rest, &old, new, case))
                else {
                    continue;
                };
                let words = message!("Take the other changes as made.").then(&words);
                if let Some(edit) = edits.iter_mut().find(|it| it.0 == index) {
                    edit.2 = Some((parting, words));
                }
                break;
            }
        }
        Ok(worded(edits, is_a_guess))
    }

    fn limits_for(&self, case: &Example) -> Limits {
        let limits = self.subject.limits;
        // A run that hangs need not be waited for again.
        Limits { cpu: limits.cpu.min(case.time.max(limits.cpu / 8)), ..limits }
    }

    /// Those of the first cases on which the draft is right, each with the draft's trace.
    pub fn right_traces(&self) -> impl Iterator<Item = Result<(&Example, &Trace)>> {
        let traced = self.cases.iter().zip(&self.traces).map(|(&case, kept)| {
            let trace = match kept.get() {
                Some(trace) => trace,
                None => self.right_trace(case).map(|trace| kept.get_or_init(|| trace))?,
            };
            Ok(trace.as_ref().map(|trace| (case, trace)))
        });
        traced.filter_map(Result::transpose)
    }

    fn right_trace(&self, case: &Example) -> Result<Option<Trace>> {
        let is_right = |(trace, run): &(Trace, Run)| {
            trace.was_stopped
                || self
                    .subject
                    .problem
                    .check(&case.input, &run.output)
                    .is_ok_and(|it| it.is_accepted())
        };
        let traced =
            self.tracer.map(|tracer| tracer.unchecked(case.input.as_bytes())).transpose()?;
        Ok(traced.flatten().filter(is_right).map(|it| it.0))
    }

    /// What is seen of the difference between `old`, which is a trace of `version`, and `new`.
    fn sighting(
        &self,
        version: &Draft,
        old: &Trace,
        new: &Trace,
        case: &Example,
    ) -> Option<Sighting> {
        let parting = Parting::find(
            [old, new],
            [&|line| version.origin(line), &|line| self.draft.origin(line)],
        );
        let number = |line| version.origin(line);
        let words = match (old.unset_use(), &old.bad_index) {
            (Some((index, unset)), _)
                if new.unset_use().is_none()
                    && parting.as_ref().is_none_or(|it| it.sets(&unset.variable)) =>
            {
                let name = clipped(&unset.held.name, SHORT_INPUT);
                message!(
                    "Line {number} uses `{name}` before it has a value.",
                    number = number(old.steps[index].line())
                )
            }
            _ if let Some(parting) = parting.as_ref().filter(|it| it.can_be_told()) => {
                parting.in_words()
            }
            (_, Some(bad)) if new.bad_index.is_none() => message!(
                "Line {number} {effect}.",
                number = number(bad.line),
                effect = bad.in_words()
            ),
            _ => return None,
        };
        let input = clipped(&case.input.lines().take(SHORT_INPUT).join(" / "), SHORT_INPUT);
        let words = if case.input == self.shown {
            words
        } else {
            message!("Take the input `{input}`.").then(&words)
        };
        Some((parting, words))
    }
}

/// Where two versions part, if that is within the traces, and the sentences that tell of it.
type Sighting = (Option<Parting>, Message);

/// Each edit, with its place in the draft and what was seen of it, as it is shown.
fn worded(
    edits: Vec<(usize, AppliedEdit, Option<Sighting>)>,
    is_a_guess: bool,
) -> Vec<AppliedEdit> {
    let by_trial = message!("This change was found by trial. It may not be the real mistake.");
    let has_been_seen = |index: usize| edits.iter().any(|it| it.0 == index && it.2.is_some());
    let mut shown: Vec<(usize, Message, AppliedEdit)> = Vec::new();
    // What was seen comes first, so that the places of which nothing was seen can join it.
    for (index, edit, seen) in edits.iter().cloned().sorted_by_key(|it| (it.0, it.2.is_none())) {
        let is_repeated = |(other, why, it): &&mut (usize, Message, AppliedEdit)| {
            it.rule.id == edit.rule.id && *why == edit.why
                || *other == index && seen.is_none() && has_been_seen(index)
        };
        if let Some((.., earlier)) = shown.iter_mut().find(is_repeated) {
            earlier.lines.extend(edit.lines);
            continue;
        }
        let parting = seen.as_ref().and_then(|it| it.0.as_ref());
        let template = match edit.claim {
            _ if is_a_guess => Some(by_trial.clone()),
            Some(claim) if !parting.is_some_and(claim) => None,
            _ => Some(edit.why.clone()),
        };
        let sentences = seen.map(|it| it.1).into_iter().chain(template).reduce(|a, b| a.then(&b));
        let why = sentences.unwrap_or_else(|| message!("{title}.", title = (edit.rule.title)()));
        shown.push((index, edit.why.clone(), AppliedEdit { why, ..edit }));
    }
    shown.into_iter().map(|it| it.2).collect()
}
