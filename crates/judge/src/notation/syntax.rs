//! A description, as data.

use super::calendar::DatePattern;
use super::expression::{Expression, UNIT, Values};
use super::text::Text;

pub enum Statement {
    /// One line of the input, in any of these forms.
    Line(Vec<LineForm>),
    Repeat(Box<Repeat>),
}

pub struct LineForm {
    pub fields: Vec<Field>,
    /// With the word that says so.
    pub effect: Option<(Effect, Text)>,
}

/// What a line does to the stack or queue of its repeat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Pushes,
    Pops,
    Peeks,
}

pub struct Repeat {
    pub source: Text,
    pub count: Range,
    pub shape: Option<Shape>,
    pub body: Vec<Statement>,
    /// The fixed line that follows a repeat of unstated length. No round may start with it.
    pub sentinel: Option<String>,
}

/// What the rounds of a repeat make up together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Distinct,
    Graph(Graph),
}

/// None has loops or repeated edges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Graph {
    Tree,
    Simple,
    Connected,
    Directed,
    Acyclic,
}

/// A value, a list or a grid.
#[derive(Default)]
pub struct Field {
    /// How far from the end it stands, which tells it from a field that is spelt the same.
    pub place: usize,
    pub source: Text,
    pub name: Option<Text>,
    /// None for a value; a list's length; a grid's rows and columns.
    pub counts: Vec<Range>,
    /// What one value is made of, with nothing between.
    pub pieces: Vec<Piece>,
    pub is_distinct: bool,
    /// 1 for ascending, -1 for descending, 0 for any order.
    pub order: i8,
    pub is_joined: bool,
    /// Whether the brackets among its letters nest properly.
    pub is_balanced: bool,
    /// Characters that each stand once, in place of a value.
    pub once: String,
    pub total: Option<Expression>,
    pub condition: Option<Expression>,
    pub condition_text: String,
}

pub enum Piece {
    Number(Range),
    Letters {
        alphabet: Vec<char>,
        length: Range,
        label: String,
    },
    /// Fixed text is a choice of one.
    Choice {
        words: Vec<String>,
        label: String,
    },
    Date {
        pattern: DatePattern,
        years: Range,
        /// Those of the month and the day.
        labels: [String; 2],
    },
}

#[derive(Clone)]
pub struct Range {
    pub source: Text,
    pub least: Expression,
    pub most: Expression,
    /// Whether it was written with two ends.
    pub is_open: bool,
    /// Digits after the point.
    pub places: u32,
    /// Digits before it, if there are leading zeros.
    pub width: usize,
    pub labels: Labels,
    /// Its usual spelling, if it was written in square brackets.
    pub respelled: Option<String>,
}

/// The dice of a number. It is rolled as a sign and a distance from 0, so that it shrinks towards 0.
#[derive(Clone)]
pub struct Labels {
    pub sign: String,
    pub above: String,
    pub below: String,
}

/// One value of an input.
#[derive(Clone)]
pub struct Item {
    pub text: String,
    /// A number's value, or any other's length.
    pub value: i128,
}

impl LineForm {
    /// How much the stack holds after this line, unless the line cannot come while it has `held`.
    pub fn after(&self, held: usize) -> Option<usize> {
        match self.effect {
            None => Some(held),
            Some((Effect::Pushes, _)) => Some(held + 1),
            Some((Effect::Pops, _)) => held.checked_sub(1),
            Some((Effect::Peeks, _)) => Some(held).filter(|&held| held > 0),
        }
    }
}

impl Repeat {
    /// The fields that are one value in each round.
    pub fn own_values(&self) -> impl Iterator<Item = &Field> {
        let lines = self.body.iter().flat_map(|statement| match statement {
            Statement::Line(forms) if forms.len() == 1 => &forms[0].fields[..],
            _ => &[],
        });
        lines.filter(|field| field.counts.is_empty())
    }

    /// The two numbers with which each round starts.
    pub fn ends(&self) -> Option<[(&Field, &Range); 2]> {
        let mut numbers = self.own_values().map(|field| Some((field, field.number()?)));
        Some([numbers.next()??, numbers.next()??])
    }

    /// The range of a graph's nodes: from the least first number to the greatest second.
    pub fn nodes(&self) -> Option<Range> {
        let [(_, first), (_, second)] = self.ends()?;
        Some(Range { most: second.most.clone(), ..first.clone() })
    }
}

