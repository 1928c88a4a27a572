//! Whose each file is, going by the layouts that teachers download.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::Itertools;

use super::files::{Entry, Kind};
use crate::problems::FileNames;

/// Names of files and folders that are nobody's name.
const NAMELESS: [&str; 16] = [
    "main", "src", "solution", "a", "code", "source", "readme", "index", "grades", "notes",
    "debug", "说明", "名单", "成绩", "题目", "要求",
];
/// The endings of what a teacher keeps beside a class's work, and of what a build leaves.
const PAPERWORK: [&str; 15] = [
    "xls", "xlsx", "csv", "cdf", "md", "ini", "json", "html", "in", "out", "ans", "o", "log",
    "layout", "dev",
];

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
    pub fn new(mut entries: Vec<Entry>, names: &FileNames<'_>) -> Self {
        let mut ignored = Vec::new();
        let mut depth = 0;
        while let Some(wrapper) = wrapper(&entries, depth, names) {
            let (inside, outside): (Vec<_>, Vec<_>) =
                entries.into_iter().partition(|it| it.parts[depth] == wrapper);
            ignored.extend(outside.iter().map(|it| it.parts[..=depth].join("/")));
            depth += 1;
            entries = inside.into_iter().filter(|it| it.parts.len() > depth).collect();
        }

        let mut owners: BTreeMap<(String, String), Vec<(Entry, String)>> = BTreeMap::new();
        for entry in entries {
            // A folder for each problem has the students inside it.
            let is_by_problem =
                names.find(&entry.parts[depth]).is_some() && entry.parts.len() > depth + 1;
            let (above, own) = entry.parts[depth..].split_at(usize::from(is_by_problem));
            let is_a_folder = own.len() > 1 || matches!(entry.kind, Kind::Folder);
            if own.len() == 1 && (is_stray(&entry) || is_a_folder && names.find(&own[0]).is_some())
            {
                ignored.extend((!is_a_folder).then(|| entry.path()));
                continue;
            }
            let (name, id, rest) = owner(&own[0], is_a_folder, names);
            let chosen = above.iter().chain([&rest]).chain(&own[1..]).join("/");
            owners.entry((name, id)).or_default().push((entry, chosen));
        }
        let namesakes = owners.keys().map(|(name, _)| name.clone()).counts();
        let student = |((name, id), files): ((String, String), _)| Student {
            name: if namesakes[&name] > 1 && !id.is_empty() {
                format!("{name} ({id})")
            } else {
                name
            },
            files,
        };
        Self {
            students: owners.into_iter().map(student).collect(),
            ignored: ignored.into_iter().unique().collect(),
        }
    }
}

/// The folder at `depth` that only wraps the class, if there is one.
fn wrapper(entries: &[Entry], depth: usize, names: &FileNames<'_>) -> Option<String> {
    let is_work = |it: &&Entry| it.parts.len() > depth + 1 || !is_stray(it);
    let tops = entries.iter().filter(is_work).map(|it| &it.parts[depth]).unique().collect_vec();
    let below = |top: &str| {
        entries
            .iter()
            .filter(|it| it.parts[depth] == top)
            .flat_map(|it| it.parts.get(depth + 1))
            .unique()
            .collect_vec()
    };
    // Lemon keeps its tests beside the contestants.
    if tops.iter().all(|top| ["source", "data"].contains(&top.as_str()))
        && !below("source").is_empty()
    {
        return Some("source".to_owned());
    }
    // A class of one is told from a wrapper by what is in it: no name but those of problems and projects.
    let [top] = tops[..] else { return None };
    let is_a_name = |part: &&String| {
        *part == "source" || !is_nameless(part) && names.find(stem(part)).is_none()
    };
    let by_problem = below(top).iter().any(|part| {
        names.find(part).is_some() && {
            let inner = entries
                .iter()
                .filter(|it| it.parts.get(depth + 1) == Some(part))
                .flat_map(|it| it.parts.get(depth + 2));
            inner.into_iter().any(|it| is_a_name(&it))
        }
    });
    let is_a_students = top.contains("_assignsubmission_");
    (!is_a_students && (by_problem || below(top).iter().any(is_a_name))).then(|| top.clone())
}

fn is_stray(entry: &Entry) -> bool {
    let name = &entry.parts[entry.parts.len() - 1];
    let ending = Path::new(name).extension().unwrap_or_default().to_ascii_lowercase();
    let is_paperwork =
        PAPERWORK.iter().any(|it| ending == *it) && !name.contains("_assignsubmission_");
    matches!(entry.kind, Kind::Other) && (is_nameless(name) || is_paperwork)
}

fn is_nameless(part: &str) -> bool {
    NAMELESS.contains(&stem(part).to_lowercase().as_str())
}

/// A file's name without its ending, and without the `.txt` that Notepad adds.
pub fn stem(name: &str) -> &str {
    let name = name.strip_suffix(".txt").unwrap_or(name);
    name.rsplit_once('.')
        .filter(|(_, ending)| ending.len() <= 6 && !ending.contains(' '))
        .map_or(name, |(stem, _)| stem)
}

/// The student's name, the system's number for them, and what is left of `part`.
fn owner(part: &str, is_a_folder: bool, names: &FileNames<'_>) -> (String, String, String) {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    // Moodle: `Full Name_ID_assignsubmission_file_original`.
    if let Some((who, rest)) = part.split_once("_assignsubmission_")
        && let Some((name, id)) = who.rsplit_once('_')
    {
        return (
            name.to_owned(),
            id.to_owned(),
            rest.split_once('_').map_or("", |(_, file)| file).to_owned(),
        );
    }
    // Canvas: `sortname_LATE_userid_fileid_original`.
    if let Some((name, user, file, original)) =
        part.replacen("_LATE_", "_", 1).replacen("_late_", "_", 1).splitn(4, '_').collect_tuple()
        && is_number(user)
        && is_number(file)
        && !is_number(name)
    {
        return (name.to_owned(), user.to_owned(), original.to_owned());
    }
    let whole =
        if is_a_folder && !part.to_ascii_lowercase().ends_with(".zip") { part } else { stem(part) };
    // A second download, or a copy.
    let is_a_count = |(_, count): &(&str, &str)| {
        count.len() == 2 && count.ends_with(')') && is_number(&count[..1])
    };
    let whole =
        whole.rsplit_once('(').filter(is_a_count).map_or(whole, |(name, _)| name).trim_end();
    let mut name = whole.trim_end_matches(" - 副本").trim_end_matches(" - Copy");
    let mut problem = "";
    // By hand, the problem's name may come before or after the student's. A bare number is the student's.
    for (at, _) in name.match_indices(['_', '-', ' ']) {
        let (before, after) = (&name[..at], &name[at + 1..]);
        if let Some(pair) = [(before, after), (after, before)]
            .into_iter()
            .find(|(_, it)| names.find(it).is_some() && !is_number(it))
        {
            (name, problem) = pair;
            break;
        }
    }
    (name.to_owned(), String::new(), problem.to_owned())
}
