//! Reading each `item` as HUSTOJ does, in its mode with part scores.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::files::Element;
use crate::model::{
    Aggregation, Comparison, Convention, FULL, Language, Member, Scoring, Subtask, Visibility,
};
use crate::package::files::{PackageFolder, ReadLater, allowance};
use crate::problems::folder::{CheckerProgram, Method, Packaged, PackagedTest};

/// The elements that are read, or that cannot change a mark.
const KNOWN: &str = "title url time_limit memory_limit description input output sample_input \
    sample_output test_input test_output hint source solution template spj tpj img \
    prepend append remote_oj remote_id";
/// What a test is worth beside one whose name gives its points, as `1[20]` does.
const USUAL_POINTS: f64 = 10.0;

pub fn is_in(folder: &PackageFolder, file: &str) -> bool {
    folder.start_of(file).is_some_and(|start| start.contains("<fps"))
}

/// Each problem in `file`, under its title.
pub fn items(folder: &PackageFolder, file: &str) -> Result<Vec<(String, ReadLater)>> {
    let root = folder.xml(file)?;
    ensure!(
        root.name == "fps",
        message!("{path} is neither in FPS nor Polygon's problem.xml", path = folder.at(file))
    );
    let listed = |item: Element| {
        let (title, inside) =
            (item.value("title").unwrap_or_default().to_owned(), folder.join(file));
        (title, Box::new(move || problem(&inside, &item)) as ReadLater)
    };
    Ok(root.children.into_iter().filter(|it| it.name == "item").map(listed).collect())
}

/// `file` stands for the XML file, as if that were a folder.
fn problem(file: &PackageFolder, item: &Element) -> Result<Packaged> {
    let title = item.value("title").unwrap_or_default();
    let is_unknown = |it: &&Element| {
        !KNOWN.split_whitespace().contains(&&*it.name) && !it.text.trim().is_empty()
    };
    match item.children.iter().find(is_unknown).map(|it| &*it.name) {
        Some("interactor") => return Err(file.refuse(title, message!("an interactive problem"))),
        Some(name) => return Err(file.refuse(title, &*format!("`<{name}>`"))),
        None => {}
    }
    // Such a problem is judged on another site, and holds only its sample.
    if let Some(site) = item.value("remote_oj").filter(|_| item.first("test_input").is_none()) {
        return Err(file.refuse_key(title, "remote_oj", site));
    }
    let checker = checker(file, title, item)?;
    let method = checker
        .as_ref()
        .map_or(Method::Compare(Comparison::default()), |_| Method::Ask(Vec::new()));
    let limit = |name: &str, small_unit: &str, ratio: f64| {
        let Some(text) = item.value(name) else { return Ok(None) };
        let unit = item.first(name).and_then(|it| it.attribute("unit")).unwrap_or_default();
        let value: f64 = text.parse().map_err(|_| file.refuse_key(title, name, text))?;
        anyhow::Ok(Some(if unit.eq_ignore_ascii_case(small_unit) { value / ratio } else { value }))
    };
    let allowance =
        allowance(limit("time_limit", "ms", 1000.0)?, limit("memory_limit", "kb", 1024.0)?);
    let test = |name: &str, input: &str, answer: &str, visibility| PackagedTest {
        name: format!("{name}.in"),
        input: input.into(),
        answer: answer.into(),
        visibility,
        allowance,
        points: 0.0,
        method: method.clone(),
    };

    let mut answers =
        named(item, "test_output").into_iter().collect::<std::collections::HashMap<_, _>>();
    let mut tests = Vec::new();
    for (name, input) in named(item, "test_input") {
        let answer = answers.remove(&name).or(checker.as_ref().map(|_| ""));
        let answer = answer.ok_or_else(|| file.refuse_unanswered(title, tests.len() + 1))?;
        tests.push(test(&name, input, answer, Visibility::of(&name)));
    }
    let [input, answer] =
        ["sample_input", "sample_output"].map(|it| item.first(it).map_or("", |it| &it.text));
    let is_judged = !input.is_empty() || tests.is_empty() && !answer.is_empty();
    if is_judged && tests.iter().all(|test| test.name != "sample.in") {
        tests.insert(0, test("sample", input, answer, Visibility::Sample));
    }

    let scoring = Scoring::new(subtasks(&tests));
    let mut problem = Packaged { checker, beside: None, ..file.problem("HUSTOJ", tests, scoring) };
    let wrappers = [item.all("prepend"), item.all("append")].concat();
    let wrapped = wrappers.into_iter().filter(|it| !it.text.trim().is_empty()).flat_map(language);
    problem.entry.barred = wrapped.unique().collect();
    problem.entry.barred_by = "prepend, append";
    problem.about.wording.title = title.to_owned();
    let parts =
        ["description", "input", "output", "hint"].into_iter().flat_map(|it| item.value(it));
    problem.about.wording.statement = parts.map(|part| format!("{part}\n")).join("\n");
    problem.solutions = (item.all("solution").into_iter())
        .flat_map(|it| {
            file.source_from(
                &format!("solution.{}", language(it)?.ending()),
                it.text.clone().into(),
            )
            .ok()
        })
        .collect();
    Ok(problem)
}

