//! The files of a problem's folder: its tests, its programs and its texts.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use common::InputError;
use common::text::{clipped, visible};
use itertools::Itertools;

use crate::engine::Worded;
use crate::run::build::{Plan, build};
use crate::run::process::Limits;
use crate::run::{Language, Program, Source, read_text};

/// Deep enough for `data/secret/group/1.in`.
const DEEPEST: usize = 3;
const MOST_FILES: usize = 20_000;
/// All tests are held in memory.
const MOST_BYTES: u64 = 512 << 20;
/// The lines of a compiler's or a program's words that an error quotes.
const QUOTED: usize = 10;

pub struct Test {
    /// Below the folder.
    pub name: String,
    pub path: PathBuf,
    pub input: String,
    /// Its file, and its text.
    pub answer: Option<(PathBuf, String)>,
}

/// The smallest first.
pub fn tests(folder: &Path) -> Result<Vec<Test>> {
    let mut files = Vec::new();
    list(folder, 0, &mut files)?;
    let ending = |path: &Path| path.extension().unwrap_or_default().to_ascii_lowercase();
    files.retain(|path| ["in", "ans", "out"].iter().any(|wanted| ending(path) == *wanted));
    let bytes: u64 = files.iter().flat_map(fs::metadata).map(|file| file.len()).sum();
    ensure!(
        bytes <= MOST_BYTES,
        message!("the tests of {folder} are over the limit of 512 MiB", folder = folder.display())
    );

    let mut tests = Vec::new();
    for (_, group) in
        files.into_iter().into_group_map_by(|path| path.with_extension("")).into_iter().sorted()
    {
        let find = |wanted: &str| group.iter().find(|path| ending(path) == wanted).cloned();
        let Some(path) = find("in") else { continue };
        // `--save` writes the wrong output as `.out`.
        let answer = find("ans")
            .or(find("out"))
            .map(|path| text(&path).map(|answer| (path, answer)))
            .transpose()?;
        let name = path
            .strip_prefix(folder)?
            .iter()
            .map(|part| visible(&part.to_string_lossy()))
            .join("/");
        tests.push(Test { name, input: text(&path)?, path, answer });
    }
    tests.sort_by_key(|test| test.input.len());
    Ok(tests)
}

fn list(folder: &Path, depth: usize, files: &mut Vec<PathBuf>) -> Result<()> {
    for entry in fs::read_dir(folder)
        .with_context(|| message!("cannot read {path}", path = folder.display()))?
    {
        let path = entry?.path();
        if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")) {
            continue;
        }
        if path.is_file() {
            files.push(path);
        } else if path.is_dir() && depth < DEEPEST {
            list(&path, depth + 1, files)?;
        }
        ensure!(
            files.len() <= MOST_FILES,
            message!("a problem's folder may hold up to {most} files", most = MOST_FILES)
        );
    }
    Ok(())
}

/// A file however it was saved, with Unix's line ends.
pub fn text(path: &Path) -> Result<String> {
    Ok(read_text(path)?.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// `input` as it is if `validate` takes that, or else without the white space that typing leaves.
pub fn tidied(
    input: &str,
    validate: impl Fn(&str) -> Result<(), InputError>,
) -> Result<String, InputError> {
    if validate(input).is_ok() {
        return Ok(input.to_owned());
    }
    let tidy: String =
        input.trim_end().lines().map(|line| line.split_whitespace().join(" ") + "\n").collect();
    let with_a_blank_line = format!("{tidy}\n");
    validate(&with_a_blank_line)
        .map(|()| with_a_blank_line)
        .or_else(|_| validate(&tidy).map(|()| tidy))
}

pub fn blame(file: &Path, error: &InputError) -> anyhow::Error {
    Worded(error.report(&file.to_string_lossy())).into()
}

/// An error that quotes the start of some texts below its sentence.
pub fn quoting(sentence: impl ToString, texts: &[&str]) -> anyhow::Error {
    let quote = |text: &&str| {
        let more = text.lines().nth(QUOTED).map(|_| "…");
        text.lines()
            .take(QUOTED)
            .chain(more)
            .map(|line| format!("\n  {}", clipped(line, 200)))
            .join("")
    };
    anyhow!(Worded(
        common::cli::failure(sentence.to_string()) + &texts.iter().map(quote).join("\n")
    ))
}

/// Generous, since these are for the folder's own programs, and those are not on trial.
pub fn limits(cpu: Duration) -> Limits {
    Limits { cpu, memory: 2 << 30, stack: 512 << 20, output: 64 << 20, file: None }
}

pub fn program(path: &Path) -> Result<(Source, Program)> {
    let Some(language) = Language::of_source(path) else {
        bail!(message!(
            "{path} does not end in .c, .cpp, .rs, .py or .java",
            path = path.display()
        ));
    };
    let source = Source::read(path, language)?;
    match build(&source, &Plan::generous())? {
        Ok(built) => Ok((source, built.program)),
        Err(complaint) => Err(quoting(
            message!("the problem's own program {path} does not compile", path = path.display()),
            &[&complaint],
        )),
    }
}

/// The text, with each header that lies beside it, such as `testlib.h`, in place of its `#include`.
pub fn self_contained(source: &Source) -> String {
    let header = |line: &str| {
        let name = line
            .trim()
            .strip_prefix("#include")?
            .split('"')
            .nth(1)
            .filter(|_| source.language.is_c_family())?;
        text(&source.path.with_file_name("").join(name)).ok()
    };
    source
        .text
        .trim_start_matches('\u{feff}')
        .lines()
        .map(|line| header(line).unwrap_or(line.to_owned()) + "\n")
        .collect()
}
