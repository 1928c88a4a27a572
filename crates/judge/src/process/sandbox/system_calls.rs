//! The system calls that fail inside the sandbox: those that reach what Landlock does not guard.

use std::collections::BTreeMap;
use std::io;

use anyhow::Result;
use itertools::Itertools;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

const NETWORK: &[i64] = &[libc::SYS_socket, libc::SYS_io_uring_setup];
/// A file's owner, mode and times can be changed without opening it.
const METADATA: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_truncate,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
    FILE_SETATTR,
];
/// Memory and disk that no limit would count, and things that outlive a process.
const UNCOUNTED: &[i64] = &[
    libc::SYS_memfd_create,
    libc::SYS_fallocate,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_semget,
    libc::SYS_semctl,
    libc::SYS_msgget,
    libc::SYS_msgctl,
    libc::SYS_mq_open,
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
];
const OTHER_PROCESSES: &[i64] = &[
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_setpriority,
    libc::SYS_ioprio_set,
    libc::SYS_sched_setaffinity,
    libc::SYS_sched_setscheduler,
    libc::SYS_sched_setattr,
    libc::SYS_perf_event_open,
];
const KERNEL: &[i64] = &[libc::SYS_unshare, libc::SYS_setns, libc::SYS_bpf, libc::SYS_userfaultfd];
/// The first argument of each is the process, or for `tkill` the thread, that gets the signal.
const SIGNALS: &[i64] = &[
    libc::SYS_kill,
    libc::SYS_tkill,
    libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
];
/// Stands in a filter for the id of the process that will enter it. No process has this one.
const OWN_ID: u32 = 0x7fff_5e1f;

/// Too new for `libc`, and the same on every processor.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;
const FILE_SETATTR: i64 = 469;

/// x86-64 keeps older calls for the same things.
#[cfg(target_arch = "x86_64")]
const OLD_METADATA_AND_FORKS: (&[i64], &[i64]) = (
    &[
        libc::SYS_chmod,
        libc::SYS_chown,
        libc::SYS_lchown,
        libc::SYS_utime,
        libc::SYS_utimes,
        libc::SYS_futimesat,
    ],
    &[libc::SYS_fork, libc::SYS_vfork],
);
#[cfg(not(target_arch = "x86_64"))]
const OLD_METADATA_AND_FORKS: (&[i64], &[i64]) = (&[], &[]);
/// And from here on it has a second numbering, x32, which would get round a list.
const X32: u32 = 0x4000_0000;
/// About the square root of the number of calls that are refused.
const GROUP: usize = 8;

pub(super) fn filter(may_fork: bool, are_signals_scoped: bool) -> Result<BpfProgram> {
    let (old_metadata, old_forks) = OLD_METADATA_AND_FORKS;
    let signals = if are_signals_scoped { &[][..] } else { &[libc::SYS_pidfd_send_signal] };
    let forks = if may_fork { &[] } else { old_forks };
    let always =
        [NETWORK, METADATA, old_metadata, UNCOUNTED, OTHER_PROCESSES, KERNEL, signals, forks]
            .concat();
    let mut denied = BTreeMap::new();

    let when = |argument, test, value| {
        SeccompRule::new(vec![SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            test,
            value,
        )?])
    };
    // Another process's limits, and a signal by way of a file's owner.
    denied.insert(libc::SYS_prlimit64, vec![when(0, SeccompCmpOp::Ne, 0)?]);
    denied.insert(libc::SYS_fcntl, vec![when(1, SeccompCmpOp::Eq, libc::F_SETOWN as u64)?]);
    // `abort` signals the process itself. If that is refused, it ends with a segmentation fault.
    for &call in SIGNALS.iter().filter(|_| !are_signals_scoped) {
        denied.insert(call, vec![when(0, SeccompCmpOp::Ne, OWN_ID.into())?]);
    }
    if !may_fork {
        denied.insert(
            libc::SYS_clone,
            vec![when(0, SeccompCmpOp::MaskedEq(libc::CLONE_THREAD as u64), 0)?],
        );
    }
    let refusal = SeccompAction::Errno(libc::EPERM as u32);
    let list = SeccompFilter::new(
        denied,
        SeccompAction::Allow,
        refusal,
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok([by_number(&always), list.try_into()?].concat())
}

