//! What all the programs of one job have in common.

use std::fs::File;
use std::io;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::limits::{Ending, Execution, Limits};
use super::sandbox::Policy;
use crate::model::Cancel;

#[cfg(unix)]
use super::unix::execute;
#[cfg(windows)]
use super::windows::execute;

/// About what it takes to start a program and clear up after it, beside its own CPU time.
const OVERHEAD: Duration = Duration::from_millis(2);

#[derive(Clone, Default)]
pub struct Supervision {
    pub is_sandboxed: bool,
    pub cancel: Cancel,
    pub meter: Meter,
}

/// Adds up the work of some runs, as CPU time. Unlike the clock, it ignores how busy the machine is.
#[derive(Clone, Default)]
pub struct Meter(Arc<AtomicU64>);

impl Meter {
    pub fn add(&self, work: Duration) {
        self.0.fetch_add(work.as_micros() as u64, Ordering::Relaxed);
    }

    pub fn read(&self) -> Duration {
        Duration::from_micros(self.0.load(Ordering::Relaxed))
    }
}

impl Supervision {
    /// Whether even a program that starts commands can do no harm. On Windows it reaches the network,
    /// and disks that have no labels.
    pub fn is_isolated(&self) -> bool {
        self.is_sandboxed && !cfg!(windows)
    }

    /// Runs `command` on `input`, to its end or to one of `limits`.
    pub fn run(
        &self,
        command: Command,
        input: File,
        limits: Limits,
        policy: Option<&Policy>,
    ) -> io::Result<Execution> {
        let run = execute(command, input, limits, policy, &self.cancel)?;
        self.meter
            .add(OVERHEAD + if run.ending == Ending::Stalled { limits.cpu } else { run.usage.cpu });
        Ok(run)
    }
}
