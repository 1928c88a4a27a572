//! The search for a fix: each kind of edit in each language, and what is promised of the copy.

use std::fs;
use std::path::PathBuf;

use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::helpers::sample;
use crate::{Desk, assert_has, json, judge, root};

const C: &str = r#"#include <stdio.h>
int a[40][40];
int main() {
    int n, x = 0, y;
    scanf("%d", &n);
    y = n / 2;
    for (int k = 1; k <= n * n; k++) {
        a[x][y] = k;
        int p = (x - 1 + n) % n, q = (y + 1) % n;
        if (a[p][q] == 0) { x = p; y = q; }
        else x++;
    }
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) printf("%d ", a[r][c]);
        printf("\n");
    }
    return 0;
}
"#;

const PYTHON: &str = "n = int(input())
a = [[0] * n for _ in range(n)]
x, y = 0, n // 2
for k in range(1, n * n + 1):
    a[x][y] = k
    if k % n == 0:
        x += 1
    elif k % n != 0:
        x, y = (x - 1) % n, (y + 1) % n
for row in a:
    print(*row)
";

const JAVA: &str = r#"package homework;
public class Square {
    public static void main(String[] args) {
        int n = new java.util.Scanner(System.in).nextInt();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) System.out.print(n * ((r + c + 1 + n / 2) % n) + (r + 2 * c + 1) % n + 1 + " ");
            System.out.println();
        }
        System.exit(0);
    }
}
"#;

fn search(desk: &Desk, name: &str, source: impl AsRef<[u8]>) -> Value {
    desk.test(
        "magic-square",
        name,
        source,
        &["--fix-time", "300", "--time-limit", "1", "--save", "out"],
    )["fix"]
        .take()
}

/// Plants each set of slips in `right`. The fix must be `right` again, to the byte.
#[track_caller]
fn check(name: &str, right: &str, slips: &[&[(&str, &str)]]) {
    for slips in slips {
        let wrong =
            slips.iter().fold(right.to_owned(), |text, (right, wrong)| text.replace(right, wrong));
        let desk = Desk::new();
        let fix = search(&desk, name, &wrong);
        assert_eq!(fix["complete"], true, "{slips:?}");
        assert_eq!(desk.read(fix["saved"].as_str().unwrap()), right);
        assert_eq!(desk.read(name), wrong);
    }
}

#[test]
#[ignore = "needs gcc"]
fn slips_in_c_are_undone() {
    check(
        "a.c",
        C,
        &[
            &[("k <= n", "k < n")],
            &[("== 0", "= 0")],
            &[("x = 0,", "x = 1,")],
            &[("x++", "x--")],
            &[("y = q", "y = p")],
            &[("a[r][c]", "a[c][r]")],
            &[("(x - 1 + n)", "(x - 1)")],
            &[("(y + 1) % n", "y + 1 % n")],
            &[("&n", "n")],
            &[("return 0", "return 1")],
            &[("%d \", a", "%d,\", a")],
            &[("r < n", "r <= n"), ("c < n", "c <= n")],
            &[("k <= n", "k < n"), ("return 0", "return 1"), ("%d \", a", "%d\\t\", a")],
        ],
    );
}

#[test]
#[ignore = "needs Python and a JDK"]
fn slips_in_python_and_java_are_undone() {
    check(
        "a.py",
        PYTHON,
        &[
            &[("n * n + 1", "n * n")],
            &[("n // 2", "n / 2")],
            &[("[[0] * n for _ in range(n)]", "[[0] * n] * n")],
            &[("input()", "input('N: ')"), ("x += 1", "x -= 1")],
        ],
    );
    check(
        "a.java",
        JAVA,
        &[&[("r < n", "r <= n")], &[("+ \" \"", "+ \",\""), ("int c = 0", "int c = 1")]],
    );
}

#[test]
#[ignore = "needs g++"]
fn the_copy_keeps_its_encoding_and_its_line_ends() {
    let saved = |text: &str| {
        encoding_rs::GBK
            .encode(&format!("// 神奇的幻方\n{text}").replace('\n', "\r\n"))
            .0
            .into_owned()
    };
    let desk = Desk::new();
    let fix = search(&desk, "a.cpp", saved(&C.replace("k <= n", "k < n")));
    assert_eq!(fs::read(desk.at("out/magic-square-fixed-1.cpp")).unwrap(), saved(C));
    let edit = &fix["edits"][0];
    assert_eq!(
        (&edit["line"], &edit["before"]),
        (&8.into(), &"    for (int k = 1; k < n * n; k++) {".into())
    );
    assert_has(&edit["why"], "off by one");
}

