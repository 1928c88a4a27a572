//! A source file as it was saved, and as text.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use common::cli::Bytes;
use encoding_rs::Encoding;

use super::Language;

#[derive(Clone)]
pub struct Source {
    /// As the user wrote it. The file is read once, and never written.
    pub path: PathBuf,
    pub language: Language,
    pub bytes: Vec<u8>,
    pub encoding: &'static Encoding,
    /// With its line ends, and its byte order mark if it has one.
    pub text: String,
}

impl Source {
    pub fn read(path: &Path, language: Language) -> Result<Self> {
        Ok(Self::new(path, language, read(path)?))
    }

    pub fn new(path: &Path, language: Language, bytes: Vec<u8>) -> Self {
        let (encoding, text) = decoded(&bytes);
        Self { path: path.to_owned(), language, bytes, encoding, text }
    }

    /// Another text, saved as this one was.
    pub fn with_text(&self, text: String) -> Self {
        Self { bytes: self.encoding.encode(&text).0.into_owned(), text, ..self.clone() }
    }

    /// The text with every comment, and the inside of every literal, turned into spaces.
    pub fn code(&self) -> String {
        let is_python = self.language == Language::Python;
        let (mut code, mut rest) = (String::new(), self.text.as_str());
        while let Some(first) = rest.chars().next() {
            let up_to = |start: usize, end: &str| {
                rest[start..].find(end).map_or(rest.len(), |at| start + at + end.len())
            };
            let hidden = match first {
                '#' if is_python => up_to(1, "\n"),
                '/' if !is_python && rest.starts_with("//") => up_to(2, "\n"),
                '/' if !is_python && rest.starts_with("/*") => up_to(2, "*/"),
                '"' if rest.starts_with(r#"""""#) => up_to(3, &rest[..3]),
                '\'' if rest.starts_with("'''") => up_to(3, &rest[..3]),
                '"' | '\'' => literal_length(rest, first),
                _ => 0,
            };
            let (taken, after) = rest.split_at(hidden.max(first.len_utf8()));
            let blank = |character| if hidden == 0 || character == '\n' { character } else { ' ' };
            code.extend(taken.chars().map(blank));
            rest = after;
        }
        code
    }

    /// The first line, from 1, whose code has `word` as a whole word.
    pub fn line_with(&self, word: &str) -> Option<usize> {
        let is_gap = |character: char| !character.is_alphanumeric() && character != '_';
        let code = self.code();
        Some(1 + code.lines().position(|line| line.split(is_gap).any(|other| other == word))?)
    }
}

/// Any text file, read as a source is.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(decoded(&read(path)?).1)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    Ok(Bytes::read(Some(path))
        .with_context(|| message!("cannot read {path}", path = path.display()))?
        .into())
}

fn decoded(bytes: &[u8]) -> (&'static Encoding, String) {
    let encoding = Encoding::for_bom(bytes).map_or_else(|| guess_encoding(bytes), |bom| bom.0);
    (encoding, encoding.decode_without_bom_handling(bytes).0.into_owned())
}

/// What editors save where they do not save UTF-8. Most of our users' do that in Chinese.
pub fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"cn"), Utf8Detection::Allow)
}

/// The length of the literal that `quote` opens at the start of `text`, or 0 if its line ends first.
fn literal_length(text: &str, quote: char) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            '\n' => break,
            _ if character == quote => return at + 1,
            _ => {}
        }
    }
    0
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn words_in_comments_and_literals_are_not_code() {
        let text = "// system\n/* a\nsystem */ puts(\"\\\"system\"); subsystem('\"');\nsystem(0);";
        let source = Source::new(Path::new("a.c"), Language::C, text.into());
        assert_eq!(source.line_with("system"), Some(4));
    }
}
