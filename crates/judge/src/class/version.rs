//! One program that a student handed in, with those of their other files that it needs.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::download::{Entry, EntryKind, without_txt};
use super::naming::{problems_in, stem};
use super::ownership::{Student, SubmittedFile};
use crate::files::{Source, normalised};
use crate::problems::FileNames;

// Canvas numbers a file that is handed in again.
pattern!(HANDED_IN_AGAIN = r"-\d+(\.\w+)$");
pattern!(SET_ASIDE = r"(?i)(^|[^a-z])(old|backup|bak|test|te?mp)([^a-z]|$)|旧|备份|测试|草稿");

/// A program that may be the answer.
pub struct Version {
    /// Its place among the student's files.
    pub file: usize,
    /// The places of the files that it needs.
    pub parts: Vec<usize>,
    pub source: Source,
    pub claim: Claim,
}

/// What a program's path says of it, from the likeliest answer to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    NamesTheProblem,
    Nothing,
    /// It is called an old one, or a test.
    SetAside,
}

impl Version {
    /// The source at a place among the student's files, with the files that it needs. Those
    /// may be `shared` headers too.
    pub fn read(
        student: &Student,
        file: usize,
        problem: &str,
        names: &FileNames<'_>,
        shared: &[Entry],
    ) -> Option<Self> {
        let SubmittedFile { entry, chosen } = &student.files[file];
        let EntryKind::Source(language, _) = entry.kind else { return None };
        let (parts, folder) = (RefCell::new(Vec::new()), Path::new(chosen).with_file_name(""));
        let read = |path: &Path| match own_file(student, &folder.join(path)) {
            Some(part) => {
                student.files[part].entry.read().inspect(|_| parts.borrow_mut().push(part))
            }
            None => {
                let is_it =
                    |it: &&Entry| matches!(it.kind, EntryKind::Header(_)) && path == it.name();
                shared.iter().find(is_it)?.read()
            }
        };
        let is_a_unit = |other: &&SubmittedFile| {
            matches!(other.entry.kind, EntryKind::Source(it, _) if it == language && it.is_c_family())
                && Path::new(&other.chosen).with_file_name("") == folder
        };
        let units = student.files.iter().filter(is_a_unit).map(own_name).map(PathBuf::from);
        let name = entry.name().replace(['/', '\\'], "_");
        let source = Source::new(Path::new(&name), language, entry.read()?);
        let source = source.with_companions(units.collect(), &read);
        let is_kept = |&part: &usize| {
            let bytes = student.files[part].entry.read();
            source.companions.iter().any(|it| Some(&it.source.bytes) == bytes.as_ref())
        };
        let parts = parts.take().into_iter().filter(is_kept).collect();
        let claim = match () {
            () if chosen.split('/').any(|part| SET_ASIDE.is_match(stem(part))) => Claim::SetAside,
            () if problems_in(chosen, names) == [problem] => Claim::NamesTheProblem,
            () => Claim::Nothing,
        };
        Some(Self { file, parts, source, claim })
    }
}

/// The name that the student gave a file.
fn own_name(file: &SubmittedFile) -> &str {
    without_txt(file.chosen.rsplit('/').next().unwrap_or_default())
}

/// The student's file at `path`, or else their only one of that name, which their editor would find.
fn own_file(student: &Student, path: &Path) -> Option<usize> {
    // Windows minds neither case nor the kind of slash.
    let plain = |text: &str| normalised(text.to_lowercase().replace('\\', "/").as_ref());
    let wanted = plain(&path.to_string_lossy())?;
    let files = || 0..student.files.len();
    let is_there =
        |&file: &usize| plain(without_txt(&student.files[file].chosen)).as_ref() == Some(&wanted);
    let is_so_called = |&file: &usize| {
        let name = own_name(&student.files[file]).to_lowercase();
        [&*name, &*HANDED_IN_AGAIN.replace(&name, "$1")]
            .iter()
            .any(|it| wanted.ends_with(it) && !it.is_empty())
    };
    files().find(is_there).or_else(|| files().filter(is_so_called).exactly_one().ok())
}
