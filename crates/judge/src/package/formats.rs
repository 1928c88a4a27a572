//! The files that each system takes.

use common::language::Locale;
use itertools::Itertools;
use pulldown_cmark::{Options, Parser, html};
use quick_xml::escape::escape;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::contents::{Convention, Package, PackedFile};
use crate::model::Language;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// online-judge-tools: a folder of tests
    Oj,
    /// Kattis: a problem package folder
    Kattis,
    /// DOMjudge: a zip to import
    Domjudge,
    /// Hydro: a zip to import
    Hydro,
    /// HUSTOJ and QDUOJ: one XML file to import
    Fps,
    /// Luogu: a zip of test data
    Luogu,
}

pub enum Contents {
    Folder(Vec<PackedFile>),
    Zip(Vec<PackedFile>),
    File(String),
}

impl Format {
    pub(super) fn contents(self, package: &Package<'_>) -> Contents {
        match self {
            // Any other file in the folder would stop `oj test`.
            Self::Oj => Contents::Folder(package.tests(|_| "", "out")),
            Self::Kattis => Contents::Folder(kattis(package)),
            Self::Domjudge => Contents::Zip(domjudge(package)),
            Self::Hydro => Contents::Zip(hydro(package)),
            Self::Fps => Contents::File(fps(package)),
            Self::Luogu => Contents::Zip(luogu(package)),
        }
    }
}

fn sample_or_secret(index: usize) -> &'static str {
    if index == 0 { "data/sample/" } else { "data/secret/" }
}

fn kattis(package: &Package<'_>) -> Vec<PackedFile> {
    let &Package { problem, seconds, mebibytes, .. } = package;
    let (origin, uuid) = (yaml(&problem.about.source), uuid(package));
    let is_chinese = package.locale == Locale::Chinese && problem.about.chinese.is_some();
    let name = if is_chinese {
        format!("{{en: {}, zh: {}}}", problem.about.name, package.title())
    } else {
        yaml(package.title())
    };
    // A time limit must be a multiple of the resolution, which is a second unless it is stated.
    let resolution = if seconds.fract() == 0.0 {
        String::new()
    } else {
        format!("  time_resolution: {seconds}\n")
    };
    let config = format!(
        "problem_format_version: 2023-07-draft\n\
         name: {name}\n\
         uuid: {uuid}\n\
         source: {origin}\n\
         limits:\n  time_limit: {seconds}\n{resolution}  memory: {mebibytes}\n"
    );
    let sample_only = format!(
        "// Right on the sample alone, so the secret tests must reject it.\n\
         #include <cstdio>\n\
         int main() {{ std::fputs(R\"answer({})answer\", stdout); }}\n",
        package.suite.tests[0].answer
    );
    let files = named([
        ("problem.yaml", config),
        ("statement/problem.en.md", problem.about.wording.statement.clone()),
        ("input_validators/format.cpp", package.validator.to_owned()),
        ("output_validator/checker.cpp", package.kattis_checker()),
        ("submissions/wrong_answer/sample_only.cpp", sample_only),
    ]);
    let chinese =
        named(is_chinese.then(|| ("statement/problem.zh.md", package.statement().to_owned())));
    files
        .chain(chinese)
        .chain([package.solution("submissions/accepted")])
        .chain(package.tests(sample_or_secret, "ans"))
        .collect()
}

/// DOMjudge reads the older form of Kattis's format, and its time limit from a file of its own.
fn domjudge(package: &Package<'_>) -> Vec<PackedFile> {
    let config = format!(
        "name: {}\nvalidation: custom\nlimits:\n  memory: {}\n",
        yaml(package.title()),
        package.mebibytes
    );
    let files = named([
        ("problem.yaml", config),
        ("domjudge-problem.ini", format!("timelimit = {}\n", package.seconds)),
        ("problem.txt", package.statement().to_owned()),
        ("output_validators/checker/checker.cpp", package.kattis_checker()),
    ]);
    files
        .chain([package.solution("submissions/accepted")])
        .chain(package.tests(sample_or_secret, "ans"))
        .collect()
}

/// HUSTOJ takes this zip too, if `problem.yaml` comes first and has a tag.
fn hydro(package: &Package<'_>) -> Vec<PackedFile> {
    let time = if package.seconds.fract() == 0.0 {
        format!("{}s", package.seconds)
    } else {
        format!("{}ms", package.milliseconds())
    };
    let (checker, sample) = (package.checker(Convention::Testlib), &package.suite.tests[0]);
    let checking = if checker.is_some() { "checker_type: testlib\nchecker: chk.cc\n" } else { "" };
    // Hydro takes the language from the ending.
    let (solution, text) = package.solution("std");
    let example = format!("\n```input1\n{}```\n\n```output1\n{}```\n", sample.input, sample.answer);
    let files = named([
        ("problem.yaml", format!("title: {}\ntag:\n  - Casebook\n", yaml(package.title()))),
        ("problem.md", package.statement().to_owned() + &example),
        (
            "testdata/config.yaml",
            format!("time: {time}\nmemory: {}m\n{checking}", package.mebibytes),
        ),
    ]);
    let files = files
        .chain(named(checker.map(|it| ("testdata/chk.cc", it))))
        .chain([(solution.replace(".cpp", ".cc"), text)])
        .chain(package.tests(|_| "testdata/", "out"));
    // Hydro imports each folder of a zip as one problem.
    files.map(|(path, text)| (format!("{}/{path}", package.problem.about.name), text)).collect()
}

