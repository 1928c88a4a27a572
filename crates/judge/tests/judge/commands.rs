//! `generate`, `validate` and `check`, and what `test` does around a run.

use std::fs;
use std::process::Command;

use common::testing::command_in;
use pretty_assertions::{assert_eq, assert_ne};
use tempfile::tempdir;

use crate::{Desk, JUDGE, assert_has, json, judge, problems, root, run, solver, text};

/// Runs the judge with `files` as its last arguments, and gives the exit code and all it printed.
fn with_files(arguments: &[&str], files: &[&[u8]]) -> (i32, String) {
    let folder = tempdir().unwrap();
    let mut command = judge(arguments);
    for (number, bytes) in files.iter().enumerate() {
        fs::write(folder.path().join(number.to_string()), bytes).unwrap();
        command.arg(number.to_string());
    }
    let output = command.current_dir(folder.path()).output().unwrap();
    (output.status.code().unwrap(), text(&output.stdout) + &text(&output.stderr))
}

#[test]
fn generated_inputs_are_valid_and_follow_their_seed() {
    for problem in problems() {
        let generate =
            |seed: &str, size| run(&["generate", &problem, "--seed", seed, "--size", size]).stdout;
        assert_eq!(generate("1", "small"), generate("1", "small"));
        assert!(
            ["2", "3", "4"].iter().any(|seed| generate(seed, "small") != generate("1", "small"))
        );
        for size in ["small", "max"] {
            assert_eq!(
                with_files(&["validate", &problem], &[&generate("5", size)]),
                (0, "valid\n".into())
            );
        }
    }
}

#[test]
fn validate_holds_inputs_to_the_statement() {
    for (problem, input, place, complaint) in [
        ("magic-square", "4\n", "1:1", "the condition `N % 2 == 1`"),
        ("magic-square", "41\n", "1:1", "N (1 to 39), found `41`"),
        ("magic-square", "3", "1:2", "expected the end of the line"),
        ("magic-square", "03\n", "1:1", "found `03`"),
        ("magic-square", "3 \n", "1:2", "found a space"),
        ("magic-square", "3\r\n", "1:2", "found a carriage return"),
        ("magic-square", "\u{feff}3\n", "1:1", "a byte order mark"),
        ("magic-square", "40000\n", "1:1", "N (1 to 39), found `40000`"),
        ("lizard-spock", "1 0 1\n", "1:3", "NA (1 to 200)"),
        ("water-jugs", "1 x 1\n", "1:3", "B (1 to 1000)"),
        ("maze-path", &"0 0 0 0 0\n".repeat(5), "1:1", "exactly one shortest path, found 70"),
        ("maze-path", "0 1\n0 0\n", "1:4", "maze[5][5]"),
        ("water-jugs", "3 5 4\n2 4 2\n", "2:1", "no common factor"),
        ("water-jugs", "5 3 1\n", "1:3", "B (5 to 1000), found `3`"),
        ("alkane-isomer", "1\n1 2\n3 2\n3 4\n4 5\n5 6\n", "3:3", "b (4 to 6)"),
        ("alkane-isomer", "1\n1 2\n2 3\n1 3\n4 5\n5 6\n", "4:1", "no ring"),
        ("alkane-isomer", "1\n1 2\n1 3\n1 4\n1 5\n1 6\n", "6:1", "at most four bonds"),
        ("contest-rank", "1 10\na 0\na 0\n", "3:1", "must be distinct"),
        ("contest-rank", "1 10\na 5(0)\n", "2:1", "cells such as"),
        ("contest-rank", "1 10\na 1000\n", "2:1", "t from 1 to 999"),
        (
            "contest-rank",
            &format!("4 20\na{}\n", " 999(99)".repeat(4)),
            "2:1",
            "total time of 9999",
        ),
        ("contest-rank", "1 9\na 0\n", "1:3", "m (10 to 20)"),
        ("bridge-deal", "#\n", "1:1", "comes too early"),
        ("lamp-toggle", "1\n1.500000 2\n", "1:1", "exactly one lamp lit at the end, found 2"),
        ("lamp-toggle", "1\n1.5 1\n", "2:1", "six decimals"),
        ("lamp-toggle", "1\n999.000000 2003\n", "2:12", "a * t <= 2000000"),
        ("minesweeper", "1 2\n*.\n", "2:2", "[*?]`, found `.`"),
        ("toy-circle", "2 1\n0 a\n0 B\n0 1\n", "3:3", "[a-z]{1..10}`, found `B`"),
        ("toy-circle", "2 1\n0 a\n0 b\n0 2\n", "4:3", "count (1 to 1)"),
        ("lizard-spock", "201 1 1\n0\n0\n", "1:1", "N (1 to 200)"),
    ] {
        let (code, report) = with_files(&["validate", problem], &[input.as_bytes()]);
        assert!(
            code == 1 && report.contains(&format!("0:{place}\n")) && report.contains(complaint),
            "{report}"
        );
    }
    assert_eq!(with_files(&["validate", "contest-rank"], &[b"2 10\nann \t 0   -9999996\n"]).0, 0);
    assert_has(with_files(&["validate", "magic-square"], &[b"\xff\xfe3\0\n\0"]).1, "UTF-16");
}

