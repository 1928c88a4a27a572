//! The only source of chance for the generators.
//!
//! Every roll is recorded on a [`Tape`]. Replaying an edited tape runs the generator again, so
//! whatever the shrinker does to a tape, the input that comes of it is valid. A roll of 0 and an
//! empty list always stand for the simplest choice.

use std::mem;
use std::ops::RangeInclusive;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::aim::Aiming;
use super::odometer::Odometer;
use super::tape::{ListItems, Roll, Rolls, Tape};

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
    thrower: Thrower<'a>,
    tape: Tape,
}

/// Where the values come from.
enum Thrower<'a> {
    Chance(Box<Chance>),
    /// What is left of the script of the item that is being made.
    Replay(Rolls<'a>),
    Counting(Odometer),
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
        let (is_in_full, ceiling, held_back, aim) = Default::default();
        let chance =
            Chance { rng, scale, is_tame, is_in_full, loading, habits, ceiling, held_back, aim };
        Self { thrower: Thrower::Chance(chance.into()), tape: Tape::default() }
    }

    pub fn replay(script: &'a Tape) -> Self {
        Self { thrower: Thrower::Replay(script.rolls()), tape: Tape::default() }
    }

    /// Dice that show one reading of an odometer.
    pub(super) fn counting(odometer: Odometer) -> Self {
        Self { thrower: Thrower::Counting(odometer), tape: Tape::default() }
    }

    /// Sets what [`is_in_full`](Self::is_in_full) says.
    pub fn in_full(self, is_in_full: bool) -> Self {
        self.with(|chance| chance.is_in_full = is_in_full)
    }

    pub fn under(self, ceiling: Option<Ceiling>) -> Self {
        self.with(|chance| chance.ceiling = ceiling)
    }

    pub(super) fn aimed(self, aim: Aiming) -> Self {
        self.with(|chance| chance.aim = Some(aim))
    }

    fn with(mut self, change: impl FnOnce(&mut Chance)) -> Self {
        if let Thrower::Chance(chance) = &mut self.thrower {
            change(chance);
        }
        self
    }

    /// Whether the input must not be kept small for the sake of a slow reference.
    pub fn is_in_full(&mut self) -> bool {
        let is_in_full = match &self.thrower {
            Thrower::Chance(chance) => chance.is_in_full,
            Thrower::Replay(_) => return self.choice("in full", 2) == 1,
            Thrower::Counting(_) => true,
        };
        self.lay(is_in_full.into()) == 1
    }

    pub fn into_tape(self) -> Tape {
        self.tape
    }

    pub(super) fn into_odometer(self) -> Option<Odometer> {
        if let Thrower::Counting(odometer) = self.thrower { Some(odometer) } else { None }
    }

    /// A number up to `most` that is left off the tape, by which a generator can favour some values
    /// and [`lay`](Self::lay) those. Only fresh dice that are not loaded have whims.
    pub fn whim(&mut self, most: u64) -> Option<u64> {
        match &mut self.thrower {
            Thrower::Chance(chance) if chance.loading.is_empty() => Some(chance.up_to(most)),
            _ => None,
        }
    }

    /// The value to [`lay`](Self::lay), if these dice are aimed at a constant that suits `range`.
    /// Both are counted in steps of `step` parts of a [`UNIT`](super::UNIT).
    pub fn target(
        &mut self,
        range: RangeInclusive<i128>,
        step: i128,
        is_size: bool,
    ) -> Option<i128> {
        let Thrower::Chance(chance) = &mut self.thrower else { return None };
        let Chance { aim, rng, .. } = &mut **chance;
        aim.as_mut()?.target(range, step, is_size, &mut |most| up_to(rng, most))
    }

    /// Puts a die down as if it had been rolled `offset` above the start of its range. So it is
    /// replayed and shrunk like any other.
    pub fn lay(&mut self, offset: u64) -> u64 {
        self.tape.push(offset);
        offset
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
        let (least, most) = (*range.start(), *range.end());
        let mut scripts = ListItems::default();
        let length = match &mut self.thrower {
            Thrower::Chance(chance) => chance.draw(RollKind::Size, label, &range),
            Thrower::Counting(odometer) => least + odometer.read(most - least),
            Thrower::Replay(script) => {
                if let Some(Roll::List(items)) = script.next() {
                    scripts = items;
                }
                (scripts.clone().count() as u64).clamp(least, most)
            }
        };
        let (rest, list) = (self.follow(Rolls::default()), self.tape.open());
        let each = |_| {
            self.follow(scripts.next().unwrap_or_default());
            let (opening, made) = (self.tape.open(), item(self));
            self.tape.close_item(opening);
            made
        };
        let items = (0..length).map(each).collect();
        self.follow(rest);
        self.tape.close_list(list);
        items
    }

    /// Has a replay go on with another script, and gives what was left of the last.
    fn follow(&mut self, script: Rolls<'a>) -> Rolls<'a> {
        match &mut self.thrower {
            Thrower::Replay(last) => mem::replace(last, script),
            _ => script,
        }
    }

    fn number(&mut self, kind: RollKind, label: &str, range: RangeInclusive<u64>) -> u64 {
        let (least, span) = (*range.start(), range.end() - range.start());
        let offset = match &mut self.thrower {
            Thrower::Chance(chance) => chance.draw(kind, label, &range) - least,
            Thrower::Counting(odometer) => odometer.read(span),
            Thrower::Replay(script) => match script.next() {
                Some(Roll::Number(offset)) => offset.min(span),
                _ => 0,
            },
        };
        least + self.lay(offset)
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
    aim: Option<Aiming>,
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
        up_to(&mut self.rng, most)
    }
}

fn up_to(rng: &mut Pcg64, most: u64) -> u64 {
    ((u128::from(rng.next_u64()) * (u128::from(most) + 1)) >> 64) as u64
}
