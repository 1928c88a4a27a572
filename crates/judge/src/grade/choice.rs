//! Which of a student's files answers a problem. Where that is in doubt, nothing is guessed.

use std::fs;
use std::path::Path;

use anyhow::Result;
use itertools::{Itertools, join};

use super::files::{Entry, Kind};
use super::naming::{problem_in, stem, without_copy_mark};
use super::roster::Student;
use crate::engine::{Message, Problem};
use crate::problems::FileNames;
use crate::run::{Language, Source};

/// How many files a note names.
const NAMED: usize = 6;

pub struct Choice {
    /// The file's path in the download.
    pub file: Option<String>,
    pub source: Result<Source, Lack>,
    pub note: Option<Message>,
}

/// Why there is no source. Like the verdicts, these words never change.
#[derive(Clone, Copy)]
pub enum Lack {
    Missing,
    Unsupported,
    Doubtful,
}

impl Lack {
    pub fn word(self) -> &'static str {
        match self {
            Self::Missing => "missing",
            Self::Unsupported => "unsupported",
            Self::Doubtful => "doubtful",
        }
    }
}

/// `is_the_only_one` says that no other problem is being graded, so a file need not name it.
pub fn choose(
    student: &Student,
    problem: &dyn Problem,
    names: &FileNames<'_>,
    is_the_only_one: bool,
) -> Result<Choice> {
    let files = student.files.iter().filter(|(entry, _)| !matches!(entry.kind, Kind::Folder));
    let naming = |wanted: Option<&str>| {
        files.clone().filter(|(_, chosen)| problem_in(chosen, names) == wanted).collect_vec()
    };
    let (named, unnamed) = (naming(Some(problem.name())), naming(None));
    let has_source = |files: &[&(Entry, String)]| {
        files.iter().any(|(it, _)| matches!(it.kind, Kind::Source(..)))
    };
    let candidates = if has_source(&named) || !is_the_only_one {
        named.clone()
    } else {
        [&named[..], &unnamed].concat()
    };

    let mut sources = Vec::new();
    for (entry, _) in &candidates {
        if let Kind::Source(language, location) = &entry.kind
            && let Ok(bytes) = fs::read(location)
        {
            let name = entry.parts[entry.parts.len() - 1].trim_end_matches(".txt");
            sources.push((
                entry.path(),
                Source::new(Path::new(&name.replace(['/', '\\'], "_")), *language, bytes),
            ));
        }
    }
    let all = listed(sources.iter().map(|(path, _)| path.clone()));
    let rivals = named.iter().chain(&unnamed).filter(|(it, _)| matches!(it.kind, Kind::Source(..)));
    let rivals = rivals.map(|(entry, _)| entry.path()).collect_vec();
    let mut sources =
        sources.into_iter().unique_by(|(_, source)| source.bytes.clone()).collect_vec();
    let mut prefer = |is_likelier: &dyn Fn(&Source) -> bool| {
        if sources.iter().any(|(_, source)| is_likelier(source)) {
            sources.retain(|(_, source)| is_likelier(source));
        }
    };
    prefer(&|source| source.language == Language::Python || source.line_with("main").is_some());
    prefer(&|source| {
        names.find(&without_copy_mark(stem(&source.path.to_string_lossy()))).is_some()
    });

    let lacking = |lack, file, note| Ok(Choice { file, source: Err(lack), note: Some(note) });
    let paths = |files: &[&(Entry, String)]| listed(files.iter().map(|(entry, _)| entry.path()));
    if sources.len() > 1 {
        return lacking(
            Lack::Doubtful,
            None,
            message!("Several files could be the answer, so none was graded: {files}", files = all),
        );
    }
    if let Some((path, source)) = sources.pop() {
        let note = (rivals.len() > 1).then(|| {
            message!(
                "This was chosen from several files: {files}",
                files = listed(rivals.into_iter())
            )
        });
        return Ok(Choice { file: Some(path), source: Ok(source), note });
    }
    for (entry, _) in candidates.iter().chain(&unnamed) {
        let reason = match &entry.kind {
            Kind::Unusable(reason) => reason.clone(),
            Kind::Source(..) if candidates.iter().any(|(it, _)| it.parts == entry.parts) => {
                message!("it cannot be read")
            }
            _ => continue,
        };
        return lacking(
            Lack::Unsupported,
            Some(entry.path()),
            message!("{file} was not graded: {reason}.", file = entry.path(), reason),
        );
    }
    match (candidates.first(), files.clone().collect_vec()) {
        (None, _) if has_source(&unnamed) => lacking(
            Lack::Doubtful,
            None,
            message!(
                "No file's name says which problem it answers: {files}",
                files = paths(&unnamed)
            ),
        ),
        (Some((entry, _)), _) => {
            let note = message!(
                "There is no C, C++, Rust, Python or Java source, only: {files}",
                files = paths(&candidates)
            );
            lacking(Lack::Unsupported, Some(entry.path()), note)
        }
        (None, others) if others.is_empty() => {
            lacking(Lack::Missing, None, message!("Nothing was handed in."))
        }
        (None, others) => lacking(
            Lack::Missing,
            None,
            message!(
                "Nothing was handed in for this problem, only: {files}",
                files = paths(&others)
            ),
        ),
    }
}

fn listed(paths: impl ExactSizeIterator<Item = String>) -> String {
    let more = if paths.len() > NAMED { ", …" } else { "" };
    join(paths.take(NAMED), ", ") + more
}
