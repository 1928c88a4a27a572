//! The justfile's recipes, run on a scratch copy of the workspace.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use pretty_assertions::assert_eq;

/// The tests share one folder, and so one build. Each holds this while it runs.
static IN_USE: Mutex<()> = Mutex::new(());

struct Scratch {
    root: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

impl Scratch {
    fn new() -> Self {
        let turn = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("recipes");
        fs::create_dir_all(&root).expect("the target folder is writable");
        let scratch = Self { root, _turn: turn };
        let copy = r#"for part in .rustfmt.toml Cargo.toml Cargo.lock README.md justfile \
                          common crates testdata
                      do rm -rf $part && cp -r "$0/../$part" . || exit; done"#;
        let copied = scratch.command("sh").args(["-c", copy, env!("CARGO_MANIFEST_DIR")]).status();
        assert!(copied.expect("sh runs").success());
        scratch
    }

    /// A command as a person would run it, without the settings of the test run around this one.
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("INSTA_")) {
            command.env_remove(name);
        }
        command.current_dir(&self.root).env_remove("CI").env_remove("CARGO_TARGET_DIR");
        command
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Output {
        self.command(program).args(arguments).output().expect("the tool is installed")
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).expect("the file is there")
    }

    /// Runs `just review NAME` in a terminal, accepts each snapshot, and says how many there were.
    fn review(&self, name: &str) -> usize {
        let mut terminal = self.command("script");
        terminal.args(["-qec", &format!("just review {name}"), "/dev/null"]).env("TERM", "xterm");
        let mut review =
            terminal.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("script runs");
        let mut keys = review.stdin.take().expect("it is piped");
        let (mut screen, mut accepted) = (String::new(), 0);
        for line in BufReader::new(review.stdout.take().expect("it is piped")).lines() {
            let line = line.expect("the screen is text");
            if line.contains("keep the new snapshot") {
                keys.write_all(b"a").expect("the review is open");
                accepted += 1;
            }
            screen += &line;
        }
        assert!(review.wait().expect("it started").success(), "{screen}");
        accepted
    }
}

#[test]
#[ignore = "needs just, cargo-insta and script"]
fn a_changed_answer_is_reviewed_and_gives_the_diff_in_the_readme() {
    let scratch = Scratch::new();
    let [render, snapshot] = [
        "crates/contest-rank/src/render.rs",
        "testdata/contest-rank/snapshots/answer@sample.in.snap",
    ];
    let before = scratch.read(snapshot);
    let wider = scratch.read(render).replace("row.time, 4", "row.time, 5");
    fs::write(scratch.root.join(render), wider).expect("the copy is writable");

    assert!(scratch.review("contest-rank") > 0);
    assert_eq!(scratch.review("contest-rank"), 0);
    assert!(!scratch.root.join("target/debug/judge").exists());

    let original = concat!(env!("CARGO_MANIFEST_DIR"), "/contest-rank");
    let changed = scratch.run("diff", &["-rq", original, "testdata/contest-rank"]).stdout;
    let changed = String::from_utf8_lossy(&changed);
    assert!(changed.lines().all(|line| line.contains("/answer@")), "{changed}");

    let readme = scratch.read("README.md");
    let diff = readme.split("```").find_map(|block| block.strip_prefix("diff\n")).expect("a diff");
    for (text, other_side) in [(before, '+'), (scratch.read(snapshot), '-')] {
        let lines = diff.split_inclusive('\n').filter(|line| !line.starts_with(other_side));
        assert!(text.ends_with(&lines.map(|line| &line[1..]).collect::<String>()), "{text}");
    }
}

#[test]
#[ignore = "needs just"]
fn a_new_problem_works_and_a_bad_name_changes_nothing() {
    let scratch = Scratch::new();
    let manifests = || ["Cargo.toml", "Cargo.lock"].map(|file| scratch.read(file));
    let before = manifests();
    for name in ["Knight", "../up", "马", "maze-path", "nom", "match"] {
        assert_eq!(scratch.run("just", &["new", name]).status.code(), Some(2), "{name}");
        assert_eq!(manifests(), before);
    }
    assert!(!scratch.root.join("crates/match").exists());

    let made = scratch.run("just", &["new", "knight-moves"]);
    assert!(made.status.success(), "{made:?}");
    let snapshot = scratch.read("testdata/knight-moves/snapshots/answer@sample.in.snap");
    assert!(snapshot.contains("1 2 4\n") && snapshot.contains("--- stdout\n7\n"), "{snapshot}");
    for check in [&["test"][..], &["fmt", "--check"]] {
        let output = scratch.run("cargo", &[check, &["-p", "knight-moves"]].concat());
        assert!(output.status.success(), "{output:?}");
    }
}
