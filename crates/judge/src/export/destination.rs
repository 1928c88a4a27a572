//! Putting a package in place whole, or not at all.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use super::Entry;

/// Refuses a path that must not be replaced.
pub fn check(path: &Path, force: bool) -> Result<()> {
    let Ok(existing) = path.symlink_metadata() else { return Ok(()) };
    ensure!(force, "{} exists; pass --force to replace it", path.display());
    let holds_us = existing.is_dir()
        && std::env::current_dir()?.canonicalize()?.starts_with(path.canonicalize()?);
    ensure!(!holds_us, "{} holds the current folder, so it will not be replaced", path.display());
    Ok(())
}

/// Builds the package beside `path`, and moves it there once it is complete.
pub fn write(path: &Path, entries: &[Entry], as_zip: bool) -> Result<()> {
    let write = || -> Result<()> {
        // Collecting the parts drops a trailing slash, with which a rename would fail.
        let path: std::path::PathBuf = std::path::absolute(path)?.components().collect();
        let parent = path.parent().context("it has no parent folder")?;
        fs::create_dir_all(parent)?;
        let staging = tempfile::Builder::new().prefix(".export-").tempdir_in(parent)?;
        let (new, old) = (staging.path().join("new"), staging.path().join("old"));
        if as_zip {
            write_zip(&new, entries)?
        } else {
            write_folder(&new, entries)?
        }
        crate::process::check_interrupt()?;

        if path.symlink_metadata().is_ok() {
            fs::rename(&path, &old)?;
        }
        Ok(fs::rename(&new, &path).inspect_err(|_| drop(fs::rename(&old, &path)))?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

fn write_folder(folder: &Path, entries: &[Entry]) -> Result<()> {
    for (name, text) in entries {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    Ok(())
}

fn write_zip(path: &Path, entries: &[Entry]) -> Result<()> {
    // A fixed time keeps the bytes the same from one export to the next.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(File::create(path)?);
    for (name, text) in entries {
        zip.start_file(name, options)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.sync_all()?)
}
