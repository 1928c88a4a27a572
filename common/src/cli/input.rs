//! From a file or standard input to text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::InputError;

const MAX_BYTES: u64 = 256 << 20;

/// The bytes of an input, wherever they are held.
pub struct Bytes(Box<dyn AsRef<[u8]>>);

impl Bytes {
    pub(super) fn new(bytes: impl AsRef<[u8]> + 'static) -> Self {
        Self(Box::new(bytes))
    }

    /// Reads all of `file`, or of standard input. More than 256 MiB is an error.
    #[cfg(target_os = "linux")]
    pub fn read(file: Option<&Path>) -> io::Result<Self> {
        use std::io::Seek;

        use super::huge_pages;

        let mut file = file.map_or_else(huge_pages::stdin, File::open)?;
        // A pipe or a terminal has size 0.
        match file.metadata()?.len() {
            ..huge_pages::PAGE => Self::read_to_end(file),
            size => {
                let length = within_limit(size.saturating_sub(file.stream_position()?))?;
                huge_pages::read(&file, length).map(Self::new)
            }
        }
    }

    /// Reads all of `file`, or of standard input. More than 256 MiB is an error.
    #[cfg(not(target_os = "linux"))]
    pub fn read(file: Option<&Path>) -> io::Result<Self> {
        file.map_or_else(
            || Self::read_to_end(io::stdin()),
            |path| Self::read_to_end(File::open(path)?),
        )
    }

    fn read_to_end(source: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        within_limit(source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64)?;
        Ok(Self::new(bytes))
    }
}

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

fn within_limit(length: u64) -> io::Result<u64> {
    match length {
        ..=MAX_BYTES => Ok(length),
        _ => Err(io::Error::other("it is larger than the limit of 256 MiB")),
    }
}

/// The text of UTF-8, with or without a byte order mark, or of UTF-16 with one.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    if !is_damaged {
        return Ok(text);
    }
    let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
    let message = "expected text, found bytes that are not UTF-8; save the file as UTF-8";
    Err(InputError::new(&text, at..at, message))
}
