//! Finding a problem by any name that a student knows it by.

use std::sync::Arc;

use super::ten::ALL;
use crate::model::{About, Problem};

/// Names below this Jaro similarity have little more than their length in common.
const ALIKE: f64 = 0.75;

/// Case and punctuation make no difference, and nor does the name of Luogu or Codeforces in front.
fn key(name: &str) -> String {
    let key: String = name.to_lowercase().chars().filter(|it| it.is_alphanumeric()).collect();
    let sites = ["luogu", "洛谷", "codeforces", "cf", "gym"];
    sites.iter().fold(key.as_str(), |key, site| key.strip_prefix(site).unwrap_or(key)).to_owned()
}

fn keys(about: &About) -> impl Iterator<Item = String> {
    [&about.name, about.known_as()].into_iter().chain(about.ids.iter().copied()).map(key)
}

fn answers_to(about: &About, name: &str) -> bool {
    let wanted = key(name);
    // A path is never an id, however it is spelt.
    !name.contains(['/', '\\', '.'])
        && !wanted.is_empty()
        && keys(about).any(|key| {
            key == wanted || key == format!("p{wanted}") && name.contains(char::is_alphabetic)
        })
}

pub fn find(name: &str) -> Option<&'static Arc<Problem>> {
    ALL.iter().find(|problem| answers_to(&problem.about, name))
}

/// The problem that a name which is none was most likely meant for.
pub fn nearest(name: &str) -> Option<&'static Arc<Problem>> {
    let wanted = key(name);
    let likeness = |key: String| {
        if key.contains(&wanted) && wanted.len() > 2 { 1.0 } else { strsim::jaro(&key, &wanted) }
    };
    let scored =
        ALL.iter().map(|problem| (keys(&problem.about).map(likeness).fold(0.0, f64::max), problem));
    scored
        .filter(|&(score, _)| score >= ALIKE)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, problem)| problem)
}

/// The problems that the names of a class's files may mention.
pub struct FileNames<'a>(Vec<&'a About>);

impl<'a> FileNames<'a> {
    /// Beside one of the ten, a file for another is told apart, though that one is not `graded`.
    pub fn new(graded: impl IntoIterator<Item = &'a Problem>) -> Self {
        let mut known: Vec<_> = graded.into_iter().map(|problem| &problem.about).collect();
        let ten = ALL.iter().map(|problem| &problem.about);
        if ten.clone().any(|about| known.contains(&about)) {
            known.extend(ten);
        }
        Self(known)
    }

    /// The name of the problem that `word` stands for.
    pub fn find(&self, word: &str) -> Option<&'a str> {
        let is_its_number =
            |id: &&str| id.trim_start_matches(|it: char| !it.is_ascii_digit()) == word;
        let is_called = |about: &&&About| {
            answers_to(about, word)
                || about.stems.iter().any(|stem| stem.eq_ignore_ascii_case(word))
                || about.ids.iter().any(is_its_number)
        };
        self.0.iter().find(is_called).map(|about| about.name.as_str())
    }
}
