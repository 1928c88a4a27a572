//! A few numbered lines of an input, an output or a source.

use common::text::clipped;

use super::markup::Markup;
use crate::model::{Message, lines};
use crate::render::listing::{Abridged, Mark, abridged, window};

/// The columns shown of a line of a compiler's or a runtime's words.
const LONG_LINE: usize = 200;

pub struct Excerpt {
    pub heading: Message,
    pub lines: Vec<PageLine>,
}

pub struct PageLine {
    /// Its number, or a sign.
    pub margin: String,
    pub text: Markup,
    /// For the style sheet.
    pub class: &'static str,
}

impl PageLine {
    pub fn new(margin: impl ToString, text: Markup, class: &'static str) -> Self {
        Self { margin: margin.to_string(), text, class }
    }

    /// A line of source, and what a fix makes of it.
    pub fn edit(number: usize, before: &str, after: &str) -> [Self; 2] {
        let [before, edited] = Markup::edit(before, after);
        let edited = if after.trim().is_empty() {
            Markup::sentence(message!("(remove it)"))
        } else {
            edited
        };
        [Self::new(format!("► {number}"), before, "change"), Self::new("→", edited, "after")]
    }

    pub fn left_out(count: usize) -> Self {
        Self::new(
            "⋮",
            Markup::sentence(plural!(count, "{count} line left out", "{count} lines left out")),
            "gap",
        )
    }
}

impl Excerpt {
    pub fn input(text: &str) -> Self {
        Self::titled(message!("Input"), text)
    }

    /// A text that is compared with nothing.
    pub fn titled(heading: Message, text: &str) -> Self {
        Self::new(heading, text, None, 0, |_, line| Markup::plain(window(line, 0).0))
    }

    /// What a compiler or a runtime said.
    pub fn words(heading: Message, text: &str) -> Self {
        let mut excerpt = Self::new(heading, text, None, 0, |_, line| {
            Markup::plain(clipped(&line.replace('\t', "    "), LONG_LINE))
        });
        excerpt.lines.iter_mut().for_each(|line| line.margin.clear());
        excerpt
    }

    /// An answer and an output, which lack so many `skipped` lines at their start. They are shown
    /// around the line at `fault`, or else around the first that differs.
    pub fn outputs(
        headings: [Message; 2],
        texts: [&str; 2],
        fault: Option<usize>,
        skipped: usize,
        is_marked: bool,
    ) -> [Self; 2] {
        let alike = || lines(texts[0]).zip(lines(texts[1])).take_while(|(a, b)| a == b).count();
        let mark = Mark::find(fault.unwrap_or_else(alike), texts[0], texts[1]);
        let side = |side: usize| {
            Self::new(headings[side].clone(), texts[side], Some(mark), skipped, |number, line| {
                let column = if number == mark.line { mark.column } else { 0 };
                let own = window(line, column).0;
                let other = texts[1 - side].split('\n').nth(number).unwrap_or_default();
                if !is_marked
                    || number < mark.line
                    || number > mark.line && line.trim_end() == other.trim_end()
                {
                    return Markup::plain(own);
                }
                let [marked, _] = Markup::difference([&own, &window(other, column).0]);
                marked
            })
        };
        [side(0), side(1)]
    }

    fn new(
        heading: Message,
        text: &str,
        mark: Option<Mark>,
        skipped: usize,
        show: impl Fn(usize, &str) -> Markup,
    ) -> Self {
        let shown = abridged(text, mark).into_iter().map(|part| match part {
            Abridged::Line(number, line) => {
                PageLine::new(skipped + number + 1, show(number, line), "")
            }
            Abridged::LeftOut(count) => PageLine::left_out(count),
        });
        let before = (skipped > 0).then(|| PageLine::left_out(skipped));
        let nothing = text
            .is_empty()
            .then(|| PageLine::new("", Markup::sentence(message!("(nothing)")), "gap"));
        Self { heading, lines: before.into_iter().chain(shown).chain(nothing).collect() }
    }
}
