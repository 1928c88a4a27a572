//! One run on Unix: a [`keeper`] starts the program, [`pipes`] collect what it says, and a
//! [`Watch`] measures it. Nothing is shared between runs, so any number can go on at once.

mod hire;
mod keeper;
mod order;
mod pipes;
mod proc_tree;
mod report;

use std::fs::{self, File};
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use rustix::process::{Signal, kill_process, kill_process_group};

use self::hire::Keeper;
pub use self::keeper::{serve_if_keeper, stop_signals};
use self::order::Order;
use self::pipes::Pipes;
use self::report::Report;
use super::sandbox::Cell;
use super::watch::{State, TICK, Watch};
use super::{Ending, Limits, Run, Usage};
use crate::engine::Verdict;
use crate::run::interrupt;

/// In a cell. A JVM has about twenty threads, and file I/O takes two files.
const MOST_THREADS: usize = 100;
const MOST_FILES: usize = 100;

/// Runs `command` on `input`, to its end or to one of `limits`.
pub fn run(command: Command, input: File, limits: Limits, cell: Option<&Cell>) -> io::Result<Run> {
    interrupt::check()?;
    let keeper = Keeper::hire()?;
    let pipes =
        Pipes::new(keeper.give(&Order::new(&command, limits, cell), &input)?, limits.output);
    let mut watch = Watch::new(limits);
    let mut family = Family { keeper: &keeper, pipes };

    let stopped_for = loop {
        interrupt::check()?;
        family.pipes.pump(TICK)?;
        if family.pipes.is_flooded() || family.report().end.is_some() || !family.pipes.has_keeper()
        {
            break None;
        }
        let mut excess = None;
        let look = || {
            excess = cell.and_then(|cell| family.excess(cell, limits));
            family.look()
        };
        if let Some(ending) = watch.tick(look).or(excess) {
            break Some(ending);
        }
    };
    family.end();
    family.pipes.drain()?;

    let (Report { earlier, failure, end, is_complete, .. }, is_flooded) =
        (family.report(), family.pipes.is_flooded());
    let (stdout, stderr) = family.pipes.take_output();
    drop(family);
    if is_complete {
        keeper.release();
    }
    earlier.ok_or(io::ErrorKind::BrokenPipe)?;
    failure.map_or(Ok(()), Err)?;

    // With no report, the program has killed its keeper, and so itself.
    let killed = (ExitStatus::from_raw(libc::SIGKILL), watch.usage());
    let (status, mut usage) = end.unwrap_or(killed);
    usage.memory = usage.memory.max(watch.usage().memory);
    let ending = match is_flooded {
        true => Ending::TooMuchOutput,
        false => limits.exceeded_by(usage).or(stopped_for).unwrap_or_else(|| ending_of(status)),
    };
    Ok(Run { ending, usage, stdout, stderr })
}

/// A program, all that it started, and their keeper. Dropping it kills all but the keeper.
struct Family<'a> {
    keeper: &'a Keeper,
    pipes: Pipes,
}

impl Family<'_> {
    fn report(&self) -> Report {
        Report::read(self.pipes.report())
    }

    fn look(&self) -> (Usage, State) {
        let Some(snapshot) = proc_tree::snapshot(self.keeper.id()) else {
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

    /// What a program in a cell has too much of, beside time and memory.
    fn excess(&self, cell: &Cell, limits: Limits) -> Option<Ending> {
        let (threads, written) = proc_tree::threads_and_bytes_written(self.keeper.id());
        let entries = fs::read_dir(&cell.writable).into_iter().flatten().take(MOST_FILES + 1);
        let sizes: Vec<u64> =
            entries.flatten().flat_map(|file| file.metadata()).map(|it| it.len()).collect();
        // The first counts deleted files, and the second mapped ones. What went down a pipe is not
        // on the disk, and twice the limit leaves room for what is on its way.
        let stored = written.saturating_sub(self.pipes.bytes_read()).max(sizes.iter().sum());
        let (verdict, cause) = match () {
            () if cell.is_for_a_compiler => return None,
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

    /// Kills until the keeper says that nothing is left.
    fn end(&mut self) {
        let mut is_likely_done = self.report().end.is_some();
        while self.pipes.has_keeper() {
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
        let (keeper, report) = (self.keeper.id(), self.report());
        if let (Some(program), None) = (report.program, report.end) {
            let _ = kill_process_group(program, Signal::KILL);
            let _ = kill_process(program, Signal::KILL);
        }
        for process in proc_tree::descendants(keeper) {
            let _ = kill_process(process, Signal::KILL);
        }
        // A keeper that had been stopped would never see them go.
        let _ = kill_process(keeper, Signal::CONT);
    }
}

impl Drop for Family<'_> {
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
             endless recursion",
            number,
            name
        ),
        libc::SIGFPE => message!(
            "it was killed by signal {number} ({name}): a division or a remainder by zero",
            number,
            name
        ),
        libc::SIGABRT => message!(
            "it was killed by signal {number} ({name}): a failed check, an uncaught exception or \
             damaged memory",
            number,
            name
        ),
        _ => message!("it was killed by signal {number} ({name})", number, name),
    })
}
