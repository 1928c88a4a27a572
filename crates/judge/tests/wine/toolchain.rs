//! Finding and proving the tools of Windows, and saying where they differ from a judge's.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, os};

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::helpers::square_then;
use crate::programs::FEW_CASES;
use crate::{
    HERE, PREFIX, TESTDATA, TOOLS, cross_compile, desk, files, for_windows, json, on_drive_z,
    output, report, under_wine, wait_until, wine,
};

/// All that a report says in the judge's own words.
fn words(report: &Value) -> String {
    ["diagnosis", "warnings", "notes"].map(|key| report[key].to_string()).join(" ")
}

fn said(command: &mut Command) -> (Option<i32>, String) {
    let output = output(command);
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code(), text.split_whitespace().collect::<Vec<_>>().join(" "))
}

#[test]
#[ignore = "needs Wine"]
fn under_wine_a_right_program_is_built_as_a_judge_would() {
    let desk = desk();
    for (name, top, first) in [
        (
            "a.cpp",
            "#include <vector>",
            "int s = 0; for (int x : std::vector<int>{1, 2}) s += x; n += s - 3;",
        ),
        (
            "a.c",
            "",
            r#"long long x; long double y; sscanf("5000000000 1.5", "%lld %Lf", &x, &y); n += x * y != 7.5e9;"#,
        ),
        (
            "a.cpp",
            "#include <sstream>",
            r#"std::ostringstream s; s << 1e6; n += s.str() != "1e+06";"#,
        ),
        (
            "a.c",
            "int f(char s[][4]) { return puts == 0 || sscanf(s[0], \"\") > s[1][0]; }",
            r#"char s[2][4] = {"a", "b"}; n += f(s);"#,
        ),
        (
            "a.c",
            "int getch(void) { return 0; }\n#ifdef _WIN32\n#include <windows.h>\n#endif",
            "n += getch();",
        ),
    ] {
        fs::write(desk.path().join(name), square_then(top, first)).unwrap();
        let report = report(desk.path(), &["P2615", name, "--cases", "0", "--no-fix"]);
        assert_eq!(
            (&report["verdict"], &report["warnings"]),
            (&"accepted".into(), &Value::Array(Vec::new())),
            "{report}"
        );
        assert_eq!(words(&report).matches("sanitizers").count(), 1);
    }
}

