//! The page on which `--explain` shows the working.
//!
//! Colour only ever repeats what the characters already say, and whatever can be long is
//! [abridged](Page::abridged), so a page stays small however large the input.

mod excerpt;
mod picture;

use std::fmt::{self, Display, Write};
use std::iter;

use anstyle::{AnsiColor, Style};
use textwrap::core::Word;

pub use picture::Picture;

use crate::text::plural;
use crate::{Answer, Output};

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
        self.line(Tint::Faint.on(format_args!("… {} left out …", plural(count, noun))));
    }

    /// Ends the page with the answer as it is printed alone, abridged if it is long.
    pub(crate) fn conclude(&mut self, answer: &impl Answer) {
        let mut excerpt = excerpt::Excerpt::default();
        Output::to(&mut excerpt, |out| answer.write(out)).expect("an excerpt takes anything");
        self.heading("Answer");
        self.blank();
        self.text += &excerpt.finish();
    }
}

/// Lines break only at spaces, so that flags and chemical names stay whole.
fn wrapping(columns: usize) -> textwrap::Options<'static> {
    textwrap::Options::new(columns)
        .break_words(false)
        .word_separator(textwrap::WordSeparator::Custom(words))
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
}

/// Text in backquotes is one word, since a line break would swallow the spaces that it shows.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut rest = line;
    Box::new(iter::from_fn(move || {
        let mut is_quoted = false;
        let ends_a_word = |&(at, character): &(usize, char)| {
            let after = &rest[at + character.len_utf8()..];
            is_quoted ^= character == '`' && (is_quoted || after.contains('`'));
            character == ' ' && !is_quoted && !after.starts_with(' ')
        };
        let end = rest.char_indices().find(ends_a_word).map_or(rest.len(), |(at, _)| at + 1);
        let (word, after) = rest.split_at(end);
        rest = after;
        (!word.is_empty()).then(|| Word::from(word))
    }))
}

impl Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The part that a piece of text plays, which decides its colour on a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

#[cfg(test)]
mod tests {
    use super::Page;

    #[test]
    fn wrapping_keeps_the_spaces_of_a_quotation() {
        for length in 60..80 {
            let mut page = Page::default();
            page.say(format_args!("{} `a   1  20` and a stray ` go on", "x".repeat(length)));
            assert!(page.to_string().contains("`a   1  20`"), "{page}");
        }
    }
}
