//! Proposing shapes for one sample, a part at a time, keeping the cheapest few for each line reached.

use std::cell::Cell;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::fit::{Cursor, Hints, Misfit, SampleWalk, ShapeFit};
use super::grammar::{Count, ShapePart, SlotId};
use super::sample::{Token, Tokens};

/// By the depth of the block: how many parts it may have, and how many ways to each line are kept.
const MOST_PARTS: [usize; 3] = [10, 4, 1];
const KEPT: [usize; 3] = [8, 4, 3];
/// A line has at most so many single values, and so many before a list.
const MOST_SINGLES: usize = 12;
const MOST_LEADING: usize = 4;
/// Only the latest values are tried as counts.
const MOST_COUNTERS: usize = 6;
/// So many samples are tried as the one to start from.
const LEADS: usize = 3;
/// Other samples or the statement's names may yet make up for this much cost.
const MARGIN: u32 = 50;
/// The tokens that are walked over for one sample, which take a few tenths of a second.
const MOST_WORK: usize = 1_000_000;

/// A shape, what it makes of the samples that it fits, and the first place at which one does not.
pub struct Proposal<'a> {
    pub shape: Vec<ShapePart<'a>>,
    pub fit: ShapeFit<'a>,
    pub cost: u32,
    pub misfits: Vec<(usize, Misfit)>,
}

/// The likeliest first. If there is none, it says how far the search got in the first sample.
pub fn shapes<'a>(samples: &'a [Tokens], hints: &Hints<'_>) -> Result<Vec<Proposal<'a>>, Misfit> {
    let (mut found, mut furthest) = (Vec::<Proposal<'a>>::new(), None);
    for sample in samples.iter().sorted_by_key(|it| it.all.len().abs_diff(40)).take(LEADS) {
        let blocks = ShapeSearch { sample, hints, most: u32::MAX.into(), work: MOST_WORK.into() }
            .blocks(&Cursor::default());
        if std::ptr::eq(sample, &samples[0]) {
            furthest = blocks.iter().map(|it| it.at.line).max();
        }
        for Block { parts: shape, .. } in
            blocks.into_iter().filter(|it| it.at.line >= sample.lines.len())
        {
            let (mut fit, mut misfits, mut cost) = (ShapeFit::default(), Vec::new(), 0);
            for (index, sample) in samples.iter().enumerate() {
                if let Err(misfit) = fit.add(&shape, sample, false) {
                    cost += 15;
                    misfits.extend(fit.add(&shape, sample, true).err().map(|_| (index, misfit)));
                }
            }
            cost += fit.cost(&shape, hints);
            found.push(Proposal { shape, fit, cost, misfits });
        }
        if found.iter().any(|it| it.misfits.is_empty()) && samples.len() < LEADS {
            break;
        }
    }
    found.sort_by_key(|it| (it.misfits.len(), it.cost));
    if found.is_empty() { Err(Misfit(furthest.unwrap_or(0))) } else { Ok(found) }
}

struct ShapeSearch<'a, 'b> {
    sample: &'a Tokens,
    hints: &'b Hints<'b>,
    /// What a shape may cost, to be near the cheapest whole one so far.
    most: Cell<u32>,
    /// How many more tokens may be walked over.
    work: Cell<usize>,
}

/// Some parts, and the place that they lead to.
#[derive(Clone)]
struct Block<'a> {
    parts: Vec<ShapePart<'a>>,
    at: Cursor<'a>,
    cost: u32,
}

