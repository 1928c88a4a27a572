//! What the name of one file or folder says: whose it is, and which problem it answers.

use std::borrow::Cow;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Captures, Regex};

use crate::problems::FileNames;

macro_rules! pattern {
    ($name:ident = $($part:literal)+) => {
        static $name: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(concat!($($part),+)).expect("the pattern is valid"));
    };
}

pattern!(MOODLE = r"^(?<name>.+)_(?<id>[^_]*)_assignsubmission_[^_]*_?(?<rest>.*)");
pattern!(CANVAS = r"^(?<name>\D.*?)(?i:_late)?_(?<id>\d+)_(\d+_(?<rest>.*)|(text|link)\.html$)");
// Canvas would look the same, but its students call a file after the problem, not themselves.
pattern!(CLASS_NUMBER_NAME = r"^\p{Han}.*_\p{Han}{2,3}(\.|$)");
// A second download, or a copy.
pattern!(COPY = r"( ?[(（]\d[)）]| - 副本| - Copy)+$");
// Everyday words, each with a small number at most: a longer one is a student's.
pattern!(NAMELESS = r"(?i)^((main|src|solution|code|source|debug|makefile|readme|index|grades|notes"
    r"|statement|problem|report|homework|hw|lab|assignment|submissions|class|section"
    r"|作业|实验|报告|说明|(学生)?名单|成绩|题目|题面|要求|代码|[\d一二三四五六七八九十]{1,2}班"
    r"|第[\d一二三四五六七八九十]{1,2}[次题周章])[ _-]?\d{0,2}[ _-]?)+$");

/// The endings of what a teacher keeps beside a class's work, and of what a build leaves.
const PAPERWORK: [&str; 13] =
    ["xls", "xlsx", "csv", "cdf", "ini", "json", "in", "out", "ans", "o", "log", "layout", "dev"];

/// Whose a file or folder is.
pub struct Owner {
    pub name: String,
    /// The number that Moodle or Canvas has for them.
    pub id: Option<String>,
    /// What else the name holds.
    pub rest: String,
}

impl Owner {
    pub fn of(part: &str, is_a_folder: bool, names: &FileNames<'_>) -> Self {
        Self::from_a_system(part).unwrap_or_else(|| {
            let whole = without_copy_mark(if is_a_folder { folder_stem(part) } else { stem(part) });
            let (name, rest) = without_problem(&whole, names).unwrap_or((&whole, ""));
            Self { name: name.to_owned(), id: None, rest: rest.to_owned() }
        })
    }

    pub fn from_a_system(part: &str) -> Option<Self> {
        let canvas = || CANVAS.captures(part).filter(|_| !CLASS_NUMBER_NAME.is_match(part));
        let owner = |found: Captures<'_>| Self {
            name: found["name"].to_owned(),
            id: Some(found["id"].to_owned()),
            rest: found.name("rest").map_or("", |rest| rest.as_str()).to_owned(),
        };
        MOODLE.captures(part).or_else(canvas).map(owner)
    }
}

/// By hand, the problem's name comes before or after the student's. Gives the student's first.
fn without_problem<'a>(whole: &'a str, names: &FileNames<'_>) -> Option<(&'a str, &'a str)> {
    let trimmed = |text: &'a str| text.trim_matches(|it| " _-+()（）[]【】".contains(it));
    let cuts = whole.char_indices().tuple_windows().filter_map(|((_, last), (at, next))| {
        let is_in_a_word = last.is_ascii_alphanumeric() && next.is_ascii_alphanumeric();
        (!is_in_a_word).then(|| whole.split_at(at))
    });
    let pairs = cuts.flat_map(|(before, after)| [(before, after), (after, before)]);
    let names_a_problem = |&(student, problem): &(&str, &str)| {
        let is_set_apart = |sign| whole.contains(sign);
        // `Ann Bridge` is a person, `化学1班` a class, and a bare number a student's.
        let is_a_surname = problem.starts_with(char::is_uppercase)
            && problem.chars().skip(1).all(char::is_lowercase)
            && !is_set_apart(['_', '-', '+', '(']);
        let is_in_a_phrase = !problem.is_ascii()
            && problem.chars().count() < 4
            && student.len() + problem.len() == whole.len();
        !(student.is_empty() || is_a_surname || is_in_a_phrase || is_a_number(problem))
            && names.find(problem).is_some()
    };
    pairs
        .map(|(student, problem)| (trimmed(student), trimmed(problem)))
        .filter(names_a_problem)
        .min_by_key(|(student, _)| student.len())
}

/// The problem that a path names: its last part first, by any run of its words.
pub fn problem_in<'a>(path: &str, names: &FileNames<'a>) -> Option<&'a str> {
    let in_part = |part: &str| {
        let words =
            part.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect_vec();
        let mut runs =
            [2, 1].into_iter().flat_map(|length| words.windows(length).map(<[&str]>::concat));
        runs.find_map(|word| names.find(&word))
            .or_else(|| names.find(without_problem(part, names)?.1))
    };
    path.rsplit('/').find_map(|part| in_part(stem(part)))
}

/// Whether a file that is no source is nobody's.
pub fn is_paperwork(name: &str) -> bool {
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending).to_ascii_lowercase();
    let is_anyones = stem(name) == "a" || is_nameless(stem(name));
    (is_anyones || PAPERWORK.contains(&ending.as_str())) && Owner::from_a_system(name).is_none()
}

pub fn is_nameless(stem: &str) -> bool {
    NAMELESS.is_match(stem)
}

pub fn is_a_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn without_copy_mark(stem: &str) -> Cow<'_, str> {
    COPY.replace(stem, "")
}

/// A file's name without its ending, and without the one that Notepad or a backup adds.
pub fn stem(name: &str) -> &str {
    let name = name.strip_suffix(".txt").or(name.strip_suffix(".bak")).unwrap_or(name);
    name.rsplit_once('.')
        .filter(|(_, ending)| ending.len() <= 6 && !ending.contains(' '))
        .map_or(name, |(stem, _)| stem)
}

/// A folder has no ending, unless it is an opened zip.
pub fn folder_stem(name: &str) -> &str {
    if name.to_ascii_lowercase().ends_with(".zip") { stem(name) } else { name }
}
