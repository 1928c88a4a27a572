//! What a program in the sandbox may do.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// What one run may touch, beside the system's programs and libraries.
#[derive(Clone, Serialize, Deserialize)]
pub struct Policy {
    /// Files and folders to read and run.
    pub(super) readable: Vec<OsString>,
    /// The one folder to write in.
    pub writable: OsString,
    /// A compiler starts its passes and makes folders. A program may only start threads.
    pub is_for_a_compiler: bool,
}

impl Policy {
    pub fn for_a_program(readable: &[PathBuf], writable: &Path) -> Self {
        Self {
            readable: readable.iter().map(Into::into).collect(),
            writable: writable.into(),
            is_for_a_compiler: false,
        }
    }

    pub fn for_a_compiler(readable: &[PathBuf], writable: &Path) -> Self {
        Self { is_for_a_compiler: true, ..Self::for_a_program(readable, writable) }
    }

    /// A command with none of the user's environment.
    #[cfg(unix)]
    pub fn command(&self, program: &std::ffi::OsStr) -> std::process::Command {
        let mut command = std::process::Command::new(program);
        command.env_clear().env("PATH", "/usr/local/bin:/usr/bin:/bin").env("LANG", "C.UTF-8");
        command.env("HOME", &self.writable);
        command
    }
}
