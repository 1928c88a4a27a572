//! Polygon: a full package, with its `problem.xml`.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::files::{PackageFolder, allowance};
use super::stock;
use crate::files::Element;
use crate::model::{
    Aggregation, Comparison, Convention, FULL, Member, Scoring, Spacing, Subtask, Visibility,
};
use crate::problems::folder::{CheckerProgram, Method, Packaged, PackagedTest};

pub const FILE: &str = "problem.xml";

pub fn is_at(folder: &PackageFolder) -> bool {
    pattern!(ROOT = r"<problem[\s>]");
    folder.start_of(FILE).is_some_and(|start| ROOT.is_match(&start))
}

pub fn read(folder: &PackageFolder) -> Result<Packaged> {
    let root = folder.xml(FILE)?;
    let (judging, set) = test_set(folder, &root)?;
    let (method, checker) = method(folder, &root, set)?;
    let figure = |name: &str| {
        let text = set.value(name).unwrap_or_default();
        text.parse::<f64>().map_err(|_| folder.refuse_key(FILE, name, text))
    };
    let limits = allowance(
        Some(figure("time-limit")? / 1000.0),
        Some(figure("memory-limit")? / f64::from(1 << 20)),
    );
    let (listed, mut tests) = (set.all("tests/test"), Vec::new());
    for index in 0..figure("test-count")? as usize {
        let path = |key| numbered(set.value(key).unwrap_or_default(), index + 1);
        let [input, answer] = ["input-path-pattern", "answer-path-pattern"].map(path);
        for file in [&input, &answer] {
            ensure!(
                folder.has(file) || crate::files::below(file).is_none(),
                message!(
                    "{path} is missing. Polygon leaves generated tests and all answers out of a standard package: download the full one, for Linux or Windows",
                    path = folder.at(file)
                )
            );
        }
        let attribute = |name| listed.get(index).and_then(|test| test.attribute(name));
        let is_a_sample = attribute("sample") == Some("true");
        tests.push(PackagedTest {
            points: points(folder, attribute("points"))?.unwrap_or(0.0),
            visibility: if is_a_sample { Visibility::Sample } else { Visibility::Secret },
            ..folder.test(Some(&input), Some(&answer), limits, method.clone())?
        });
    }

    let scoring = Scoring::new(subtasks(folder, set, &tests)?);
    let mut problem = Packaged { checker, ..folder.problem("Polygon", tests, scoring) };
    let file = |name, stream| judging.attribute(name).filter(|&it| it != stream);
    problem.files =
        folder.file_io(FILE, file("input-file", "stdin"), file("output-file", "stdout"))?;
    let title = root.first("names/name").and_then(|name| name.attribute("value"));
    problem.about.wording.title = title.unwrap_or_default().to_owned();
    problem.about.stems.extend(root.attribute("short-name").map(str::to_owned));
    let main = root
        .all("assets/solutions/solution")
        .into_iter()
        .filter(|it| it.attribute("tag") == Some("main"));
    problem.solutions =
        main.flat_map(|it| folder.source(it.first("source")?.attribute("path")?).ok()).collect();
    Ok(problem)
}

/// The element `judging`, and the set of tests that counts.
fn test_set<'a>(folder: &PackageFolder, root: &'a Element) -> Result<(&'a Element, &'a Element)> {
    if root.first("assets/interactor").is_some() {
        return Err(folder.refuse(FILE, message!("an interactive problem")));
    }
    let resources = root.all("files/resources/file");
    if let Some(grader) = resources.iter().find(|it| it.attribute("for-types").is_some()) {
        return Err(folder.refuse_key(
            FILE,
            "for-types",
            grader.attribute("path").unwrap_or_default(),
        ));
    }
    let no_tests = || message!("{path} holds no tests", path = folder.at(FILE));
    let judging = root.first("judging").ok_or_else(no_tests)?;
    if let Some(count) = judging.attribute("run-count").filter(|&count| count != "1") {
        return Err(folder.refuse_key(FILE, "run-count", count));
    }
    let mut sets = judging.all("testset");
    sets.retain(|set| set.attribute("name") != Some("pretests"));
    match sets[..] {
        [] => Err(no_tests().into()),
        [set] => Ok((judging, set)),
        _ => Err(folder.refuse(FILE, message!("several sets of tests"))),
    }
}

