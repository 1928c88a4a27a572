//! Ctrl-C as an error, which unwinds the judge so that its processes and files are removed.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, a request to stop makes [`check`] fail instead of ending the judge at once.
pub fn catch() -> io::Result<()> {
    for signal in crate::process::stop_signals() {
        signal_hook::flag::register(signal, INTERRUPTED.clone())?;
    }
    Ok(())
}

pub fn has_come() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub fn check() -> io::Result<()> {
    if has_come() { Err(io::Error::other("interrupted")) } else { Ok(()) }
}
