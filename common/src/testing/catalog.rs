//! Holding a `zh.po` to the source that it translates.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};

use crate::Problem;
use crate::language::{entries, texts_of};

/// The macros and functions whose string literals are translated.
const MARKERS: [&str; 13] = [
    "message",
    "plural",
    "translated",
    "number",
    "context",
    "counted",
    "each_of",
    "abridged",
    "left_out",
    "note",
    "expected",
    "expected_within",
    "clashing_with",
];

/// Checks that a solver has a complete catalog and uses it, or has none.
pub fn check_solver_catalog<P: Problem>(crate_folder: &str) {
    let Ok(catalog) = fs::read_to_string(Path::new(crate_folder).join("zh.po")) else { return };
    assert!(
        catalog == P::CHINESE,
        "add `const CHINESE: &str = include_str!(\"../zh.po\");` to the `Problem` in lib.rs"
    );
    let own = P::augment_args(clap::Command::new(P::NAME)).about(P::SUMMARY);
    check_catalog(Path::new(crate_folder), &own, &[P::FORMAT]);
}

/// Fails if the `zh.po` in `folder` lacks a text of its `src`, of the help of `command` or of `more`;
/// has one that they lack; or translates one with other values. With `INSTA_UPDATE=always` it adds
/// and removes entries instead, for a translator to fill in.
pub fn check_catalog(folder: &Path, command: &clap::Command, more: &[&str]) {
    let mut used = Vec::new();
    for file in rust_files(&folder.join("src")) {
        let source = fs::read_to_string(file).unwrap();
        collect(source.split("\n#[cfg(test)]\n").next().unwrap().parse().unwrap(), &mut used);
    }
    used.extend(texts_of(command).into_iter().chain(more.iter().map(|&text| text.to_owned())));
    let (used, path) = (used.into_iter().unique().collect_vec(), folder.join("zh.po"));
    let known = {
        let catalog = fs::read_to_string(&path).unwrap();
        entries(if catalog.trim().is_empty() { HEADER } else { &catalog }).unwrap()
    };
    let chinese =
        |english: &str| known.iter().find(|(key, _)| key == english).map_or("", |(_, text)| text);

    if env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        let quoted = |text: &str| format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""));
        let entries = used.iter().map(|english| {
            format!("\nmsgid {}\nmsgstr {}\n", quoted(english), quoted(chinese(english)))
        });
        fs::write(&path, HEADER.to_owned() + &entries.collect::<String>()).unwrap();
        return;
    }
    let missing = used.iter().filter(|english| chinese(english).is_empty()).collect_vec();
    let stale =
        known.iter().map(|(english, _)| english).filter(|it| !used.contains(it)).collect_vec();
    let unlike = known
        .iter()
        .filter(|(english, chinese)| !chinese.is_empty() && values(english) != values(chinese))
        .collect_vec();
    assert!(
        missing.is_empty() && stale.is_empty() && unlike.is_empty(),
        "{}: run `just translations`, then fill in each empty msgstr with the same {{values}}\nmissing: {missing:#?}\nstale: {stale:#?}\nother values: {unlike:#?}",
        path.display()
    );
}

const HEADER: &str = r#"# 简体中文翻译。请只修改 msgstr，并保留其中的 {名称}。
msgid ""
msgstr ""
"Language: zh_CN\n"
"Content-Type: text/plain; charset=UTF-8\n"
"#;

fn values(template: &str) -> BTreeSet<&str> {
    template
        .split('{')
        .skip(1)
        .map(|piece| piece.split_once('}').map_or("{", |(name, _)| name))
        .collect()
}

fn collect(tokens: TokenStream, found: &mut Vec<String>) {
    let mut callee = String::new();
    for token in tokens {
        match token {
            TokenTree::Ident(name) => callee = name.to_string(),
            TokenTree::Punct(mark) if mark.as_char() == '!' => {}
            TokenTree::Group(group) => {
                let literals =
                    group.stream().into_iter().flat_map(|it| syn::parse2::<syn::LitStr>(it.into()));
                let wanted =
                    literals.map(|literal| literal.value()).nth(usize::from(callee == "plural"));
                found.extend(wanted.filter(|_| MARKERS.contains(&callee.as_str())));
                collect(group.stream(), found);
                callee.clear();
            }
            _ => callee.clear(),
        }
    }
}

/// Every Rust file below `folder`, in order.
pub fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).sorted();
    let files = entries.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|end| end == "rs")).collect()
}

/// Checks the catalog of `common` itself. `P` is any problem with no flags of its own.
pub fn check_common_catalog<P: Problem>() {
    let command = crate::cli::command::<P>(true).about(None::<&str>);
    check_catalog(Path::new(env!("CARGO_MANIFEST_DIR")), &command, &[]);
}
