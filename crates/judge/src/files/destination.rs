//! Writing where the user says, whole or not at all, and destroying nothing of theirs.
//! Every command that writes goes through here.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use common::text::visible;

use super::scratch::Scratch;
use crate::model::{Cancel, Message};

/// A path that has been resolved once, so that what is checked is what is replaced.
pub struct Destination {
    given: PathBuf,
    resolved: PathBuf,
    force: bool,
}

/// A file or a folder that is being made, out of sight beside its destination.
pub struct Staging<'a> {
    destination: &'a Destination,
    staging: Scratch,
}

impl Destination {
    /// Refuses at once a path that could not be written to in the end.
    pub fn new(given: &Path, force: bool) -> Result<Self> {
        let resolved = resolve(given).with_context(|| cannot_write(given))?;
        let destination = Self { given: given.to_owned(), resolved, force };
        destination.check()?;
        Ok(destination)
    }

    fn check(&self) -> Result<()> {
        let Ok(existing) = self.resolved.symlink_metadata() else { return Ok(()) };
        let path = self.given.display();
        let holds_us = std::env::current_dir()?.canonicalize()?.starts_with(&self.resolved);
        ensure!(!holds_us, message!("{path} holds the current folder, so it will not be replaced"));
        if !existing.is_file() && !existing.is_dir() && !existing.is_symlink() {
            bail!(message!("{path} is neither a file nor a folder, so it will not be replaced"));
        }
        match existing.is_file() {
            _ if self.force => Ok(()),
            true => bail!(message!("{path} exists; pass --force to replace it")),
            false => bail!(message!(
                "{path} exists; choose another name, or pass --force to set it aside"
            )),
        }
    }

    /// Refuses to add to `other`, or to move it: what is written would be read back next time.
    pub fn keep_apart_from(&self, other: &Path) -> Result<()> {
        let overlaps = other.canonicalize().is_ok_and(|other| {
            other.starts_with(&self.resolved) || self.resolved.starts_with(other)
        });
        ensure!(
            !overlaps,
            message!(
                "--out must be apart from {path}: neither inside it nor around it",
                path = other.display()
            )
        );
        Ok(())
    }

    pub fn stage(&self) -> Result<Staging<'_>> {
        let parent = self.resolved.parent().unwrap_or(&self.resolved);
        fs::create_dir_all(parent).with_context(|| cannot_write(&self.given))?;
        let staging = Scratch::hidden_in(parent);
        Ok(Staging {
            destination: self,
            staging: staging.with_context(|| cannot_write(&self.given))?,
        })
    }
}

impl Staging<'_> {
    /// Makes it a single file.
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        fs::write(self.path(), bytes).with_context(|| cannot_write(&self.destination.given))
    }

    /// Makes it a folder, and adds a file to it. `name` has `/` between folders.
    pub fn add(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.path().join(name);
        (fs::create_dir_all(path.parent().unwrap_or(&path)).and_then(|()| fs::write(&path, bytes)))
            .with_context(|| cannot_write(&self.destination.given))
    }

    /// Moves it into place. Says so if something had to be set aside for it.
    pub fn publish(self, cancel: &Cancel) -> Result<Option<Message>> {
        cancel.check()?;
        self.destination.check()?;
        let Destination { given, resolved, .. } = self.destination;
        let aside = self.swap(resolved).with_context(|| cannot_write(given))?;
        Ok(aside.map(|aside| {
            let [path, aside] = [given, &aside].map(|path| visible(&path.to_string_lossy()));
            message!("{path} held other files. They are all kept, in {aside}.")
        }))
    }

    fn swap(&self, path: &Path) -> io::Result<Option<PathBuf>> {
        let Ok(existing) = path.symlink_metadata() else {
            return fs::rename(self.path(), path).map(|()| None);
        };
        // A teacher's own tests look just like ours, so only the very same bytes may go.
        let is_spare = existing.is_file() || is_within(path, &self.path());
        let old = match is_spare {
            true => self.staging.path().join("old"),
            false => (1..)
                .map(|number| aside_name(path, number))
                .find(|name| is_free(name))
                .unwrap_or_default(),
        };
        fs::rename(path, &old)?;
        fs::rename(self.path(), path).inspect_err(|_| drop(fs::rename(&old, path)))?;
        Ok((!is_spare).then_some(old))
    }

    fn path(&self) -> PathBuf {
        self.staging.path().join("new")
    }
}

