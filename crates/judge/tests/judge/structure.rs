//! The judge's own shape.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{problem_folder, problems, root};

/// From the bottom up.
const FLOORS: [&[&str]; 7] = [
    &["engine"],
    &["run"],
    &["problems"],
    &["diagnose"],
    &["report", "export"],
    &["exam", "grade"],
    &["commands"],
];

pub fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|end| end == "rs")).collect()
}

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
