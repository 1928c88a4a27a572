//! Running another program within limits, and leaving nothing of it behind.

#[cfg(unix)]
mod proc_tree;
#[cfg(unix)]
mod unix;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{fmt, io};

#[cfg(unix)]
pub use unix::run;

/// Without process groups and resource limits a program cannot be held to account.
#[cfg(not(unix))]
pub fn run(_: std::process::Command, _: Limits) -> io::Result<Run> {
    Err(io::Error::other("running programs needs a Unix system; on Windows, use WSL"))
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes of standard output.
    pub output: usize,
    /// Whether `output` also bounds the files that it writes.
    pub bounds_files: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// Killed by a signal, which is described.
    Signalled(String),
    OutOfTime,
    /// It waited, using next to no CPU.
    Stalled,
    OutOfMemory,
    TooMuchOutput,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// The start of standard error.
    pub stderr: Vec<u8>,
}

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The error that unwinds the judge after Ctrl-C, so that its temporary files are removed.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

/// From now on, a request to stop makes [`check_interrupt`] fail instead of ending the judge at
/// once.
pub fn catch_interrupts() -> io::Result<()> {
    #[cfg(unix)]
    let signals = unix::STOP_SIGNALS;
    #[cfg(not(unix))]
    let signals = signal_hook::consts::TERM_SIGNALS.iter().copied();
    signals
        .into_iter()
        .try_for_each(|signal| signal_hook::flag::register(signal, INTERRUPTED.clone()).map(drop))
}

pub fn was_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub fn check_interrupt() -> io::Result<()> {
    if was_interrupted() { Err(io::Error::other(Interrupted)) } else { Ok(()) }
}
