//! A source file as it was saved, and as text.

use std::borrow::Cow;
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};

use super::text::{decode, encoding_of, is_unambiguous};
use crate::model::Language;

#[derive(Clone)]
pub struct Source {
    /// As the user wrote it. The file is read once, and never written.
    pub path: PathBuf,
    pub language: Language,
    pub bytes: Vec<u8>,
    pub encoding: &'static Encoding,
    /// With its line ends as they were saved.
    pub text: String,
    /// Its author's other files that it names.
    pub companions: Arc<[Companion]>,
}

#[derive(Clone)]
pub struct Companion {
    /// Its `path` leads to it from the folder of the main source.
    pub source: Source,
    /// Whether it is compiled on its own, and only if the program does not build without it.
    pub is_a_unit: bool,
}

/// What a stretch of a source is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lexeme {
    /// One character of it.
    Code,
    Comment,
    /// A string or a character, with its quotes.
    Literal,
}

impl Source {
    pub fn new(path: &Path, language: Language, bytes: Vec<u8>) -> Self {
        let (text, encoding) = decode(&bytes, encoding_of([&bytes]));
        Self { path: path.to_owned(), language, bytes, encoding, text, companions: Arc::default() }
    }

    /// Another text, saved as this one was.
    pub fn with_text(&self, text: String) -> Self {
        let bytes = [self.split_mark().0, &self.encoding.encode(&text).0].concat();
        Self { bytes, text, ..self.clone() }
    }

    /// Its bytes: UTF-8's byte order mark if it has that, and the rest.
    fn split_mark(&self) -> (&[u8], &[u8]) {
        let mark = Encoding::for_bom(&self.bytes).filter(|(encoding, _)| *encoding == UTF_8);
        self.bytes.split_at(mark.map_or(0, |(_, length)| length))
    }

    /// The whole text, in order.
    pub fn lexemes(&self) -> impl Iterator<Item = (Lexeme, &str)> {
        let (is_python, mut rest) = (self.language == Language::Python, self.text.as_str());
        iter::from_fn(move || {
            let first = rest.chars().next()?;
            let up_to = |start: usize, end: &str| {
                rest[start..].find(end).map_or(rest.len(), |at| start + at + end.len())
            };
            let (lexeme, length) = match first {
                '#' if is_python => (Lexeme::Comment, up_to(1, "\n")),
                '/' if !is_python && rest.starts_with("//") => (Lexeme::Comment, up_to(2, "\n")),
                '/' if !is_python && rest.starts_with("/*") => (Lexeme::Comment, up_to(2, "*/")),
                _ if rest.starts_with(r#"""""#) || rest.starts_with("'''") => {
                    (Lexeme::Literal, up_to(3, &rest[..3]))
                }
                '"' | '\'' if let Some(length) = literal_length(rest, first) => {
                    (Lexeme::Literal, length)
                }
                _ => (Lexeme::Code, first.len_utf8()),
            };
            let taken;
            (taken, rest) = rest.split_at(length);
            Some((lexeme, taken))
        })
    }

    /// The text with every comment and every literal turned into spaces.
    pub fn code(&self) -> String {
        self.blanked(|lexeme, _| lexeme != Lexeme::Code)
    }

    /// The text with every comment turned into spaces.
    pub fn without_comments(&self) -> String {
        self.blanked(|lexeme, _| lexeme == Lexeme::Comment)
    }

    /// The text with a space for each byte of a character that `is_blanked`, so that all else
    /// keeps its place.
    pub fn blanked(&self, is_blanked: impl Fn(Lexeme, char) -> bool) -> String {
        let characters =
            self.lexemes().flat_map(|(lexeme, text)| text.chars().map(move |it| (lexeme, it)));
        let blank = |(lexeme, it): (Lexeme, char)| match it != '\n' && is_blanked(lexeme, it) {
            true => iter::repeat_n(' ', it.len_utf8()),
            false => iter::repeat_n(it, 1),
        };
        characters.flat_map(blank).collect()
    }

    /// What the compiler is given, and the encoding of the literals in that.
    ///
    /// Comments in another encoding than UTF-8 are left out. javac and rustc refuse them, and in GBK
    /// half a character can be a `\`, which makes gcc take the next line for a comment too.
    pub fn for_the_compiler(&self) -> (Cow<'_, [u8]>, &'static Encoding) {
        if self.encoding == UTF_8 || self.language == Language::Python {
            return (Cow::Borrowed(self.split_mark().1), UTF_8);
        }
        // A comment that was pasted in may be all that is not UTF-8.
        let as_utf_8 = Self { text: decode(&self.bytes, UTF_8).0, ..self.clone() };
        let text = as_utf_8.without_comments();
        if is_unambiguous(text.as_bytes()) && !text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            return (Cow::Owned(text.into()), UTF_8);
        }
        let text = self.without_comments();
        // C keeps the bytes of its literals, so a program may rely on their number.
        let keeps_bytes = self.language.is_c_family() && !text.is_ascii();
        let (bytes, encoding, _) = if keeps_bytes { self.encoding } else { UTF_8 }.encode(&text);
        (Cow::Owned(bytes.into_owned()), encoding)
    }

    /// The first line, from 1, whose code has `word` as a whole word.
    pub fn line_with(&self, word: &str) -> Option<usize> {
        let is_gap = |character: char| !character.is_alphanumeric() && character != '_';
        let code = self.code();
        Some(1 + code.lines().position(|line| line.split(is_gap).any(|other| other == word))?)
    }
}

/// The length of the literal that `quote` opens at the start of `text`, if its line has all of it.
fn literal_length(text: &str, quote: char) -> Option<usize> {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            '\n' => break,
            _ if character == quote => return Some(at + 1),
            _ => {}
        }
    }
    None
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

    #[test]
    fn only_literals_keep_an_encoding_other_than_utf_8() {
        let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
        let built = |language, text: &str| {
            let source = Source::new(Path::new("a"), language, gbk(text));
            let (bytes, encoding) = source.for_the_compiler();
            (bytes.into_owned(), encoding.name())
        };
        let words = |(bytes, encoding): (Vec<u8>, _)| (bytes.trim_ascii().to_vec(), encoding);
        assert_eq!(words(built(Language::C, "//读入姓名\nf();")), (b"f();".into(), "UTF-8"));
        let (code, both) = ("f(\"请输入姓名\");", "f(\"请输入姓名\");//读入");
        assert_eq!(words(built(Language::C, both)), (gbk(code), "GBK"));
        assert_eq!(words(built(Language::Java, both)), (code.into(), "UTF-8"));

        let mixed = Source::new(Path::new("a"), Language::C, [code.into(), gbk("//读入")].concat());
        assert_eq!(mixed.for_the_compiler().0.trim_ascii(), code.as_bytes());
    }
}
