//! One run on Windows: a [`job`] holds the program and all that it starts, and a thread reads each
//! of its outputs.

mod job;

use std::fs::File;
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::thread;

use self::job::Job;
use super::capture::Capture;
use super::limits::{Ending, Execution, Limits};
use super::sandbox::Policy;
use super::watch::{TICK, Watch};
use crate::model::Cancel;

/// Ctrl-C and Ctrl-Break. If the window is closed instead, the system closes every job.
pub fn stop_signals() -> Vec<i32> {
    vec![signal_hook::consts::SIGINT, signal_hook::consts::SIGBREAK]
}

/// Runs `command` on `input`, to its end or to one of `limits`.
pub fn execute(
    mut command: Command,
    input: File,
    limits: Limits,
    policy: Option<&Policy>,
    cancel: &Cancel,
) -> io::Result<Execution> {
    if policy.is_some() {
        return Err(io::ErrorKind::Unsupported.into());
    }
    cancel.check().map_err(io::Error::other)?;
    command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
    let capture = Mutex::new(Capture::new(limits.output));
    let captured = || capture.lock().unwrap_or_else(PoisonError::into_inner);
    let mut watch = Watch::new(limits);

    // The job ends with this closure. That closes the pipes, and so lets the readers finish.
    let (ending, mut usage) = thread::scope(|scope| -> io::Result<_> {
        let mut job = Job::start(command)?;
        let (stdout, stderr) = job.take_outputs();
        scope.spawn(|| read_all(stdout, |bytes| captured().add_stdout(bytes)));
        scope.spawn(|| read_all(stderr, |bytes| captured().add_stderr(bytes)));
        let ending = loop {
            cancel.check().map_err(io::Error::other)?;
            if let Some(code) = job.wait(TICK)? {
                break ending_of(code);
            }
            if captured().is_flooded() {
                break Ending::TooMuchOutput;
            }
            if let Some(ending) = watch.tick(|| job.look()) {
                break ending;
            }
        };
        Ok((ending, job.look().0))
    })?;
    usage.memory = usage.memory.max(watch.usage().memory);
    let capture = capture.into_inner().unwrap_or_else(PoisonError::into_inner);
    let ending = if capture.is_flooded() {
        Ending::TooMuchOutput
    } else {
        limits.exceeded_by(usage).unwrap_or(ending)
    };
    let (stdout, stderr) = capture.finish();
    Ok(Execution { ending, usage, stdout, stderr })
}

fn read_all(pipe: Option<impl Read>, keep: impl Fn(&[u8])) {
    let Some(mut pipe) = pipe else { return };
    let mut chunk = vec![0; 1 << 16];
    while let Ok(length @ 1..) = pipe.read(&mut chunk) {
        keep(&chunk[..length]);
    }
}

/// A crash shows as an exit code: the NTSTATUS of its exception.
fn ending_of(exit_code: i32) -> Ending {
    let code = format!("0x{exit_code:08X}");
    Ending::Crashed(match exit_code.cast_unsigned() {
        0xC000_0005 => message!(
            "it crashed with an access violation ({code}): an index out of bounds or a bad pointer"
        ),
        0xC000_00FD => message!(
            "it crashed with a stack overflow ({code}): endless recursion, or a huge local array"
        ),
        0xC000_0094 | 0xC000_008E => message!("it crashed with a division by zero ({code})"),
        0xC000_0374 | 0xC000_0409 => {
            message!("it was stopped by a failed check, or for damaged memory ({code})")
        }
        0xC000_0135 => {
            message!("it could not start, because a DLL that it needs is missing ({code})")
        }
        0xC000_0000..=0xC000_FFFF => message!("it crashed with the code {code}"),
        _ => return Ending::Exited(exit_code),
    })
}
