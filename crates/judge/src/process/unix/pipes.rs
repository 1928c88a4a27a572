//! Reading a program's outputs and its supervisor's report, without ever blocking on one of them.

use std::io::{self, PipeReader, Read};
use std::mem;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use crate::process::capture::Capture;

pub struct Pipes {
    /// Standard output, standard error and the report; each is `None` once it has closed.
    pipes: [Option<PipeReader>; 3],
    capture: Capture,
    report: Vec<u8>,
    bytes_read: u64,
}

impl Pipes {
    pub fn new(pipes: [PipeReader; 3], output_limit: usize) -> Self {
        let pipes = pipes.map(Some);
        Self { pipes, capture: Capture::new(output_limit), report: Vec::new(), bytes_read: 0 }
    }

    /// The supervisor closes its report when nothing is left below it.
    pub fn has_supervisor(&self) -> bool {
        self.pipes[2].is_some()
    }

    pub fn report(&self) -> &[u8] {
        &self.report
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    pub fn is_flooded(&self) -> bool {
        self.capture.is_flooded()
    }

    pub fn take_output(&mut self) -> (Vec<u8>, Vec<u8>) {
        mem::take(&mut self.capture).finish()
    }

    /// Waits up to `timeout` for bytes, and takes what there is. Says whether there was any.
    pub fn pump(&mut self, timeout: Duration) -> io::Result<bool> {
        let open = self.pipes.iter().flatten();
        let mut polled: Vec<PollFd<'_>> =
            open.map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        match poll(&mut polled, Timespec::try_from(timeout).ok().as_ref()) {
            Err(rustix::io::Errno::INTR) => return Ok(true),
            other => other?,
        };
        let ready: Vec<bool> = polled.iter().map(|pipe| !pipe.revents().is_empty()).collect();
        let open = self.pipes.iter_mut().enumerate().filter(|(_, pipe)| pipe.is_some());
        let mut chunk = [0; 1 << 16];
        for ((index, pipe), _) in open.zip(&ready).filter(|(_, is_ready)| **is_ready) {
            let length = pipe.as_ref().map_or(Ok(0), |mut pipe| pipe.read(&mut chunk))?;
            self.bytes_read += length as u64;
            match (index, &chunk[..length]) {
                (_, []) => *pipe = None,
                (0, bytes) => self.capture.add_stdout(bytes),
                (1, bytes) => self.capture.add_stderr(bytes),
                (_, bytes) => self.report.extend(bytes),
            }
        }
        Ok(ready.contains(&true))
    }

    /// Takes what was written before the end. A process that got away could write for ever.
    pub fn drain(&mut self) -> io::Result<()> {
        let deadline = Instant::now() + Duration::from_secs(1);
        for reads in 0.. {
            // Three reads empty any pipe of the usual size, however late we are.
            if !self.pump(Duration::ZERO)? || reads >= 3 && Instant::now() > deadline {
                break;
            }
        }
        Ok(())
    }
}
