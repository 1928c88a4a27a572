//! A description that is being guessed. Each change is kept only if the samples still fit.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::statement::{ONE, StatedName};
use crate::notation::Description;

/// What is taken for the most of a formula whose values are not known.
const UNBOUNDED: i128 = 1_000_000_000 * ONE;

#[derive(Clone, Default)]
pub struct InputDraft {
    pub rows: Vec<DraftRow>,
    pub values: Vec<Value>,
    pub ranges: Vec<ValueRange>,
    /// Laid out as the description has them.
    pub samples: Vec<String>,
}

/// A line of the description.
#[derive(Clone)]
pub struct DraftRow {
    pub depth: usize,
    pub content: Content,
}

#[derive(Clone)]
pub enum Content {
    /// The values of each form that the line can have.
    Forms(Vec<Vec<usize>>),
    /// With what its rounds make up together, such as `as tree`.
    Repeat(Extent, &'static str),
}

/// How long a list is, or how many rounds a repeat has.
#[derive(Clone, PartialEq)]
pub enum Extent {
    /// A value, times a number, plus another.
    Of(usize, i64, i64),
    Product(usize, usize),
    Index,
    Fixed(usize),
    /// The input does not state it. It lies in this range.
    Within(usize),
}

#[derive(Clone)]
pub struct Value {
    /// In the description. Empty for fixed text.
    pub name: String,
    /// In the statement, and in the right program.
    pub called: Option<StatedName>,
    pub variable: String,
    /// What the samples have, in a run for each list or each time through its repeat.
    pub runs: Vec<Vec<String>>,
    /// Whether the right program takes it for letters.
    pub is_text: bool,
    /// None for a single value, one for a list, and two for a grid.
    pub extents: Vec<Extent>,
    pub row: usize,
    pub kind: Kind,
    /// Such as `sorted`.
    pub rules: Vec<String>,
    pub conditions: Vec<String>,
    /// What the command that it ends does to a stack, such as `pops`.
    pub effect: &'static str,
}

#[derive(Clone)]
pub enum Kind {
    /// With its range.
    Number(usize),
    /// With what comes before the letters, such as a capital, and their number.
    Letters { first: &'static str, alphabet: BTreeSet<char>, length: Extent },
    /// One of these words.
    Choice(Vec<String>),
    /// In the notation.
    Pattern(String),
    /// The value before it says all there is to say, as a date does of its month.
    Absent,
}

/// The limits of a number, a word's length, or a count that the input does not state.
#[derive(Clone)]
pub struct ValueRange {
    /// The lowest and the highest that the samples have, and those allowed. In parts of [`ONE`].
    pub seen: [i128; 2],
    pub ends: [i128; 2],
    /// Further limits on each side, which name other values.
    pub formulas: [Vec<String>; 2],
    /// Whether those make each end needless.
    pub is_implied: [bool; 2],
    pub origins: [LimitOrigin; 2],
    /// Digits after the point, and before it if there are leading zeros.
    pub places: u32,
    pub width: usize,
}

/// Where a limit came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LimitOrigin {
    Statement,
    Program,
    Samples,
    /// It was lowered, to keep the largest input within what can be tested.
    Budget,
}

impl ValueRange {
    pub fn of(seen: impl Iterator<Item = i128>) -> Self {
        let seen = seen.minmax().into_option().map_or([ONE; 2], <[i128; 2]>::from);
        let (formulas, is_implied, places, width) = Default::default();
        Self {
            seen,
            ends: seen,
            formulas,
            is_implied,
            origins: [LimitOrigin::Samples; 2],
            places,
            width,
        }
    }

    /// The difference between neighbouring values.
    pub fn step(&self) -> i128 {
        ONE / 10_i128.pow(self.places)
    }

    /// The lower end for `side` 0, and the upper for 1.
    pub fn end(&self, side: usize) -> String {
        let (value, places, width) = (self.ends[side], self.places as usize, self.width);
        let (sign, whole) = (if value < 0 { "-" } else { "" }, value.abs() / ONE);
        let digits = whole.to_string();
        let zeros = digits.len() - digits.trim_end_matches('0').len();
        let number = match digits.split_at(digits.len() - zeros) {
            _ if places > 0 => format!("{whole}.{:0places$}", value.abs() % ONE / self.step()),
            ("1", _) if zeros > 4 => format!("10^{zeros}"),
            (first, _) if zeros > 4 && first.len() == 1 => format!("{first}*10^{zeros}"),
            _ => format!("{whole:0width$}"),
        };
        // A decimal's places are those of its longest limit.
        let is_hidden = self.is_implied[side] && !self.formulas[side].is_empty() && places == 0;
        let all = Some(format!("{sign}{number}"))
            .filter(|_| !is_hidden)
            .into_iter()
            .chain(self.formulas[side].clone());
        all.unique_by(|it| it.replace(['(', ')'], ""))
            .reduce(|a, b| format!("{}({a}, {b})", ["max", "min"][side]))
            .unwrap_or_default()
    }