fn method(
    folder: &PackageFolder,
    root: &Element,
    set: &Element,
) -> Result<(Method, Option<(CheckerProgram, Convention)>)> {
    let Some(checker) = root.first("assets/checker") else {
        return Ok((Method::Compare(Comparison::forgiving(Spacing::Ignored)), None));
    };
    let name = checker.attribute("name").unwrap_or_default();
    let known =
        name.strip_prefix("std::").and_then(|it| stock::comparison(it.strip_suffix(".cpp")?));
    if let Some(comparison) = known {
        return Ok((Method::Compare(comparison), None));
    }
    let path = checker.first("source").and_then(|source| source.attribute("path"));
    let source = folder.source(path.ok_or_else(|| folder.refuse_key(FILE, "checker", name))?)?;
    const IN_PERCENT: &str = "treat-points-from-checker-as-percent";
    let in_percent = [root.first("judging"), Some(set)]
        .into_iter()
        .flatten()
        .any(|it| it.value(IN_PERCENT).or(it.attribute(IN_PERCENT)) == Some("true"));
    Ok((
        Method::Ask(Vec::new()),
        Some((CheckerProgram::Source(source), Convention::Polygon { in_percent })),
    ))
}

/// `pattern` with `number` in place of a field such as `%02d`.
fn numbered(pattern: &str, number: usize) -> String {
    pattern!(FIELD = r"%(\d{0,2})d");
    let digits = |field: &regex::Captures<'_>| {
        format!("{number:0width$}", width = field[1].parse().unwrap_or(0))
    };
    FIELD.replace(pattern, digits).into_owned()
}

fn points(folder: &PackageFolder, text: Option<&str>) -> Result<Option<f64>> {
    let points = |text: &str| text.parse().ok().filter(|points| (0.0..1e9).contains(points));
    text.map(|text| points(text).ok_or_else(|| folder.refuse_key(FILE, "points", text))).transpose()
}

fn subtasks(folder: &PackageFolder, set: &Element, tests: &[PackagedTest]) -> Result<Subtask> {
    let (listed, groups) = (set.all("tests/test"), set.all("groups/group"));
    let group_of = |index: usize| listed.get(index).and_then(|test| test.attribute("group"));
    let test = |index: usize| Member::Test { index, points: tests[index].points };
    let is_in_none =
        |&index: &usize| groups.iter().all(|it| it.attribute("name") != group_of(index));
    let mut whole = Subtask::new(Aggregation::Sum, (0..tests.len()).filter(is_in_none).map(test));
    // For each group, the tests that fail it: its own, and those of the groups that it needs.
    let mut behind = HashMap::<_, Vec<usize>>::new();
    let mut waiting = groups.clone();
    while !waiting.is_empty() {
        let needed = |group: &Element| {
            let all = group.all("dependencies/dependency");
            all.iter()
                .map(|it| behind.get(&it.attribute("group").map(str::to_owned)).cloned())
                .collect::<Option<Vec<_>>>()
        };
        let next = waiting.iter().enumerate().find_map(|(place, it)| Some((place, needed(it)?)));
        let (place, needs) = next.ok_or_else(|| {
            folder.refuse(
                FILE,
                message!("groups that depend on one that is not there, or on each other"),
            )
        })?;
        let group = waiting.remove(place);
        let own = (0..tests.len()).filter(|&index| group_of(index) == group.attribute("name"));
        let sum = own.clone().map(|index| tests[index].points).sum();
        let mut subtask = match group.attribute("points-policy") {
            Some("complete-group") => Subtask::all_or_nothing(
                own,
                points(folder, group.attribute("points"))?.unwrap_or(sum),
            ),
            None | Some("each-test") => Subtask::new(Aggregation::Sum, own.map(test)),
            Some(other) => return Err(folder.refuse_key(FILE, "points-policy", other)),
        };
        subtask.needs = subtask.needs.into_iter().chain(needs.concat()).unique().collect();
        behind.insert(
            group.attribute("name").map(str::to_owned),
            [subtask.tests(), subtask.needs.clone()].concat(),
        );
        whole.members.push(Member::Subtask(subtask));
    }
    let has_points = whole.members.iter().any(|member| member.full().points() > 0.0);
    Ok(if has_points { whole } else { Subtask::all_or_nothing(0..tests.len(), FULL) })
}
