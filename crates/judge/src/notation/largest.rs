//! Telling that the largest input can be made, without making it.
//!
//! It answers only for a plain description. Any doubt is settled by making the input, which also
//! finds the words for what is wrong.

use itertools::Itertools;

use super::brackets;
use super::expression::{INDEX, UNIT, Values};
use super::syntax::{Field, Piece, Range, Repeat, Shape, Statement};
use super::text::Text;
use super::write::{MOST_BYTES, MOST_VALUES};

/// Distinct words and rounds are found by trial, so there must be this many for each that is needed.
const SPARE: i128 = 10;
/// A condition must hold for a number, or for one so far from it.
const NEARBY: [i128; 5] = [0, 1, -1, 2, -2];

/// At most so many values, as the writer counts them, and bytes.
type Amounts = [i128; 2];

struct Estimate<'a> {
    sizes: &'a [Text],
    values: Values,
    /// How many halves of the way through its range each number is, unless it is a size.
    halves: i128,
}

/// Whether an input with every size at its limit plainly exists, and is not too large.
pub fn is_plainly_possible(statements: &[Statement], sizes: &[Text]) -> bool {
    (0..=2).all(|halves| {
        Estimate { sizes, values: Values::default(), halves }.block(statements).is_some()
    })
}

/// `None` if it is too large, so that no product overflows.
fn bounded(amounts: Amounts) -> Option<Amounts> {
    (amounts[0] <= MOST_VALUES as i128 && amounts[1] <= MOST_BYTES as i128).then_some(amounts)
}

fn plus(a: Amounts, b: Amounts) -> Option<Amounts> {
    bounded([a[0] + b[0], a[1] + b[1]])
}

impl Estimate<'_> {
    fn block(&mut self, statements: &[Statement]) -> Option<Amounts> {
        statements.iter().try_fold([0, 0], |sum, statement| {
            let amounts = match statement {
                Statement::Repeat(repeat) => self.repeat(repeat),
                Statement::Line(forms) => forms.iter().try_fold([0, 0], |most: Amounts, form| {
                    let line = form
                        .fields
                        .iter()
                        .try_fold([0, 1], |sum, it| plus(sum, self.field(it)?))?;
                    Some([most[0].max(line[0]), most[1].max(line[1])])
                }),
            };
            plus(sum, amounts?)
        })
    }

    fn repeat(&mut self, repeat: &Repeat) -> Option<Amounts> {
        let count = self.count(&repeat.count)?;
        let rounds = self.times(count, |estimate| estimate.block(&repeat.body))?;
        let is_possible = match (repeat.shape, repeat.nodes()) {
            (None, _) => true,
            (Some(Shape::Distinct), _) => {
                let varieties = repeat.own_values().flat_map(|field| self.variety(field));
                varieties.fold(1, i128::saturating_mul) >= SPARE * count
            }
            (Some(Shape::Graph(graph)), Some(nodes)) => {
                let (least, most) = self.steps(&nodes)?;
                let nodes = u32::try_from(most - least + 1).ok()?;
                graph.refuses(nodes as usize, count as usize).is_none()
            }
            _ => false,
        };
        let columns = repeat.own_values().filter(|field| field.is_a_column());
        let columns: Vec<_> =
            columns.map(|field| self.has_enough(field, count)).collect::<Option<_>>()?;
        plus(rounds, [count * columns.len() as i128, 0]).filter(|_| is_possible)
    }

    fn field(&mut self, field: &Field) -> Option<Amounts> {
        let (rows, columns) = match &field.counts[..] {
            [rows, columns] => (self.count(rows)?, self.count(columns)?),
            [length] => (1, self.count(length)?),
            _ => return self.item(field),
        };
        self.has_enough(field, rows * columns)?;
        let row = self.times(columns, |estimate| estimate.item(field))?;
        plus(row.map(|it| it * rows), [rows, rows])
    }

    /// `Some` if there are plainly the values for `count` places, and the places for `once`.
    fn has_enough(&self, field: &Field, count: i128) -> Option<()> {
        let values = match field.number() {
            _ if !field.is_distinct => count,
            Some(_) => self.variety(field)?,
            None => self.variety(field)? / SPARE,
        };
        (field.once.chars().count() as i128..=values).contains(&count).then_some(())
    }

    /// How many values `field` has at least, if that is plain.
    fn variety(&self, field: &Field) -> Option<i128> {
        match &field.pieces[..] {
            _ if field.condition.is_some() || field.is_balanced => None,
            [Piece::Number(range)] => self.steps(range).map(|(least, most)| most - least + 1),
            [Piece::Letters { alphabet, length, .. }] => {
                let letters = alphabet.iter().unique().count() as i128;
                Some(letters.saturating_pow(self.count(length)? as u32))
            }
            _ => None,
        }
    }

    fn item(&mut self, field: &Field) -> Option<Amounts> {
        if field.total.is_some() {
            return None;
        }
        // A word's length may be a size later on.
        let (mut amounts, mut value) = ([0, 1], 0);
        for piece in &field.pieces {
            let (values, letters, bytes_a_letter) = match piece {
                Piece::Number(range) => (0, self.digits(range)?, 1),
                Piece::Date { pattern, years, .. } => {
                    (0, pattern.0.len() as i128 + 2 + self.digits(years)?, 4)
                }
                Piece::Choice { words, .. } => (0, words.iter().map(String::len).max()? as i128, 1),
                Piece::Letters { alphabet, length, .. } => {
                    let length = self.count(length)?;
                    if field.is_balanced && length % 2 == 1 {
                        brackets::filler(alphabet)?;
                    }
                    (length, length, alphabet.iter().max()?.len_utf8() as i128)
                }
            };
            amounts = plus(amounts, [values, letters * bytes_a_letter])?;
            value += letters * UNIT;
        }
        let values = match field.number() {
            None => vec![value],
            Some(range) => {
                let (least, most) = self.steps(range)?;
                let is_size = field.name.as_ref().is_some_and(|name| self.sizes.contains(name));
                let halves = if is_size && least >= 0 { 2 } else { self.halves };
                let steps = least + (most - least) * halves / 2;
                NEARBY.map(|off| (steps + off).clamp(least, most) * range.step()).into()
            }
        };
        let fits = |value| {
            field.name.iter().for_each(|name| self.values.set(name, value));
            field.condition.as_ref().is_none_or(|test| test.holds(&self.values))
        };
        values.into_iter().any(fits).then_some(amounts)
    }

    fn times(
        &mut self,
        count: i128,
        each: impl FnOnce(&mut Self) -> Option<Amounts>,
    ) -> Option<Amounts> {
        let outer = self.values.get(INDEX).unwrap_or(0);
        self.values.set(INDEX, (1 + (count - 1) * self.halves / 2) * UNIT);
        let [values, bytes] = each(self)?;
        self.values.set(INDEX, outer);
        bounded([count * (1 + values), count * bytes])
    }

    fn count(&self, range: &Range) -> Option<i128> {
        Some(self.steps(range)?.1).filter(|count| (0..=MOST_VALUES as i128).contains(count))
    }

    fn digits(&self, range: &Range) -> Option<i128> {
        let (least, most) = self.steps(range)?;
        Some(range.item(least).text.len().max(range.item(most).text.len()) as i128)
    }

    fn steps(&self, range: &Range) -> Option<(i128, i128)> {
        range.steps(&self.values).filter(|(least, most)| u64::try_from(most - least).is_ok())
    }
}
