//! Whose each file is, by the names in the download alone.
//!
//! Two people must never share a row. A folder that holds several is taken for a group, and one
//! that may hold several is marked, so that no program is chosen from it.

mod branch;

use std::collections::BTreeMap;

use itertools::Itertools;

use self::branch::Branch;
use super::download::{Entry, EntryKind};
use super::layout::Layout;
use super::likeness::{Likeness, Name};
use super::naming::{Owner, has_a_student_number, is_a_number, problems_in, spelling_aside, stem};
use super::person::Person;
use crate::problems::FileNames;

#[derive(Default)]
pub struct Student {
    pub name: String,
    pub person: Person,
    pub files: Vec<SubmittedFile>,
    /// Whether the names of the files could be those of several people.
    pub may_be_several: bool,
    /// Whether another has the same name in the download.
    pub has_a_namesake: bool,
    pub listing: Listing,
}

/// What a roster says of a student.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Listing {
    /// They are on it, or there is none.
    #[default]
    Plain,
    /// They are on it, and a file in another row could be theirs.
    MayOwnOtherFiles,
    Unlisted,
}

/// A file that a student handed in.
pub struct SubmittedFile {
    pub entry: Entry,
    /// The part of its path that the student chose, after any folder that names its problem.
    pub chosen: String,
}

pub struct Ownership {
    pub layout: Layout,
    pub students: Vec<Student>,
    /// Files that are nobody's.
    pub ignored: Vec<Entry>,
}

impl Ownership {
    /// `entries` are in the order of their paths.
    pub fn new(entries: &[Entry], names: &FileNames<'_>) -> Self {
        let (ignored, entries): (Vec<_>, Vec<_>) =
            entries.iter().cloned().partition(|entry| matches!(entry.kind, EntryKind::Litter));
        let layout = Layout::of(&entries, names);
        let mut register = Register { layout, names, owners: BTreeMap::new(), ignored };
        register.enter(&Branch::all(&entries, 0), "", "");
        let Register { mut owners, ignored, .. } = register;
        if layout == Layout::Moodle {
            join_across_assignments(&mut owners, names);
        }
        let namesakes = owners.keys().map(|(name, _)| name.clone()).counts();
        let student = |((key, id), (name, files)): (Key, (String, Vec<SubmittedFile>))| {
            // Moodle knows who handed in what.
            let is_known = layout == Layout::Moodle
                && files[0].entry.parts.iter().any(|part| layout.owner(part).is_some());
            let may_be_several = !is_known && may_be_several(&name, &files, names);
            let has_a_namesake = namesakes[&key] > 1;
            let name =
                if has_a_namesake && !id.is_empty() { format!("{name} ({id})") } else { name };
            let (person, listing) = (Person::called(&name), Listing::Plain);
            Student { name, person, files, may_be_several, has_a_namesake, listing }
        };
        let students = owners.into_iter().map(student).sorted_by(|a, b| a.name.cmp(&b.name));
        Self { layout, students: students.collect(), ignored }
    }
}

/// A name, its spelling aside, and what tells namesakes apart.
type Key = (String, String);
/// Each with the name as it was first written.
type Owners = BTreeMap<Key, (String, Vec<SubmittedFile>)>;

/// Moodle numbers the students of each assignment afresh. So where there is a download for each
/// problem, a name that is in none of them twice is one student's.
fn join_across_assignments(owners: &mut Owners, names: &FileNames<'_>) {
    let downloads = |files: &[SubmittedFile]| {
        let above = files.iter().map(|file| {
            file.entry.parts.iter().take_while(|it| Layout::Moodle.owner(it).is_none()).join("/")
        });
        above.map(|path| problems_in(&path, names)).unique().collect_vec()
    };
    // One number in two downloads shows that this site keeps its numbers, so they can be trusted.
    if owners.values().any(|(_, files)| downloads(files).len() > 1) {
        return;
    }
    for keys in owners.keys().cloned().into_group_map_by(|(name, _)| name.clone()).into_values() {
        if keys
            .iter()
            .flat_map(|key| downloads(&owners[key].1))
            .filter(|it| it.len() == 1)
            .unique()
            .count()
            == keys.len()
        {
            let others = keys[1..].iter().flat_map(|key| owners.remove(key)).collect_vec();
            let files = others.into_iter().flat_map(|(_, files)| files);
            owners.entry(keys[0].clone()).or_default().1.extend(files);
        }
    }
}

