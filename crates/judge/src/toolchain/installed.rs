//! Where a compiler is, if the user has not said.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use super::plan::words;

/// Where the editors that courses hand out keep their compilers, below a folder for programs.
const EDITORS: [&str; 8] = [
    r"Dev-Cpp\MinGW64\bin",
    r"Dev-Cpp\MinGW32\bin",
    r"Dev-Cpp\bin",
    r"Embarcadero\Dev-Cpp\TDM-GCC-64\bin",
    r"RedPanda-Cpp\mingw64\bin",
    r"CodeBlocks\MinGW\bin",
    r"mingw64\bin",
    r"MinGW\bin",
];

/// The command for the tool that Unix calls `name`.
pub(super) fn command(name: &str) -> Vec<OsString> {
    let file = |name: &str| format!("{name}.exe");
    let is_on_path = |name: &str| {
        env::split_paths(&env::var_os("PATH").unwrap_or_default())
            .any(|it| it.join(file(name)).is_file())
    };
    match name {
        _ if !cfg!(windows) => words![name],
        // `python3`, and often `python`, only opens the Store.
        "python3" if is_on_path("py") => words!["py", "-3"],
        "python3" => words!["python"],
        _ if is_on_path(name) => words![name],
        _ => {
            let programs = ["ProgramFiles(x86)", "ProgramFiles"]
                .into_iter()
                .flat_map(env::var_os)
                .map(PathBuf::from);
            let roots = programs.chain(
                [r"C:\", r"D:\", r"D:\Program Files (x86)", r"D:\Program Files"].map(PathBuf::from),
            );
            let mut places =
                roots.flat_map(|root| EDITORS.map(|folder| root.join(folder).join(file(name))));
            words![places.find(|path| path.is_file()).unwrap_or(name.into())]
        }
    }
}
