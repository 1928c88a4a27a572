//! The error for bad input, and its compiler-style report.
//!
//! `annotate-snippets` would leave most of this here: Chinese labels, escapes, clipping huge lines.

use std::fmt;
use std::ops::Range;

use crate::explain::Tint;
use crate::message;
use crate::text::{visible, width};

/// How many characters of a long line are shown before and after the start of a fault.
const WINDOW: usize = 56;

/// What is wrong with an input, and where.
///
/// It displays as `LINE:COLUMN: message`; [`report`](Self::report) adds the line with a caret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    message: String,
    place: Place,
    earlier: Option<(Place, &'static str)>,
    footers: Vec<String>,
}

impl InputError {
    /// An error about the bytes `span` of `text`.
    pub fn new(text: &str, span: Range<usize>, message: impl Into<String>) -> Self {
        let place = Place::find(text, span);
        Self(Box::new(Details { message: message.into(), place, earlier: None, footers: vec![] }))
    }

    pub(crate) fn with_earlier(
        mut self,
        text: &str,
        span: Range<usize>,
        label: &'static str,
    ) -> Self {
        self.0.earlier = Some((Place::find(text, span), label));
        self
    }

    pub(crate) fn with_footers(mut self, footers: Vec<String>) -> Self {
        self.0.footers = footers;
        self
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.0.place.line
    }

    /// The column of the fault in characters, from 1.
    pub fn column(&self) -> usize {
        self.0.place.column
    }

    /// What was expected and what was found.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The report for an input called `file`, with ANSI colours for `anstream` to keep or strip.
    pub fn report(&self, file: &str) -> String {
        let Details { message, place, earlier, footers } = &*self.0;
        let margin = " ".repeat(place.line.to_string().len());
        let mut report =
            format!("{}{}\n", Tint::Bad.label(message!("error:")), Tint::Strong.on(message));
        report += &place.quote(file, &margin, Tint::Bad);
        let note = Tint::Plain.label(message!("note:"));
        for footer in footers {
            report += &format!("\n{margin} {} {note}{footer}", Tint::Accent.on("="));
        }
        if let Some((place, label)) = earlier {
            report += &format!("\n{}{label}\n", Tint::Accent.label(message!("note:")));
            report += &place.quote(file, &margin, Tint::Accent);
        }
        report
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line(), self.column(), self.message())
    }
}

impl std::error::Error for InputError {}

/// A place in the input, with as much of its line as a report shows.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    window: String,
    marked: Range<usize>,
}

impl Place {
    fn find(text: &str, span: Range<usize>) -> Self {
        let (before, after) = text.split_at(span.start);
        let line = 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let before = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let after = after.split(['\n', '\r']).next().unwrap_or_default();

        let start = before.char_indices().nth_back(WINDOW).map_or(0, |(at, _)| at);
        let end = after.char_indices().nth(WINDOW).map_or(after.len(), |(at, _)| at);
        let (faulty, tail) = after[..end].split_at(span.len().min(end));
        let show = |part: &str| visible(&part.replace('\t', " "));
        let ellipsis = |is_cut: bool| if is_cut { "..." } else { "" };

        let mut window = ellipsis(start > 0).to_owned() + &show(&before[start..]);
        let marked = window.len()..window.len() + show(faulty).len();
        window.extend([&show(faulty), &show(tail), ellipsis(end < after.len())]);
        Self { line, column: before.chars().count() + 1, window, marked }
    }

    fn quote(&self, file: &str, margin: &str, tint: Tint) -> String {
        let Self { line, column, window, marked } = self;
        let (arrow, bar, digits) = (Tint::Accent.on("-->"), Tint::Accent.on("|"), margin.len());
        let indent = " ".repeat(width(&window[..marked.start]));
        let carets = tint.on("^".repeat(width(&window[marked.clone()]).max(1)));
        let quoted = format!("{line:>digits$} {bar} {window}");
        let (file, quoted) = (visible(file), quoted.trim_end());
        format!(
            "{margin}{arrow} {file}:{line}:{column}\n\
             {margin} {bar}\n\
             {quoted}\n\
             {margin} {bar} {indent}{carets}"
        )
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn every_kind_of_line_end_counts_once() {
        let text = "a\r\nb\rc\n\n张三 x";
        let error = InputError::new(text, text.len() - 1..text.len(), "no");
        assert_eq!(error.to_string(), "5:4: no");
    }

    #[test]
    fn a_long_line_is_cut_and_keeps_its_true_column() {
        let text = format!("{0}\x1b{0}", "é".repeat(5000));
        let report = InputError::new(&text, 10_000..10_001, "no").report("long.in");
        let report = anstream::adapter::strip_str(&report).to_string();
        assert!(report.contains("long.in:1:5001") && report.contains("é␛é"), "{report}");
        assert!(report.len() < 500, "{report}");
    }
}
