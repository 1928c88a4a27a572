//! Gregorian dates, and the patterns in which they are written.

use std::ops::RangeInclusive;

use itertools::Itertools;

/// A year, a month and a day.
pub type Date = [i128; 3];

/// How a pattern spells each of those, and the least digits that it then has. The longer come first.
const SPELLINGS: [(&str, usize, usize); 5] =
    [("YYYY", 0, 1), ("MM", 1, 2), ("M", 1, 1), ("DD", 2, 2), ("D", 2, 1)];

pub struct DatePattern(pub Vec<DatePart>);

pub enum DatePart {
    Sign(char),
    /// With its place in a [`Date`], and the width to which zeros fill it.
    Number(usize, usize),
}

impl DatePattern {
    /// `None` unless `text` has the year, the month and the day once each.
    pub fn new(mut text: &str, year_width: usize) -> Option<Self> {
        let (mut parts, mut places) = (Vec::new(), Vec::new());
        while let Some(sign) = text.chars().next() {
            let (part, length) = match SPELLINGS.iter().find(|it| text.starts_with(it.0)) {
                Some(&(spelling, place, width)) => {
                    places.push(place);
                    let width = if place == 0 { width.max(year_width) } else { width };
                    (DatePart::Number(place, width), spelling.len())
                }
                None => (DatePart::Sign(sign), sign.len_utf8()),
            };
            parts.push(part);
            text = &text[length..];
        }
        places.into_iter().sorted().eq(0..3).then_some(Self(parts))
    }

    pub fn write(&self, date: Date) -> String {
        let part = |part: &DatePart| match *part {
            DatePart::Sign(sign) => sign.to_string(),
            DatePart::Number(place, width) => format!("{:0width$}", date[place]),
        };
        self.0.iter().map(part).collect()
    }

    /// The real date in `years` with which `text` starts, and its bytes. Where numbers touch there
    /// may be several: it is the longest, and of those the one whose first numbers are shortest.
    pub fn read(&self, text: &str, years: &RangeInclusive<i128>) -> Option<(Date, usize)> {
        let (date, rest) = read(&self.0, text, [0; 3], years)?;
        Some((date, text.len() - rest))
    }
}

/// Completes `date`, and gives the bytes that are left.
fn read(
    parts: &[DatePart],
    text: &str,
    mut date: Date,
    years: &RangeInclusive<i128>,
) -> Option<(Date, usize)> {
    match *parts {
        [] => {
            let [year, month, day] = date;
            let is_real = (1..=12).contains(&month) && (1..=days_in(year, month)).contains(&day);
            (is_real && years.contains(&year)).then_some((date, text.len()))
        }
        [DatePart::Sign(sign), ..] => read(&parts[1..], text.strip_prefix(sign)?, date, years),
        [DatePart::Number(place, width), ..] => {
            let widest = if place == 0 { years.end().to_string().len().max(width) } else { 2 };
            let digits = text.bytes().take(widest).take_while(u8::is_ascii_digit).count();
            // The last number leaves no digit behind, or `1 32` would be the third of January.
            let fewest = if parts.len() == 1 { digits.max(width) } else { width };
            let lengths = (fewest..=digits).filter(|&it| it == width || !text.starts_with('0'));
            let readings = lengths.flat_map(|length| {
                date[place] = text[..length].parse().ok()?;
                read(&parts[1..], &text[length..], date, years)
            });
            readings.min_by_key(|&(_, rest)| rest)
        }
    }
}

pub fn days_in(year: i128, month: i128) -> i128 {
    match month {
        2 => 28 + i128::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
