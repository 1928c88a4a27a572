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

/// What a trail leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    WrongOutput,
    /// Where many answers are right: the line of the output at which it is seen to be none of them.
    RejectedOutput,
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
        let mut places = vec![usize::MAX; trace.steps.len()];
        (0..).zip(&trace.order).for_each(|(place, &index)| places[index] = place);
        let last = ends.iter().map(|&end| places[end]).max().unwrap_or(0);
        let nearest = nearest(trace, ends, |index| places[index] <= last);

        let mut chosen = Vec::<usize>::new();
        for &index in &nearest {
            let step = &trace.steps[index];
            let lines = chosen.iter().map(|&it| trace.steps[it].line()).chain([step.line()]);
            let is_empty = step.changed().is_empty()
                && step.uses.is_empty()
                && !step.has_an_effect()
                && step.outcome.is_none();
            // A declaration shows where a variable got no value.
            let is_wanted = ends.contains(&index)
                || !is_empty
                || aim == Aim::Fault && step.site.kind == StepKind::Statement;
            // A loop's test shows its counter. Where it ends the loop, the start matters too.
            let shows_it = |other: &Step| {
                other.site.kind == StepKind::Round
                    && other.site.repeats == step.site.repeats
                    && (other.outcome == Some(true)
                        || other.site.range.start < step.site.range.start)
            };
            let is_implied =
                step.site.is_a_counter && chosen.iter().any(|&it| shows_it(&trace.steps[it]));
            if chosen.len() < MOST_ROWS
                && lines.unique().count() <= MOST_LINES
                && (is_wanted && !is_implied || ends.contains(&index))
            {
                chosen.push(index);
            }
        }
        // A step that made a call, and had not yet ended, is shown where it began.
        let place = |&index: &usize| match places[index] <= last {
            true => (places[index], 1),
            false => (places[index..].iter().copied().min().unwrap_or(0), 0),
        };
        let steps = chosen.into_iter().sorted_by_key(|index| (place(index), *index));
        Self { aim, steps: steps.map(|index| trace.steps[index].clone()).collect() }
    }

    /// The lines on which it works something out.
    pub fn blamed_lines(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().filter(|step| step.read.is_empty()).map(Step::line)
    }
}

/// One step of each site that the `ends` depend on, the nearest first.
fn nearest(trace: &Trace, ends: &[usize], has_ended: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut queue: BinaryHeap<_> = (0..).zip(ends).map(|(far, &end)| (Reverse(far), end)).collect();
    let (mut visited, mut ranked) = (HashSet::new(), Vec::new());
    while let Some((Reverse(distance), index)) = queue.pop()
        && visited.len() < MOST_VISITS
    {
        if !visited.insert(index) {
            continue;
        }
        let step = &trace.steps[index];
        ranked.push((distance + if ends.contains(&index) { 0 } else { dullness(step) }, index));
        let results =
            step.callees.iter().filter(|&&last| has_ended(last)).map(|&last| (BY_A_CALL, last));
        let all = results.chain(dependences(trace, index)).filter(|it| it.1 < trace.steps.len());
        queue.extend(all.map(|(far, other)| (Reverse(distance + far), other)));
    }
    ranked.sort_by_key(|it| it.0);
    ranked.into_iter().map(|it| it.1).unique_by(|&it| Arc::as_ptr(&trace.steps[it].site)).collect()
}

/// A step that only reads, counts or passes a value on is seldom at fault, so it must be nearer by
/// this much to be shown.
fn dullness(step: &Step) -> u32 {
    pattern!(PASSING_ON = r"^(?:return \w+|(?:[\w ]+ ?= ?)?\w+\([\w, ]*\))$");
    let hands_on = !step.callees.is_empty() || step.site.kind == StepKind::Return;
    match step.site.kind {
        _ if !step.read.is_empty() || hands_on && PASSING_ON.is_match(&step.site.code) => 5,
        StepKind::Call | StepKind::Head => 5,
        _ if step.site.is_a_counter => 3,
        StepKind::Round if step.outcome != Some(false) => 1,
        _ => 0,
    }
}

/// The steps before a step that it depends on, each with its distance.
fn dependences(trace: &Trace, index: usize) -> Vec<(u32, usize)> {
    let (step, mut found) = (&trace.steps[index], Vec::new());
    for used in &step.uses {
        let source = source_of(trace, index, used);
        found.extend(source.map(|source| (BY_A_VALUE, source)));
        let could_set_it = |test: &Step| test.site.guarded.contains(&used.variable);
        let skips = latest_tests(trace, source.map_or(0, |it| it + 1), index, could_set_it);
        // Most of what sets an array would have set another item.
        let far = if used.is_exact && used.held.item.is_some() { 2 * BY_A_SKIP } else { BY_A_SKIP };
        found.extend(skips.into_iter().map(|test| (far, test)));
    }
    let earlier = |matters: &dyn Fn(&Step) -> bool| {
        trace.steps[..index].iter().rposition(|it| it.frame == step.frame && matters(it))
    };
    let is_its_head = |it: &Step| {
        it.site.kind == StepKind::Head
            && it.site.repeats == step.site.repeats
            && it.site.code == step.site.code
    };
    if let Some(head) = earlier(&is_its_head).filter(|_| step.site.kind == StepKind::Round) {
        // The round takes an item of what the loop goes through.
        let rounds = trace.steps[head..index]
            .iter()
            .filter(|it| Arc::ptr_eq(&it.site, &step.site) && it.frame == step.frame)
            .count();
        let lists = trace.steps[head].uses.iter().filter(|it| it.held.length.is_some());
        let origins = lists.flat_map(|it| origin_of_an_item(trace, head, &it.held.object, rounds));
        found.extend(origins.map(|origin| (BY_A_CALL, origin)).chain([(BY_A_CALL, head)]));
    }
    let governs = |it: &Step| {
        it.site.governs.contains(&step.site.range.start) && !Arc::ptr_eq(&it.site, &step.site)
    };
    let to_the_caller = if step.site.kind == StepKind::Call { BY_A_CALL } else { BY_A_TEST };
    found.extend(
        earlier(&governs)
            .map(|test| (BY_A_TEST, test))
            .or(step.caller.map(|it| (to_the_caller, it))),
    );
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
