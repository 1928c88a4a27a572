//! Making an input from a description and dice. The shrinker edits the dice, so this shrinks too.

use std::collections::{HashMap, HashSet};

use super::Snag;
use super::expression::{INDEX, UNIT, Values};
use super::pool::Pool;
use super::syntax::{Field, Graph, Item, Piece, Range, Repeat, Shape, Statement, Text};
use crate::engine::dice::Dice;

/// Of lines, numbers and letters together. Each has its rolls on the tape, at about 100 bytes.
const MOST_VALUES: usize = 5_000_000;
const MOST_BYTES: usize = 64 << 20;
/// How many others are tried for a value that breaks a rule: enough to find the last card of a deck.
const OTHERS: u64 = 1500;
/// For a number, the first of those are its neighbours.
const NEIGHBOURS: u64 = 20;
/// From an alphabet with more letters, the first and last are favoured, so that letters repeat.
const FEW_LETTERS: usize = 5;

/// How large sizes and other numbers get, where the description allows more and does not insist on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Reach {
    pub size: u64,
    pub value: u64,
}

impl Reach {
    pub const FULL: Self = Self { size: u64::MAX, value: u64::MAX };
}

type Made<T> = Result<T, Snag>;

struct Writer<'a> {
    sizes: &'a [Text],
    reach: Reach,
    text: String,
    values: Values,
    /// How many more values there may be.
    room: usize,
    /// The round of the innermost repeat, from 0, and how many it has.
    round: (usize, usize),
    /// By field: the sum so far; and the values of all rounds, where those are made beforehand.
    totals: HashMap<usize, i128>,
    columns: HashMap<usize, Vec<Item>>,
}

/// The values that a field has had.
#[derive(Default)]
struct Used {
    numbers: Pool,
    words: HashSet<String>,
    count: u64,
}

pub fn input(
    statements: &[Statement],
    sizes: &[Text],
    reach: Reach,
    dice: &mut Dice<'_>,
) -> Made<String> {
    let (text, values, round, totals, columns) = Default::default();
    let mut writer =
        Writer { sizes, reach, text, values, room: MOST_VALUES, round, totals, columns };
    writer.block(statements, dice)?;
    Ok(writer.text)
}

fn too_large(rule: Text) -> Snag {
    let reason = message!(
        "this allows an input of more than 5 million values or 64 MiB. Lower a limit, or bound the sum over all cases with `total`"
    );
    Snag::fatal(rule, reason)
}

/// Dice for trying again. They leave the tape alone, and roll the same in every replay.
fn spare_dice(seed: u64, attempt: u64) -> Dice<'static> {
    Dice::random(seed, attempt, attempt, &[])
}

