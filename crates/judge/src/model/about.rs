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
    pub stems: Vec<String>,
    pub wording: Wording,
    pub chinese: Option<Wording>,
    /// For a reader of English, where the title in `wording` is just the name.
    pub english_title: Option<&'static str>,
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
    /// Of a problem that has nothing but a name.
    pub fn called(name: String) -> Self {
        let wording = Wording { title: name.clone(), statement: String::new() };
        Self { source: name.clone(), name, wording, ..Self::default() }
    }

    /// The translation if there is one, and otherwise the author's own words.
    pub fn wording(&self, locale: Locale) -> &Wording {
        self.chinese.as_ref().filter(|_| locale == Locale::Chinese).unwrap_or(&self.wording)
    }

    pub fn title(&self, locale: Locale) -> &str {
        self.english_title
            .filter(|_| locale == Locale::English)
            .unwrap_or(&self.wording(locale).title)
    }

    /// The title that students know it by.
    pub fn known_as(&self) -> &str {
        &self.wording(Locale::Chinese).title
    }
}
