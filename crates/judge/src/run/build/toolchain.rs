//! Where a compiler really lives. The sandbox must let it read that, and has no use for the
//! wrappers of rustup and pyenv, which want the user's home and environment.

use std::collections::HashMap;
use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, PoisonError};

use crate::run::Language;

#[derive(Clone)]
pub struct Toolchain {
    pub program: PathBuf,
    pub folders: Vec<PathBuf>,
}

/// Asking takes a process or two, and the answers do not change.
static FOUND: LazyLock<Mutex<HashMap<Language, Option<Toolchain>>>> = LazyLock::new(Mutex::default);

impl Toolchain {
    /// `None` if `program` cannot be found. Nothing of a student's is run.
    pub fn of(language: Language, program: &OsStr) -> Option<Self> {
        let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
        found.entry(language).or_insert_with(|| Self::find(language, program)).clone()
    }

    fn find(language: Language, name: &OsStr) -> Option<Self> {
        let ask = |arguments: &[&str]| {
            let answer =
                String::from_utf8(Command::new(name).args(arguments).output().ok()?.stdout).ok()?;
            Some(answer.lines().map(PathBuf::from).collect::<Vec<_>>())
        };
        let (program, roots) = match language {
            Language::Python => {
                let paths = ask(&[
                    "-I",
                    "-c",
                    r"import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\n')",
                ])?;
                (paths.first()?.clone(), paths[1..].to_vec())
            }
            Language::Rust => ask(&["--print", "sysroot"])
                .and_then(|roots| Some((roots.first()?.join("bin/rustc"), roots)))?,
            _ => {
                let path = env::var_os("PATH").unwrap_or_default();
                let folders =
                    env::split_paths(&path).filter(|_| Path::new(name).components().count() == 1);
                let program = folders
                    .map(|folder| folder.join(name))
                    .chain([name.into()])
                    .find(|it| it.is_file())?;
                let real = program.canonicalize().ok()?;
                let root = real.ancestors().nth(2)?.to_owned();
                // clang and g++ go by the name that they are called by, but `java` is beside the real javac.
                (
                    if language == Language::Java {
                        real
                    } else {
                        std::path::absolute(program).ok()?
                    },
                    vec![root],
                )
            }
        };
        // A root may be `/usr` or a home, so only the usual parts of it are opened.
        let parts = ["bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
        let folders = roots.iter().flat_map(|root| parts.map(|part| root.join(part)));
        Some(Self { folders: folders.chain([program.clone()]).collect(), program })
    }
}
