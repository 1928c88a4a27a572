//! What Linux's `/proc` says about a process and its descendants. Elsewhere it says nothing.

use std::fs;
use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// The largest resident size that any one of the processes has had.
    pub memory: u64,
}

pub fn children(pid: i32) -> Vec<i32> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let lists = threads.flat_map(|thread| fs::read_to_string(thread.path().join("children")));
    lists
        .flat_map(|list| list.split_whitespace().flat_map(str::parse).collect::<Vec<_>>())
        .collect()
}

/// What `pid` and all below it have used so far.
pub fn usage(pid: i32) -> Usage {
    let mut total = Usage::default();
    let mut pending = vec![pid];
    while let Some(pid) = pending.pop() {
        total.cpu += cpu(pid).unwrap_or_default();
        total.memory = total.memory.max(peak_memory(pid).unwrap_or_default());
        pending.extend(children(pid));
    }
    total
}

fn cpu(pid: i32) -> Option<Duration> {
    // After the name, which may hold anything, fields 12 to 15 are its own and its reaped
    // children's user and system time.
    let stat = read(pid, "stat")?;
    let fields = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    let ticks: u64 = fields.flat_map(str::parse::<u64>).sum();
    Some(Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()))
}

fn peak_memory(pid: i32) -> Option<u64> {
    let kibibytes: u64 =
        read(pid, "status")?.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes << 10)
}

fn read(pid: i32, file: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(format!("/proc/{pid}/{file}")).ok()?).into_owned())
}
