//! The Windows programs, under Wine. `just test-windows` builds them, and then runs these.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

#[path = "../judge/client.rs"]
mod client;
#[path = "../judge/helpers.rs"]
mod helpers;
mod page;
mod programs;
mod toolchain;

use std::io::Seek;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;
use std::{fs, io};

use common::testing::command_in;
use pretty_assertions::assert_eq;
use serde_json::Value;
use tempfile::TempDir;

use crate::helpers::wait_until;

const JUDGE: &str = env!("CARGO_BIN_EXE_judge");
const HERE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/wine");
const TESTDATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata");

/// Wine's drive C and its settings.
static PREFIX: LazyLock<PathBuf> = LazyLock::new(|| {
    let prefix = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wine");
    fs::create_dir_all(&prefix).unwrap();
    // Left alone, the server stops between two programs, and one that starts just then is lost.
    let mut server = Command::new("wineserver");
    server.arg("-p30").env("WINEPREFIX", &prefix).stdout(Stdio::null()).stderr(Stdio::null());
    // It fails if one is running already, which does as well.
    server.status().unwrap();
    let mut boot = at_fixed_addresses(&prefix, "wineboot");
    boot.arg("--init").env("WINEPREFIX", &prefix).env("WINEDLLOVERRIDES", "mscoree,mshtml=");
    assert!(boot.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
    let library = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !library.exists() {
        cross_compile(&Path::new(HERE).join("random.c"), &library, &["-shared", "-ladvapi32"]);
    }
    prefix
});

/// Where `.ci/windows-tools` has put GCC 5.3, Python and Java for Windows.
static TOOLS: LazyLock<PathBuf> = LazyLock::new(|| {
    let script = Path::new(TESTDATA).join("../.ci/windows-tools");
    let output = Command::new(script).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().into()
});

/// Debian's Wine fails to start one process in some thousands, when Linux has by chance put its heap
/// where Windows keeps a shared page. `setarch` turns that chance off, for its children too.
fn at_fixed_addresses(folder: &Path, program: &str) -> Command {
    let mut command = command_in(folder, "setarch");
    command.args(["--addr-no-randomize", program]);
    command
}

/// A path of this machine as Wine spells it.
fn on_drive_z(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', "\\")
}

fn cross_compile(source: &Path, program: &Path, flags: &[&str]) {
    let compiler = if source.extension().unwrap() == "c" { "gcc" } else { "g++" };
    let mut command = Command::new(format!("x86_64-w64-mingw32-{compiler}"));
    command
        .args(["-w", "-static", "-DONLINE_JUDGE"])
        .arg(source)
        .arg("-o")
        .arg(program)
        .args(flags);
    assert!(command.status().unwrap().success(), "{command:?}");
}

fn native(name: &str) -> String {
    Path::new(JUDGE).with_file_name(name).display().to_string()
}

fn for_windows(name: &str) -> PathBuf {
    let built = Path::new(JUDGE).ancestors().nth(2).unwrap().join("x86_64-pc-windows-gnu/debug");
    built.join(name).with_extension("exe")
}

fn wine(folder: &Path, name: &str, arguments: &[&str]) -> Command {
    under_wine(folder, &for_windows(name), arguments)
}

fn under_wine(folder: &Path, program: &Path, arguments: &[&str]) -> Command {
    let mut command = at_fixed_addresses(folder, "wine");
    command.arg(program).args(arguments).stdin(Stdio::null());
    command.env("WINEPREFIX", &*PREFIX).env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8");
    let tools = ["Library/mingw-w64/bin", "", "Library/lib/jvm/bin"];
    command.env("WINEPATH", tools.map(|it| on_drive_z(&TOOLS.join(it))).join(";"));
    // Wine would hold a crashed program in its debugger.
    command.env("WINEDLLOVERRIDES", "winedbg.exe=d");
    command
}

/// Wine's own services would hold a pipe open long after the program has gone, so files are used.
fn output(command: &mut Command) -> Output {
    let files = [(); 2].map(|()| tempfile::tempfile().unwrap());
    let status = command
        .stdout(files[0].try_clone().unwrap())
        .stderr(files[1].try_clone().unwrap())
        .status();
    let [stdout, stderr] = files.map(|mut file| {
        file.rewind().and_then(|()| io::read_to_string(file)).unwrap().into_bytes()
    });
    Output { status: status.unwrap(), stdout, stderr }
}

fn report(folder: &Path, arguments: &[&str]) -> Value {
    json(&mut wine(folder, "judge", &[&["test", "--json"], arguments].concat()))
}

fn json(command: &mut Command) -> Value {
    let output = output(command);
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

/// A folder with a Chinese name and a space in it.
fn desk() -> TempDir {
    tempfile::Builder::new().prefix("张三 的作业").tempdir().unwrap()
}

fn files(folder: impl AsRef<Path>, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|path| path.to_str().unwrap().ends_with(ending)).collect();
    paths.sort();
    paths
}

fn problems() -> impl Iterator<Item = (String, PathBuf)> {
    let folders =
        files(TESTDATA, "").into_iter().filter(|folder| folder.join("sample.in").exists());
    folders.map(|folder| (folder.file_name().unwrap().display().to_string(), folder))
}

#[test]
#[ignore = "needs Wine and MinGW"]
fn under_wine_the_solvers_print_the_same_bytes() {
    let mut cases = 0;
    for (problem, folder) in problems() {
        for case in files(&folder, ".in") {
            let flags = fs::read_to_string(case.with_extension("args")).unwrap_or_default();
            let mut words: Vec<&str> = flags.split_whitespace().collect();
            words.push(case.file_name().unwrap().to_str().unwrap());
            if case.ends_with("sample.in") {
                words.extend(["--explain", "--lang", "zh"]);
            }
            let expected = command_in(&folder, &native(&problem)).args(&words).output().unwrap();
            assert_eq!(output(&mut wine(&folder, &problem, &words)), expected, "{case:?}");
            cases += 1;
        }
    }
    assert!(cases > 100);
}

fn is_running(marker: &str) -> bool {
    let lines =
        files("/proc", "").into_iter().flat_map(|process| fs::read(process.join("cmdline")));
    lines
        .into_iter()
        .any(|line| String::from_utf8_lossy(&line).contains(&format!("sleep\0{marker}")))
}

#[test]
#[ignore = "needs Wine and MinGW"]
fn under_wine_each_way_of_running_wild_has_its_verdict() {
    let (desk, marker) = (desk(), format!("marker-{}", std::process::id()));
    cross_compile(&Path::new(HERE).join("wild.c"), &desk.path().join("wild.exe"), &["-lntdll"]);
    let arguments = |flags: &[&'static str], way| {
        [
            &["magic-square", "--cases", "0", "--shrink-time", "0.01"],
            flags,
            &["--", r".\wild.exe", way, &marker],
        ]
        .concat()
    };
    let quick = &["--time-limit", "0.3"][..];
    for (flags, way, verdict, cause) in [
        (quick, "spin", "time-limit", "CPU time"),
        (quick, "parent", "time-limit", "slept or waited"),
        (&["--output-limit", "1", "--time-limit", "30"], "flood", "output-limit", "1 MiB"),
        (&["--memory-limit", "60", "--time-limit", "30"], "hog", "memory-limit", "60 MiB"),
        (&[], "pointer", "runtime-error", "access violation"),
        (&[], "divide", "runtime-error", "division by zero"),
        (&[], "overflow", "runtime-error", "stack overflow"),
        (&[], "exit", "runtime-error", "exit code 3"),
        (&[], "orphan", "wrong-answer", "empty"),
        (&[], "leave-open", "wrong-answer", "kept"),
    ] {
        let report = report(desk.path(), &arguments(flags, way));
        assert!(
            report["verdict"] == verdict && report["cause"].as_str().unwrap().contains(cause),
            "{way}: {report}"
        );
        wait_until(|| !is_running(&marker));
    }

    // Wine turns SIGINT into Ctrl-C only on a console. Being killed is the harder case.
    let mut judge = wine(
        desk.path(),
        "judge",
        &[&["test"], &arguments(&["--time-limit", "600"], "parent")[..]].concat(),
    );
    let mut judge = judge.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| is_running(&marker));
    judge.kill().and_then(|()| judge.wait()).unwrap();
    wait_until(|| !is_running(&marker));
}