#[test]
#[ignore = "needs Wine"]
fn under_wine_hidden_faults_and_differences_from_a_judge_are_named() {
    let desk = desk();
    for (top, first, verdict, sentence) in [
        ("int a[39], b[9];", "a[n] = 1;", "undefined-behaviour", "`a` has 39 places"),
        (
            "#include <vector>",
            "std::vector<char> v(1); v[n > 9] = 1;",
            "undefined-behaviour",
            "The index here is 1",
        ),
        (
            "#include <stdlib.h>\nint big;",
            "system(\"pause\"); big = n * 100000000;",
            "undefined-behaviour",
            "too large for the type `int`",
        ),
        (
            "",
            r#"long x; sscanf("5000000000", "%ld", &x); n += x != 5e9;"#,
            "wrong-answer",
            "`long` has 32 bits",
        ),
        ("long big;", "big = n * 100000000L;", "undefined-behaviour", "`long` has 32 bits"),
        ("#include <stdlib.h>", "n += RAND_MAX < 99999;", "wrong-answer", "`RAND_MAX` is 32767"),
        ("#define return return -1 +", "", "runtime-error", "exit code is not 0"),
        ("#include <conio.h>", "", "accepted", "Judges have no `conio.h`"),
        (
            "#include <conio.h>",
            "n += getch() != 0;",
            "wrong-answer|time-limit",
            "reads the keyboard",
        ),
        ("", r#"char s[9]; sprintf(s, "%I64d", 1LL);"#, "accepted", "write `%lld`"),
        ("template <class T> concept Any = true;", "", "compile-error", "an old one"),
    ] {
        fs::write(desk.path().join("a.cpp"), square_then(top, first)).unwrap();
        let report = report(desk.path(), &["P2615", "a.cpp", "--no-fix", "--std", "gnu++98"]);
        let is_expected = verdict.split('|').any(|it| report["verdict"] == it);
        assert!(is_expected && words(&report).contains(sentence), "{first}: {report}");
        assert_eq!(words(&report).contains("sanitizers"), verdict == "accepted");
    }
}

#[test]
#[ignore = "needs Wine"]
fn under_wine_an_editors_compiler_is_found_or_one_is_asked_for() {
    let desk = desk();
    let source = Path::new(TESTDATA).join("lizard-spock/programs/one-round-short.c");
    fs::copy(source, desk.path().join("猜拳.c")).unwrap();
    let test = || {
        let arguments = [&["test", "P1328", "猜拳.c", "--no-fix"][..], &FEW_CASES].concat();
        output(wine(desk.path(), "judge", &arguments).env_remove("WINEPATH"))
    };
    let user =
        files(PREFIX.join("drive_c/users"), "").into_iter().find(|it| !it.ends_with("Public"));
    let places = [
        // This build of GCC cannot link from a folder with a space in its name.
        PREFIX.join("drive_c/Dev-Cpp/MinGW64"),
        user.unwrap().join("AppData/Local/Programs/RedPanda-CPP/mingw32"),
    ];
    // An earlier run may have left one.
    places.iter().for_each(|place| _ = fs::remove_dir_all(place));
    let refusal = test();
    assert_eq!(refusal.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("Dev-C++"), "{refusal:?}");
    for place in &places {
        fs::create_dir_all(place.with_file_name("")).unwrap();
        os::unix::fs::symlink(TOOLS.join("Library/mingw-w64"), place).unwrap();
        let report = String::from_utf8(test().stdout).unwrap();
        fs::remove_file(place).unwrap();
        assert!(report.contains("One round too few") && !report.contains("Warning"), "{report}");

        let closing = report.lines().find(|line| line.contains(" explain ")).unwrap();
        fs::write(desk.path().join("pasted.bat"), format!("@{}\r\n", closing.trim())).unwrap();
        let mut pasted = under_wine(desk.path(), Path::new("cmd"), &["/c", "pasted.bat"]);
        assert!(said(&mut pasted).1.contains("== Answer =="), "{report}");
    }
}

#[test]
#[ignore = "needs Wine and MinGW"]
fn under_wine_the_stores_stub_is_no_compile_error() {
    let desk = desk();
    fs::write(desk.path().join("stub.c"), "int main(void) { return 9009; }").unwrap();
    fs::create_dir(desk.path().join("WindowsApps")).unwrap();
    cross_compile(&desk.path().join("stub.c"), &desk.path().join("WindowsApps/python.exe"), &[]);
    fs::write(desk.path().join("a.py"), "print(0)").unwrap();
    let test = |path: String| {
        let arguments = ["test", "P2615", "a.py", "--feedback", "verdict", "--cases", "0"];
        said(wine(desk.path(), "judge", &arguments).env("WINEPATH", path))
    };
    let stubs = on_drive_z(&desk.path().join("WindowsApps"));
    let (status, text) = test(stubs.clone());
    assert!(status == Some(2) && text.contains("python.org"), "{text}");
    let (status, text) = test(format!("{stubs};{}", on_drive_z(&TOOLS)));
    assert!(status == Some(1) && text.starts_with("wrong-answer"), "{text}");
}

#[test]
#[ignore = "needs Wine"]
fn under_wine_a_chinese_temporary_folder_does_no_harm() {
    let desk = desk();
    fs::create_dir(desk.path().join("临时")).unwrap();
    // Wine sets the variable afresh for the first program, so `cmd` must pass it on.
    let (temporary, judge) =
        (on_drive_z(&desk.path().join("临时")), on_drive_z(&for_windows("judge")));
    let line = format!("set TMP={temporary}&& {judge} test P2615 作业.cpp --no-fix --json");
    for (top, first, verdict) in
        [("", "n = m;", "compile-error"), ("int a[39], b[9];", "a[n] = 1;", "undefined-behaviour")]
    {
        fs::write(desk.path().join("作业.cpp"), square_then(top, first)).unwrap();
        let report = json(&mut under_wine(desk.path(), Path::new("cmd"), &["/c", &line]));
        assert_eq!(
            (&report["verdict"], &report["lines"][0]),
            (&verdict.into(), &6.into()),
            "{report}"
        );
    }
    assert_eq!(files(desk.path().join("临时"), "").len(), 0);
}

#[test]
#[ignore = "needs Wine and MinGW"]
fn under_wine_a_held_program_is_waited_for_and_gets_its_words_whole() {
    let desk = desk();
    cross_compile(&Path::new(HERE).join("wild.c"), &desk.path().join("scanner.exe"), &["-lntdll"]);
    fs::copy(desk.path().join("scanner.exe"), desk.path().join("fresh.exe")).unwrap();
    let mut scanner = under_wine(desk.path(), Path::new("scanner.exe"), &["hold", "fresh.exe"]);
    let mut scanner = scanner.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| desk.path().join("held").exists());
    let words = ["a b", "", r#"say "\"hi"#, r"c:\a b\", "x&y"];
    let test = ["P2615", "--cases", "0", "--", r".\fresh.exe", "echo"];
    let report = report(desk.path(), &[&test[..], &words].concat());
    scanner.wait().unwrap();
    assert_eq!(report["output"], words.map(|word| format!("<{word}>")).concat());
}

#[test]
#[ignore = "needs Wine"]
fn under_wine_java_prints_chinese() {
    let desk = desk();
    fs::create_dir(desk.path().join("hello")).unwrap();
    fs::write(desk.path().join("hello/1.in"), "1\n").unwrap();
    fs::write(desk.path().join("hello/1.out"), "你好\n").unwrap();
    let source =
        r#"class A { public static void main(String[] a) { System.out.println("你好"); } }"#;
    fs::write(desk.path().join("A.java"), source).unwrap();
    let report = report(desk.path(), &["hello", "A.java", "--time-limit", "60"]);
    assert_eq!(report["verdict"], "accepted", "{report}");
}

#[test]
#[ignore = "needs Wine"]
fn under_wine_the_solutions_and_checkers_that_are_exported_build_as_cpp_98() {
    let source = Path::new(HERE).join("../../src");
    let frame = fs::read_to_string(source.join("package/checker_frame.cpp")).unwrap();
    let constants = "const bool KEEPS_LINES = 1, IGNORES_CASE = 1, READS_NUMBERS = 1, SPARES_WHOLE_NUMBERS = 1;\n\
                     const double ABSOLUTE = 0, RELATIVE = 0;\n";
    let desk = desk();
    let mut all: Vec<_> = files(source.join("problems"), "")
        .iter()
        .flat_map(|it| files(it, "solution.cpp"))
        .collect();
    for part in
        ["package/line_checker.cpp", "package/word_checker.cpp", "problems/water_jugs/checker.cpp"]
    {
        let path = desk.path().join(part.replace('/', "-"));
        let function = fs::read_to_string(source.join(part)).unwrap();
        fs::write(&path, format!("{frame}{constants}{function}")).unwrap();
        all.push(path);
    }
    assert!(all.len() >= 13);
    for path in all {
        let flags = [
            "-std=gnu++98",
            "-Werror",
            "-fsyntax-only",
            path.file_name().unwrap().to_str().unwrap(),
        ];
        let compiler = TOOLS.join("Library/mingw-w64/bin/g++.exe");
        let built = said(&mut under_wine(path.parent().unwrap(), &compiler, &flags));
        assert_eq!(built, (Some(0), String::new()), "{path:?}");
    }
}
