//! Turning what a call of Windows returns into a result.

#![allow(unsafe_code, reason = "only the caller of a system call can own its handle")]

use std::ffi::OsStr;
use std::io;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{FromRawHandle, OwnedHandle};

use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};

/// Takes charge of a handle that a call has just returned.
pub fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    succeeded((!handle.is_null() && handle != INVALID_HANDLE_VALUE).into())?;
    // SAFETY: it is valid, and nothing else owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

pub fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// A text as Windows takes it: UTF-16, with a zero at its end.
pub fn wide(text: impl AsRef<OsStr>) -> Vec<u16> {
    text.as_ref().encode_wide().chain([0]).collect()
}
