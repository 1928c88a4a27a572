//! A download as a tree, and which of its folders hold several students.

use itertools::Itertools;

use crate::class::download::{Entry, EntryKind};
use crate::class::likeness::{Likeness, Name};
use crate::class::naming::{folder_stem, has_a_student_number, is_paperwork, stem};
use crate::problems::FileNames;

/// A file, or a folder with all that is below it.
pub struct Branch<'a> {
    pub entries: &'a [Entry],
    pub depth: usize,
}

impl<'a> Branch<'a> {
    pub fn all(entries: &'a [Entry], depth: usize) -> Vec<Self> {
        let runs = entries.chunk_by(|a, b| a.parts.get(depth) == b.parts.get(depth));
        runs.filter(|run| run[0].parts.len() > depth)
            .map(|entries| Self { entries, depth })
            .collect()
    }

    pub fn children(&self) -> Vec<Self> {
        Self::all(self.entries, self.depth + 1)
    }

    pub fn name(&self) -> &str {
        &self.entries[0].parts[self.depth]
    }

    pub fn stem(&self) -> &str {
        if self.is_a_folder() { folder_stem(self.name()) } else { stem(self.name()) }
    }

    pub fn is_a_folder(&self) -> bool {
        let last = &self.entries[self.entries.len() - 1];
        last.parts.len() > self.depth + 1 || matches!(last.kind, EntryKind::Folder)
    }

    pub fn has_source(&self) -> bool {
        self.entries.iter().any(Entry::is_a_source)
    }

    pub fn is_paperwork(&self, names: &FileNames<'_>) -> bool {
        match self.entries[0].kind {
            _ if self.is_a_folder() => false,
            EntryKind::Header(_) => true,
            EntryKind::Other => is_paperwork(self.name(), names),
            _ => false,
        }
    }

    /// What it holds that could be named after someone else, each such name once.
    pub fn others(&self, names: &FileNames<'_>) -> Vec<(Self, Name)> {
        let own = Name::of(self.stem(), names);
        let within = |child: Self| match Name::of(child.stem(), names) {
            name if name.likeness == Likeness::Work => child.others(names),
            name if name.is_part_of(&own) => Vec::new(),
            name => vec![(child, name)],
        };
        let children = self.children().into_iter().filter(|it| !it.is_paperwork(names));
        let others = children.flat_map(within).sorted_by_key(|(branch, _)| !branch.has_source());
        others.unique_by(|(_, name)| name.key.clone()).collect()
    }

    /// Whether it is a folder of students.
    ///
    /// - `is_alone`: nothing else is in its parent folder.
    /// - `is_the_only_contender`: no other folder or source is there.
    /// - `is_likely`: all the folders and sources there have the shape of a group.
    pub fn is_a_group(
        &self,
        names: &FileNames<'_>,
        is_alone: bool,
        is_the_only_contender: bool,
        is_likely: bool,
    ) -> bool {
        let (own, others) = (Name::of(self.stem(), names), self.others(names));
        let people = others.iter().filter(|(_, it)| it.likeness == Likeness::Person).count();
        let with_work = others.iter().filter(|(it, _)| it.has_source()).count();
        let is_own_work = |it: &Self| {
            !it.is_a_folder()
                && it.has_source()
                && Name::of(it.stem(), names).likeness == Likeness::Work
        };
        // Beside a `main.c`, a `stack.c` is likelier a part of it than a student's.
        let own_work = self.children().into_iter().filter(is_own_work).count();
        // In a folder that is no student's, `1.c` and `s2.c` are students too.
        pattern!(SEAT = r"^[a-uw-zA-UW-Z]?\d$");
        let is_a_seat = |it: &Self| {
            it.has_source() && SEAT.is_match(it.stem()) && names.find(it.stem()).is_none()
        };
        let numbered = self.children().into_iter().filter(is_a_seat).count();
        let is_nobodys = own.is_a_groups || own.is_anyones || is_the_only_contender;
        match own.likeness {
            Likeness::Person => is_the_only_contender && people >= 2,
            _ if people >= 2 || own.is_a_groups && people >= 1 => true,
            _ if is_nobodys && numbered >= 2 => true,
            _ if own.is_anyones => !others.is_empty(),
            _ if is_alone && own_work == 0 => !others.is_empty(),
            _ if has_a_student_number(self.stem()) => false,
            _ => {
                with_work >= 2 + 2 * own_work
                    && (is_the_only_contender || own.is_a_groups || is_likely)
            }
        }
    }
}
