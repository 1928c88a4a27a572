//! Taking all of a zip out into a folder of ours.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use common::text::visible;
use itertools::Itertools;
use zip::ZipArchive;

use super::text::{decode, encoding_of};

pub const MOST_FILES: usize = 20_000;
pub const MOST_BYTES: u64 = 512 << 20;

/// Fills `folder`. The limits and the paths are checked before anything is written.
pub fn unpack(path: &Path, folder: &Path) -> Result<()> {
    let mut zip = ZipArchive::new(File::open(path)?)?;
    ensure!(!zip.has_duplicate_names(), message!("it holds two files of one name"));
    ensure!(
        zip.len() <= MOST_FILES,
        message!("it holds more than the limit of {most} files", most = MOST_FILES)
    );
    let count = zip.len();
    let entry = |index| {
        let file = zip.by_index_raw(index)?;
        anyhow::Ok((file.name_raw().to_vec(), file.size(), file.is_symlink()))
    };
    let entries: Vec<_> = (0..count).map(entry).try_collect()?;
    ensure!(
        entries.iter().fold(0, |sum, (_, size, _)| size.saturating_add(sum)) <= MOST_BYTES,
        message!("it unpacks to more than the limit of {most} MiB", most = MOST_BYTES >> 20)
    );
    let encoding = encoding_of(entries.iter().map(|(name, ..)| name));
    let mut files = Vec::new();
    for (index, (name, size, is_link)) in entries.into_iter().enumerate() {
        let name = decode(&name, encoding).0;
        let place = below(&name).filter(|_| !is_link).with_context(|| {
            message!("{name} is a link, or leads out of the package", name = visible(&name))
        })?;
        files.extend((!name.ends_with(['/', '\\'])).then(|| (index, folder.join(place), size)));
    }
    fs::create_dir_all(folder)?;
    for (index, place, size) in files {
        fs::create_dir_all(place.with_file_name(""))?;
        // The size that a zip states may be a lie, so a byte more is enough to refuse it.
        let written =
            io::copy(&mut zip.by_index(index)?.take(size + 1), &mut File::create_new(place)?)?;
        ensure!(written == size, message!("a file in it is not of the size that it states"));
    }
    Ok(())
}

/// A path with either kind of slash, unless it could lead out of the folder that it starts from.
pub fn below(path: &str) -> Option<PathBuf> {
    let parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    let has_a_drive = path.split(['/', '\\']).any(|part| match cfg!(windows) {
        true => part.contains(':'),
        false => part.len() == 2 && part.ends_with(':'),
    });
    let leaves = path.starts_with(['/', '\\']) || has_a_drive || parts.clone().contains(&"..");
    (!leaves).then(|| parts.collect())
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::below;

    #[test]
    fn a_path_stays_below_its_folder() {
        assert_eq!(below(r"./a\b//1.in"), Some("a/b/1.in".into()));
        for path in ["../a", r"a\..\..\b", "/etc/a", r"\\host\a", r"C:\a"] {
            assert_eq!(below(path), None, "{path}");
        }
    }
}
