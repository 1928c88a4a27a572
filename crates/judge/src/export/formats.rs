//! The files that each system takes.

use common::language::Language;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::Entry;
use super::suite::Suite;
use crate::engine::Problem;
use crate::problems::FAST_IO;

const CHECKER_FRAME: &str = include_str!("checker_frame.cpp");
const LINE_CHECKER: &str = include_str!("line_checker.cpp");
const VALIDATOR: &str = include_str!("validator.cpp");

pub const SECONDS: u32 = 2;
const MEBIBYTES: u32 = 256;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// online-judge-tools: a folder of tests
    Oj,
    /// Kattis and DOMjudge: a problem package folder
    Kattis,
    /// Hydro: a zip to import
    Hydro,
    /// Luogu: a zip of test data
    Luogu,
}

impl Format {
    pub fn is_zip(self) -> bool {
        matches!(self, Self::Hydro | Self::Luogu)
    }

    pub fn entries(
        self,
        problem: &dyn Problem,
        suite: &Suite,
        seed: u64,
        language: Language,
    ) -> Vec<Entry> {
        match self {
            // Any other file in the folder would stop `oj test`.
            Self::Oj => tests(suite, |_| "", "out"),
            Self::Kattis => kattis(problem, suite, seed, language),
            Self::Hydro => hydro(problem, suite, language),
            Self::Luogu => luogu(problem, suite),
        }
    }
}

fn kattis(problem: &dyn Problem, suite: &Suite, seed: u64, language: Language) -> Vec<Entry> {
    let (origin, uuid, is_chinese) =
        (problem.origin().name, uuid(problem, seed), language == Language::Chinese);
    let name = match is_chinese {
        true => format!("{{en: {}, zh: {}}}", problem.name(), problem.origin().title),
        false => problem.name().to_owned(),
    };
    let config = format!(
        "problem_format_version: 2023-07-draft\n\
         name: {name}\n\
         uuid: {uuid}\n\
         source: {origin}\n\
         limits:\n  time_limit: {SECONDS}\n  memory: {MEBIBYTES}\n"
    );
    // Kattis's own validator ignores white space and case, and would let known mistakes through.
    let checker =
        format!("#define KATTIS\n{CHECKER_FRAME}{}", problem.checker().unwrap_or(LINE_CHECKER));
    let sample_only = format!(
        "// Right on the sample alone, so the secret tests must reject it.\n\
         #include <cstdio>\n\
         int main() {{ std::fputs(R\"answer({})answer\", stdout); }}\n",
        suite.tests[0].answer
    );
    let mut entries =
        tests(suite, |index| if index == 0 { "data/sample/" } else { "data/secret/" }, "ans");
    entries.extend(named([
        ("problem.yaml", config),
        ("statement/problem.en.md", problem.statement(Language::English).to_owned()),
        ("input_validators/format.cpp", VALIDATOR.to_owned()),
        ("output_validator/checker.cpp", checker),
        ("submissions/accepted/solution.cpp", solution(problem)),
        ("submissions/wrong_answer/sample_only.cpp", sample_only),
    ]));
    entries.extend(named(
        is_chinese.then(|| ("statement/problem.zh.md", problem.statement(language).to_owned())),
    ));
    entries
}

fn hydro(problem: &dyn Problem, suite: &Suite, language: Language) -> Vec<Entry> {
    let mut config = format!("time: {SECONDS}s\nmemory: {MEBIBYTES}m\n");
    let mut entries = tests(suite, |_| "testdata/", "out");
    if let Some(checker) = problem.checker() {
        config += "checker_type: testlib\nchecker: chk.cc\n";
        entries.extend(named([("testdata/chk.cc", format!("{CHECKER_FRAME}{checker}"))]));
    }
    let title = if language == Language::Chinese { problem.origin().title } else { problem.name() };
    let sample = &suite.tests[0];
    let example = format!("\n```input1\n{}```\n\n```output1\n{}```\n", sample.input, sample.answer);
    entries.extend(named([
        ("problem.yaml", format!("title: {title}\n")),
        ("problem.md", problem.statement(language).to_owned() + &example),
        ("testdata/config.yaml", config),
        ("std/solution.cc", solution(problem)),
    ]));
    // Hydro imports each folder of a zip as one problem.
    entries.into_iter().map(|(path, text)| (format!("{}/{path}", problem.name()), text)).collect()
}

/// Luogu allows no folder and no other file, and one run of digits in a test's name.
fn luogu(problem: &dyn Problem, suite: &Suite) -> Vec<Entry> {
    let limits = format!("  timeLimit: {}\n  memoryLimit: {}\n", SECONDS * 1000, MEBIBYTES * 1024);
    let config =
        (1..=suite.tests.len()).map(|number| format!("{number:02}.in:\n{limits}")).collect();
    let mut entries = tests(suite, |_| "", "out");
    entries.extend(named([("config.yml", config)]));
    entries.extend(named(
        problem.checker().map(|checker| ("checker.cpp", format!("{CHECKER_FRAME}{checker}"))),
    ));
    entries
}

fn tests(suite: &Suite, folder: fn(usize) -> &'static str, answer_extension: &str) -> Vec<Entry> {
    let files = suite.tests.iter().enumerate().flat_map(|(index, test)| {
        let path = |extension: &str| format!("{}{:02}.{extension}", folder(index), index + 1);
        [(path("in"), test.input.clone()), (path(answer_extension), test.answer.clone())]
    });
    files.collect()
}

fn named(files: impl IntoIterator<Item = (&'static str, String)>) -> impl Iterator<Item = Entry> {
    files.into_iter().map(|(path, text)| (path.to_owned(), text))
}

fn solution(problem: &dyn Problem) -> String {
    problem.solution().replace("#include \"../fast_io.h\"", &FAST_IO.replace("#pragma once", ""))
}

/// A version 4 UUID that depends on nothing but the problem and the seed.
fn uuid(problem: &dyn Problem, seed: u64) -> String {
    let stream = problem
        .name()
        .bytes()
        .fold(0_u64, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    let mut rng = Pcg64::seed_from_u64(seed ^ stream);
    let mut bytes = [0; 16];
    rng.fill_bytes(&mut bytes);
    uuid::Builder::from_random_bytes(bytes).into_uuid().to_string()
}