    fn text(&self) -> String {
        format!("{}..{}", self.end(0), self.end(1))
    }
}

impl Value {
    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.runs.iter().flatten().map(String::as_str)
    }

    /// Its word, if it is always the same.
    pub fn fixed_text(&self) -> Option<&str> {
        if let Kind::Choice(words) = &self.kind
            && self.name.is_empty()
        {
            Some(&words[0])
        } else {
            None
        }
    }

    /// Its range, if it is a number.
    pub fn number(&self) -> Option<usize> {
        if let Kind::Number(range) = self.kind { Some(range) } else { None }
    }

    /// The range of its length, if it is a word whose length the input does not state.
    pub fn length(&self) -> Option<usize> {
        if let Kind::Letters { length: Extent::Within(range), .. } = self.kind {
            Some(range)
        } else {
            None
        }
    }
}

impl InputDraft {
    /// Makes a `change` if the result is a description that all the samples fit.
    pub fn attempt(&mut self, change: impl Fn(&mut Self)) -> bool {
        let fits = self.fits_with(&change, &self.samples);
        if fits {
            change(self);
        }
        fits
    }

    /// Whether it would be a description after a `change`, and these `samples` would fit it.
    pub fn fits_with(&self, change: impl Fn(&mut Self), samples: &[String]) -> bool {
        let mut changed = self.clone();
        change(&mut changed);
        Description::untried(&changed.text())
            .is_ok_and(|it| samples.iter().all(|sample| it.validate(sample).is_ok()))
    }

    pub fn add_range(&mut self, range: ValueRange) -> usize {
        self.ranges.push(range);
        self.ranges.len() - 1
    }

    /// Limits one `side` of a range by a formula. `bounding` is the range of the value that this is, if it is one.
    pub fn bound(
        &mut self,
        range: usize,
        side: usize,
        formula: String,
        bounding: Option<usize>,
        origin: LimitOrigin,
    ) {
        let outer = bounding.map(|it| self.ranges[it].ends[side]);
        let range = &mut self.ranges[range];
        let is_within =
            |end: i128| if side == 0 { end >= range.ends[0] } else { end <= range.ends[1] };
        if range.origins[side] != LimitOrigin::Statement && range.formulas[side].is_empty() {
            range.ends[side] = outer.unwrap_or(if side == 0 {
                range.seen[0].min(0)
            } else {
                range.seen[1].max(UNBOUNDED)
            });
            (range.is_implied[side], range.origins[side]) = (true, origin);
        } else if let Some(outer) = outer.filter(|&it| is_within(it)) {
            (range.ends[side], range.is_implied[side]) = (outer, true);
        }
        range.formulas[side].push(formula);
    }

    /// The rows of the repeats that a row is in, the innermost first.
    pub fn repeats_around(&self, row: usize) -> Vec<usize> {
        let outer =
            |&row: &usize| self.rows[..row].iter().rposition(|it| it.depth < self.rows[row].depth);
        std::iter::successors(outer(&row), outer).collect()
    }

    /// The counts of the repeats around a value, the outermost first, and then its own.
    pub fn extents_of(&self, value: usize) -> Vec<&Extent> {
        let repeats = self.repeats_around(self.values[value].row).into_iter().rev();
        let counts = repeats.flat_map(|it| match &self.rows[it].content {
            Content::Repeat(count, _) => Some(count),
            Content::Forms(_) => None,
        });
        counts.chain(&self.values[value].extents).collect()
    }

    /// Those, and its length if it is a word.
    pub fn dimensions_of(&self, value: usize) -> Vec<&Extent> {
        let length = if let Kind::Letters { length, .. } = &self.values[value].kind {
            Some(length)
        } else {
            None
        };
        self.extents_of(value).into_iter().chain(length).collect()
    }

