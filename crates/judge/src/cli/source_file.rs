//! Reading the file to be tested, with advice that leads somewhere if it is not a source.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use itertools::Itertools;

use crate::files::Source;
use crate::model::{Language, Message};
use crate::toolchain::Standard;

/// How many of a folder's sources are named.
const LISTED: usize = 5;

/// The source at `path`, which is to be built under `standard` if one is chosen.
pub fn read_for(path: &Path, standard: Option<&Standard>) -> Result<Source> {
    let source = read(path)?;
    if let Some(standard) = standard.filter(|it| it.language() != source.language) {
        bail!(message!(
            "--std {standard} is for another language than that of {path}",
            path = path.display()
        ));
    }
    Ok(source)
}

fn read(path: &Path) -> Result<Source> {
    if path.is_dir() {
        bail!(advice_on_a_folder(path));
    }
    // Notepad adds `.txt`, and Windows then hides it.
    let as_text = path.with_added_extension("txt");
    let (text, source) = match Language::of_source(path) {
        Some(_) if !path.exists() && as_text.is_file() => (as_text.as_path(), path.to_owned()),
        Some(language) => return Source::read(path, language),
        None => (path, path.with_extension("")),
    };
    let path = text.display();
    if Language::of_source(&source).is_some() {
        bail!(message!(
            "{path} has a second ending: rename it to {source}. If Windows hides the ending, turn on \
             View > File name extensions",
            source = source.display()
        ));
    }
    bail!(message!(
        "{path} does not end in .c, .cpp, .rs, .py or .java. If it is a source, give it its \
         language's ending; to run it as it is, put `--` before it"
    ))
}

fn advice_on_a_folder(folder: &Path) -> Message {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let sources = entries.filter(|path| path.is_file() && Language::of_source(path).is_some());
    let sources = sources.sorted().take(LISTED).map(|path| path.display().to_string()).join(", ");
    let folder = folder.display();
    match sources.is_empty() {
        true => message!(
            "{folder} is a folder, with no .c, .cpp, .rs, .py or .java file in it. Name the source file itself"
        ),
        false => message!("{folder} is a folder. Name the source file itself, such as: {sources}"),
    }
}
