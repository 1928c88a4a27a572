//! Tests of the real `judge` program. Those that need more than Rust are ignored here, and
//! `just ci` runs them.

#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod browser;
mod building;
mod chinese;
mod client;
mod commands;
mod destinations;
mod exports;
mod findings;
mod fixes;
mod fixtures;
mod folders;
mod gradebook;
mod grading;
mod helpers;
mod packages;
mod pages;
mod sandbox;
mod scenarios;
mod serving;
mod stepping;
mod structure;
mod survival;
mod traces;

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const JUDGE: &str = env!("CARGO_BIN_EXE_judge");

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().to_owned()
}

fn judge(arguments: &[&str]) -> Command {
    let mut command = Command::new(JUDGE);
    command
        .arg0("judge")
        .args(arguments)
        .current_dir(root())
        .env_remove("CLICOLOR_FORCE")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env("XDG_CONFIG_HOME", env!("CARGO_TARGET_TMPDIR"))
        .env("CASEBOOK_LANG", "en");
    command
}

fn run(arguments: &[&str]) -> Output {
    judge(arguments).output().unwrap()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn json(output: &Output) -> serde_json::Value {
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("not JSON: {output:?}"))
}

fn problems() -> Vec<String> {
    let list = text(&run(&["list"]).stdout);
    let names: Vec<String> =
        list.lines().map(|line| line.split(' ').next().unwrap().to_owned()).collect();
    assert!(names.len() >= 10);
    names
}

/// A [sample](helpers::sample) of the problems, and the one that has a checker.
fn some_problems() -> BTreeSet<String> {
    helpers::sample(problems(), 5).into_iter().chain(["water-jugs".into()]).collect()
}

/// A solver's own program. `cargo test --workspace` has built it beside the judge.
fn solver(problem: &str) -> String {
    let path = Path::new(JUDGE).with_file_name(problem);
    assert!(path.exists(), "{problem} is not built: run `cargo build --workspace` first");
    path.to_str().unwrap().to_owned()
}

/// Runs a command that must succeed, and gives what it printed.
fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let printed = text(&output.stdout) + &text(&output.stderr);
    assert!(output.status.success(), "{command:?} failed:\n{printed}");
    printed
}

/// The folder with all that the judge knows about `problem`.
fn problem_folder(problem: &str) -> PathBuf {
    root().join("crates/judge/src/problems").join(problem.replace('-', "_"))
}

/// A folder of a user's, in which the judge is run.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn at(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.at(name).parent().unwrap()).unwrap();
        fs::write(self.at(name), contents).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.at(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    fn judge(&self, arguments: &[&str]) -> Command {
        let mut command = judge(arguments);
        command.current_dir(self.0.path());
        command
    }

    fn run(&self, arguments: &[&str]) -> Output {
        self.judge(arguments).output().unwrap()
    }

    /// The JSON report on a source.
    fn test(
        &self,
        problem: &str,
        name: &str,
        source: impl AsRef<[u8]>,
        flags: &[&str],
    ) -> serde_json::Value {
        json(&self.put(name, source).run(&[&["test", problem, name, "--json"], flags].concat()))
    }
}

/// All that a run printed, on one line.
fn said(output: &Output) -> String {
    (text(&output.stdout) + &text(&output.stderr)).replace('\n', " ")
}

#[track_caller]
fn assert_has(text: impl ToString, words: &str) {
    let text = text.to_string();
    assert!(text.contains(words), "expected {words:?} in {text}");
}