    /// The ranges that decide an extent.
    pub fn ranges_in(&self, extent: &Extent) -> Vec<usize> {
        match *extent {
            Extent::Of(value, ..) => Vec::from_iter(self.values[value].number()),
            Extent::Product(a, b) => {
                [a, b].into_iter().flat_map(|it| self.values[it].number()).collect()
            }
            Extent::Within(range) => vec![range],
            Extent::Index | Extent::Fixed(_) => Vec::new(),
        }
    }

    /// The values whose number or length a range decides.
    pub fn counted_by(&self, range: usize) -> Vec<usize> {
        let counts_it = |value: &usize| {
            self.dimensions_of(*value).iter().any(|it| self.ranges_in(it).contains(&range))
        };
        (0..self.values.len()).filter(counts_it).collect()
    }

    pub fn extent_text(&self, extent: &Extent) -> String {
        let name = |value: usize| &self.values[value].name;
        match *extent {
            Extent::Of(value, 1, 0) => name(value).clone(),
            Extent::Of(value, 1, plus) => format!("{}{plus:+}", name(value)),
            Extent::Of(value, times, _) => format!("{times}*{}", name(value)),
            Extent::Product(a, b) => format!("{}*{}", name(a), name(b)),
            Extent::Index => "index".to_owned(),
            Extent::Fixed(count) => count.to_string(),
            Extent::Within(range) => {
                [0, 1].map(|side| self.ranges[range].end(side)).iter().dedup().join("..")
            }
        }
    }

    /// In the notation.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for (at, row) in self.rows.iter().enumerate() {
            if text.is_empty() || text.ends_with('\n') {
                text += &"  ".repeat(row.depth);
            }
            text += &match &row.content {
                Content::Forms(forms) => {
                    let form = |form: &Vec<usize>| {
                        form.iter().flat_map(|&it| self.value_text(&self.values[it])).join(" ")
                    };
                    Some(forms.iter().map(form).join(" | "))
                        .filter(|it| !it.is_empty())
                        .unwrap_or("\"\"".into())
                        + "\n"
                }
                Content::Repeat(count, shape) => {
                    let has_one_line = self.rows.get(at + 2).is_none_or(|it| it.depth <= row.depth);
                    let head = format!("repeat {} {shape}", self.extent_text(count));
                    format!("{}:{}", head.trim_end(), if has_one_line { " " } else { "\n" })
                }
            };
        }
        text
    }

    fn value_text(&self, value: &Value) -> Option<String> {
        let piece = match &value.kind {
            Kind::Number(range) => self.ranges[*range].text(),
            Kind::Letters { first, alphabet, length: Extent::Fixed(1) } => {
                format!("{first}[{}]", class(alphabet))
            }
            Kind::Letters { first, alphabet, length } => {
                format!("{first}[{}]{{{}}}", class(alphabet), self.extent_text(length))
            }
            Kind::Choice(words) => choice(words),
            Kind::Pattern(text) => text.clone(),
            Kind::Absent => return None,
        };
        let extents = value.extents.iter().map(|it| format!("[{}]", self.extent_text(it))).join("");
        let head =
            if value.name.is_empty() { String::new() } else { format!("{}{extents}:", value.name) };
        let condition = (!value.conditions.is_empty())
            .then(|| format!("where {}", value.conditions.join(" and ")));
        Some(
            [head + &piece]
                .into_iter()
                .chain(condition)
                .chain(value.rules.clone())
                .chain([value.effect.to_owned()])
                .join(" ")
                .trim_end()
                .to_owned(),
        )
    }
}

/// One of some words, in the notation.
pub fn choice(words: &[String]) -> String {
    match words {
        [word] => format!("\"{word}\""),
        _ if words.iter().all(|it| it.chars().count() == 1) => {
            format!("[{}]", class(&words.iter().flat_map(|it| it.chars()).collect()))
        }
        _ => format!("({})", words.join("|")),
    }
}

/// What stands between the brackets of a class of letters.
pub fn class(alphabet: &BTreeSet<char>) -> String {
    let runs = alphabet.iter().map(|&it| (it, it)).coalesce(|a, b| {
        let touches = a.1.is_ascii_alphanumeric()
            && b.0.is_ascii_alphanumeric()
            && a.1 as u32 + 1 == b.0 as u32;
        if touches { Ok((a.0, b.1)) } else { Err((a, b)) }
    });
    let text = |(first, last): (char, char)| match last as u32 - first as u32 {
        0 if r"[]\-,".contains(first) => format!("\\{first}"),
        ..3 => String::from_iter(first..=last),
        _ => format!("{first}-{last}"),
    };
    runs.map(text).collect()
}