/// Whether the sources of one owner have names that could be two people's.
fn may_be_several(owner: &str, files: &[SubmittedFile], names: &FileNames<'_>) -> bool {
    let own = Name::of(owner, names);
    let sources = files.iter().filter(|file| file.entry.is_a_source());
    // The first such name in a path decides, since all below it belong to that person.
    let person = |file: &SubmittedFile| {
        let mut parts = file.chosen.split('/').map(|part| Name::of(stem(part), names));
        parts.find(|name| name.likeness != Likeness::Work)
    };
    // Beside a `sum.c`, a `gcd.c` and a `prime.c` are other homework.
    let is_plain_work = |file: &SubmittedFile| {
        person(file).is_none() && !problems_in(file.entry.name(), names).is_empty()
    };
    let is_surely_one = own.likeness == Likeness::Person
        || has_a_student_number(owner)
        || sources.clone().any(is_plain_work);
    let people =
        sources.flat_map(person).filter(|it| it.likeness == Likeness::Person || !is_surely_one);
    !people.map(|name| (!name.is_part_of(&own)).then_some(name.key)).all_equal()
}

struct Register<'a> {
    layout: Layout,
    names: &'a FileNames<'a>,
    owners: Owners,
    ignored: Vec<Entry>,
}

impl Register<'_> {
    /// Takes in a folder of students, which may be that of one `group` or for one `problem`.
    fn enter(&mut self, branches: &[Branch<'_>], group: &str, problem: &str) {
        let has_source_folder = branches.iter().any(|branch| branch.name() == "source");
        let (strays, branches): (Vec<_>, Vec<_>) = branches.iter().partition(|branch| {
            // Lemon keeps its tests, and their checkers, beside the contestants.
            let is_data = branch.name() == "data" && (has_source_folder || !branch.has_source());
            self.layout.owner(branch.name()).is_none()
                && (branch.is_paperwork(self.names) || is_data)
        });
        self.ignored.extend(strays.iter().flat_map(|branch| branch.entries).cloned());

        let is_a_problem = |branch: &Branch<'_>| self.names.find(branch.stem()).is_some();
        let are_numbered = branches.iter().any(|it| is_a_number(it.stem()) && !is_a_problem(it));
        let contenders =
            branches.iter().filter(|it| it.is_a_folder() || it.has_source()).collect_vec();
        // One student may have a folder for each of two projects, but a whole class seldom has.
        let are_all_groups = contenders.iter().all(|branch| {
            branch.others(self.names).iter().filter(|(it, _)| it.is_a_folder()).count() >= 2
        });
        for branch in &branches {
            let is_systems = |part: &String| self.layout.owner(part).is_some();
            let holds_a_download = branch.entries.iter().any(|it| it.parts.iter().any(is_systems));
            let is_for_a_problem = branch.is_a_folder()
                && self.names.find(branch.stem()).is_some()
                && !(are_numbered && is_a_number(branch.stem()));
            if let Some(owner) = self.layout.owner(branch.name()) {
                self.add(branch, owner, group, problem);
            } else if is_for_a_problem {
                self.enter(&branch.children(), group, branch.stem());
            } else if holds_a_download
                || branch.is_a_group(
                    self.names,
                    branches.len() == 1,
                    contenders.len() == 1,
                    are_all_groups,
                )
            {
                let name = if contenders.len() == 1 { "" } else { branch.stem() };
                self.enter(&branch.children(), format!("{group} {name}").trim(), problem);
            } else {
                self.add(branch, Owner::by_hand(branch.stem(), self.names), group, problem);
            }
        }
    }

    fn add(
        &mut self,
        branch: &Branch<'_>,
        Owner { name, id, rest }: Owner,
        group: &str,
        problem: &str,
    ) {
        // A name with its student number is one person's, in whichever folder.
        let is_unique = has_a_student_number(&name) && name.contains(char::is_alphabetic);
        let group = if is_unique { "" } else { group };
        for entry in branch.entries {
            let below = entry.parts[branch.depth + 1..].iter().map(String::as_str);
            let chosen =
                [problem, &rest].into_iter().chain(below).filter(|it| !it.is_empty()).join("/");
            let repeat = (entry.repeat > 0).then(|| (entry.repeat + 1).to_string());
            let id = [id.as_deref().unwrap_or(group), &repeat.unwrap_or_default()].join(" ");
            let key = (spelling_aside(&name), id.trim().to_owned());
            let (_, files) = self.owners.entry(key).or_insert((name.clone(), Vec::new()));
            files.push(SubmittedFile { entry: entry.clone(), chosen });
        }
    }
}

#[cfg(test)]
pub mod tests;
