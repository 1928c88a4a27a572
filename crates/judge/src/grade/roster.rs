//! Whose each file is, going by the layouts that teachers download.
//!
//! Where a layout is in doubt, a row too many is better than two students in one.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::files::{Entry, Kind};
use super::naming::{Owner, folder_stem, is_a_number, is_nameless, is_paperwork, stem};
use crate::problems::FileNames;

pub struct Student {
    pub name: String,
    /// Each with the part of its path that the student chose.
    pub files: Vec<(Entry, String)>,
}

pub struct Roster {
    pub students: Vec<Student>,
    /// Files that are nobody's.
    pub ignored: Vec<String>,
}

impl Roster {
    /// `entries` are in the order of their paths.
    pub fn new(entries: &[Entry], names: &FileNames<'_>) -> Self {
        let mut register = Register { names, owners: BTreeMap::new(), ignored: Vec::new() };
        register.enter(&Node::all(entries, 0), "", "");
        let namesakes = register.owners.keys().map(|(name, _)| name.clone()).counts();
        let student = |((name, id), files): ((String, String), _)| {
            let needs_id = namesakes[&name] > 1 && !id.is_empty();
            Student { name: if needs_id { format!("{name} ({id})") } else { name }, files }
        };
        Self {
            students: register.owners.into_iter().map(student).collect(),
            ignored: register.ignored,
        }
    }
}

struct Register<'a> {
    names: &'a FileNames<'a>,
    /// By name, and by what tells namesakes apart.
    owners: BTreeMap<(String, String), Vec<(Entry, String)>>,
    ignored: Vec<String>,
}

