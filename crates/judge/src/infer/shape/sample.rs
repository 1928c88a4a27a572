//! A sample, cut into words.

use std::ops::Range;

/// One word of a sample.
pub struct Token {
    pub text: String,
    /// Its place in the sample, in bytes.
    pub start: usize,
    pub whole: Option<i64>,
    pub is_a_number: bool,
    /// Absent where the right program has no trace, or never reads it.
    pub reading: Option<Reading>,
}

/// How the right program took a token.
#[derive(Clone, Default)]
pub struct Reading {
    /// Tokens with the same were read by the same code into the same variable.
    pub place: (usize, String),
    /// Whether that variable got this token alone, and not a whole line or list.
    pub is_exact: bool,
    /// Whether it was taken for letters, though it may be digits.
    pub is_text: bool,
    /// The tokens that decide how often the loops around it go round.
    pub counters: Vec<usize>,
    /// Those, and any other that a test of those loops looks at.
    pub watched: Vec<usize>,
    /// How many loops it is read in.
    pub loops: usize,
    /// Whether it is read until something ends: the input, a line, or the data before a sentinel.
    pub is_open_ended: bool,
}

pub struct Tokens {
    pub all: Vec<Token>,
    /// Each line's part of them.
    pub lines: Vec<Range<usize>>,
}

impl Tokens {
    pub fn new(text: &str) -> Self {
        pattern!(NUMBER = r"^-?\d+(?:\.\d+)?$");
        let (mut all, mut lines) = (Vec::new(), Vec::new());
        for line in text.trim_end().lines() {
            let first = all.len();
            all.extend(line.split_ascii_whitespace().map(|word| Token {
                text: word.to_owned(),
                start: word.as_ptr().addr() - text.as_ptr().addr(),
                whole: word.parse().ok(),
                is_a_number: NUMBER.is_match(word),
                reading: None,
            }));
            lines.push(first..all.len());
        }
        Self { all, lines }
    }

    pub fn line(&self, number: usize) -> Option<&[Token]> {
        self.lines.get(number).map(|range| &self.all[range.clone()])
    }
}

impl Token {
    /// The variable that got it, with `[]` for each index, as in `s[].name`.
    pub fn variable(&self) -> Option<&str> {
        self.reading.as_ref().map(|it| &*it.place.1).filter(|it| !it.is_empty())
    }

    /// Whether it could say which of several commands a line is.
    pub fn is_a_tag(&self) -> bool {
        self.text.len() == 1 || self.text.chars().all(|it| it.is_ascii_alphabetic() || it == '_')
    }

    /// Whether it is of the kind that marks the end of the data.
    pub fn is_a_sentinel(&self) -> bool {
        pattern!(
            SENTINEL = r"(?i)^(?:0+(?:\.0+)?|-1|-?9{3,}|end\w*|quit|exit|stop|done|[^\w\s]{1,3})$"
        );
        SENTINEL.is_match(&self.text)
    }
}
