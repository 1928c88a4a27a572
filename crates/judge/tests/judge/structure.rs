//! The judge's own shape.

use std::fs;
use std::path::PathBuf;

use common::testing::rust_files;

use crate::{problem_folder, problems, root};

/// From the bottom up.
const FLOORS: [&[&str]; 10] = [
    &["engine"],
    &["run"],
    &["problems", "syntax"],
    &["diagnose"],
    &["fix"],
    &["suite", "destination"],
    &["report", "export"],
    &["exam"],
    &["grade"],
    &["commands"],
];

#[test]
fn each_floor_uses_only_those_below_it() {
    let mut uses = 0;
    for (height, name) in
        (0..).zip(FLOORS).flat_map(|(height, names)| names.iter().map(move |name| (height, name)))
    {
        for file in rust_files(&root().join("crates/judge/src").join(name)) {
            let source = fs::read_to_string(&file).unwrap();
            for path in source.split("crate::").skip(1) {
                let used = path.split([':', ';']).next().unwrap();
                let is_below = FLOORS[..height].iter().any(|names| names.contains(&used));
                assert!(is_below || used == *name, "{} uses {used}", file.display());
                uses += 1;
            }
            for forbidden in ["std::fs", "std::io", "std::process", "clap", "indicatif"] {
                assert!(
                    height > 0 || !source.contains(forbidden),
                    "{}: {forbidden}",
                    file.display()
                );
            }
        }
    }
    assert!(uses > 100);
}

#[test]
fn each_readme_gives_the_statement_that_is_exported() {
    for problem in problems() {
        let read = |path: PathBuf| fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        let mut statement = read(problem_folder(&problem).join("statement.md"));
        for part in ["Input", "Output", "Judge limits"] {
            statement = statement.replace(&format!("## {part}\n\n"), &format!("**{part}.** "));
        }
        let readme = read(root().join("crates").join(&problem).join("README.md"));
        assert!(readme.contains(&statement), "{problem}: the README and statement.md differ");
    }
}

#[test]
fn each_solver_that_the_judge_serves_has_all_the_optional_parts() {
    for problem in problems() {
        let read = |file: &str| fs::read_to_string(root().join("crates").join(&problem).join(file));
        for (file, part) in [
            ("src/lib.rs", "fn explain"),
            ("src/lib.rs", "const CHINESE"),
            ("src/lib.rs", "const README"),
            ("src/main.rs", "cli::run::"),
            ("README.md", "```console"),
            ("tests/snapshots.rs", "case.json()"),
            ("tests/snapshots.rs", "case.explanation()"),
        ] {
            assert!(
                read(file).is_ok_and(|text| text.contains(part)),
                "{problem}: {file} lacks `{part}`; take the optional steps in common/README.md"
            );
        }
    }
}
