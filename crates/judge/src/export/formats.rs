//! The files that each system takes.

use common::explain::Page;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::Entry;
use super::suite::Suite;

use crate::subject::Subject;

const FAST_IO: &str = include_str!("../../assets/solutions/fast_io.h");
const CHECKER_FRAME: &str = include_str!("../../assets/checker/frame.cpp");
const LINE_CHECKER: &str = include_str!("../../assets/checker/lines.cpp");
const VALIDATOR: &str = include_str!("../../assets/validator.cpp");

const SECONDS: u32 = 2;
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

    pub fn entries(self, subject: &Subject, suite: &Suite, seed: u64) -> Vec<Entry> {
        match self {
            // Any other file in the folder would stop `oj test`.
            Self::Oj => tests(suite, |_| "", "out"),
            Self::Kattis => kattis(subject, suite, seed),
            Self::Hydro => hydro(subject, suite),
            Self::Luogu => luogu(subject, suite),
        }
    }

    pub fn next_step(self, subject: &Subject, path: &str, page: &mut Page) {
        let (name, word) = (subject.name, shlex::try_quote(path).unwrap_or_default());
        match self {
            Self::Oj => {
                page.say("With `judge` on your PATH, test a program by:");
                page.line(format_args!(
                    "oj test --directory {word} --tle {SECONDS} --judge-command 'judge check \
                     {name}' --command ./a.out"
                ));
            }
            Self::Kattis => {
                page.say("Check the package by:");
                page.line(format_args!(
                    "verifyproblem {word} -p config data validators submissions"
                ));
            }
            Self::Hydro => page.say(
                "Import the zip into a Hydro domain's problem set, as a package in Hydro's format.",
            ),
            Self::Luogu => page.say(format_args!(
                "Upload the zip as a problem's test data{}. Luogu takes no statement in it: paste \
                 problem.md from a hydro export.",
                if subject.checker.is_some() {
                    ", and mark the problem as Special Judge"
                } else {
                    ""
                }
            )),
        }
    }
}

fn kattis(subject: &Subject, suite: &Suite, seed: u64) -> Vec<Entry> {
    let (name, origin, uuid) = (subject.name, subject.origin, uuid(subject, seed));
    let config = format!(
        "problem_format_version: 2023-07-draft\n\
         name: {name}\n\
         uuid: {uuid}\n\
         source: {origin}\n\
         limits:\n  time_limit: {SECONDS}\n  memory: {MEBIBYTES}\n"
    );
    // Kattis's own validator ignores white space and case, and would let known mistakes through.
    let checker =
        format!("#define KATTIS\n{CHECKER_FRAME}{}", subject.checker.unwrap_or(LINE_CHECKER));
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
        ("statement/problem.en.md", statement(subject)),
        ("input_validators/format.cpp", VALIDATOR.to_owned()),
        ("output_validator/checker.cpp", checker),
        ("submissions/accepted/solution.cpp", solution(subject)),
        ("submissions/wrong_answer/sample_only.cpp", sample_only),
    ]));
    entries
}

fn hydro(subject: &Subject, suite: &Suite) -> Vec<Entry> {
    let mut config = format!("time: {SECONDS}s\nmemory: {MEBIBYTES}m\n");
    let mut entries = tests(suite, |_| "testdata/", "out");
    if let Some(checker) = subject.checker {
        config += "checker_type: testlib\nchecker: chk.cc\n";
        entries.extend(named([("testdata/chk.cc", format!("{CHECKER_FRAME}{checker}"))]));
    }
    let sample = &suite.tests[0];
    let example = format!("\n```input1\n{}```\n\n```output1\n{}```\n", sample.input, sample.answer);
    entries.extend(named([
        ("problem.yaml", format!("title: {}\n", subject.name)),
        ("problem.md", statement(subject) + &example),
        ("testdata/config.yaml", config),
        ("std/solution.cc", solution(subject)),
    ]));
    // Hydro imports each folder of a zip as one problem.
    entries.into_iter().map(|(path, text)| (format!("{}/{path}", subject.name), text)).collect()
}

/// Luogu allows no folder and no other file, and one run of digits in a test's name.
fn luogu(subject: &Subject, suite: &Suite) -> Vec<Entry> {
    let limits = format!("  timeLimit: {}\n  memoryLimit: {}\n", SECONDS * 1000, MEBIBYTES * 1024);
    let config =
        (1..=suite.tests.len()).map(|number| format!("{number:02}.in:\n{limits}")).collect();
    let mut entries = tests(suite, |_| "", "out");
    entries.extend(named([("config.yml", config)]));
    entries.extend(named(
        subject.checker.map(|checker| ("checker.cpp", format!("{CHECKER_FRAME}{checker}"))),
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

/// The README's section of that name, which gives nothing of the solution away.
fn statement(subject: &Subject) -> String {
    let readme = subject.readme.replace("\r\n", "\n");
    let section = readme.split("\n## ").find_map(|section| section.strip_prefix("Statement\n"));
    let mut text = section.expect("every README has a statement").trim_start().to_owned();
    for part in ["Input", "Output", "Judge limits"] {
        text = text.replace(&format!("**{part}.** "), &format!("## {part}\n\n"));
    }
    text
}

fn solution(subject: &Subject) -> String {
    subject.solution.replace("#include \"fast_io.h\"", &FAST_IO.replace("#pragma once", ""))
}

/// A version 4 UUID that depends on nothing but the problem and the seed.
fn uuid(subject: &Subject, seed: u64) -> String {
    let stream = subject
        .name
        .bytes()
        .fold(0_u64, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    let mut rng = Pcg64::seed_from_u64(seed ^ stream);
    let digit = |symbol| {
        if symbol == 'x' { format!("{:x}", rng.next_u64() % 16) } else { String::from(symbol) }
    };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".chars().map(digit).collect()
}
