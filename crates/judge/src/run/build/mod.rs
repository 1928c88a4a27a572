//! From a source to a program, with the user's own compiler.

mod c_family;
mod installed;
mod java;
mod messages;
mod python;
mod rust;
mod standard;
mod tool;
mod toolchain;

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;

pub use self::c_family::precompile;
pub use self::messages::{Remark, remarks};
pub use self::standard::Standard;
use self::tool::Tool;
use super::{Language, Program, Scratch, Source};
use crate::engine::Message;

/// How to build.
#[derive(Clone, Default)]
pub struct Plan {
    /// For C and C++: the only standard to try.
    pub standard: Option<Standard>,
    /// For C and C++: flags after ours and the user's.
    pub flags: Vec<OsString>,
    /// For C and C++: the text of a header to read before the source.
    pub prelude: Option<&'static str>,
    /// For C++: a folder that holds `bits/stdc++.h`, precompiled.
    pub precompiled: Option<PathBuf>,
    /// Whether the compiler and the program run in the sandbox.
    pub is_sandboxed: bool,
    /// Whether to try the other standards that judges use, if the compiler's own fails.
    pub tries_other_standards: bool,
    /// Java's heap.
    pub memory: u64,
    /// The stack of a native program on Windows.
    pub stack: u64,
    /// The NAME of `NAME.in` and `NAME.out`, for the program that comes of it.
    pub file_io: Option<String>,
}

impl Plan {
    /// For a problem's own programs, which are not on trial.
    pub fn generous() -> Self {
        Self { tries_other_standards: true, memory: 1 << 30, stack: 512 << 20, ..Self::default() }
    }
}

/// A program, and what its build showed.
pub struct Built {
    pub program: Program,
    /// The plan that worked, for building an edited source in the same way.
    pub plan: Plan,
    /// What the compiler said.
    pub messages: String,
    /// Why another judge may not build it.
    pub warning: Option<Message>,
}

/// A value or the compiler's complaint; or an error if the judge itself failed.
pub type Compiled<T> = Result<Result<T, String>>;

/// Builds a copy of `source` in a folder of its own.
pub fn build(source: &Source, plan: &Plan) -> Compiled<Built> {
    let scratch = Scratch::new()?;
    let copy = scratch.path().join("solution").with_extension(source.language.ending());
    fs::write(&copy, &source.bytes)?;
    let site = Site { source, plan, tool: Tool::find(source.language, plan)?, scratch, copy };
    let product = match source.language {
        Language::C | Language::Cpp => c_family::build(&site)?,
        Language::Rust => rust::build(&site)?,
        Language::Python => python::build(&site)?,
        Language::Java => java::build(&site)?,
    };

    let name = source.path.display().to_string();
    let tidy = |text: String| {
        let text = text.replace(&*site.copy.to_string_lossy(), &name);
        text.replace(&format!("{}{}", site.scratch.path().display(), std::path::MAIN_SEPARATOR), "")
    };
    let Product { command, messages, standard, warning } = match product {
        Ok(product) => product,
        Err(complaint) => return Ok(Err(tidy(complaint))),
    };
    let messages = tidy(messages);
    // In the sandbox, a linker may not change a file's mode.
    #[cfg(unix)]
    if plan.is_sandboxed && std::path::Path::new(&command[0]).starts_with(site.scratch.path()) {
        fs::set_permissions(&command[0], std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    }
    let program = Program {
        file_io: plan.file_io.clone(),
        encoding: if source.language.is_c_family() { source.encoding } else { encoding_rs::UTF_8 },
        readable: site
            .tool
            .readable()
            .map(|tools| [tools, &[site.scratch.path().to_owned()]].concat()),
        alias: Some((site.copy, name)),
        ..Program::new(command, Some(source.language), site.scratch)
    };
    let standard = standard.or(plan.standard.clone());
    let plan = Plan { standard, tries_other_standards: false, ..plan.clone() };
    Ok(Ok(Built { program, plan, messages, warning }))
}

/// One build under way.
struct Site<'a> {
    source: &'a Source,
    plan: &'a Plan,
    tool: Tool,
    scratch: Scratch,
    /// Absolute, so that it cannot be taken for a flag.
    copy: PathBuf,
}

#[derive(Default)]
struct Product {
    command: Vec<OsString>,
    messages: String,
    /// The standard that it took, if the planned one failed.
    standard: Option<Standard>,
    warning: Option<Message>,
}

impl Site<'_> {
    /// Where a native program called `name` goes.
    fn executable(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name).with_extension(std::env::consts::EXE_EXTENSION)
    }
}

/// Strings and paths as the words of one command.
macro_rules! words {
    ($($word:expr),* $(,)?) => { Vec::from([$(std::ffi::OsString::from($word)),*]) };
}
use words;
