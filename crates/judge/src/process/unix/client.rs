//! The judge's hold on a supervisor. Each thread keeps one from run to run, and it dies with the thread.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, PipeReader};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use rustix::process::Pid;

use super::request::Request;
use super::supervisor;

thread_local! {
    static IDLE: Cell<Option<Supervisor>> = const { Cell::new(None) };
}

pub struct Supervisor {
    process: Child,
    line: UnixStream,
}

impl Supervisor {
    pub fn acquire() -> io::Result<Self> {
        if let Some(idle) = IDLE.take() {
            return Ok(idle);
        }
        let (line, far_end) = UnixStream::pair()?;
        let mut command = Command::new(std::env::current_exe()?);
        command
            .arg0(supervisor::NAME)
            .stdin(OwnedFd::from(far_end))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        Ok(Self { process: command.spawn()?, line })
    }

    /// Starts a run. The pipes carry its standard output, its standard error and the report.
    pub fn give(&self, request: &Request, input: &File) -> io::Result<[PipeReader; 3]> {
        let (stdout, stderr, report) = (io::pipe()?, io::pipe()?, io::pipe()?);
        request.send(
            &self.line,
            [input.as_fd(), stdout.1.as_fd(), stderr.1.as_fd(), report.1.as_fd()],
        )?;
        Ok([stdout.0, stderr.0, report.0])
    }

    pub fn id(&self) -> Pid {
        Pid::from_child(&self.process)
    }

    /// Keeps it for this thread's next run. Nothing may be left below it.
    pub fn release(self) {
        IDLE.set(Some(self));
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
