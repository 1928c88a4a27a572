//! The judge's own shape.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use common::testing::rust_files;
use itertools::Itertools;
use pretty_assertions::assert_eq;
use regex::Regex;

use crate::{problem_folder, problems, root};

/// The path of a module, without `crate`.
type Module = Vec<String>;

/// The code of each module of a crate, without its comments and its tests.
fn modules(folder: &str) -> BTreeMap<Module, String> {
    let folder = root().join(folder);
    let module = |file: PathBuf| {
        let source = fs::read_to_string(&file).unwrap().replace("\r\n", "\n");
        let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let path = file.strip_prefix(&folder).unwrap().with_extension("");
        let mut path = path.iter().map(|it| it.to_str().unwrap().to_owned()).collect_vec();
        path.pop_if(|last| ["mod", "main", "lib"].contains(&last.as_str()));
        (path, code.filter(|line| !line.trim_start().starts_with("//")).join("\n"))
    };
    let all = rust_files(&folder).into_iter().map(module);
    all.filter(|(path, _)| path.last().is_none_or(|last| last != "tests")).collect()
}

/// The modules that each of the judge's modules declares, or names in a path.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let modules = modules("crates/judge/src");
    let paths = Regex::new(r"\b((?:crate|super|self)::(?:\w+::)*)(\w+|\{[^}]*\})").unwrap();
    let resolve = |from: &Module, path: String| {
        let mut module = from.clone();
        for part in path.split("::") {
            match part {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                name => module.push(name.to_owned()),
            }
        }
        while !modules.contains_key(&module) {
            module.pop();
        }
        module
    };
    let used_by = |(module, code): (&Module, &String)| {
        let children = modules.keys().filter(|it| it.split_last().is_some_and(|it| it.1 == module));
        let mut used: BTreeSet<Module> = children.cloned().collect();
        for found in paths.captures_iter(code) {
            let names = found[2].split([',', '{', '}']).map(str::trim).filter(|it| !it.is_empty());
            used.extend(names.map(|name| resolve(module, format!("{}{name}", &found[1]))));
        }
        used.remove(module);
        (module.clone(), used)
    };
    modules.iter().map(used_by).collect()
}

#[test]
fn each_module_uses_only_those_below_it_in_the_table() {
    let table = fs::read_to_string(root().join("crates/judge/src/main.rs")).unwrap();
    let rows = table.lines().flat_map(|line| line.strip_prefix("//! | [`")?.split('`').next());
    let rows = rows.collect_vec();
    let row = |module: &Module| rows.iter().position(|it| *it == module[0]).expect("it has a row");
    let imports = imports();
    for (module, used) in imports.iter().filter(|(module, _)| !module.is_empty()) {
        assert!(used.iter().all(|used| row(used) >= row(module)), "{module:?} uses {used:?}");
    }
    assert!(imports.values().flatten().count() > 2 * imports.len());
}

#[test]
fn no_imports_go_round_in_a_circle() {
    // Modules that use nothing, or that nothing uses, are on no circle.
    let mut left = imports();
    let mut before = BTreeMap::new();
    while left != before {
        before = left.clone();
        left.retain(|module, used| {
            used.iter().any(|used| before.contains_key(used))
                && before.values().any(|used| used.contains(module))
        });
    }
    assert_eq!(left.keys().map(|module| module.join("::")).collect_vec(), [""; 0]);
}

#[test]
fn the_model_does_no_input_or_output_and_nothing_is_leaked() {
    for (module, code) in modules("crates/judge/src") {
        let forbidden: &[&str] = match module.first().map(String::as_str) {
            Some("model") => &["std::fs", "std::io", "std::process", "clap", "indicatif", "leak("],
            Some("cli") => &["leak("],
            _ => &["indicatif", "signal_hook::flag", "leak("],
        };
        assert!(forbidden.iter().all(|it| !code.contains(it)), "{module:?}: {forbidden:?}");
    }
}

#[test]
fn no_two_types_have_one_name() {
    let types = Regex::new(r"(?m)^(?:pub\S* )?(?:struct|enum|trait|type) (\w+)").unwrap();
    let mut modules = modules("crates/judge/src");
    // Each system has its own version of this module's types.
    modules.retain(|module, _| !module.ends_with(&["sandbox".to_owned()]));
    let names = modules.values().flat_map(|code| types.captures_iter(code));
    assert_eq!(names.map(|it| it[1].to_owned()).duplicates().collect_vec(), [""; 0]);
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
