//! Tests of the real `judge` program. Those that need more than Rust are ignored here, and
//! `just test-all` runs them.

#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod commands;
mod exports;
mod fixtures;
mod survival;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const JUDGE: &str = env!("CARGO_BIN_EXE_judge");

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().to_owned()
}

fn judge(arguments: &[&str]) -> Command {
    let mut command = Command::new(JUDGE);
    command.args(arguments).current_dir(root()).env_remove("CLICOLOR_FORCE");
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
