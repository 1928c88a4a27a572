//! A problem and its proven tests, in the form that another judge imports.

mod formats;
mod package;

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use self::formats::Contents;
pub use self::formats::Format;
pub use self::package::Package;
use crate::destination::Staging;

/// One file of a package: its path inside, with `/` between folders, and its text.
type Entry = (String, String);

/// Fills `draft` with a package.
pub fn write(draft: &Staging<'_>, format: Format, package: &Package<'_>) -> Result<()> {
    match format.contents(package) {
        Contents::Folder(entries) => {
            entries.iter().try_for_each(|(name, text)| draft.add(name, text.as_bytes()))
        }
        Contents::Zip(entries) => draft.write(&zipped(&entries)?),
        Contents::File(text) => draft.write(text.as_bytes()),
    }
}

fn zipped(entries: &[Entry]) -> Result<Vec<u8>> {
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
