//! From a file or standard input to text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::{InputError, message};

const MAX_BYTES: u64 = 256 << 20;

/// The bytes of an input.
pub struct Bytes(pub(super) Vec<u8>);

impl Bytes {
    /// Reads all of `file`, or of standard input. More than 256 MiB is an error.
    pub fn read(file: Option<&Path>) -> io::Result<Self> {
        let source: Box<dyn Read> = match file {
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(io::stdin()),
        };
        let mut bytes = Vec::new();
        if source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
            return Err(io::Error::other(message!("it is larger than the limit of 256 MiB")));
        }
        Ok(Self(bytes))
    }
}

impl From<Bytes> for Vec<u8> {
    fn from(bytes: Bytes) -> Self {
        bytes.0
    }
}

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// The text of UTF-8, with or without a byte order mark, or of UTF-16 with one.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    if !is_damaged {
        return Ok(text);
    }
    let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
    let message = message!("expected text, found bytes that are not UTF-8; save the file as UTF-8");
    Err(InputError::new(&text, at..at, message))
}
