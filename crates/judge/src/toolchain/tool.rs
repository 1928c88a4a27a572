//! Finding a compiler as make does, and running it within limits.

use std::collections::BTreeMap;
use std::env;
use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::access::{self, Access, anchored};
use super::environment::{folders_in, words_in};
use super::installation::Installation;
use super::plan::{Compiled, Plan};
use crate::files::{Scratch, text_of};
use crate::model::Message;
use crate::process::sandbox::Policy;
use crate::process::{Ending, Limits, Supervision, ascii_name};

/// Generous for any honest source. `int a[100000000] = {1};` would otherwise be written out whole.
const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    memory: 4 << 30,
    stack: 64 << 20,
    output: 1 << 20,
    file: Some(128 << 20),
};

/// The exit code of the Store's stub for Python, and of `cmd` for a program that it cannot find.
const NOT_INSTALLED: i32 = 9009;

/// Asking takes a process or two, and the answers do not change.
static LOCATED: Mutex<BTreeMap<&str, Option<Installation>>> = Mutex::new(BTreeMap::new());

/// How to find a language's compiler.
#[derive(Clone, Copy)]
pub struct Finder {
    /// The user may name it in this.
    pub variable: &'static str,
    /// The command, if they have not.
    pub usual: fn() -> Vec<OsString>,
    pub locate: fn(&OsStr) -> Option<Installation>,
    /// Where to get it.
    pub advice: fn() -> Message,
}

pub struct Tool {
    finder: Finder,
    /// The program and its first arguments, as in `ccache g++` or `gcc -m32`.
    words: Vec<OsString>,
    /// If it runs in the sandbox, what may be read there.
    access: Option<Access>,
    /// For Python, where it looks for packages beside its own library.
    packages: Vec<PathBuf>,
    supervision: Supervision,
}

/// What a tool printed when it succeeded.
pub struct Said {
    pub stdout: String,
    pub stderr: String,
}

impl Tool {
    pub fn find(&finder: &Finder, plan: &Plan) -> Result<Self> {
        let Finder { variable, usual, locate, .. } = finder;
        let words = match env::var_os(variable) {
            // A path with spaces in it needs no quotes.
            Some(path) if Path::new(&path).is_file() => vec![path],
            _ => words_in(variable)?,
        };
        let mut words = if words.is_empty() { usual() } else { words };
        let supervision = plan.supervision.clone();
        // Only on Linux must a sandbox be told what may be read.
        if !supervision.is_isolated() {
            let (access, packages) =
                (supervision.is_sandboxed.then(Access::default), folders_in("PYTHONPATH"));
            return Ok(Self { finder, words, access, packages, supervision });
        }
        let mut located = LOCATED.lock().unwrap_or_else(PoisonError::into_inner);
        let toolchain = located.entry(variable).or_insert_with(|| locate(&words[0])).clone();
        let toolchain = toolchain.with_context(|| finder.missing(&words[0]))?;
        let mut access = Access::new(&toolchain, &words[1..])?;
        access.for_the_compiler.extend(plan.precompiled.clone());
        words[0] = toolchain.program.into();
        Ok(Self { finder, words, access: Some(access), packages: toolchain.packages, supervision })
    }

    pub fn name(&self) -> &OsStr {
        &self.words[0]
    }

    pub fn access(&self) -> Option<&Access> {
        self.access.as_ref()
    }

    pub fn python_path(&self) -> impl Iterator<Item = PathBuf> {
        self.packages.iter().flat_map(std::path::absolute)
    }

    /// The user's variables that a program needs, and would lose in the sandbox.
    pub fn program_environment(&self) -> Vec<(&'static str, OsString)> {
        access::compiler_variables().filter(|(name, _)| *name == "LD_LIBRARY_PATH").collect()
    }

    /// The program called `name` that comes with this one.
    pub fn sibling(&self, name: &str) -> Result<PathBuf> {
        let program = Path::new(&self.words[0]).with_file_name(name);
        // A bare name is looked up on the PATH. Any other must hold from another folder too.
        Ok(if program == Path::new(name) { program } else { std::path::absolute(program)? })
    }

    /// Runs it, and once more if gcc could not start one of its own programs, as when a virus
    /// scanner holds that. Such a failure says nothing about the source.
    pub fn run(&self, arguments: &[OsString], scratch: &Scratch) -> Compiled<Said> {
        let signs = ["error: CreateProcess", "error: cannot execute"];
        match self.run_once(arguments, scratch)? {
            Err(complaint) if signs.iter().any(|words| complaint.contains(words)) => {
                self.run_once(arguments, scratch)
            }
            result => Ok(result),
        }
    }

    /// It runs where the user is if it can, so that relative paths in their variables mean what they meant.
    fn run_once(&self, arguments: &[OsString], scratch: &Scratch) -> Compiled<Said> {
        let policy =
            self.access().map(|it| Policy::for_a_compiler(&it.for_the_compiler, scratch.path()));
        let mut command = Command::new(&self.words[0]);
        if policy.is_some() {
            // ccache could not reach its cache.
            command.envs(access::compiler_variables()).env("CCACHE_DISABLE", "1");
        }
        let words = self.words[1..].iter().chain(arguments);
        if scratch.needs_relative_paths() {
            // Windows would make a relative temporary folder whole again.
            let temporary = ascii_name(scratch.path()).unwrap_or(scratch.path().to_owned());
            command
                .current_dir(scratch.path())
                .envs(scratch.variables().map(|it| (it.0, &temporary)));
            command.args(words.map(|it| scratch.relative(it).unwrap_or_else(|| anchored(it))));
        } else {
            command.envs(scratch.variables()).args(words);
        }
        // The judge reads some messages, so they must be in English.
        command.env("LC_ALL", "C").env("LANGUAGE", "C").env("PYTHONUTF8", "1");
        // MinGW's passes find their DLLs only on the PATH.
        if let Some(folder) =
            Path::new(&self.words[0]).parent().filter(|it| cfg!(windows) && it.is_absolute())
        {
            let path = env::var_os("PATH").unwrap_or_default();
            command.env(
                "PATH",
                env::join_paths([folder.to_owned()].into_iter().chain(env::split_paths(&path)))?,
            );
        }
        let program = self.words[0].display();
        let input = tempfile::tempfile_in(scratch.path())?;
        let run = match self.supervision.run(command, input, LIMITS, policy.as_ref()) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                bail!(self.finder.missing(self.name()))
            }
            other => other.with_context(|| message!("cannot run {program}"))?,
        };
        let [stdout, stderr] =
            [run.stdout, run.stderr].map(|bytes| scratch.with_whole_paths(&text_of(&bytes)));
        Ok(match run.ending {
            Ending::Exited(0) => Ok(Said { stdout, stderr }),
            Ending::Exited(NOT_INSTALLED) => bail!(self.finder.missing(self.name())),
            Ending::Exited(_) => Err(stderr + &stdout),
            Ending::TooMuchOutput => Err("File size limit exceeded".to_owned()),
            _ => Err("the compiler crashed, or ran out of time or memory".to_owned()),
        })
    }
}

impl Finder {
    fn missing(&self, program: &OsStr) -> Message {
        message!(
            "cannot find {program}, which this file needs: install it, or name another in {variable}.",
            program = program.display(),
            variable = self.variable
        )
        .then(&(self.advice)())
    }
}