#[test]
#[ignore = "needs gcc"]
fn an_array_is_enlarged_for_the_limits_and_never_to_hide_something_else() {
    let desk = Desk::new();
    let fix = search(&desk, "a.c", C.replace("40", "20"));
    let test = ["test", "magic-square", fix["saved"].as_str().unwrap(), "--json"];
    assert_eq!(json(&desk.run(&test))["warnings"], serde_json::json!([]));
    assert_eq!(fix["complete"], true);

    // What is left on the stack differs from machine to machine, so the program leaves it.
    let dirty = C.replace(
        "int a[40][40];\nint main() {",
        "__attribute__((noinline)) int go() {\n    int a[40][40];",
    ) + "__attribute__((noinline)) void soil() { volatile int b[2000]; for (int i = 0; i < 2000; i++) b[i] = 7; }\n\
           int main() { soil(); go(); return 0; }\n";
    assert_eq!(search(&desk, "b.c", dirty)["edits"][0]["after"], "    int a[40][40] = {0};");
}

#[test]
#[ignore = "needs gcc"]
fn a_hang_gets_one_edit_though_the_mended_program_takes_a_while() {
    // Twice the CPU time that a try gets otherwise, on any machine.
    let slow = C
        .replace("int a[", "#include <time.h>\nint a[")
        .replace("y = n / 2;", "y = 0;\n    for (int i = 1; i < n; i += 2) y++;")
        .replace("    return", "    while (clock() < CLOCKS_PER_SEC / 16);\n    return");
    check("a.c", &slow, &[&[("i += 2", "x += 2")]]);
}

#[test]
#[ignore = "needs gcc"]
fn a_fix_that_meets_another_failure_is_not_called_complete() {
    // No small edit mends the second mistake, which spoils only the large orders.
    let two = C
        .replace("k <= n", "k < n")
        .replace("int main", "#define printf(...) (n > 30 ? 0 : printf(__VA_ARGS__))\nint main");
    let desk = Desk::new();
    // This is CPU time, which a busy machine does not take away, and many times what the edit needs.
    let fix = desk.test("magic-square", "a.c", two, &["--fix-time", "10"])["fix"].take();
    assert_eq!(fix["complete"], false);
    assert_has(&fix["edits"][0]["after"], "k <= n");
    assert_eq!(
        desk.test("magic-square", "b.c", C.replace("k <= n", "k < n"), &["--no-fix"])["fix"],
        Value::Null
    );
}

/// The wrong programs that are named after the rule that mends them.
fn programs_by_rule() -> Vec<PathBuf> {
    let problems = fs::read_dir(root().join("testdata/wrong-programs/by-rule")).unwrap();
    let files = problems.flat_map(|problem| fs::read_dir(problem.unwrap().path()).unwrap());
    let is_a_test = |file: &PathBuf| file.extension().is_some_and(|it| it == "in" || it == "out");
    files.map(|file| file.unwrap().path()).filter(|file| !is_a_test(file)).sorted().collect()
}

#[test]
fn each_rule_has_a_program() {
    let programs = programs_by_rule();
    for snapshot in fs::read_dir(root().join("testdata/rules")).unwrap() {
        let rule = snapshot.unwrap().path();
        assert!(programs.iter().any(|it| it.file_stem() == rule.file_stem()), "{rule:?}");
    }
}

#[test]
#[ignore = "needs gcc, g++ and Python"]
fn each_rule_mends_the_program_that_is_named_after_it() {
    let mut missed = Vec::new();
    for file in sample(programs_by_rule(), 4) {
        let folder = file.parent().unwrap();
        let [name, rule] = [folder, &file].map(|it| it.file_stem().unwrap().to_str().unwrap());
        let problem = if folder.join("1.in").exists() { folder.to_str().unwrap() } else { name };
        let source = fs::read_to_string(&file).unwrap();
        let flags = source
            .lines()
            .flat_map(|line| line.split_once(" flags: "))
            .flat_map(|it| it.1.split(' '));
        let output = judge(&["test", problem, "--json", "--fix-time", "300"])
            .arg(&file)
            .args(flags)
            .output();
        let fix = json(&output.unwrap())["fix"].take();
        let is_by_the_rule = |edit: &Value| edit["rules"] == serde_json::json!([rule]);
        if fix["complete"] != true || !fix["edits"].as_array().unwrap().iter().all(is_by_the_rule) {
            missed.push(format!("{rule}: {fix}"));
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}
