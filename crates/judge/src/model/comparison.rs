//! The ways of comparing an output with its answer that a problem can choose among.

use itertools::{EitherOrBoth, Itertools};

use super::compare::{Difference, Judgement, exactly, lines, quoted};
use super::verdict::Verdict;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Comparison {
    pub spacing: Spacing,
    pub ignores_case: bool,
    pub tolerance: Option<Tolerance>,
}

/// Which differences in white space are forgiven, from none to all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spacing {
    Exact,
    /// A carriage return at the end of a line, and a missing line break at the very end.
    LineEnds,
    /// Those, and blank lines at the very end.
    LastLines,
    /// Those, and blanks at the end of any line.
    #[default]
    Trimmed,
    /// What `diff -b` forgives: the length of any run of blanks, but no blank line.
    Collapsed,
    /// Each word must be on the right line.
    WithinLines,
    Ignored,
}

/// A number is right if it is within either.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
    /// Whether two whole numbers must be equal all the same.
    pub spares_whole_numbers: bool,
}

impl Comparison {
    pub fn forgiving(spacing: Spacing) -> Self {
        Self { spacing, ..Self::default() }
    }

    /// Word by word, and a number may be off by `error`, or by that share if it is above 1.
    pub fn within(error: f64) -> Self {
        Self::tolerating(Tolerance { absolute: error, relative: error, ..Tolerance::default() })
    }

    pub fn tolerating(tolerance: Tolerance) -> Self {
        Self { tolerance: Some(tolerance), ..Self::forgiving(Spacing::Ignored) }
    }

    pub fn judge(&self, output: &str, answer: &str) -> Judgement {
        if *self == Self::default() {
            return exactly(answer, output, |&Difference { line, expected, found }| {
                let (line, expected, found) = (line + 1, quoted(expected), quoted(found));
                message!("line {line} should be {expected}, not {found}")
            });
        }
        let words = self.judge_words(output, answer);
        if !words.is_accepted() || self.spacing == Spacing::Ignored || output == answer {
            return words;
        }
        let [found, expected] = [output, answer].map(|text| self.spacing.layout(text));
        if found == expected {
            return words;
        }
        let line = found.split('\n').zip(expected.split('\n')).take_while(|(a, b)| a == b).count();
        let cause = message!("only the white space differs, on line {line}", line = line + 1);
        Judgement::rejected(Verdict::PresentationError, Some(line), cause)
    }

    fn judge_words(&self, output: &str, answer: &str) -> Judgement {
        let words = lines(output)
            .enumerate()
            .flat_map(|(line, text)| text.split_ascii_whitespace().map(move |word| (line, word)));
        for pair in words.zip_longest(answer.split_ascii_whitespace()) {
            let ((line, found), expected) = match pair {
                EitherOrBoth::Both((_, a), b) if self.matches(a, b) => continue,
                pair => (pair.clone().left().unzip(), pair.right()),
            };
            let tolerance = self.tolerance.zip(found.zip(expected));
            let tolerance = tolerance.filter(|(it, (a, b))| it.applies_to(a, b));
            let cause = match (found.map(quoted), expected.map(quoted)) {
                (Some(found), Some(expected)) if let Some((tolerance, _)) = tolerance => {
                    let tolerance = tolerance.absolute.max(tolerance.relative);
                    message!("{found} is not within {tolerance} of {expected}")
                }
                (Some(found), Some(expected)) => message!("expected {expected}, found {found}"),
                (Some(extra), None) => {
                    message!("the answer is complete, but the output goes on with {extra}")
                }
                (None, expected) => message!(
                    "the output ends before {expected}",
                    expected = expected.unwrap_or("".into())
                ),
            };
            let line = line.unwrap_or_else(|| lines(output).count());
            return Judgement::rejected(Verdict::WrongAnswer, Some(line), cause);
        }
        Judgement::ACCEPTED
    }

    fn matches(&self, found: &str, expected: &str) -> bool {
        found == expected
            || self.ignores_case && found.eq_ignore_ascii_case(expected)
            || self.tolerance.is_some_and(|it| it.is_met(found, expected))
    }
}