impl<'a> ShapeSearch<'a, '_> {
    fn blocks(&self, start: &Cursor<'a>) -> Vec<Block<'a>> {
        let empty = Block { parts: Vec::new(), at: start.clone(), cost: 0 };
        let (mut open, mut all) = (BTreeMap::from([(start.line, vec![empty])]), Vec::new());
        while let Some((_, blocks)) = open.pop_first() {
            let best = blocks
                .into_iter()
                .filter(|it| it.cost <= self.most.get())
                .sorted_by_key(|it| it.cost)
                .take(KEPT[start.depth]);
            for (rank, block) in best.enumerate() {
                if block.parts.len() < MOST_PARTS[start.depth]
                    && block.cost < self.most.get()
                    && self.work.get() > 0
                {
                    // Repeats take long to find, so only the likeliest ways get them.
                    for part in self.parts(&block.at, rank < KEPT[start.depth] / 2) {
                        let longer = self.walk(start, [&block.parts[..], &[part]].concat());
                        longer
                            .into_iter()
                            .for_each(|it| open.entry(it.at.line).or_default().push(it));
                    }
                }
                all.extend(Some(block).filter(|it| !it.parts.is_empty()));
            }
        }
        all
    }

    fn walk(&self, start: &Cursor<'a>, parts: Vec<ShapePart<'a>>) -> Option<Block<'a>> {
        let mut fit = ShapeFit::default();
        let mut walk = SampleWalk {
            sample: self.sample,
            fit: &mut fit,
            at: start.clone(),
            is_loose: false,
            text: String::new(),
        };
        let (fits, at) = (walk.block(&parts), walk.at);
        self.work.set(self.work.get().saturating_sub(at.token - start.token + 10));
        let cost = fits.map(|()| fit.cost(&parts, self.hints))?;
        if start.depth == 0 && at.line >= self.sample.lines.len() {
            self.most.set(self.most.get().min(cost + MARGIN));
        }
        Some(Block { parts, at, cost })
    }

    /// What could come next.
    fn parts(&self, at: &Cursor<'a>, with_repeats: bool) -> Vec<ShapePart<'a>> {
        let Some(tokens) = self.sample.line(at.line) else { return Vec::new() };
        let mut parts = self.lines(at, tokens);
        if with_repeats && at.depth + 1 < MOST_PARTS.len() {
            let left = self.sample.lines.len() - at.line;
            let last = self.sample.line(self.sample.lines.len() - 1).unwrap_or_default();
            let stated = counts(at)
                .filter(|it| at.value(it, self.sample).is_some_and(|it| (1..=left).contains(&it)));
            let alike = (at.line..)
                .take_while(|&it| self.sample.line(it).is_some_and(|it| are_alike(it, tokens)))
                .count();
            let closing =
                (at.line + 1..self.sample.lines.len()).flat_map(|it| self.sample.line(it));
            let closing = closing
                .filter(|it| at.depth > 0 || std::ptr::eq(*it, last))
                .find(|it| !it.is_empty() && it.iter().all(Token::is_a_sentinel));
            let unstated = [
                (alike > 1).then_some(Count::Fixed(alike)),
                (at.depth == 0).then_some(Count::Open),
                closing.map(|it| Count::Until(it.iter().map(|it| &*it.text).collect())),
            ];
            // What a round holds does not depend on its count, so that is taken to be the program's.
            let own = tokens
                .first()
                .and_then(|it| it.reading.as_ref())
                .into_iter()
                .flat_map(|it| it.counters.last());
            let counters = own.chain(&at.counters).copied().collect();
            let inside = Cursor { round: Some(1), depth: at.depth + 1, counters, ..at.clone() };
            let bodies = self
                .blocks(&inside)
                .into_iter()
                .map(|it| it.parts)
                .chain([vec![ShapePart::Command(at.line)]]);
            let counts = stated.chain(unstated.into_iter().flatten());
            parts.extend(
                counts
                    .cartesian_product(bodies.collect_vec())
                    .map(|(count, body)| ShapePart::Repeat(count, body)),
            );
        }
        parts
    }

    fn lines(&self, at: &Cursor<'a>, tokens: &'a [Token]) -> Vec<ShapePart<'a>> {
        let mut forms =
            Vec::from_iter((tokens.len() <= MOST_SINGLES).then(|| vec![None; tokens.len()]));
        let mut at = at.clone();
        for leading in 0..=tokens.len().min(MOST_LEADING) {
            let (rest, form) = (&tokens[leading..], |count, trailing| {
                [vec![None; leading], vec![Some(count)], vec![None; trailing]].concat()
            });
            for count in counts(&at) {
                let trailing =
                    at.value(&count, self.sample).and_then(|it| rest.len().checked_sub(it));
                forms.extend(
                    trailing
                        .filter(|&it| it <= 2 && (it < rest.len() || tokens.is_empty()))
                        .map(|it| form(count, it)),
                );
            }
            forms.extend((rest.len() > 1).then(|| form(Count::Fixed(rest.len()), 0)));
            // One word is no sign of a list, unless the program takes it as one of many.
            let is_among_many = |it: &Token| it.reading.as_ref().is_some_and(|it| it.is_open_ended);
            forms.extend(
                (rest.len() > 1 || rest.iter().any(is_among_many)).then(|| form(Count::Open, 0)),
            );
            if let [_, .., last] = rest
                && last.is_a_sentinel()
            {
                forms.push(form(Count::Until(vec![&last.text]), 0));
            }
            let slot = SlotId { line: at.line, tag: "", place: leading };
            at.scope
                .extend(rest.first().and_then(|it| it.whole).map(|_| (slot, at.token + leading)));
        }
        forms.into_iter().map(|form| ShapePart::Line(at.line, form)).collect()
    }
}

/// The counts that the input could state at a place. Of two that fit, the later value is likelier.
fn counts<'a>(at: &Cursor<'a>) -> impl Iterator<Item = Count<'a>> + use<'a> {
    let slots = at.scope.iter().rev().map(|it| it.0).take(MOST_COUNTERS).collect_vec();
    let forms = [(1, 0), (1, -1), (1, 1), (2, 0)].into_iter().cartesian_product(slots.clone());
    let products = slots.into_iter().tuple_windows().map(|(b, a)| Count::Product(a, b));
    forms
        .map(|((times, plus), slot)| Count::Of(slot, times, plus))
        .chain(products)
        .chain(at.round.map(|_| Count::Index))
}

/// Whether two lines were read by the same code or, failing a trace, have as many words.
fn are_alike(a: &[Token], b: &[Token]) -> bool {
    match [a, b].map(|it| it.first().and_then(|it| it.reading.as_ref())) {
        [Some(a), Some(b)] => a.place == b.place,
        _ => a.len() == b.len(),
    }
}
