//! A temporary folder that goes away whatever a program has done to it. If the judge is killed
//! first, its next run removes the folder.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{env, io};

use anyhow::{Context, Result};

const PREFIX: &str = "judge-";
const HIDDEN_PREFIX: &str = ".judge-";
/// A file that is locked while the folder is in use. The system unlocks it when its owner dies.
const LOCK: &str = ".judge-lock";

pub struct Scratch {
    path: PathBuf,
    /// A folder inside another needs none.
    lock: Option<File>,
}

impl Scratch {
    /// A folder in the system's place for them.
    pub fn new() -> Result<Self> {
        Self::within(&std::path::absolute(env::temp_dir())?, PREFIX).map(Self::locked)
    }

    /// A hidden folder in `parent`, from which a file can be moved into place in one step.
    pub fn hidden_in(parent: &Path) -> Result<Self> {
        sweep(parent, HIDDEN_PREFIX);
        Self::within(parent, HIDDEN_PREFIX).map(Self::locked)
    }

    /// Removes the folders that a judge left when it was killed.
    pub fn sweep() {
        sweep(&env::temp_dir(), PREFIX);
    }

    fn within(parent: &Path, prefix: &str) -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        // It holds students' work, which other users must not read.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(prefix).tempdir_in(parent).with_context(|| {
            message!("cannot make a temporary folder in {parent}", parent = parent.display())
        })?;
        Ok(Self { path: folder.keep(), lock: None })
    }

    /// Where the file system has no locks, the folder still serves, and is never swept.
    fn locked(mut self) -> Self {
        // The file gets its name only once it is locked, or a sweep could come in between.
        let unnamed = self.path.join(LOCK).with_extension("new");
        let lock = || -> io::Result<File> {
            let file = File::create_new(&unnamed)?;
            file.lock()?;
            fs::rename(&unnamed, self.path.join(LOCK)).map(|()| file)
        };
        self.lock = lock().ok();
        self
    }

    /// A folder inside this one.
    pub fn inner(&self) -> Result<Self> {
        Self::within(&self.path, PREFIX).or_else(|_| {
            make_writable(&self.path);
            Self::within(&self.path, PREFIX)
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether a tool must run here and be given [`relative`](Self::relative) paths. Newer MinGW cannot
    /// open a path that is not ASCII, and older MinGW prints it in the code page.
    pub fn needs_relative_paths(&self) -> bool {
        cfg!(windows) && !self.path.as_os_str().is_ascii()
    }

    /// `word` as seen from this folder, if it is a path in this one or in one beside it.
    pub fn relative(&self, word: &OsStr) -> Option<OsString> {
        let below = Path::new(word).strip_prefix(self.path.parent()?).ok()?;
        below.to_str()?.starts_with(PREFIX).then(|| Path::new("..").join(below).into())
    }

    /// `text` with each [`relative`](Self::relative) path made whole again.
    pub fn with_whole_paths(&self, text: &str) -> String {
        let [relative, whole] = [Path::new("..").join(PREFIX), self.path.with_file_name(PREFIX)];
        match self.needs_relative_paths() {
            true => text.replace(&*relative.to_string_lossy(), &whole.to_string_lossy()),
            false => text.to_owned(),
        }
    }

    /// The environment in which a program keeps its own temporary files here.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &Path)> {
        ["TMPDIR", "TMP", "TEMP"].into_iter().map(|name| (name, self.path()))
    }

    /// The names of what it holds, in order.
    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let mut names: Vec<_> =
            entries.map(|file| file.file_name().display().to_string()).collect();
        names.sort();
        names
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Windows removes no folder that holds an open file.
        self.lock = None;
        remove(&self.path);
    }
}

fn sweep(parent: &Path, prefix: &str) {
    let is_abandoned = |entry: &fs::DirEntry| {
        let lock = entry.path().join(LOCK);
        entry.file_name().as_encoded_bytes().starts_with(prefix.as_bytes())
            && entry.metadata().is_ok_and(|folder| folder.is_dir() && is_ours(&folder))
            && lock.is_file()
            && File::open(lock).is_ok_and(|lock| lock.try_lock().is_ok())
    };
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    entries.filter(is_abandoned).for_each(|entry| remove(&entry.path()));
}

#[cfg(unix)]
fn is_ours(folder: &fs::Metadata) -> bool {
    std::os::unix::fs::MetadataExt::uid(folder) == rustix::process::geteuid().as_raw()
}

/// On Windows each user has a temporary folder of their own.
#[cfg(windows)]
fn is_ours(_: &fs::Metadata) -> bool {
    true
}

fn remove(folder: &Path) {
    if fs::remove_dir(folder).is_err() && fs::remove_dir_all(folder).is_err() {
        make_all_writable(folder);
        let _ = fs::remove_dir_all(folder);
    }
}

/// Gives back our right to empty `folder` and those below it. Links are not followed.
fn make_all_writable(folder: &Path) {
    if folder.symlink_metadata().is_ok_and(|entry| entry.is_dir()) {
        make_writable(folder);
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.for_each(|entry| make_all_writable(&entry.path()));
    }
}

#[cfg(unix)]
fn make_writable(folder: &Path) {
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
}

/// On Windows, removal already ignores the read-only mark.
#[cfg(windows)]
fn make_writable(_: &Path) {}
