//! The judge outlives what it runs, and leaves no process or file behind.

use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;
use std::{fs, thread};

use pretty_assertions::assert_eq;
use tempfile::{TempDir, tempdir};

use crate::{JUDGE, json, judge, solver, succeed, text};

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

    /// Waits until so many process numbers have been noted.
    fn wait_for(&self, count: usize, judge: &mut Child) {
        while self.pids().lines().count() < count && judge.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(10));
        }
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
        (
            &["--json", "--memory-limit", "40", "--shrink-time", "0.01"],
            "for i in 1 2 3 4 5 6; do (x=x; while [ ${#x} -lt 8000000 ]; do x=$x$x; done; sleep 9; :) & done; wait",
            "memory-limit",
            "40 MiB",
        ),
        (quick, "while :; do kill -STOP $$; done", "time-limit", "0.1 s"),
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
    trap.wait_for(2, &mut judge);
    signal("INT", &judge);
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    trap.assert_nothing_is_left();
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn what_a_killed_judge_left_is_swept_by_the_next_and_nothing_else_is() {
    let trap = Trap::new();
    let mut killed = trap.command(&["--time-limit", "60"], "exec sleep 1000").spawn().unwrap();
    trap.wait_for(1, &mut killed);
    fs::create_dir(trap.temporary.path().join("judge-of-the-users")).unwrap();
    let folders_after_a_run = || {
        succeed(judge(&["list"]).env("TMPDIR", trap.temporary.path()));
        fs::read_dir(trap.temporary.path()).unwrap().count()
    };
    assert_eq!(folders_after_a_run(), 2);
    killed.kill().and_then(|()| killed.wait()).unwrap();
    assert_eq!(folders_after_a_run(), 1);
}

fn signal(name: &str, process: &Child) {
    succeed(Command::new("sh").args(["-c", "kill -$0 $1", name, &process.id().to_string()]));
}

/// A script that is right, and on the sample first does `work`.
fn right_after(work: &str) -> String {
    format!("read n; [ $n = 5 ] && {{ {work}; }}; echo $n | '{}'", solver("magic-square"))
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn suspending_the_judge_is_not_the_programs_fault() {
    let trap = Trap::new();
    // The program stops the judge, which is its supervisor's parent. It then cannot get on until the
    // judge reads what it writes, however long that is.
    let script = right_after(
        "read _ _ _ judge _ </proc/$PPID/stat; kill -STOP $judge; echo $$ >> \"$PIDS\"; \
         head -c 300000 /dev/zero >&2",
    );
    let mut command = trap.command(&["--json", "--time-limit", "0.4"], &script);
    let mut judge = command.stdout(Stdio::piped()).spawn().unwrap();
    trap.wait_for(2, &mut judge);
    thread::sleep(Duration::from_secs(4));
    assert!(fs::read_to_string(format!("/proc/{}/stat", judge.id())).unwrap().contains(") T "));
    signal("CONT", &judge);
    assert_eq!(json(&judge.wait_with_output().unwrap())["verdict"], "accepted");
}

#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_core_is_not_the_programs_fault() {
    use rustix::thread::{CpuSet, sched_getcpu, sched_setaffinity};

    // What this thread starts shares its one core. The program then gets a seventieth of that.
    let mut core = CpuSet::new();
    core.set(sched_getcpu());
    sched_setaffinity(None, &core).unwrap();
    let mut hog = Command::new("sh").args(["-c", "while :; do :; done"]).spawn().unwrap();
    let script =
        right_after("nice -n 19 sh -c 'i=0; while [ $i -lt 30000 ]; do i=$((i + 1)); done'");
    let output = Trap::new().command(&["--json", "--time-limit", "0.2"], &script).output();
    hog.kill().and_then(|()| hog.wait()).unwrap();
    assert_eq!(json(&output.unwrap())["verdict"], "accepted");
}

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let trap = Trap::new();
    let plain = trap.command(&["--json"], &right_after("sleep 0.5"));
    let mut nohup = Command::new("nohup");
    nohup.arg(JUDGE).args(plain.get_args()).env("PIDS", trap.notes.path().join("pids"));
    let mut judge = nohup.stdout(Stdio::piped()).spawn().unwrap();
    trap.wait_for(1, &mut judge);
    signal("HUP", &judge);
    assert_eq!(json(&judge.wait_with_output().unwrap())["verdict"], "accepted");
}

#[test]
fn a_read_only_folder_is_removed_too() {
    let trap = Trap::new();
    let script = "cd \"$TMPDIR\"; mkdir -p a/b; touch a/b/c; chmod 0 a/b a; chmod 500 . ..; echo 1";
    let plain = trap.command(&["--json"], script);
    let copy = trap.notes.path().join("judge");
    succeed(Command::new("cp").arg(JUDGE).arg(&copy));
    let mut judge = Command::new(&copy);
    judge
        .args(plain.get_args())
        .envs(plain.get_envs().flat_map(|(name, value)| Some((name, value?))));
    // Root may remove anything, and would show nothing.
    if copy.metadata().unwrap().uid() == 0 {
        judge.uid(65534);
        for folder in [&trap.notes, &trap.temporary] {
            fs::set_permissions(folder, fs::Permissions::from_mode(0o777)).unwrap();
        }
    }
    assert_eq!(json(&judge.current_dir(&trap.notes).output().unwrap())["verdict"], "wrong-answer");
    trap.assert_nothing_is_left();
}