/// Writes `files` into `folder` as `STEM-1` with each one's ending, or under the first number at
/// which all of them are free. Gives the path of the first.
pub fn save_as_new(folder: &Path, stem: &str, files: &[(&str, &[u8])]) -> Result<PathBuf> {
    let save = || -> io::Result<PathBuf> {
        let real = resolve(folder)?;
        fs::create_dir_all(&real)?;
        let names =
            |number: u32| files.iter().map(move |(ending, _)| format!("{stem}-{number}{ending}"));
        let number = (1..).find(|&number| names(number).all(|name| is_free(&real.join(name))));
        let names: Vec<String> = names(number.unwrap_or_default()).collect();
        for (name, (_, bytes)) in names.iter().zip(files) {
            File::create_new(real.join(name))?.write_all(bytes)?;
        }
        Ok(if folder.is_dir() { folder } else { &real }.join(&names[0]))
    };
    save().with_context(|| message!("cannot save in {folder}", folder = folder.display()))
}

/// Adds `files` to `folder`, which is made if need be: all of them, or none if one's name is taken.
pub fn add_new(folder: &Path, files: &[(&str, impl AsRef<[u8]>)]) -> Result<()> {
    let real = resolve(folder).with_context(|| cannot_write(folder))?;
    fs::create_dir_all(&real).with_context(|| cannot_write(folder))?;
    let mut made = Vec::new();
    let result = files.iter().try_for_each(|(name, text)| {
        let file = File::create_new(real.join(name)).inspect(|_| made.push(real.join(name)));
        (file.and_then(|mut file| file.write_all(text.as_ref())))
            .with_context(|| cannot_write(&folder.join(name)))
    });
    result.inspect_err(|_| made.iter().for_each(|path| drop(fs::remove_file(path))))
}

/// The absolute path with no `..`, no trailing slash, and no link but perhaps its last part.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        // A part that does not exist yet is no link.
        if matches!(part, Component::Normal(_) | Component::ParentDir) {
            resolved = resolved.canonicalize().unwrap_or(resolved);
        }
        match part {
            Component::ParentDir => drop(resolved.pop()),
            _ => resolved.push(part),
        }
    }
    Ok(resolved)
}

/// Whether `old` is a folder that holds nothing but what `new` holds too.
fn is_within(old: &Path, new: &Path) -> bool {
    let is_kept = |entry: io::Result<fs::DirEntry>| -> io::Result<bool> {
        let entry = entry?;
        let (old, new) = (entry.path(), new.join(entry.file_name()));
        Ok(match entry.file_type()?.is_file() {
            true => {
                new.metadata()?.len() == entry.metadata()?.len() && fs::read(new)? == fs::read(old)?
            }
            false => new.is_dir() && is_within(&old, &new),
        })
    };
    !old.is_symlink()
        && fs::read_dir(old).is_ok_and(|mut all| all.all(|entry| is_kept(entry).unwrap_or(false)))
}

/// `course.old-1` for `course`. A hidden folder's is visible too.
fn aside_name(path: &Path, number: u32) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.with_file_name(format!("{}.old-{number}", name.trim_start_matches('.')))
}

/// Whether nothing has this name, not even a link that leads nowhere.
pub fn is_free(path: &Path) -> bool {
    path.symlink_metadata().is_err()
}

fn cannot_write(path: &Path) -> Message {
    message!("cannot write {path}", path = path.display())
}
