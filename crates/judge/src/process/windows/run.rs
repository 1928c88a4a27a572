//! One run: a [`Job`] holds the program and all that it starts, and a thread reads each of its outputs.

use std::fs::File;
use std::io;
use std::os::windows::io::AsHandle;
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use super::integrity::{OpenedFolder, restricted_token};
use super::job::Job;
use super::pipes::read_during;
use super::spawn::spawn;
use crate::model::Cancel;
use crate::process::capture::Capture;
use crate::process::limits::{Ending, Execution, Limits};
use crate::process::sandbox::Policy;
use crate::process::watch::{TICK, Watch};

/// Ctrl-C and Ctrl-Break. If the window is closed instead, the system closes every job.
pub fn stop_signals() -> Vec<i32> {
    vec![signal_hook::consts::SIGINT, signal_hook::consts::SIGBREAK]
}

/// Runs `command` on `input`, to its end or to one of `limits`.
pub fn execute(
    command: Command,
    input: File,
    limits: Limits,
    policy: Option<&Policy>,
    cancel: &Cancel,
) -> io::Result<Execution> {
    cancel.check().map_err(io::Error::other)?;
    let token = policy.map(|_| restricted_token()).transpose()?;
    let _writable = policy.map(|it| OpenedFolder::new(Path::new(&it.writable))).transpose()?;
    let ((stdout, its_stdout), (stderr, its_stderr)) = (io::pipe()?, io::pipe()?);
    let capture = Mutex::new(Capture::new(limits.output));
    let captured = || capture.lock().unwrap_or_else(PoisonError::into_inner);
    let mut watch = Watch::new(limits);

    let streams = [input.as_handle(), its_stdout.as_handle(), its_stderr.as_handle()];
    let mut job = Job::start(|| spawn(&command, streams, token.as_ref()))?;
    drop((its_stdout, its_stderr));

    // It owns the job, so the job ends with it, on an error too.
    let supervise = || -> io::Result<_> {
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
        let usage = job.look().0;
        drop(job);
        Ok((ending, usage))
    };
    let (ending, mut usage) = read_during(
        [
            (&stdout, &|bytes| captured().add_stdout(bytes)),
            (&stderr, &|bytes| captured().add_stderr(bytes)),
        ],
        supervise,
    )?;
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
