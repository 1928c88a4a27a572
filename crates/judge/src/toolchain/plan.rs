//! How a source is to be built.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;

use super::standard::Standard;
use crate::model::FileIo;
use crate::process::Supervision;

/// How to build.
#[derive(Clone, Default)]
pub struct Plan {
    /// For C and C++: the only standard to try.
    pub standard: Option<Standard>,
    /// For C and C++: the standard to try first, if the compiler's own is older than judges'. A build fills it in.
    pub usual_standard: Option<Standard>,
    /// For C and C++: flags after ours and the user's.
    pub flags: Vec<OsString>,
    /// For C and C++: flags that are left out if the compiler is too old to know them.
    pub optional_flags: Vec<OsString>,
    /// For C and C++: the texts of headers to read before the source.
    pub preludes: Vec<&'static str>,
    /// Whether the companions that are units are compiled too.
    pub links_units: bool,
    /// For Rust: whether an overflow stops the program.
    pub checks_overflow: bool,
    /// Variables for the program.
    pub environment: Vec<(&'static str, OsString)>,
    /// For C++: a folder that holds `bits/stdc++.h`, precompiled.
    pub precompiled: Option<PathBuf>,
    /// Of the compiler and the program.
    pub supervision: Supervision,
    /// Whether to try the other standards that judges use, if the compiler's own fails.
    pub tries_other_standards: bool,
    /// Java's heap.
    pub memory: u64,
    /// The stack of a native program on Windows.
    pub stack: u64,
    /// For the program that comes of it.
    pub file_io: FileIo,
}

impl Plan {
    /// The flag for the `other` standard that is being tried, or else for the planned one, if any.
    pub(super) fn standard_flag(&self, other: Option<&Standard>) -> Vec<OsString> {
        let standard = other.or(self.standard.as_ref()).or(self.usual_standard.as_ref());
        Vec::from_iter(standard.map(|it| format!("-std={it}").into()))
    }

    /// For a problem's own programs, which are not on trial.
    pub fn generous(supervision: &Supervision) -> Self {
        let (memory, stack, supervision) = (1 << 30, 512 << 20, supervision.clone());
        Self { tries_other_standards: true, supervision, memory, stack, ..Self::default() }
    }
}

/// A value or the compiler's complaint; or an error if the judge itself failed.
pub type Compiled<T> = Result<Result<T, String>>;

/// Strings and paths as the words of one command.
macro_rules! words {
    ($($word:expr),* $(,)?) => { Vec::from([$(std::ffi::OsString::from($word)),*]) };
}

pub(super) use words;
