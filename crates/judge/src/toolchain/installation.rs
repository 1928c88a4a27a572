//! Where a compiler is, and where it really lives. The sandbox must let it read that, and has no use
//! for the wrappers of rustup and pyenv, which want the user's home and environment.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use super::plan::words;

/// Where the editors that courses hand out keep their compilers, below a folder for programs.
const EDITORS: [&str; 11] = [
    r"Dev-Cpp\MinGW64\bin",
    r"Dev-Cpp\MinGW32\bin",
    r"Dev-Cpp\bin",
    r"Embarcadero\Dev-Cpp\TDM-GCC-64\bin",
    r"Embarcadero\Dev-Cpp\TDM-GCC-32\bin",
    r"RedPanda-Cpp\mingw64\bin",
    r"RedPanda-Cpp\mingw32\bin",
    r"RedPanda-Cpp\llvm-mingw\bin",
    r"CodeBlocks\MinGW\bin",
    r"mingw64\bin",
    r"MinGW\bin",
];

#[derive(Clone)]
pub struct Installation {
    pub program: PathBuf,
    pub folders: Vec<PathBuf>,
    /// For Python: the folders of packages that it finds through the user's environment.
    pub packages: Vec<PathBuf>,
}

impl Installation {
    pub fn new(program: PathBuf, roots: &[PathBuf], packages: Vec<PathBuf>) -> Self {
        // A root may be `/usr` or a home, so only the usual parts of it are opened.
        let parts = ["bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
        let folders = roots.iter().flat_map(|root| parts.map(|part| root.join(part)));
        // conda's compilers keep the system's headers in a folder named after their target.
        let targets = roots.iter().flat_map(fs::read_dir).flatten().flatten();
        let targets = targets.filter(|it| it.file_name().to_string_lossy().contains("-linux-"));
        let others = targets.map(|it| it.path()).chain(packages.clone()).chain([program.clone()]);
        Self { folders: folders.chain(others).collect(), packages, program }
    }

    /// That of a program which lies in the `bin` of its root, or is a link to one.
    pub fn on_the_path(name: &OsStr) -> Option<Self> {
        let program = which::which(name).ok()?;
        let root = program.canonicalize().ok()?.ancestors().nth(2)?.to_owned();
        Some(Self::new(program, &[root], Vec::new()))
    }
}

/// The paths that a tool prints, one on each line. Nothing of a student's is run.
pub fn ask(name: &OsStr, arguments: &[&str]) -> Option<Vec<PathBuf>> {
    let answer =
        String::from_utf8(Command::new(name).args(arguments).output().ok()?.stdout).ok()?;
    Some(answer.lines().map(PathBuf::from).collect())
}

/// The command for the tool that Unix calls `name`.
pub fn installed(name: &str) -> Vec<OsString> {
    let file = format!("{name}.exe");
    if !cfg!(windows) {
        return words![name];
    }
    // The Store's stubs often come first on the PATH, and only offer to install the program.
    let is_a_stub = |path: &PathBuf| path.parent().is_some_and(|it| it.ends_with("WindowsApps"));
    if let Some(path) = which::which_all(&file).into_iter().flatten().min_by_key(is_a_stub) {
        return words![path];
    }
    let programs =
        ["ProgramFiles(x86)", "ProgramFiles", "LOCALAPPDATA"].into_iter().flat_map(env::var_os);
    let own = env::var_os("LOCALAPPDATA").map(|folder| PathBuf::from(folder).join("Programs"));
    let drives = words![r"C:\", r"D:\", r"D:\Program Files (x86)", r"D:\Program Files"];
    let roots = programs.chain(drives).map(PathBuf::from).chain(own);
    let mut places = roots.flat_map(|root| EDITORS.map(|folder| root.join(folder).join(&file)));
    words![places.find(|path| path.is_file()).unwrap_or(name.into())]
}
