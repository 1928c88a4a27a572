//! The programs in `testdata/<problem>/programs/`. Each says in its first comments what it must
//! get, and its report is a snapshot.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use common::testing::{check_examples, transcript};
use pretty_assertions::assert_eq;

use crate::{JUDGE, json, problem_folder, problems, root, run, solver, text};

fn folder(problem: &str) -> PathBuf {
    root().join("testdata").join(problem).join("programs")
}

fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|end| end != "snap" && end != "new")
}

/// A fixture, and the `key: value` lines at its top.
pub struct Fixture {
    pub path: PathBuf,
    source: String,
}

impl Fixture {
    pub fn all(problem: &str) -> Vec<Self> {
        let mut paths: Vec<_> =
            fs::read_dir(folder(problem)).unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| is_source(path));
        paths.sort();
        paths
            .into_iter()
            .map(|path| Self { source: text(&fs::read(&path).unwrap()), path })
            .collect()
    }

    pub fn field(&self, key: &str) -> Option<&str> {
        crate::helpers::field(&self.source, key)
    }

    fn check(&self, problem: &str) {
        let file = self.path.strip_prefix(root()).unwrap().to_str().unwrap();
        let mut arguments = vec!["test", problem, file];
        arguments.extend(self.field("flags").unwrap_or_default().split_whitespace());
        // The search is bounded by the clock, so it gets time enough for any machine.
        arguments.extend(self.field("fix").map_or(&["--no-fix"][..], |_| &["--fix-time", "300"]));
        let mut output = run(&arguments);
        let report = text(&output.stdout);
        let unwrapped = report.replace('\n', " ");

        let verdict = self.field("verdict").unwrap();
        assert!(report.starts_with(&format!("{verdict}: ")), "{file}: {output:?}");
        assert_eq!(output.status.code(), Some(i32::from(verdict != "accepted")), "{file}");
        for (key, label) in
            [("diagnosis", "Diagnosis: "), ("warning", "Warning: "), ("fix", "== Fix ==")]
        {
            let said = unwrapped.split_once(label).map(|(_, said)| said);
            match self.field(key).filter(|&words| words != "none") {
                Some(words) => {
                    assert!(said.is_some_and(|said| said.contains(words)), "{file}:\n{report}")
                }
                None => assert_eq!(said, None, "{file}"),
            }
        }

        // Compilers and runtimes word their messages differently from one version to the next.
        let mut is_theirs = false;
        let ours = report.split_inclusive('\n').filter(|line| {
            let is_hidden = is_theirs && line.starts_with(' ');
            is_theirs =
                is_hidden || ["== Standard error ==\n", "== The compiler says ==\n"].contains(line);
            !is_hidden
        });
        output.stdout = ours.collect::<String>().into_bytes();
        let snapshot = transcript(&format!("judge {}", arguments.join(" ")), &output);
        insta::with_settings!({
            snapshot_path => folder(problem),
            prepend_module_to_snapshot => false,
            omit_expression => true,
        }, {
            insta::assert_snapshot!(self.path.file_stem().unwrap().to_str().unwrap(), snapshot);
        });
    }
}

fn check_all(extensions: &[&str]) {
    let (mut checked, mut failed) = (0, Vec::new());
    for problem in problems() {
        for fixture in Fixture::all(&problem) {
            if extensions.iter().any(|&end| fixture.path.extension().unwrap() == end) {
                // One run shows every program that is misjudged, not just the first.
                let result = std::panic::catch_unwind(|| fixture.check(&problem));
                failed.extend(result.is_err().then_some(fixture.path));
                checked += 1;
            }
        }
    }
    assert!(checked > 0 && failed.is_empty(), "{failed:#?}");
}

#[test]
fn rust_programs_get_their_reports() {
    check_all(&["rs"]);
}

#[test]
#[ignore = "needs gcc"]
fn c_programs_get_their_reports() {
    check_all(&["c"]);
}

#[test]
#[ignore = "needs g++"]
fn cpp_programs_get_their_reports() {
    check_all(&["cpp", "C"]);
}

#[test]
#[ignore = "needs Python and a JDK"]
fn python_and_java_programs_get_their_reports() {
    check_all(&["py", "java"]);
}

#[test]
fn every_problem_has_four_wrong_programs() {
    for problem in problems() {
        let is_wrong = |fixture: &&Fixture| {
            !matches!(fixture.field("verdict"), Some("accepted" | "compile-error"))
        };
        assert!(Fixture::all(&problem).iter().filter(is_wrong).count() >= 4, "{problem}");
    }
}

/// Most reports need a compiler, so their tests are ignored by default. This tells cargo-insta that
/// they are in use all the same, or `--unreferenced` would reject or delete them.
#[test]
fn every_program_has_a_report() {
    let fixtures = problems().into_iter().flat_map(|problem| Fixture::all(&problem));
    let reports: Vec<_> = fixtures.map(|fixture| fixture.path.with_extension("snap")).collect();
    assert_recorded(&reports);
}

/// Fails if one of these snapshots is missing, and marks them as in use.
pub fn assert_recorded(reports: &[PathBuf]) {
    if let Some(list) = std::env::var_os("INSTA_SNAPSHOT_REFERENCES_FILE") {
        let lines: String = reports.iter().map(|path| format!("{}\n", path.display())).collect();
        let mut list = fs::File::options().append(true).create(true).open(list).unwrap();
        list.write_all(lines.as_bytes()).unwrap();
    }
    let missing: Vec<_> = reports.iter().filter(|report| !report.exists()).collect();
    assert!(missing.is_empty(), "run `just review judge` to record {missing:?}");
}

#[test]
fn our_solvers_are_accepted() {
    for problem in problems() {
        let report = json(&run(&[
            "test",
            &problem,
            "--json",
            "--cases",
            "60",
            "--time-limit",
            "30",
            "--",
            &solver(&problem),
        ]));
        assert_eq!(
            (&report["verdict"], &report["warnings"]),
            (&"accepted".into(), &serde_json::json!([]))
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_solutions_are_accepted() {
    for problem in problems() {
        let source = problem_folder(&problem).join("solution.cpp").display().to_string();
        let report = json(&run(&["test", &problem, &source, "--json", "--cases", "100"]));
        assert_eq!(
            (&report["verdict"], &report["warnings"]),
            (&"accepted".into(), &serde_json::json!([]))
        );
    }
}

#[test]
#[ignore = "needs gcc"]
fn the_examples_in_the_manuals_are_real() {
    // What an older export left there would be set aside, and the example would say so.
    let _ = fs::remove_dir_all(root().join("target/magic"));
    let manuals = [
        "README.zh",
        "manual/homework",
        "manual/students",
        "manual/teachers",
        "manual/traces",
        "manual/your-own-problem",
    ]
    .map(|name| format!("crates/judge/{name}.md"));
    for document in manuals.iter().map(String::as_str).chain(["README.md"]) {
        check_examples(&root().join(document), &root(), "judge", JUDGE);
    }
}
