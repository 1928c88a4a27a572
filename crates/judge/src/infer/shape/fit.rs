//! Laying a shape over samples, and saying how poor an account of them it is.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;

use super::grammar::{Count, ShapePart, SlotId};
use super::sample::{Reading, Token, Tokens};

// What each part of a shape costs, in tenths of a value.
const VALUE: u32 = 10;
const REPEAT: u32 = 5;
const COMMANDS: u32 = 25;
/// For each way in which it disagrees with the right program, or mixes words with numbers.
const DISAGREEMENT: u32 = 35;

/// What the statement says of the shape.
pub struct Hints<'a> {
    /// Whether it shows a command with this first word, and so many values after that.
    pub is_a_command: &'a dyn Fn(&str, usize) -> bool,
    /// Whether it may count by a formula, such as `n-1`.
    pub has_formulas: bool,
}

/// What a shape makes of some samples.
#[derive(Clone, Default)]
pub struct ShapeFit<'a> {
    /// Each slot's tokens, in a run for each list or for each time that its repeat is gone through.
    pub runs: BTreeMap<SlotId<'a>, Vec<Vec<&'a Token>>>,
    /// The lengths of each list and the rounds of each repeat, by the first slot in it and its depth.
    pub counts: BTreeMap<(SlotId<'a>, usize), Vec<usize>>,
    /// The samples, laid out as the shape has them.
    pub texts: Vec<String>,
    /// The slots that are counted otherwise than the right program counts them.
    miscounted: HashSet<(SlotId<'a>, bool)>,
}

/// The line, from 0, at which a sample leaves a shape.
#[derive(Clone, Copy)]
pub struct Misfit(pub usize);

/// A place in a sample, and the whole numbers that are known there, each with its token.
#[derive(Clone, Default)]
pub struct Cursor<'a> {
    pub line: usize,
    pub token: usize,
    pub scope: Vec<(SlotId<'a>, usize)>,
    pub round: Option<usize>,
    /// The tokens that count the repeats around it.
    pub counters: Vec<usize>,
    pub depth: usize,
}

/// One sample, being read by a shape.
pub struct SampleWalk<'a, 'b> {
    pub sample: &'a Tokens,
    pub fit: &'b mut ShapeFit<'a>,
    pub at: Cursor<'a>,
    /// Whether line breaks may stand anywhere, as they may for `scanf`.
    pub is_loose: bool,
    pub text: String,
}

impl<'a> Cursor<'a> {
    /// The value of a count that the input states.
    pub fn value(&self, count: &Count<'a>, sample: &Tokens) -> Option<usize> {
        let of = |slot| sample.all[self.token_of(slot)?].whole;
        let value = match count {
            Count::Of(slot, times, plus) => of(*slot)?.checked_mul(*times)?.checked_add(*plus)?,
            Count::Product(a, b) => of(*a)?.checked_mul(of(*b)?)?,
            Count::Index => return self.round,
            Count::Fixed(count) => return Some(*count),
            Count::Open | Count::Until(_) => return None,
        };
        value.try_into().ok().filter(|&it| it <= sample.all.len())
    }

    fn token_of(&self, slot: SlotId<'a>) -> Option<usize> {
        self.scope.iter().rfind(|it| it.0 == slot).map(|it| it.1)
    }
}

impl<'a> SampleWalk<'a, '_> {
    pub fn block(&mut self, parts: &[ShapePart<'a>]) -> Option<()> {
        parts.iter().try_for_each(|part| match part {
            ShapePart::Line(line, slots) => self.line(*line, "", slots),
            ShapePart::Command(line) => {
                let tokens = self.sample.line(self.at.line)?;
                let tag = &tokens.first().filter(|it| it.is_a_tag())?.text;
                let known =
                    self.fit.runs.keys().filter(|it| it.line == *line && it.tag == tag).count();
                (known == 0 || known == tokens.len()).then_some(())?;
                let scope = self.at.scope.len();
                self.line(*line, tag, &vec![None; tokens.len()])
                    .map(|()| self.at.scope.truncate(scope))
            }
            ShapePart::Repeat(count, body) => self.repeat(count, body),
        })
    }

    pub fn is_done(&self) -> bool {
        self.at.token == self.sample.all.len()
    }

    fn repeat(&mut self, count: &Count<'a>, body: &[ShapePart<'a>]) -> Option<()> {
        let (outer, stated) = (self.at.clone(), self.at.value(count, self.sample));
        self.at.counters.extend(count.slots().into_iter().flat_map(|it| outer.token_of(it)));
        self.at.depth += 1;
        let own = |slot: &SlotId<'_>| {
            body.iter().any(
                |it| matches!(it, ShapePart::Line(line, _) | ShapePart::Command(line) if *line == slot.line),
            )
        };
        self.fit.runs.iter_mut().filter(|it| own(it.0)).for_each(|(_, runs)| runs.push(Vec::new()));
        let mut rounds = 0;
        loop {
            let next = self.sample.line(self.at.line).unwrap_or_default().iter().map(|it| &it.text);
            match count {
                Count::Open if self.is_done() => break,
                Count::Until(words) if next.eq(words) => {
                    self.text += &(words.join(" ") + "\n");
                    (self.at.line, self.at.token) = (self.at.line + 1, self.at.token + words.len());
                    break;
                }
                Count::Open | Count::Until(_) => {}
                _ if stated? == rounds => break,
                _ => {}
            }
            rounds += 1;
            (rounds <= self.sample.lines.len().max(self.sample.all.len())).then_some(())?;
            self.at.scope.truncate(outer.scope.len());
            self.at.round = Some(rounds);
            self.block(body)?;
        }
        self.fit.counts.entry((first_slot(body), self.at.depth)).or_default().push(rounds);
        self.at = Cursor { line: self.at.line, token: self.at.token, ..outer };
        Some(())
    }

    fn line(&mut self, line: usize, tag: &'a str, slots: &[Option<Count<'a>>]) -> Option<()> {
        let (first, lines) = (self.at.token, &self.sample.lines);
        if self.is_loose {
            self.at.line = lines.partition_point(|it| it.end <= first);
        }
        // An empty list at the very end leaves no line in a sample.
        let end = lines.get(self.at.line).map_or(first, |it| it.end);
        for (place, count) in slots.iter().enumerate() {
            let (slot, start) = (SlotId { line, tag, place }, self.at.token);
            let rest = self
                .sample
                .all
                .get(start..if self.is_loose { self.sample.all.len() } else { end })?;
            let (length, closing) = match count {
                None => (1, 0),
                Some(Count::Open) => (end.checked_sub(start)?, 0),
                Some(Count::Until(words)) => {
                    (rest.iter().position(|it| words.contains(&&*it.text))?, 1)
                }
                Some(count) => (self.at.value(count, self.sample)?, 0),
            };
            let (tokens, own) = (rest.get(..length)?, count.iter().flat_map(Count::slots));
            let counters = own
                .flat_map(|it| self.at.token_of(it))
                .chain(self.at.counters.clone())
                .collect_vec();
            for reading in tokens.iter().flat_map(|it| &it.reading) {
                let is_missing = reading.counters.iter().any(|it| !counters.contains(it));
                let is_unfounded = reading.is_exact
                    && (counters.iter().any(|it| !reading.watched.contains(it))
                        || !reading.is_text
                            && reading.loops < self.at.depth + usize::from(count.is_some()));
                self.fit.miscounted.extend(is_missing.then_some((slot, true)));
                self.fit.miscounted.extend(is_unfounded.then_some((slot, false)));
            }
            let runs = self.fit.runs.entry(slot).or_default();
            match runs.last_mut().filter(|it| self.at.depth > 0 && count.is_none() || it.is_empty())
            {
                Some(run) => run.extend(tokens),
                None => runs.push(tokens.iter().collect()),
            }
            match count {
                Some(_) => self.fit.counts.entry((slot, 0)).or_default().push(length),
                None => self.at.scope.extend(tokens[0].whole.map(|_| (slot, start))),
            }
            self.at.token += length + closing;
        }
        (self.is_loose || self.at.token == end).then_some(())?;
        self.text +=
            &(self.sample.all[first..self.at.token].iter().map(|it| &it.text).join(" ") + "\n");
        self.at.line += 1;
        Some(())
    }
}

