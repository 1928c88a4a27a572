//! Making lines, lists, grids and repeats.

use std::collections::{HashMap, HashSet};
use std::mem;

use super::texts::Texts;
use super::values::Used;
use super::writer::{MOST_BYTES, MOST_VALUES, Made, OTHERS, Reach, Writer, spare_dice, too_large};
use crate::model::Dice;
use crate::notation::expression::{INDEX, UNIT};
use crate::notation::pool::Pool;
use crate::notation::syntax::{Field, Graph, LineForm, Repeat, Shape, Statement};
use crate::notation::text::Text;

pub fn input(
    statements: &[Statement],
    sizes: &[Text],
    reach: Reach,
    dice: &mut Dice<'_>,
) -> Made<String> {
    let (text, values, round, held, totals, columns) = Default::default();
    let mut writer =
        Writer { sizes, reach, text, values, room: MOST_VALUES, round, held, totals, columns };
    writer.block(statements, dice)?;
    Ok(writer.text)
}

impl Writer<'_> {
    fn block(&mut self, statements: &[Statement], dice: &mut Dice<'_>) -> Made<()> {
        statements.iter().try_for_each(|statement| match statement {
            Statement::Repeat(repeat) => self.repeat(repeat, dice),
            Statement::Line(forms) => {
                let form = self.form(forms, dice)?;
                self.line(&form.fields, dice)
            }
        })
    }

    /// The form that the dice choose, or the next that can come while the stack is as it is.
    fn form<'f>(&mut self, forms: &'f [LineForm], dice: &mut Dice<'_>) -> Made<&'f LineForm> {
        let rule = &forms[0].fields[0].source;
        let chosen = if forms.len() > 1 { dice.choice(rule, forms.len()) } else { 0 };
        let mut others = forms[chosen..].iter().chain(forms);
        let (form, held) =
            others.find_map(|form| Some((form, form.after(self.held)?))).ok_or_else(|| {
                rule.conflict(message!("this comes while the stack or queue is empty"))
            })?;
        self.held = held;
        Ok(form)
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
        let (outer, mut seen) = ((self.round, mem::take(&mut self.held)), HashSet::new());
        self.numbered(&repeat.source, count, dice, |writer, dice, round| {
            let (start, held) = (writer.text.len(), writer.held);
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
                writer.held = held;
                writer.block(&repeat.body, &mut spare_dice(round as u64, attempt))?;
            }
            Err(repeat
                .source
                .conflict(message!("there are not {count} different values to choose from")))
        })?;
        (self.round, self.held) = outer;
        Ok(())
    }

    fn edges(
        &mut self,
        repeat: &Repeat,
        graph: Graph,
        count: usize,
        dice: &mut Dice<'_>,
    ) -> Made<()> {
        let Some(([(from, _), (to, second)], all)) = repeat.ends().zip(repeat.nodes()) else {
            return Ok(());
        };
        let (least, most) = self.steps(&all)?;
        let nodes =
            u32::try_from(most - least + 1).map_err(|_| too_large(&repeat.source))? as usize;
        graph.refuses(nodes, count).map_or(Ok(()), |reason| Err(repeat.source.conflict(reason)))?;
        // As in `u:1..n v:u..n`.
        let is_ordered = second.least.names().any(|name| Some(name) == from.name.as_ref());
        let edges = graph.make(nodes, count, dice);
        let edges =
            edges.iter().map(|&(a, b)| if is_ordered { [a.min(b), a.max(b)] } else { [a, b] });
        for (side, field) in [from, to].into_iter().enumerate() {
            let column = edges.clone().map(|edge| all.item(least + edge[side] as i128).text);
            self.columns.insert(field.place, column.collect());
        }
        Ok(())
    }

    fn line(&mut self, fields: &[Field], dice: &mut Dice<'_>) -> Made<()> {
        for field in fields {
            match &field.counts[..] {
                [rows, columns] => {
                    let (rows, columns) = (self.count(rows, dice)?, self.count(columns, dice)?);
                    let cells = self.grid(field, rows, columns, dice)?;
                    let mut cells = cells.iter();
                    for _ in 0..rows {
                        self.put(field, cells.by_ref().take(columns))?;
                        self.text.push('\n');
                    }
                    return Ok(());
                }
                [length] => {
                    let length = self.count(length, dice)?;
                    let items = self.grid(field, 1, length, dice)?;
                    self.put(field, items.iter())?;
                }
                _ => {
                    let text = match self.columns.get(&field.place) {
                        Some(column) => column.get(self.round.0).to_owned(),
                        None => self.item(field, &mut Used::default(), dice)?.text,
                    };
                    field.name.iter().for_each(|name| self.values.set(name, field.value(&text)));
                    self.put(field, [&*text].into_iter())?;
                }
            }
        }
        self.text.push('\n');
        Ok(())
    }

    fn put<'t>(&mut self, field: &Field, items: impl Iterator<Item = &'t str>) -> Made<()> {
        for (place, item) in items.enumerate() {
            let touches =
                self.text.is_empty() || self.text.ends_with('\n') || field.is_joined && place > 0;
            self.text.extend([if touches { "" } else { " " }, item]);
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
    ) -> Made<Texts> {
        if rows * columns > self.room {
            return Err(too_large(&field.source));
        }
        let (mut used, mut items) = (Used::default(), Texts::with_capacity(rows * columns));
        let mut row = |writer: &mut Self, dice: &mut Dice<'_>, _| {
            writer.numbered(&field.source, columns, dice, |writer, dice, _| {
                items.push(&writer.item(field, &mut used, dice)?.text);
                if items.bytes() > MOST_BYTES { Err(too_large(&field.source)) } else { Ok(()) }
            })
        };
        match field.counts.len() {
            2 => self.times(&field.source, rows, dice, row)?,
            _ => row(self, dice, 0)?,
        }
        drop(used);
        if field.order != 0 {
            items = items.sorted(field, &self.values);
        }
        if field.once.is_empty() {
            return Ok(items);
        }
        let (count, mut places, mut once) = (rows * columns, Pool::default(), HashMap::new());
        for letter in field.once.chars() {
            let place = places.take_near(dice.choice("once", count.max(1)) as i128, count as i128);
            let place = place.filter(|_| count > 0).ok_or_else(|| {
                field.source.conflict(message!("there is no room for `{letter}`"))
            })?;
            once.insert(place as usize, letter.to_string());
        }
        let items = items.iter().enumerate();
        Ok(items.map(|(place, item)| once.get(&place).map_or(item, String::as_str)).collect())
    }

    /// As [`times`](Self::times), with `index` counting along.
    fn numbered(
        &mut self,
        rule: &Text,
        count: usize,
        dice: &mut Dice<'_>,
        mut each: impl FnMut(&mut Self, &mut Dice<'_>, usize) -> Made<()>,
    ) -> Made<()> {
        let outer = self.values.get(INDEX).unwrap_or(0);
        let made = self.times(rule, count, dice, |writer, dice, place| {
            writer.values.set(INDEX, (place as i128 + 1) * UNIT);
            each(writer, dice, place)
        });
        self.values.set(INDEX, outer);
        made
    }
}
