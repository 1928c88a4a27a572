//! What Linux's `/proc` says about the processes below a supervisor. Elsewhere it says nothing.
//!
//! The procfs crate cannot read the status of a process whose name is not UTF-8, and a program
//! chooses its own name.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::Pid;

use crate::process::limits::Usage;

pub struct Snapshot {
    pub usage: Usage,
    /// Whether any thread is running, or would be if it had a core.
    pub is_runnable: bool,
    pub stopped: Vec<Pid>,
}

/// All the processes below `root`, parents first.
pub fn descendants(root: Pid) -> Vec<Pid> {
    let (mut found, mut visited) = (vec![root], 0);
    while let Some(&parent) = found.get(visited) {
        for list in threads(parent).flat_map(|thread| read(&thread.join("children"))) {
            found.extend(list.split_whitespace().flat_map(str::parse).flat_map(Pid::from_raw));
        }
        visited += 1;
    }
    found.split_off(1)
}

pub fn snapshot(supervisor: Pid) -> Option<Snapshot> {
    let program = descendants(supervisor);
    // The supervisor's own time is not the program's, but that of the orphans it has reaped is.
    let ticks = status(&folder(supervisor))?.reaped_ticks;
    let running = program.iter().flat_map(|&process| status(&folder(process)));
    let ticks = ticks + running.map(|status| status.own_ticks + status.reaped_ticks).sum::<u64>();
    let cpu = Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());

    let states: Vec<(Pid, char)> = (program.iter().chain([&supervisor]))
        .flat_map(|&id| threads(id).flat_map(move |thread| Some((id, status(&thread)?.state))))
        .collect();
    Some(Snapshot {
        usage: Usage { cpu, memory: memory(&program) },
        is_runnable: states.iter().any(|&(_, state)| state == 'R'),
        stopped: states.iter().filter(|&&(_, state)| state == 'T').map(|&(id, _)| id).collect(),
    })
}

pub fn threads_and_bytes_written(supervisor: Pid) -> (usize, u64) {
    let processes = descendants(supervisor);
    let written = processes.iter().flat_map(|&process| figure(process, "io", "wchar:"));
    (processes.iter().flat_map(|&process| threads(process)).count(), written.sum())
}

/// The number after `key` in one of a process's files.
fn figure(process: Pid, file: &str, key: &str) -> Option<u64> {
    read(&folder(process).join(file))?.split_once(key)?.1.split_whitespace().next()?.parse().ok()
}

/// The peak of any one process, or what they hold together now, with shared pages counted once.
fn memory(processes: &[Pid]) -> u64 {
    let sizes =
        |file, key| processes.iter().flat_map(move |&it| Some(figure(it, file, key)? << 10));
    let together = if processes.len() > 1 { sizes("smaps_rollup", "Pss:").sum() } else { 0 };
    sizes("status", "VmHWM:").fold(together, u64::max)
}

struct Stat {
    state: char,
    own_ticks: u64,
    reaped_ticks: u64,
}

fn status(folder: &Path) -> Option<Stat> {
    // The name may hold anything. After it come the state, ten other fields, and four times.
    let stat = read(&folder.join("stat"))?;
    let mut fields = stat.rsplit_once(')')?.1.split_whitespace();
    let state = fields.next()?.chars().next()?;
    let mut times = fields.skip(10).flat_map(str::parse::<u64>);
    let mut user_and_system = || Some(times.next()? + times.next()?);
    Some(Stat { state, own_ticks: user_and_system()?, reaped_ticks: user_and_system()? })
}

fn threads(process: Pid) -> impl Iterator<Item = PathBuf> {
    let threads = fs::read_dir(folder(process).join("task")).into_iter().flatten().flatten();
    threads.map(|thread| thread.path())
}

fn folder(process: Pid) -> PathBuf {
    PathBuf::from(format!("/proc/{}", process.as_raw_pid()))
}

fn read(file: &Path) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(file).ok()?).into_owned())
}