impl Field {
    /// Its range, if it is a plain number.
    pub fn number(&self) -> Option<&Range> {
        match &self.pieces[..] {
            [Piece::Number(range)] => Some(range),
            _ => None,
        }
    }

    /// Whether its values are held to one another.
    pub fn is_a_column(&self) -> bool {
        self.is_distinct || self.order != 0
    }

    /// Whether its values are single digits with nothing between them.
    pub fn has_joined_digits(&self) -> bool {
        let plain = self.number().filter(|it| self.is_joined && it.places == 0 && it.width <= 1);
        plain.and_then(|it| it.steps(&Values::default())).is_some_and(|it| it.0 >= 0 && it.1 <= 9)
    }

    /// What one of its numbers or dates is compared by. Any other value is compared as text.
    pub fn rank(&self, text: &str, values: &Values) -> Option<i128> {
        match &self.pieces[..] {
            [Piece::Number(range)] => range.steps_in(text),
            [Piece::Date { pattern, years, .. }] => {
                let (least, most) = years.steps(values)?;
                let ([year, month, day], _) = pattern.read(text, &(least..=most))?;
                Some((year * 100 + month) * 100 + day)
            }
            _ => None,
        }
    }

    /// What its name stands for, when one of its values is `text`.
    pub fn value(&self, text: &str) -> i128 {
        let number = self.number().and_then(|range| Some(range.steps_in(text)? * range.step()));
        number.unwrap_or_else(|| length_of(text))
    }

    /// The limits of one value.
    pub fn limits(&self) -> impl Iterator<Item = &Expression> {
        let ranges = self.pieces.iter().flat_map(|piece| match piece {
            Piece::Number(range)
            | Piece::Letters { length: range, .. }
            | Piece::Date { years: range, .. } => Some(range),
            Piece::Choice { .. } => None,
        });
        ranges.flat_map(Range::ends).chain(&self.total)
    }
}

impl Range {
    pub fn ends(&self) -> [&Expression; 2] {
        [&self.least, &self.most]
    }

    /// The difference between neighbouring values.
    pub fn step(&self) -> i128 {
        UNIT / 10_i128.pow(self.places)
    }

    /// Its first and last value, in steps. `None` if a sum overflows or divides by 0.
    pub fn steps(&self, values: &Values) -> Option<(i128, i128)> {
        let (least, most) = (self.least.value(values)?, self.most.value(values)?);
        Some((-(-least).div_euclid(self.step()), most.div_euclid(self.step())))
    }

    /// The number `text` in steps, if it has no more decimals than there are places.
    pub fn steps_in(&self, text: &str) -> Option<i128> {
        let decimals = text.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        let mut digits = text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0');
        let size =
            digits.try_fold(0_i128, |sum, it| sum.checked_mul(10)?.checked_add(it.into()))?;
        let scale = 10_i128.pow(self.places.checked_sub(decimals.try_into().ok()?)?);
        size.checked_mul(if text.starts_with('-') { -scale } else { scale })
    }

    pub fn item(&self, steps: i128) -> Item {
        let (sign, scale) = (if steps < 0 { "-" } else { "" }, 10_i128.pow(self.places));
        let (whole, fraction, width, places) =
            (steps.abs() / scale, steps.abs() % scale, self.width, self.places as usize);
        let text = match places {
            0 => format!("{sign}{whole:0width$}"),
            _ => format!("{sign}{whole:0width$}.{fraction:0places$}"),
        };
        Item { text, value: steps * self.step() }
    }
}

impl Item {
    pub fn word(text: String) -> Self {
        Self { value: length_of(&text), text }
    }
}

fn length_of(word: &str) -> i128 {
    word.chars().count() as i128 * UNIT
}

/// Every field, at any depth, in order.
pub fn fields_of(statements: &[Statement]) -> impl DoubleEndedIterator<Item = &Field> {
    let forms = flattened(statements).into_iter().flat_map(|statement| match statement {
        Statement::Line(forms) => &forms[..],
        Statement::Repeat(_) => &[],
    });
    forms.flat_map(|form| &form.fields)
}

/// Every statement, at any depth, in order.
pub fn flattened(statements: &[Statement]) -> Vec<&Statement> {
    let mut all = Vec::new();
    for statement in statements {
        all.push(statement);
        if let Statement::Repeat(repeat) = statement {
            all.extend(flattened(&repeat.body));
        }
    }
    all
}