#[test]
fn check_refuses_an_input_whose_answer_it_could_not_hold() {
    for (problem, input) in [
        ("magic-square", "30000".to_owned()),
        ("water-jugs", "9999999 10000000 5000000\n".repeat(9)),
    ] {
        let (code, report) = with_files(&["check", problem], &[input.as_bytes(), b"1"]);
        assert!(code == 2 && report.contains("limit of 256 MiB"), "{report}");
    }
}

#[test]
fn the_closing_command_works_with_one_binary_anywhere() {
    let desk = Desk::new();
    std::os::unix::fs::symlink(JUDGE, desk.at("my judge")).unwrap();
    let shell = |script: &str| {
        text(
            &Command::new("sh")
                .args(["-c", script])
                .env("CASEBOOK_LANG", "en")
                .current_dir(desk.at(""))
                .output()
                .unwrap()
                .stdout,
        )
    };
    let report = shell("'./my judge' test magic-square -- echo 1");
    let solvers = Command::new(solver("magic-square"))
        .args(["--explain", "--lang", "en"])
        .arg(desk.put("3", "3").at("3"))
        .output();
    assert_eq!(
        shell(report.lines().find(|line| line.contains(" explain ")).unwrap()),
        text(&solvers.unwrap().stdout)
    );
    assert_has(text(&desk.run(&["explain", "magic-square"]).stdout), "17 24 1 8 15");
}

#[test]
fn check_replays_plans_and_walks_paths() {
    let open = "0 0\n0 0\n";
    for (problem, input, output, verdict) in [
        (
            "water-jugs",
            "3 5 3",
            "fill B\nempty B\nfill A\nsuccess",
            "accepted\nWarning: A plan leaves the target in jug A",
        ),
        (
            "water-jugs",
            "3 5 4",
            "fill B\npour B A\nsuccess\n",
            "wrong-answer: after move 2 the jugs hold 3 and 2; neither is 4",
        ),
        ("water-jugs", "3 5 5", "fill B\nempty B\nsuccess\n", "wrong-answer: after move 2"),
        (
            "water-jugs",
            "3 5 5",
            "fill C\nsuccess\n",
            "wrong-answer: expected move 1 or `success`, found `fill C`",
        ),
        (
            "water-jugs",
            "3 5 5",
            "fill B\nsuccess\nsuccess\n",
            "wrong-answer: every puzzle is answered",
        ),
        ("water-jugs", "3 5 5", "fill B success\n", "presentation-error"),
        ("water-jugs", "2 4 3", "impossible\n", "accepted"),
        ("maze-path", open, "(0, 0)\n(0, 1)\n(1, 1)\n", "accepted"),
        ("maze-path", open, "(0, 0)\n(1, 1)\n", "wrong-answer: (1, 1) is not one step from (0, 0)"),
        (
            "maze-path",
            open,
            "(0, 0)\n(0, 1)\n(0, 0)\n(1, 0)\n(1, 1)\n",
            "wrong-answer: the path takes 4 steps, but 2",
        ),
        ("maze-path", "0 1\n0 0\n", "(0, 0)\n(0, 1)\n(1, 1)\n", "wrong-answer: (0, 1) is a wall"),
        ("magic-square", "3", "\u{feff}8 1 6 \r\n3 5 7 \r\n4 9 2 ", "accepted"),
        (
            "magic-square",
            "3",
            "8 1 6\n3 \x1b 7\n4 9 2\n",
            "wrong-answer: row 2, column 2 holds 5, but the output has `␛`",
        ),
        ("magic-square", "2", "1 2\n3 4\n", "wrong-answer"),
        ("lamp-toggle", "0", "1\n", "wrong-answer"),
    ] {
        let (code, said) =
            with_files(&["check", problem], &[input.as_bytes(), output.as_bytes(), b"ignored"]);
        assert!(said.starts_with(verdict), "{said}");
        assert_eq!(code, i32::from(!verdict.starts_with("accepted")));
    }
}

