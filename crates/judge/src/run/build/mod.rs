//! From a source to a program, with the user's own compiler.

mod access;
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
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use common::text::clipped;

pub use self::access::header_paths;
pub use self::c_family::precompile;
pub use self::messages::{Remark, remarks};
pub use self::standard::Standard;
use self::tool::Tool;
use super::companions::height;
use super::{Language, Program, Scratch, Source};
use crate::engine::Message;

/// How to build.
#[derive(Clone, Default)]
pub struct Plan {
    /// For C and C++: the only standard to try.
    pub standard: Option<Standard>,
    /// For C and C++: flags after ours and the user's.
    pub flags: Vec<OsString>,
    /// For C and C++: flags that are left out if the compiler is too old to know them.
    pub optional_flags: Vec<OsString>,
    /// For C and C++: the texts of headers to read before the source.
    pub preludes: Vec<&'static str>,
    /// Whether the companions that are units are compiled too.
    pub links_units: bool,
    /// For Rust: whether an overflow stops the program.
    pub checks_overflow: bool,
    /// Variables for the program.
    pub environment: Vec<(&'static str, OsString)>,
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
    pub fn generous(is_sandboxed: bool) -> Self {
        let (memory, stack) = (1 << 30, 512 << 20);
        Self { tries_other_standards: true, is_sandboxed, memory, stack, ..Self::default() }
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
    let complaint = match attempt(source, plan)? {
        Ok(built) => return Ok(Ok(built)),
        Err(complaint) => complaint,
    };
    let has = |all: &[&str]| all.iter().any(|words| complaint.contains(words));
    if plan.optional_flags.iter().any(|flag| has(&[&flag.to_string_lossy()])) {
        return build(source, &Plan { optional_flags: Vec::new(), ..plan.clone() });
    }
    if !plan.links_units
        && has(&["undefined reference", "Undefined symbols", "cannot find symbol"])
        && source.companions.iter().any(|it| it.is_a_unit)
    {
        return attempt(source, &Plan { links_units: true, ..plan.clone() });
    }
    if plan.is_sandboxed && has(&["ermission denied", "not permitted", "not found"]) {
        blame_the_toolchain(source.language, plan)?;
    }
    Ok(Err(complaint))
}

/// Fails if the sandbox keeps the compiler from building even the simplest program.
fn blame_the_toolchain(language: Language, plan: &Plan) -> Result<()> {
    let text = match language {
        Language::C | Language::Cpp => "#include <stdio.h>\nint main(void) { return 0; }\n",
        Language::Rust => "fn main() {}",
        Language::Python => "",
        Language::Java => "class Main { public static void main(String[] words) {} }",
    };
    match attempt(&Source::new("empty".as_ref(), language, text.into()), plan)? {
        Ok(_) => Ok(()),
        Err(complaint) => bail!(message!(
            "the compiler for {language} cannot work in the sandbox. Use another, or pass --no-sandbox. It says: {complaint}",
            language = language.name(),
            complaint = clipped(complaint.lines().next().unwrap_or_default(), 200)
        )),
    }
}

fn attempt(source: &Source, plan: &Plan) -> Compiled<Built> {
    let job = BuildJob::new(source, plan)?;
    let product = match source.language {
        Language::C | Language::Cpp => c_family::build(&job)?,
        Language::Rust => rust::build(&job)?,
        Language::Python => python::build(&job)?,
        Language::Java => java::build(&job)?,
    };

    let name = source.path.display().to_string();
    let tidy = |text: String| {
        let text = text.replace(&*job.copy.to_string_lossy(), &name);
        let inside = |folder: &Path| format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
        text.replace(&inside(&job.home), "").replace(&inside(job.scratch.path()), "")
    };
    let Product { command, environment, messages, standard, warning } = match product {
        Ok(product) => product,
        Err(complaint) => return Ok(Err(tidy(complaint))),
    };
    let messages = tidy(messages);
    // In the sandbox, a linker may not change a file's mode.
    #[cfg(unix)]
    if plan.is_sandboxed && Path::new(&command[0]).starts_with(job.scratch.path()) {
        fs::set_permissions(&command[0], std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    }
    let program = Program {
        file_io: plan.file_io.clone(),
        encoding: source.for_the_compiler().1,
        environment: [job.tool.program_environment(), environment, plan.environment.clone()]
            .concat(),
        readable: (job.tool.access())
            .map(|access| [&access.for_programs[..], &[job.scratch.path().to_owned()]].concat()),
        alias: Some((job.copy, name)),
        ..Program::new(command, Some(source.language), job.scratch)
    };
    let standard = standard.or(plan.standard.clone());
    let plan = Plan { standard, tries_other_standards: false, ..plan.clone() };
    Ok(Ok(Built { program, plan, messages, warning }))
}

/// One build under way.
struct BuildJob<'a> {
    source: &'a Source,
    plan: &'a Plan,
    tool: Tool,
    scratch: Scratch,
    /// Where the copy is. It lies deep enough in `scratch` for companions to be above it.
    home: PathBuf,
    /// Absolute, so that it cannot be taken for a flag.
    copy: PathBuf,
}

#[derive(Default)]
struct Product {
    command: Vec<OsString>,
    environment: Vec<(&'static str, OsString)>,
    messages: String,
    /// The standard that it took, if the planned one failed.
    standard: Option<Standard>,
    warning: Option<Message>,
}

impl<'a> BuildJob<'a> {
    /// Copies the source and its companions.
    fn new(source: &'a Source, plan: &'a Plan) -> Result<Self> {
        let scratch = Scratch::new()?;
        let companions = || source.companions.iter().map(|it| &it.source);
        let depth = companions().map(|it| 1 + height(&it.path)).max().unwrap_or(0);
        let home = (0..depth).fold(scratch.path().to_owned(), |folder, _| folder.join("own"));
        fs::create_dir_all(&home)?;
        for companion in companions() {
            let copy = home.join(&companion.path);
            fs::create_dir_all(copy.with_file_name(""))?;
            fs::write(copy, companion.for_the_compiler().0)?;
        }
        let name = |stem: &str| home.join(stem).with_extension(source.language.ending());
        let copy = Some(name("solution")).filter(|it| !it.exists()).unwrap_or(name("solution-1"));
        fs::write(&copy, source.for_the_compiler().0)?;
        Ok(Self { source, plan, tool: Tool::find(source.language, plan)?, scratch, home, copy })
    }

    /// The copies of the companions that are to be compiled with the source.
    fn units(&self) -> impl Iterator<Item = OsString> {
        let units =
            self.source.companions.iter().filter(|it| it.is_a_unit && self.plan.links_units);
        units.map(|unit| self.home.join(&unit.source.path).into())
    }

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
