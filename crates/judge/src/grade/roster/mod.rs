//! Whose each file is.
//!
//! Two people must never share a row. A folder that holds several is taken for a group, and one
//! that may hold several is marked, so that no program is chosen from it.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::files::{Entry, Kind};
use super::layout::Layout;
use super::likeness::{Likeness, Name};
use super::naming::{Owner, folder_stem, is_a_number, is_paperwork, stem};
use crate::problems::FileNames;

/// A number this long is a student's, and no class's.
const STUDENT_NUMBER: usize = 8;

pub struct Student {
    pub name: String,
    pub files: Vec<Handed>,
    /// Whether the names of the files could be those of several people.
    pub may_be_several: bool,
}

/// A file that a student handed in.
pub struct Handed {
    pub entry: Entry,
    /// The part of its path that the student chose, after any folder that names its problem.
    pub chosen: String,
}

pub struct Roster {
    pub layout: Layout,
    pub students: Vec<Student>,
    /// Files that are nobody's.
    pub ignored: Vec<Entry>,
}

impl Roster {
    /// `entries` are in the order of their paths.
    pub fn new(entries: &[Entry], names: &FileNames<'_>) -> Self {
        let (ignored, entries): (Vec<_>, Vec<_>) =
            entries.iter().cloned().partition(|entry| matches!(entry.kind, Kind::Litter));
        let layout = Layout::of(&entries, names);
        let mut register = Register { layout, names, owners: BTreeMap::new(), ignored };
        register.enter(&Node::all(&entries, 0), "", "");
        let namesakes = register.owners.keys().map(|(name, _)| name.clone()).counts();
        let student = |((name, id), files): ((String, String), Vec<Handed>)| {
            let may_be_several = may_be_several(&name, layout, &files, names);
            let needs_id = namesakes[&name] > 1 && !id.is_empty();
            Student {
                name: if needs_id { format!("{name} ({id})") } else { name },
                files,
                may_be_several,
            }
        };
        let students = register.owners.into_iter().map(student).collect();
        Self { layout, students, ignored: register.ignored }
    }
}

/// Whether two sources of one owner have names that could be two other people's.
fn may_be_several(owner: &str, layout: Layout, files: &[Handed], names: &FileNames<'_>) -> bool {
    let own = Name::of(owner, names);
    let is_surely_one = own.likeness == Likeness::Person
        || owner.chars().filter(char::is_ascii_digit).count() >= STUDENT_NUMBER;
    let is_another = |name: &Name| match name.likeness {
        Likeness::Work => false,
        Likeness::Unknown if is_surely_one => false,
        _ => !own.key.contains(&name.key),
    };
    let sources = files.iter().filter(|file| file.entry.is_a_source());
    // The first such name in a path decides, since all below it belong to that person.
    let others = sources.flat_map(|file| {
        file.chosen.split('/').map(|part| Name::of(stem(part), names)).find(is_another)
    });
    layout != Layout::Moodle && !others.map(|name| name.key).all_equal()
}

struct Register<'a> {
    layout: Layout,
    names: &'a FileNames<'a>,
    /// By name, and by what tells namesakes apart.
    owners: BTreeMap<(String, String), Vec<Handed>>,
    ignored: Vec<Entry>,
}

