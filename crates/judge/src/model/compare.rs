//! Comparing outputs as judges do.

use common::language::Message;
use common::text::clipped;

use super::verdict::Verdict;

/// The judgement of one run or one output.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    /// Why it was rejected.
    pub cause: Option<Message>,
    /// The line of the output at fault, from 0.
    pub line: Option<usize>,
    /// Something that this judge lets through and another might not.
    pub warning: Option<Message>,
    /// What a checker gives, if that is not simply all or nothing.
    pub credit: Option<Credit>,
}

#[derive(Clone, Copy, Debug)]
pub enum Credit {
    /// Of the test's points, from 0 to 1.
    Share(f64),
    Points(f64),
}

impl Judgement {
    pub const ACCEPTED: Self =
        Self { verdict: Verdict::Accepted, cause: None, line: None, warning: None, credit: None };

    pub fn rejected(verdict: Verdict, line: Option<usize>, cause: Message) -> Self {
        Self { verdict, cause: Some(cause), line, ..Self::ACCEPTED }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// The first line on which an output that is long enough departs from the right one.
pub struct Difference<'a> {
    /// Counted from 0.
    pub line: usize,
    pub expected: &'a str,
    pub found: &'a str,
}

/// The lines that count: none has blanks at its end, and none at the end is empty.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    const BLANKS: [char; 3] = [' ', '\t', '\r'];
    let text = text.trim_end_matches(|character| character == '\n' || BLANKS.contains(&character));
    text.split_terminator('\n').map(|line| line.trim_end_matches(BLANKS))
}

pub fn same_lines(a: &str, b: &str) -> bool {
    a == b || lines(a).eq(lines(b))
}

pub fn same_tokens(a: &str, b: &str) -> bool {
    a.split_ascii_whitespace().eq(b.split_ascii_whitespace())
}

/// A line as its numbers, and the texts before, between and after them.
pub struct NumberedLine<'a> {
    pub texts: Vec<&'a str>,
    pub numbers: Vec<&'a str>,
}

impl<'a> NumberedLine<'a> {
    pub fn new(line: &'a str) -> Self {
        // In a date, `-` is no sign.
        pattern!(NUMBER = r"(?:\B-)?[0-9]+(?:\.[0-9]+)?");
        let numbers = NUMBER.find_iter(line).map(|it| it.as_str()).collect();
        Self { texts: NUMBER.split(line).collect(), numbers }
    }
}

/// Text from a program, short and safe enough for the middle of a sentence.
pub fn quoted(text: &str) -> Message {
    // With its sentence, this much fits two lines of a report.
    let text = clipped(text, 56);
    if text.is_empty() { message!("a blank line") } else { message!("`{text}`") }
}

/// Judges an output against the only right one.
pub fn exactly(
    expected: &str,
    output: &str,
    cause: impl Fn(&Difference<'_>) -> Message,
) -> Judgement {
    if same_lines(expected, output) {
        return Judgement::ACCEPTED;
    }
    let line = lines(expected).zip(lines(output)).take_while(|(a, b)| a == b).count();
    let pair = (lines(expected).nth(line), lines(output).nth(line));
    if same_tokens(expected, output) {
        let (expected, found) = (quoted(pair.0.unwrap_or("")), quoted(pair.1.unwrap_or("")));
        let cause = message!(
            "only the white space differs: line {line} should be {expected}, not {found}",
            line = line + 1
        );
        return Judgement::rejected(Verdict::PresentationError, Some(line), cause);
    }
    let cause = match pair {
        (Some(expected), Some(found)) => cause(&Difference { line, expected, found }),
        (None, _) => {
            let extra = lines(output).enumerate().skip(line).find(|(_, extra)| !extra.is_empty());
            let (line, extra) = extra.unwrap_or((line, ""));
            let cause = message!(
                "the answer is complete, but the output goes on with {extra}",
                extra = quoted(extra)
            );
            return Judgement::rejected(Verdict::WrongAnswer, Some(line), cause);
        }
        (_, None) if output.is_empty() => message!("the output is empty"),
        (_, None) if line == 0 => message!("the output is blank"),
        (_, None) => {
            message!("the output ends after {line} of {all} lines", all = lines(expected).count())
        }
    };
    Judgement::rejected(Verdict::WrongAnswer, Some(line), cause)
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn only_blanks_at_the_ends_of_lines_and_of_the_file_are_forgiven() {
        for (output, verdict) in [
            ("1 2\n\n3", Verdict::Accepted),
            ("1 2 \t\r\n \n3\n\n\n", Verdict::Accepted),
            ("\n1 2\n\n3\n", Verdict::PresentationError),
            ("1  2\n\n3\n", Verdict::PresentationError),
            ("1 2\n3\n", Verdict::PresentationError),
            ("1 2\n\n3\0\n", Verdict::WrongAnswer),
            ("1\u{a0}2\n\n3\n", Verdict::WrongAnswer),
            ("1 2\n\n3\n4\n", Verdict::WrongAnswer),
            ("1 2\n", Verdict::WrongAnswer),
            ("", Verdict::WrongAnswer),
        ] {
            assert_eq!(
                exactly("1 2\n\n3\n", output, |_| message!("they differ")).verdict,
                verdict,
                "{output:?}"
            );
        }
    }
}
