//! A temporary folder that goes away whatever a program has done to it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

pub struct Scratch(PathBuf);

impl Scratch {
    /// A folder in the system's place for them.
    pub fn new() -> Result<Self> {
        Self::within(&std::path::absolute(env::temp_dir())?)
    }

    fn within(parent: &Path) -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("judge-").tempdir_in(parent);
        let failure =
            || message!("cannot make a temporary folder in {parent}", parent = parent.display());
        Ok(Self(folder.with_context(failure)?.keep()))
    }

    /// A folder inside this one.
    pub fn inner(&self) -> Result<Self> {
        Self::within(&self.0).or_else(|_| {
            unlock(&self.0);
            Self::within(&self.0)
        })
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The environment in which a program keeps its own temporary files here.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &Path)> {
        ["TMPDIR", "TMP", "TEMP"].into_iter().map(|name| (name, self.path()))
    }

    /// The names of what it holds, in order.
    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut names: Vec<_> =
            entries.map(|file| file.file_name().display().to_string()).collect();
        names.sort();
        names
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if fs::remove_dir(&self.0).is_err() && fs::remove_dir_all(&self.0).is_err() {
            unlock_all(&self.0);
            let _ = fs::remove_dir_all(&self.0);
        }
    }
}

/// Gives back our right to empty `folder` and those below it. Links are not followed.
fn unlock_all(folder: &Path) {
    if folder.symlink_metadata().is_ok_and(|entry| entry.is_dir()) {
        unlock(folder);
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.for_each(|entry| unlock_all(&entry.path()));
    }
}

#[cfg(unix)]
fn unlock(folder: &Path) {
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
}

/// On Windows, removal already ignores the read-only mark.
#[cfg(windows)]
fn unlock(_: &Path) {}