impl Register<'_> {
    /// Takes in a folder of students, which may be that of one `group` or for one `problem`.
    fn enter(&mut self, nodes: &[Node<'_>], group: &str, problem: &str) {
        let has_source_folder = nodes.iter().any(|node| node.name() == "source");
        let (strays, nodes): (Vec<_>, Vec<_>) = nodes.iter().partition(|node| {
            // Lemon keeps its tests, and their checkers, beside the contestants.
            let is_data = node.name() == "data" && (has_source_folder || !node.has_source());
            self.layout.owner(node.name()).is_none() && (node.is_paperwork(self.names) || is_data)
        });
        self.ignored.extend(strays.iter().flat_map(|node| node.entries).cloned());

        let is_a_problem = |node: &Node<'_>| self.names.find(node.stem()).is_some();
        let are_numbered = nodes.iter().any(|it| is_a_number(it.stem()) && !is_a_problem(it));
        let contenders =
            nodes.iter().filter(|it| it.is_a_folder() || it.has_source()).collect_vec();
        // One student may have a folder for each of two projects, but a whole class seldom has.
        let are_all_groups = contenders.iter().all(|node| {
            node.others(self.names).iter().filter(|(it, _)| it.is_a_folder()).count() >= 2
        });
        for node in &nodes {
            let is_systems = |part: &String| self.layout.owner(part).is_some();
            let holds_a_download = node.entries.iter().any(|it| it.parts.iter().any(is_systems));
            let is_for_a_problem = node.is_a_folder()
                && self.names.find(node.stem()).is_some()
                && !(are_numbered && is_a_number(node.stem()));
            if let Some(owner) = self.layout.owner(node.name()) {
                self.add(node, owner, group, problem);
            } else if is_for_a_problem {
                self.enter(&node.children(), group, node.stem());
            } else if holds_a_download
                || node.is_a_group(self.names, (nodes.len(), contenders.len()), are_all_groups)
            {
                let name = if contenders.len() == 1 { "" } else { node.stem() };
                self.enter(&node.children(), format!("{group} {name}").trim(), problem);
            } else {
                self.add(node, Owner::by_hand(node.stem(), self.names), group, problem);
            }
        }
    }

    fn add(
        &mut self,
        node: &Node<'_>,
        Owner { name, id, rest }: Owner,
        group: &str,
        problem: &str,
    ) {
        for entry in node.entries {
            let below = entry.parts[node.depth + 1..].iter().map(String::as_str);
            let chosen =
                [problem, &rest].into_iter().chain(below).filter(|it| !it.is_empty()).join("/");
            let repeat = (entry.repeat > 0).then(|| (entry.repeat + 1).to_string());
            let id = [id.as_deref().unwrap_or(group), &repeat.unwrap_or_default()].join(" ");
            let files = self.owners.entry((name.clone(), id.trim().to_owned())).or_default();
            files.push(Handed { entry: entry.clone(), chosen });
        }
    }
}

/// A file, or a folder with all that is below it.
struct Node<'a> {
    entries: &'a [Entry],
    depth: usize,
}

impl<'a> Node<'a> {
    fn all(entries: &'a [Entry], depth: usize) -> Vec<Self> {
        let runs = entries.chunk_by(|a, b| a.parts.get(depth) == b.parts.get(depth));
        runs.filter(|run| run[0].parts.len() > depth)
            .map(|entries| Self { entries, depth })
            .collect()
    }

    fn children(&self) -> Vec<Self> {
        Self::all(self.entries, self.depth + 1)
    }

    fn name(&self) -> &str {
        &self.entries[0].parts[self.depth]
    }

    fn stem(&self) -> &str {
        if self.is_a_folder() { folder_stem(self.name()) } else { stem(self.name()) }
    }

    fn is_a_folder(&self) -> bool {
        let last = &self.entries[self.entries.len() - 1];
        last.parts.len() > self.depth + 1 || matches!(last.kind, Kind::Folder)
    }

    fn has_source(&self) -> bool {
        self.entries.iter().any(Entry::is_a_source)
    }

    fn is_paperwork(&self, names: &FileNames<'_>) -> bool {
        match self.entries[0].kind {
            _ if self.is_a_folder() => false,
            Kind::Header(_) => true,
            Kind::Other => is_paperwork(self.name(), names),
            _ => false,
        }
    }

    /// What it holds that could be named after someone else, each such name once.
    fn others(&self, names: &FileNames<'_>) -> Vec<(Self, Name)> {
        let own = Name::of(self.stem(), names).key;
        let within = |child: Self| match Name::of(child.stem(), names) {
            name if name.likeness == Likeness::Work => child.others(names),
            name if own.contains(&name.key) => Vec::new(),
            name => vec![(child, name)],
        };
        let children = self.children().into_iter().filter(|it| !it.is_paperwork(names));
        let others = children.flat_map(within).sorted_by_key(|(node, _)| !node.has_source());
        others.unique_by(|(_, name)| name.key.clone()).collect()
    }

    /// Whether it is a folder of students. `beside` counts all in its own folder, and of those the
    /// folders and sources. `is_likely` says that they all have the shape of a group.
    fn is_a_group(&self, names: &FileNames<'_>, beside: (usize, usize), is_likely: bool) -> bool {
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
        let digits = self.stem().chars().filter(char::is_ascii_digit).count();
        match own.likeness {
            Likeness::Person => beside.1 == 1 && people >= 2,
            _ if people >= 2 || own.is_a_groups && people >= 1 => true,
            // A name of one letter may be a student's.
            Likeness::Work if self.stem().len() > 1 => !others.is_empty(),
            _ if beside.0 == 1 && own_work == 0 => !others.is_empty(),
            _ if digits >= STUDENT_NUMBER => false,
            _ => with_work >= 2 + 2 * own_work && (beside.1 == 1 || own.is_a_groups || is_likely),
        }
    }
}

#[cfg(test)]
mod tests;
