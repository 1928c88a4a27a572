//! What a keeper says about a run, as lines of JSON.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use rustix::process::Pid;
use serde::{Deserialize, Serialize};

use crate::run::process::Usage;

#[derive(Serialize, Deserialize)]
pub enum Word {
    /// With the CPU time of the keeper's earlier runs, which the system keeps in one sum.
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
pub struct Report {
    pub earlier: Option<Duration>,
    pub failure: Option<io::Error>,
    pub program: Option<Pid>,
    pub end: Option<(ExitStatus, Usage)>,
    pub is_complete: bool,
}

pub fn line(word: &Word) -> io::Result<Vec<u8>> {
    Ok([serde_json::to_vec(word)?, vec![b'\n']].concat())
}

impl Report {
    pub fn read(bytes: &[u8]) -> Self {
        let mut report = Self::default();
        for word in serde_json::Deserializer::from_slice(bytes).into_iter().map_while(Result::ok) {
            match word {
                Word::Failed { code } => report.failure = Some(io::Error::from_raw_os_error(code)),
                Word::Taken { earlier } => report.earlier = Some(earlier),
                Word::Started { program } => report.program = Pid::from_raw(program),
                Word::Ended { status, usage } => {
                    report.end = Some((ExitStatus::from_raw(status), usage))
                }
                Word::NothingIsLeft => report.is_complete = true,
            }
        }
        report
    }
}
