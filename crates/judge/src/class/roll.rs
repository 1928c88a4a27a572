//! Who is in a download, and what each handed in. Nothing is built or run.

use std::path::Path;

use anyhow::{Result, ensure};

use super::choice::Chooser;
use super::download::{self, Entry, EntryKind};
use super::layout::Layout;
use super::ownership::{Listing, Ownership, Student};
use super::person::Person;
use super::results::Standing;
use super::roster;
use crate::files::Scratch;
use crate::model::{Cancel, Message, Problem};
use crate::problems::FileNames;

pub struct ClassRoll {
    pub layout: Layout,
    pub students: Vec<Student>,
    /// Files that are nobody's.
    pub ignored: Vec<Entry>,
}

impl ClassRoll {
    /// What is in zips is taken out into `unpacked`.
    pub fn read(
        path: &Path,
        roster: Option<&[Person]>,
        names: &FileNames<'_>,
        unpacked: &Scratch,
        cancel: &Cancel,
    ) -> Result<Self> {
        let Ownership { layout, mut students, ignored } =
            Ownership::new(&download::list(path, unpacked, cancel)?, names);
        ensure!(
            !students.is_empty(),
            message!("{path} holds no student's work", path = path.display())
        );
        if let Some(people) = roster {
            students = roster::settle(people, students, layout, names);
        }
        Ok(Self { layout, students, ignored })
    }

    /// For a class that is graded on so many `problems`.
    pub fn chooser<'a>(&'a self, names: FileNames<'a>, problems: usize) -> Chooser<'a> {
        Chooser { names, is_the_only_one: problems == 1, shared: &self.ignored }
    }

    /// The files that are nobody's, but for litter.
    pub fn left_out(&self) -> Vec<String> {
        let is_work = |it: &&Entry| !matches!(it.kind, EntryKind::Folder | EntryKind::Litter);
        self.ignored.iter().filter(is_work).map(Entry::path).collect()
    }
}

/// What a teacher looks over before grading.
pub struct RollCall {
    /// How the download was read.
    pub layout: Message,
    pub students: Vec<Presence>,
    pub left_out: Vec<String>,
}

pub struct Presence {
    pub name: String,
    /// There is a roster, and this is nobody on it.
    pub is_unlisted: bool,
    /// For each problem, the files that would be scored, or why there are none.
    pub work: Vec<Result<Vec<String>, (Standing, Message)>>,
}

impl RollCall {
    pub fn of(
        download: &Path,
        roster: Option<&[Person]>,
        problems: &[&Problem],
        cancel: &Cancel,
    ) -> Result<Self> {
        let (unpacked, names) = (Scratch::new()?, FileNames::new(problems.iter().copied()));
        let roll = ClassRoll::read(download, roster, &names, &unpacked, cancel)?;
        let chooser = roll.chooser(names, problems.len());
        let presence = |student: &Student| {
            let work = |problem: &&Problem| match chooser.choose(student, &problem.about.name) {
                Ok(all) => Ok(all.iter().map(|it| student.files[it.file].entry.path()).collect()),
                Err(lack) => Err((Standing::Lacking(lack.reason), lack.note)),
            };
            Presence {
                name: student.name.clone(),
                is_unlisted: student.listing == Listing::Unlisted,
                work: problems.iter().map(work).collect(),
            }
        };
        let students = roll.students.iter().map(presence).collect();
        Ok(Self { layout: roll.layout.description(), students, left_out: roll.left_out() })
    }
}
