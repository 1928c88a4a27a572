//! Finding a problem by any name that a student knows it by.

use super::ALL;
use crate::model::{Origin, Problem};

/// Names below this Jaro similarity have little more than their length in common.
const ALIKE: f64 = 0.75;

/// Case and punctuation make no difference, and nor does the name of Luogu or Codeforces in front.
fn key(name: &str) -> String {
    let key: String = name.to_lowercase().chars().filter(|it| it.is_alphanumeric()).collect();
    let sites = ["luogu", "洛谷", "codeforces", "cf", "gym"];
    sites.iter().fold(key.as_str(), |key, site| key.strip_prefix(site).unwrap_or(key)).to_owned()
}

fn keys(problem: &dyn Problem) -> impl Iterator<Item = String> {
    let origin = problem.origin();
    [problem.name(), origin.title].into_iter().chain(origin.ids.iter().copied()).map(key)
}

fn answers_to(problem: &dyn Problem, name: &str) -> bool {
    let wanted = key(name);
    // A path is never an id, however it is spelt.
    !name.contains(['/', '\\', '.'])
        && !wanted.is_empty()
        && keys(problem).any(|key| {
            key == wanted || key == format!("p{wanted}") && name.contains(char::is_alphabetic)
        })
}

pub fn find(name: &str) -> Option<&'static dyn Problem> {
    ALL.into_iter().find(|&problem| answers_to(problem, name))
}

/// The problem that a name which is none was most likely meant for.
pub fn nearest(name: &str) -> Option<&'static dyn Problem> {
    let wanted = key(name);
    let likeness = |key: String| {
        if key.contains(&wanted) && wanted.len() > 2 { 1.0 } else { strsim::jaro(&key, &wanted) }
    };
    let scored = ALL.map(|problem| (keys(problem).map(likeness).fold(0.0, f64::max), problem));
    scored
        .into_iter()
        .filter(|&(score, _)| score >= ALIKE)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, problem)| problem)
}

/// The problems that the names of a class's files may mention.
pub struct FileNames<'a>(Vec<&'a dyn Problem>);

impl<'a> FileNames<'a> {
    /// Beside one of the ten, a file for another is told apart, though that one is not `graded`.
    pub fn new(graded: &[&'a dyn Problem]) -> Self {
        let has_one_of_ours = graded.iter().any(|problem| problem.folder().is_none());
        Self([graded, if has_one_of_ours { &ALL } else { &[] }].concat())
    }

    /// The name of the problem that `word` stands for.
    pub fn find(&self, word: &str) -> Option<&'a str> {
        let is_called = |problem: &&&dyn Problem| {
            let Origin { stems, ids, .. } = problem.origin();
            answers_to(**problem, word)
                || stems.iter().any(|stem| stem.eq_ignore_ascii_case(word))
                || ids
                    .iter()
                    .any(|id| id.trim_start_matches(|it: char| !it.is_ascii_digit()) == word)
        };
        self.0.iter().find(is_called).map(|problem| problem.name())
    }
}
