//! How the judge that a package was made for marks a program.

use anyhow::{Result, ensure};
use common::language::Message;
use itertools::Itertools;

use super::language::Language;
use super::scoring::Scoring;

pub struct Marking {
    /// What was read, in one line.
    pub summary: Message,
    pub scoring: Scoring,
    pub files: FileIo,
    pub entry: EntryRules,
}

/// The files in which a program finds its input and leaves its output, in place of the standard ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FileIo {
    pub input: Option<String>,
    pub output: Option<String>,
}

/// Which sources may be handed in.
#[derive(Default)]
pub struct EntryRules {
    pub barred: Vec<Language>,
    /// The setting that bars them.
    pub barred_by: &'static str,
    pub kibibytes: Option<u64>,
}

impl FileIo {
    /// `STEM.in` and `STEM.out`.
    pub fn named(stem: &str) -> Self {
        Self { input: Some(format!("{stem}.in")), output: Some(format!("{stem}.out")) }
    }

    /// The same, for a `stem` that somebody typed.
    pub fn typed(stem: &str) -> Result<Self, Message> {
        let is_plain = |character: char| character.is_alphanumeric() || "-_".contains(character);
        if !stem.is_empty() && stem.chars().all(is_plain) {
            return Ok(Self::named(stem));
        }
        Err(message!(
            "expected a name of letters, digits, - and _, such as `toy` for toy.in and toy.out"
        ))
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.input.iter().chain(&self.output)
    }

    pub fn is_standard(&self) -> bool {
        *self == Self::default()
    }
}

impl EntryRules {
    pub fn check(&self, language: Language, bytes: usize) -> Result<()> {
        ensure!(
            !self.barred.contains(&language),
            message!(
                "no program in {languages} can be judged, because of the package's `{setting}`",
                setting = self.barred_by,
                languages = self.barred.iter().map(|it| it.name()).join(", ")
            )
        );
        let most = self.kibibytes.unwrap_or(u64::MAX);
        ensure!(
            bytes.div_ceil(1024) as u64 <= most,
            message!("the problem takes no source over {most} KiB")
        );
        Ok(())
    }
}
