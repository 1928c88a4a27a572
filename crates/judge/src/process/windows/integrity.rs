//! Low integrity: Windows lets such a process change only what is labelled low too, whatever rights
//! its user has. All else counts as medium, and so do the user's files.

#![allow(unsafe_code, reason = "the standard library has no tokens and no labels")]

use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::path::Path;
use std::{io, mem, ptr};

use windows_sys::Win32::Security::Authorization::{SE_FILE_OBJECT, SetSecurityInfo};
use windows_sys::Win32::Security::{self as security, SID};
use windows_sys::Win32::Storage::FileSystem::{
    FILE_FLAG_BACKUP_SEMANTICS, FILE_GENERIC_READ, WRITE_OWNER,
};
use windows_sys::Win32::System::SystemServices::{
    SE_GROUP_INTEGRITY, SECURITY_MANDATORY_LOW_RID, SECURITY_MANDATORY_MEDIUM_RID,
    SYSTEM_MANDATORY_LABEL_NO_WRITE_UP,
};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, OpenProcessToken};

use super::handles::{owned, succeeded};

/// A folder that a process of low integrity may write in, until this is dropped.
pub struct OpenedFolder<'a>(&'a Path);

impl<'a> OpenedFolder<'a> {
    pub fn new(folder: &'a Path) -> io::Result<Self> {
        label(folder, SECURITY_MANDATORY_LOW_RID).map(|()| Self(folder))
    }
}

/// Otherwise one student's program could change what was built from another's.
impl Drop for OpenedFolder<'_> {
    fn drop(&mut self) {
        let _ = label(self.0, SECURITY_MANDATORY_MEDIUM_RID);
    }
}

/// The judge's own token, at low integrity and with no privileges. A process needs no privilege to
/// start another with a restricted copy of its own token.
pub fn restricted_token() -> io::Result<OwnedHandle> {
    let rights = security::TOKEN_QUERY
        | security::TOKEN_DUPLICATE
        | security::TOKEN_ASSIGN_PRIMARY
        | security::TOKEN_ADJUST_DEFAULT;
    let mut low = level(SECURITY_MANDATORY_LOW_RID);
    let label = security::TOKEN_MANDATORY_LABEL {
        Label: security::SID_AND_ATTRIBUTES {
            Sid: (&raw mut low).cast(),
            Attributes: SE_GROUP_INTEGRITY.cast_unsigned(),
        },
    };
    let (mut own, mut restricted) = (ptr::null_mut(), ptr::null_mut());
    // SAFETY: each handle is open when it is used, each list is empty and null, and the label and
    // its SID are live values of the size given.
    unsafe {
        succeeded(OpenProcessToken(GetCurrentProcess(), rights, &mut own))?;
        succeeded(security::CreateRestrictedToken(
            owned(own)?.as_raw_handle(),
            security::DISABLE_MAX_PRIVILEGE,
            0,
            ptr::null(),
            0,
            ptr::null(),
            0,
            ptr::null(),
            &mut restricted,
        ))?;
        let token = owned(restricted)?;
        succeeded(security::SetTokenInformation(
            token.as_raw_handle(),
            security::TokenIntegrityLevel,
            (&raw const label).cast(),
            (mem::size_of_val(&label) + mem::size_of_val(&low)) as u32,
        ))?;
        Ok(token)
    }
}

fn level(number: i32) -> SID {
    SID {
        Revision: 1,
        SubAuthorityCount: 1,
        IdentifierAuthority: security::SECURITY_MANDATORY_LABEL_AUTHORITY,
        SubAuthority: [number.cast_unsigned()],
    }
}

/// Gives the level to a folder, to all that it holds, and to all that is made in it later.
fn label(folder: &Path, number: i32) -> io::Result<()> {
    let folder = (File::options().access_mode(FILE_GENERIC_READ | WRITE_OWNER))
        .custom_flags(FILE_FLAG_BACKUP_SEMANTICS)
        .open(folder)?;
    // Room for a list with one entry, aligned as Windows needs.
    let (mut sid, mut room) = (level(number), [0_u32; 16]);
    let (bytes, list) = (mem::size_of_val(&room) as u32, room.as_mut_ptr().cast());
    // SAFETY: the list has the size given, the SID is a live value, and the folder is open.
    let code = unsafe {
        succeeded(security::InitializeAcl(list, bytes, security::ACL_REVISION))?;
        succeeded(security::AddMandatoryAce(
            list,
            security::ACL_REVISION,
            security::OBJECT_INHERIT_ACE | security::CONTAINER_INHERIT_ACE,
            SYSTEM_MANDATORY_LABEL_NO_WRITE_UP,
            (&raw mut sid).cast(),
        ))?;
        SetSecurityInfo(
            folder.as_raw_handle(),
            SE_FILE_OBJECT,
            security::LABEL_SECURITY_INFORMATION,
            ptr::null_mut(),
            ptr::null_mut(),
            ptr::null(),
            list,
        )
    };
    if code == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(code.cast_signed())) }
}
