//! Reading a Hydro problem, or its `testdata` folder alone.

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;
use regex::Regex;
use serde::Deserialize;
use serde_json::Value;

use crate::model::{
    Aggregation, Comparison, Convention, Language, Member, ScoreFile, Scoring, Spacing, Subtask,
    whole_shares,
};
use crate::package::files::{OtherKeys, PackageFolder, allowance};
use crate::package::stock;
use crate::problems::folder::{CheckerProgram, Method, Packaged, PackagedTest};

pub const CONFIGS: [&str; 2] = ["config.yaml", "config.yml"];
/// How Hydro's names for each language begin.
const LANGUAGES: [(Language, &str); 5] = [
    (Language::C, "c"),
    (Language::Cpp, "cc"),
    (Language::Rust, "rs"),
    (Language::Python, "py"),
    (Language::Java, "java"),
];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Heading {
    title: Option<String>,
    pid: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct HydroConfig {
    r#type: Option<String>,
    time: Option<String>,
    memory: Option<String>,
    filename: Option<String>,
    checker_type: Option<String>,
    /// A name, or a mapping with the name as its `file`.
    checker: Value,
    cases: Option<Vec<HydroCase>>,
    subtasks: Option<Vec<HydroSubtask>>,
    langs: Option<Vec<String>>,
    judge_extra_files: Option<Vec<String>>,
    time_limit_rate: Option<BTreeMap<String, f64>>,
    memory_limit_rate: Option<BTreeMap<String, f64>>,
    #[serde(flatten)]
    others: OtherKeys,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct HydroSubtask {
    id: Option<u64>,
    r#type: Option<String>,
    score: Option<f64>,
    time: Option<String>,
    memory: Option<String>,
    r#if: Option<Vec<u64>>,
    cases: Vec<HydroCase>,
    #[serde(flatten)]
    others: OtherKeys,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct HydroCase {
    input: Option<String>,
    output: Option<String>,
    score: Option<f64>,
    time: Option<String>,
    memory: Option<String>,
    #[serde(flatten)]
    others: OtherKeys,
}

/// `keys` are those of a configuration in the folder itself.
pub fn is_at(folder: &PackageFolder, keys: Option<&OtherKeys>) -> bool {
    let own = ["type", "time", "memory", "filename", "checker_type", "cases", "subtasks"];
    keys.is_some_and(|keys| own.iter().any(|key| keys.contains_key(*key)))
        || CONFIGS.iter().any(|name| folder.has(&format!("testdata/{name}")))
        || folder.has("problem.yaml") && folder.has_folder("testdata")
}

pub fn read(folder: &PackageFolder) -> Result<Packaged> {
    let data =
        &if folder.has_folder("testdata") { folder.join("testdata") } else { folder.clone() };
    let file = CONFIGS.into_iter().find(|name| data.has(name)).unwrap_or(CONFIGS[0]);
    if !data.has(file) && data.has("config.ini") {
        return Err(data.refuse("config.ini", message!("the settings of Vijos")));
    }
    if !data.has(file) {
        [data, folder].into_iter().try_for_each(|it| it.refuse_near_names(&[]))?;
    }
    let mut config: HydroConfig = data.yaml(file)?;
    config.refuse_the_rest(data, file)?;
    let (method, checker) = config.method(data, file)?;
    let (tests, scoring) = config.tests(data, file, &method)?;

    let mut problem = Packaged { checker, ..folder.problem("Hydro", tests, scoring) };
    problem.path.clone_from(&data.shown);
    if let Some(stem) = config.filename.filter(|stem| !stem.is_empty()) {
        problem.files =
            data.file_io(file, Some(&format!("{stem}.in")), Some(&format!("{stem}.out")))?;
        problem.about.stems.push(stem);
    }
    if let Some(allowed) = config.langs.filter(|langs| !langs.is_empty()) {
        let is_allowed = |name| allowed.iter().any(|it| it.split('.').next() == Some(name));
        problem.entry.barred_by = "langs";
        problem.entry.barred =
            LANGUAGES.iter().filter(|it| !is_allowed(it.1)).map(|it| it.0).collect();
    }
    let Heading { title, pid } = folder.yaml("problem.yaml")?;
    problem.about.wording.title = title.unwrap_or_default();
    problem.about.stems.extend(pid);
    let statement =
        ["problem.md", "problem_zh.md", "problem_en.md"].into_iter().find(|it| folder.has(it));
    problem.about.wording.statement =
        statement.map(|it| folder.text(it)).transpose()?.unwrap_or_default();
    problem.solutions = folder.sources_in("std")?;
    Ok(problem)
}

impl HydroConfig {
    fn refuse_the_rest(&self, data: &PackageFolder, file: &str) -> Result<()> {
        if let Some(kind) = self.r#type.as_ref().filter(|it| *it != "default") {
            return Err(data.refuse_key(file, "type", kind));
        }
        for (key, rates) in [
            ("time_limit_rate", &self.time_limit_rate),
            ("memory_limit_rate", &self.memory_limit_rate),
        ] {
            if let Some((language, rate)) = rates.iter().flatten().find(|(_, rate)| **rate != 1.0) {
                return Err(data.refuse_key(file, key, format!("{{{language}: {rate}}}")));
            }
        }
        // A header is found beside the checker anyway.
        let mut extras = self.judge_extra_files.iter().flatten();
        if let Some(name) = extras.find(|name| !name.ends_with(".h") && !name.ends_with(".hpp")) {
            return Err(data.refuse_key(file, "judge_extra_files", name));
        }
        data.pass_over(
            file,
            &self.others,
            "detail validator score interactor manager num_processes",
        )
    }

    fn method(
        &self,
        data: &PackageFolder,
        file: &str,
    ) -> Result<(Method, Option<(CheckerProgram, Convention)>)> {
        let compare = |comparison| Ok((Method::Compare(comparison), None));
        let kind = self.checker_type.as_deref().unwrap_or("default");
        let convention = match kind {
            "default" => return compare(Comparison::default()),
            "strict" => return compare(Comparison::forgiving(Spacing::LineEnds)),
            "testlib" => Convention::TestlibByWords,
            "hustoj" => Convention::Hustoj,
            "qduoj" => Convention::Qduoj,
            "syzoj" => Convention::Syzoj,
            "lemon" => Convention::Lemon,
            "kattis" => Convention::Kattis(ScoreFile::IfRejected),
            _ => return Err(data.refuse_key(file, "checker_type", kind)),
        };
        let checker = match self.checker.as_str().or(self.checker["file"].as_str()) {
            Some(name) if name.contains('.') => CheckerProgram::Source(data.source(name)?),
            Some(name) if let Some(comparison) = stock::comparison(name) => {
                return compare(comparison);
            }
            _ => return Err(data.refuse_key(file, "checker", &self.checker)),
        };
        Ok((Method::Ask(Vec::new()), Some((checker, convention))))
    }

    fn tests(
        &mut self,
        data: &PackageFolder,
        file: &str,
        method: &Method,
    ) -> Result<(Vec<PackagedTest>, Scoring)> {
        let mut subtasks = match self.cases.take().filter(|cases| !cases.is_empty()) {
            Some(cases) => {
                vec![HydroSubtask { r#type: Some("sum".into()), cases, ..HydroSubtask::default() }]
            }
            None => self.subtasks.take().unwrap_or_default(),
        };
        if subtasks.iter().all(|subtask| subtask.cases.is_empty()) {
            add_by_their_names(data, &mut subtasks)?;
        }
        if let Some(empty) = subtasks.iter().position(|subtask| subtask.cases.is_empty()) {
            return Err(data.refuse(
                file,
                message!("subtask {number}, which has no tests", number = empty + 1),
            ));
        }
        subtasks.sort_by_key(|subtask| subtask.id);
        let scores = filled(100.0, subtasks.iter().map(|subtask| subtask.score).collect());

        let (mut tests, mut members) = (Vec::new(), Vec::new());
        // For each id, the tests that fail it: its own, and those of the subtasks that it needs.
        let mut behind = BTreeMap::<u64, Vec<usize>>::new();
        for ((place, subtask), score) in (1..).zip(&subtasks).zip(scores) {
            data.pass_over(file, &subtask.others, "")?;
            let scores = subtask.cases.iter().map(|case| case.score.filter(|&it| it > 0.0));
            let (total, points) = match subtask.r#type.as_deref().unwrap_or("min") {
                "sum" => (Aggregation::Sum, filled(score, scores.collect())),
                "min" => {
                    (Aggregation::Min, scores.map(|it| it.unwrap_or(score).min(score)).collect())
                }
                "max" => (Aggregation::Max, scores.map(|it| it.unwrap_or(score)).collect()),
                other => return Err(data.refuse_key(file, "type", other)),
            };
            let mut scored = Subtask::new(total, []);
            for (case, points) in subtask.cases.iter().zip(points) {
                data.pass_over(file, &case.others, "id")?;
                let time =
                    [&case.time, &subtask.time, &self.time].into_iter().find_map(Option::as_deref);
                let memory = [&case.memory, &subtask.memory, &self.memory]
                    .into_iter()
                    .find_map(Option::as_deref);
                let read = |key, text, read: fn(&str) -> Option<f64>| {
                    read(text).map(Some).ok_or_else(|| data.refuse_key(file, key, text))
                };
                let limits = allowance(
                    read("time", time.unwrap_or("1s"), seconds)?,
                    read("memory", memory.unwrap_or("256m"), mebibytes)?,
                );
                let [input, answer] = [&case.input, &case.output]
                    .map(|it| it.as_deref().filter(|it| *it != "/dev/null"));
                scored.members.push(Member::Test { index: tests.len(), points });
                tests.push(PackagedTest {
                    points,
                    ..data.test(input, answer, limits, method.clone())?
                });
            }
            for id in subtask.r#if.iter().flatten() {
                scored.needs.extend(behind.get(id).ok_or_else(|| data.refuse_key(file, "if", id))?);
            }
            scored.needs = scored.needs.into_iter().unique().collect();
            behind.insert(
                subtask.id.unwrap_or(place),
                [scored.tests(), scored.needs.clone()].concat(),
            );
            members.push(Member::Subtask(scored));
        }
        Ok((
            tests,
            Scoring { rounds_down: true, ..Scoring::new(Subtask::new(Aggregation::Sum, members)) },
        ))
    }
}

/// `scores`, where those that are missing or 0 share what the others leave of `total`.
fn filled(total: f64, scores: Vec<Option<f64>>) -> Vec<f64> {
    let scores = scores.into_iter().map(|score| score.filter(|&it| it > 0.0)).collect_vec();
    let left = total - scores.iter().flatten().sum::<f64>();
    let mut shares = whole_shares(left as u64, scores.iter().filter(|it| it.is_none()).count());
    scores.into_iter().map(|it| it.unwrap_or_else(|| shares.next().unwrap_or(0) as f64)).collect()
}

/// Hydro takes only the files with a number, and puts `2-1.in` in subtask 2.
fn add_by_their_names(data: &PackageFolder, subtasks: &mut Vec<HydroSubtask>) -> Result<()> {
    pattern!(GROUPED = r"(?i)^.*?(\d+)[-_]\d+\.(in|txt|in\.txt)$");
    pattern!(NUMBERED = r"(?i)^([\w.-]*\d\.(in|txt|in\.txt)|\D*\.in\d+|\d+[-_].*\.in)$");
    subtasks.retain(|subtask| subtask.id.is_some());
    for (input, output) in data.pairs()? {
        let name = input.strip_prefix("input/").unwrap_or(&input);
        let group = GROUPED.captures(name).and_then(|found| found[1].parse().ok());
        if name.contains('/') || output.is_none() || group.is_none() && !NUMBERED.is_match(name) {
            continue;
        }
        let (id, kind) = (Some(group.unwrap_or(1)), if group.is_some() { "min" } else { "sum" });
        let place = subtasks.iter().position(|subtask| subtask.id == id).unwrap_or_else(|| {
            subtasks.push(HydroSubtask {
                id,
                r#type: Some(kind.into()),
                ..HydroSubtask::default()
            });
            subtasks.len() - 1
        });
        subtasks[place].cases.push(HydroCase {
            input: Some(input),
            output,
            ..HydroCase::default()
        });
    }
    Ok(())
}

fn seconds(text: &str) -> Option<f64> {
    pattern!(TIME = r"(?i)^([\d.]+) ?(s|ms?|us?|)$");
    let (number, unit) = quantity(&TIME, text)?;
    // A whole number alone is in milliseconds, and one with decimals in seconds.
    Some(match unit {
        Some('u') => number / 1e6,
        Some('m') => number / 1e3,
        None if number.fract() == 0.0 => number / 1e3,
        _ => number,
    })
}

fn mebibytes(text: &str) -> Option<f64> {
    pattern!(MEMORY = r"(?i)^([\d.]+) ?([kmg]i?b?|)$");
    let (number, unit) = quantity(&MEMORY, text)?;
    Some(match unit {
        Some('k') => number / 1024.0,
        Some('g') => number * 1024.0,
        _ => number,
    })
}

/// A number, and the first letter of its unit.
fn quantity(form: &Regex, text: &str) -> Option<(f64, Option<char>)> {
    let found = form.captures(text.trim())?;
    Some((found[1].parse().ok()?, found[2].to_lowercase().chars().next()))
}
