//! The measurements behind `just bench`. The README beside this folder has the method and results.

mod class;
#[path = "../../tests/judge/client.rs"]
mod client;
mod extremes;
mod growth;
mod homework;
mod page;
mod race;
mod search;
mod throughput;
mod trails;
mod verdicts;
mod workloads;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Instant, UNIX_EPOCH};

use anyhow::{Context, Result, bail, ensure};

fn main() -> Result<()> {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let scratch = tempfile::tempdir()?;
    match arguments.first().map(String::as_str) {
        Some("growth") => growth::report(scratch.path()),
        Some("memory") => extremes::memory(scratch.path()),
        Some("alkanes") => extremes::alkanes(scratch.path()),
        Some("fixes") => verdicts::report(scratch.path()),
        Some("search") => search::report(arguments.get(1).map(String::as_str)),
        Some("trails") => trails::report(scratch.path()),
        Some("homework") => homework::report(scratch.path()),
        Some("page") => page::report(scratch.path()),
        Some("page-memory") => page::memory(),
        Some("grade") => {
            class::report(scratch.path(), arguments.get(1).map_or("toy-circle", String::as_str))
        }
        Some("judge") => throughput::report(scratch.path()),
        _ => match arguments
            .iter()
            .find(|name| workloads::RACE.iter().all(|known| known.problem != *name))
        {
            Some(unknown) => {
                bail!(
                    "expected `growth`, `memory`, `alkanes`, `fixes`, `search`, `trails`, `homework`, `page`, `page-memory`, `grade`, `judge` or problem names, found `{unknown}`"
                )
            }
            None => race::report(scratch.path(), &arguments),
        },
    }
}

/// A release build of one of our programs.
fn ours(name: &str) -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_judge")).with_file_name(name)
}

/// Compiles the tuned C++ solution of `problem` into `folder`.
fn rival(problem: &str, folder: &Path) -> Result<PathBuf> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("src/problems/{}/solution.cpp", problem.replace('-', "_")));
    let program = folder.join(problem);
    seconds(Command::new("g++").args(["-std=c++17", "-w", "-O3", "-o"]).arg(&program).arg(source))?;
    Ok(program)
}

/// `oj test` of a program. With a fresh record of its last look, it does not go online for updates.
fn oj(scratch: &Path, tests: &Path, program: &Path) -> Result<Command> {
    let record = serde_json::json!({"time": UNIX_EPOCH.elapsed()?.as_secs(), "version": "0.0.0"});
    let cache =
        serde_json::json!({"online-judge-tools": record, "online-judge-api-client": record});
    fs::create_dir(scratch.join("online-judge-tools"))?;
    fs::write(scratch.join("online-judge-tools/pypi.json"), cache.to_string())?;
    let mut oj = Command::new("oj");
    oj.args(["test", "--directory"]).arg(tests).arg("--command").arg(program);
    oj.env("XDG_CACHE_HOME", scratch).stdout(Stdio::null()).stderr(Stdio::null());
    Ok(oj)
}

/// The wall time of a command that must succeed. Its standard output is thrown away.
fn seconds(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    let status = command
        .stdout(Stdio::null())
        .status()
        .with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(start.elapsed().as_secs_f64())
}

/// What `program` prints for `input`.
fn output(program: &Path, input: &Path) -> Result<Vec<u8>> {
    let output = Command::new(program).stdin(File::open(input)?).output()?;
    ensure!(output.status.success(), "{} failed", program.display());
    Ok(output.stdout)
}

/// The number after `label` in what `tool` says on standard error about a run of `program`.
fn measure_with(tool: &[&str], label: &str, program: &Path, input: &Path) -> Result<f64> {
    measure(Command::new(tool[0]).args(&tool[1..]).arg(program).stdin(File::open(input)?), label)
}

fn measure(command: &mut Command, label: &str) -> Result<f64> {
    let tool = command.stdout(Stdio::null()).get_program().display().to_string();
    let said =
        command.output().with_context(|| format!("cannot run {tool}; is it installed?"))?.stderr;
    let said = String::from_utf8_lossy(&said);
    let figure =
        said.rsplit_once(label).and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    figure.with_context(|| format!("{tool} gave no figure: {said}"))
}

fn peak_mebibytes(program: &Path, input: &Path) -> Result<f64> {
    Ok(measure_with(&["/usr/bin/time", "-f", "peak %M"], "peak", program, input)? / 1024.0)
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2].midpoint(values[(values.len() - 1) / 2])
}

/// The time that a plain build of a source takes, if its language has one.
fn compile(path: &Path, scratch: &Path) -> Result<Option<f64>> {
    let (compiler, copy, flags): (_, _, &[&str]) = match path.extension().and_then(|it| it.to_str())
    {
        Some("c") => ("gcc", "a.c", &["-O2", "-w", "-lm"]),
        Some("cpp") => ("g++", "a.cpp", &["-O2", "-w"]),
        Some("java") => ("javac", "Main.java", &["-nowarn"]),
        _ => return Ok(None),
    };
    std::fs::copy(path, scratch.join(copy))?;
    seconds(Command::new(compiler).arg(copy).args(flags).current_dir(scratch)).map(Some)
}
