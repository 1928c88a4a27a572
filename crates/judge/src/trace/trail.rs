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

/// Steps that are routine or far away are shown only while the trail has fewer lines than this.
const FEW_LINES: usize = 5;
/// A beginner can take in so many lines of source, and so many steps.
const MOST_LINES: usize = 9;
const MOST_ROWS: usize = 10;
/// So many steps are looked at in all.
const MOST_VISITS: usize = 300;

// The distance from a step to one that it depends on.
const BY_A_CALL: u32 = 1;
const BY_A_VALUE: u32 = 2;
const BY_A_TEST: u32 = 2;
const BY_A_SKIP: u32 = 3;
/// The value that is taken from an array matters more than the index that it is taken at.
const BY_AN_INDEX: u32 = 4;
/// Most of what could have set an array would have set another item.
const BY_A_SKIP_OF_AN_ITEM: u32 = 7;
/// Added for a routine step. That alone does not move the steps behind it away.
const FOR_ROUTINE: u32 = 7;
const FAR: u32 = 12;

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
        let nearest = nearest(trace, ends, |index| places.get(index).is_some_and(|&it| it <= last));

        let mut chosen = Vec::<usize>::new();
        for (distance, index) in nearest {
            let is_telling = !is_routine(&trace.steps[index]);
            let most_lines = if is_telling && distance <= FAR { MOST_LINES } else { FEW_LINES };
            let step = &trace.steps[index];
            let lines = chosen.iter().map(|&it| trace.steps[it].line()).chain([step.line()]);
            let is_empty = step.changed().is_empty()
                && step.uses.is_empty()
                && !step.has_an_effect()
                && step.outcome.is_none();
            // A declaration shows where a variable got no value.
            let is_wanted = !is_empty || aim == Aim::Fault && step.site.kind == StepKind::Statement;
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
                && (lines.unique().count() <= most_lines
                    || is_telling && chosen.iter().any(|&it| trace.steps[it].line() == step.line()))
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

/// One step of each site that the `ends` depend on, with its distance, the nearest first.
fn nearest(trace: &Trace, ends: &[usize], has_ended: impl Fn(usize) -> bool) -> Vec<(u32, usize)> {
    let mut queue: BinaryHeap<_> = (0..).zip(ends).map(|(far, &end)| (Reverse(far), end)).collect();
    let (mut visited, mut ranked) = (HashSet::new(), Vec::new());
    while let Some((Reverse(distance), index)) = queue.pop()
        && visited.len() < MOST_VISITS
    {
        if !visited.insert(index) {
            continue;
        }
        let step = &trace.steps[index];
        let is_dull = is_routine(step) && !ends.contains(&index);
        ranked.push((distance + if is_dull { FOR_ROUTINE } else { 0 }, index));
        let results =
            step.callees.iter().filter(|&&last| has_ended(last)).map(|&last| (BY_A_CALL, last));
        let all = results.chain(dependences(trace, index)).filter(|it| it.1 < trace.steps.len());
        queue.extend(all.map(|(far, other)| (Reverse(distance + far), other)));
    }
    ranked.sort_by_key(|it| it.0);
    ranked.into_iter().unique_by(|it| Arc::as_ptr(&trace.steps[it.1].site)).collect()
}

/// Whether a step only passes a value on, with no arithmetic, comparison or constant of its own.
fn is_a_copy(step: &Step) -> bool {
    pattern!(NOTHING_NEW = r#"<<|>>|->|\+=|<[\w<>, ]*>|\[\w*\]|'.?'|"(?:\\n| |%\w+)*""#);
    pattern!(
        WORK = r#"[-+*/%<>^&|?!:'"]|==|\b\d|\b(?:sort|sorted|swap|min|max|reverse|clear|pop|remove|sum)\b"#
    );
    let adds_up =
        step.site.code.contains("+=") && step.changes.iter().any(|it| it.held.length.is_none());
    step.outcome.is_none()
        && !adds_up
        && !WORK.is_match(&NOTHING_NEW.replace_all(&step.site.code, " "))
}

/// A step that only reads, counts or passes a value on is seldom at fault.
fn is_routine(step: &Step) -> bool {
    match step.site.kind {
        StepKind::Call | StepKind::Head | StepKind::Jump => true,
        _ if !step.read.trim().is_empty() || step.site.is_a_counter => true,
        StepKind::Round => step.outcome != Some(false),
        _ => is_a_copy(step),
    }
}

/// The steps before a step that it depends on, each with its distance.
fn dependences(trace: &Trace, index: usize) -> Vec<(u32, usize)> {
    let (step, mut found) = (&trace.steps[index], Vec::new());
    for used in &step.uses {
        let source = source_of(trace, index, used);
        let far = if used.is_in_an_index { BY_AN_INDEX } else { BY_A_VALUE };
        found.extend(source.map(|source| (far, source)));
        // The source may know the variable by another name.
        let set = source.iter().flat_map(|&it| &trace.steps[it].changes).filter(|_| !used.is_exact);
        let names = set
            .flat_map(|it| it.held.name.split(['[', '.']).next())
            .chain([&*used.variable])
            .collect_vec();
        let could_set_it = |test: &Step| test.site.guarded.iter().any(|it| names.contains(&&**it));
        let since = source.map_or(0, |it| it + 1);
        let skip = if used.is_exact && used.held.item.is_some() {
            BY_A_SKIP_OF_AN_ITEM
        } else {
            BY_A_SKIP
        } + if used.is_in_an_index { BY_AN_INDEX } else { 0 };
        found.extend(
            latest_tests(trace, since, index, could_set_it).into_iter().map(|test| (skip, test)),
        );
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
    tests.filter(|&it| matters(&trace.steps[it])).take(FEW_LINES).collect()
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
        for held in step.changes.iter().map(|it| &it.held).chain(&step.unchanged) {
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
