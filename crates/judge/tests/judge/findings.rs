//! What the tools and the runs show, where the output is too erratic for a snapshot.

use pretty_assertions::assert_eq;

use crate::helpers::square;
use crate::{Desk, assert_has};

fn java(body: &str) -> String {
    format!(
        "public class Main {{ public static void main(String[] a) {{\nint n = new java.util.Scanner(System.in).nextInt();\n{body}\n}} }}"
    )
}

#[track_caller]
fn check(problem: &str, name: &str, source: &str, flags: &[&str], ids: &[&str], words: &str) {
    let report =
        Desk::new().test(problem, name, source, &[&["--no-fix", "--cases", "40"], flags].concat());
    assert_eq!(report["mistakes"], serde_json::json!(ids), "{source}\n{report}");
    assert_has(&report["diagnosis"], words);
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_compilers_or_a_sanitizers_finding_is_the_diagnosis() {
    let right = square("", "");
    for (name, source, id, words) in [
        ("a.c", right.replace("&n", "n"), "scanf-without-ampersand", "Line 5: `scanf`"),
        (
            "a.c",
            square("", "int sum; sum += getchar(); printf(\"%d\", sum);"),
            "uninitialised",
            "Line 4: `sum`",
        ),
        (
            "a.cpp",
            square("int f() { puts(\"\"); }", "f();"),
            "missing-return",
            "Line 2: This function",
        ),
        (
            "a.c",
            square("int a[9];", "a[getchar() - 552]++;"),
            "negative-index",
            "Line 4: The index here is -",
        ),
        (
            "a.c",
            square("", "int a[99999999]; a[getchar()] = 1; printf(\"%d\", a[getchar()]);"),
            "stack-overflow",
            "too large for the stack",
        ),
        (
            "a.c",
            square("", "printf(\"%d\", 7 / (getchar() / 99));"),
            "division-by-zero",
            "Line 4: This divides",
        ),
    ] {
        let flags = ["--time-limit", "0.2", "--output-limit", "1"];
        let report =
            Desk::new().test("magic-square", name, &source, &[&["--no-fix"], &flags[..]].concat());
        assert_has(&report["mistakes"], id);
        assert_has(&report["diagnosis"], words);
        assert!(!report["diagnosis"].to_string().contains("too small"), "{report}");
    }
}

#[test]
#[ignore = "needs Python and a JDK"]
fn an_exception_is_the_diagnosis() {
    check("magic-square", "a.py", "n = input()\nprint(n * n)", &[], &["wrong-type"], "Line 2: ");
    check("magic-square", "a.py", "input()\n\ninput()", &[], &["reads-past-the-end"], "Line 3: ");
    check(
        "magic-square",
        "a.java",
        &java("int[] b = {1}; b[n - 500]++;"),
        &[],
        &["negative-index"],
        "Line 3: The index here is -499",
    );
}

#[test]
#[ignore = "needs gcc, Python and a JDK"]
fn the_endless_loop_is_told_from_those_around_and_inside_it() {
    let loops = "for (int i = 0; i < 2; i++)\nwhile (n > 0)\nfor (int j = 0; j < 3; j++) n |= j;";
    let python =
        "n = int(input())\nwhile n:\n  i = 0\n  while i < 1:\n    j = 0\n    while j < 3: j += 1";
    let c =
        format!("#include <stdio.h>\nint main() {{ volatile int n; scanf(\"%d\", &n);\n{loops} }}");
    for (name, source) in [("a.c", &c), ("a.py", &python.to_owned()), ("a.java", &java(loops))] {
        check(
            "magic-square",
            name,
            source,
            &["--time-limit", "0.5"],
            &["never-ends"],
            "Line 4: This loop",
        );
    }
}

#[test]
#[ignore = "needs gcc"]
fn an_endless_loop_is_not_blamed_on_the_counter_that_it_overflows() {
    let source = square("int j;", "for (int i = 0; i < 2; j += 1000) {}");
    check(
        "magic-square",
        "a.c",
        &source,
        &["--time-limit", "0.5"],
        &["never-ends"],
        "Line 4: This loop",
    );
}

#[test]
#[ignore = "needs Python"]
fn what_is_plain_from_the_runs_is_said() {
    check("magic-square", "a.py", "input()", &[], &["prints-nothing"], "nothing");
    check("lizard-spock", "a.py", "print(6, 2)", &[], &["constant-output"], "`6 2`");
    check("magic-square", "a.py", "print(1)", &["--file-io", "m"], &["opens-no-files"], "m.out");
    check(
        "magic-square",
        "a.py",
        "print(1); open('m.out', 'w')",
        &["--file-io", "m"],
        &["prints-outside-the-file"],
        "m.out",
    );
    let one_letter = "n, m = map(int, input().split()); toys = [input().split() for _ in range(n)]; at = 0\n\
                      for _ in range(m):\n side, count = input().split()\n \
                      at = (at + int(count) * (-1 if side == toys[at][0] else 1)) % n\nprint(toys[at][1][0])";
    check("toy-circle", "a.py", one_letter, &[], &["one-letter-names"], "one letter");
}

#[test]
#[ignore = "needs Python"]
fn a_program_for_a_sibling_is_told_so() {
    let hands = "input(); cards = input() + input()\nfor seat in 'SWNE': print(seat + ':', cards[:2], cards[2:4])";
    check("bridge-deal", "a.py", hands, &[], &["solves-uva-555"], "UVa 555");
    let plans = "for _ in range(int(input())):\n a, b, c = map(int, input().split()); x = y = 0; plan = []\n \
                 while y != c:\n  if x == 0: x = a; plan += [1]\n  elif y == b: y = 0; plan += [4]\n  \
                 else: t = min(x, b - y); x -= t; y += t; plan += [6]\n print(len(plan), *plan)";
    check("water-jugs", "a.py", plans, &[], &["solves-luogu-p1432"], "P1432");
    let path = "n, m = map(int, input().split()); maze = [input().split() for _ in range(n)]\n\
                def go(path):\n r, c = path[-1]\n if (r, c) == (n - 1, m - 1): [print('(%d,%d)' % at) for at in path]\n \
                for y, x in (r + 1, c), (r, c + 1):\n  if y < n and x < m and maze[y][x] == '0': go(path + [(y, x)])\ngo([(0, 0)])";
    check("maze-path", "a.py", path, &[], &["solves-nowcoder-hj43"], "HJ43");
}