impl Register<'_> {
    /// Takes in a folder of students, which may be that of one `group` or for one `problem`.
    fn enter(&mut self, nodes: &[Node<'_>], group: &str, problem: &str) {
        let has_source_folder = nodes.iter().any(|node| node.name() == "source");
        let (strays, nodes): (Vec<_>, Vec<_>) = nodes.iter().partition(|node| {
            // Lemon keeps its tests, and their checkers, beside the contestants.
            node.is_paperwork()
                || node.name() == "data" && (has_source_folder || !node.has_source())
        });
        self.ignored.extend(strays.iter().map(|node| node.path()));

        let is_a_problem = |node: &Node<'_>| self.names.find(node.stem()).is_some();
        let are_numbered = nodes.iter().any(|it| is_a_number(it.stem()) && !is_a_problem(it));
        let contenders = nodes.iter().filter(|it| it.is_a_folder() || it.has_source()).count();
        for node in &nodes {
            let is_for_a_problem = node.is_a_folder()
                && self.names.find(node.stem()).is_some()
                && !(are_numbered && is_a_number(node.stem()));
            let people = |has_work: fn(&Node<'_>) -> bool| node.people(self.names, has_work);
            let is_a_wrapper = match (nodes.len(), contenders) {
                (1, _) => people(|_| true) >= 1,
                (_, 1) => people(|it| it.has_source()) >= 2,
                _ => false,
            };
            let is_a_group = is_nameless(node.stem()) && people(|_| true) >= 1
                || node.stem().ends_with('班') && people(|it| it.has_source()) >= 2;
            if is_for_a_problem {
                self.enter(&node.children(), group, node.stem());
            } else if is_a_wrapper {
                self.enter(&node.children(), group, problem);
            } else if is_a_group {
                let group = format!("{group} {}", node.stem());
                self.enter(&node.children(), group.trim_start(), problem);
            } else {
                self.add(node, group, problem);
            }
        }
    }

    fn add(&mut self, node: &Node<'_>, group: &str, problem: &str) {
        let Owner { name, id, rest } = Owner::of(node.name(), node.is_a_folder(), self.names);
        let files = node.entries.iter().map(|entry| {
            let below = entry.parts[node.depth + 1..].iter().map(String::as_str);
            (entry.clone(), [problem, &rest].into_iter().chain(below).join("/"))
        });
        self.owners.entry((name, id.unwrap_or(group.to_owned()))).or_default().extend(files);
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

    fn path(&self) -> String {
        self.entries[0].parts[..=self.depth].join("/")
    }

    fn is_a_folder(&self) -> bool {
        let last = &self.entries[self.entries.len() - 1];
        last.parts.len() > self.depth + 1 || matches!(last.kind, Kind::Folder)
    }

    fn has_source(&self) -> bool {
        self.entries.iter().any(|entry| matches!(entry.kind, Kind::Source(..)))
    }

    fn is_paperwork(&self) -> bool {
        !self.is_a_folder()
            && matches!(self.entries[0].kind, Kind::Other)
            && is_paperwork(self.name())
    }

    /// How many names in it could be people's. One student's folder has only those of problems and projects.
    fn people(&self, names: &FileNames<'_>, has_work: fn(&Node<'_>) -> bool) -> usize {
        let count = |child: &Self| {
            let stem = child.stem();
            if is_nameless(stem) || names.find(stem).is_some() {
                child.people(names, has_work)
            } else {
                usize::from(has_work(child) && (child.is_a_folder() || stem != "a"))
            }
        };
        match Owner::from_a_system(self.name()) {
            Some(_) => 0,
            None => self.children().iter().filter(|it| !it.is_paperwork()).map(count).sum(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::{Path, PathBuf};

    use pretty_assertions::assert_eq;

    use super::*;
    use crate::run::Language;

    /// The paths are set apart by commas, and so are the students, each with a count of files.
    fn students(paths: &str) -> String {
        let entry = |path: &str| Entry {
            parts: path.split('/').map(str::to_owned).collect(),
            kind: Language::of_source(Path::new(path))
                .map_or(Kind::Other, |language| Kind::Source(language, PathBuf::new())),
        };
        let entries = paths.split(", ").map(entry).sorted_by_key(|it| it.parts.clone());
        let roster = Roster::new(&entries.collect_vec(), &FileNames::new(&crate::problems::ALL));
        roster.students.iter().map(|it| format!("{} {}", it.name, it.files.len())).join(", ")
    }

    #[test]
    fn folders_above_the_students_are_seen_through() {
        for (paths, expected) in [
            ("下载/张三/magic.c, 下载/李四/main.c, 作业说明.docx", "张三 1, 李四 1"),
            ("下载/张三/magic.c, 下载/李四/main.c, 王五.docx", "张三 1, 李四 1, 王五 1"),
            (
                "source/GD-1/toy/toy.c, source/GD-2/toy.c, data/toy/std.c, 题面.pdf",
                "GD-1 1, GD-2 1",
            ),
            (
                "一班/张三/magic.c, 一班/李四/main.c, 二班/张三.c",
                "张三 (一班) 1, 张三 (二班) 1, 李四 1",
            ),
            ("计科2301班/张三.c, 计科2301班/李四.c, 王五_2班/幻方.c", "张三 1, 李四 1, 王五_2班 1"),
            ("第1题/张三.c, 第2题/张三.c", "张三 (第1题) 1, 张三 (第2题) 1"),
            ("all/2615/ann.c, all/toy/ann.c, all/toy/bo.c", "ann 2, bo 1"),
            ("张三/magic.c, 张三/实验报告.docx", "张三 2"),
            ("ann/one.c, ann/two.c, bo/a.c, data/1.in, Makefile", "ann 2, bo 1"),
        ] {
            assert_eq!(students(paths), expected, "{paths}");
        }
    }

    #[test]
    fn no_two_students_become_one() {
        for (paths, expected) in [
            ("2615/main.c, 1161/main.c, 1001/main.c", "1001 1, 1161 1, 2615 1"),
            ("计科_1_01_张三.c, 计科_1_02_李四.c", "计科_1_01_张三 1, 计科_1_02_李四 1"),
            ("01_作业/one.c, 02_作业/two.c", "01_作业 1, 02_作业 1"),
            (
                "Ann Bridge.c, Ann Maze.c, Magic Johnson.c",
                "Ann Bridge 1, Ann Maze 1, Magic Johnson 1",
            ),
        ] {
            assert_eq!(students(paths), expected, "{paths}");
        }
    }

    #[test]
    fn no_student_becomes_two() {
        for (paths, expected) in [
            ("李四.c, 李四（1）.c, 李四 (2).c, 李四 - 副本.c, 李四.c.bak", "李四 5"),
            (
                "王五+P2615.c, 王五（神奇的幻方）.c, 王五toy.c, magic-square_王五.c, 王五 化学.c",
                "王五 5",
            ),
            ("kim_jo_15_text.html, kim_jo_LATE_15_90_a_1_2_b.c", "kim_jo 2"),
            ("张三_15_90_toy.c, 张三_15_91_神奇的幻方.c", "张三 2"),
        ] {
            assert_eq!(students(paths), expected, "{paths}");
        }
    }
}
