//! What people call a problem, and what they are told of it.

use common::language::Locale;

#[derive(Default, PartialEq, Eq)]
pub struct About {
    /// For commands and files.
    pub name: String,
    /// What it asks for, in one line.
    pub summary: String,
    /// Where it was first set.
    pub source: String,
    /// Its numbers on the public judges.
    pub ids: &'static [&'static str],
    /// Short names that students give its files. The first is the contest's own, if it had one.
    pub stems: &'static [&'static str],
    pub wording: Wording,
    pub chinese: Option<Wording>,
    /// Whether the statement's sections are the task, the input, the output and the limits.
    pub has_usual_sections: bool,
}

#[derive(Default, PartialEq, Eq)]
pub struct Wording {
    pub title: String,
    /// In Markdown.
    pub statement: String,
}

impl About {
    /// The translation if there is one, and otherwise the author's own words.
    pub fn wording(&self, locale: Locale) -> &Wording {
        self.chinese.as_ref().filter(|_| locale == Locale::Chinese).unwrap_or(&self.wording)
    }

    /// The title that students know it by.
    pub fn known_as(&self) -> &str {
        &self.wording(Locale::Chinese).title
    }
}
