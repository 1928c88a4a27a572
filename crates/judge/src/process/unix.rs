//! All that the judge needs from Unix: sessions, resource limits, signals and `wait4`.

#![allow(unsafe_code, reason = "`pre_exec`, `wait4` and `getrusage` have no safe equivalents")]

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

use super::proc_tree::{self, Usage};
use super::{Ending, Limits, Run, check_interrupt};

pub const STOP_SIGNALS: [i32; 4] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];

/// How often a running program is measured.
const TICK: Duration = Duration::from_millis(10);
/// How much of standard error is kept.
const STDERR_KEPT: usize = 1 << 16;
/// A run may last this many times its CPU limit, which leaves room for a busy machine.
const WALL_FACTOR: u32 = 5;

/// The children that are accounted for: those being run, and any that the judge was started with.
/// Every other child is something that a program left behind.
static KNOWN_CHILDREN: LazyLock<Mutex<Vec<i32>>> = LazyLock::new(|| {
    // Orphans now fall to the judge, not to init, even if they have left their process group.
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
    Mutex::new(own_children())
});

/// Runs `command` to its end or to one of `limits`. The caller sets its standard input.
pub fn run(mut command: Command, limits: Limits) -> io::Result<Run> {
    check_interrupt()?;
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    // SAFETY: `confine` makes only system calls, which are safe between `fork` and `exec`.
    unsafe { command.pre_exec(move || confine(limits)) };
    let (family, mut stdout, mut stderr) = {
        let mut known = known_children();
        let mut child = command.spawn()?;
        known.push(child.id() as i32);
        let stdout = Stream::new(child.stdout.take(), limits.output.saturating_add(1));
        (Family(Pid::from_child(&child)), stdout, Stream::new(child.stderr.take(), STDERR_KEPT))
    };

    let mut watch = Watch::new(family.0, limits);
    let mut pause = Duration::from_micros(50);
    let mut ending = loop {
        check_interrupt()?;
        // Once the pipes close the exit is near, so look again soon; but it may never come.
        let is_open = stdout.pipe.is_some() || stderr.pipe.is_some();
        pause = if is_open { pause } else { TICK.min(pause * 2) };
        pump([&mut stdout, &mut stderr], if is_open { TICK } else { pause })?;
        if stdout.bytes.len() > limits.output {
            break Ending::TooMuchOutput;
        }
        if let Some((status, usage)) = try_reap(family.0)? {
            break watch.exceeded(usage).unwrap_or_else(|| ending_of(status));
        }
        if let Some(ending) = watch.tick() {
            break ending;
        }
    };
    drop(family);
    let deadline = Instant::now() + Duration::from_secs(1);
    while pump([&mut stdout, &mut stderr], Duration::ZERO)? && Instant::now() < deadline {}
    if stdout.bytes.len() > limits.output {
        ending = Ending::TooMuchOutput;
    }
    Ok(Run { ending, stdout: stdout.bytes, stderr: stderr.bytes })
}

/// Runs in the child, just before the program starts.
fn confine(limits: Limits) -> io::Result<()> {
    // A session of its own has no terminal to write to, and can be killed as one group.
    process::setsid()?;
    #[cfg(target_os = "linux")]
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    let set = |resource, value: u64| {
        let maximum = process::getrlimit(resource).maximum;
        process::setrlimit(
            resource,
            Rlimit { current: Some(value.min(maximum.unwrap_or(value))), maximum },
        )
    };
    set(Resource::Core, 0)?;
    // Judges allow a large stack. At half the memory, endless recursion is a crash every time.
    set(Resource::Stack, (limits.memory / 2).clamp(8 << 20, 1 << 30))?;
    // The watch acts sooner. This holds even if the judge is killed.
    set(Resource::Cpu, limits.cpu.as_secs() + 2)?;
    if limits.bounds_files {
        set(Resource::Fsize, limits.output as u64 + 1)?;
    }
    Ok(())
}

/// A program and all that it started. Dropping it kills them.
struct Family(Pid);

impl Drop for Family {
    fn drop(&mut self) {
        let _ = process::kill_process_group(self.0, Signal::KILL);
        let _ = process::waitpid(Some(self.0), WaitOptions::empty());
        let mut known = known_children();
        known.retain(|&pid| pid != self.0.as_raw_pid());
        // Killing an orphan hands its own children to the judge, so go on until none is left.
        loop {
            let strays = own_children().into_iter().filter(|pid| !known.contains(pid));
            let is_killed = |&pid: &Pid| process::kill_process(pid, Signal::KILL).is_ok();
            let killed: Vec<Pid> = strays.filter_map(Pid::from_raw).filter(is_killed).collect();
            if killed.is_empty() {
                return;
            }
            for pid in killed {
                let _ = process::waitpid(Some(pid), WaitOptions::empty());
            }
        }
    }
}

fn known_children() -> MutexGuard<'static, Vec<i32>> {
    KNOWN_CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn own_children() -> Vec<i32> {
    proc_tree::children(process::getpid().as_raw_pid())
}