/// Shuts this process in `filter`. It allocates nothing, so it is safe after a fork.
pub(super) fn apply(filter: &mut BpfProgram) -> io::Result<()> {
    filter.iter_mut().filter(|step| step.k == OWN_ID).for_each(|step| step.k = std::process::id());
    seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())
}

/// The start of a filter, which refuses the `denied` calls whatever their arguments.
///
/// The kernel tries a new filter on every call that there is. With the library's one long list that
/// is most of the sandbox's cost to a run, so here the calls are looked up in sorted groups.
///
/// x32 and `clone3` seem not to exist. No filter can read the flags of `clone3`, and without it
/// `clone` is used.
fn by_number(denied: &[i64]) -> BpfProgram {
    let step = |code: u32, k, jt, jf| sock_filter { code: code as u16, jt, jf, k };
    let error = |number: i32| step(libc::BPF_RET, libc::SECCOMP_RET_ERRNO | number as u32, 0, 0);
    let mut steps = vec![
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0, 0),
        step(libc::BPF_JMP | libc::BPF_JGE, X32, 1, 0),
        step(libc::BPF_JMP | libc::BPF_JEQ, libc::SYS_clone3 as u32, 0, 1),
        error(libc::ENOSYS),
    ];
    let sorted: Vec<u32> = denied.iter().map(|&call| call as u32).sorted().collect();
    let mut to_refusal = (sorted.len() + sorted.len().div_ceil(GROUP)) as u8;
    for group in sorted.chunks(GROUP) {
        let (last, length) = (group[group.len() - 1], group.len() as u8);
        to_refusal -= 1;
        // A higher call skips this group, and after the last group the refusal too.
        let skip = length + u8::from(length == to_refusal);
        steps.push(step(libc::BPF_JMP | libc::BPF_JGT, last, skip, 0));
        for &call in group {
            to_refusal -= 1;
            let otherwise = if call == last { to_refusal + 1 } else { 0 };
            steps.push(step(libc::BPF_JMP | libc::BPF_JEQ, call, to_refusal, otherwise));
        }
    }
    steps.push(error(libc::EPERM));
    steps
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    /// The error that `steps` give for `call`; `None` if it goes on to the rest of the filter.
    fn error_for(steps: &[sock_filter], call: u32) -> Option<i32> {
        let mut at = 1;
        while let Some(step) = steps.get(at) {
            let holds = match u32::from(step.code) & !libc::BPF_JMP {
                libc::BPF_JEQ => call == step.k,
                libc::BPF_JGT => call > step.k,
                libc::BPF_JGE => call >= step.k,
                _ => return Some((step.k & libc::SECCOMP_RET_DATA) as i32),
            };
            at += 1 + usize::from(if holds { step.jt } else { step.jf });
        }
        assert_eq!(at, steps.len());
        None
    }

    #[test]
    #[allow(unsafe_code, reason = "a filter must be entered between the fork and the program")]
    fn under_an_old_landlock_a_program_can_signal_itself_and_no_other() {
        use std::os::unix::process::{CommandExt, ExitStatusExt};
        let status = |script: &str| {
            let (mut shell, mut filter) =
                (std::process::Command::new("sh"), filter(false, false).unwrap());
            // SAFETY: `apply` makes only system calls.
            unsafe { shell.pre_exec(move || apply(&mut filter)) };
            shell.args(["-c", script]).output().unwrap().status
        };
        assert_eq!(status("ulimit -c 0; kill -ABRT $$").signal(), Some(libc::SIGABRT));
        assert_eq!(status("kill -0 $PPID").code(), Some(1));
    }

    #[test]
    fn exactly_the_listed_calls_are_refused() {
        let all = [NETWORK, METADATA, UNCOUNTED, OTHER_PROCESSES, KERNEL, SIGNALS].concat();
        for denied in (1..=all.len()).map(|count| &all[..count]) {
            let steps = by_number(denied);
            for call in (0..600).filter(|&call| call != libc::SYS_clone3) {
                let expected = denied.contains(&call).then_some(libc::EPERM);
                assert_eq!(error_for(&steps, call as u32), expected, "{call}");
            }
            assert_eq!(error_for(&steps, X32 + 1), Some(libc::ENOSYS));
        }
    }
}
