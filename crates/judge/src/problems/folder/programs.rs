//! The programs and texts of a problem's folder.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use common::InputError;
use common::text::clipped;
use itertools::Itertools;

use crate::files::{Source, normalised};
use crate::model::{Language, Worded};
use crate::process::Limits;
use crate::syntax::PlatformDifference;
use crate::toolchain::{Built, Plan, build};

/// The lines of a compiler's or a program's words that an error quotes.
const QUOTED: usize = 10;

pub fn blame(file: &Path, error: &InputError) -> anyhow::Error {
    Worded(error.report(&file.to_string_lossy())).into()
}

/// An error that quotes the start of some texts below its sentence.
pub fn quoting(sentence: impl ToString, texts: &[&str]) -> anyhow::Error {
    let quote = |text: &&str| {
        let more = text.lines().nth(QUOTED).map(|_| "…");
        text.lines()
            .take(QUOTED)
            .chain(more)
            .map(|line| format!("\n  {}", clipped(line, 200)))
            .join("")
    };
    anyhow!(Worded(
        common::cli::failure(sentence.to_string()) + &texts.iter().map(quote).join("\n")
    ))
}

/// Generous, since these are for the folder's own programs, and those are not on trial.
pub fn limits(cpu: Duration) -> Limits {
    Limits { cpu, memory: 2 << 30, stack: 512 << 20, output: 64 << 20, file: None }
}

pub fn language_of(path: &Path) -> Result<Language> {
    Language::of_source(path).with_context(|| {
        message!("{path} does not end in .c, .cpp, .rs, .py or .java", path = path.display())
    })
}

pub fn program(source: Source, plan: &Plan) -> Result<(Source, Built)> {
    pattern!(NO_TESTLIB = r"testlib\.h(: No such file|' file not found)");
    // It was written for a judge, where a `long` has 64 bits.
    if cfg!(windows)
        && source.language.is_c_family()
        && let Some((wider, _)) = PlatformDifference::Long.undone(&source)
        && let Ok(built) = build(&wider, plan)?
    {
        return Ok((wider, built));
    }
    let path = &source.path;
    match build(&source, plan)? {
        Ok(built) => Ok((source, built)),
        Err(complaint) if NO_TESTLIB.is_match(&complaint) => bail!(message!(
            "{path} needs testlib.h. Get it from github.com/MikeMirzayanov/testlib, and put it in the folder {folder}",
            path = path.display(),
            folder = std::path::absolute(path)?
                .ancestors()
                .find(|it| it.is_dir())
                .unwrap_or(path)
                .display()
        )),
        Err(complaint) => Err(quoting(
            message!("the problem's own program {path} does not compile", path = path.display()),
            &[&complaint],
        )),
    }
}

/// The text, with each header that lies beside it, such as `testlib.h`, in place of its `#include`.
pub fn self_contained(source: &Source) -> String {
    let mut headers = source.companions.iter().map(|it| &it.source).collect_vec();
    headers.retain(|_| source.language.is_c_family());
    with_headers(source, Path::new(""), &headers, &mut Vec::new())
}

/// A header goes in once, as its guard would have it.
fn with_headers<'a>(
    source: &Source,
    path: &Path,
    headers: &[&'a Source],
    included: &mut Vec<&'a Path>,
) -> String {
    let mut whole = String::new();
    for line in source.text.lines() {
        let name = line.trim().strip_prefix("#include").and_then(|rest| rest.split('"').nth(1));
        let wanted = name.and_then(|name| normalised(&path.with_file_name("").join(name)));
        match headers.iter().find(|header| Some(&header.path) == wanted.as_ref()) {
            Some(header) if included.contains(&&*header.path) => {}
            Some(header) => {
                included.push(&header.path);
                whole += &with_headers(header, &header.path, headers, included);
            }
            None => whole.extend([line, "\n"]),
        }
    }
    whole
}
