//! Text with some of it marked. Nothing but these marks becomes HTML.

use std::fmt;

use askama::filters::HtmlSafe;
use common::text::{clipped, visible};
use itertools::Itertools;
use quick_xml::escape::escape;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::files::Source;
use crate::syntax::{Highlight, highlights};

/// The columns shown of a line of source.
const LONG_LINE: usize = 300;

/// Pieces of text, each perhaps in the element of some name.
#[derive(Default)]
pub struct Markup(Vec<(Option<&'static str>, String)>);

impl fmt::Display for Markup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(element, text)| match element {
            Some(name) => write!(f, "<{name}>{}</{name}>", escape(text)),
            None => f.write_str(&escape(text)),
        })
    }
}

impl HtmlSafe for Markup {}

impl Markup {
    pub fn plain(text: String) -> Self {
        Self(vec![(None, text)])
    }

    /// The spaces that it begins with, up to as many as a phone has room for.
    pub fn indent(&self) -> usize {
        self.0
            .iter()
            .flat_map(|(_, text)| text.chars())
            .take(12)
            .take_while(|&it| it == ' ')
            .count()
    }

    /// A message, with what stands between backticks as code.
    pub fn sentence(words: impl ToString) -> Self {
        let words = visible(&words.to_string());
        let count = words.matches('`').count();
        let pieces =
            words.splitn(count - count % 2 + 1, '`').zip([None, Some("code")].into_iter().cycle());
        Self(pieces.map(|(text, element)| (element, text.to_owned())).collect())
    }

    /// Some lines of source, with their indentation.
    pub fn code(text: &str) -> Self {
        Self::plain(shown(text))
    }

    /// Each line of `source`, coloured by its grammar.
    pub fn highlighted(source: &Source) -> Vec<Self> {
        let (text, mut end) = (&source.text, 0);
        let mut pieces = Vec::new();
        for (range, highlight) in highlights(text, source.language) {
            let element = match highlight {
                Highlight::Comment => "i",
                Highlight::Keyword => "b",
                Highlight::Number => "var",
                Highlight::Text => "samp",
            };
            pieces.extend([(None, &text[end..range.start]), (Some(element), &text[range.clone()])]);
            end = range.end;
        }
        let mut lines = vec![Self::default()];
        for (element, piece) in pieces.into_iter().chain([(None, &text[end..])]) {
            for (at, part) in piece.split('\n').enumerate() {
                lines.extend((at > 0).then(Self::default));
                let shown = (element, shown(part.trim_end_matches('\r')));
                lines.last_mut().into_iter().for_each(|line| line.0.push(shown.clone()));
            }
        }
        lines.truncate(text.lines().count());
        lines
    }

    /// Source before and after an edit, with the words and signs that differ marked.
    pub fn edit(before: &str, after: &str) -> [Self; 2] {
        pattern!(TOKEN = r"(?s)\w+|.");
        let texts = [before, after].map(shown);
        Self::differing(
            texts.each_ref().map(|text| TOKEN.find_iter(text).map(|it| it.as_str()).collect()),
        )
    }

    /// Two short lines, with the characters that differ marked.
    pub fn difference(lines: [&str; 2]) -> [Self; 2] {
        Self::differing(lines.map(|line| line.split_inclusive(|_| true).collect()))
    }

    fn differing(pieces: [Vec<&str>; 2]) -> [Self; 2] {
        let mut both = [Self::default(), Self::default()];
        for step in capture_diff_slices(Algorithm::Myers, &pieces[0], &pieces[1]) {
            let (tag, old, new) = step.as_tag_tuple();
            let element = (tag != DiffTag::Equal).then_some("mark");
            for (side, range) in [old, new].into_iter().enumerate().filter(|it| !it.1.is_empty()) {
                both[side].0.push((element, pieces[side][range].concat()));
            }
        }
        both
    }
}

fn shown(code: &str) -> String {
    code.lines().map(|line| clipped(&line.replace('\t', "    "), LONG_LINE)).join("\n")
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::model::Language;

    #[test]
    fn colours_keep_the_lines_and_the_text() {
        let lines = |language, text| {
            let source = Source::pasted("a", language, text, encoding_rs::UTF_8);
            Markup::highlighted(&source).iter().map(Markup::to_string).collect_vec()
        };
        assert_eq!(
            lines(Language::Cpp, "/* <i>\r\n好 */ int a = 1;\r\n\nauto b = \"<\";\n"),
            [
                "<i>/* &lt;i&gt;</i>",
                "<i>好 */</i> <b>int</b> a = <var>1</var>;",
                "",
                "<b>auto</b> b = <samp>&quot;&lt;&quot;</samp>;"
            ]
        );
        assert_eq!(lines(Language::Python, "if a: b(2.5)"), ["<b>if</b> a: b(<var>2.5</var>)"]);
        assert_eq!(lines(Language::Rust, "fn f() {}"), ["fn f() {}"]);
    }

    #[test]
    fn only_the_marks_become_html() {
        assert_eq!(
            Markup::sentence("`a<b` or <b>`").to_string(),
            "<code>a&lt;b</code> or &lt;b&gt;`"
        );
        assert_eq!(
            Markup::edit("\tif (i < n) f(i);", "\tif (i <= n) f(j);").map(|it| it.to_string()),
            [
                "    if (i &lt; n) f(<mark>i</mark>);",
                "    if (i &lt;<mark>=</mark> n) f(<mark>j</mark>);"
            ]
        );
    }
}
