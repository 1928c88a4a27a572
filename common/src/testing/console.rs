//! Keeps the examples in the docs true.

use std::path::Path;
use std::{env, fs};

use pretty_assertions::assert_eq;

/// Runs, from `root`, each `console` block of `document` that holds `cargo run -p PACKAGE`, and
/// compares what it prints with what the block shows. `program` stands in for cargo.
///
/// With `INSTA_UPDATE=always` the blocks are rewritten instead, as snapshots are.
pub fn check_examples(document: &Path, root: &Path, package: &str, program: &str) {
    let cargo_run = format!("cargo run -p {package} --");
    let written = fs::read_to_string(document).unwrap().replace("\r\n", "\n");
    let run = |command: &str| {
        // The program knows itself by the name that `cargo run` gives it.
        let script = format!(
            "exec 2>&1; run() (exec -a target/debug/{package} \"$0\" \"$@\"); {}",
            command.replace(&cargo_run, "run")
        );
        let mut shell = super::command_in(root, "bash");
        shell.args(["-c", &script, program]);
        format!("$ {command}\n{}", String::from_utf8(shell.output().unwrap().stdout).unwrap())
    };

    let mut examples = 0;
    let parts = written.split("```").map(|part| match part.strip_prefix("console\n") {
        Some(block) if block.contains(&cargo_run) => {
            examples += 1;
            let commands = block.lines().filter_map(|line| line.strip_prefix("$ "));
            format!("console\n{}", commands.map(run).collect::<String>())
        }
        _ => part.to_owned(),
    });
    let real = parts.collect::<Vec<_>>().join("```");
    assert!(examples > 0, "{} has no example of {package}", document.display());

    if env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(document, real).unwrap();
    } else {
        assert_eq!(written, real, "{} is out of date: run `just examples`", document.display());
    }
}
