//! The other files of its author's that a source needs: headers, modules and classes.
//!
//! They are read once and copied beside the source, so a compiler is shown nothing else of the user's.

use std::path::{Component, Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;
use regex::Regex;

use super::source::{Companion, Source};
use super::text::read_file;
use crate::model::Language;

const MOST: usize = 200;
/// How many folders above the source's own a companion may be.
const HIGHEST: usize = 8;

pattern!(INCLUDE = r#"(?m)^\W*#\s*(?:include\s*|define\s+\w+\s+)"([^"\n]+)""#);
pattern!(RUST_FILE = r#"(?:include\w*!\s*\(|path\s*=)\s*"([^"\n]+)""#);
pattern!(RUST_MODULE = r"\bmod\s+(\w+)\s*;");
pattern!(IMPORT = r"\b(?:import|from)[ \t]+([\w., \t]+)");
pattern!(CLASS = r"\b(\p{Lu}\w*)");
pattern!(DECLARED = r"\b(?:class|interface|enum|record)\s+(\w+)");

/// Gives a file of the same author's, by its path from the folder of the main source.
pub type ReadFile<'a> = &'a dyn Fn(&Path) -> Option<Vec<u8>>;

impl Source {
    /// A source with the files beside it that it names.
    pub fn read(path: &Path, language: Language) -> Result<Self> {
        let beside = |name: &Path| {
            let file = path.with_file_name("").join(name);
            file.is_file().then(|| read_file(&file).ok())?
        };
        Ok(Self::new(path, language, read_file(path)?).with_companions(Vec::new(), &beside))
    }

    /// `units` are C or C++ files that it may need although it does not name them.
    pub fn with_companions(self, units: Vec<PathBuf>, read: ReadFile<'_>) -> Self {
        Self { companions: find(&self, units, read).into(), ..self }
    }
}

/// All that `main` names, directly or through another, and those of `units` that have no `main`.
fn find(main: &Source, units: Vec<PathBuf>, read: ReadFile<'_>) -> Vec<Companion> {
    let (mut found, mut wanted) = (Vec::<Companion>::new(), named_by(main, Path::new("")));
    wanted.extend(units.into_iter().map(|path| (path, true)));
    // A file that is included is no unit, so those are taken first.
    while let Some(next) = wanted.iter().position_min_by_key(|(_, is_a_unit)| *is_a_unit)
        && found.len() < MOST
    {
        let (path, is_a_unit) = wanted.swap_remove(next);
        let Some(path) = normalised(&path).filter(|it| height(it) <= HIGHEST) else { continue };
        let is_new = found.iter().all(|known| known.source.path != path);
        let Some(bytes) = is_new.then(|| read(&path)).flatten() else { continue };
        let language = Language::of_source(&path).unwrap_or(main.language);
        let source = Source::new(&path, language, bytes);
        let is_another_program =
            is_a_unit && language.is_c_family() && source.line_with("main").is_some();
        if source.bytes != main.bytes && !is_another_program {
            wanted.extend(named_by(&source, &path));
            found.push(Companion { source, is_a_unit });
        }
    }
    found
}

/// How many folders a companion's path goes up.
pub fn height(path: &Path) -> usize {
    path.components().take_while(|part| *part == Component::ParentDir).count()
}

/// `path` with no `.`, and with `..` only at its start; `None` if it is absolute.
pub fn normalised(path: &Path) -> Option<PathBuf> {
    let mut result = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if result.file_name().is_some() => drop(result.pop()),
            Component::ParentDir | Component::Normal(_) => result.push(part),
            Component::Prefix(_) | Component::RootDir => return None,
        }
    }
    Some(result)
}

/// The files that the source at `path` may mean, each with whether it would be a unit.
fn named_by(source: &Source, path: &Path) -> Vec<(PathBuf, bool)> {
    let text = source.without_comments();
    let all = |pattern: &Regex| {
        pattern.captures_iter(&text).map(|it| it[1].to_owned()).unique().collect_vec()
    };
    let beside = |name: &str| path.with_file_name("").join(name);
    let mut named = Vec::new();
    match source.language {
        Language::C | Language::Cpp => {
            for header in all(&INCLUDE).iter().map(|name| beside(name)) {
                named.extend(["c", "cpp", "cc"].map(|it| (header.with_extension(it), true)));
                named.push((header, false));
            }
        }
        Language::Rust => {
            named.extend(all(&RUST_FILE).iter().map(|name| (beside(name), false)));
            for (name, folder) in
                all(&RUST_MODULE).iter().cartesian_product([beside(""), path.with_extension("")])
            {
                let files = [format!("{name}.rs"), format!("{name}/mod.rs")];
                named.extend(files.map(|file| (folder.join(file), false)));
            }
        }
        Language::Python => {
            for name in all(&IMPORT).iter().flat_map(|list| list.split([',', ' ', '\t'])) {
                named.push((format!("{}.py", name.replace('.', "/")).into(), false));
            }
        }
        Language::Java => {
            let own = all(&DECLARED);
            let others = all(&CLASS).into_iter().filter(|name| !own.contains(name));
            named.extend(others.map(|name| (beside(&format!("{name}.java")), true)));
        }
    }
    named
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::files::source::Companion;

    /// The first of `files` is the source. A unit has a `+` after it.
    fn found(files: &[(&str, &str)]) -> String {
        let read = |path: &Path| Some(files.iter().find(|it| path == it.0)?.1.into());
        let path = Path::new(files[0].0);
        let main = Source::new(path, Language::of_source(path).unwrap(), files[0].1.into());
        let name = |it: &Companion| {
            format!("{}{}", it.source.path.display(), if it.is_a_unit { "+" } else { "" })
        };
        find(&main, Vec::new(), &read).iter().map(name).sorted().join(" ")
    }

    #[test]
    fn what_is_named_is_found_and_nothing_else() {
        let main = "#include \"a.h\"\n#include \"../b.c\"\n#include \"/c.h\"\n// #include \"d.h\"";
        let c = [
            ("m.c", main),
            ("a.h", "#include \"in/e.h\""),
            ("a.c", "int a;"),
            ("in/e.h", "#include \"../a.h\""),
            ("in/e.c", "int main() {}"),
            ("../b.c", ""),
            ("/c.h", ""),
            ("d.h", ""),
        ];
        assert_eq!(found(&c), "../b.c a.c+ a.h in/e.h");
        let python = [("m.py", "import sys, a"), ("a.py", "from b import c"), ("b.py", "")];
        assert_eq!(found(&python), "a.py b.py");
        let java = [("m.java", "class A { B b; }"), ("A.java", "a"), ("B.java", "b")];
        assert_eq!(found(&java), "B.java+");
        assert_eq!(found(&[("m.rs", "mod a;"), ("a.rs", "mod b;"), ("a/b.rs", "")]), "a.rs a/b.rs");
    }
}
