//! Making lines, lists, grids and repeats.

use std::collections::HashSet;

use super::values::Used;
use super::writer::{Made, OTHERS, Reach, Writer, spare_dice, too_large};
use crate::model::Dice;
use crate::notation::expression::{INDEX, UNIT};
use crate::notation::pool::Pool;
use crate::notation::syntax::{Field, Graph, Item, Range, Repeat, Shape, Statement};
use crate::notation::text::Text;

/// Of lines, numbers and letters together. Each has its rolls on the tape, at about 100 bytes.
const MOST_VALUES: usize = 5_000_000;
const MOST_BYTES: usize = 64 << 20;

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

impl Writer<'_> {
    fn block(&mut self, statements: &[Statement], dice: &mut Dice<'_>) -> Made<()> {
        statements.iter().try_for_each(|statement| match statement {
            Statement::Repeat(repeat) => self.repeat(repeat, dice),
            Statement::Line(forms) => {
                let form =
                    if forms.len() > 1 { dice.choice(&forms[0][0].source, forms.len()) } else { 0 };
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
        self.numbered(&repeat.source, count, dice, |writer, dice, round| {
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
            Err(repeat
                .source
                .conflict(message!("there are not {count} different values to choose from")))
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
        let nodes =
            u32::try_from(most - least + 1).map_err(|_| too_large(&repeat.source))? as usize;
        graph.refuses(nodes, count).map_or(Ok(()), |reason| Err(repeat.source.conflict(reason)))?;
        // As in `u:1..n v:u..n`.
        let is_ordered = second.least.names().any(|name| Some(name) == from.name.as_ref());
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
                    field.name.iter().for_each(|name| self.values.set(name, item.value));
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
                return Err(too_large(&field.source));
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
            return Err(too_large(&field.source));
        }
        let mut used = Used::default();
        let mut row = |writer: &mut Self, dice: &mut Dice<'_>, _| {
            writer.numbered(&field.source, columns, dice, |writer, dice, _| {
                writer.item(field, &mut used, dice)
            })
        };
        let mut items = match field.counts.len() {
            2 => self.times(&field.source, rows, dice, row)?.concat(),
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
                field.source.conflict(message!("there is no room for `{letter}`"))
            })? = Item::word(letter.into());
        }
        Ok(items)
    }

    /// As [`times`](Self::times), with `index` counting along.
    fn numbered<T>(
        &mut self,
        rule: &Text,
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
}
