//! Which of the edits that pass the tests a teacher would accept.

use std::cmp::Reverse;
use std::collections::HashSet;

use anyhow::Result;
use itertools::Itertools;

use super::draft::Draft;
use super::edit::Edit;
use super::evaluation::{ScoredEdit, total};
use super::reasons::Versions;
use super::rule::Mutant;
use crate::diagnose::Subject;
use crate::syntax::{Node, Syntax, is_constant_test, spliced};
use crate::trace::Trace;

/// Those of the `ranked` edits of a draft that may be shown, the best first.
pub fn preferred<'a>(
    subject: Subject<'_>,
    draft: &Draft,
    syntax: &'a Syntax,
    edits: &'a [Mutant],
    mut ranked: Vec<ScoredEdit>,
) -> impl Iterator<Item = ScoredEdit> + use<'a> {
    // Of the edits that do equally well, the one where the wrong value came from is the cure, and
    // the others only make up for it.
    let trail = subject.replay.and_then(|replay| replay.trail.as_ref());
    let blamed = trail.iter().flat_map(|it| it.blamed_lines()).collect_vec();
    ranked.sort_by_key(|ScoredEdit { edit, scores }| {
        let Mutant { rule, edit } = &edits[edit - 1];
        let is_blamed = !rule.is_a_guess || blamed.contains(&draft.origin(edit.line(&syntax.text)));
        (Reverse(total(scores)), !is_blamed)
    });
    ranked.into_iter().filter(|it| !makes_a_test_constant(&edits[it.edit - 1].edit, syntax))
}

/// Whether `edit` leaves a test that always comes out the same. That only switches something off.
fn makes_a_test_constant(edit: &Edit, syntax: &Syntax) -> bool {
    let text = spliced(&syntax.text, 0..syntax.text.len(), &edit.splices);
    let Some(edited) = Syntax::parse(&text, syntax.language) else { return false };
    let old: HashSet<&str> = syntax.nodes().map(Node::text).collect();
    edited.nodes().any(|it| !old.contains(it.text()) && is_constant_test(it))
}

/// Whether the draft, unlike the original, reads what was never set or lies past the data; or
/// whether a line that it guesses at still goes outside an array.
pub fn works_by_accident(versions: &Versions<'_>) -> Result<bool> {
    let Some(original) = versions.subject.tracer.filter(|_| versions.draft.has_a_guess()) else {
        return Ok(false);
    };
    let strays = |trace: &Trace| {
        // The place that is being read into is still empty.
        let uses = trace.steps.iter().filter(|it| it.read.is_empty()).flat_map(|it| &it.uses);
        let strayed = uses.filter(|it| it.is_unset || it.is_past_the_data);
        strayed.map(|it| &it.variable).unique().cloned().collect_vec()
    };
    let (mut new, mut old) = (Vec::new(), Vec::new());
    for traced in versions.right_traces() {
        let (case, trace) = traced?;
        let strayed = trace.bad_index.as_ref().map(|it| versions.draft.origin(it.line));
        let is_edited =
            |line| versions.draft.steps.iter().any(|it| it.is_a_guess && it.lines.contains(&line));
        if strayed.is_some_and(is_edited) {
            return Ok(true);
        }
        let found = strays(trace);
        if found.is_empty() {
            continue;
        }
        let Some((trace, _)) = original.unchecked(case.input.as_bytes())? else { continue };
        // A run that was cut short may just not have got that far.
        if trace.has_ended && trace.order.last().is_some_and(|&last| trace.steps[last].is_finished)
        {
            new.extend(found);
        }
        old.extend(strays(&trace));
    }
    Ok(new.iter().any(|variable| !old.contains(variable)))
}
