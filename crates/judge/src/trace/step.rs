//! What a traced program did, as data.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use common::text::clipped;
use itertools::Itertools;

use super::site::{Declared, StepKind, StepSite};
use crate::model::Message;

/// The columns that a value or a piece of code may take in a sentence.
const SHORT: usize = 48;
/// How many values a sentence gives.
const FEW: usize = 6;
/// A crash below calls this deep comes of their depth.
const DEEP: usize = 900;

/// A stretch of a run, without gaps. A step is known by its place in `steps`.
#[derive(Default)]
pub struct Trace {
    /// All the program's, whether they ran or not.
    pub sites: Vec<Arc<StepSite>>,
    /// In the order in which they began.
    pub steps: Vec<Step>,
    /// In the order in which they ended, which puts a call's steps before the step that made it.
    pub order: Vec<usize>,
    /// The first time that each site ran, where that is outside the stretch.
    pub outside: Vec<Step>,
    /// How many steps the whole run took, and how often each site ran.
    pub counts: Counts,
    /// The same, after between a quarter and a half of those steps.
    pub earlier_counts: Counts,
    /// The first of the whole run.
    pub bad_index: Option<BadIndex>,
    /// Whether the probes ended the run.
    pub was_stopped: bool,
    /// False if the end of the log was lost.
    pub is_whole: bool,
    /// Whether the program ended by itself, or crashed.
    pub has_ended: bool,
    /// Whether it is cut short at a fault, after which the probes changed what the program did.
    pub ends_at_a_fault: bool,
    /// All that the run printed, as bytes.
    pub output: Vec<u8>,
    /// Parts of that, each with the step that printed it.
    pub printers: Vec<(Range<usize>, usize)>,
    /// Parts of the input, each with the step that read it.
    pub readers: Vec<(Range<usize>, usize)>,
}

#[derive(Clone, Default)]
pub struct Counts {
    pub steps: u64,
    pub by_site: Vec<u64>,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub site: Arc<StepSite>,
    /// How many steps of the run began before it.
    pub number: u64,
    /// How many calls it is inside.
    pub depth: usize,
    /// The steps of one run of a function have the same.
    pub frame: usize,
    /// The step that made the call that it is inside.
    pub caller: Option<usize>,
    /// The last step of each call that it made.
    pub callees: Vec<usize>,
    pub read: String,
    pub printed: String,
    pub uses: Vec<Use>,
    pub changes: Vec<Change>,
    /// What it was there to change, and left as it was.
    pub unchanged: Vec<Held>,
    /// Which way a test went.
    pub outcome: Option<bool>,
    pub returned: Option<String>,
    pub bad_index: Option<BadIndex>,
    /// False if the program, or an exception, left it half done.
    pub is_finished: bool,
}

/// A place, and the value that it has.
#[derive(Clone, Debug)]
pub struct Held {
    /// With its indices worked out, as in `a[2].x`.
    pub name: String,
    /// The variable that its name starts with.
    pub binding: Binding,
    /// Absent for a type that the probes cannot show.
    pub value: Option<String>,
    /// That of a string or a container.
    pub length: Option<usize>,
    /// Tells it from every other, whatever it is called here.
    pub object: String,
    /// The `object` of the array that it is an item of, and its index.
    pub item: Option<(String, usize)>,
}

/// One variable, in one call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    /// See [`Step::frame`]. It is 0 for a global variable.
    pub frame: usize,
    pub declared: Declared,
}

#[derive(Clone, Debug)]
pub struct Use {
    pub held: Held,
    /// The variable that its name starts with.
    pub variable: String,
    /// Where it stands in the text.
    pub start: usize,
    pub is_in_an_index: bool,
    /// The step that last set it, or the whole that it is a part of.
    pub source: Option<usize>,
    /// Whether that step set this very place.
    pub is_exact: bool,
    pub is_unset: bool,
    /// It is an item beyond the last that the input was read into.
    pub is_past_the_data: bool,
}

#[derive(Clone, Debug)]
pub struct Change {
    pub held: Held,
    /// The value that it replaces, if that is known.
    pub before: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadIndex {
    pub line: usize,
    /// As the source writes it.
    pub array: String,
    /// The variable that that starts with.
    pub variable: String,
    pub index: i64,
    pub length: u64,
    /// The number of the step.
    pub step: u64,
}

impl Trace {
    /// The steps in the order in which they ended.
    pub fn in_order(&self) -> impl DoubleEndedIterator<Item = &Step> {
        self.order.iter().map(|&index| &self.steps[index])
    }

    /// Whether it holds the last step of the run.
    pub fn reaches_the_end(&self) -> bool {
        self.is_whole && self.steps.last().is_some_and(|step| step.number + 1 >= self.counts.steps)
    }

    /// Marks the uses that `other`, a run with rubbish in such variables, found to have no value, for
    /// as long as the two runs take the same steps.
    pub(super) fn mark_unset_as_in(&mut self, other: &Self) {
        let pairs = self.steps.iter_mut().zip(&other.steps);
        for (step, theirs) in pairs.take_while(|(a, b)| Arc::ptr_eq(&a.site, &b.site)) {
            for used in &mut step.uses {
                let is_it = |it: &&Use| it.start == used.start && it.held.name == used.held.name;
                used.is_unset = theirs.uses.iter().find(is_it).is_some_and(|it| it.is_unset);
            }
        }
    }

    pub(super) fn is_deep(&self) -> bool {
        self.steps.last().is_some_and(|step| step.depth > DEEP)
    }

