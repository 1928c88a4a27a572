//! The only source of chance for the generators.
//!
//! Every roll is recorded on a [`Tape`]. Replaying an edited tape runs the generator again, so
//! whatever the shrinker does to a tape, the input that comes of it is valid. A roll of 0 and an
//! empty list always stand for the simplest choice.

use std::mem;
use std::ops::RangeInclusive;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64;

/// The rolls behind one input, or behind one item of a list.
pub type Tape = Vec<Roll>;

#[derive(Clone, Debug, PartialEq)]
pub enum Roll {
    /// How far above the start of its range a value was.
    Number(u64),
    /// Each item has a tape of its own, so that deleting one leaves the others as they were.
    List(Vec<Tape>),
}

/// Values that the rolls with a label take in turn, brought into range. The first for a label counts.
pub type Loading = Vec<(String, Vec<u64>)>;

/// Reads one of our own loadings, such as `rows: most, columns: most-1, cell: 2 2 0`.
pub fn loading(text: &str) -> Loading {
    let value = |word: &str| match word {
        "least" => LEAST[0],
        "most" => MOST[0],
        "most-1" => NEXT_TO_MOST[0],
        number => number.parse().expect("a die is loaded with numbers"),
    };
    let dice = text.split(", ").map(|die| die.split_once(": ").expect("a die has a label"));
    dice.map(|(label, values)| (label.to_owned(), values.split(' ').map(value).collect())).collect()
}

/// Loads a roll to the start of its range.
pub const LEAST: &[u64] = &[0];
/// Loads a roll to the end of its range.
pub const MOST: &[u64] = &[u64::MAX];
/// Loads a roll to one short of the end, which has no factor in common with the end.
pub const NEXT_TO_MOST: &[u64] = &[u64::MAX - 1];

/// Keeps an input small, to see how a program's work grows.
#[derive(Clone, Copy)]
pub struct Ceiling {
    /// No size or amount is larger. A size is as large if the scale allows, and so is the first
    /// amount with a label.
    pub most: u64,
    /// Of the labels that the ceiling holds back, the one with this place gets a quarter of it.
    pub lowered: Option<usize>,
}

pub struct Dice<'a> {
    /// Absent in a replay.
    chance: Option<Chance>,
    script: &'a [Roll],
    tape: Tape,
}

/// How a fresh value is drawn.
#[derive(Clone, Copy)]
enum RollKind {
    Size,
    Amount,
    Choice,
}

impl<'a> Dice<'a> {
    /// Fresh dice. Sizes stay within `scale` of their least, unless `loading` says otherwise.
    pub fn random(seed: u64, stream: u64, scale: u64, loading: &[(String, Vec<u64>)]) -> Self {
        let mut mixer = Pcg64::seed_from_u64(seed);
        let mut rng = Pcg64::seed_from_u64(mixer.next_u64().wrapping_add(stream));
        let is_tame = rng.next_u64().is_multiple_of(2) && loading.is_empty();
        let (loading, habits) = (loading.to_vec(), Vec::new());
        let (is_in_full, ceiling, held_back) = Default::default();
        let chance =
            Chance { rng, scale, is_tame, is_in_full, loading, habits, ceiling, held_back };
        Self { chance: Some(chance), script: &[], tape: Tape::new() }
    }

    /// Sets what [`is_in_full`](Self::is_in_full) says.
    pub fn in_full(self, is_in_full: bool) -> Self {
        Self { chance: self.chance.map(|chance| Chance { is_in_full, ..chance }), ..self }
    }

    pub fn under(self, ceiling: Option<Ceiling>) -> Self {
        Self { chance: self.chance.map(|chance| Chance { ceiling, ..chance }), ..self }
    }

    /// Whether the input must not be kept small for the sake of a slow reference.
    pub fn is_in_full(&mut self) -> bool {
        let Some(chance) = &self.chance else { return self.choice("in full", 2) == 1 };
        self.tape.push(Roll::Number(chance.is_in_full.into()));
        chance.is_in_full
    }

    pub fn replay(script: &'a [Roll]) -> Self {
        Self { chance: None, script, tape: Tape::new() }
    }

    pub fn into_tape(self) -> Tape {
        self.tape
    }

    /// A value that decides how long the input is.
    pub fn size(&mut self, label: &str, range: RangeInclusive<u64>) -> u64 {
        self.number(RollKind::Size, label, range)
    }

    /// A quantity: often small or at a boundary, so that ties and edges are common.
    pub fn amount(&mut self, label: &str, range: RangeInclusive<u64>) -> u64 {
        self.number(RollKind::Amount, label, range)
    }

    /// One of `count` things that have no order of size.
    pub fn choice(&mut self, label: &str, count: usize) -> usize {
        self.number(RollKind::Choice, label, 0..=count as u64 - 1) as usize
    }

