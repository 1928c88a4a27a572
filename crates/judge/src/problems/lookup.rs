//! Finding a problem by any name that a student knows it by.

use super::ALL;
use crate::engine::{Origin, Problem};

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

pub fn find(name: &str) -> Option<&'static dyn Problem> {
    // A path is never an id, however it is spelt.
    let wanted = Some(key(name)).filter(|_| !name.contains(['/', '\\', '.']))?;
    ALL.into_iter().find(|&problem| {
        keys(problem).any(|key| {
            key == wanted || key == format!("p{wanted}") && name.contains(char::is_alphabetic)
        })
    })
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

/// The problem that a word of a file's name stands for.
pub fn in_file_name(word: &str) -> Option<&'static dyn Problem> {
    let is_called = |problem: &&dyn Problem| {
        let Origin { stems, ids, .. } = problem.origin();
        stems.iter().any(|stem| stem.eq_ignore_ascii_case(word))
            || ids.iter().any(|id| id.trim_start_matches(|it: char| !it.is_ascii_digit()) == word)
    };
    find(word).or_else(|| ALL.into_iter().find(is_called))
}
