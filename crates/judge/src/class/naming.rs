//! What the name of one file or folder says: whose it is, and which problem it answers.

use std::borrow::Cow;

use itertools::Itertools;

use super::download::without_txt;
use super::likeness::Name;
use crate::problems::FileNames;

// A second download, a copy, or a later try.
pattern!(VERSION = r"(?i)( ?[(（]\d[)）]| - 副本| - Copy|[ _-]v(er|ersion)?\d{1,2}"
    r"|[_-](final|new|old|fixed|resubmit|resubmission)\d?"
    r"|[ _-]?[(（]?(最终版?|终版|最新版?|修改[版后]?|[新旧]版|重交|补交|第[一二三\d]版)[)）]?)+$");
pattern!(CHINESE_THEN_VERSION = r"(?i)^(.*\p{Han})v\d{1,2}$");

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
    /// The owner of a file or a folder that was named by hand. `stem` has no ending.
    pub fn by_hand(stem: &str, names: &FileNames<'_>) -> Self {
        // `main.c` and `main (1).c` come from two people.
        let plain = |whole: &str| {
            let plain = without_version(whole);
            if plain.is_empty() || Name::of(&plain, names).is_anyones {
                whole.to_owned()
            } else {
                plain.into_owned()
            }
        };
        let whole = plain(stem);
        let is_someones = |(name, _): &(&str, &str)| !Name::of(name, names).is_anyones;
        let (name, rest) =
            without_problem(&whole, names).filter(is_someones).unwrap_or((&whole, ""));
        Self { name: plain(name), id: None, rest: rest.to_owned() }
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

/// The problems that a path may answer. There is one if its parts agree, and none if none names any.
pub fn problems_in<'a>(path: &str, names: &FileNames<'a>) -> Vec<&'a str> {
    let in_part = |part: &str| {
        let words =
            part.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect_vec();
        let runs = |length| words.windows(length).flat_map(|run| names.find(&run.concat()));
        let last_resort = || without_problem(part, names).and_then(|(_, it)| names.find(it));
        // The longest reading wins: `sum_of_two` names that problem, and not `sum` too.
        let mut readings = (1..=words.len().min(6)).rev().map(|it| runs(it).collect_vec());
        readings.find(|it| !it.is_empty()).or_else(|| Some(vec![last_resort()?]))
    };
    let named =
        path.split('/').flat_map(|part| in_part(&without_version(stem(part)))).collect_vec();
    let all = named.iter().flatten().copied().unique().collect_vec();
    let agreed = all.iter().copied().filter(|one| named.iter().all(|it| it.contains(one)));
    Some(agreed.collect_vec()).filter(|it| !it.is_empty()).unwrap_or(all)
}

/// Whether a file that is no source is nobody's.
pub fn is_paperwork(name: &str, names: &FileNames<'_>) -> bool {
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending).to_ascii_lowercase();
    // A letter may stand for a student, but `a.exe` is the compiler's.
    Name::of(stem(name), names).is_anyones
        || name == "a.exe"
        || PAPERWORK.contains(&ending.as_str())
}

/// What the spellings of one name have in common: `01_张三`, `张三01`; `Ann Lee`, `ann_lee`.
pub fn spelling_aside(name: &str) -> String {
    pattern!(RUN = r"\d+|\p{Han}|[\p{Alphabetic}--\p{Han}]+");
    let runs = RUN.find_iter(name).map(|it| it.as_str().to_lowercase());
    let runs = runs.sorted_by_key(|run| is_a_number(run)).join(" ");
    if runs.is_empty() { name.to_owned() } else { runs }
}

/// Whether a name holds a number so long that it is a student's, and no class's.
pub fn has_a_student_number(name: &str) -> bool {
    pattern!(LONG_NUMBER = r"\d{7}");
    pattern!(DATE = r"^\D*20\d\d(0[1-9]|1[0-2])[0-3]\d\D*$");
    LONG_NUMBER.is_match(name) && !DATE.is_match(name)
}

pub fn is_a_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn without_version(stem: &str) -> Cow<'_, str> {
    match VERSION.replace(stem, "") {
        Cow::Borrowed(stem) => CHINESE_THEN_VERSION.replace(stem, "$1"),
        shorter => shorter,
    }
}

/// A file's name without its ending, and without the one that Notepad or a backup adds.
pub fn stem(name: &str) -> &str {
    let name = name.strip_suffix(".bak").unwrap_or(without_txt(name));
    name.rsplit_once('.')
        .filter(|(_, ending)| ending.len() <= 6 && !ending.contains(' '))
        .map_or(name, |(stem, _)| stem)
}

/// A folder has no ending, unless it is an opened zip.
pub fn folder_stem(name: &str) -> &str {
    if name.to_ascii_lowercase().ends_with(".zip") { stem(name) } else { name }
}
