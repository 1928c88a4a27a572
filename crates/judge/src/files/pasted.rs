//! A source that comes as text, with no file whose name would tell its language.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::source::Source;
use crate::model::Language;

impl Source {
    /// `text` as a file in `encoding` would hold it, or in UTF-8 if that cannot. In C, the encoding
    /// decides how many bytes a Chinese literal has.
    pub fn pasted(stem: &str, language: Language, text: &str, encoding: &'static Encoding) -> Self {
        let (bytes, encoding) = match encoding.encode(text) {
            (bytes, encoding, false) => (bytes.into_owned(), encoding),
            _ => (text.into(), UTF_8),
        };
        let path = Path::new(stem).with_extension(language.ending());
        Self { path, language, bytes, encoding, text: text.into(), companions: Default::default() }
    }
}

/// The language that `text` looks like.
pub fn language_in(text: &str) -> Language {
    pattern!(C_FAMILY = r"(?m)^\s*#\s*include\s*[<\x22]|\bint\s+main\s*\(|\busing\s+namespace\b");
    pattern!(
        JAVA = r"\bstatic\s+(?:public\s+)?void\s+main\b|\bimport\s+java\.|\bSystem\.(?:in|out)\b"
    );
    pattern!(RUST = r"\bfn\s+main\s*\(");
    pattern!(PYTHON = r"\b(?:print|input)\s*\(|\bsys\.std|(?m)^\s*(?:def|import|from|elif)\s");
    pattern!(ONLY_CPP = r"#\s*include\s*<(?:\w+|bits/.*)>|::|\b(?:namespace|template|cin|cout)\b");
    let [as_c, as_python] =
        [Language::C, Language::Python].map(|it| Source::pasted("", it, text, UTF_8));
    let code = as_c.code();
    match () {
        () if C_FAMILY.is_match(&code) && ONLY_CPP.is_match(&code) => Language::Cpp,
        () if C_FAMILY.is_match(&code) => Language::C,
        () if JAVA.is_match(&code) => Language::Java,
        () if RUST.is_match(&code) => Language::Rust,
        () if PYTHON.is_match(&as_python.code()) || !code.contains(';') => Language::Python,
        () => Language::Cpp,
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use encoding_rs::GBK;
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn every_program_of_the_tests_is_told_by_its_text() {
        let testdata = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata");
        let folders = fs::read_dir(testdata).unwrap().map(|it| it.unwrap().path().join("programs"));
        let files = folders.flat_map(fs::read_dir).flatten().map(|it| it.unwrap().path());
        let sources = files.flat_map(|path| Source::read(&path, Language::of_source(&path)?).ok());
        let mut count = 0;
        for source in sources {
            // C++ that uses only C's headers is told by building it.
            let guess = language_in(&source.text);
            let is_like_c = source.language == Language::Cpp && guess == Language::C;
            assert!(guess == source.language || is_like_c, "{:?}: {guess:?}", source.path);
            count += usize::from(!is_like_c);
        }
        assert!(count > 50);
        assert_eq!(language_in("# include the last one\nprint(input())"), Language::Python);
    }

    #[test]
    fn an_encoding_is_kept_while_it_can_hold_the_text() {
        let bytes = |text| Source::pasted("a", Language::C, text, GBK).bytes.len();
        assert_eq!((bytes("你好"), bytes("你好🙂")), (4, 10));
    }
}
