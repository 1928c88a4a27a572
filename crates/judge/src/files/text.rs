//! From bytes to text.

use std::path::Path;

use anyhow::{Context, Result};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use common::cli::Bytes;
use encoding_rs::Encoding;

/// A file, if it is within the limit for any input.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    Ok(Bytes::read(Some(path))
        .with_context(|| message!("cannot read {path}", path = path.display()))?
        .into())
}

/// The encoding of a text file, and its text.
pub fn decoded(bytes: &[u8]) -> (&'static Encoding, String) {
    let encoding = Encoding::for_bom(bytes).map_or_else(|| guess_encoding(bytes), |bom| bom.0);
    (encoding, encoding.decode_without_bom_handling(bytes).0.into_owned())
}

/// A character or two of GBK can be valid UTF-8 too, but only as characters of two bytes.
pub fn is_plainly_utf_8(text: &str) -> bool {
    text.is_ascii() || text.chars().any(|it| it.len_utf8() > 2)
}

/// What editors save where they do not save UTF-8. Most of our users' do that in Chinese.
pub fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"cn"), Utf8Detection::Allow)
}
