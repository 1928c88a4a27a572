//! Starting a program suspended, with a token of our choice. The standard library can neither take
//! a token nor give the thread that is to be resumed.

#![allow(unsafe_code, reason = "the standard library hides what `CreateProcess` takes and gives")]

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, BorrowedHandle, OwnedHandle};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, io, iter, mem, ptr, thread};

use windows_sys::Win32::Foundation::{
    ERROR_BAD_EXE_FORMAT, ERROR_EXE_MACHINE_TYPE_MISMATCH, HANDLE, HANDLE_FLAG_INHERIT,
    SetHandleInformation,
};
use windows_sys::Win32::System::Threading as threads;

use super::handles::{owned, succeeded, wide};

/// A virus scanner may hold a fresh program for a while. These waits come to five seconds.
const WAITS: [u64; 7] = [20, 80, 200, 500, 1000, 1200, 2000];

pub struct Suspended {
    pub process: OwnedHandle,
    pub main_thread: OwnedHandle,
}

/// `streams` become its standard input, output and error. It inherits no other handle.
pub fn spawn(
    command: &Command,
    streams: [BorrowedHandle<'_>; 3],
    token: Option<&OwnedHandle>,
) -> io::Result<Suspended> {
    let program = resolved(command.get_program())?;
    let attempt = || create(&program, command, streams, token);
    // Scanners refuse in many ways, so only what cannot pass is given up at once.
    let may_pass = |error: &io::Error| {
        let code = error.raw_os_error().map(i32::cast_unsigned);
        !matches!(code, Some(ERROR_BAD_EXE_FORMAT | ERROR_EXE_MACHINE_TYPE_MISMATCH))
    };
    for wait in WAITS {
        match attempt() {
            Err(error) if may_pass(&error) => thread::sleep(Duration::from_millis(wait)),
            other => return other,
        }
    }
    attempt()
}

fn resolved(name: &OsStr) -> io::Result<PathBuf> {
    match Path::new(name) {
        path if path.is_absolute() && path.is_file() => Ok(path.to_owned()),
        _ => which::which(name).map_err(|error| io::Error::new(io::ErrorKind::NotFound, error)),
    }
}

fn create(
    program: &Path,
    command: &Command,
    streams: [BorrowedHandle<'_>; 3],
    token: Option<&OwnedHandle>,
) -> io::Result<Suspended> {
    let words = iter::once(command.get_program()).chain(command.get_args());
    let mut line = words.map(quoted).collect::<Vec<_>>().join(&u16::from(b' '));
    line.push(0);
    let (program, variables) = (wide(program), environment(command));
    let folder = command.get_current_dir().map(wide);
    let folder = folder.as_ref().map_or(ptr::null(), Vec::as_ptr);
    let handles: [HANDLE; 3] = streams.map(|it| it.as_raw_handle());
    let mut start = threads::STARTUPINFOEXW::default();
    start.StartupInfo.cb = mem::size_of_val(&start) as u32;
    start.StartupInfo.dwFlags = threads::STARTF_USESTDHANDLES;
    [start.StartupInfo.hStdInput, start.StartupInfo.hStdOutput, start.StartupInfo.hStdError] =
        handles;
    // In a group of its own, it does not get the Ctrl-C that is meant for the judge.
    let flags = threads::CREATE_SUSPENDED
        | threads::CREATE_NEW_PROCESS_GROUP
        | threads::CREATE_UNICODE_ENVIRONMENT
        | threads::EXTENDED_STARTUPINFO_PRESENT;
    let mut made = threads::PROCESS_INFORMATION::default();
    // SAFETY: the handles are open and the texts end in zeros. The list of attributes has the size
    // that Windows asks for, and it and the `handles` that it points to outlive its deletion.
    unsafe {
        for handle in handles {
            succeeded(SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT))?;
        }
        let mut bytes = 0;
        threads::InitializeProcThreadAttributeList(ptr::null_mut(), 1, 0, &mut bytes);
        let mut list = vec![0_usize; bytes.div_ceil(mem::size_of::<usize>())];
        start.lpAttributeList = list.as_mut_ptr().cast();
        succeeded(threads::InitializeProcThreadAttributeList(
            start.lpAttributeList,
            1,
            0,
            &mut bytes,
        ))?;
        let listed = succeeded(threads::UpdateProcThreadAttribute(
            start.lpAttributeList,
            0,
            threads::PROC_THREAD_ATTRIBUTE_HANDLE_LIST as usize,
            handles.as_ptr().cast(),
            mem::size_of_val(&handles),
            ptr::null_mut(),
            ptr::null(),
        ));
        let (program, line, variables) =
            (program.as_ptr(), line.as_mut_ptr(), variables.as_ptr().cast());
        let (usual, info) = (ptr::null(), (&raw const start).cast());
        let created = listed.and_then(|()| {
            succeeded(match token.map(AsRawHandle::as_raw_handle) {
                Some(token) => threads::CreateProcessAsUserW(
                    token, program, line, usual, usual, 1, flags, variables, folder, info,
                    &mut made,
                ),
                None => threads::CreateProcessW(
                    program, line, usual, usual, 1, flags, variables, folder, info, &mut made,
                ),
            })
        });
        threads::DeleteProcThreadAttributeList(start.lpAttributeList);
        created?;
    }
    Ok(Suspended { process: owned(made.hProcess)?, main_thread: owned(made.hThread)? })
}

/// A word as the C runtime reads it back: backslashes count double only before a quote.
fn quoted(word: &OsStr) -> Vec<u16> {
    let [quote, backslash] = [b'"', b'\\'].map(u16::from);
    // `cmd` does not know its own switches in quotes.
    if !word.is_empty() && !word.as_encoded_bytes().iter().any(|it| b" \t\n\"&|<>^".contains(it)) {
        return word.encode_wide().collect();
    }
    let (mut units, mut backslashes) = (vec![quote], 0);
    for unit in word.encode_wide() {
        if unit == quote {
            units.extend(iter::repeat_n(backslash, backslashes + 1));
        }
        backslashes = if unit == backslash { backslashes + 1 } else { 0 };
        units.push(unit);
    }
    units.extend(iter::repeat_n(backslash, backslashes).chain([quote]));
    units
}

/// The judge's variables and the command's, in order of name without regard to case.
fn environment(command: &Command) -> Vec<u16> {
    let own = command.get_envs().flat_map(|(name, value)| Some((name.into(), value?.into())));
    let all: BTreeMap<OsString, (OsString, OsString)> =
        env::vars_os().chain(own).map(|it| (it.0.to_ascii_uppercase(), it)).collect();
    let entry = |(name, value): (OsString, OsString)| wide([name, value].join(OsStr::new("=")));
    all.into_values().flat_map(entry).chain([0]).collect()
}
