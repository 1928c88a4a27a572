//! Keeping a stranger's program, and the compiler that reads it, away from all that is not theirs.

#[cfg(target_os = "linux")]
mod linux;
mod policy;
#[cfg(target_os = "linux")]
mod system_calls;

#[cfg(target_os = "linux")]
pub use self::linux::{Confinement, is_available};
pub use self::policy::Policy;

#[cfg(not(target_os = "linux"))]
pub fn is_available() -> bool {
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

    pub fn enter(&self) -> std::io::Result<()> {
        match *self {}
    }
}
