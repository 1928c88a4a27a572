//! Where a compiler really lives. The sandbox must let it read that, and has no use for the
//! wrappers of rustup and pyenv, which want the user's home and environment.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{env, fs};

use super::environment::folders_in;
use crate::model::Language;

#[derive(Clone)]
pub struct Installation {
    pub program: PathBuf,
    pub folders: Vec<PathBuf>,
    /// For Python: the folders of packages that it finds through the user's environment.
    pub packages: Vec<PathBuf>,
}

/// Asking takes a process or two, and the answers do not change.
static FOUND: LazyLock<Mutex<HashMap<Language, Option<Installation>>>> =
    LazyLock::new(Mutex::default);

impl Installation {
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
        let mut packages = Vec::new();
        let (program, roots) = match language {
            Language::Python => {
                let paths = ask(&[
                    "-c",
                    r"import sys; print(sys.executable, sys.prefix, sys.base_prefix, *sys.path, sep='\n')",
                ])?;
                let ([program, roots @ ..], search_path) = paths.split_first_chunk::<3>()?;
                packages = search_path.iter().filter(|it| holds_packages(it)).cloned().collect();
                packages.retain(|it| roots.iter().all(|root| !it.starts_with(root.join("lib"))));
                (program.clone(), roots.to_vec())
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
                    if language == Language::Java { real } else { path::absolute(program).ok()? },
                    vec![root],
                )
            }
        };
        // A root may be `/usr` or a home, so only the usual parts of it are opened.
        let parts = ["bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
        let folders = roots.iter().flat_map(|root| parts.map(|part| root.join(part)));
        // conda's compilers keep the system's headers in a folder named after their target.
        let targets = roots.iter().flat_map(fs::read_dir).flatten().flatten();
        let targets = targets.filter(|it| it.file_name().to_string_lossy().contains("-linux-"));
        let others = targets.map(|it| it.path()).chain(packages.clone()).chain([program.clone()]);
        Some(Self { folders: folders.chain(others).collect(), packages, program })
    }
}

/// Not a folder around the current or the temporary one, where tests and other people's work are.
fn holds_packages(folder: &Path) -> bool {
    let guarded = env::current_dir().into_iter().chain([env::temp_dir()]);
    let is_asked_for =
        folders_in("PYTHONPATH").iter().flat_map(path::absolute).any(|it| it == folder);
    (is_asked_for || folder.ends_with("site-packages"))
        && guarded.into_iter().all(|it| !it.starts_with(folder))
}
