//! The scenarios in `tests/scenarios/`: each is some files, one command, and what must come of it.

use std::collections::BTreeMap;
use std::fs;

use itertools::Itertools;
use regex::{Regex, RegexBuilder};
use serde::Deserialize;

use crate::grading::zipped;
use crate::{Desk, root, said};

/// Every text but `run`, `env` and `files` is a regular expression.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Scenario {
    /// The judge's arguments.
    run: String,
    env: BTreeMap<String, String>,
    files: BTreeMap<String, Contents>,
    /// The statuses allowed, if not just 0.
    exit: Vec<i32>,
    /// In all that is printed, in any case and with one space between words.
    says: String,
    never_says: Option<String>,
    /// A refusal with these words will also do.
    or_says: Option<String>,
    /// One for each row of `out/grades.csv`, as `student:problem:score:verdict`.
    rows: Option<Vec<String>>,
    /// Other rows that will also do.
    or_rows: Option<Vec<String>>,
    /// In every student's page, and in none.
    pages: Option<String>,
    pages_never: Option<String>,
    /// What each of some files holds afterwards.
    holds: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Contents {
    /// `@name` is a text of `texts.toml`, and `%HERE%` is the folder of the files.
    Text(String),
    Gbk {
        gbk: String,
    },
    Zip {
        zip: Vec<(String, Contents)>,
    },
}

fn read<T: serde::de::DeserializeOwned>(name: &str) -> BTreeMap<String, T> {
    let path = root().join(format!("crates/judge/tests/scenarios/{name}.toml"));
    toml::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

impl Contents {
    fn bytes(&self, desk: &Desk) -> Vec<u8> {
        match self {
            Self::Text(text) => {
                let named =
                    text.strip_prefix('@').map(|name| read::<String>("texts")[name].clone());
                named
                    .as_ref()
                    .unwrap_or(text)
                    .replace("%HERE%", desk.0.path().to_str().unwrap())
                    .into()
            }
            Self::Gbk { gbk } => encoding_rs::GBK.encode(gbk).0.into(),
            Self::Zip { zip } => {
                let files =
                    zip.iter().map(|(name, it)| (name.as_str(), it.bytes(desk))).collect_vec();
                zipped(&files.iter().map(|(name, bytes)| (*name, &bytes[..])).collect_vec())
            }
        }
    }
}

fn has(text: &str, pattern: &str) -> bool {
    RegexBuilder::new(pattern).case_insensitive(true).build().unwrap().is_match(text)
}

impl Scenario {
    /// How it falls short, if it does.
    fn check(&self) -> Result<(), String> {
        let desk = Desk::new();
        self.files.iter().for_each(|(name, contents)| _ = desk.put(name, contents.bytes(&desk)));
        let words = shlex::split(&self.run).unwrap();
        let output = desk.judge(&[]).args(words).envs(&self.env).output().unwrap();
        let (said, code) =
            (said(&output).split_whitespace().join(" "), output.status.code().unwrap());
        let require =
            |holds: bool, what: &str| holds.then_some(()).ok_or(format!("{what}\n  {said}"));
        if code == 2 && self.or_says.as_ref().is_some_and(|words| has(&said, words)) {
            return Ok(());
        }
        require(
            self.exit.contains(&code) || self.exit.is_empty() && code == 0,
            &format!("exit {code}"),
        )?;
        require(has(&said, &self.says), "says")?;
        require(!self.never_says.iter().any(|words| has(&said, words)), "never_says")?;
        if self.rows.is_some() {
            let rows = rows(&desk);
            require(
                self.rows.iter().chain(&self.or_rows).any(|it| pair_off(it, &rows)),
                &format!("{rows:?}"),
            )?;
        }
        if self.pages.is_some() || self.pages_never.is_some() {
            for page in fs::read_dir(desk.at("out/students")).unwrap() {
                let page = fs::read_to_string(page.unwrap().path()).unwrap();
                let body = page.split_once("<body>").unwrap().1;
                let is_right = self.pages.iter().all(|it| has(body, it))
                    && !self.pages_never.iter().any(|it| has(body, it));
                require(is_right, body)?;
            }
        }
        self.holds.iter().try_for_each(|(name, pattern)| {
            let text =
                fs::read_to_string(desk.at(name)).map_err(|error| format!("{name}: {error}"))?;
            require(has(&text, pattern), &format!("{name}: {text:?}"))
        })
    }
}

fn rows(desk: &Desk) -> Vec<String> {
    let rows = csv::Reader::from_path(desk.at("out/grades.csv")).unwrap().into_records();
    rows.map(|row| row.unwrap())
        .map(|row| [0, 1, 3, 4].map(|column| &row[column]).join(":"))
        .collect()
}

fn pair_off(patterns: &[String], rows: &[String]) -> bool {
    let patterns =
        patterns.iter().map(|it| Regex::new(&format!("^(?:{it})$")).unwrap()).collect_vec();
    let fits = |order: Vec<&String>| patterns.iter().zip(order).all(|(it, row)| it.is_match(row));
    patterns.len() == rows.len() && rows.iter().permutations(rows.len()).any(fits)
}

/// `SCENARIO=words` in the environment runs only those with the words in their names.
fn check_all(file: &str) {
    let (all, wanted) = (read::<Scenario>(file), std::env::var("SCENARIO").unwrap_or_default());
    assert!(!all.is_empty());
    let chosen = all.iter().filter(|(name, _)| name.contains(&wanted));
    let mut failures =
        chosen.flat_map(|(name, it)| it.check().err().map(|why| format!("{name}: {why}")));
    let failures = failures.join("\n\n");
    assert!(failures.is_empty(), "{failures}");
}

#[test]
#[ignore = "needs gcc, g++, Python and Landlock"]
fn nothing_is_lost_or_leaked() {
    check_all("leaks");
}

#[test]
#[ignore = "needs gcc, g++, Python and Landlock"]
fn a_verdict_is_true() {
    check_all("verdicts");
}

#[test]
#[ignore = "needs gcc, Python and Landlock"]
fn a_description_finds_what_its_author_meant() {
    check_all("notation");
}

#[test]
#[ignore = "needs gcc and Python"]
fn a_test_files_form_is_never_the_students_fault() {
    check_all("test-files");
}

#[test]
#[ignore = "needs gcc, g++, Python, a JDK and Landlock"]
fn each_student_gets_their_own_mark() {
    check_all("classes");
}

#[test]
#[ignore = "needs gcc, g++, Python and Landlock"]
fn a_package_is_marked_as_its_own_judge_would_or_is_refused() {
    check_all("packages");
}

#[test]
#[ignore = "needs gcc, Python and Landlock"]
fn the_teacher_decides_who_is_who_and_what_they_are_told() {
    check_all("gradebook");
}

#[test]
#[ignore = "needs gcc, g++, Python and Landlock"]
fn a_trace_is_true_or_there_is_none() {
    check_all("traces");
}

#[test]
#[ignore = "needs gcc, g++, Python, a JDK and Landlock"]
fn a_rejection_shows_what_the_program_did() {
    check_all("trails");
}

#[test]
#[ignore = "needs gcc, g++ and Python"]
fn a_fix_and_its_reason_are_what_a_teacher_would_give() {
    check_all("reasons");
}

#[test]
#[ignore = "needs gcc, Python, a JDK and Landlock"]
fn a_guess_finds_the_bug_and_accuses_nobody() {
    check_all("homework");
}
