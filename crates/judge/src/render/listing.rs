//! Numbered lines of an input or an output, with unseen characters shown and one place marked.

use common::explain::{Page, Tint};
use common::text::{clipped, visible, width};

use crate::model::compare;

/// A text of up to this many lines is shown whole.
const WHOLE: usize = 16;
/// The characters shown of a line, and how many of them come before a mark that is far along it.
const COLUMNS: usize = 70;
const LEAD: usize = 40;

/// A place in a text, counted from 0, with the column in characters.
#[derive(Clone, Copy)]
pub struct Mark {
    pub line: usize,
    pub column: usize,
}

impl Mark {
    /// The first character of `line` at which the two texts differ.
    pub fn find(line: usize, expected: &str, output: &str) -> Self {
        let [expected, output] =
            [expected, output].map(|text| compare::lines(text).nth(line).unwrap_or(""));
        Self {
            line,
            column: expected.chars().zip(output.chars()).take_while(|(a, b)| a == b).count(),
        }
    }

    pub fn whole_line(self) -> Self {
        Self { column: 0, ..self }
    }
}

pub enum Abridged<'a> {
    /// With its number, from 0.
    Line(usize, &'a str),
    LeftOut(usize),
}

/// A short text whole. Of a long one, its start, and the lines around the `mark` or else its end.
pub fn abridged(text: &str, mark: Option<Mark>) -> Vec<Abridged<'_>> {
    let count = text.split_terminator('\n').count();
    let is_shown = |line: usize| match mark {
        _ if count <= WHOLE => true,
        Some(mark) => line < 2 || line.abs_diff(mark.line) <= 3,
        None => line < 6 || line + 3 >= count,
    };
    let mut parts = Vec::new();
    for (number, line) in text.split_terminator('\n').enumerate() {
        match parts.last_mut() {
            _ if is_shown(number) => parts.push(Abridged::Line(number, line)),
            Some(Abridged::LeftOut(hidden)) => *hidden += 1,
            _ => parts.push(Abridged::LeftOut(1)),
        }
    }
    parts
}

pub fn show(page: &mut Page, text: &str, mark: Option<Mark>) {
    let count = text.split_terminator('\n').count();
    let margin = (count + 1).to_string().len();
    for part in abridged(text, mark) {
        let (number, line) = match part {
            Abridged::Line(number, line) => (number, line),
            Abridged::LeftOut(count) => {
                page.left_out(count, "line");
                continue;
            }
        };
        let column = mark.filter(|mark| mark.line == number).map(|mark| mark.column);
        let (shown, indent) = window(line, column.unwrap_or(0));
        page.line(format_args!(
            "{} {shown}",
            Tint::Faint.on(format_args!("{:>margin$} │", number + 1))
        ));
        if column.is_some() {
            page.line(format_args!("{:margin$}   {:indent$}{}", "", "", Tint::Bad.on("^")));
        }
    }
    if count == 0 {
        page.line(Tint::Faint.on(message!("(nothing)")));
    } else if mark.is_some_and(|mark| mark.line >= count) {
        let end = plural!(count, "ends after {count} line", "ends after {count} lines");
        page.line(format_args!("{:margin$}   {} {end}", "", Tint::Bad.on("^")));
    }
}

/// The part of `line` around `column`, made visible, and how far into that part the column is.
pub fn window(line: &str, column: usize) -> (String, usize) {
    let skipped = if column < COLUMNS - 10 { 0 } else { column - LEAD };
    let part: String = line.chars().skip(skipped).take(COLUMNS + 1).collect();
    let content = part.trim_end_matches(' ');
    // Other spaces than the plain one would look just like it.
    let unmask = |character: char| {
        if character.is_whitespace() && !character.is_ascii() { '⍽' } else { character }
    };
    let trailing = "·".repeat(part.len() - content.len());
    let words = if skipped > 0 { content } else { content.trim_start_matches(' ') };
    let leading = "·".repeat(content.len() - words.len());
    let part = leading + &words.chars().map(unmask).collect::<String>() + &trailing;
    let cut = if skipped > 0 { "…" } else { "" };
    let before: String = part.chars().take(column - skipped).collect();
    (format!("{cut}{}", clipped(&part, COLUMNS)), width(cut) + width(&visible(&before)))
}

/// The page, ending in one line break.
pub fn finished(page: &Page) -> String {
    format!("{}\n", page.to_string().trim_end())
}
