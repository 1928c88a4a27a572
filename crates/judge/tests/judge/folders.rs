//! A problem of the user's own: a folder of tests, or one with a description.

use std::fs::{self, File};
use std::io::Read;
use std::process::{Command, Stdio};

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::exports::{compile, damaged, elements, unzip};
use crate::helpers::sample;
use crate::{Desk, JUDGE, assert_has, json, root, run, said, succeed, text};

const SUM: &str = "#include <stdio.h>\nint main() {\n long long a, b;\n scanf(\"%lld %lld\", &a, &b);\n printf(\"%lld\\n\", a + b);\n}\n";

/// A desk with the folder `p`, whose reference is `source`. The description starts on line 4.
fn described(source: &str, input: &str, more: &str) -> Desk {
    let desk = Desk::new();
    desk.put(
        "p/problem.toml",
        format!("version = 1\nreference = 'r.c'\ninput = '''\n{input}\n'''\n{more}"),
    )
    .put("p/r.c", source);
    desk
}

#[track_caller]
fn assert_refused(desk: &Desk, arguments: &[&str], words: &[&str]) {
    let output = desk.run(arguments);
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    words.iter().for_each(|words| assert_has(said(&output), words));
}

#[test]
#[ignore = "needs gcc"]
fn tests_alone_give_the_smallest_failure_a_fix_and_scores() {
    let desk = Desk::new();
    desk.put("t/a.in", "3000000000 1\r\n")
        .put("t/a.out", "3000000001\r\n")
        .put("t/data/b.in", "\u{feff}1 2")
        .put("t/data/b.ans", "3");
    desk.put("t/data/b.out", "a wrong output")
        .put("t/c.IN", "2000000000 2000000000\n")
        .put("t/c.OUT", "4000000000\n");
    let narrow = SUM.replace("long long", "int").replace("%lld", "%d");
    let report = said(&desk.put("class/narrow.c", narrow).run(&[
        "test",
        "t",
        "class/narrow.c",
        "--fix-time",
        "300",
    ]));
    assert_has(&report, "Found on a.in, the smallest test that fails.");
    assert_has(&report, "all 3 tests pass. No other input was tried");
    assert_has(
        said(&desk.put("class/right.c", SUM).run(&["test", "t", "class/right.c"])),
        "accepted: all 3 tests of t passed",
    );

    let class = crate::grading::grade(&desk, "t", "class", &["--no-fix"]);
    assert_eq!([&class["rows"][0]["score"], &class["rows"][1]["score"]], [33, 100]);
    assert_eq!(text(&desk.run(&["check", "t", "t/a.in", "t/a.out"]).stdout), "accepted\n");
    assert_refused(&desk, &["generate", "t"], &["has only tests"]);
    assert_refused(desk.put("t/d.in", "5 5"), &["show", "t"], &["d.in has no answer"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_few_tests_back_one_guess_and_never_two() {
    let desk = Desk::new();
    for (folder, count) in [("few", 4), ("many", 20)] {
        for (a, b) in (0..count).map(|index| (3 * index + 7, index * index + 2)) {
            desk.put(&format!("{folder}/{a}.in"), format!("{a} {b}\n"))
                .put(&format!("{folder}/{a}.out"), format!("{}\n{}\n", a + b, a * b));
        }
    }
    let printing = |values| SUM.replace("\\n\", a + b", &format!("\\n%lld\\n\", {values}"));
    desk.put("one.c", printing("a - b, a * b")).put("two.c", printing("a - b, b * b"));
    let report = |folder, file| said(&desk.run(&["test", folder, file, "--fix-time", "300"]));

    assert_has(report("few", "one.c"), "A wrong change can pass stored tests by luck.");
    assert!(!report("few", "two.c").contains("passes the tests =="));
    assert_has(report("many", "two.c"), "== A change that passes the tests ==");
}

#[test]
fn one_of_the_ten_beats_a_folder_of_its_name() {
    let desk = Desk::new();
    desk.put("P2615/1.in", "1\n").put("P2615/1.out", "mine\n");
    for (name, verdict) in [("P2615", "wrong-answer"), ("./P2615", "accepted")] {
        assert_eq!(
            json(&desk.run(&["test", name, "--json", "--", "echo", "mine"]))["verdict"],
            verdict
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn a_new_folder_works_as_it_says_and_replaces_nothing() {
    for language in ["en", "zh"] {
        let desk = Desk::new();
        let advice = text(&desk.run(&["new", "my problem", "--lang", language]).stdout);
        let words = shlex::split(advice.lines().last().unwrap()).unwrap();
        let report = json(
            &desk
                .judge(&[])
                .args(&words[1..])
                .args(["--json", "--fix-time", "300"])
                .output()
                .unwrap(),
        );
        assert_eq!(
            [&report["input"], &report["mistakes"], &report["fix"]["complete"]],
            [&json!("1\n-1\n"), &json!(["starts-from-zero"]), &json!(true)]
        );
        assert_refused(&desk, &["new", "my problem"], &["exists"]);
    }
}

#[test]
#[ignore = "needs gcc, g++ and Python"]
fn the_worked_examples_tell_right_from_wrong() {
    for (name, ending, lines) in
        [("uva-10189", "c", 6), ("uva-555", "py", 4), ("nowcoder-hj43", "cpp", 6)]
    {
        let folder = format!("testdata/folders/{name}");
        let test = |file: &str| {
            json(&run(&[
                "test",
                &folder,
                &format!("{folder}/{file}.{ending}"),
                "--json",
                "--no-fix",
                "--cases",
                "60",
            ]))
        };
        let (right, wrong) = (test("right"), test("wrong"));
        assert_eq!((&right["verdict"], &right["warnings"]), (&json!("accepted"), &json!([])));
        assert_eq!(
            (&wrong["mistakes"], wrong["input"].as_str().unwrap().lines().count()),
            (&json!(["wrong"]), lines),
            "{wrong}"
        );
    }
}

#[test]
fn a_bad_file_is_refused_at_its_place() {
    for (toml, words) in [
        ("title = 'x'", ["must be `version = 1`", ":1:1"]),
        ("version = 2\nnovelty = 1", ["only version 1", ":1:11"]),
        ("version = 1\ntimelimit = 1", ["unknown field `timelimit`", ":2:1"]),
        ("version = 1\ntime-limit = 0", ["from 0.01 to 600", ":2:14"]),
        ("version = 1\ninput = 'n:1..2'", ["needs a `reference`", ":2:9"]),
        ("version = 1\nreference = 'lost.c'\ninput = 'n:1..2'", ["no file p/lost.c", ":2:13"]),
        ("version = 1\nreference = 'r.c'\ninput = 'n:1..m'", ["`m` has no value", ":3:15"]),
        (
            "version = 1\r\nreference = 'r.c'\r\ninput = \"\"\"\r\n  n:1..2\r\n  a[n]:9..1\r\n\"\"\"",
            ["nothing lies from 9 to 1", ":5:8"],
        ),
    ] {
        assert_refused(
            Desk::new().put("p/problem.toml", toml).put("p/r.c", ""),
            &["generate", "p"],
            &words,
        );
    }
}

#[test]
fn a_description_generates_and_validates_with_no_compiler() {
    let desk = described("", "n:2..3\na[n]:7..9", "");
    desk.put("largest.in", desk.run(&["generate", "p", "--size", "max"]).stdout)
        .put("bad.in", "2\n7 10\n");
    assert!(desk.read("largest.in").starts_with("3\n"));
    assert_eq!(text(&desk.run(&["validate", "p", "largest.in"]).stdout), "valid\n");
    let refusal = desk.run(&["validate", "p", "bad.in"]);
    assert_eq!(refusal.status.code(), Some(1));
    assert_has(said(&refusal), "expected a (7 to 9), found `10`  --> bad.in:2:3");

    let desk = described("", "repeat 9: \"0\" | [1-9]{1..50}", "");
    assert_eq!(desk.run(&["generate", "p", "--size", "max"]).stdout.len(), 9 * 51);
}

#[test]
#[cfg(target_os = "linux")]
fn the_largest_input_takes_at_most_thirty_times_its_size() {
    // In KiB: 2 MiB thirty times, and what the judge's own data and stacks reserve.
    let script = format!("ulimit -d {}; exec \"$0\" generate p --size max", (2 * 30 + 24) << 10);
    for input in [
        "n:1..1450\ng[n][n]:[.#] joined",
        "n:1..1e6\na[n]:0..9 sorted",
        "n:1..17e4\nrepeat n-1 as tree: u:1..n v:1..n",
    ] {
        let desk = described("", input, "");
        let mut shell = Command::new("sh");
        let output = succeed(shell.args(["-c", &script, JUDGE]).current_dir(desk.at("")));
        assert!(output.len() >= 2_000_000, "{input}");
    }
}

#[test]
fn generating_stops_on_an_interrupt_even_if_nobody_reads() {
    let desk = described("", "[ab]{1..3e5}", "");
    let mut command = desk.judge(&["generate", "p", "--size", "max"]);
    let mut judge = command.stdout(Stdio::piped()).spawn().unwrap();
    judge.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    succeed(Command::new("sh").args(["-c", "kill -INT $0", &judge.id().to_string()]));
    assert_eq!(judge.wait().unwrap().code(), Some(130));
}

#[test]
#[ignore = "needs gcc"]
fn a_sample_is_held_to_the_description_and_the_reference() {
    let desk = described(SUM, "a:0..9 b:0..9", "");
    assert!(
        desk.put("p/1.in", "1  2 \r\n\r\n")
            .put("p/1.out", "3")
            .run(&["show", "p"])
            .status
            .success()
    );
    assert_refused(
        desk.put("p/1.out", "4"),
        &["show", "p"],
        &["the reference program does not give this answer", "1.out:1:1"],
    );
    assert_refused(
        desk.put("p/1.in", "1 20"),
        &["show", "p"],
        &["expected b (0 to 9)", "1.in:1:3"],
    );
}

#[test]
#[ignore = "needs gcc"]
fn a_reference_that_crashes_is_blamed() {
    let desk = described(&SUM.replace("a + b", "a / b"), "a:0..9 b:0..9", "");
    desk.put("p/1.in", "4 2").put("class/a.c", SUM.replace("a + b", "b ? a / b : 0"));
    assert_refused(&desk, &["test", "p", "class/a.c"], &["p/r.c is at fault", "  0 0"]);
    assert_refused(
        &desk,
        &["grade", "p", "class", "--out", "out", "--no-sandbox"],
        &["p/r.c is at fault"],
    );
    assert!(!desk.at("out").exists());
}

#[test]
#[ignore = "needs gcc"]
fn skipping_every_long_input_earns_a_warning() {
    let warnings = |most| {
        let source = format!(
            "#include <stdio.h>\n#include <string.h>\nchar s[999];\nint main() {{ scanf(\"%s\", s); puts(strlen(s) > {most} ? \"no\" : s); }}\n"
        );
        let desk = described(&source, "[ab]{1..500}", "skip = 'no'");
        json(&desk.run(&["test", "p", "p/r.c", "--json"]))["warnings"].to_string()
    };
    assert_has(warnings(4), "No input over 5 bytes was tested");
    assert_eq!(warnings(499), "[]");
}

#[test]
#[ignore = "needs gcc"]
fn a_reference_that_cannot_answer_the_limits_scores_nobody_but_still_tests_them() {
    let program = |body: &str| {
        format!(
            "#include <stdio.h>\nint main() {{ long long n; scanf(\"%lld\", &n); {body} printf(\"%lld\\n\", n); }}"
        )
    };
    // It floods its output where it would be slow, which spares this test the long wait.
    let reference = program("while (n > 200) printf(\"%9999d\", 0);");
    for (input, bound) in [
        ("n:1..1e15", "other numbers went up to 100"),
        ("n:1..999\na[n]:1..9", "sizes went up to 100"),
    ] {
        let desk = described(&reference, input, "");
        let report = desk.test("p", "class/a.c", program(""), &["--cases", "30"]);
        assert_eq!(report["verdict"], "accepted", "{report}");
        assert_has(&report["warnings"], bound);
        assert_has(&report["warnings"], "only time, memory and crashes were checked");
        assert_eq!(
            desk.test("p", "a.c", program("n += n > 9;"), &["--no-fix"])["expected"],
            "10\n"
        );
        let crash = desk.test("p", "a.c", program("if (n > 900) return 3;"), &[]);
        assert_eq!(
            [&crash["verdict"], &crash["expected"]],
            [&json!("runtime-error"), &json!(null)]
        );

        let advice = ["cannot answer one of the tests", "Use a faster one"];
        assert_refused(&desk, &["grade", "p", "class", "--out", "out", "--no-sandbox"], &advice);
        assert_refused(&desk, &["export", "p", "--format", "oj", "--out", "out"], &advice);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_slow_reference_gives_the_same_tests_as_a_quick_one() {
    let exported = |wait: &str| {
        let source = SUM.replace(
            "int main",
            &format!("#include <time.h>\nvoid wait(long long a) {{ {wait} }}\nint main"),
        );
        let desk = described(&source.replace(" printf", " wait(a); printf"), "a:1..1e9 b:1..9", "");
        succeed(&mut desk.judge(&["export", "p", "--format", "oj", "--out", "out"]));
        (1..=12).map(|test| desk.read(&format!("out/{test:02}.in"))).collect::<Vec<_>>()
    };
    let slow = exported("while (a == 1e9 && clock() < 2.1 * CLOCKS_PER_SEC);");
    assert_eq!(slow, exported(""));
    assert!(slow.iter().any(|input| input.starts_with("1000000000 ")));
}

const ANY_ORDER: &str = "#include <cstdio>\n#include \"read.h\"\nint main(int, char **argv) {\n long long a, b, x, y;\n \
    if (!read(argv[2], x, y) || !read(argv[3], a, b)) return 2;\n \
    if (x + y == a + b && x * y == a * b) return 0;\n fputs(\"another pair\", stderr);\n return 1;\n}\n";

#[test]
#[ignore = "needs g++"]
fn a_tolerance_and_a_checker_decide_here_and_in_exports() {
    let pair = |words: &str| SUM.replace("\"%lld\\n\", a + b", words);
    for (key, reference, right, wrong, cause) in [
        (
            "tolerance = 1e-3",
            r#""%f\n", a / 3.0"#,
            r#""%.3f\n", a / 3.0"#,
            r#""%.2f\n", a / 3.0"#,
            "`0.33` is not within 0.001 of `0.333333`",
        ),
        (
            "checker = 'c.cpp'",
            r#""%lld %lld\n", a, b"#,
            r#""%lld %lld\n", b, a"#,
            r#""%lld %lld\n", a, a"#,
            "the checker says: another pair",
        ),
    ] {
        let desk = described(&pair(reference), "a:1..9 b:1..9", key);
        desk.put("p/c.cpp", ANY_ORDER).put("p/read.h", "bool read(char *file, long long &a, long long &b) { return fscanf(fopen(file, \"r\"), \"%lld%lld\", &a, &b) == 2; }");
        assert_eq!(desk.test("p", "right.c", pair(right), &[])["verdict"], "accepted");
        assert_eq!(desk.test("p", "wrong.c", pair(wrong), &["--no-fix"])["cause"], cause);

        for format in ["domjudge", "fps"] {
            succeed(&mut desk.judge(&["export", "p", "--format", format, "--out", format]));
        }
        desk.put(
            "kattis.cpp",
            &unzip(&desk.at("domjudge"))["output_validators/checker/checker.cpp"],
        );
        desk.put(
            "spj.cpp",
            elements(&desk.at("fps"))
                .into_iter()
                .find(|(tag, _)| tag.starts_with("spj"))
                .unwrap()
                .1,
        );
        ["kattis", "spj"].into_iter().for_each(|name| {
            compile(&desk.at(&format!("{name}.cpp")), &["-std=c++14"], &desk.at(name))
        });
        let outputs = if key.starts_with('t') {
            ["0.333333", "0.333", "0.33"]
        } else {
            ["1 2", "2 1", "1 1"]
        };
        for (output, codes) in [(outputs[1], [42, 0]), (outputs[2], [43, 1])] {
            desk.put("in", "1 2\n")
                .put("ans", outputs[0])
                .put("output", output)
                .put("feedback/.keep", "");
            let call = |name, last| {
                Command::new(desk.at(name))
                    .args(["in", "ans", last])
                    .current_dir(desk.at(""))
                    .stdin(File::open(desk.at("output")).unwrap())
                    .output()
            };
            assert_eq!(
                [call("kattis", "feedback"), call("spj", "output")].map(|it| it
                    .unwrap()
                    .status
                    .code()
                    .unwrap()),
                codes,
                "{key}"
            );
        }
    }
}

#[test]
#[ignore = "needs gcc, g++ and problemtools"]
fn an_export_catches_wrong_programs_and_edits_and_lists_the_rest() {
    let reference = SUM.replace("a + b", "(a > b ? a : b) + (a + b == 7)");
    let desk = described(
        &reference,
        "a:0..9 b:0..9",
        "title = 'No: #1'\ntime-limit = 1\n[wrong]\n'rare.c' = 'Rare.'",
    );
    desk.put("p/rare.c", reference.replace("== 7)", "== 7 || a == 3 && b == 8)"));
    let summary = succeed(&mut desk.judge(&["export", "p", "--format", "kattis", "--out", "k"]));
    let survivors: Vec<_> = summary
        .lines()
        .filter(|line| line.contains("printf") && !line.contains("Line"))
        .map(str::trim)
        .collect();
    assert_eq!(survivors, [r#"printf("%lld\n", (a >= b ? a : b) + (a + b == 7));"#], "{summary}");
    assert!(
        fs::read_dir(desk.at("k/data/secret"))
            .unwrap()
            .any(|test| fs::read(test.unwrap().path()).unwrap() == b"3 8\n")
    );
    assert_has(desk.read("k/problem.yaml"), "time_limit: 1\n");
    let verified = succeed(Command::new("verifyproblem").arg(desk.at("k")).args([
        "-p",
        "config",
        "data",
        "validators",
        "submissions",
    ]));
    assert_has(verified, " tested: 0 errors");
    assert_refused(
        desk.put("p/rare.c", reference),
        &["export", "p", "--format", "oj", "--out", "o"],
        &["no input was found on which rare goes wrong"],
    );
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_exported_validator_agrees_on_every_form_of_the_notation() {
    let examples = fs::read_to_string(root().join("crates/judge/tests/notation.txt")).unwrap();
    for example in examples.split("\n=== ").skip(1) {
        let mut parts = example.split_once('\n').unwrap().1.split("\n--- ");
        let desk = described("int main() {}", parts.next().unwrap(), "");
        succeed(&mut desk.judge(&["export", "p", "--format", "kattis", "--out", "k"]));
        compile(
            &desk.at("k/input_validators/format.cpp"),
            &["-std=c++14", "-O0"],
            &desk.at("validator"),
        );
        let stated = parts.map(|part| {
            part.split_once(": ").unwrap().1.trim_end_matches('\n').replace('/', "\n").into_bytes()
        });
        let generated = sample(0..30, 3).into_iter().map(|seed| {
            damaged(&text(&desk.run(&["generate", "p", "--seed", &seed.to_string()]).stdout), seed)
        });
        for input in stated.chain(generated) {
            let ours = desk.put("in", &input).run(&["validate", "p", "in"]).status.success();
            let theirs = Command::new(desk.at("validator"))
                .stdin(File::open(desk.at("in")).unwrap())
                .output()
                .unwrap();
            assert_eq!(
                theirs.status.code(),
                Some(if ours { 42 } else { 43 }),
                "{:?}\n{example}",
                text(&input)
            );
        }
    }
}
