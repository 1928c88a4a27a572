//! Reading the log that the probes write. The program can write there too, so nothing in it is trusted.
//!
//! A record is a line of fields, with tabs between them.
//!
//! | Record | Says |
//! |---|---|
//! | `b SITE NUMBER`, `e SITE` | A step begins, or ends |
//! | `u SITE IDENTITY VALUE LENGTH` | The open step meets a place |
//! | `w SITE IDENTITY VALUE LENGTH` | It leaves this value there |
//! | `k SITE VALUE` | The index of an item |
//! | `x SITE NUMBER INDEX LENGTH` | An index is outside its array |
//! | `t OUTCOME` | Which way a test went |
//! | `p READ PRINTED` | The bytes of input and of output so far |
//! | `c STEPS`, and then `n SITE COUNT` for each site | How often each site has run |
//! | `s STEPS` | The probes stop the program |
//! | `z STEPS` | The run is over, and no record has been lost |
//!
//! Steps are logged within a [`Window`]. Outside it, only the first step at each site is.

use std::collections::HashMap;
use std::ops::Range;

use encoding_rs::Encoding;
use itertools::Itertools;

use super::memory::{LastWrites, Location};
use super::site::{PlacePath, PlaceSite, Sites, StepKind, Touch};
use super::step::{BadIndex, Binding, Change, Counts, Held, Step, Trace, Use};

/// A step keeps no more uses than this, and no more changes.
const MOST_PLACES: usize = 40;

/// Which steps of a run are logged, and when it is stopped.
#[derive(Clone, Copy)]
pub struct Window {
    /// The number of the first step that is logged.
    pub first: u64,
    /// How many are logged from there.
    pub steps: u64,
    /// Bytes of log.
    pub room: usize,
    /// The run is stopped after so many steps.
    pub stop: u64,
    /// It is also stopped once it has printed more than so many bytes.
    pub mark: Option<usize>,
    /// In C and C++, the byte that a local variable with no value is filled with.
    pub fill: u8,
}

/// What a run read and printed.
pub struct Streams<'a> {
    pub input: &'a [u8],
    pub output: Vec<u8>,
    pub encoding: &'static Encoding,
}

struct OpenStep<'a> {
    site: usize,
    /// Its place in the trace, unless it is outside the window.
    index: Option<usize>,
    step: Step,
    met: HashMap<usize, Location>,
    keys: HashMap<usize, String>,
    /// What it may have changed, and the value before.
    writes: Vec<(&'a PlaceSite, Location, Option<String>)>,
}

struct LogReader<'a> {
    sites: &'a Sites,
    streams: Streams<'a>,
    window: Window,
    /// Whether a place's identity is its address.
    has_addresses: bool,
    is_past_the_window: bool,
    trace: Trace,
    memory: LastWrites,
    open: Vec<OpenStep<'a>>,
    /// For each depth, the function that runs there and the number of its frame.
    frames: Vec<(Option<usize>, usize)>,
    frames_made: usize,
    /// What has been read and printed since a step was last given the credit.
    unclaimed: [Range<usize>; 2],
}

pub fn read(
    log: &[u8],
    sites: &Sites,
    window: Window,
    streams: Streams<'_>,
    has_addresses: bool,
) -> Trace {
    let (trace, memory, open, frames, frames_made, unclaimed) = Default::default();
    let is_past_the_window = false;
    let mut reader = LogReader {
        sites,
        streams,
        window,
        has_addresses,
        is_past_the_window,
        trace,
        memory,
        open,
        frames,
        frames_made,
        unclaimed,
    };
    let mut bytes = 0;
    for record in log.split_inclusive(|&byte| byte == b'\n').flat_map(|it| it.strip_suffix(b"\n")) {
        bytes += record.len() + 1;
        reader.is_past_the_window |= bytes > window.room;
        let record = reader.streams.encoding.decode_without_bom_handling(record).0;
        if reader.record(&record.split('\t').collect_vec()).is_none() {
            break;
        }
    }
    // Where the program ended, crashed or threw.
    let is_at_a_fault = |it: &OpenStep<'_>| {
        it.step.bad_index.is_some() || it.step.uses.iter().any(|it| it.is_unset)
    };
    if reader.trace.reaches_the_end() && !reader.trace.was_stopped
        || reader.open.last().is_some_and(is_at_a_fault)
    {
        reader.claim();
        reader.close(false);
    }
    Trace { sites: sites.steps.clone(), output: reader.streams.output, ..reader.trace }
}

