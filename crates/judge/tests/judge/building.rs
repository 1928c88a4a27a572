//! Finding the compiler and the standard, and what is said of a file that does not build.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use pretty_assertions::assert_eq;

use crate::helpers::square;
use crate::{Desk, assert_has, json, said};

#[test]
#[ignore = "needs gcc and g++"]
fn a_source_is_built_under_any_standard_that_takes_it() {
    for (name, top, first, warning) in [
        (
            "a.cpp",
            "#include <iostream>\nusing namespace std; int size;",
            "size = 1;",
            "`size` clashes",
        ),
        (
            "a.cpp",
            "#include <iostream>\nusing namespace std; int rank[3];",
            "rank[0] = 1;",
            "`rank` clashes",
        ),
        ("a.cpp", "template <class T> concept Any = true;", "", "-std=gnu++20"),
        ("a.cpp", "int unix;", "", "-std=c++14"),
        ("a.c", "#include <string.h>\nint index;", "", "`index` clashes"),
        ("a.c", "int getline(char s[]) { return 0; }", "", "`getline` clashes"),
        ("a.c", "int restrict = 0;", "", "-std=gnu89"),
    ] {
        let report = Desk::new().test("magic-square", name, square(top, first), &["--cases", "0"]);
        assert_eq!(report["verdict"], "accepted", "{report}");
        assert_has(&report["warnings"], warning);
    }
}

#[test]
#[ignore = "needs g++"]
fn a_chosen_standard_is_the_only_one() {
    let (desk, source) = (Desk::new(), square("template <class T> concept Any = true;", ""));
    let test = |standard| {
        desk.test("magic-square", "a.cpp", &source, &["--cases", "0", "--std", standard])
    };
    assert_eq!(test("c++14")["verdict"], "compile-error");
    assert_eq!(test("c++20")["warnings"], serde_json::json!([]));
    for (standard, complaint) in
        [("c99", "another language"), ("c++42", "refuses its flags"), ("14", "a standard such as")]
    {
        let output = desk.run(&["test", "magic-square", "a.cpp", "--std", standard]);
        assert_eq!(output.status.code(), Some(2));
        assert_has(said(&output), complaint);
    }
}

#[test]
#[ignore = "needs gcc"]
fn the_variables_work_as_for_make() {
    let desk = Desk::new();
    desk.put("my tools/cc", "#!/bin/sh\nexec gcc \"$@\"\n")
        .put("include/one.h", "int one = ONE + TWO;");
    fs::set_permissions(desk.at("my tools/cc"), fs::Permissions::from_mode(0o755)).unwrap();
    desk.put("a.c", square("#include <one.h>", ""));
    for (compiler, flags) in [
        ("'./my tools/cc' -DONE=1", "-Iinclude '-DTWO=1 + 1'"),
        ("my tools/cc", "-I include -DONE=1 -DTWO=2"),
    ] {
        let mut test = desk.judge(&["test", "magic-square", "a.c", "--json", "--cases", "0"]);
        let report = json(&test.env("CC", compiler).env("CFLAGS", flags).output().unwrap());
        assert_eq!(
            (&report["verdict"], &report["warnings"]),
            (&"accepted".into(), &serde_json::json!([]))
        );
    }
}

#[test]
#[ignore = "needs gcc, g++ and Python"]
fn a_file_that_does_not_build_gets_one_sentence() {
    let utf_16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gbk_semicolon = [b"int main() {\nreturn 0", &[0xa3, 0xbb][..], b"\n}"].concat();
    let rows: [(&str, Vec<u8>, &str); 10] = [
        ("a.cpp", square("#include \"stdafx.h\"", "").into(), "Line 2: `stdafx.h` exists only"),
        (
            "a.c",
            square("", "scanf_s(\"\");").into(),
            "Line 4: Only compilers for Windows have `scanf_s`",
        ),
        (
            "a.cpp",
            square("__int64 big;", "").into(),
            "Line 2: Only compilers for Windows have `__int64`",
        ),
        ("a.cpp", "\nvoid main() {}".into(), "Line 2: `main` must return `int`"),
        ("a.cpp", square("// 注释：\nint f（int a）;", "").into(), "Line 3: `（` is a full-width"),
        ("a.c", gbk_semicolon, "Line 2: `；` is a full-width"),
        ("a.py", "print('：')\nif 1：pass".into(), "Line 2: `：` is a full-width"),
        ("a.py", utf_16("print(1)"), "UTF-16"),
        ("a.cpp", square("#include <math.h>\nint y1;", "").into(), "Line 3: The name `y1`"),
        ("a.c", square("int all[200000000] = {1};", "").into(), "limit of 128 MiB"),
    ];
    for (name, source, sentence) in rows {
        let report = Desk::new().test("magic-square", name, source, &[]);
        assert_eq!(report["verdict"], "compile-error", "{sentence}: {report}");
        assert_has(&report["diagnosis"], sentence);
    }
}

#[test]
#[ignore = "needs gcc"]
fn the_original_judges_limits_are_the_defaults() {
    let top = "#include <stdlib.h>\n#include <string.h>\n#include <time.h>\nvoid *volatile kept;\n\
               __attribute__((constructor)) void waste() { if (getchar() && !fseek(stdin, 0, SEEK_END) && \
               ftell(stdin) > 40000) { memset(kept = malloc(40 << 20), 1, 40 << 20); while (clock() < 1100000); } \
               rewind(stdin); }\n";
    let right = fs::read_to_string(
        crate::root().join("testdata/contest-rank/programs/right-with-tries-in-a-short.c"),
    );
    let source = format!(
        "#include <stdio.h>\n{top}{}",
        right.unwrap().replace("short t", "int t").replace("%hd", "%d")
    );
    let cause = |limits: &[&str]| {
        let flags = [&["--cases", "0", "--no-fix", "--shrink-time", "0.01"], limits].concat();
        Desk::new().test("contest-rank", "a.c", &source, &flags)["cause"].take()
    };
    assert_has(cause(&["--time-limit", "5"]), "more than 32 MiB");
    assert_has(cause(&["--memory-limit", "99"]), "more than 1 s");
    assert!(cause(&["--time-limit", "5", "--memory-limit", "99"]).is_null());
}

