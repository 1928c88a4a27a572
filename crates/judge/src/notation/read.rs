//! Holding an input to a description, byte for byte.

use std::collections::{HashMap, HashSet};
use std::ops;

use common::text::clipped;
use itertools::Itertools;

use super::expression::{INDEX, UNIT, Values};
use super::syntax::{Field, Item, Piece, Range, Repeat, Shape, Statement};
use super::text::Text;
use crate::model::Message;

/// The columns of a value or a rule that a message quotes.
const QUOTED: usize = 40;

pub struct Mismatch {
    pub span: ops::Range<usize>,
    pub complaint: Message,
    /// The part of the description that was being read.
    pub rule: Option<Text>,
}

type Read<T> = Result<T, Box<Mismatch>>;

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    at: usize,
    values: Values,
    rule: Option<Text>,
    /// What ended a list of unstated length, or ruled out a form. If all fails, it may be the true fault.
    furthest: Option<Box<Mismatch>>,
    /// By field.
    totals: HashMap<usize, i128>,
    columns: HashMap<usize, Column>,
}

/// The values that a field has had in this list or repeat.
#[derive(Default)]
struct Column {
    seen: HashSet<(i128, String)>,
    last: Option<(i128, String)>,
    /// Those of a graph's node, each with its place.
    nodes: Option<Vec<(i128, ops::Range<usize>)>>,
}

