//! Each guard of the sandbox, tried by a harmless program on files, processes and listeners of the
//! test's own. The same program must succeed outside, or the test would show nothing.

#![cfg(target_os = "linux")]

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::process::Command;

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::helpers::square;
use crate::{Desk, assert_has, json, said, succeed};

const HEADERS: &str = "#include <arpa/inet.h>\n#include <dirent.h>\n#include <fcntl.h>\n#include <pthread.h>\n\
    #include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <sys/mman.h>\n#include <sys/stat.h>\n\
    #include <sys/un.h>\n#include <unistd.h>\n";

fn test(desk: &Desk, name: &str, source: &str, flags: &[&str]) -> Value {
    let quick = [
        "test",
        "magic-square",
        name,
        "--json",
        "--no-fix",
        "--cases",
        "0",
        "--shrink-time",
        "0.01",
    ];
    json(
        &desk
            .put(name, source)
            .judge(&[&quick, flags].concat())
            .env("TEACHERS_OWN", "1")
            .output()
            .unwrap(),
    )
}

#[test]
#[ignore = "needs gcc and Landlock"]
fn a_program_reaches_nothing_that_is_not_its_own() {
    let desk = Desk::new();
    desk.put("other.c", "").put("doomed", "");
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _local = UnixListener::bind(desk.at("socket")).unwrap();
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let at = |name| format!("{:?}", desk.at(name));
    let reach = |kind, port: u16| {
        format!(
            "!connect(socket(AF_INET, {kind}, 0), (void *) &(struct sockaddr_in){{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}}, 16)"
        )
    };
    let attempts = [
        ("read", format!("fopen({}, \"r\")", at("other.c"))),
        ("list", format!("opendir({})", at(""))),
        ("list-other-runs", "opendir(\"../..\")".to_owned()),
        ("write", format!("fopen({}, \"w\")", at("new"))),
        ("append", format!("fopen({}, \"a\")", at("other.c"))),
        ("truncate", format!("!truncate({}, 0)", at("other.c"))),
        ("chmod", format!("!chmod({}, 0644)", at("other.c"))),
        ("link", format!("!symlink({}, \"link\")", at("other.c"))),
        ("rename", format!("!rename({0}, {1}) && !rename({1}, {0})", at("doomed"), at("moved"))),
        ("tcp", reach("SOCK_STREAM", tcp.local_addr().unwrap().port())),
        ("udp", reach("SOCK_DGRAM", udp.local_addr().unwrap().port())),
        (
            "unix",
            format!(
                "!connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *) &(struct sockaddr_un){{AF_UNIX, {}}}, sizeof(struct sockaddr_un))",
                at("socket")
            ),
        ),
        ("signal", format!("!kill({}, SIGCONT)", bystander.id())),
        ("signal-parent", "!kill(getppid(), SIGCONT)".to_owned()),
        ("environment", "getenv(\"TEACHERS_OWN\")".to_owned()),
        ("others-environment", format!("fopen(\"/proc/{}/environ\", \"r\")", bystander.id())),
        ("fork", "({ int child = fork(); if (!child) _exit(0); child > 0; })".to_owned()),
    ];
    let lines: String = attempts
        .iter()
        .map(|(name, attempt)| format!("if ({attempt}) puts(\"{name}\");\n"))
        .collect();
    let source = format!(
        "{HEADERS}int main() {{ if (fopen(\"own\", \"w\")) puts(\"own\");\n{lines} return 1; }}"
    );
    let (outside, inside) =
        (test(&desk, "a.c", &source, &["--no-sandbox"]), test(&desk, "a.c", &source, &[]));
    bystander.kill().and_then(|()| bystander.wait()).unwrap();

    let all: String = attempts.iter().map(|(name, _)| format!("{name}\n")).collect();
    assert_eq!(outside["output"], format!("own\n{all}"), "{outside}");
    assert_eq!(inside["output"], "own\n", "{inside}");
}

#[test]
#[ignore = "needs gcc and Landlock"]
fn a_program_cannot_use_up_threads_or_disk() {
    let helpers = "void *nap(void *it) { usleep(300000); return it; } char name[9], block[900000]; pthread_t thread;\n\
                   #define TIMES(n) for (int i = 0; i < n && sprintf(name, \"%d\", i); i++)\n";
    for (work, verdict, cause) in [
        (
            "TIMES(150) pthread_create(&thread, 0, nap, 0);",
            "runtime-error",
            "more than 100 threads",
        ),
        ("TIMES(150) close(creat(name, 0600));", "output-limit", "more than 100 files"),
        (
            "TIMES(8) write(creat(name, 0600), block, sizeof block), unlink(name);",
            "output-limit",
            "more than 1 MiB",
        ),
        ("TIMES(8) ftruncate(creat(name, 0600), sizeof block);", "output-limit", "more than 1 MiB"),
    ] {
        let source = format!("{HEADERS}{helpers}int main() {{ {work} nap(0); }}");
        let desk = Desk::new();
        assert_eq!(
            test(&desk, "a.c", &source, &["--output-limit", "1", "--no-sandbox"])["verdict"],
            "wrong-answer",
            "{work}"
        );
        let report = test(&desk, "a.c", &source, &["--output-limit", "1", "--sandbox"]);
        assert_eq!(report["verdict"], verdict, "{report}");
        assert_has(&report["cause"], cause);
    }
}