#[test]
#[ignore = "needs Python"]
fn a_long_traceback_keeps_its_last_line() {
    let source = "import sys\nsys.setrecursionlimit(9000)\ndef a(n): return b(n)\n\
                  def b(n): return a(n - 1) if n else {}['lost']\na(3000)";
    let output = Desk::new().put("a.py", source).run(&["test", "magic-square", "a.py", "--no-fix"]);
    assert_has(crate::text(&output.stdout), "\n  KeyError: 'lost'\n");
}

#[test]
fn a_folder_or_a_second_ending_gets_advice() {
    let desk = Desk::new();
    desk.put("work/main.cpp", "").put("a.cpp.txt", "");
    for (path, advice) in [
        ("work", "such as: work/main.cpp"),
        ("a.cpp.txt", "rename it to a.cpp."),
        ("a.cpp", "a.cpp.txt has a second ending"),
    ] {
        assert_has(said(&desk.run(&["test", "magic-square", path])), advice);
    }
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_without_the_all_in_one_header_is_given_one() {
    // This one searches a copy of the C++ headers' folders that lacks it, as Apple's clang does.
    let desk = Desk::new();
    let script = r#"flags=; for from in $(g++ -xc++ -E -v /dev/null 2>&1 | grep '^ /.*/c++/[^ ]*$'); do
        mkdir -p "copy$from" && cp -r "$from/." "copy$from" && rm -f "copy$from/bits/stdc++.h"; flags="$flags -isystem $PWD/copy$from"; done; echo $flags"#;
    let flags = crate::succeed(
        std::process::Command::new("sh").args(["-c", script]).current_dir(desk.at("")),
    );
    desk.put(
        "a.cpp",
        square(
            "#include <bits/stdc++.h>\n#ifdef _GLIBCXX_REGEX\n#error GCC's own\n#endif",
            "std::map<int, std::string> m;",
        ),
    );
    let mut test = desk.judge(&["test", "magic-square", "a.cpp", "--json", "--cases", "0"]);
    let report = json(&test.env("CXXFLAGS", format!("-nostdinc++ {flags}")).output().unwrap());
    assert_eq!(report["verdict"], "accepted", "{report}");
}

/// Tests a right C++ program with a shell `script` as its compiler.
fn with_compiler(script: &str, arguments: &[&str]) -> (Desk, std::process::Output) {
    let desk = Desk::new();
    desk.put("cxx", format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(desk.at("cxx"), fs::Permissions::from_mode(0o755)).unwrap();
    for name in ["a", "b", "c", "d"] {
        desk.put(&format!("class/{name}.cpp"), square("#include <bits/stdc++.h>", ""));
    }
    let mut judge = desk.judge(&[arguments, &["--no-sandbox", "--cases", "0"]].concat());
    let output = judge.env("CXX", desk.at("cxx")).output().unwrap();
    (desk, output)
}

#[test]
fn a_broken_compiler_is_no_compile_error() {
    for script in ["echo 'cannot execute cc1plus' >&2; exit 1", "kill -SEGV $$"] {
        let (_, output) = with_compiler(script, &["test", "magic-square", "class/a.cpp"]);
        assert_eq!(output.status.code(), Some(2));
        assert_has(said(&output), "does not work, even on a program that is right");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_that_once_fails_to_start_its_parts_is_tried_again() {
    let script = r#"refused="$(dirname "$0")/refused"
        for word; do case "$word" in *.cpp) [ -e "$refused" ] || ! grep -q scanf "$word" || {
            echo "g++.exe: error: CreateProcess: No such file or directory" | tee "$refused" >&2; exit 1; } ;; esac; done
        exec g++ "$@""#;
    let (desk, output) = with_compiler(script, &["test", "magic-square", "class/a.cpp", "--json"]);
    assert_has(desk.read("refused"), "CreateProcess");
    assert_eq!(json(&output)["verdict"], "accepted");
}

#[test]
#[ignore = "needs g++"]
fn a_precompiled_header_that_will_not_load_is_done_without() {
    let script = r#"case "$*" in *c++-header*) exit 0 ;;
        *" -I "*) echo "a.cpp:2:1: fatal error: had to relocate PCH" | tee refused >&2; exit 1 ;; esac; exec g++ "$@""#;
    let (desk, _) =
        with_compiler(script, &["grade", "magic-square", "class", "--out", "out", "--scores-only"]);
    assert_has(desk.read("refused"), "PCH");
    assert_eq!(desk.read("out/grades.csv").matches(",100,accepted").count(), 4);
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_whose_own_standard_is_old_is_asked_for_a_judges() {
    let script = r#"case "$*" in *-std=*) ;; *) set -- -std=gnu++98 "$@" ;; esac; echo "$@" >>said; exec g++ "$@""#;
    let (desk, output) = with_compiler(script, &["test", "magic-square", "class/a.cpp", "--json"]);
    assert_eq!(json(&output)["warnings"], serde_json::json!([]));
    assert_eq!(desk.read("said").matches("-std=gnu++98").count(), 1);
    assert_has(desk.read("said").lines().last().unwrap(), "-std=gnu++14");
}
