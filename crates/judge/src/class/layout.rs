//! Which system a download comes from. One answer holds for all its files, since a name that was
//! typed by hand can look just like one of Canvas's.

use itertools::Itertools;

use super::download::Entry;
use super::likeness::{Likeness, Name};
use super::naming::{Owner, stem};
use crate::model::Message;
use crate::problems::FileNames;

pattern!(MOODLE = r"^(?<name>.+)_(?<id>[^_]*)_assignsubmission_[^_]*_?(?<rest>.*)");
pattern!(CANVAS = r"^(?<name>.+?)(?<late>(?i:_late))?_(?<id>[1-9]\d*)_"
    r"(?:(?<file>[1-9]\d*)_(?<rest>.+)|(?:text|link)\.html$)");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Moodle,
    Canvas,
    /// A file, a folder or a zip for each student, named after them.
    ByHand,
}

impl Layout {
    pub fn of(entries: &[Entry], names: &FileNames<'_>) -> Self {
        let mut parts = entries.iter().flat_map(|entry| &entry.parts);
        match () {
            () if parts.any(|part| MOODLE.is_match(part)) => Self::Moodle,
            () if is_from_canvas(entries, names) => Self::Canvas,
            () => Self::ByHand,
        }
    }

    /// The owner, if the system made this name.
    pub fn owner(self, part: &str) -> Option<Owner> {
        let found = match self {
            Self::Moodle => MOODLE.captures(part),
            Self::Canvas => CANVAS.captures(part),
            Self::ByHand => None,
        }?;
        let rest = found.name("rest").map_or("", |rest| rest.as_str()).to_owned();
        Some(Owner { name: found["name"].to_owned(), id: Some(found["id"].to_owned()), rest })
    }

    /// For scripts. Like the verdicts, these words never change.
    pub fn id(self) -> &'static str {
        match self {
            Self::Moodle => "moodle",
            Self::Canvas => "canvas",
            Self::ByHand => "by-hand",
        }
    }

    pub fn description(self) -> Message {
        match self {
            Self::Moodle => message!("The files were read as a download from Moodle."),
            Self::Canvas => message!("The files were read as a download from Canvas."),
            Self::ByHand => {
                message!("The files were read as a file or a folder for each student, by its name.")
            }
        }
    }
}

/// Whether most of the work has Canvas's form of name, and nothing that Canvas would never write.
fn is_from_canvas(entries: &[Entry], names: &FileNames<'_>) -> bool {
    let matching = |entry: &Entry| entry.parts.iter().position(|part| CANVAS.is_match(part));
    let sources = entries.iter().filter(|entry| entry.is_a_source()).collect_vec();
    let work = if sources.is_empty() { entries.iter().collect() } else { sources };
    if 2 * work.iter().filter(|entry| matching(entry).is_some()).count() <= work.len() {
        return false;
    }
    let paths = entries.iter().flat_map(|entry| Some(&entry.parts[..=matching(entry)?])).unique();
    let files = paths.flat_map(|path| Some((path, CANVAS.captures(path.last()?)?))).collect_vec();
    if files.iter().any(|(_, it)| it.name("late").is_some() || it.name("file").is_none()) {
        return true;
    }
    let is_a_person = |text: &str| Name::of(text, names).likeness == Likeness::Person;
    let by_user = files.iter().map(|(path, found)| (&found["id"], (path, found))).into_group_map();
    let is_one_person = by_user.values().all(|files| {
        let originals = files.iter().map(|(_, it)| Name::of(stem(&it["rest"]), names));
        let mut people = originals.filter(|it| it.likeness == Likeness::Person).map(|it| it.key);
        let name = &files[0].1["name"];
        // In `计科_2301_11_张三.c` it is the last part that names the student.
        let is_a_class = !name.is_ascii() && !is_a_person(name) && people.clone().next().is_some();
        files.iter().map(|(_, it)| &it["name"]).all_equal()
            && files.iter().map(|(path, it)| (&path[..path.len() - 1], &it["rest"])).all_unique()
            && people.all_equal()
            && !is_a_class
    });
    // Every name begins alike if that is the name of a class, or if the marking is anonymous.
    let first = files.iter().map(|(_, it)| &it["name"]).all_equal_value();
    is_one_person
        && files.iter().map(|(_, it)| &it["file"]).all_unique()
        && first.map_or(true, |name| name == "anon" || is_a_person(name))
}