    /// Drops all that came after a fault in the step with this `number`, and what came of that step.
    pub(super) fn end_at(&mut self, number: u64) {
        self.ends_at_a_fault = true;
        self.bad_index.take_if(|it| it.step > number);
        let Some(last) = self.steps.iter().position(|step| step.number == number) else { return };
        let ended = self.order.iter().position(|&index| index >= last);
        self.order.truncate(ended.unwrap_or(usize::MAX));
        let done: HashSet<_> = self.order.iter().collect();
        self.printers.truncate(self.printers.iter().take_while(|it| done.contains(&it.1)).count());
        self.order.push(last);
        self.steps.truncate(last + 1);
        (self.counts.steps, self.is_whole) = (number + 1, true);
        // The calls that it is inside do not end either.
        let mut open = Some(last);
        while let Some(step) = open.map(|index| &mut self.steps[index]) {
            step.callees.retain(|&callee| callee < last);
            (step.changes, step.printed, step.outcome, step.returned, step.is_finished) =
                Default::default();
            open = step.caller;
        }
    }

    /// The line that did most in the later part of a run that was cut short.
    pub fn busiest_line(&self) -> Option<usize> {
        let counts = self.earlier_counts.by_site.iter().zip(&self.counts.by_site);
        let work =
            self.sites.iter().zip(counts.map(|(before, after)| after.saturating_sub(*before)));
        work.max_by_key(|it| it.1).filter(|_| !self.has_ended).map(|(site, _)| site.line)
    }

    /// The step that printed the byte at `offset`.
    pub fn printer(&self, offset: usize) -> Option<usize> {
        self.printers.iter().find(|(range, _)| range.contains(&offset)).map(|it| it.1)
    }

    /// The first step that uses a variable with no value, and that use.
    pub fn unset_use(&self) -> Option<(usize, &Use)> {
        let mut steps = self.steps.iter().enumerate();
        steps.find_map(|(index, step)| Some((index, step.uses.iter().find(|it| it.is_unset)?)))
    }
}

impl BadIndex {
    /// What the step did, as in "uses index 5 of `a`, which has 5 places".
    pub fn in_words(&self) -> Message {
        let (index, array) = (self.index, short(&self.array));
        plural!(
            self.length,
            "uses index {index} of `{array}`, which has {count} place",
            "uses index {index} of `{array}`, which has {count} places"
        )
    }
}

impl Step {
    /// The same step, said to be on another line.
    pub(super) fn on_line(&self, line: usize) -> Self {
        Self { site: StepSite { line, ..StepSite::clone(&self.site) }.into(), ..self.clone() }
    }

    pub fn line(&self) -> usize {
        self.site.line
    }

    /// The names and values that it used. A variable that was never set has none.
    pub fn used(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        // What a read replaces is of no interest.
        let is_read_into = move |it: &Use| {
            !self.read.is_empty()
                && self.changes.iter().any(|change| change.held.name == it.held.name)
        };
        let known = self
            .uses
            .iter()
            .filter(move |it| it.is_unset || it.held.value.is_some() && !is_read_into(it));
        let pairs =
            known.map(|it| (&*it.held.name, it.held.value.as_deref().filter(|_| !it.is_unset)));
        pairs.unique_by(|it| it.0)
    }

    /// The names and values that it set, the last for each name.
    pub fn changed(&self) -> Vec<(&str, &str)> {
        let known =
            self.changes.iter().flat_map(|it| Some((&*it.held.name, it.held.value.as_deref()?)));
        let mut pairs = known.rev().unique_by(|it| it.0).collect_vec();
        pairs.reverse();
        pairs
    }

    /// Whether anything came of it that a later step or the output could show.
    pub fn has_an_effect(&self) -> bool {
        !self.printed.is_empty()
            || !self.read.is_empty()
            || self.returned.is_some()
            || self.site.kind == StepKind::Jump
            || self.changes.iter().any(|it| it.held.value.is_some() && it.before != it.held.value)
    }

    /// What it used, as in "`a` = 1, `b` = 2".
    pub fn used_in_words(&self) -> Option<Message> {
        let pair = |(name, value): (&str, Option<&str>)| match value {
            Some(value) => message!("`{name}` = {value}", name = short(name), value = short(value)),
            None => message!("`{name}` never set", name = short(name)),
        };
        listed(self.used().take(FEW).map(pair))
    }

    /// What came of it, as in "sets `a` to 1".
    pub fn effect_in_words(&self) -> Message {
        let code = short(&self.site.code);
        let astray = self.bad_index.iter().map(BadIndex::in_words);
        let outcome = self.outcome.map(|outcome| match outcome {
            true => message!("finds `{code}` true"),
            false => message!("finds `{code}` false"),
        });
        let changes = self.changed().into_iter().take(FEW).map(|(name, value)| {
            let (name, value) = (short(name), short(value));
            match self.site.kind {
                StepKind::Call => message!("is called with `{name}` = {value}"),
                _ => message!("sets `{name}` to {value}"),
            }
        });
        let printed = (!self.printed.is_empty())
            .then(|| message!("prints {text}", text = short(&quoted(&self.printed))));
        let returned =
            self.returned.iter().map(|it| message!("returns {value}", value = short(it)));
        let stopped =
            (!self.is_finished && self.bad_index.is_none()).then(|| message!("stops in `{code}`"));
        let all = astray.chain(outcome).chain(changes).chain(printed).chain(returned);
        listed(all.chain(stopped)).unwrap_or_else(|| message!("runs `{code}`"))
    }
}

pub(super) fn short(text: &str) -> String {
    clipped(text, SHORT)
}

/// Text that was read or printed, as a string is written in a program.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\n', "\\n").replace('\t', "\\t"))
}

/// Phrases with commas between them.
pub fn listed(phrases: impl Iterator<Item = Message>) -> Option<Message> {
    phrases.reduce(|first, next| message!("{first}, {next}"))
}
