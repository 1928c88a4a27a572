//! Luogu: tests in one folder, with a `config.yml` and a `checker.cpp` if it needs them.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::Deserialize;

use super::checkers::source_unless_plain;
use super::contents::{Package, PackedFile, named};
use super::files::{OtherKeys, PackageFolder, allowance};
use super::hydro::CONFIGS;
use crate::model::{
    Aggregation, Comparison, Convention, FULL, Member, Scoring, Subtask, whole_shares,
};
use crate::problems::folder::{CheckerProgram, Method, Packaged, PackagedTest};

const CHECKER: &str = "checker.cpp";
const GRADER: &str = "interactive_lib.cpp";

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LuoguCase {
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    score: Option<f64>,
    subtask_id: Option<u64>,
    #[serde(flatten)]
    others: OtherKeys,
}

pub fn has_a_program(folder: &PackageFolder) -> bool {
    folder.has(CHECKER) || folder.has(GRADER)
}

pub fn read(folder: &PackageFolder) -> Result<Packaged> {
    if folder.has(GRADER) {
        return Err(folder.refuse(GRADER, message!("an interactive problem")));
    }
    let file = CONFIGS.into_iter().rfind(|name| folder.has(name)).unwrap_or(CONFIGS[1]);
    folder.refuse_near_names(&[file, CHECKER])?;
    let mut config: BTreeMap<String, Option<LuoguCase>> = folder.yaml(file)?;
    let pairs = folder.pairs()?;
    let mut take = |name: Option<&String>| config.remove(name?).flatten();
    let cases = pairs.iter().map(|(input, answer)| take(Some(input)).or(take(answer.as_ref())));
    let cases = cases.map(Option::unwrap_or_default).collect_vec();
    if let Some(name) = config.keys().next() {
        return Err(folder.refuse(
            file,
            message!("the test {name}, which is not there", name = common::text::visible(name)),
        ));
    }
    let checker = folder.has(CHECKER).then(|| folder.source(CHECKER)).transpose()?;
    let method = checker
        .as_ref()
        .map_or(Method::Compare(Comparison::default()), |_| Method::Ask(Vec::new()));

    let left = FULL - cases.iter().flat_map(|case| case.score).sum::<f64>();
    let mut shares =
        whole_shares(left as u64, cases.iter().filter(|it| it.score.is_none()).count());
    // Beside tests that state a limit, the others have Luogu's usual one.
    let usual_time = cases.iter().find_map(|case| case.time_limit).map(|_| 1000.0);
    let usual_memory = cases.iter().find_map(|case| case.memory_limit).map(|_| 128.0 * 1024.0);
    let mut tests = Vec::new();
    for ((input, answer), case) in pairs.iter().zip(&cases) {
        folder.pass_over(file, &case.others, "isPretest")?;
        let answer = answer.as_deref().with_context(|| {
            message!(
                "{path} has no answer beside it, in a file that ends in .out or .ans",
                path = folder.at(input)
            )
        })?;
        let limits = allowance(
            case.time_limit.or(usual_time).map(|it| it / 1000.0),
            case.memory_limit.or(usual_memory).map(|it| it / 1024.0),
        );
        let points = case.score.unwrap_or_else(|| shares.next().unwrap_or(0) as f64);
        tests.push(PackagedTest {
            points,
            ..folder.test(Some(input), Some(answer), limits, method.clone())?
        });
    }
    let scoring = scoring(&tests, &cases).ok_or_else(|| {
        folder.refuse(file, message!("`subtaskId`, with scores that come to 100 neither test by test nor subtask by subtask"))
    })?;
    let checker = checker.map(|source| (CheckerProgram::Source(source), Convention::Testlib));
    Ok(Packaged { checker, ..folder.problem("Luogu", tests, scoring) })
}

/// How a subtask adds up is chosen on Luogu's site, so here the scores must show it.
fn scoring(tests: &[PackagedTest], cases: &[LuoguCase]) -> Option<Scoring> {
    let test = |index: usize| Member::Test { index, points: tests[index].points };
    let scoring = |whole| Scoring { rounds_down: true, ..Scoring::new(whole) };
    let by_test = scoring(Subtask::new(Aggregation::Sum, (0..tests.len()).map(test)));
    let groups = (0..tests.len()).into_group_map_by(|&index| cases[index].subtask_id.unwrap_or(0));
    let least = |(_, group): (u64, Vec<usize>)| {
        Member::Subtask(Subtask::new(Aggregation::Min, group.into_iter().map(test)))
    };
    let by_subtask =
        scoring(Subtask::new(Aggregation::Sum, groups.into_iter().sorted().map(least)));
    let has_subtasks = cases.iter().any(|case| case.subtask_id.is_some_and(|id| id > 0));
    match by_test.full().points() == FULL || !has_subtasks {
        true => Some(by_test),
        false => Some(by_subtask).filter(|it| it.full().points() == FULL),
    }
}

/// Luogu allows no folder and no other file, and one run of digits in a test's name.
pub fn write(package: &Package<'_>) -> Result<Vec<PackedFile>> {
    package.require_plain_terms()?;
    // The last tests, which are the largest, get what is left over.
    let scores = whole_shares(100, package.suite.tests.len());
    let (time, memory) = (package.milliseconds(), package.mebibytes * 1024);
    let entry = |(number, score): (usize, u64)| {
        format!("{number:02}.in:\n  timeLimit: {time}\n  memoryLimit: {memory}\n  score: {score}\n")
    };
    let checker = source_unless_plain(package.problem, Convention::TestlibByWords)?;
    let files = named([("config.yml", (1..).zip(scores).map(entry).collect())])
        .chain(named(checker.map(|it| (CHECKER, it))));
    Ok(package.tests(|_| "", "out").into_iter().chain(files).collect())
}
