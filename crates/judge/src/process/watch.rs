//! Holding a running program to its limits.
//!
//! The clock never counts against a program. Only a moment at which the judge looks, and finds it
//! asleep, is idle: so neither a busy machine nor Ctrl-Z can be taken for a stall.

use std::time::{Duration, Instant};

use super::limits::{Ending, Limits, Usage};

/// How often a running program is looked at. Systems count CPU time no finer.
pub const TICK: Duration = Duration::from_millis(10);
/// Added to the time that it may sleep, so that a tight limit allows for a slow start.
const GRACE: Duration = Duration::from_millis(250);
/// A program that works between its naps may sleep this many times as long in all.
const NAPS: u32 = 5;

/// What a program was found doing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// Running, or waiting for a core.
    Runnable,
    Asleep,
    /// The system does not say. It gets as long as one that naps, and its CPU time decides.
    Unknown,
}

pub struct Watch {
    limits: Limits,
    usage: Usage,
    last_look: Instant,
    idle_in_all: Duration,
    /// How long it has been asleep since it last got on, and its CPU time then.
    progress: (Duration, Duration),
}

impl Watch {
    pub fn new(limits: Limits) -> Self {
        let (usage, idle_in_all, progress) = Default::default();
        Self { limits, usage, last_look: Instant::now(), idle_in_all, progress }
    }

    pub fn usage(&self) -> Usage {
        self.usage
    }

    /// Takes a `look` if it is time to, and says why the program must be stopped, if it must.
    pub fn tick(&mut self, look: impl FnOnce() -> (Usage, State)) -> Option<Ending> {
        let elapsed = Some(self.last_look.elapsed()).filter(|&elapsed| elapsed >= TICK)?;
        self.last_look = Instant::now();
        let (usage, state) = look();
        self.note(elapsed, usage, state)
    }

    fn note(&mut self, elapsed: Duration, usage: Usage, state: State) -> Option<Ending> {
        // After a longer gap it was the judge that was held up, and it saw nothing in between.
        let elapsed = elapsed.min(3 * TICK);
        self.usage = Usage { cpu: usage.cpu, memory: usage.memory.max(self.usage.memory) };
        if state != State::Runnable {
            self.idle_in_all += elapsed;
        }
        if usage.cpu > self.progress.1 + 2 * TICK {
            self.progress = (Duration::ZERO, usage.cpu);
        } else if state == State::Asleep {
            self.progress.0 += elapsed;
        }
        let patience = self.limits.cpu + GRACE;
        let has_stalled = self.progress.0 > patience || self.idle_in_all > patience * NAPS;
        self.limits.exceeded_by(self.usage).or(has_stalled.then_some(Ending::Stalled))
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    /// After how many looks, each `gap` apart, a program that shows no CPU time is stopped.
    fn looks(gap: Duration, state: State) -> Option<usize> {
        let limits =
            Limits { cpu: Duration::from_secs(1), memory: 1, stack: 1, output: 1, file: None };
        let mut watch = Watch::new(limits);
        (0..10_000).position(|_| watch.note(gap, Usage::default(), state).is_some())
    }

    #[test]
    fn only_sleep_that_is_seen_counts() {
        assert_eq!(looks(TICK, State::Asleep), Some(125));
        assert_eq!(looks(TICK, State::Runnable), None);
        assert_eq!(looks(Duration::from_secs(60), State::Asleep), Some(41));
        // Without `/proc`, a busy loop is left to use up its CPU time, and is then blamed for that.
        assert_eq!(looks(TICK, State::Unknown), Some(625));
    }
}