/// The texts of the elements `tag`. One without a name is known by its place.
fn named<'a>(item: &'a Element, tag: &str) -> Vec<(String, &'a str)> {
    let name =
        |place, it: &Element| it.attribute("name").map_or(format!("test{place}"), str::to_owned);
    item.all(tag).into_iter().enumerate().map(|(place, it)| (name(place, it), &*it.text)).collect()
}

fn language(program: &Element) -> Option<Language> {
    Some(match program.attribute("language").unwrap_or("C++") {
        "C" | "Clang" => Language::C,
        "C++" | "Clang++" => Language::Cpp,
        "Java" => Language::Java,
        "Python" => Language::Python,
        _ => return None,
    })
}

fn checker(
    file: &PackageFolder,
    title: &str,
    item: &Element,
) -> Result<Option<(CheckerProgram, Convention)>> {
    let kinds = [("tpj", Convention::Testlib), ("spj", Convention::Hustoj)];
    let found = kinds.into_iter().find_map(|(tag, convention)| {
        item.value(tag).and(item.first(tag)).map(|program| (program, convention))
    });
    let Some((program, convention)) = found else { return Ok(None) };
    let ending = language(program).map(Language::ending).ok_or_else(|| {
        match program.attribute("language") {
            Some("Text") => file.refuse(title, message!("answers in place of a program")),
            other => file.refuse_key(title, "language", other.unwrap_or_default()),
        }
    })?;
    let source =
        file.source_from(&format!("{}.{ending}", program.name), program.text.clone().into())?;
    Ok(Some((CheckerProgram::Source(source), convention)))
}

/// Once any name gives points, tests whose names are the same up to the first dot pass together.
fn subtasks(tests: &[PackagedTest]) -> Subtask {
    pattern!(POINTS = r"^[^\[]+\[(\d{1,9})");
    let stated = |index: usize| POINTS.captures(&tests[index].name)?[1].parse::<f64>().ok();
    if (0..tests.len()).all(|index| stated(index).is_none()) {
        return Subtask::in_equal_shares(0..tests.len(), FULL);
    }
    let sum =
        |group: &[usize]| group.iter().map(|&it| stated(it).unwrap_or(USUAL_POINTS)).sum::<f64>();
    let scale = (FULL / sum(&Vec::from_iter(0..tests.len()))).min(1.0);
    let groups = (0..tests.len()).into_group_map_by(|&index| tests[index].name.split('.').next());
    let member = |group: Vec<usize>| match (sum(&group) * scale, &group[..]) {
        (points, &[index]) => Member::Test { index, points },
        (points, _) => Member::Subtask(Subtask::all_or_nothing(group, points)),
    };
    Subtask::new(Aggregation::Sum, groups.into_values().sorted().map(member))
}