/// It stands for a whole block.
pub fn first_slot<'a>(parts: &[ShapePart<'a>]) -> SlotId<'a> {
    match &parts[0] {
        ShapePart::Line(line, _) | ShapePart::Command(line) => {
            SlotId { line: *line, tag: "", place: 0 }
        }
        ShapePart::Repeat(_, body) => first_slot(body),
    }
}

impl<'a> ShapeFit<'a> {
    /// Adds a whole `sample`, or says where it does not fit and stays as it is.
    pub fn add(
        &mut self,
        shape: &[ShapePart<'a>],
        sample: &'a Tokens,
        is_loose: bool,
    ) -> Result<(), Misfit> {
        let mut fit = self.clone();
        let mut walk = SampleWalk {
            sample,
            fit: &mut fit,
            at: Cursor::default(),
            is_loose,
            text: String::new(),
        };
        let (fits, line, text) =
            (walk.block(shape).is_some() && walk.is_done(), walk.at.line, walk.text);
        fit.texts.push(text);
        fits.then(|| *self = fit).ok_or(Misfit(line))
    }

    /// The lower, the likelier.
    pub fn cost(&self, shape: &[ShapePart<'a>], hints: &Hints<'_>) -> u32 {
        let (mut seen, mut shared) = (HashMap::new(), 0);
        for (slot, runs) in self.runs.iter().filter(|it| it.0.tag.is_empty()) {
            let readings =
                runs.iter().flatten().flat_map(|it| &it.reading).unique_by(|it| &it.place);
            // One step may read a whole line, but seldom two lines that are unlike.
            let is_shared = |it: &'a Reading| {
                seen.insert(&it.place, slot.line)
                    .is_some_and(|line| it.is_exact || line != slot.line)
            };
            shared += readings.map(is_shared).fold(0, |most, it| most.max(u32::from(it)));
        }
        let miscounted = self.miscounted.iter().unique_by(|it| (it.0.line, it.1)).count() as u32;
        self.cost_of_parts(shape, hints)
            + DISAGREEMENT * (miscounted + self.mixed())
            + VALUE * shared
    }

    /// Whether it is known not to be the whole truth: it mixes unlike values, or gives the rounds of
    /// one open-ended loop lines of their own.
    pub fn is_doubtful(&self) -> bool {
        let readings = self.runs.iter().flat_map(|(slot, runs)| {
            runs.iter().flatten().flat_map(|it| &it.reading).map(|it| (slot.line, it))
        });
        let open = readings
            .filter(|it| it.1.is_open_ended && it.1.loops > 0)
            .map(|(line, it)| (line, &it.place));
        self.mixed() > 0 || !open.unique().map(|it| it.1).all_unique()
    }

    /// How many slots hold both words and numbers, or tokens that go to different variables.
    fn mixed(&self) -> u32 {
        let of_a_slot = |runs: &Vec<Vec<&Token>>| {
            let readings = || runs.iter().flatten().flat_map(|it| &it.reading);
            let is_text = readings().any(|it| it.is_text);
            let are_unlike =
                !is_text && !runs.iter().flatten().map(|it| it.is_a_number).all_equal();
            u32::from(are_unlike)
                + u32::from(
                    !readings()
                        .filter(|it| it.is_exact)
                        .map(|it| &it.place.1)
                        .filter(|it| !it.is_empty())
                        .all_equal(),
                )
        };
        self.runs.values().map(of_a_slot).sum()
    }

    fn cost_of_parts(&self, parts: &[ShapePart<'a>], hints: &Hints<'_>) -> u32 {
        let of_a_part = |part: &ShapePart<'a>| match part {
            ShapePart::Line(line, slots) => {
                let of_a_slot = |(place, count): (usize, &Option<Count<'a>>)| {
                    let slot = SlotId { line: *line, tag: "", place };
                    VALUE
                        + count.as_ref().map_or(0, |it| self.cost_of_a_count(it, slot, true, hints))
                };
                slots.iter().enumerate().map(of_a_slot).sum::<u32>().max(VALUE)
            }
            ShapePart::Command(line) => {
                let forms = self.runs.keys().filter(|it| it.line == *line).counts_by(|it| it.tag);
                let is_shown =
                    forms.iter().any(|(tag, slots)| (hints.is_a_command)(tag, slots - 1));
                let values = forms.values().sum::<usize>() as u32;
                match forms.len() {
                    ..2 => 10 * COMMANDS,
                    _ if is_shown => VALUE,
                    _ => COMMANDS + VALUE * values,
                }
            }
            ShapePart::Repeat(count, body) => {
                REPEAT
                    + self.cost_of_a_count(count, first_slot(body), false, hints)
                    + self.cost_of_parts(body, hints)
            }
        };
        parts.iter().map(of_a_part).sum()
    }

    fn cost_of_a_count(
        &self,
        count: &Count<'a>,
        first: SlotId<'a>,
        is_a_list: bool,
        hints: &Hints<'_>,
    ) -> u32 {
        let runs = self.runs.range(first..).next().into_iter().flat_map(|it| it.1);
        let reading = runs.flatten().next().and_then(|it| it.reading.as_ref());
        let was = |seen: fn(&Reading) -> bool| reading.is_some_and(seen);
        match count {
            Count::Of(_, 1, 0) => 0,
            // Any number is one more or less than some other.
            Count::Of(..) if !hints.has_formulas && !was(|it| !it.counters.is_empty()) => 40,
            Count::Of(_, 1, -1) | Count::Index => 6,
            Count::Of(..) | Count::Product(..) => 12,
            Count::Until(_) if was(|it| it.is_open_ended) => 2,
            Count::Open if was(|it| it.is_open_ended) => 8,
            Count::Fixed(_)
                if was(|it| it.loops > 0 && (it.is_exact || it.counters.is_empty()))
                    && (!is_a_list || was(|it| it.is_exact)) =>
            {
                14
            }
            Count::Until(_) => 28,
            Count::Fixed(_) => 33,
            Count::Open => 38,
        }
    }
}
