//! `judge new`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use common::explain::Page;
use common::language::{Locale, spoken};
use common::text::visible;
use itertools::Itertools;

use super::console::{Status, own_name, print};
use crate::files::{add_new, is_free};
use crate::model::Language;
use crate::problems::folder::{MANIFEST, files_below, is_an_input, name_below};
use crate::render::terminal::{finished, shell_word};

macro_rules! template {
    ($name:literal) => {
        include_str!(concat!("../../templates/new/", $name))
    };
}

/// The example's wrong program.
const WRONG: &str = "starts-from-zero.cpp";

pattern!(RIGHT = r"(?i)^(reference|ref|std|solution|sol|right|correct|ac|answer|标程|题解)\.\w+$");
pattern!(
    NOT_RIGHT = r"(?i)^(check|chk|spj|gen|make|data|valid|interact|grader|wrong|bad|bug|mine|my|student"
    r"|(wa|tle|re)[\W\d_])"
);

#[derive(clap::Args)]
pub struct New {
    /// The folder to make, or one that has tests or a program already
    folder: PathBuf,
}

impl New {
    pub fn run(self) -> Result<Status> {
        let (folder, path) = (&self.folder, self.folder.display());
        ensure!(folder.is_dir() || is_free(folder), message!("{path} exists; choose another name"));
        ensure!(
            is_free(&folder.join(MANIFEST)),
            message!(
                "{path} is a problem already: its problem.toml exists. Edit that, or choose another name"
            )
        );
        let files = if folder.is_dir() { files_below(folder)? } else { Vec::new() };
        let names = files.iter().map(|file| name_below(folder, file)).sorted().collect_vec();
        let has_tests = names.iter().any(|name| is_an_input(name));
        let is_a_source = |name: &&str| Language::of_source(name.as_ref()).is_some();
        let sources = names.iter().map(String::as_str).filter(is_a_source).collect_vec();
        let page = match has_tests || !sources.is_empty() {
            true => self.adopt(reference_among(&sources), has_tests)?,
            false => self.write_the_example()?,
        };
        print(&finished(&page))
    }

    fn write_the_example(&self) -> Result<Page> {
        let (manifest, statement) = match spoken() {
            Locale::Chinese => (template!("problem.zh.toml"), template!("statement.zh.md")),
            Locale::English => (template!("problem.toml"), template!("statement.md")),
        };
        let mut files = vec![
            (MANIFEST, manifest),
            ("reference.cpp", template!("reference.cpp")),
            (WRONG, template!("starts-from-zero.cpp")),
            ("sample.in", template!("sample.in")),
            ("sample.ans", template!("sample.ans")),
        ];
        // A statement that is there already serves as well.
        files.extend(
            Some(("statement.md", statement)).filter(|it| is_free(&self.folder.join(it.0))),
        );
        add_new(&self.folder, &files)?;

        let mut page = Page::default();
        page.say(message!(
            "Wrote an example to {folder}. Change problem.toml, the programs and the sample to make it your own. To see it work:",
            folder = visible(&self.folder.to_string_lossy())
        ));
        page.line(format_args!(
            "{} test {} {}",
            own_name(),
            self.word(None),
            self.word(Some(WRONG))
        ));
        Ok(page)
    }

    fn adopt(&self, reference: Option<&str>, has_tests: bool) -> Result<Page> {
        let template = match spoken() {
            Locale::Chinese => template!("adopted.zh.toml"),
            Locale::English => template!("adopted.toml"),
        };
        // A string of JSON's is one of TOML's.
        let key = reference.map(|name| format!("reference = {}", serde_json::Value::from(name)));
        let unset = r#"# reference = "reference.cpp""#;
        add_new(
            &self.folder,
            &[(MANIFEST, &template.replace(unset, key.as_deref().unwrap_or(unset)))],
        )?;

        let (path, mut page) = (self.folder.join(MANIFEST), Page::default());
        let wrote = message!(
            "Wrote {path}, and changed nothing else.",
            path = visible(&path.to_string_lossy())
        );
        page.say(wrote.then(&match reference.map(visible) {
            Some(name) if has_tests => message!(
                "It takes {name} for a right program. The judge will guess the input's format; to state it yourself, fill in `input`. To test a program:"
            ),
            Some(name) => message!(
                "It takes {name} for a right program. Put a sample beside it as sample.in, or fill in `input`. Then, to test a program:"
            ),
            None if has_tests => message!(
                "The folder's tests work as they are. For more cases, name a right program as its `reference`. To test a program:"
            ),
            None => message!(
                "Name a right program as its `reference`, and put a sample beside it as sample.in or fill in `input`. Then, to test a program:"
            ),
        }));
        page.line(format_args!("{} test {} FILE", own_name(), self.word(None)));
        Ok(page)
    }

    /// The folder or a file in it, for a shell. With `./` in front, it is not taken for one of the ten.
    fn word(&self, file: Option<&str>) -> String {
        let mut path = Path::new(".").join(&self.folder);
        path.extend(file);
        shell_word(&path.to_string_lossy())
    }
}

/// The source that is clearly meant to be right: by its name, or as the only one that may be.
/// Those in inner folders may be a class's.
fn reference_among<'a>(sources: &[&'a str]) -> Option<&'a str> {
    let own = sources.iter().copied().filter(|it| !it.contains('/') && !NOT_RIGHT.is_match(it));
    own.clone().filter(|it| RIGHT.is_match(it)).exactly_one().ok().or(own.exactly_one().ok())
}