    /// A list whose length is in `range`.
    pub fn list<T>(
        &mut self,
        label: &str,
        range: RangeInclusive<u64>,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let scripts: &[Tape] = match self.script.split_off_first() {
            Some(Roll::List(scripts)) => scripts,
            _ => &[],
        };
        let length = match &mut self.chance {
            Some(chance) => chance.draw(RollKind::Size, label, &range),
            None => (scripts.len() as u64).clamp(*range.start(), *range.end()),
        };
        let (script, tape) = (self.script, mem::take(&mut self.tape));
        let (items, tapes) = (0..length as usize)
            .map(|index| {
                self.script = scripts.get(index).map_or(&[], Vec::as_slice);
                (item(self), mem::take(&mut self.tape))
            })
            .unzip();
        (self.script, self.tape) = (script, tape);
        self.tape.push(Roll::List(tapes));
        items
    }

    fn number(&mut self, kind: RollKind, label: &str, range: RangeInclusive<u64>) -> u64 {
        let value = match (&mut self.chance, self.script.split_off_first()) {
            (Some(chance), _) => chance.draw(kind, label, &range),
            (None, Some(Roll::Number(offset))) => (range.start() + offset).min(*range.end()),
            (None, _) => *range.start(),
        };
        self.tape.push(Roll::Number(value - range.start()));
        value
    }
}

struct Chance {
    rng: Pcg64,
    scale: u64,
    /// All amounts of this case are small.
    is_tame: bool,
    is_in_full: bool,
    loading: Loading,
    habits: Vec<Habit>,
    ceiling: Option<Ceiling>,
    /// The labels whose ranges the ceiling has cut, in the order in which they came.
    held_back: Vec<String>,
}

/// How the rolls of one label have gone in this case.
struct Habit {
    label: String,
    loaded: Option<Vec<u64>>,
    rolls: usize,
    first: u64,
    /// Most rolls repeat the first: a field full of mines, a ring that all faces one way.
    is_stuck: bool,
}

impl Chance {
    fn draw(&mut self, kind: RollKind, label: &str, range: &RangeInclusive<u64>) -> u64 {
        let least = *range.start();
        let (most, is_at_the_ceiling) = self.most(kind, label, range);
        let fresh = if is_at_the_ceiling { most } else { least + self.offset(kind, most - least) };
        // One label in four sticks, and then repeats three times in four: uniform inputs are
        // common, and so are those with one exception.
        let (is_stuck, repeats) = (self.up_to(3) == 0, self.up_to(3) > 0);
        let place =
            self.habits.iter().position(|habit| habit.label == label).unwrap_or_else(|| {
                let loaded = self.loading.iter().find(|it| it.0 == label).map(|it| it.1.clone());
                self.habits.push(Habit {
                    label: label.into(),
                    loaded,
                    rolls: 0,
                    first: fresh,
                    is_stuck,
                });
                self.habits.len() - 1
            });
        let habit = &mut self.habits[place];
        habit.rolls += 1;
        let value = match &habit.loaded {
            Some(values) => match values[(habit.rolls - 1) % values.len()] {
                value if value == NEXT_TO_MOST[0] => most.saturating_sub(1),
                value => value,
            },
            None if habit.is_stuck && repeats && self.loading.is_empty() => habit.first,
            None => fresh,
        };
        value.clamp(least, most)
    }

    /// The largest value that a roll may have, and whether it is to have that.
    fn most(&mut self, kind: RollKind, label: &str, range: &RangeInclusive<u64>) -> (u64, bool) {
        let (least, most) = (*range.start(), *range.end());
        let Some(ceiling) =
            self.ceiling.filter(|_| least < most && !matches!(kind, RollKind::Choice))
        else {
            return (most, false);
        };
        let is_first = self.habits.iter().all(|habit| habit.label != label);
        if is_first && most > ceiling.most {
            self.held_back.push(label.to_owned());
        }
        let is_lowered = ceiling
            .lowered
            .and_then(|place| self.held_back.get(place))
            .is_some_and(|it| it == label);
        // A range from 0 mostly stands for one from 1.
        let top = (if is_lowered { ceiling.most / 4 } else { ceiling.most })
            .saturating_sub((least == 0).into());
        let is_large = if matches!(kind, RollKind::Size) { self.scale >= top } else { is_first };
        (top.clamp(least, most), top < most && is_large)
    }

    /// In tenths, a size is as large as the scale allows (3) or anything up to that (7). An amount
    /// is at its start (1), at its end (1), small (2), of any magnitude (2) or anything (4).
    fn offset(&mut self, kind: RollKind, span: u64) -> u64 {
        let small = span.min(self.scale);
        match (kind, self.up_to(9)) {
            (RollKind::Choice, _) => self.up_to(span),
            (RollKind::Size, 0..3) => small,
            (RollKind::Size, _) => self.up_to(small),
            (RollKind::Amount, _) if self.is_tame => self.up_to(span.min(2 * self.scale)),
            (RollKind::Amount, 0) => self.up_to(span.min(1)),
            (RollKind::Amount, 1) => span - self.up_to(span.min(1)),
            (RollKind::Amount, 2..4) => self.up_to(small),
            (RollKind::Amount, 4..6) => {
                let halvings = self.up_to(span.max(1).ilog2().into());
                self.up_to(span >> halvings)
            }
            (RollKind::Amount, _) => self.up_to(span),
        }
    }

    fn up_to(&mut self, most: u64) -> u64 {
        ((u128::from(self.rng.next_u64()) * (u128::from(most) + 1)) >> 64) as u64
    }
}
