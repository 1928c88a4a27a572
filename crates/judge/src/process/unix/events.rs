//! What a supervisor says about a run, as lines of JSON.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use rustix::process::Pid;
use serde::{Deserialize, Serialize};

use crate::process::limits::Usage;

#[derive(Serialize, Deserialize)]
pub enum Event {
    /// With the CPU time of the supervisor's earlier runs, which the system keeps in one sum.
    Taken {
        earlier: Duration,
    },
    Failed {
        code: i32,
    },
    Started {
        program: i32,
    },
    Ended {
        status: i32,
        usage: Usage,
    },
    NothingIsLeft,
}

/// All that has been said so far.
#[derive(Default)]
pub struct EventLog {
    pub earlier: Option<Duration>,
    pub failure: Option<io::Error>,
    pub program: Option<Pid>,
    pub end: Option<(ExitStatus, Usage)>,
    pub is_complete: bool,
}

pub fn line(event: &Event) -> io::Result<Vec<u8>> {
    Ok([serde_json::to_vec(event)?, vec![b'\n']].concat())
}

impl EventLog {
    pub fn read(bytes: &[u8]) -> Self {
        let mut report = Self::default();
        for event in serde_json::Deserializer::from_slice(bytes).into_iter().map_while(Result::ok) {
            match event {
                Event::Failed { code } => report.failure = Some(io::Error::from_raw_os_error(code)),
                Event::Taken { earlier } => report.earlier = Some(earlier),
                Event::Started { program } => report.program = Pid::from_raw(program),
                Event::Ended { status, usage } => {
                    report.end = Some((ExitStatus::from_raw(status), usage))
                }
                Event::NothingIsLeft => report.is_complete = true,
            }
        }
        report
    }
}
