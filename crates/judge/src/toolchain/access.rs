//! What the user's toolchain and settings let into the sandbox.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, PathBuf};

use anyhow::Result;

use super::environment::{folders_in, words_in};
use super::installation::Installation;

const FLAG_VARIABLES: [&str; 5] = ["CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "LDLIBS"];
/// Each is a list of folders. A compiler is given these, and none of the user's other variables.
const HEADER_PATHS: [&str; 3] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];
const LIBRARY_PATHS: [&str; 2] = ["LIBRARY_PATH", "LD_LIBRARY_PATH"];
/// The flags that a path may touch.
const HEADER_FLAGS: [&str; 7] =
    ["-I", "-iquote", "-isystem", "-idirafter", "-include", "-B", "--sysroot="];
const LIBRARY_FLAGS: [&str; 3] = ["-L", "-Wl,-rpath,", "-Wl,-rpath="];

#[derive(Default)]
pub struct Access {
    /// What a built program may read: the toolchain, and libraries.
    pub for_programs: Vec<PathBuf>,
    /// What the compiler may read: those, and headers.
    pub for_the_compiler: Vec<PathBuf>,
}

impl Access {
    /// `arguments` are those that the user always gives the compiler, as in `CC='gcc -Iinclude'`.
    pub fn new(toolchain: &Installation, arguments: &[OsString]) -> Result<Self> {
        let libraries = named(arguments, &LIBRARY_FLAGS, &LIBRARY_PATHS)?;
        let for_programs = [toolchain.folders.clone(), libraries].concat();
        let for_the_compiler = [header_paths(arguments)?, for_programs.clone()].concat();
        Ok(Self { for_programs, for_the_compiler })
    }
}

/// The user's own folders of headers, and any file that their flags name.
pub fn header_paths(arguments: &[OsString]) -> Result<Vec<PathBuf>> {
    // A path may also be a word of its own, as in `-I include`.
    let mut paths = named(arguments, &[&HEADER_FLAGS[..], &[""]].concat(), &HEADER_PATHS)?;
    paths.retain(|path| path.exists());
    Ok(paths)
}

/// One of the user's words, made to hold from another folder if it names a path that exists.
pub fn anchored(word: &OsStr) -> OsString {
    let whole = |flag: &&str| {
        let path = path::Path::new(word.to_str()?.strip_prefix(flag)?);
        // The word after `-x` is `c`, and the user may have a folder of that name.
        let is_a_path = path.exists() && !["c", "c++", "none"].iter().any(|it| word == *it);
        Some(format!("{flag}{}", path::absolute(path).ok().filter(|_| is_a_path)?.display()))
    };
    HEADER_FLAGS
        .iter()
        .chain(&LIBRARY_FLAGS)
        .chain(&[""])
        .find_map(whole)
        .map_or(word.into(), Into::into)
}

/// The paths that follow one of `flags` in the user's flags, or are listed in one of `variables`.
fn named(arguments: &[OsString], flags: &[&str], variables: &[&str]) -> Result<Vec<PathBuf>> {
    let mut words = arguments.to_vec();
    for variable in FLAG_VARIABLES {
        words.extend(words_in(variable)?);
    }
    let after_a_flag = |word: &OsString| {
        let word = word.to_string_lossy();
        flags.iter().find_map(|flag| word.strip_prefix(flag)).map(PathBuf::from)
    };
    let listed = variables.iter().flat_map(|variable| folders_in(variable));
    Ok(words.iter().flat_map(after_a_flag).chain(listed).flat_map(path::absolute).collect())
}

/// The user's variables that a compiler in the sandbox needs.
pub fn compiler_variables() -> impl Iterator<Item = (&'static str, OsString)> {
    let names = ["PATH"].into_iter().chain(HEADER_PATHS).chain(LIBRARY_PATHS);
    names.flat_map(|name| Some((name, env::var_os(name)?)))
}
