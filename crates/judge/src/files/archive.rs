//! Writing a zip, and opening one so that every entry can be read, even two that have one name.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{Cursor, Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter};

use super::scratch::Scratch;

/// Of an entry in the zip's directory: its mark, the size of its fixed part, and where in that the
/// lengths of its name, its extra fields and its comment are.
const ENTRY_MARK: &[u8] = b"PK\x01\x02";
const FIXED_PART: usize = 46;
const LENGTHS_AT: [usize; 3] = [28, 30, 32];

pub struct Archive {
    pub zip: ZipArchive<File>,
    /// The real name of each entry that goes by another here.
    real_names: HashMap<Vec<u8>, Vec<u8>>,
}

impl Archive {
    /// The library keeps one entry for each name, so in a copy the repeats are given new ones.
    pub fn open(path: &Path, scratch: &Scratch) -> Result<Self> {
        let (zip, mut real_names) = (ZipArchive::new(File::open(path)?)?, HashMap::new());
        if !zip.has_duplicate_names() {
            return Ok(Self { zip, real_names });
        }
        let mut copy = tempfile::tempfile_in(scratch.path())?;
        std::io::copy(&mut File::open(path)?, &mut copy)?;
        let (mut start, mut seen, mut fixed) =
            (zip.central_directory_start(), HashSet::new(), [0; FIXED_PART]);
        copy.seek(SeekFrom::Start(start))?;
        while copy.read_exact(&mut fixed).is_ok() && fixed.starts_with(ENTRY_MARK) {
            let lengths = LENGTHS_AT.map(|at| u16::from_le_bytes([fixed[at], fixed[at + 1]]));
            let mut name = vec![0; lengths[0].into()];
            copy.read_exact(&mut name)?;
            start += FIXED_PART as u64;
            if !seen.insert(name.clone()) {
                let number = format!("{:x}", real_names.len());
                let stand_in: Vec<u8> =
                    number.bytes().chain([1; 1 << 16]).take(name.len()).collect();
                copy.seek(SeekFrom::Start(start))?;
                copy.write_all(&stand_in)?;
                real_names.insert(stand_in, name);
            }
            start += lengths.map(u64::from).iter().sum::<u64>();
            copy.seek(SeekFrom::Start(start))?;
        }
        let zip = ZipArchive::new(copy)?;
        ensure!(!zip.has_duplicate_names(), message!("it holds two files of one name"));
        Ok(Self { zip, real_names })
    }

    /// The name that the zip gives to the entry which is called `name` here.
    pub fn real_name(&self, name: Vec<u8>) -> Vec<u8> {
        self.real_names.get(&name).cloned().unwrap_or(name)
    }
}

/// A zip of files, each given by its name and its contents.
pub fn zipped(entries: &[(String, impl AsRef<[u8]>)]) -> Result<Vec<u8>> {
    // A fixed time and system keep the bytes the same, whenever and wherever it is made.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(zip::System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        zip.start_file(name, options)?;
        zip.write_all(contents.as_ref())?;
    }
    Ok(zip.finish()?.into_inner())
}