#[test]
fn what_the_judge_cannot_do_is_exit_2() {
    let source = "testdata/magic-square/programs/transposed.c";
    for (arguments, complaint) in [
        (&["test", "magic-square"][..], "required"),
        (&["test", "magic"], "magic-square"),
        (&["test", "magic-square", "absent.c"], "cannot read absent.c"),
        (&["test", "magic-square", "README.md"], "put `--` before it"),
        (&["test", "magic-square", "--", "./absent"], "cannot run ./absent"),
        (&["test", "magic-square", source], "cannot find no-such-compiler"),
        (&["test", "magic-square", source, "--file-io", "../x"], "a name of letters"),
        (&["test", "magic-square", source, "--time-limit", "nan"], "a number of seconds"),
        (&["validate", "magic-square", "absent.in"], "cannot read absent.in"),
        (&["check", "magic-square", "README.md", "README.md"], "README.md:1:1"),
    ] {
        let output = judge(arguments).env("CC", "no-such-compiler").output().unwrap();
        assert!(
            output.status.code() == Some(2) && text(&output.stderr).contains(complaint),
            "{output:?}"
        );
    }
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((256 << 20) + 1).unwrap();
    for mut command in
        [judge(&["validate", "maze-path"]), command_in(&root(), &solver("maze-path"))]
    {
        let output = command.arg(file.path()).output().unwrap();
        assert!(
            output.status.code() == Some(2) && text(&output.stderr).contains("limit of 256 MiB")
        );
    }
}

#[test]
fn a_report_follows_its_seed_and_saving_overwrites_nothing() {
    let folder = tempdir().unwrap();
    let save = folder.path().to_str().unwrap();
    let test = || {
        json(&run(&[
            "test",
            "magic-square",
            "--json",
            "--seed",
            "9",
            "--save",
            save,
            "--",
            "echo",
            "1",
        ]))
    };
    let (mut first, mut second) = (test(), test());
    assert_ne!(first["saved"].take(), second["saved"].take());
    assert_eq!(first, second);
    assert_eq!(
        [&first["input"], &first["output"], &first["verdict"]],
        ["3\n", "1\n", "wrong-answer"]
    );
    assert!(first["seed"] == 9 && first["mistakes"] == serde_json::json!(["constant-output"]));
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(
        ["magic-square-1.in", "magic-square-2.in", "magic-square-2.out"].map(read),
        ["3\n", "3\n", "1\n"]
    );
    assert_eq!(first["expected"], read("magic-square-1.ans"));
}

#[test]
fn a_command_that_keeps_a_scratch_file_is_not_failed_by_its_own_copies() {
    let folder = tempdir().unwrap();
    let script = "cat > shared.in; sleep 0.01; \"$0\" shared.in";
    let mut test = judge(&[
        "test",
        "magic-square",
        "--json",
        "--",
        "sh",
        "-c",
        script,
        &solver("magic-square"),
    ]);
    assert_eq!(json(&test.current_dir(folder.path()).output().unwrap())["verdict"], "accepted");
}

#[test]
fn a_file_name_is_only_a_name() {
    let folder = tempdir().unwrap();
    let name = "-o $(touch hit); 'a b'.rs";
    fs::write(folder.path().join(name), "fn main() { if cfg!(ONLINE_JUDGE) { print!(\"1\") } }")
        .unwrap();
    let mut test = judge(&["test", "magic-square", "--json", &format!("./{name}")]);
    assert_eq!(json(&test.current_dir(folder.path()).output().unwrap())["output"], "1");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