impl LogReader<'_> {
    /// `None` if it makes no sense.
    fn record(&mut self, fields: &[&str]) -> Option<()> {
        let number = |text: &str| text.parse::<usize>().ok();
        match *fields {
            ["b", site, step] => self.begin(number(site)?, step.parse().ok()?)?,
            ["e", site] => self.end(number(site)?),
            [kind @ ("u" | "w"), site, identity, value, length] => {
                let site = number(site).filter(|site| *site < self.sites.places.len())?;
                match self.locate(site, identity, value, number(length)) {
                    Some(at) if kind == "u" => self.meet(site, at),
                    Some(at) => self.write(site, at),
                    None => {}
                }
            }
            ["k", site, key] => {
                let site = number(site)?;
                self.open.last_mut().map(|open| open.keys.insert(site, key.to_owned()));
            }
            ["x", site, step, index, length] => {
                let place = self.sites.places.get(number(site)?)?;
                let PlacePath::Item(_, array) = &place.path else { return None };
                let found = BadIndex {
                    line: place.line,
                    array: array.clone(),
                    variable: place.variable.clone(),
                    index: index.parse().ok()?,
                    length: length.parse().ok()?,
                    step: step.parse::<u64>().ok()?.saturating_sub(1),
                };
                if let Some(open) = self.open.last_mut() {
                    open.step.bad_index.get_or_insert(found.clone());
                }
                self.trace.bad_index.get_or_insert(found);
            }
            ["t", outcome] => self
                .open
                .iter_mut()
                .rev()
                .take(1)
                .for_each(|it| it.step.outcome = Some(outcome == "1")),
            ["p", read, printed] => {
                for (range, end) in self.unclaimed.iter_mut().zip([read, printed]) {
                    range.end = number(end).unwrap_or(range.end);
                }
            }
            ["c", steps] => {
                let counts =
                    Counts { steps: steps.parse().ok()?, by_site: vec![0; self.sites.steps.len()] };
                let before = std::mem::replace(&mut self.trace.counts, counts);
                if before.steps.saturating_mul(3) / 2 <= self.trace.counts.steps {
                    self.trace.earlier_counts = before;
                }
            }
            ["n", site, count] => {
                *self.trace.counts.by_site.get_mut(number(site)?)? = count.parse().ok()?
            }
            ["z", _] => self.trace.is_whole = true,
            ["s", _] => self.trace.was_stopped = true,
            _ => return None,
        }
        Some(())
    }

    fn begin(&mut self, index: usize, number: u64) -> Option<()> {
        let site = self.sites.steps.get(index)?.clone();
        let logged = self.trace.steps.len() as u64;
        self.is_past_the_window |=
            logged >= self.window.steps || number > self.window.first + logged;
        let is_inside = !self.is_past_the_window && number == self.window.first + logged;
        match site.kind {
            StepKind::Call => self.claim(),
            // An exception was caught, if the function is one that was already running.
            _ if let Some(depth) = self.frames.iter().rposition(|it| it.0 == site.function) => {
                while self.open.len() > depth {
                    self.close(false);
                }
            }
            _ => {}
        }
        // A loop over the lines of the input reads between two steps. Nothing else is this step's.
        let [read, printed] = &mut self.unclaimed;
        printed.start = printed.end;
        if !is_inside || logged == 0 || site.kind != StepKind::Round {
            read.start = read.end;
        }
        let depth = self.open.len();
        self.frames.truncate(depth + 1);
        if site.kind == StepKind::Call
            || self.frames.get(depth).is_none_or(|it| it.0 != site.function)
        {
            self.frames.truncate(depth);
            self.frames_made += 1;
            self.frames.push((site.function, self.frames_made));
        }
        let (
            read,
            printed,
            uses,
            changes,
            unchanged,
            callees,
            outcome,
            returned,
            bad_index,
            is_finished,
        ) = Default::default();
        let (frame, caller) = (self.frames.last()?.1, self.open.last().and_then(|it| it.index));
        let step = Step {
            site,
            number,
            depth,
            frame,
            caller,
            callees,
            read,
            printed,
            uses,
            changes,
            unchanged,
            outcome,
            returned,
            bad_index,
            is_finished,
        };
        let place = is_inside.then_some(self.trace.steps.len());
        self.trace.steps.extend(is_inside.then(|| step.clone()));
        let (met, keys, writes) = Default::default();
        self.open.push(OpenStep { site: index, index: place, step, met, keys, writes });
        Some(())
    }

    fn end(&mut self, site: usize) {
        let Some(depth) = self.open.iter().rposition(|it| it.site == site) else { return };
        while self.open.len() > depth + 1 {
            self.close(false);
        }
        self.claim();
        self.close(true);
    }

    /// Gives the open step the credit for what has been read and printed.
    fn claim(&mut self) {
        let [read, printed] = self.unclaimed.clone();
        self.unclaimed = [read.end..read.end, printed.end..printed.end];
        let Some(open) = self.open.last_mut().filter(|_| !self.is_past_the_window) else { return };
        let text = |bytes: Option<&[u8]>| {
            let text = self.streams.encoding.decode_without_bom_handling(bytes.unwrap_or_default());
            text.0.replace("\r\n", "\n")
        };
        open.step.read += &text(self.streams.input.get(read.clone()));
        self.trace.readers.extend(open.index.filter(|_| !read.is_empty()).map(|it| (read, it)));
        open.step.printed += &text(self.streams.output.get(printed.clone()));
        let is_output = !printed.is_empty() && printed.end <= self.streams.output.len();
        self.trace.printers.extend(open.index.filter(|_| is_output).map(|it| (printed, it)));
    }

    fn close(&mut self, is_finished: bool) {
        let Some(OpenStep { index, mut step, writes, met, .. }) = self.open.pop() else { return };
        self.frames.truncate(self.open.len() + 1);
        step.is_finished = is_finished;
        step.uses.sort_by_key(|it| it.start);
        let has_read = !step.read.trim().is_empty();
        // The fields of a struct that is given no value hold whatever was there.
        let is_rubbish = |(place, at, _): &(&PlaceSite, Location, _)| {
            place.touch == Touch::Declare
                && at.held.value.as_ref().is_some_and(|it| it.contains(": "))
        };
        // C works out a call's arguments in any order.
        for (&PlaceSite { touch, .. }, at, before) in
            writes.into_iter().filter(|it| !is_rubbish(it)).sorted_by_key(|it| it.0.start)
        {
            // Reading a value that is there already is a change too.
            let is_a_change = touch != Touch::Fill || has_read || before.is_none();
            if let Some(index) = index.filter(|_| touch == Touch::Fill && has_read) {
                self.memory.set(&at, at.keys(), index);
            }
            if is_a_change && step.changes.len() < MOST_PLACES {
                step.changes.push(Change { held: at.held.clone(), before });
            }
            if has_read && index.is_some() {
                self.memory.fill(&at);
            }
        }
        let Some(index) = index else { return self.trace.outside.push(step) };
        // A sort that moves nothing, or a read that finds nothing, still decides what is there.
        for (site, at) in met.into_iter().sorted_by_key(|it| it.0) {
            let is_a_whole = at.held.length.is_some() || at.held.value.is_none();
            let is_changed = step.changes.iter().any(|it| it.held.name == at.held.name);
            if self.sites.places[site].is_meant_to_change
                && is_a_whole
                && !is_changed
                && !self.memory.is_set_since(&at, index)
            {
                self.memory.set(&at, at.identity.iter().chain([&at.path]).take(1), index);
                step.unchanged.push(at.held);
            }
        }
        if self.is_past_the_window {
            return;
        }
        if let Some(caller) = self.open.last_mut() {
            let callees = &mut caller.step.callees;
            callees.pop_if(|last| self.trace.steps[*last].frame == step.frame);
            callees.push(index);
        }
        self.trace.steps[index] = step;
        self.trace.order.push(index);
    }

    /// The place that a record is about, if the way to it has been logged.
    fn locate(
        &self,
        site: usize,
        identity: &str,
        value: &str,
        length: Option<usize>,
    ) -> Option<Location> {
        let (open, place) = (self.open.last()?, &self.sites.places[site]);
        let part_of = |whole: &usize, suffix: String, index: Option<usize>| {
            let whole = open.met.get(whole)?;
            let wholes = whole.wholes.iter().chain(whole.keys()).cloned().collect();
            let Held { name, object, binding, .. } = &whole.held;
            let item = index.map(|index| (object.clone(), index));
            let name = if name.starts_with('*') { format!("({name})") } else { name.clone() };
            Some((
                format!("{name}{suffix}"),
                binding.clone(),
                format!("{object}{suffix}"),
                wholes,
                item,
            ))
        };
        let (name, binding, path, wholes, item) = match &place.path {
            PlacePath::Variable(declared) => {
                // The frame of a call that has just returned is still listed, beyond the open steps.
                let mut frames = self.frames.iter().take(self.open.len());
                let frame = frames.rfind(|it| it.0 == declared.function && it.0.is_some());
                let (name, frame) = (&place.variable, frame.map_or(0, |it| it.1));
                let path = format!("{frame}:{}:{name}", declared.at);
                (
                    name.clone(),
                    Binding { frame, declared: declared.clone() },
                    path,
                    Vec::new(),
                    None,
                )
            }
            PlacePath::Item(whole, _) => {
                let key = open.keys.get(&site)?;
                part_of(whole, format!("[{key}]"), key.parse().ok())?
            }
            PlacePath::Field(whole, suffix) => part_of(whole, suffix.clone(), None)?,
        };
        let identity = Some(identity.to_owned()).filter(|it| !it.is_empty());
        let is_unset = value == "!";
        // What lies outside an array is chance.
        let is_astray =
            open.step.bad_index.as_ref().is_some_and(|it| it.variable == place.variable);
        let value = shown(value).filter(|_| !is_astray);
        let object = identity.clone().unwrap_or(path.clone());
        let held = Held { name, binding, value, length, object, item };
        Some(Location { held, path, identity, wholes, is_unset })
    }

    fn meet(&mut self, site: usize, at: Location) {
        let (place, memory) = (&self.sites.places[site], &mut self.memory);
        let Some(open) = self.open.last_mut() else { return };
        match place.touch {
            Touch::Return => open.step.returned.clone_from(&at.held.value),
            Touch::Declare => {
                open.index.into_iter().for_each(|index| memory.set(&at, at.keys(), index))
            }
            Touch::Bind => open.writes.push((place, at.clone(), None)),
            Touch::Use | Touch::Update | Touch::Pass if open.step.uses.len() < MOST_PLACES => {
                open.step.uses.push(use_of(place, &at, memory));
            }
            _ => {}
        }
        open.met.insert(site, at);
    }

    fn write(&mut self, site: usize, now: Location) {
        let (place, memory) = (&self.sites.places[site], &mut self.memory);
        let Some(open) = self.open.last_mut() else { return };
        let met = open.met.get(&site).cloned();
        let before = match &met {
            _ if place.touch == Touch::Make => None,
            Some(met) if place.touch != Touch::Set => met.held.value.clone(),
            _ => memory.value(&now),
        };
        let is_the_same = met.as_ref().is_some_and(|it| {
            (&it.held.value, it.held.length) == (&now.held.value, now.held.length)
        });
        if place.touch == Touch::Pass && is_the_same {
            return;
        }
        match place.touch {
            // It was handed over to be set.
            Touch::Pass => {
                open.step.uses.retain(|it| !(it.is_unset && it.held.name == now.held.name))
            }
            // In Java and Python, the value that is updated has no probe.
            Touch::Update if met.is_none() => {
                let held = Held { value: before.clone(), ..now.held.clone() };
                let used = use_of(place, &Location { held, ..now.clone() }, memory);
                open.step.uses.push(Use { held: Held { value: None, ..used.held }, ..used });
            }
            _ => {}
        }
        // The step that really set it may be inside a call.
        let is_handed_over = matches!(place.touch, Touch::Pass | Touch::Fill);
        let has_changed = !is_the_same || place.touch != Touch::Fill;
        if let Some(index) = open
            .index
            .filter(|&index| has_changed && !(is_handed_over && memory.is_set_since(&now, index)))
        {
            // In Java and Python, assigning changes no object, and a method changes no variable.
            let is_in_place = place.touch == Touch::Pass;
            let path = Some(&now.path).filter(|_| self.has_addresses || !is_in_place);
            let identity = now.identity.as_ref().filter(|_| self.has_addresses || is_in_place);
            memory.set(&now, path.into_iter().chain(identity), index);
        }
        if open.writes.len() < MOST_PLACES {
            open.writes.push((
                place,
                now,
                before.filter(|_| place.touch != Touch::Fill || is_the_same),
            ));
        }
    }
}

fn use_of(place: &PlaceSite, at: &Location, memory: &LastWrites) -> Use {
    let (source, is_exact) = memory.source(at);
    Use {
        held: at.held.clone(),
        variable: place.variable.clone(),
        start: place.start,
        is_in_an_index: place.is_in_an_index,
        source,
        is_exact,
        is_unset: at.is_unset,
        is_past_the_data: memory.is_past_the_data(at),
    }
}

/// A value as the probes wrote it, in which `?` is a type that they cannot show and `!` a number
/// that was never set. `None` if it says nothing.
fn shown(value: &str) -> Option<String> {
    pattern!(NOTHING = r"^[?!\[\], .]*[?!][\], .]*$|^$");
    pattern!(UNSET_ITEM = r"([\[ ])!([,\]}])");
    pattern!(UNSET_END = r"(?:, \?){2,}(?:, \.\.\.)?\]");
    if !value.starts_with(['[', '{']) || NOTHING.is_match(value) {
        return (!NOTHING.is_match(value)).then(|| value.to_owned());
    }
    Some(UNSET_END.replace_all(&UNSET_ITEM.replace_all(value, "$1?$2"), ", ...]").into())
}
