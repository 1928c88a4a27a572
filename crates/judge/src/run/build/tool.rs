//! Finding a compiler as make does, and running it within limits.

use std::env;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::{Compiled, installed};
use crate::run::process::{self, Ending, Limits};
use crate::run::source::guess_encoding;
use crate::run::{Language, Scratch};

/// Generous for any honest source. `int a[100000000] = {1};` would otherwise be written out whole.
const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    memory: 4 << 30,
    stack: 64 << 20,
    output: 1 << 20,
    file: Some(128 << 20),
};

pub struct Tool {
    variable: &'static str,
    /// The program and its first arguments, as in `ccache g++` or `gcc -m32`.
    words: Vec<OsString>,
}

/// What a tool printed when it succeeded.
pub struct Said {
    pub stdout: String,
    pub stderr: String,
}

impl Tool {
    pub fn find(language: Language) -> Result<Self> {
        let (variable, default) = match language {
            Language::C => ("CC", "gcc"),
            Language::Cpp => ("CXX", "g++"),
            Language::Rust => ("RUSTC", "rustc"),
            Language::Python => ("PYTHON", "python3"),
            Language::Java => ("JAVAC", "javac"),
        };
        let words = match env::var_os(variable) {
            // A path with spaces in it needs no quotes.
            Some(path) if Path::new(&path).is_file() => vec![path],
            _ => words_in(variable)?,
        };
        Ok(Self {
            variable,
            words: if words.is_empty() { installed::command(default) } else { words },
        })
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

    /// Runs where the user is, so that relative paths in their variables mean what they meant.
    pub fn run(&self, arguments: &[OsString], scratch: &Scratch) -> Compiled<Said> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).args(arguments).stdin(Stdio::null());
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
        let (program, variable) = (self.words[0].display(), self.variable);
        let run = match process::run(command, LIMITS) {
            Err(error) if error.kind() == ErrorKind::NotFound => bail!(message!(
                "cannot find {program}, which this file needs: install it, or name another in \
                 {variable}",
                program,
                variable
            )),
            other => other.with_context(|| message!("cannot run {program}", program))?,
        };
        let [stdout, stderr] = [run.stdout, run.stderr]
            .map(|bytes| guess_encoding(&bytes).decode(&bytes).0.replace("\r\n", "\n"));
        Ok(match run.ending {
            Ending::Exited(0) => Ok(Said { stdout, stderr }),
            Ending::Exited(_) => Err(stderr + &stdout),
            Ending::TooMuchOutput => Err("File size limit exceeded".to_owned()),
            _ => Err("the compiler crashed, or ran out of time or memory".to_owned()),
        })
    }
}

/// The words that a shell would find in an environment variable.
pub fn words_in(variable: &str) -> Result<Vec<OsString>> {
    let value = env::var_os(variable).unwrap_or_default();
    // On Windows a backslash is part of a path.
    let words = shlex::split(
        &value.to_string_lossy().replace('\\', if cfg!(windows) { "/" } else { "\\" }),
    )
    .with_context(|| message!("{variable} has a quote that is never closed", variable))?;
    Ok(words.into_iter().map(OsString::from).collect())
}
