//! A path's other spelling, from the days of DOS.

#![allow(unsafe_code, reason = "the standard library has no short names")]

use std::path::{Path, PathBuf};

use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;

use super::handles::wide;

/// The same folder, spelt in ASCII. A disk need not keep such names.
pub fn ascii_name(folder: &Path) -> Option<PathBuf> {
    let mut name = [0; 260];
    // SAFETY: the path ends in a zero, and the size given is the buffer's.
    let length =
        unsafe { GetShortPathNameW(wide(folder).as_ptr(), name.as_mut_ptr(), name.len() as u32) };
    let name = String::from_utf16(name.get(..length as usize)?).ok()?;
    (!name.is_empty() && name.is_ascii()).then(|| name.into())
}
