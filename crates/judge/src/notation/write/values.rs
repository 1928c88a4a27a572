//! Making one value: within its range, and keeping its rules.

use std::collections::HashSet;

use super::writer::{Made, OTHERS, Writer, spare_dice};
use crate::model::Dice;
use crate::notation::brackets;
use crate::notation::pool::Pool;
use crate::notation::syntax::{Field, Item, Piece, Range};

/// Of the others that are tried for a number, the first are its neighbours.
const NEIGHBOURS: u64 = 20;
/// From an alphabet with more letters, the first and last are favoured, so that letters repeat.
const FEW_LETTERS: usize = 5;

/// The values that a field has had.
#[derive(Default)]
pub struct Used {
    numbers: Pool,
    words: HashSet<String>,
    count: u64,
}

impl Writer<'_> {
    /// One value that keeps the field's rules.
    pub(super) fn item(
        &mut self,
        field: &Field,
        used: &mut Used,
        dice: &mut Dice<'_>,
    ) -> Made<Item> {
        let mut item = self.pieces(field, dice)?;
        if !field.is_distinct && field.condition.is_none() && field.total.is_none() {
            return Ok(item);
        }
        let (first, room) = (item.value, self.room);
        let bounds = field
            .number()
            .map(|range| Ok((range, self.limited_steps(field, range)?)))
            .transpose()?;
        let count = used.count + 1;
        let none_left = || {
            field.source.conflict(message!("there are not {count} different values to choose from"))
        };
        for attempt in 1..OTHERS {
            if let Some((range, (least, most))) = bounds.filter(|_| field.is_distinct) {
                let free = used.numbers.nearest_free(item.value / range.step(), least, most);
                item = range.item(free.ok_or_else(none_left)?);
            }
            field.name.iter().for_each(|name| self.values.set(name, item.value));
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
                    range.item((first / range.step() + distance).clamp(least, most))
                }
                None => self.pieces(field, &mut spare_dice(used.count ^ first as u64, attempt))?,
            };
            self.room = room;
        }
        Err(if field.condition.is_some() {
            field.source.conflict(message!("no value was found that meets the condition"))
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
            let is_size = field.name.as_ref().is_some_and(|name| self.sizes.contains(name));
            let steps = self.limited_steps(field, range)?;
            return Ok(range.item(self.roll(range, steps, is_size, dice)?));
        }
        let mut text = String::new();
        for piece in &field.pieces {
            match piece {
                Piece::Number(range) => {
                    text += &range.item(self.roll(range, self.steps(range)?, false, dice)?).text
                }
                Piece::Choice { words, label } => text += &words[dice.choice(label, words.len())],
                Piece::Letters { alphabet, length, label } => {
                    let filler = field.is_balanced.then(|| brackets::filler(alphabet));
                    let length = match filler {
                        Some(None) => self.even_count(length, dice)?,
                        _ => self.count(length, dice)?,
                    };
                    self.times(&field.source, length, dice, |_, dice, _| {
                        text.push(
                            alphabet[match alphabet.len() {
                                count @ ..=FEW_LETTERS => dice.choice(label, count),
                                count => dice.amount(label, 0..=count as u64 - 1) as usize,
                            }],
                        );
                        Ok(())
                    })?;
                    if let Some(filler) = filler {
                        text = brackets::balanced(&text, filler);
                    }
                }
                Piece::Date { pattern, years, labels } => {
                    text += &pattern.write(self.date(years, labels, dice)?)
                }
            }
        }
        Ok(Item::word(text))
    }

    fn even_count(&self, range: &Range, dice: &mut Dice<'_>) -> Made<usize> {
        let (count, (least, most)) = (self.count(range, dice)?, self.steps(range)?);
        let mut even = [count - count % 2, count + count % 2].into_iter();
        even.find(|&it| (least..=most).contains(&(it as i128)))
            .ok_or_else(|| range.source.conflict(message!("{count} brackets cannot be balanced")))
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
                Err(field.source.conflict(message!("the total is too small for so many rounds")))
            }
            left => Ok((least, most.min(left))),
        }
    }
}
