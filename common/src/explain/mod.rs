//! The page on which `--explain` shows the working.
//!
//! Colour only ever repeats what the characters already say, and whatever can be long is
//! [abridged](Page::abridged), so a page stays small however large the input.

pub(crate) mod excerpt;
mod picture;
mod wrapping;

use std::fmt::{self, Display, Write};

use anstyle::{AnsiColor, Style};

pub use picture::Picture;
use wrapping::wrapping;

use crate::language::translated;
use crate::{Answer, Output, message, plural};

/// The width to which paragraphs are wrapped.
const COLUMNS: usize = 78;

/// An explanation being written. It displays with ANSI colours, for `anstream` to keep or strip.
#[derive(Debug, Default)]
pub struct Page {
    text: String,
}

impl Page {
    /// Starts a section.
    pub fn heading(&mut self, title: impl Display) {
        self.blank();
        let _ = writeln!(self.text, "{}", Tint::Strong.on(format_args!("== {title} ==")));
    }

    /// Adds a paragraph, wrapped and set apart by blank lines.
    pub fn say(&mut self, paragraph: impl Display) {
        self.blank();
        self.text += &textwrap::fill(paragraph.to_string().trim_end(), wrapping(COLUMNS));
        self.text += "\n\n";
    }

    /// Adds one indented line of a drawing or a table.
    pub fn line(&mut self, line: impl Display) {
        self.text += format!("  {line}").trim_end();
        self.text.push('\n');
    }

    /// Adds each of `lines` as [`line`](Self::line) does.
    pub fn lines(&mut self, lines: impl IntoIterator<Item: Display>) {
        lines.into_iter().for_each(|line| self.line(line));
    }

    /// Adds an indented line that continues, further indented, where it is too long.
    pub fn item(&mut self, item: impl Display) {
        let options = wrapping(COLUMNS - 2).subsequent_indent("    ");
        self.lines(textwrap::wrap(&item.to_string(), options));
    }

    /// Leaves one blank line.
    pub fn blank(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    /// Shows the first and last `keep` of the `count` items, and says how many were left out.
    /// Those are skipped with [`Iterator::nth`], which is free for slices and ranges.
    pub fn abridged<T>(
        &mut self,
        mut items: impl Iterator<Item = T>,
        count: usize,
        keep: usize,
        noun: &str,
        mut show: impl FnMut(&mut Self, T),
    ) {
        if count > 2 * keep + 1 {
            items.by_ref().take(keep).for_each(|item| show(self, item));
            items.nth(count - 2 * keep - 1);
            self.left_out(count - 2 * keep, noun);
        }
        items.for_each(|item| show(self, item));
    }

    /// Says that `count` of `noun` are not shown.
    pub fn left_out(&mut self, count: impl Display, noun: &str) {
        let (count, noun) = (count.to_string().parse().unwrap_or(0_u64), translated(noun));
        self.line(Tint::Faint.on(plural!(
            count,
            "… {count} {noun} left out …",
            "… {count} {noun}s left out …"
        )));
    }

    /// Ends the page with the answer as it is printed alone, abridged if it is long.
    pub(crate) fn conclude(&mut self, answer: &impl Answer) {
        let mut excerpt = excerpt::Excerpt::default();
        Output::to(&mut excerpt, |out| answer.write(out)).expect("an excerpt takes anything");
        self.heading(message!("Answer"));
        self.blank();
        self.text += &excerpt.finish();
    }
}

impl Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The part that a piece of text plays, which decides its colour on a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    /// Ordinary text.
    Plain,
    /// Headings and results.
    Strong,
    /// Scaffolding: rulers, walls, what was left out.
    Faint,
    /// What to follow: the path, the main chain, the winner.
    Good,
    /// What to beware of.
    Bad,
    /// A second thing to tell apart from the first.
    Accent,
}

impl Tint {
    /// `label` in this tint, and the space after it. A Chinese colon has its space built in.
    pub fn label(self, label: impl Display) -> String {
        let gap = if label.to_string().ends_with('：') { "" } else { " " };
        format!("{}{gap}", self.on(label))
    }

    /// `value` in this tint. A width in the format string pads the value, not the colour codes.
    pub fn on(self, value: impl Display) -> impl Display {
        let style = match self {
            Self::Plain => Style::new(),
            Self::Strong => Style::new().bold(),
            Self::Faint => Style::new().dimmed(),
            Self::Good => AnsiColor::Green.on_default().bold(),
            Self::Bad => AnsiColor::Red.on_default().bold(),
            Self::Accent => AnsiColor::Cyan.on_default(),
        };
        fmt::from_fn(move |f| {
            write!(f, "{style}")?;
            value.fmt(f)?;
            write!(f, "{style:#}")
        })
    }
}