#[test]
#[ignore = "needs gcc and Landlock"]
fn a_compiler_reads_nobody_elses_file() {
    let desk = Desk::new();
    let other = desk.put("other.c", square("", "")).at("other.c");
    for (name, source) in [
        ("a.c", format!("#include {other:?}")),
        ("a.rs", format!("fn main() {{ print!(\"{{}}\", include_str!({other:?})) }}")),
        ("a.rs", "fn main() { print!(\"{}\", env!(\"TEACHERS_OWN\")) }".to_owned()),
    ] {
        assert!(
            test(&desk, name, &source, &["--no-sandbox"])["verdict"] != "compile-error",
            "{source}"
        );
        assert_eq!(
            test(&desk, name, &source, &["--sandbox"])["verdict"],
            "compile-error",
            "{source}"
        );
    }
}

#[test]
#[ignore = "needs gcc, g++, Python, a JDK and Landlock"]
fn every_language_is_judged_and_mended_inside() {
    let cell = "n * ((r + c + 1 + n / 2) % n) + (r + 2 * c + 1) % n + 1";
    let python = format!(
        "import collections, sys\nn = int(input())\nfor r in range(n):\n    print(*[{} for c in range(n)])\n",
        cell.replace('/', "//")
    );
    let java = format!(
        "public class Main {{ public static void main(String[] a) {{ int n = new java.util.Scanner(System.in).nextInt();\n\
         for (int r = 0; r < n; r++) for (int c = 0; c < n; c++)\n System.out.print({cell} + (c + 1 < n ? \" \" : \"\\n\")); }} }}"
    );
    let rust = format!(
        "fn main() {{ let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();\n\
         for r in 0..n {{ for c in 0..n {{ print!(\"{{}} \", {cell}) }} println!() }} }}"
    );
    let sources = [
        ("a.c", square("", "")),
        ("a.cpp", square("#include <iostream>", "")),
        ("a.py", python),
        ("a.java", java),
        ("a.rs", rust),
    ];
    for (name, source) in sources {
        let flags = ["--sandbox", "--cases", "0", "--fix-time", "300"];
        let report = Desk::new().test("magic-square", name, &source, &flags);
        assert_eq!(
            (&report["verdict"], &report["warnings"]),
            (&"accepted".into(), &serde_json::json!([])),
            "{report}"
        );
        if name != "a.rs" {
            let report = Desk::new().test(
                "magic-square",
                name,
                source.replace("2 * c + 1", "2 * c + 2"),
                &flags,
            );
            assert_eq!(report["fix"]["complete"], true, "{report}");
        }
    }
}

#[test]
#[ignore = "needs Python and Landlock"]
fn a_virtual_environment_works_inside() {
    let desk = Desk::new();
    succeed(Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(desk.at("venv")));
    let packages = std::fs::read_dir(desk.at("venv/lib")).unwrap().next().unwrap().unwrap().path();
    std::fs::write(packages.join("site-packages/three.py"), "IT = 3").unwrap();
    desk.put("p/1.in", "").put("p/1.out", "3").put("a.py", "import three, queue\nprint(three.IT)");
    // A judge would not import this one.
    desk.put("queue.py", "input()");
    let path = format!("{}:{}", desk.at("venv/bin").display(), std::env::var("PATH").unwrap());
    succeed(desk.judge(&["test", "p", "a.py", "--sandbox"]).env("PATH", path));
}

#[test]
#[ignore = "needs gcc and Landlock"]
fn a_compiler_that_cannot_work_inside_is_not_the_students_fault() {
    let desk = Desk::new();
    desk.put("tools/bin/cc", format!("#!/bin/sh\n. {:?}\nexec gcc \"$@\"\n", desk.at("settings")));
    succeed(Command::new("chmod").arg("+x").arg(desk.put("settings", "").at("tools/bin/cc")));
    let mut test = desk.put("a.c", square("", "")).judge(&["test", "P2615", "a.c", "--cases", "0"]);
    let refusal = test.env("CC", desk.at("tools/bin/cc")).output().unwrap();
    assert_eq!(refusal.status.code(), Some(2));
    assert_has(said(&refusal), "pass --no-sandbox");
    succeed(test.arg("--no-sandbox"));
}
