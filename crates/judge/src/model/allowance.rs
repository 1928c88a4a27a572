//! The limits that a problem sets for each run.

use std::time::Duration;

use super::language::Runtime;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Allowance {
    pub cpu: Option<Duration>,
    pub mebibytes: Option<u64>,
    /// Mebibytes of output.
    pub output: Option<u64>,
    /// Whether the time and the memory are for native programs, and the other languages get more.
    pub is_scaled: bool,
}

impl Allowance {
    /// Those of the judge that first set a problem.
    pub const fn original(seconds: u64, mebibytes: u64) -> Self {
        Self {
            cpu: Some(Duration::from_secs(seconds)),
            mebibytes: Some(mebibytes),
            output: None,
            is_scaled: true,
        }
    }

    /// The problem's, or else twice the second that most judges allow.
    pub fn cpu(&self, runtime: Runtime) -> Duration {
        match self.cpu {
            Some(cpu) if !self.is_scaled => cpu,
            cpu => cpu.unwrap_or(Duration::from_secs(2)) * runtime.time_factor,
        }
    }

    /// The problem's, or else what most judges allow.
    pub fn mebibytes(&self, runtime: Runtime) -> u64 {
        self.mebibytes
            .map_or(256, |it| if self.is_scaled { it * runtime.memory_factor } else { it })
    }
}