impl Spacing {
    /// `text` with an `x` for each word, and only the white space that counts.
    fn layout(self, text: &str) -> String {
        pattern!(WORD = r"[^ \t\r\n\x0c]+");
        pattern!(RUN = r"[ \t\r\x0c]+");
        let text = WORD.replace_all(text, "x");
        let each_line =
            |tidy: &dyn Fn(&str) -> String| text.split_terminator('\n').map(tidy).join("\n");
        let without_returns = || each_line(&|line| line.trim_end_matches('\r').to_owned());
        match self {
            Self::Exact => text.to_string(),
            Self::LineEnds => without_returns(),
            Self::LastLines => without_returns().trim_end_matches('\n').to_owned(),
            Self::Trimmed => lines(&text).join("\n"),
            Self::Collapsed => each_line(&|line| RUN.replace_all(line.trim_end(), " ").into()),
            Self::WithinLines => RUN.replace_all(text.trim_end(), "").into(),
            Self::Ignored => String::new(),
        }
    }
}

impl Tolerance {
    fn applies_to(self, found: &str, expected: &str) -> bool {
        number(expected).is_some()
            && !(self.spares_whole_numbers && whole(found).and(whole(expected)).is_some())
    }

    fn is_met(self, found: &str, expected: &str) -> bool {
        if !self.applies_to(found, expected) {
            return whole(found).is_some() && whole(found) == whole(expected);
        }
        number(found).zip(number(expected)).is_some_and(|(a, b)| {
            // Doubles hold few decimals exactly: 0.13 - 0.12 comes to a little over 0.01.
            let rounding = 4.0 * f64::EPSILON * a.abs().max(b.abs());
            (a - b).abs() <= self.absolute.max(self.relative * b.abs()) + rounding
        })
    }
}

fn number(word: &str) -> Option<f64> {
    word.parse::<f64>().ok().filter(|number| number.is_finite())
}

/// Whether a whole number of any length is below 0, and its digits.
fn whole(word: &str) -> Option<(bool, &str)> {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    let significant = digits.trim_start_matches('0');
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then_some((word.starts_with('-') && !significant.is_empty(), significant))
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn whole_numbers_can_be_spared_and_an_error_may_equal_the_tolerance() {
        let tolerance = Tolerance { absolute: 0.01, relative: 0.01, spares_whole_numbers: true };
        for (found, expected) in
            [("0.12", "0.13"), ("101.0", "100"), ("-0", "0"), ("+07", "7"), ("1", "1.004")]
        {
            assert!(tolerance.is_met(found, expected), "{found} {expected}");
        }
        let long = "1".repeat(30);
        for (found, expected) in [
            ("1001", "1000"),
            ("0.1199", "0.13"),
            ("nan", "1"),
            (&format!("{long}2"), &format!("{long}3")),
        ] {
            assert!(!tolerance.is_met(found, expected), "{found} {expected}");
        }
        assert!(Tolerance { spares_whole_numbers: false, ..tolerance }.is_met("1001", "1000"));
        assert!(!Tolerance { relative: 0.0, ..tolerance }.is_met("100.5", "100"));
        assert!(!Tolerance { absolute: 0.0, ..tolerance }.is_met("0.001", "0"));
    }

    #[test]
    fn each_spacing_forgives_what_it_says() {
        use Spacing::*;
        let outputs =
            ["a b\nc\n", "a b\r\nc", "a b\nc\n\n", "a b \nc\n", "a  b\nc\n", " a b\nc\n", "a\nb c"];
        for (spacing, forgiven) in [
            (Exact, "+------"),
            (LineEnds, "++-----"),
            (LastLines, "+++----"),
            (Trimmed, "++++---"),
            (Collapsed, "++-++--"),
            (WithinLines, "++++++-"),
            (Ignored, "+++++++"),
        ] {
            let comparison = Comparison { ignores_case: true, ..Comparison::forgiving(spacing) };
            let signs = outputs.map(|it| match comparison.judge(it, "A b\nc\n").verdict {
                Verdict::Accepted => '+',
                Verdict::PresentationError => '-',
                _ => '?',
            });
            assert_eq!(String::from_iter(signs), forgiven, "{spacing:?}");
            assert_eq!(comparison.judge("a b\nd\n", "a b\nc\n").line, Some(1));
        }
    }
}
