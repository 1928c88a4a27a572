//! Which of a student's files may answer a problem. Where that is in doubt, nothing is guessed.

use itertools::{Itertools, join};

use super::download::{Entry, EntryKind};
use super::naming::problems_in;
use super::ownership::{Listing, Student};
use super::version::Version;
use crate::model::{Language, Message};
use crate::problems::FileNames;

/// How many files a note names.
const NAMED: usize = 6;
/// More programs than this are no versions of one answer.
const MOST_VERSIONS: usize = 8;

/// Why nothing was judged.
pub struct Lack {
    pub reason: Reason,
    pub file: Option<String>,
    pub note: Message,
}

/// Like the verdicts, these words never change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Missing,
    Unsupported,
    Doubtful,
}

impl Reason {
    pub fn word(self) -> &'static str {
        match self {
            Self::Missing => "missing",
            Self::Unsupported => "unsupported",
            Self::Doubtful => "doubtful",
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Missing => message!("Not handed in"),
            Self::Unsupported => message!("Cannot be judged"),
            Self::Doubtful => message!("Left to the teacher"),
        }
    }
}

pub struct Chooser<'a> {
    pub names: FileNames<'a>,
    /// No other problem is being graded, so a file need not name it.
    pub is_the_only_one: bool,
    /// The files that are nobody's. A header among them is everyone's.
    pub shared: &'a [Entry],
}

impl Chooser<'_> {
    /// The programs to be scored, of which there is at least one.
    pub fn choose(&self, student: &Student, problem: &str) -> Result<Vec<Version>, Lack> {
        let files = (0..student.files.len())
            .filter(|&it| !matches!(student.files[it].entry.kind, EntryKind::Folder));
        let (mut sure, mut possible, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for file in files {
            let named = problems_in(&student.files[file].chosen, &self.names);
            match named.is_empty() || named.contains(&problem) {
                true if self.is_the_only_one || named.len() == 1 => sure.push(file),
                true => possible.push(file),
                false => others.push(file),
            }
        }
        let entry = |file: usize| &student.files[file].entry;
        let paths = |files: &[usize]| listed(files.iter().map(|&file| entry(file).path()));
        let lack = |reason, file: Option<usize>, note| {
            Err(Lack { reason, file: file.map(|file| entry(file).path()), note })
        };

        let versions = self.programs(student, &sure, problem);
        let all = paths(&versions.iter().map(|version| version.file).collect_vec());
        if versions.len() > 1 && student.may_be_several {
            let note = message!(
                "These files may be several people's, so none was graded: {files}",
                files = all
            );
            return lack(Reason::Doubtful, None, note);
        }
        if versions.iter().unique_by(|it| &it.source.bytes).count() > MOST_VERSIONS {
            let note = message!(
                "Too many files could be the answer, so none was graded: {files}",
                files = all
            );
            return lack(Reason::Doubtful, None, note);
        }
        if !versions.is_empty() {
            return Ok(versions);
        }
        for &file in sure.iter().chain(&possible) {
            let reason = match &entry(file).kind {
                EntryKind::Unusable(reason) => reason.clone(),
                EntryKind::Source(..) if sure.contains(&file) => message!("it cannot be read"),
                _ => continue,
            };
            let note = message!("{file} was not graded: {reason}.", file = entry(file).path());
            return lack(Reason::Unsupported, Some(file), note);
        }
        // A file without a name that is part of another problem's program is no answer to this one.
        let parts = self
            .programs(student, &others, problem)
            .into_iter()
            .flat_map(|it| it.parts)
            .collect_vec();
        possible.retain(|file| !parts.contains(file));
        let no_source = |files: &[usize]| {
            let note = message!(
                "There is no C, C++, Rust, Python or Java source, only: {files}",
                files = paths(files)
            );
            lack(Reason::Unsupported, files.first().copied(), note)
        };
        match sure.first() {
            None if possible.iter().any(|&file| entry(file).is_a_source()) => {
                let note = message!(
                    "No file's name says clearly which problem it answers: {files}",
                    files = paths(&possible)
                );
                lack(Reason::Doubtful, None, note)
            }
            Some(_) => no_source(&sure),
            None if student.listing == Listing::MayOwnOtherFiles => {
                let note = message!(
                    "A file under another name could be this student's. The teacher's summary lists the names that are in doubt."
                );
                lack(Reason::Doubtful, None, note)
            }
            None if others.is_empty() && possible.is_empty() => {
                lack(Reason::Missing, None, message!("Nothing was handed in."))
            }
            // An archive that was not opened, or a document, may hold the answer.
            None if others.is_empty() => no_source(&possible),
            None => {
                let files = paths(&[others, possible].concat());
                lack(
                    Reason::Missing,
                    None,
                    message!("Nothing was handed in for this problem, only: {files}"),
                )
            }
        }
    }

    /// The source at a place among the student's files.
    pub fn version(&self, student: &Student, file: usize, problem: &str) -> Option<Version> {
        Version::read(student, file, problem, &self.names, self.shared)
    }

    /// Those of `files` that are programs of their own, or all the sources if none is.
    fn programs(&self, student: &Student, files: &[usize], problem: &str) -> Vec<Version> {
        let mut all =
            files.iter().flat_map(|&file| self.version(student, file, problem)).collect_vec();
        let parts = all.iter().flat_map(|version| version.parts.clone()).collect_vec();
        let mut prefer = |is_likelier: &dyn Fn(&Version) -> bool| {
            if all.iter().any(is_likelier) {
                all.retain(is_likelier);
            }
        };
        prefer(&|it| !it.source.code().trim().is_empty());
        prefer(&|it| match it.source.language {
            Language::Python => !parts.contains(&it.file),
            _ => it.source.line_with("main").is_some(),
        });
        all
    }
}

pub fn listed(paths: impl ExactSizeIterator<Item = String>) -> String {
    let more = if paths.len() > NAMED { ", …" } else { "" };
    join(paths.take(NAMED), ", ") + more
}
