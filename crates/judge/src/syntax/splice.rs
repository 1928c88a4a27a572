//! Changing a stretch of a source.

use std::ops::Range;

/// Text to put in place of some bytes. It has as many line breaks as they have, or they have none.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

/// The part of `text` that is `range`, with the splices inside it made.
pub fn spliced(text: &str, range: Range<usize>, splices: &[Splice]) -> String {
    let (mut result, mut done) = (String::new(), range.start);
    for splice in
        splices.iter().filter(|it| range.start <= it.range.start && it.range.end <= range.end)
    {
        result += &text[done..splice.range.start];
        result += &splice.text;
        done = splice.range.end;
    }
    result + &text[done..range.end]
}

/// How the lines of `text` end.
pub fn line_end(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}
