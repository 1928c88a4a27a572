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

use super::access::{self, Access};
use super::environment::{folders_in, words_in};
use super::installation::Installation;
use super::plan::{Compiled, Plan};
use crate::files::{Scratch, text_of};
use crate::model::Message;
use crate::process::sandbox::Policy;
use crate::process::{Ending, Limits, Supervision};

/// Generous for any honest source. `int a[100000000] = {1};` would otherwise be written out whole.
const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    memory: 4 << 30,
    stack: 64 << 20,
    output: 1 << 20,
    file: Some(128 << 20),
};

/// Asking takes a process or two, and the answers do not change.
static LOCATED: Mutex<BTreeMap<&str, Option<Installation>>> = Mutex::new(BTreeMap::new());

/// How to find a language's compiler.
pub struct Finder {
    /// The user may name it in this.
    pub variable: &'static str,
    /// The command, if they have not.
    pub usual: fn() -> Vec<OsString>,
    pub locate: fn(&OsStr) -> Option<Installation>,
}

pub struct Tool {
    variable: &'static str,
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
    pub fn find(&Finder { variable, usual, locate }: &Finder, plan: &Plan) -> Result<Self> {
        let words = match env::var_os(variable) {
            // A path with spaces in it needs no quotes.
            Some(path) if Path::new(&path).is_file() => vec![path],
            _ => words_in(variable)?,
        };
        let mut words = if words.is_empty() { usual() } else { words };
        let supervision = plan.supervision.clone();
        if !supervision.is_sandboxed {
            return Ok(Self {
                variable,
                words,
                access: None,
                packages: folders_in("PYTHONPATH"),
                supervision,
            });
        }
        let mut located = LOCATED.lock().unwrap_or_else(PoisonError::into_inner);
        let toolchain = located.entry(variable).or_insert_with(|| locate(&words[0])).clone();
        let toolchain = toolchain.with_context(|| missing(&words[0], variable))?;
        let mut access = Access::new(&toolchain, &words[1..])?;
        access.for_the_compiler.extend(plan.precompiled.clone());
        words[0] = toolchain.program.into();
        Ok(Self {
            variable,
            words,
            access: Some(access),
            packages: toolchain.packages,
            supervision,
        })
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

    pub fn names_a_standard(&self) -> bool {
        self.words.iter().any(|word| word.to_string_lossy().starts_with("-std="))
    }

    /// The program called `name` that comes with this one.
    pub fn sibling(&self, name: &str) -> Result<PathBuf> {
        let program = Path::new(&self.words[0]).with_file_name(name);
        // A bare name is looked up on the PATH. Any other must hold from another folder too.
        Ok(if program == Path::new(name) { program } else { std::path::absolute(program)? })
    }

    /// It runs where the user is, so that relative paths in their variables mean what they meant.
    pub fn run(&self, arguments: &[OsString], scratch: &Scratch) -> Compiled<Said> {
        let policy =
            self.access().map(|it| Policy::for_a_compiler(&it.for_the_compiler, scratch.path()));
        let mut command = Command::new(&self.words[0]);
        if policy.is_some() {
            // ccache could not reach its cache.
            command.envs(access::compiler_variables()).env("CCACHE_DISABLE", "1");
        }
        command.args(&self.words[1..]).args(arguments);
        // The judge reads some messages, so they must be in English.
        command
            .envs(scratch.variables())
            .env("LC_ALL", "C")
            .env("LANGUAGE", "C")
            .env("PYTHONUTF8", "1");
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
                bail!(missing(&self.words[0], self.variable))
            }
            other => other.with_context(|| message!("cannot run {program}"))?,
        };
        let [stdout, stderr] = [run.stdout, run.stderr].map(|bytes| text_of(&bytes));
        Ok(match run.ending {
            Ending::Exited(0) => Ok(Said { stdout, stderr }),
            Ending::Exited(_) => Err(stderr + &stdout),
            Ending::TooMuchOutput => Err("File size limit exceeded".to_owned()),
            _ => Err("the compiler crashed, or ran out of time or memory".to_owned()),
        })
    }
}

fn missing(program: &OsStr, variable: &str) -> Message {
    message!(
        "cannot find {program}, which this file needs: install it, or name another in {variable}",
        program = program.display()
    )
}
