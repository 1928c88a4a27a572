//! From the bytes of a problem's tests to their text.

use common::text::visible;
use encoding_rs::{GBK, UTF_8};

use crate::files::{decode, encoding_of, is_unambiguous};
use crate::model::{StoredTest, Visibility, cleaned};

pub struct SavedTest {
    /// The path of its input, from the problem's folder.
    pub name: String,
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
}

/// All the tests of one problem, which tell their encoding together.
pub fn decoded(saved: Vec<SavedTest>) -> impl Iterator<Item = StoredTest> {
    let texts = saved.iter().flat_map(|test| [&test.input].into_iter().chain(&test.answer));
    let encoding = encoding_of(texts.filter(|it| !is_unambiguous(it)));
    let text = move |bytes: &[u8]| {
        cleaned(&decode(bytes, if is_unambiguous(bytes) { UTF_8 } else { encoding }).0)
    };
    // With nothing else to go by, a program may take such a file for UTF-8 or for GBK.
    let in_gbk = move |bytes: &[u8]| {
        (encoding == UTF_8 && !is_unambiguous(bytes)).then(|| cleaned(&decode(bytes, GBK).0))
    };
    saved.into_iter().map(move |SavedTest { name, input: bytes, answer }| {
        let (name, input) = (visible(&name), text(&bytes));
        let other = in_gbk(&bytes).map(|input| (input.into_bytes(), UTF_8));
        let forms = [(bytes, encoding)].into_iter().chain(other).collect();
        let answers = answer.iter().flat_map(|bytes| [Some(text(bytes)), in_gbk(bytes)]);
        let (answers, visibility) = (answers.flatten().collect(), Visibility::of(&name));
        StoredTest { name, input, forms, answers, visibility, allowance: None, judge: None }
    })
}