pub fn input(statements: &[Statement], text: &str) -> Result<(), Mismatch> {
    let mut reader = Reader { text, ..Reader::default() };
    let all = |reader: &mut Reader<'_>| {
        reader.block(statements)?;
        match reader.rest() {
            "" => Ok(()),
            _ => reader.expected(reader.at, message!("the end of the input")),
        }
    };
    let fits = reader.attempt(all);
    reader.furthest.filter(|_| !fits).map_or(Ok(()), |mismatch| Err(*mismatch))
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Whether `read` succeeds. If not, nothing has been read.
    fn attempt(&mut self, read: impl FnOnce(&mut Self) -> Read<()>) -> bool {
        let start = self.at;
        let Err(mismatch) = read(self) else { return true };
        self.at = start;
        if self.furthest.as_ref().is_none_or(|known| known.span.start < mismatch.span.start) {
            self.furthest = Some(mismatch);
        }
        false
    }

    fn refuse<T>(&self, span: ops::Range<usize>, complaint: Message) -> Read<T> {
        Err(Mismatch { span, complaint, rule: self.rule.clone() }.into())
    }

    fn expected<T>(&self, at: usize, expected: Message) -> Read<T> {
        let rest = &self.text[at..];
        let token = rest.split([' ', '\n', '\r']).next().unwrap_or_default();
        let found = match rest.chars().next() {
            None => message!("the end of the input"),
            Some('\n') => message!("the end of the line"),
            Some('\r') => message!("a carriage return, as lines end on Windows"),
            Some(' ') => message!("a space"),
            _ => message!("`{text}`", text = clipped(token, QUOTED)),
        };
        self.refuse(at..at + token.len(), message!("expected {expected}, found {found}"))
    }

    fn skip(&mut self, text: &str) -> bool {
        let is_there = self.rest().starts_with(text);
        self.at += if is_there { text.len() } else { 0 };
        is_there
    }

    fn end_of_line(&mut self) -> Read<()> {
        if self.skip("\n") {
            Ok(())
        } else {
            self.expected(self.at, message!("the end of the line"))
        }
    }

    fn block(&mut self, statements: &[Statement]) -> Read<()> {
        for statement in statements {
            match statement {
                Statement::Repeat(repeat) => self.repeat(repeat)?,
                Statement::Line(forms) => {
                    let others = &forms[..forms.len() - 1];
                    if !others.iter().any(|form| self.attempt(|reader| reader.line(form))) {
                        self.line(&forms[others.len()])?;
                    }
                }
            }
        }
        Ok(())
    }

    fn repeat(&mut self, repeat: &Repeat) -> Read<()> {
        let (start, mut seen) = (self.at, HashSet::new());
        self.columns.extend(repeat.own_values().map(|field| (field.place, Column::default())));
        let ends = repeat.ends().filter(|_| matches!(repeat.shape, Some(Shape::Graph(_))));
        self.columns.extend(ends.iter().flatten().map(|(field, _)| {
            (field.place, Column { nodes: Some(Vec::new()), ..Column::default() })
        }));
        self.times(&repeat.count, repeat.sentinel.as_deref(), |reader, _| {
            let start = reader.at;
            reader.block(&repeat.body)?;
            if repeat.shape == Some(Shape::Distinct) && !seen.insert(&reader.text[start..reader.at])
            {
                let complaint = message!("this is there twice, but must be distinct");
                return reader.refuse(start..reader.at, complaint);
            }
            Ok(())
        })?;

        let (Some(Shape::Graph(graph)), Some([(from, first), (to, second)])) = (repeat.shape, ends)
        else {
            return Ok(());
        };
        self.rule = Some(repeat.source.clone());
        let (least, most) = self.steps(&Range { most: second.most.clone(), ..first.clone() })?;
        let [from, to] = [from, to].map(|field| {
            self.columns.remove(&field.place).and_then(|it| it.nodes).unwrap_or_default()
        });
        let node = |(value, _): &(i128, _)| (value - least) as usize;
        let edges = from.iter().map(node).zip(to.iter().map(node)).collect_vec();
        match graph.fault((most - least + 1).clamp(0, u32::MAX.into()) as usize, &edges) {
            None => Ok(()),
            Some((edge, complaint)) => {
                self.furthest = None;
                self.refuse(
                    edge.map_or(start..self.at, |edge| from[edge].1.start..to[edge].1.end),
                    complaint,
                )
            }
        }
    }

    /// Reads as many as `count` allows and there are, with `index` counting along.
    fn times(
        &mut self,
        count: &Range,
        sentinel: Option<&str>,
        mut each: impl FnMut(&mut Self, i128) -> Read<()>,
    ) -> Read<()> {
        let ((least, most), outer) = (self.steps(count)?, self.values.get(INDEX).unwrap_or(0));
        if most < least.max(0) {
            return self.refuse(self.at..self.at, message!("this count is {count}", count = most));
        }
        for place in 0..most {
            self.values.set(INDEX, (place + 1) * UNIT);
            let (start, is_closed) =
                (self.at, sentinel.is_some_and(|it| self.rest().starts_with(it)));
            match place < least {
                true if is_closed => {
                    return self.refuse(start..start, message!("the closing line comes too early"));
                }
                true => each(self, place)?,
                false if is_closed || !self.attempt(|reader| each(reader, place)) => break,
                false => {}
            }
        }
        self.values.set(INDEX, outer);
        Ok(())
    }

    fn line(&mut self, fields: &[Field]) -> Read<()> {
        for field in fields {
            self.rule = Some(field.source.clone());
            let (start, mut once) = (self.at, field.once.to_owned());
            if !field.counts.is_empty() {
                self.columns.remove(&field.place);
            }
            let mut row = |reader: &mut Self, length| {
                reader.times(length, None, |reader, place| reader.item(field, place, &mut once))
            };
            match &field.counts[..] {
                [rows, columns] => {
                    let outer = self.values.get(INDEX).unwrap_or(0);
                    self.times(rows, None, |reader, _| {
                        reader.values.set(INDEX, outer);
                        row(reader, columns).and_then(|()| reader.end_of_line())
                    })?;
                }
                [length] => row(self, length)?,
                _ => self.item(field, 0, &mut once)?,
            }
            if let Some(letter) = once.chars().next() {
                let complaint = message!("`{letter}` must be here once, and is missing");
                return self.refuse(start..start, complaint);
            }
            if field.counts.len() == 2 {
                return Ok(());
            }
        }
        self.end_of_line()
    }

    /// `once` holds the letters that are still to come.
    fn item(&mut self, field: &Field, place: i128, once: &mut String) -> Read<()> {
        let touches =
            self.at == 0 || self.text[..self.at].ends_with('\n') || field.is_joined && place > 0;
        if !touches && !self.skip(" ") {
            let complaint =
                message!("a space and then `{rule}`", rule = clipped(&field.source, QUOTED));
            return self.expected(self.at, complaint);
        }
        if let Some(found) = self.rest().chars().next().and_then(|letter| once.find(letter)) {
            self.at += once.remove(found).len_utf8();
            return Ok(());
        }
        let (start, mut value) = (self.at, 0);
        let again = self.rest().chars().next().filter(|&letter| field.once.contains(letter));
        for piece in &field.pieces {
            value = match (self.piece(field, piece, start), again) {
                (Err(_), Some(letter)) => {
                    let complaint =
                        message!("this is a second `{letter}`, and there must be just one");
                    return self.refuse(start..start + letter.len_utf8(), complaint);
                }
                (read, _) => read?,
            };
        }
        let (span, text) = (start..self.at, self.text[start..self.at].to_owned());
        let item = if field.number().is_some() { Item { text, value } } else { Item::word(text) };
        field.name.iter().for_each(|name| self.values.set(name, item.value));
        match self.broken_rule(field, &item, &span) {
            Some(complaint) => self.refuse(span, complaint),
            None => Ok(()),
        }
    }

    fn broken_rule(
        &mut self,
        field: &Field,
        item: &Item,
        span: &ops::Range<usize>,
    ) -> Option<Message> {
        if field.condition.as_ref().is_some_and(|test| !test.holds(&self.values)) {
            return Some(message!(
                "this does not meet the condition `{rule}`",
                rule = clipped(&field.condition_text, QUOTED)
            ));
        }
        if let Some(most) = &field.total {
            let total = self.totals.entry(field.place).or_default();
            *total += item.value;
            if most.value(&self.values).is_none_or(|most| *total > most) {
                return Some(message!("with this, the total is over its limit"));
            }
        }
        let column = self.columns.entry(field.place).or_default();
        column.nodes.iter_mut().for_each(|nodes| nodes.push((item.value / UNIT, span.clone())));
        let key = Some(field.key(item)).filter(|_| field.is_a_column())?;
        if field.is_distinct && !column.seen.insert(key.clone()) {
            return Some(message!("this is there twice, but must be distinct"));
        }
        let is_misplaced = column
            .last
            .replace(key.clone())
            .is_some_and(|last| last.cmp(&key) as i8 * field.order > 0);
        is_misplaced.then(|| message!("this is out of order"))
    }

    /// Gives its value, if it is a number. `start` is that of the whole item.
    fn piece(&mut self, field: &Field, piece: &Piece, start: usize) -> Read<i128> {
        let rule = || clipped(&field.source, QUOTED);
        match piece {
            Piece::Number(range) => {
                let (at, (least, most)) = (self.at, self.steps(range)?);
                let Some(steps) = self.number(range).filter(|steps| (least..=most).contains(steps))
                else {
                    let [least, most] = [least, most].map(|end| range.item(end).text);
                    let what = field.name.as_deref().map_or(message!("a number"), Message::from);
                    return self.expected(at, message!("{what} ({least} to {most})"));
                };
                return Ok(steps * range.step());
            }
            Piece::Choice { words, .. } => match longest_at(self.rest(), words) {
                Some(word) => self.at += word.len(),
                None => return self.expected(start, message!("`{text}`", text = rule())),
            },
            Piece::Letters { alphabet, length, .. } => {
                let (least, most) = self.steps(length)?;
                let fitting = self
                    .rest()
                    .chars()
                    .take(most.clamp(0, u32::MAX.into()) as usize)
                    .take_while(|letter| alphabet.contains(letter));
                let (count, bytes) = fitting
                    .fold((0, 0), |(count, bytes), letter| (count + 1, bytes + letter.len_utf8()));
                self.at += bytes;
                if !(least..=most).contains(&count) {
                    let complaint =
                        message!("letter {place} of `{rule}`", place = count + 1, rule = rule());
                    return self.expected(self.at, complaint);
                }
            }
        }
        Ok(0)
    }

    /// In steps. It is written as we would write it, except that it may have fewer decimals.
    fn number(&mut self, range: &Range) -> Option<i128> {
        let digits = |text: &'a str| &text[..text.bytes().take_while(u8::is_ascii_digit).count()];
        let sign = if self.skip("-") { -1 } else { 1 };
        let whole = digits(self.rest());
        self.at += whole.len();
        let fraction =
            self.rest().strip_prefix('.').filter(|_| range.places > 0).map_or("", digits);
        self.at += fraction.len() + usize::from(!fraction.is_empty());
        let places = range.places as usize;
        let width = range.width.max(1);
        let is_plain = fraction.len() <= places
            && (whole.len() == width || whole.len() > width && !whole.starts_with('0'));
        let steps: i128 = format!("{whole}{fraction:0<places$}").parse().ok()?;
        (is_plain && (steps > 0 || sign > 0)).then_some(sign * steps)
    }

    fn steps(&self, range: &Range) -> Read<(i128, i128)> {
        range.steps(&self.values).map_or_else(
            || self.refuse(self.at..self.at, message!("a limit divides by 0, or is above 10^21")),
            Ok,
        )
    }
}

fn longest_at<'a>(text: &str, words: &'a [String]) -> Option<&'a String> {
    words.iter().filter(|word| text.starts_with(*word)).max_by_key(|word| word.len())
}
