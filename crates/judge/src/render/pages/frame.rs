//! What both pages have.

use common::language::{Locale, spoken};
use common::text::visible;
use itertools::Itertools;

use crate::class::results::{Row, Standing};
use crate::model::{Message, Score, Verdict};

pub struct Frame {
    pub language: &'static str,
    pub title: String,
}

/// How one test went.
pub struct TestMark {
    pub letter: char,
    pub is_passed: bool,
    pub title: String,
}

impl Frame {
    pub fn new(title: impl ToString) -> Self {
        Self {
            language: if spoken() == Locale::Chinese { "zh-CN" } else { "en" },
            title: visible(&title.to_string()),
        }
    }
}

impl TestMark {
    fn new(verdict: Verdict, title: String) -> Self {
        let is_passed = verdict == Verdict::Accepted;
        let initial = verdict.to_string().chars().next().filter(|_| !is_passed);
        Self { letter: initial.map_or('✓', |it| it.to_ascii_uppercase()), is_passed, title }
    }

    /// `purposes` are left out where they may not be shown.
    pub fn all(tests: &[Verdict], purposes: &[Message]) -> Vec<Self> {
        let mark = |(index, &verdict): (usize, &Verdict)| {
            let purpose = purposes.get(index).map(|it| format!(" {it}")).unwrap_or_default();
            Self::new(verdict, format!("{:02}{purpose}: {}", index + 1, verdict.title()))
        };
        tests.iter().enumerate().map(mark).collect()
    }

    /// One of each kind that `rows` have.
    pub fn key<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Vec<Self> {
        let verdicts = rows.into_iter().flat_map(|row| row.tests.iter().copied());
        let kinds = verdicts.unique_by(|&it| it as u8).sorted_by_key(|&it| it as u8);
        kinds.map(|verdict| Self::new(verdict, verdict.title().into())).collect()
    }
}

/// The style of a verdict.
pub fn tone(standing: Standing) -> &'static str {
    match standing {
        Standing::ACCEPTED => "good",
        Standing::Judged(_) => "bad",
        Standing::Lacking(_) => "",
    }
}

/// A score, or a dash for none.
pub fn figure(score: Option<Score>) -> String {
    score.map_or("–".to_owned(), |score| score.to_string())
}
