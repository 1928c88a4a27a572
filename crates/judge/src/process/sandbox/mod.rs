//! Keeping a stranger's program, and the compiler that reads it, away from all that is not theirs.
//!
//! Windows keeps only the part of a [`Policy`] that says where to write. Its code is in `windows`.

#[cfg(target_os = "linux")]
mod linux;
mod policy;
#[cfg(target_os = "linux")]
mod system_calls;

#[cfg(target_os = "linux")]
pub use self::linux::{Confinement, has_sandbox};
pub use self::policy::Policy;

#[cfg(all(unix, not(target_os = "linux")))]
pub fn has_sandbox() -> bool {
    false
}

/// Where there is no sandbox, none can be built.
#[cfg(all(unix, not(target_os = "linux")))]
pub enum Confinement {}

#[cfg(all(unix, not(target_os = "linux")))]
impl Confinement {
    pub fn new(_: &Policy) -> std::io::Result<Self> {
        Err(std::io::ErrorKind::Unsupported.into())
    }

    pub fn enter(&mut self) -> std::io::Result<()> {
        match *self {}
    }
}
