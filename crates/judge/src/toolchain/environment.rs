//! The settings that a user gives a compiler through variables.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The words that a shell would find in an environment variable.
pub fn words_in(variable: &str) -> Result<Vec<OsString>> {
    let value = env::var_os(variable).unwrap_or_default();
    // On Windows a backslash is part of a path.
    let words = shlex::split(
        &value.to_string_lossy().replace('\\', if cfg!(windows) { "/" } else { "\\" }),
    )
    .with_context(|| message!("{variable} has a quote that is never closed"))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

/// The folders in a variable such as `PYTHONPATH`. An empty entry is a slip more often than not,
/// and would open the folder that the user is in.
pub fn folders_in(variable: &str) -> Vec<PathBuf> {
    let list = env::var_os(variable).unwrap_or_default();
    env::split_paths(&list).filter(|folder| folder != Path::new("")).collect()
}
