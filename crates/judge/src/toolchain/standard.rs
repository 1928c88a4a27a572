//! The standards of C and C++ that judges use.

use std::fmt;
use std::str::FromStr;

use crate::files::Source;
use crate::model::{Language, Message};

/// What follows `-std=`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standard(String);

/// The commonest on judges first. `2b` and `2x` are 23 under the name that more compilers know.
const CPP_YEARS: [&str; 6] = ["14", "11", "98", "17", "20", "2b"];
const C_STANDARDS: [&str; 7] = ["gnu17", "c17", "gnu99", "c99", "gnu89", "c89", "gnu2x"];
/// The only words that GNU C++ takes for itself and strict C++ leaves free.
const GNU_WORDS: [&str; 3] = ["unix", "linux", "typeof"];

impl Standard {
    /// Those to try, in order, on a source that the compiler's own standard refuses.
    pub(super) fn others(source: &Source) -> Vec<Self> {
        if source.language == Language::C {
            return C_STANDARDS.map(|name| Self(name.to_owned())).to_vec();
        }
        // Each try takes a second or so, so the strict ones are left out where they cannot differ.
        let may_differ = GNU_WORDS.iter().any(|word| source.line_with(word).is_some());
        let dialects = ["gnu++"].into_iter().chain(may_differ.then_some("c++"));
        dialects
            .flat_map(|dialect| CPP_YEARS.map(|year| Self(format!("{dialect}{year}"))))
            .collect()
    }

    /// Those to ask for, the best first, of a compiler whose own standard has this `date`. None if
    /// that is as new as judges' own, C++14 and C99.
    pub(super) fn in_place_of(language: Language, date: u32) -> Vec<Self> {
        let names: &[&str] = match language {
            // GCC 4.9 dates C++14 2013, and earlier versions know it or C++11 only by a draft's name.
            Language::Cpp if date < 201_300 => &["gnu++14", "gnu++1y", "gnu++0x"],
            Language::C if date < 199_901 => &["gnu99"],
            _ => &[],
        };
        names.iter().map(|&name| Self(name.to_owned())).collect()
    }

    pub fn language(&self) -> Language {
        if self.0.contains("++") { Language::Cpp } else { Language::C }
    }
}

impl FromStr for Standard {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let text = text.to_ascii_lowercase();
        let year = ["gnu++", "c++", "gnu", "c"].iter().find_map(|start| text.strip_prefix(start));
        match year.map(str::as_bytes) {
            Some([b'0'..=b'9', b'0'..=b'9' | b'a'..=b'z']) => Ok(Self(text)),
            _ => Err(message!("expected a standard such as c++14, gnu++17 or c99")),
        }
    }
}

impl fmt::Display for Standard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
