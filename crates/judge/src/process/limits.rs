//! What a run may use, what it did use, and how it ended.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::{Allowance, Message, StoredTest, Verdict};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    /// Resident bytes, in all its processes together.
    pub memory: u64,
    /// How much of that the stack may take. On Windows that is fixed when a program is linked.
    #[cfg_attr(windows, allow(dead_code))]
    pub stack: u64,
    /// Bytes of standard output.
    pub output: usize,
    /// Bytes in any one file that it writes. Windows has no such limit.
    #[cfg_attr(windows, allow(dead_code))]
    pub file: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub cpu: Duration,
    /// The most resident bytes that were seen.
    pub memory: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// The system ended it, for this cause.
    Crashed(Message),
    OutOfTime,
    /// It slept, or waited for something other than a core.
    Stalled,
    OutOfMemory,
    TooMuchOutput,
    /// In the sandbox, it took too much of something else.
    #[cfg_attr(windows, allow(dead_code))]
    Greedy(Verdict, Message),
}

pub struct Execution {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    /// If it is long, its start and its end: runtimes put the cause at one or the other.
    pub stderr: Vec<u8>,
}

impl Limits {
    /// These stand for the `whole` problem's allowance. A test that has less gets the same part of them.
    pub fn for_tests<'a>(
        self,
        whole: Allowance,
        tests: impl IntoIterator<Item = &'a StoredTest>,
    ) -> Self {
        tests.into_iter().flat_map(|test| test.allowance).fold(self, |limits, own| {
            let cpu = own.cpu.zip(whole.cpu).map(|(own, all)| own.div_duration_f64(all));
            let memory =
                own.mebibytes.zip(whole.mebibytes).map(|(own, all)| self.memory / all * own);
            Self {
                cpu: limits.cpu.min(self.cpu.mul_f64(cpu.unwrap_or(1.0))),
                memory: limits.memory.min(memory.unwrap_or(self.memory)),
                ..limits
            }
        })
    }

    pub(super) fn exceeded_by(&self, usage: Usage) -> Option<Ending> {
        if usage.memory > self.memory {
            return Some(Ending::OutOfMemory);
        }
        (usage.cpu > self.cpu).then_some(Ending::OutOfTime)
    }
}
