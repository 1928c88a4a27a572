//! The judge outlives what it runs, and leaves no process or file behind.

use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::Duration;
use std::{fs, thread};

use pretty_assertions::assert_eq;
use tempfile::{TempDir, tempdir};

use crate::{json, judge, succeed, text};

/// Judges a shell script. It can note process numbers in the file `$PIDS`.
struct Trap {
    temporary: TempDir,
    notes: TempDir,
}

impl Trap {
    fn new() -> Self {
        Self { temporary: tempdir().unwrap(), notes: tempdir().unwrap() }
    }

    fn command(&self, flags: &[&str], script: &str) -> Command {
        let mut command = judge(&["test", "magic-square", "--cases", "0"]);
        command.args(flags).args(["--", "sh", "-c", &format!("echo $$ >> \"$PIDS\"; {script}")]);
        command.env("TMPDIR", self.temporary.path()).env("PIDS", self.notes.path().join("pids"));
        command
    }

    fn pids(&self) -> String {
        fs::read_to_string(self.notes.path().join("pids")).unwrap_or_default()
    }

    fn assert_nothing_is_left(&self) {
        assert_eq!(fs::read_dir(self.temporary.path()).unwrap().count(), 0);
        assert!(!self.pids().is_empty());
        for pid in self.pids().lines() {
            assert!(!Path::new("/proc").join(pid).exists(), "process {pid} is still there");
        }
    }
}

fn survive(flags: &[&str], script: &str) -> Output {
    let trap = Trap::new();
    let output = trap.command(flags, script).output().unwrap();
    trap.assert_nothing_is_left();
    output
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn each_way_of_running_wild_has_its_verdict() {
    let quick = &["--json", "--time-limit", "0.1"][..];
    for (flags, script, verdict, cause) in [
        (quick, "while :; do :; done", "time-limit", "0.1 s"),
        (quick, "exec sleep 1000", "time-limit", "slept or waited"),
        (quick, "exec >&- 2>&-; exec sleep 1000", "time-limit", "slept or waited"),
        (quick, "exec yes >&2", "time-limit", "0.1 s"),
        (&["--json", "--output-limit", "1"], "exec yes", "output-limit", "1 MiB"),
        (
            &["--json", "--memory-limit", "20"],
            "x=x; while :; do x=$x$x; done",
            "memory-limit",
            "20 MiB",
        ),
        (&["--json"], "kill -SEGV $$", "runtime-error", "signal 11 (SIGSEGV)"),
        (&["--json"], "exit 3", "runtime-error", "exit code 3"),
        (&["--json"], "touch \"$TMPDIR/litter\"; printf '\\377\\376'", "wrong-answer", "\u{fffd}"),
        (&["--json"], "sleep 1000 & echo $! >> \"$PIDS\"", "wrong-answer", "empty"),
        (
            &["--json"],
            "setsid sleep 1000 & echo $! >> \"$PIDS\"; sleep 0.1",
            "wrong-answer",
            "empty",
        ),
        (&["--json", "--file-io", "a"], "mkfifo a.out", "wrong-answer", "no file a.out"),
    ] {
        let report = json(&survive(flags, script));
        assert_eq!(report["verdict"], verdict, "{script}");
        assert!(report["cause"].as_str().unwrap().contains(cause), "{script}: {}", report["cause"]);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn a_program_cannot_send_escape_codes_to_the_terminal() {
    let script = r"printf '\033[2J\302\233\007'; printf '\033]0;x\007' >&2; exit 1";
    for flags in [&[][..], &["--json"]] {
        let report = text(&survive(flags, script).stdout);
        assert!(
            report.contains("[2J") && !report.replace('\n', "").contains(char::is_control),
            "{report:?}"
        );
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn ctrl_c_leaves_nothing_behind() {
    let trap = Trap::new();
    let mut command =
        trap.command(&["--time-limit", "60"], "sleep 1000 & echo $! >> \"$PIDS\"; wait");
    let mut judge = command.stdout(Stdio::null()).spawn().unwrap();
    while trap.pids().lines().count() < 2 && judge.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(10));
    }
    succeed(Command::new("sh").args(["-c", "kill -INT $0", &judge.id().to_string()]));
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    trap.assert_nothing_is_left();
}