/// Measures a running program against its limits.
struct Watch {
    pid: Pid,
    limits: Limits,
    started: Instant,
    last_tick: Instant,
    /// When it was last seen working, and its CPU time then.
    progress: (Instant, Duration),
}

impl Watch {
    fn new(pid: Pid, limits: Limits) -> Self {
        let now = Instant::now();
        Self { pid, limits, started: now, last_tick: now, progress: (now, Duration::ZERO) }
    }

    fn tick(&mut self) -> Option<Ending> {
        let now = Instant::now();
        if now - self.last_tick < TICK {
            return None;
        }
        self.last_tick = now;
        let usage = proc_tree::usage(self.pid.as_raw_pid());
        if usage.cpu > self.progress.1 + 2 * TICK {
            self.progress = (now, usage.cpu);
        }
        // The extra moment keeps a tight limit from mistaking a slow start for a stall.
        let patience = self.limits.cpu + Duration::from_millis(250);
        let has_stalled =
            now - self.progress.0 > patience || now - self.started > patience * WALL_FACTOR;
        self.exceeded(usage).or(has_stalled.then_some(Ending::Stalled))
    }

    fn exceeded(&self, usage: Usage) -> Option<Ending> {
        if usage.memory > self.limits.memory {
            return Some(Ending::OutOfMemory);
        }
        (usage.cpu > self.limits.cpu).then_some(Ending::OutOfTime)
    }
}

/// How the process ended and what it used, if it has ended.
fn try_reap(pid: Pid) -> io::Result<Option<(ExitStatus, Usage)>> {
    let mut status = 0;
    // SAFETY: `rusage` holds only integers, for which zero is valid, and both calls get pointers
    // to live values of the types that they fill in.
    let (reaped, used, own) = unsafe {
        let (mut used, mut own): (libc::rusage, libc::rusage) = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut own);
        (libc::wait4(pid.as_raw_pid(), &mut status, libc::WNOHANG, &mut used), used, own)
    };
    match reaped {
        0 => return Ok(None),
        -1 => return Err(io::Error::last_os_error()),
        _ => {}
    }
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    // A child's peak starts from the size of the judge that forked it, so only a larger one is its
    // own.
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let memory = if used.ru_maxrss > own.ru_maxrss { used.ru_maxrss as u64 * unit } else { 0 };
    Ok(Some((
        ExitStatus::from_raw(status),
        Usage { cpu: duration(used.ru_utime) + duration(used.ru_stime), memory },
    )))
}

fn ending_of(status: ExitStatus) -> Ending {
    let meaning = match status.signal() {
        None => return Ending::Exited(status.code().unwrap_or(-1)),
        Some(libc::SIGXCPU) => return Ending::OutOfTime,
        Some(libc::SIGXFSZ) => return Ending::TooMuchOutput,
        Some(libc::SIGSEGV | libc::SIGBUS) => {
            ": an index out of bounds, a bad pointer or endless recursion"
        }
        Some(libc::SIGFPE) => ": a division or a remainder by zero",
        Some(libc::SIGABRT) => ": a failed check, an uncaught exception or damaged memory",
        Some(_) => "",
    };
    let signal = status.signal().unwrap_or_default();
    let name = signal_hook::low_level::signal_name(signal).unwrap_or("unnamed");
    Ending::Signalled(format!("signal {signal} ({name}){meaning}"))
}

/// One of the program's outputs. Past `room` it is read and thrown away, so that it never blocks.
struct Stream {
    pipe: Option<File>,
    bytes: Vec<u8>,
    room: usize,
}

impl Stream {
    fn new(pipe: Option<impl Into<OwnedFd>>, room: usize) -> Self {
        Self { pipe: pipe.map(|pipe| File::from(pipe.into())), bytes: Vec::new(), room }
    }
}

/// Waits up to `timeout` for output and takes what there is. Says whether there was any.
fn pump(streams: [&mut Stream; 2], timeout: Duration) -> io::Result<bool> {
    let pipes = streams.iter().filter_map(|stream| stream.pipe.as_ref());
    let mut polled: Vec<PollFd<'_>> = pipes.map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
    match poll(&mut polled, Timespec::try_from(timeout).ok().as_ref()) {
        Err(rustix::io::Errno::INTR) => return Ok(true),
        other => other?,
    };
    let ready: Vec<bool> = polled.iter().map(|pipe| !pipe.revents().is_empty()).collect();
    let open = streams.into_iter().filter(|stream| stream.pipe.is_some());
    let mut chunk = [0; 1 << 16];
    for (stream, _) in open.zip(&ready).filter(|(_, is_ready)| **is_ready) {
        match stream.pipe.as_ref().map_or(Ok(0), |mut pipe| pipe.read(&mut chunk))? {
            0 => stream.pipe = None,
            read => {
                stream.bytes.extend_from_slice(&chunk[..read.min(stream.room - stream.bytes.len())])
            }
        }
    }
    Ok(ready.contains(&true))
}
