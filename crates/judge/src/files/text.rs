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

/// The text of `bytes`, and the encoding that it was in. A byte order mark overrules `encoding`, and
/// is dropped.
pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> (String, &'static Encoding) {
    let (text, encoding, _) = encoding.decode(bytes);
    (text.into_owned(), encoding)
}

/// The encoding of some texts from one hand. One short text says little, but several together do.
/// Most of our users' editors are set up for Chinese.
pub fn encoding_of(texts: impl IntoIterator<Item: AsRef<[u8]>>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for text in texts {
        detector.feed(text.as_ref(), false);
        detector.feed(b"\n", false);
    }
    detector.guess(Some(b"cn"), Utf8Detection::Allow)
}

/// The text of `bytes` in any encoding, with Unix's line ends.
pub fn text_of(bytes: &[u8]) -> String {
    decode(bytes, encoding_of([bytes])).0.replace("\r\n", "\n")
}

/// Whether `bytes` can be read in only one way. A character or two of GBK can be valid UTF-8 too,
/// but only as characters of two bytes: 女 is then Ů.
pub fn is_unambiguous(bytes: &[u8]) -> bool {
    let is_plain = |text: &str| text.is_ascii() || text.chars().any(|it| it.len_utf8() > 2);
    Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok_and(is_plain)
}
