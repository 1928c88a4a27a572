//! The process between the judge and a program.
//!
//! On Linux, whatever the program starts stays below its keeper, even after leaving its session or
//! losing its parent. So a run's processes are its keeper's descendants, and no list is needed.
//!
//! The keeper is a fork that never calls `exec`. The judge has threads, so it may only make system
//! calls: it must not allocate, lock or panic.

#![allow(unsafe_code, reason = "`fork`, `wait4` and their kin have no safe equivalents")]

use std::io::{self, PipeReader};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{mem, ptr};

use rustix::process::{self, Pid, Resource, Rlimit, Signal};

use crate::run::process::{Limits, Usage};

/// What a keeper has said so far.
pub struct Report {
    pub program: Option<Pid>,
    pub end: Option<(ExitStatus, Usage)>,
}

impl Report {
    /// It writes words: first the program's id; at its end its status, microseconds and bytes.
    pub fn read(bytes: &[u8]) -> Self {
        let word = |index: usize| bytes.as_chunks().0.get(index).copied().map(i64::from_ne_bytes);
        let end = || {
            let usage =
                Usage { cpu: Duration::from_micros(word(2)? as u64), memory: word(3)? as u64 };
            Some((ExitStatus::from_raw(word(1)? as i32), usage))
        };
        Self { program: word(0).and_then(|id| Pid::from_raw(id as i32)), end: end() }
    }
}

/// Starts a keeper, and `command` below it. The pipe carries its [`Report`], and closes as it leaves.
pub fn spawn(mut command: Command, limits: Limits) -> io::Result<(Child, PipeReader)> {
    let (reader, writer) = io::pipe()?;
    let report = writer.as_raw_fd();
    // SAFETY: `split` makes only system calls, which are safe between `fork` and `exec`.
    unsafe { command.pre_exec(move || split(report, limits)) };
    Ok((command.spawn()?, reader))
}

/// Returns only in the process that is to become the program.
fn split(report: RawFd, limits: Limits) -> io::Result<()> {
    detach()?;
    #[cfg(target_os = "linux")]
    process::set_child_subreaper(Some(process::getpid()))?;
    // SAFETY: this process has one thread, and both copies go on with system calls alone.
    match unsafe { libc::fork() } {
        -1 => Err(io::Error::last_os_error()),
        0 => detach().and_then(|()| confine(limits)),
        program => keep(program, report),
    }
}

/// A session of its own has no terminal to write to, and can be killed as one group.
fn detach() -> io::Result<()> {
    process::setsid()?;
    #[cfg(target_os = "linux")]
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    Ok(())
}

fn confine(limits: Limits) -> io::Result<()> {
    let set = |resource, value: u64| {
        let maximum = process::getrlimit(resource).maximum;
        let current = Some(value.min(maximum.unwrap_or(value)));
        process::setrlimit(resource, Rlimit { current, maximum })
    };
    set(Resource::Core, 0)?;
    set(Resource::Stack, limits.stack)?;
    // The watch acts sooner. This holds even while the judge is suspended.
    set(Resource::Cpu, limits.cpu.as_secs() + 2)?;
    if let Some(bytes) = limits.file {
        set(Resource::Fsize, bytes + 1)?;
    }
    Ok(())
}

/// Reaps until nothing is left, reporting the program's end on the way.
fn keep(program: libc::pid_t, report: RawFd) -> ! {
    // SAFETY: these are system calls on this process's own descriptors and on live local values.
    // `rusage` holds only integers, for which zero is valid.
    unsafe {
        // Any other descriptor would keep a pipe open, of this run or of another.
        libc::dup2(report, 0);
        #[cfg(target_os = "linux")]
        let are_closed = libc::syscall(libc::SYS_close_range, 1, u32::MAX, 0) == 0;
        #[cfg(not(target_os = "linux"))]
        let are_closed = false;
        if !are_closed {
            (1..libc::getdtablesize().min(1 << 16)).for_each(|other| _ = libc::close(other));
        }
        let say = |words: &[i64]| libc::write(0, words.as_ptr().cast(), mem::size_of_val(words));
        say(&[program.into()]);

        let (mut status, mut micros) = (0, 0);
        let (mut used, mut own): (libc::rusage, libc::rusage) = mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut own);
        loop {
            let reaped = libc::wait4(-1, &mut status, 0, &mut used);
            if reaped == -1 && io::Error::last_os_error().kind() != io::ErrorKind::Interrupted {
                libc::_exit(0);
            }
            if reaped != -1 {
                micros += microseconds(used.ru_utime) + microseconds(used.ru_stime);
            }
            if reaped == program {
                libc::kill(-program, libc::SIGKILL);
                say(&[status.into(), micros, own_peak(&used, &own)]);
            }
        }
    }
}

fn microseconds(time: libc::timeval) -> i64 {
    Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000).as_micros() as i64
}

/// A child's peak starts from the size of its parent, so only a clearly larger one is its own.
fn own_peak(child: &libc::rusage, parent: &libc::rusage) -> i64 {
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let [child, parent] = [child, parent].map(|usage| usage.ru_maxrss as u64 * unit);
    if child > parent + (4 << 20) { child as i64 } else { 0 }
}

/// The signals that ask the judge to stop. Under `nohup`, a hang-up is not one of them.
pub fn stop_signals() -> Vec<i32> {
    // SAFETY: zero is a valid `sigaction`, and with no new action the call only reads the old one.
    let ignores_hang_up = unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(libc::SIGHUP, ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    };
    let hang_up = (!ignores_hang_up).then_some(libc::SIGHUP);
    [libc::SIGINT, libc::SIGTERM, libc::SIGQUIT].into_iter().chain(hang_up).collect()
}