impl Writer<'_> {
    fn block(&mut self, statements: &[Statement], dice: &mut Dice<'_>) -> Made<()> {
        statements.iter().try_for_each(|statement| match statement {
            Statement::Repeat(repeat) => self.repeat(repeat, dice),
            Statement::Line(forms) => {
                let form =
                    if forms.len() > 1 { dice.choice(forms[0][0].source, forms.len()) } else { 0 };
                self.line(&forms[form], dice)
            }
        })
    }

    fn repeat(&mut self, repeat: &Repeat, dice: &mut Dice<'_>) -> Made<()> {
        let count = self.count(&repeat.count, dice)?;
        for field in repeat.own_values().filter(|field| field.is_a_column()) {
            let column = self.grid(field, 1, count, dice)?;
            self.columns.insert(field.place, column);
        }
        if let Some(Shape::Graph(graph)) = repeat.shape {
            self.edges(repeat, graph, count, dice)?;
        }
        let (outer, mut seen) = (self.round, HashSet::new());
        self.numbered(repeat.source, count, dice, |writer, dice, round| {
            let start = writer.text.len();
            writer.round = (round, count);
            writer.block(&repeat.body, dice)?;
            for attempt in 1..OTHERS {
                let made = &writer.text[start..];
                let ends_it =
                    repeat.sentinel.as_ref().is_some_and(|sentinel| made.starts_with(sentinel));
                if !ends_it
                    && (repeat.shape != Some(Shape::Distinct) || seen.insert(made.to_owned()))
                {
                    return Ok(());
                }
                writer.text.truncate(start);
                writer.block(&repeat.body, &mut spare_dice(round as u64, attempt))?;
            }
            Err(Snag::new(
                repeat.source,
                message!("there are not {count} different values to choose from", count),
            ))
        })?;
        self.round = outer;
        Ok(())
    }

    fn edges(
        &mut self,
        repeat: &Repeat,
        graph: Graph,
        count: usize,
        dice: &mut Dice<'_>,
    ) -> Made<()> {
        let Some([(from, first), (to, second)]) = repeat.ends() else { return Ok(()) };
        let all = Range { most: second.most.clone(), ..first.clone() };
        let (least, most) = self.steps(&all)?;
        let nodes = u32::try_from(most - least + 1).map_err(|_| too_large(repeat.source))? as usize;
        graph
            .refuses(nodes, count)
            .map_or(Ok(()), |reason| Err(Snag::new(repeat.source, reason)))?;
        // As in `u:1..n v:u..n`.
        let is_ordered = second.least.names().any(|name| Some(name) == from.name);
        let edges = graph
            .make(nodes, count, dice)
            .into_iter()
            .map(|(a, b)| if is_ordered { (a.min(b), a.max(b)) } else { (a, b) });
        let (starts, ends) =
            edges.map(|(a, b)| (all.item(least + a as i128), all.item(least + b as i128))).unzip();
        self.columns.extend([(from.place, starts), (to.place, ends)]);
        Ok(())
    }

    fn line(&mut self, fields: &[Field], dice: &mut Dice<'_>) -> Made<()> {
        for field in fields {
            match &field.counts[..] {
                [rows, columns] => {
                    let (rows, columns) = (self.count(rows, dice)?, self.count(columns, dice)?);
                    let cells = self.grid(field, rows, columns, dice)?;
                    for row in 0..rows {
                        self.put(field, &cells[row * columns..][..columns])?;
                        self.text.push('\n');
                    }
                    return Ok(());
                }
                [length] => {
                    let length = self.count(length, dice)?;
                    let items = self.grid(field, 1, length, dice)?;
                    self.put(field, &items)?;
                }
                _ => {
                    let made =
                        self.columns.get(&field.place).map(|column| column[self.round.0].clone());
                    let item =
                        made.map_or_else(|| self.item(field, &mut Used::default(), dice), Ok)?;
                    field.name.into_iter().for_each(|name| self.values.set(name, item.value));
                    self.put(field, &[item])?;
                }
            }
        }
        self.text.push('\n');
        Ok(())
    }

    fn put(&mut self, field: &Field, items: &[Item]) -> Made<()> {
        for (place, item) in items.iter().enumerate() {
            let touches =
                self.text.is_empty() || self.text.ends_with('\n') || field.is_joined && place > 0;
            self.text.extend([if touches { "" } else { " " }, &item.text]);
            if self.text.len() > MOST_BYTES {
                return Err(too_large(field.source));
            }
        }
        Ok(())
    }

    /// All the values of a grid, row by row. A list is one row.
    fn grid(
        &mut self,
        field: &Field,
        rows: usize,
        columns: usize,
        dice: &mut Dice<'_>,
    ) -> Made<Vec<Item>> {
        if rows * columns > self.room {
            return Err(too_large(field.source));
        }
        let mut used = Used::default();
        let mut row = |writer: &mut Self, dice: &mut Dice<'_>, _| {
            writer.numbered(field.source, columns, dice, |writer, dice, _| {
                writer.item(field, &mut used, dice)
            })
        };
        let mut items = match field.counts.len() {
            2 => self.times(field.source, rows, dice, row)?.concat(),
            _ => row(self, dice, 0)?,
        };
        if field.order != 0 {
            items.sort_by_cached_key(|item| field.key(item));
        }
        if field.order < 0 {
            items.reverse();
        }
        let mut places = Pool::default();
        for letter in field.once.chars() {
            let place = places
                .take_near(dice.choice("once", items.len().max(1)) as i128, items.len() as i128);
            let item = place.and_then(|place| items.get_mut(place as usize));
            *item.ok_or_else(|| {
                Snag::new(field.source, message!("there is no room for `{letter}`", letter))
            })? = Item::word(letter.into());
        }
        Ok(items)
    }

    /// One value that keeps the field's rules.
    fn item(&mut self, field: &Field, used: &mut Used, dice: &mut Dice<'_>) -> Made<Item> {
        let first = self.pieces(field, dice)?;
        let (mut item, room) = (first.clone(), self.room);
        let bounds = field
            .number()
            .map(|range| Ok((range, self.limited_steps(field, range)?)))
            .transpose()?;
        let none_left = || {
            Snag::new(
                field.source,
                message!(
                    "there are not {count} different values to choose from",
                    count = used.count + 1
                ),
            )
        };
        for attempt in 1..OTHERS {
            if let Some((range, (least, most))) = bounds.filter(|_| field.is_distinct) {
                item = range.item(
                    used.numbers
                        .nearest_free(item.value / range.step(), least, most)
                        .ok_or_else(none_left)?,
                );
            }
            field.name.into_iter().for_each(|name| self.values.set(name, item.value));
            if !used.words.contains(&item.text)
                && field.condition.as_ref().is_none_or(|test| test.holds(&self.values))
            {
                self.note(field, &item, used);
                return Ok(item);
            }
            item = match bounds.filter(|_| attempt <= NEIGHBOURS) {
                Some((range, (least, most))) => {
                    let distance =
                        i128::from(attempt.div_ceil(2)) * if attempt % 2 == 1 { 1 } else { -1 };
                    range.item((first.value / range.step() + distance).clamp(least, most))
                }
                None => {
                    self.pieces(field, &mut spare_dice(used.count ^ first.value as u64, attempt))?
                }
            };
            self.room = room;
        }
        Err(if field.condition.is_some() {
            Snag::new(field.source, message!("no value was found that meets the condition"))
        } else {
            none_left()
        })
    }

    fn note(&mut self, field: &Field, item: &Item, used: &mut Used) {
        used.count += 1;
        match field.number() {
            Some(range) if field.is_distinct => used.numbers.take(item.value / range.step()),
            None if field.is_distinct => drop(used.words.insert(item.text.clone())),
            _ => {}
        }
        if field.total.is_some() {
            *self.totals.entry(field.place).or_default() += item.value;
        }
    }

    fn pieces(&mut self, field: &Field, dice: &mut Dice<'_>) -> Made<Item> {
        if let Some(range) = field.number() {
            let is_size = field.name.is_some_and(|name| self.sizes.contains(&name));
            return Ok(range.item(self.roll(
                range,
                self.limited_steps(field, range)?,
                is_size,
                dice,
            )?));
        }
        let mut text = String::new();
        for piece in &field.pieces {
            match piece {
                Piece::Number(range) => {
                    text += &range.item(self.roll(range, self.steps(range)?, false, dice)?).text
                }
                Piece::Choice { words, label } => text += words[dice.choice(label, words.len())],
                Piece::Letters { alphabet, length, label } => {
                    let length = self.count(length, dice)?;
                    text.extend(self.times(field.source, length, dice, |_, dice, _| {
                        Ok(alphabet[match alphabet.len() {
                            count @ ..=FEW_LETTERS => dice.choice(label, count),
                            count => dice.amount(label, 0..=count as u64 - 1) as usize,
                        }])
                    })?);
                }
            }
        }
        Ok(Item::word(text))
    }

    fn count(&mut self, range: &Range, dice: &mut Dice<'_>) -> Made<usize> {
        let (least, most) = self.steps(range)?;
        if most < 0 {
            return Err(Snag::new(range.source, message!("this count is {count}", count = most)));
        }
        let count =
            if range.is_open { self.roll(range, (least.max(0), most), true, dice)? } else { most };
        usize::try_from(count)
            .ok()
            .filter(|&count| count <= self.room)
            .ok_or_else(|| too_large(range.source))
    }

    fn steps(&self, range: &Range) -> Made<(i128, i128)> {
        match range.steps(&self.values) {
            Some((least, most)) if least <= most => Ok((least, most)),
            Some((least, most)) => {
                let [least, most] = [least, most].map(|end| range.item(end).text);
                Err(Snag::new(
                    range.source,
                    message!("nothing lies from {least} to {most}", least, most),
                ))
            }
            None => {
                Err(Snag::new(range.source, message!("a limit divides by 0, or is above 10^21")))
            }
        }
    }

    /// The steps of a range, less what the later rounds need of its total.
    fn limited_steps(&self, field: &Field, range: &Range) -> Made<(i128, i128)> {
        let (least, most) = self.steps(range)?;
        let Some(total) = field.total.as_ref().and_then(|total| total.value(&self.values)) else {
            return Ok((least, most));
        };
        let left = (total - self.totals.get(&field.place).unwrap_or(&0)) / range.step();
        match left - least.max(0) * self.round.1.saturating_sub(self.round.0 + 1) as i128 {
            left if left < least => {
                Err(Snag::new(field.source, message!("the total is too small for so many rounds")))
            }
            left => Ok((least, most.min(left))),
        }
    }

    fn roll(
        &self,
        range: &Range,
        (least, most): (i128, i128),
        is_size: bool,
        dice: &mut Dice<'_>,
    ) -> Made<i128> {
        let is_negative = most < 0 || least < 0 && dice.choice(range.labels.sign, 2) == 1;
        let (label, near, far) = if is_negative {
            (range.labels.below, -most.min(-1), -least)
        } else {
            (range.labels.above, least.max(0), most)
        };
        let reach = i128::from(if is_size { self.reach.size } else { self.reach.value });
        let too_wide = |_| {
            Snag::fatal(
                range.source,
                message!(
                    "a range may have up to 2^64 values. Write a longer number as digits, such as `[1-9][0-9]` with a length"
                ),
            )
        };
        let span = u64::try_from(far - near)
            .map_err(too_wide)?
            .min((reach * (UNIT / range.step()) - near).clamp(0, u64::MAX.into()) as u64);
        let distance = near
            + i128::from(if is_size {
                dice.size(label, 0..=span)
            } else {
                dice.amount(label, 0..=span)
            });
        Ok(if is_negative { -distance } else { distance })
    }

    /// As [`times`](Self::times), with `index` counting along.
    fn numbered<T>(
        &mut self,
        rule: Text,
        count: usize,
        dice: &mut Dice<'_>,
        mut each: impl FnMut(&mut Self, &mut Dice<'_>, usize) -> Made<T>,
    ) -> Made<Vec<T>> {
        let outer = self.values.get(INDEX).unwrap_or(0);
        let made = self.times(rule, count, dice, |writer, dice, place| {
            writer.values.set(INDEX, (place as i128 + 1) * UNIT);
            each(writer, dice, place)
        });
        self.values.set(INDEX, outer);
        made
    }

    /// Each time has its own tape, so that the shrinker can take one out and leave the others.
    fn times<T>(
        &mut self,
        rule: Text,
        count: usize,
        dice: &mut Dice<'_>,
        mut each: impl FnMut(&mut Self, &mut Dice<'_>, usize) -> Made<T>,
    ) -> Made<Vec<T>> {
        self.room = self.room.checked_sub(count).ok_or_else(|| too_large(rule))?;
        let mut made = Ok(Vec::new());
        dice.list("times", count as u64..=count as u64, |dice| {
            if let Ok(items) = &mut made
                && let Err(snag) = each(self, dice, items.len()).map(|item| items.push(item))
            {
                made = Err(snag);
            }
        });
        made
    }
}