#[test]
#[ignore = "needs Wine and MinGW"]
fn under_wine_exports_have_the_same_bytes() {
    let desk = desk();
    for (problem, format) in [("water-jugs", "hydro"), ("lamp-toggle", "luogu")] {
        let export =
            |out| ["export", problem, "--format", format, "--lang", "zh", "--force", "--out", out];
        assert!(output(&mut wine(desk.path(), "judge", &export("题目.zip"))).status.success());
        assert!(output(command_in(desk.path(), JUDGE).args(export("linux.zip"))).status.success());
        assert!(
            fs::read(desk.path().join("题目.zip")).unwrap()
                == fs::read(desk.path().join("linux.zip")).unwrap()
        );
    }
}

#[test]
#[ignore = "needs Wine and MinGW"]
fn under_wine_the_guard_fails_its_proof_and_so_grading_has_no_sandbox() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    fs::write(folder.path().join("class/张三.pas"), "").unwrap();
    let arguments = ["grade", "P2615", "class", "--out", "out", "--no-sandbox"];
    let refusal = output(&mut wine(folder.path(), "judge", &arguments[..5]));
    assert_eq!(refusal.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("pass --no-sandbox"));
    assert!(output(&mut wine(folder.path(), "judge", &arguments)).status.success());
    let grades = fs::read_to_string(folder.path().join("out/grades.csv")).unwrap();
    assert!(grades.contains("张三,magic-square,张三.pas,,unsupported"), "{grades}");
}
