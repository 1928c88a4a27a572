//! A test that came with a problem, both as it was saved and in the form that programs expect.

use std::sync::Arc;

use encoding_rs::Encoding;

use super::allowance::Allowance;
use super::checker::Judge;

pub struct StoredTest {
    /// That of its file, safe to show.
    pub name: String,
    /// In its [`cleaned`] form.
    pub input: String,
    /// The other forms in which a program may be given it, each with the encoding in which its
    /// output is then read. The first is the file itself.
    pub forms: Vec<(Vec<u8>, &'static Encoding)>,
    /// The right answer, and then any other way to read its file. None if no answer is needed.
    pub answers: Vec<String>,
    pub visibility: Visibility,
    /// Its own limits and its own way of judging, which a package can give each test.
    pub allowance: Option<Allowance>,
    pub judge: Option<Arc<Judge>>,
}

/// What a test's path says it is for. Students are shown only a sample.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Visibility {
    Sample,
    Unmarked,
    Secret,
}

impl Visibility {
    /// `path` starts below the problem's folder.
    pub fn of(path: &str) -> Self {
        let has = |words: &[&str]| words.iter().any(|word| path.to_lowercase().contains(word));
        // `resample` and `非样例` ("not a sample") hold the word, but do not name a sample.
        pattern!(SAMPLE = r"(?:^|[^a-zA-Z])(?i:sample)|[a-z]Sample|样例");
        pattern!(DENIED = r"(?i)no[nt]?[ _-]?sample|非样例");
        match (has(&["secret", "hidden"]), SAMPLE.is_match(path) && !DENIED.is_match(path)) {
            (true, _) => Self::Secret,
            (false, true) => Self::Sample,
            (false, false) => Self::Unmarked,
        }
    }
}

/// `text` with one `\n` at the end of every line, and without the marks that editors put around it.
pub fn cleaned(text: &str) -> String {
    pattern!(LINE_END = r"\r+\n|\r");
    // A program that is given a file as it was saved may echo its byte order mark.
    let text = text.trim_start_matches('\u{feff}');
    // DOS ends a file with Ctrl-Z, and a later editor may add a line end after that.
    let text = text.trim_end_matches(['\r', '\n']).strip_suffix('\u{1a}').unwrap_or(text);
    let text = LINE_END.replace_all(text.trim_end_matches('\u{1a}'), "\n");
    if text.is_empty() || text.ends_with('\n') { text.into_owned() } else { format!("{text}\n") }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    #[test]
    fn only_a_path_that_says_sample_makes_one() {
        use super::Visibility;
        for path in ["samples/1.in", "sum_sample2.in", "bigSample.in", "大样例/1.in"] {
            assert!(Visibility::of(path) == Visibility::Sample, "{path}");
        }
        for path in ["resample2.in", "非样例/2.in", "non-sample/1.in", "secret/sample.in"] {
            assert!(Visibility::of(path) != Visibility::Sample, "{path}");
        }
    }

    #[test]
    fn every_way_of_saving_a_text_is_cleaned_alike() {
        for saved in [
            "1\n\n2\n",
            "1\n\n2",
            "1\r\r2\r",
            "1\r\r\n\r\r\n2\r\r\n",
            "\u{feff}1\r\n\r\n2\r\n\u{1a}",
            "1\r\n\r\n2\u{1a}\u{1a}\r\n",
        ] {
            assert_eq!(super::cleaned(saved), "1\n\n2\n", "{saved:?}");
        }
        assert_eq!(super::cleaned(""), "");
    }
}
