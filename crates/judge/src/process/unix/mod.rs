//! One run on Unix: a [`supervisor`] starts the program, [`pipes`] collect what it says, and a
//! [`Watch`] measures it. Nothing is shared between runs, so any number can go on at once.

mod client;
mod events;
mod pipes;
mod proc_tree;
mod request;
mod supervisor;

use std::fs::{self, File};
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use rustix::process::{Signal, kill_process, kill_process_group};

use self::client::Supervisor;
use self::events::EventLog;
use self::pipes::Pipes;
use self::request::Request;
pub use self::supervisor::{serve_if_helper, stop_signals};
use super::limits::{Ending, Execution, Limits, Usage};
use super::sandbox::Policy;
use super::watch::{State, TICK, Watch};
use crate::model::{Cancel, Verdict};

/// In a sandbox. A JVM has about twenty threads, and file I/O takes two files.
const MOST_THREADS: usize = 100;
const MOST_FILES: usize = 100;

/// Runs `command` on `input`, to its end or to one of `limits`.
pub fn execute(
    command: Command,
    input: File,
    limits: Limits,
    policy: Option<&Policy>,
    cancel: &Cancel,
) -> io::Result<Execution> {
    cancel.check().map_err(io::Error::other)?;
    let supervisor = Supervisor::acquire()?;
    let pipes = Pipes::new(
        supervisor.give(&Request::new(&command, limits, policy), &input)?,
        limits.output,
    );
    let mut watch = Watch::new(limits);
    let mut tree = ProcessTree { supervisor: &supervisor, pipes };

    let stopped_for = loop {
        cancel.check().map_err(io::Error::other)?;
        tree.pipes.pump(TICK)?;
        if tree.pipes.is_flooded() || tree.report().end.is_some() || !tree.pipes.has_supervisor() {
            break None;
        }
        let mut excess = None;
        let look = || {
            excess = policy.and_then(|policy| tree.excess(policy, limits));
            tree.look()
        };
        if let Some(ending) = watch.tick(look).or(excess) {
            break Some(ending);
        }
    };
    tree.end();
    tree.pipes.drain()?;

    let (EventLog { earlier, failure, end, is_complete, .. }, is_flooded) =
        (tree.report(), tree.pipes.is_flooded());
    let (stdout, stderr) = tree.pipes.take_output();
    drop(tree);
    if is_complete {
        supervisor.release();
    }
    earlier.ok_or(io::ErrorKind::BrokenPipe)?;
    failure.map_or(Ok(()), Err)?;

    // With no report, the program has killed its supervisor, and so itself.
    let killed = (ExitStatus::from_raw(libc::SIGKILL), watch.usage());
    let (status, mut usage) = end.unwrap_or(killed);
    usage.memory = usage.memory.max(watch.usage().memory);
    let ending = match is_flooded {
        true => Ending::TooMuchOutput,
        false => limits.exceeded_by(usage).or(stopped_for).unwrap_or_else(|| ending_of(status)),
    };
    Ok(Execution { ending, usage, stdout, stderr })
}

/// A program, all that it started, and their supervisor. Dropping it kills all but the supervisor.
struct ProcessTree<'a> {
    supervisor: &'a Supervisor,
    pipes: Pipes,
}

impl ProcessTree<'_> {
    fn report(&self) -> EventLog {
        EventLog::read(self.pipes.report())
    }

    fn look(&self) -> (Usage, State) {
        let Some(snapshot) = proc_tree::snapshot(self.supervisor.id()) else {
            return (Usage::default(), State::Unknown);
        };
        // The judge is running, so whatever suspended these has no more reason to.
        for process in snapshot.stopped {
            let _ = kill_process(process, Signal::CONT);
        }
        let cpu = self
            .report()
            .earlier
            .map_or(Duration::ZERO, |earlier| snapshot.usage.cpu.saturating_sub(earlier));
        (
            Usage { cpu, ..snapshot.usage },
            if snapshot.is_runnable { State::Runnable } else { State::Asleep },
        )
    }

    /// What a program in a sandbox has too much of, beside time and memory.
    fn excess(&self, policy: &Policy, limits: Limits) -> Option<Ending> {
        let (threads, written) = proc_tree::threads_and_bytes_written(self.supervisor.id());
        let entries = fs::read_dir(&policy.writable).into_iter().flatten().take(MOST_FILES + 1);
        let sizes: Vec<u64> =
            entries.flatten().flat_map(|file| file.metadata()).map(|it| it.len()).collect();
        // The first counts deleted files, and the second mapped ones. What went down a pipe is not
        // on the disk, and twice the limit leaves room for what is on its way.
        let stored = written.saturating_sub(self.pipes.bytes_read()).max(sizes.iter().sum());
        let (verdict, cause) = match () {
            () if policy.is_for_a_compiler => return None,
            () if threads > MOST_THREADS => (
                Verdict::RuntimeError,
                message!("it started more than {most} threads", most = MOST_THREADS),
            ),
            () if sizes.len() > MOST_FILES => (
                Verdict::OutputLimit,
                message!("it made more than {most} files", most = MOST_FILES),
            ),
            () => {
                return (stored > 2 * limits.output as u64 + (1 << 20))
                    .then_some(Ending::TooMuchOutput);
            }
        };
        Some(Ending::Greedy(verdict, cause))
    }

    /// Kills until the supervisor says that nothing is left.
    fn end(&mut self) {
        let mut is_likely_done = self.report().end.is_some();
        while self.pipes.has_supervisor() {
            if !std::mem::take(&mut is_likely_done) {
                self.kill();
            }
            let _ = self.pipes.pump(Duration::from_millis(1));
        }
        if self.report().end.is_none() {
            self.kill();
        }
    }

    fn kill(&self) {
        let (supervisor, report) = (self.supervisor.id(), self.report());
        if let (Some(program), None) = (report.program, report.end) {
            let _ = kill_process_group(program, Signal::KILL);
            let _ = kill_process(program, Signal::KILL);
        }
        for process in proc_tree::descendants(supervisor) {
            let _ = kill_process(process, Signal::KILL);
        }
        // A supervisor that had been stopped would never see them go.
        let _ = kill_process(supervisor, Signal::CONT);
    }
}

impl Drop for ProcessTree<'_> {
    fn drop(&mut self) {
        self.end();
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    let Some(number) = status.signal() else { return Ending::Exited(status.code().unwrap_or(-1)) };
    let name = signal_hook::low_level::signal_name(number).unwrap_or("?");
    Ending::Crashed(match number {
        libc::SIGXCPU => return Ending::OutOfTime,
        libc::SIGXFSZ => return Ending::TooMuchOutput,
        libc::SIGSEGV | libc::SIGBUS => message!(
            "it was killed by signal {number} ({name}): an index out of bounds, a bad pointer or \
             endless recursion"
        ),
        libc::SIGFPE => {
            message!("it was killed by signal {number} ({name}): a division or a remainder by zero")
        }
        libc::SIGABRT => message!(
            "it was killed by signal {number} ({name}): a failed check, an uncaught exception or \
             damaged memory"
        ),
        _ => message!("it was killed by signal {number} ({name})"),
    })
}
