//! Writing a package for Kattis, and a zip for DOMjudge.

use anyhow::{Context, Result};
use common::language::Locale;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::model::{Convention, ScoreFile};
use crate::package::checkers::source_for;
use crate::package::contents::{Package, PackedFile, named, yaml};
use crate::problems::folder::only_tests;
use crate::suite::SuiteTest;

fn sample_or_secret(test: &SuiteTest) -> &'static str {
    if test.is_a_sample { "data/sample/" } else { "data/secret/" }
}

pub fn write(package: &Package<'_>) -> Result<Vec<PackedFile>> {
    package.require_plain_terms()?;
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
    let validator =
        problem.validator.as_ref().with_context(|| only_tests(problem.about.name.as_ref()))?;
    let files = named([
        ("problem.yaml", config),
        ("statement/problem.en.md", problem.about.wording.statement.clone()),
        ("input_validators/format.cpp", validator.cpp.clone()),
        ("output_validator/checker.cpp", checker(package)?),
        ("submissions/wrong_answer/sample_only.cpp", sample_only),
    ]);
    let chinese =
        named(is_chinese.then(|| ("statement/problem.zh.md", package.statement().to_owned())));
    Ok(files
        .chain(chinese)
        .chain(package.solution("submissions/accepted"))
        .chain(package.tests(sample_or_secret, "ans"))
        .collect())
}

/// DOMjudge reads the older form of Kattis's format, and its time limit from a file of its own.
pub fn write_for_domjudge(package: &Package<'_>) -> Result<Vec<PackedFile>> {
    package.require_plain_terms()?;
    let config = format!(
        "name: {}\nvalidation: custom\nlimits:\n  memory: {}\n",
        yaml(package.title()),
        package.mebibytes
    );
    let files = named([
        ("problem.yaml", config),
        ("domjudge-problem.ini", format!("timelimit = {}\n", package.seconds)),
        ("problem.txt", package.statement().to_owned()),
        ("output_validators/checker/checker.cpp", checker(package)?),
    ]);
    Ok(files
        .chain(package.solution("submissions/accepted"))
        .chain(package.tests(sample_or_secret, "ans"))
        .collect())
}

/// The usual one ignores white space and case, and would let known mistakes through.
fn checker(package: &Package<'_>) -> Result<String> {
    source_for(&package.problem.checker.portable.clone()?, Convention::Kattis(ScoreFile::Never))
}

/// A version 4 UUID that depends on nothing but the problem and the seed.
fn uuid(package: &Package<'_>) -> String {
    let name = package.problem.about.name.bytes();
    let stream = name.fold(0_u64, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    let mut bytes = [0; 16];
    Pcg64::seed_from_u64(package.seed ^ stream).fill_bytes(&mut bytes);
    uuid::Builder::from_random_bytes(bytes).into_uuid().to_string()
}
