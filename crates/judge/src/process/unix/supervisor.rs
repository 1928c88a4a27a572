//! The process between the judge and a program: the judge's own executable, started again.
//!
//! On Linux, whatever the program starts stays below its supervisor, even after leaving its session or
//! losing its parent. So a run's processes are its supervisor's descendants, and no list is needed.
//!
//! A supervisor is also small and has one thread. Forking the judge itself would copy all its page
//! tables for every run, and would count its size as the program's.

#![allow(unsafe_code, reason = "`wait4` and its kin have no safe equivalents")]

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::time::Duration;
use std::{env, mem, ptr};

use rustix::process::{self, Resource, Rlimit, Signal};

use super::events::{self, Event};
use super::request::Request;
use crate::process::limits::{Limits, Usage};
use crate::process::sandbox::Confinement;

/// The name that a supervisor is started under.
pub const NAME: &str = "judge-supervisor";

/// If this process is a supervisor, serves the judge until it goes, and says so.
pub fn serve_if_helper() -> bool {
    let is_keeper = env::args_os().next().is_some_and(|name| name == NAME);
    if is_keeper {
        // There is nobody to tell: the judge sees the report end, or has gone itself.
        let _ = serve();
    }
    is_keeper
}

fn serve() -> io::Result<()> {
    detach()?;
    #[cfg(target_os = "linux")]
    {
        process::set_child_subreaper(Some(process::getpid()))?;
        // SAFETY: nothing here owns a descriptor yet. These were left open by whoever ran the judge.
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, 0) };
    }
    let line = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    loop {
        let (request, [stdin, stdout, stderr, report]) = Request::receive(&line)?;
        let mut report = File::from(report);
        let mut say = |event: Event| report.write_all(&events::line(&event)?);
        say(Event::Taken { earlier: time_of_children() })?;
        match start(&request, [stdin, stdout, stderr]) {
            Ok(program) => {
                say(Event::Started { program })?;
                reap(program, |status, usage| say(Event::Ended { status, usage }))?;
            }
            Err(error) => {
                say(Event::Failed { code: error.raw_os_error().unwrap_or(libc::ENOSYS) })?
            }
        }
        say(Event::NothingIsLeft)?;
    }
}

fn start(request: &Request, [stdin, stdout, stderr]: [OwnedFd; 3]) -> io::Result<i32> {
    let (limits, mut confinement) =
        (request.limits, request.policy.as_ref().map(Confinement::new).transpose()?);
    let mut command = request.command();
    command.stdin(stdin).stdout(stdout).stderr(stderr);
    let prepare = move || {
        detach()?;
        confine(limits)?;
        confinement.as_mut().map_or(Ok(()), Confinement::enter)
    };
    // SAFETY: this process has one thread, so its fork finds no lock held.
    unsafe { command.pre_exec(prepare) };
    Ok(command.spawn()?.id() as i32)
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
        // The program cannot raise this one again.
        let most =
            Some((bytes + 1).min(process::getrlimit(Resource::Fsize).maximum.unwrap_or(u64::MAX)));
        process::setrlimit(Resource::Fsize, Rlimit { current: most, maximum: most })?;
    }
    Ok(())
}

/// Reaps until nothing is left, and tells of the program's end on the way.
fn reap(program: i32, mut on_end: impl FnMut(i32, Usage) -> io::Result<()>) -> io::Result<()> {
    let mut cpu = Duration::ZERO;
    loop {
        // SAFETY: `rusage` holds only integers, for which zero is valid, and the call fills in two live values.
        let (reaped, status, used) = unsafe {
            let (mut status, mut used) = (0, mem::zeroed());
            (libc::wait4(-1, &mut status, 0, &mut used), status, used)
        };
        if reaped == -1 && io::Error::last_os_error().kind() != io::ErrorKind::Interrupted {
            return Ok(());
        }
        cpu += time_in(&used);
        if let Some(group) = process::Pid::from_raw(program).filter(|_| reaped == program) {
            let _ = process::kill_process_group(group, Signal::KILL);
            let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
            on_end(status, Usage { cpu, memory: used.ru_maxrss as u64 * unit })?;
        }
    }
}

fn time_of_children() -> Duration {
    // SAFETY: as in `reap`.
    time_in(&unsafe {
        let mut used = mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut used);
        used
    })
}

fn time_in(used: &libc::rusage) -> Duration {
    [used.ru_utime, used.ru_stime]
        .iter()
        .map(|time| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000))
        .sum()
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
