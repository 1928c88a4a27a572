//! The few steps that led to a failure: a dynamic backward slice, cut to its nearest lines.
//!
//! A step depends on the steps that set what it used, on the test that let it run, and on the tests
//! that kept something else from being set. Each kind has a distance, and the nearest steps win.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::sync::Arc;

use itertools::Itertools;

use super::site::StepKind;
use super::step::{Step, Trace, Use};

/// A beginner can take in so many lines of source, and so many steps.
const MOST_LINES: usize = 6;
const MOST_ROWS: usize = 10;
/// So many steps are looked at in all.
const MOST_VISITS: usize = 300;

const BY_A_VALUE: u32 = 2;
const BY_A_TEST: u32 = 3;
const BY_A_SKIP: u32 = 3;
const BY_A_CALL: u32 = 1;
/// A step that only passes a value on is seldom at fault, so it must be nearer by this much to be shown.
const FOR_ROUTINE: u32 = 5;

/// What a trail leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    WrongOutput,
    MissingOutput,
    Crash,
    /// A bad index, or a variable with no value.
    Fault,
    EndlessLoop,
    DeepRecursion,
}

#[derive(Clone, Debug)]
pub struct Trail {
    pub aim: Aim,
    /// In the order in which they ended.
    pub steps: Vec<Step>,
}

impl Trail {
    /// The trail to the steps in `ends`, of which the first matters most.
    pub(super) fn new(trace: &Trace, aim: Aim, ends: &[usize]) -> Self {
        let mut queue: BinaryHeap<_> =
            (0..).zip(ends).map(|(far, &end)| (Reverse(far), end)).collect();
        let (mut visited, mut ranked) = (HashSet::new(), Vec::new());
        while let Some((Reverse(distance), index)) = queue.pop()
            && visited.len() < MOST_VISITS
        {
            if visited.insert(index) {
                let is_routine = !ends.contains(&index) && is_routine(&trace.steps[index]);
                ranked.push((distance + if is_routine { FOR_ROUTINE } else { 0 }, index));
                queue.extend(
                    dependences(trace, index)
                        .into_iter()
                        .map(|(far, other)| (Reverse(distance + far), other)),
                );
            }
        }
        ranked.sort_by_key(|it| it.0);
        let mut chosen = Vec::<usize>::new();
        for (_, index) in ranked.into_iter().unique_by(|it| Arc::as_ptr(&trace.steps[it.1].site)) {
            let step = &trace.steps[index];
            let lines = chosen.iter().map(|&it| trace.steps[it].line()).chain([step.line()]);
            let is_empty = step.changed().is_empty()
                && step.uses.is_empty()
                && !step.has_an_effect()
                && step.outcome.is_none();
            let is_needed = !is_empty
                || ends.contains(&index)
                || aim == Aim::Fault && step.site.kind == StepKind::Statement;
            if chosen.len() < MOST_ROWS && lines.unique().count() <= MOST_LINES && is_needed {
                chosen.push(index);
            }
        }
        // A call that never came back is not in the order, and comes before what it led to.
        let place = |index: &usize| {
            trace
                .order
                .iter()
                .position(|it| it >= index && (it == index || !trace.steps[*index].is_finished))
        };
        let steps = chosen.into_iter().sorted_by_key(|index| (place(index), *index));
        Self { aim, steps: steps.map(|index| trace.steps[index].clone()).collect() }
    }

    /// The lines on which it works something out.
    pub fn blamed_lines(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().filter(|step| step.read.is_empty()).map(Step::line)
    }
}

fn is_routine(step: &Step) -> bool {
    pattern!(PASSING_ON = r"^(?:return \w+|(?:[\w ]+ ?= ?)?\w+\([\w, ]*\))$");
    let hands_on = !step.callees.is_empty() || step.site.kind == StepKind::Return;
    !step.read.is_empty()
        || step.site.kind == StepKind::Call
        || hands_on && PASSING_ON.is_match(&step.site.code)
}

/// The steps that a step depends on, each with its distance.
fn dependences(trace: &Trace, index: usize) -> Vec<(u32, usize)> {
    let step = &trace.steps[index];
    let mut found = Vec::from_iter(step.callees.iter().map(|&last| (BY_A_CALL, last)));
    for used in &step.uses {
        let source = source_of(trace, index, used);
        found.extend(source.map(|source| (BY_A_VALUE, source)));
        let could_set_it = |test: &Step| test.site.guarded.contains(&used.variable);
        let skips = latest_tests(trace, source.map_or(0, |it| it + 1), index, could_set_it);
        found.extend(skips.into_iter().map(|test| (BY_A_SKIP, test)));
    }
    let governs = |it: &Step| {
        it.frame == step.frame
            && it.site.governs.contains(&step.site.range.start)
            && !Arc::ptr_eq(&it.site, &step.site)
    };
    match trace.steps[..index].iter().rposition(governs) {
        Some(test) => found.push((BY_A_TEST, test)),
        None => {
            found.extend(step.caller.map(|it| {
                (if step.site.kind == StepKind::Call { BY_A_CALL } else { BY_A_TEST }, it)
            }))
        }
    }
    found.retain(|it| it.1 < trace.steps.len());
    found
}

/// Among the steps from `start` to before `end`, the last run of each test that `matters`.
pub(super) fn latest_tests(
    trace: &Trace,
    start: usize,
    end: usize,
    matters: impl Fn(&Step) -> bool,
) -> Vec<usize> {
    let tests = (start..end).rev().filter(|&it| !trace.steps[it].site.governs.is_empty());
    let tests = tests.unique_by(|&it| Arc::as_ptr(&trace.steps[it].site));
    tests.filter(|&it| matters(&trace.steps[it])).take(MOST_LINES).collect()
}

/// The step that put a value where it was used.
fn source_of(trace: &Trace, index: usize, used: &Use) -> Option<usize> {
    let item = used.held.item.as_ref().filter(|_| !used.is_exact);
    item.and_then(|(whole, place)| origin_of_an_item(trace, index, whole, *place)).or(used.source)
}

/// The last step before `end` that set the item at `place` of the object `whole`, or made that
/// long enough to have it.
pub(super) fn origin_of_an_item(
    trace: &Trace,
    end: usize,
    whole: &str,
    place: usize,
) -> Option<usize> {
    let mut origin = None;
    for (index, step) in trace.steps[..end].iter().enumerate().rev() {
        for held in step.changes.iter().map(|it| &it.held) {
            // In C and C++, it may have been set through a pointer.
            let is_at = |((start, _), (at, bytes)): ((usize, _), (usize, usize))| {
                at.checked_sub(start) == place.checked_mul(bytes)
            };
            let is_it = held.item.as_ref().is_some_and(|(array, at)| {
                array == whole && *at == place
                    || extent(whole).zip(extent(&held.object)).is_some_and(is_at)
            });
            if is_it {
                return Some(index);
            }
            match held.length.filter(|_| held.object == whole) {
                Some(length) if length <= place => return origin.map(|(index, _)| index),
                // It did not just grow, so the item may have been moved here.
                Some(length) if origin.is_some_and(|(_, later)| later <= length) => {
                    return origin.map(|(index, _)| index);
                }
                Some(length) => origin = Some((index, length)),
                None => {}
            }
        }
    }
    origin.map(|(index, _)| index)
}

/// The address and the size of an object of C or C++.
fn extent(object: &str) -> Option<(usize, usize)> {
    let (address, bytes) = object.split_once('+')?;
    address.parse().ok().zip(bytes.parse().ok())
}
