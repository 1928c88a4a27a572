//! One run on Unix: a [`keeper`] starts the program, [`pipes`] collect what it says, and a
//! [`Watch`] measures it. Nothing is shared between runs, so any number can go on at once.

mod keeper;
mod pipes;
mod proc_tree;

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use self::keeper::Report;
pub use self::keeper::stop_signals;
use self::pipes::Pipes;
use super::watch::{State, TICK, Watch};
use super::{Ending, Limits, Run, Usage};
use crate::run::interrupt;

/// Runs `command` to its end or to one of `limits`. The caller sets its standard input.
pub fn run(mut command: Command, limits: Limits) -> io::Result<Run> {
    interrupt::check()?;
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut keeper, report) = keeper::spawn(command, limits)?;
    let pipes = Pipes::new(&mut keeper, report, limits.output);
    let mut watch = Watch::new(limits);
    let mut family = Family { keeper, pipes };

    let stopped_for = loop {
        interrupt::check()?;
        family.pipes.pump(TICK)?;
        if family.pipes.is_flooded() || family.report().end.is_some() || !family.pipes.has_keeper()
        {
            break None;
        }
        if let Some(ending) = watch.tick(|| family.look()) {
            break Some(ending);
        }
    };
    family.end();
    family.pipes.drain()?;

    // With no report, the program has killed its keeper, and so itself.
    let killed = (ExitStatus::from_raw(libc::SIGKILL), watch.usage());
    let (status, mut usage) = family.report().end.unwrap_or(killed);
    usage.memory = usage.memory.max(watch.usage().memory);
    let ending = match family.pipes.is_flooded() {
        true => Ending::TooMuchOutput,
        false => limits.exceeded_by(usage).or(stopped_for).unwrap_or_else(|| ending_of(status)),
    };
    let (stdout, stderr) = family.pipes.take_output();
    Ok(Run { ending, usage, stdout, stderr })
}

/// A program, all that it started, and their keeper. Dropping it kills them.
struct Family {
    keeper: Child,
    pipes: Pipes,
}

impl Family {
    fn report(&self) -> Report {
        Report::read(self.pipes.report())
    }

    fn look(&self) -> (Usage, State) {
        let Some(snapshot) = proc_tree::snapshot(Pid::from_child(&self.keeper)) else {
            return (Usage::default(), State::Unknown);
        };
        // The judge is running, so whatever suspended these has no more reason to.
        for process in snapshot.stopped {
            let _ = kill_process(process, Signal::CONT);
        }
        (snapshot.usage, if snapshot.is_runnable { State::Runnable } else { State::Asleep })
    }

    /// The keeper leaves when nothing is left below it, so kill until it has left.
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
        let (keeper, report) = (Pid::from_child(&self.keeper), self.report());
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

impl Drop for Family {
    fn drop(&mut self) {
        self.end();
        let _ = self.keeper.wait();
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
