//! Holding an input to a description, byte for byte.

use std::collections::{HashMap, HashSet};
use std::{mem, ops};

use common::text::clipped;
use itertools::Itertools;

use super::brackets;
use super::calendar::DatePattern;
use super::expression::{INDEX, UNIT, Values};
use super::syntax::{Field, LineForm, Piece, Range, Repeat, Shape, Statement};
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
    /// How much the stack or queue of the innermost repeat holds.
    held: usize,
    /// By field: its values, in a run for each list or repeat. Absent unless they are wanted.
    runs: Option<HashMap<usize, Vec<Vec<&'a str>>>>,
    /// By field.
    totals: HashMap<usize, i128>,
    columns: HashMap<usize, Column<'a>>,
}

/// The values that a field has had in this list or repeat.
#[derive(Default)]
struct Column<'a> {
    /// A number or a date is known by its rank, and any other value by its text.
    ranks: HashSet<i128>,
    words: HashSet<&'a str>,
    last: Option<(i128, &'a str)>,
    /// Those of a graph's node: where each stands.
    nodes: Option<Vec<ops::Range<usize>>>,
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

/// The values that each field has in `text`, which fits. There is a run for each list or repeat.
pub fn runs<'a>(statements: &[Statement], text: &'a str) -> HashMap<usize, Vec<Vec<&'a str>>> {
    let mut reader = Reader { text, runs: Some(HashMap::new()), ..Reader::default() };
    reader.attempt(|reader| reader.block(statements));
    reader.runs.unwrap_or_default()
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
                    if !others.iter().any(|form| self.attempt(|reader| reader.form(form))) {
                        self.form(&forms[others.len()])?;
                    }
                }
            }
        }
        Ok(())
    }

    fn form(&mut self, form: &LineForm) -> Read<()> {
        let start = self.at;
        self.line(&form.fields)?;
        let Some(held) = form.after(self.held) else {
            self.furthest = None;
            let complaint = message!("this comes while the stack or queue is empty");
            return self.refuse(start..(self.at - 1).max(start), complaint);
        };
        self.held = held;
        Ok(())
    }

    fn repeat(&mut self, repeat: &Repeat) -> Read<()> {
        let (start, mut seen, outer) = (self.at, HashSet::new(), mem::take(&mut self.held));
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
        self.held = outer;

        let (Some(Shape::Graph(graph)), Some([(from, _), (to, _)]), Some(nodes)) =
            (repeat.shape, ends, repeat.nodes())
        else {
            return Ok(());
        };
        self.rule = Some(repeat.source.clone());
        let (least, most) = self.steps(&nodes)?;
        let [from, to] = [from, to].map(|field| {
            self.columns.remove(&field.place).and_then(|it| it.nodes).unwrap_or_default()
        });
        let node = |span: &ops::Range<usize>| {
            (nodes.steps_in(&self.text[span.clone()]).unwrap_or(least) - least) as usize
        };
        let edges = from.iter().map(node).zip(to.iter().map(node)).collect_vec();
        match graph.fault((most - least + 1).clamp(0, u32::MAX.into()) as usize, &edges) {
            None => Ok(()),
            Some((edge, complaint)) => {
                self.furthest = None;
                self.refuse(
                    edge.map_or(start..self.at, |edge| from[edge].start..to[edge].end),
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
                self.runs
                    .iter_mut()
                    .for_each(|it| it.entry(field.place).or_default().push(Vec::new()));
            }
            match &field.counts[..] {
                [rows, columns] => {
                    let outer = self.values.get(INDEX).unwrap_or(0);
                    self.times(rows, None, |reader, _| {
                        reader.values.set(INDEX, outer);
                        reader.row(field, columns, &mut once).and_then(|()| reader.end_of_line())
                    })?;
                }
                [length] => self.row(field, length, &mut once)?,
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

    fn row(&mut self, field: &Field, length: &Range, once: &mut String) -> Read<()> {
        let start = self.at;
        let read = self.times(length, None, |reader, place| reader.item(field, place, once));
        let is_read = read.is_ok() && (self.at == start || self.rest().starts_with([' ', '\n']));
        if is_read || field.is_joined || !self.looks_joined(start, length) {
            return read;
        }
        let Err(mismatch) = read.and_then(|()| self.end_of_line()) else { return Ok(()) };
        self.furthest.take_if(|known| known.span.start <= mismatch.span.start);
        let complaint = message!(
            "{complaint}. If the values have no spaces between them, add `joined`, as in `g[n][m]:[0-9] joined`",
            complaint = mismatch.complaint
        );
        self.refuse(mismatch.span, complaint)
    }

    /// Whether the line is one word from `start` on, with a character for each value of a row.
    fn looks_joined(&self, start: usize, length: &Range) -> bool {
        let word = self.text[start..].lines().next().unwrap_or_default().trim_start_matches(' ');
        let count = word.chars().count() as i128;
        let fits = |(least, most): (i128, i128)| (least.max(2)..=most).contains(&count);
        !word.contains(' ') && length.steps(&self.values).is_some_and(fits)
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
        let start = self.at;
        let again = self.rest().chars().next().filter(|&letter| field.once.contains(letter));
        for piece in &field.pieces {
            match (self.piece(field, piece, start), again) {
                (Err(_), Some(letter)) => {
                    let complaint =
                        message!("this is a second `{letter}`, and there must be just one");
                    return self.refuse(start..start + letter.len_utf8(), complaint);
                }
                (read, _) => read?,
            }
        }
        let (span, text) = (start..self.at, &self.text[start..self.at]);
        if let Some(at) = field.is_balanced.then(|| brackets::unmatched(text)).flatten() {
            let complaint = message!("this bracket has no partner, but they must be balanced");
            return self.refuse(start + at..start + at + 1, complaint);
        }
        field.name.iter().for_each(|name| self.values.set(name, field.value(text)));
        if let Some(runs) = self.runs.as_mut().map(|it| it.entry(field.place).or_default()) {
            match runs
                .last_mut()
                .filter(|_| !field.counts.is_empty() || self.values.get(INDEX) > Some(UNIT))
            {
                Some(run) => run.push(text),
                None => runs.push(vec![text]),
            }
        }
        match self.broken_rule(field, &span) {
            Some(complaint) => self.refuse(span, complaint),
            None => Ok(()),
        }
    }

    fn broken_rule(&mut self, field: &Field, span: &ops::Range<usize>) -> Option<Message> {
        let text = &self.text[span.clone()];
        if field.condition.as_ref().is_some_and(|test| !test.holds(&self.values)) {
            return Some(message!(
                "this does not meet the condition `{rule}`",
                rule = clipped(&field.condition_text, QUOTED)
            ));
        }
        if let Some(most) = &field.total {
            let total = self.totals.entry(field.place).or_default();
            *total += field.value(text);
            if most.value(&self.values).is_none_or(|most| *total > most) {
                return Some(message!("with this, the total is over its limit"));
            }
        }
        // Only a single value can be a node.
        if !field.is_a_column() && !field.counts.is_empty() {
            return None;
        }
        let column = self.columns.entry(field.place).or_default();
        column.nodes.iter_mut().for_each(|nodes| nodes.push(span.clone()));
        let rank = field.is_a_column().then(|| field.rank(text, &self.values))?;
        let key = rank.map_or((0, text), |rank| (rank, ""));
        let mut is_new = || match rank {
            Some(rank) => column.ranks.insert(rank),
            None => column.words.insert(text),
        };
        if field.is_distinct && !is_new() {
            return Some(message!("this is there twice, but must be distinct"));
        }
        let is_misplaced =
            column.last.replace(key).is_some_and(|last| last.cmp(&key) as i8 * field.order > 0);
        is_misplaced.then(|| message!("this is out of order"))
    }

    /// `start` is that of the whole item.
    fn piece(&mut self, field: &Field, piece: &Piece, start: usize) -> Read<()> {
        let rule = || clipped(&field.source, QUOTED);
        match piece {
            Piece::Number(range) => {
                let (at, (least, most)) = (self.at, self.steps(range)?);
                let most_digits = if field.has_joined_digits() { 1 } else { usize::MAX };
                if self.number(range, most_digits).is_none_or(|it| !(least..=most).contains(&it)) {
                    let [least, most] = [least, most].map(|end| range.item(end).text);
                    let what = field.name.as_deref().map_or(message!("a number"), Message::from);
                    return self.expected(at, message!("{what} ({least} to {most})"));
                }
            }
            Piece::Date { pattern, years, .. } => {
                let (least, most) = self.steps(years)?;
                let Some((_, bytes)) = pattern.read(self.rest(), &(least..=most)) else {
                    return self.not_a_date(pattern, least, most);
                };
                self.at += bytes;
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
        Ok(())
    }

    /// A date may have spaces, so the word at which it starts would not show what is wrong.
    fn not_a_date(&self, pattern: &DatePattern, least: i128, most: i128) -> Read<()> {
        let [first, last] = [[least, 1, 1], [most, 12, 31]].map(|date| pattern.write(date));
        let expected = message!("a real date ({first} to {last})");
        let line = self.rest().lines().next().unwrap_or_default();
        match line.split(' ').take(first.split(' ').count()).join(" ") {
            text if text.is_empty() => self.expected(self.at, expected),
            text => {
                let found = message!("`{text}`", text = clipped(&text, QUOTED));
                let complaint = message!("expected {expected}, found {found}");
                self.refuse(self.at..self.at + text.len(), complaint)
            }
        }
    }

    /// In steps. It is written as we would write it, except that it may have fewer decimals.
    fn number(&mut self, range: &Range, most_digits: usize) -> Option<i128> {
        let digits = |text: &'a str| {
            &text[..text.bytes().take(most_digits).take_while(u8::is_ascii_digit).count()]
        };
        let (start, is_negative) = (self.at, self.skip("-"));
        let whole = digits(self.rest());
        self.at += whole.len();
        let fraction =
            self.rest().strip_prefix('.').filter(|_| range.places > 0).map_or("", digits);
        self.at += fraction.len() + usize::from(!fraction.is_empty());
        let width = range.width.max(1);
        let is_plain = whole.len() == width || whole.len() > width && !whole.starts_with('0');
        let steps = range.steps_in(&self.text[start..self.at])?;
        (is_plain && (steps < 0 || !is_negative)).then_some(steps)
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