fn fps(package: &Package<'_>) -> String {
    // The statement's parts, in order: the task, the input, the output and the limits. A user's
    // own stays in one piece.
    let count = if package.problem.about.has_usual_sections { 4 } else { 1 };
    let mut parts = package.statement().splitn(count, "\n## ").enumerate().map(|(index, part)| {
        let body = if index == 0 { part } else { part.split_once('\n').map_or("", |it| it.1) };
        let mut html = String::new();
        html::push_html(&mut html, Parser::new_ext(body, Options::ENABLE_TABLES));
        html
    });
    let [description, input, output, limits] = [(); 4].map(|()| parts.next().unwrap_or_default());
    let sample = &package.suite.tests[0];
    // QDUOJ takes only whole numbers.
    let time = match package.seconds.fract() == 0.0 {
        true => (r#"time_limit unit="s""#, package.seconds.to_string()),
        false => (r#"time_limit unit="ms""#, package.milliseconds().to_string()),
    };
    let language = Language::of_source(package.solution.0.as_ref()).map_or("", Language::name);
    let solution = format!(r#"solution language="{language}""#);
    let mut elements = vec![
        ("title", package.title().to_owned()),
        time,
        (r#"memory_limit unit="mb""#, package.mebibytes.to_string()),
        ("description", description),
        ("input", input),
        ("output", output),
        ("sample_input", sample.input.clone()),
        ("sample_output", sample.answer.clone()),
    ];
    elements.extend(package.suite.tests.iter().flat_map(|test| {
        [("test_input", test.input.clone()), ("test_output", test.answer.clone())]
    }));
    elements.extend([
        ("hint", limits),
        ("source", package.problem.about.source.clone()),
        (&solution, package.solution.1.clone()),
    ]);
    elements
        .extend(package.checker(Convention::Fps).map(|checker| (r#"spj language="C++""#, checker)));
    let element = |(tag, text): (&str, String)| {
        format!("<{tag}>{}</{}>\n", escape(text), tag.split(' ').next().unwrap_or(tag))
    };
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">\n<item>\n{}</item>\n</fps>\n",
        elements.into_iter().map(element).join("")
    )
}

/// Luogu allows no folder and no other file, and one run of digits in a test's name.
fn luogu(package: &Package<'_>) -> Vec<PackedFile> {
    let (count, time, memory) =
        (package.suite.tests.len(), package.milliseconds(), package.mebibytes * 1024);
    let entry = |number: usize| {
        // The scores add up to 100. The last tests, which are the largest, get what is left over.
        let score = 100 / count + usize::from(number > count - 100 % count);
        format!("{number:02}.in:\n  timeLimit: {time}\n  memoryLimit: {memory}\n  score: {score}\n")
    };
    let files = named([("config.yml", (1..=count).map(entry).collect())])
        .chain(named(package.checker(Convention::Testlib).map(|it| ("checker.cpp", it))));
    package.tests(|_| "", "out").into_iter().chain(files).collect()
}

/// Quoted, unless YAML is sure to read it as the same text.
fn yaml(text: &str) -> String {
    let is_a_keyword = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"]
        .contains(&text.trim().to_lowercase().as_str());
    let is_plain = text.starts_with(char::is_alphabetic)
        && text.chars().all(|it| it.is_alphanumeric() || " -,".contains(it));
    if is_plain && !is_a_keyword {
        text.to_owned()
    } else {
        serde_json::Value::from(text).to_string()
    }
}

fn named(
    files: impl IntoIterator<Item = (&'static str, String)>,
) -> impl Iterator<Item = PackedFile> {
    files.into_iter().map(|(path, text)| (path.to_owned(), text))
}

/// A version 4 UUID that depends on nothing but the problem and the seed.
fn uuid(package: &Package<'_>) -> String {
    let name = package.problem.about.name.bytes();
    let stream = name.fold(0_u64, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    let mut bytes = [0; 16];
    Pcg64::seed_from_u64(package.seed ^ stream).fill_bytes(&mut bytes);
    uuid::Builder::from_random_bytes(bytes).into_uuid().to_string()
}
