//! Landlock for files and signals, and seccomp for the rest. Neither needs root.

#![allow(
    unsafe_code,
    reason = "the library hides Landlock's version, and enters a ruleset only by consuming it"
)]

use std::os::fd::{AsRawFd, OwnedFd};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::{fs, io, ptr};

use itertools::Itertools;
use landlock::{
    ABI, Access, AccessFs, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope,
    path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs};
use seccompiler::BpfProgram;

use super::policy::Policy;
use super::system_calls;

/// The version of Landlock that first keeps signals inside.
const SCOPES_SIGNALS: i64 = 6;
/// Enough for a compiler or a JVM.
const OPEN_FILES: u64 = 256;

/// What programs need of the system. Not all of `/usr` or `/etc`, where people keep their own things.
/// In `/proc`, Landlock itself hides the environment and the files of every process outside.
const SYSTEM: [&str; 27] = [
    "/bin",
    "/lib",
    "/lib32",
    "/lib64",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib32",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/include",
    "/usr/local/lib",
    "/usr/local/libexec",
    "/nix/store",
    "/gnu/store",
    "/etc/alternatives",
    "/etc/crypto-policies",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
];

/// Those, and the runtimes' own settings, whose folders have a version in their names. They
/// are opened once for all runs, each with whether it is a folder.
static READABLE: LazyLock<Vec<(PathFd, bool)>> = LazyLock::new(|| {
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten().map(|entry| entry.path());
    let is_a_runtimes = |path: &PathBuf| {
        ["/etc/java", "/etc/python"].iter().any(|it| path.to_string_lossy().starts_with(it))
    };
    let paths = SYSTEM.iter().map(PathBuf::from).chain(settings.filter(is_a_runtimes));
    let real = paths.flat_map(fs::canonicalize).unique();
    real.flat_map(|path| PathFd::new(&path).map(|opened| (opened, path.is_dir()))).collect()
});

/// Not positive if the kernel has no Landlock.
static VERSION: LazyLock<i64> = LazyLock::new(|| {
    // SAFETY: with this flag and no attributes, the call only gives the version.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, ptr::null::<u8>(), 0_usize, 1_u32) }
});

/// For a program, and for a compiler.
static FILTERS: LazyLock<Option<[BpfProgram; 2]>> = LazyLock::new(|| {
    let filter = |may_fork| system_calls::filter(may_fork, *VERSION >= SCOPES_SIGNALS).ok();
    Some([filter(false)?, filter(true)?])
});

pub fn has_sandbox() -> bool {
    *VERSION > 0 && FILTERS.is_some()
}

/// A sandbox made ready beforehand, so that entering it takes only system calls.
pub struct Confinement {
    ruleset: OwnedFd,
    filter: BpfProgram,
}

impl Confinement {
    pub fn new(policy: &Policy) -> io::Result<Self> {
        let ruleset = ruleset(policy).map_err(io::Error::other)?;
        let both = ruleset.zip(FILTERS.as_ref()).ok_or(io::ErrorKind::Unsupported)?;
        Ok(Self { ruleset: both.0, filter: both.1[usize::from(policy.is_for_a_compiler)].clone() })
    }

    /// Shuts this process in, for good. If any step fails, the program is not started.
    pub fn enter(&mut self) -> io::Result<()> {
        setrlimit(
            Resource::Nofile,
            Rlimit { current: Some(OPEN_FILES), maximum: Some(OPEN_FILES) },
        )?;
        set_no_new_privs(true)?;
        // Even root is to have none of root's powers.
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        // SAFETY: the descriptor is an open ruleset, and no pointer is passed.
        if unsafe { libc::syscall(libc::SYS_landlock_restrict_self, self.ruleset.as_raw_fd(), 0) }
            != 0
        {
            return Err(io::Error::last_os_error());
        }
        system_calls::apply(&mut self.filter)
    }
}

/// An older kernel leaves out what it does not know, and seccomp makes up for that.
fn ruleset(policy: &Policy) -> Result<Option<OwnedFd>, landlock::RulesetError> {
    let abi = ABI::V6;
    let files = AccessFs::ReadFile
        | AccessFs::ReadDir
        | AccessFs::WriteFile
        | AccessFs::MakeReg
        | AccessFs::RemoveFile
        | AccessFs::Truncate;
    let own = if policy.is_for_a_compiler {
        files | AccessFs::MakeDir | AccessFs::RemoveDir | AccessFs::Refer
    } else {
        files
    };
    let read = AccessFs::from_read(abi);
    let system = READABLE.iter().map(|(opened, is_a_folder)| {
        let access = if *is_a_folder { read } else { read & AccessFs::from_file(abi) };
        Ok::<_, landlock::RulesetError>(PathBeneath::new(opened, access))
    });
    let others = policy.readable.iter().filter(|path| SYSTEM.iter().all(|known| path != known));
    let ruleset = (Ruleset::default()
        .handle_access(AccessFs::from_all(abi))?
        .scope(Scope::from_all(abi))?
        .create()?)
    .add_rules(system)?
    .add_rules(path_beneath_rules(others, read))?
    .add_rules(path_beneath_rules([&policy.writable], own))?
    .add_rules(path_beneath_rules(
        ["/dev/null"],
        AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate,
    ))?;
    Ok(ruleset.into())
}
