//! A problem and its proven tests, in the form that another judge imports.

mod contents;
mod formats;

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

pub use self::contents::Package;
use self::contents::PackedFile;
use self::formats::Contents;
pub use self::formats::Format;
use crate::files::Staging;

/// Fills `staging` with a package.
pub fn write(staging: &Staging<'_>, format: Format, package: &Package<'_>) -> Result<()> {
    match format.contents(package) {
        Contents::Folder(entries) => {
            entries.iter().try_for_each(|(name, text)| staging.add(name, text.as_bytes()))
        }
        Contents::Zip(entries) => staging.write(&zipped(&entries)?),
        Contents::File(text) => staging.write(text.as_bytes()),
    }
}

fn zipped(entries: &[PackedFile]) -> Result<Vec<u8>> {
    // A fixed time and system keep the bytes the same, whenever and wherever it is made.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(zip::System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in entries {
        zip.start_file(name, options)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
