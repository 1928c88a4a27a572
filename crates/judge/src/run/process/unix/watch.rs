//! Measuring a running program against its limits.
//!
//! The clock never counts against a program. Only a moment at which the judge looks, and finds
//! every thread asleep, is idle: so neither a busy machine nor Ctrl-Z can be taken for a stall.

use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use super::proc_tree::{self, Snapshot};
use crate::run::process::{Ending, Limits, Usage};

/// How often a running program is looked at. Linux counts CPU time no finer.
pub const TICK: Duration = Duration::from_millis(10);
/// Added to the time that it may sleep, so that a tight limit allows for a slow start.
const GRACE: Duration = Duration::from_millis(250);
/// A program that works between its naps may sleep this many times as long in all.
const NAPS: u32 = 5;

pub struct Watch {
    keeper: Pid,
    limits: Limits,
    usage: Usage,
    last_look: Instant,
    idle_in_all: Duration,
    /// The time idle and the CPU time when it was last seen to get on.
    progress: (Duration, Duration),
}

impl Watch {
    pub fn new(keeper: Pid, limits: Limits) -> Self {
        let (usage, idle_in_all, progress) = Default::default();
        Self { keeper, limits, usage, last_look: Instant::now(), idle_in_all, progress }
    }

    pub fn usage(&self) -> Usage {
        self.usage
    }

    /// Looks at the program if it is time to, and says why it must be stopped, if it must.
    pub fn tick(&mut self) -> Option<Ending> {
        let elapsed = self.last_look.elapsed();
        if elapsed < TICK {
            return None;
        }
        self.last_look = Instant::now();
        let snapshot = proc_tree::snapshot(self.keeper);
        // After a longer gap it was the judge that was held up, and it saw nothing in between.
        if !snapshot.as_ref().is_some_and(|snapshot| snapshot.is_runnable) {
            self.idle_in_all += elapsed.min(3 * TICK);
        }
        match snapshot {
            Some(snapshot) => self.note(snapshot),
            // With no `/proc` it may be working, and the system's CPU limit will then say so.
            None => self.progress.0 = self.idle_in_all,
        }
        let patience = self.limits.cpu + GRACE;
        let has_stalled =
            self.idle_in_all - self.progress.0 > patience || self.idle_in_all > patience * NAPS;
        self.limits.exceeded_by(self.usage).or(has_stalled.then_some(Ending::Stalled))
    }

    fn note(&mut self, Snapshot { usage, stopped, .. }: Snapshot) {
        self.usage = Usage { cpu: usage.cpu, memory: usage.memory.max(self.usage.memory) };
        if usage.cpu > self.progress.1 + 2 * TICK {
            self.progress = (self.idle_in_all, usage.cpu);
        }
        // The judge is running, so whatever suspended these has no more reason to.
        for process in stopped {
            let _ = kill_process(process, Signal::CONT);
        }
    }
}
