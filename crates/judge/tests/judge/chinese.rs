//! The names that students know, and the judge in Chinese.

use std::fs;

use pretty_assertions::assert_eq;

use crate::{Desk, assert_has, judge, problems, run, said, text};

#[test]
fn a_problem_is_found_by_its_id_or_its_title() {
    for (problem, names) in [
        (
            "toy-circle",
            &[&["P1563"][..], &["p1563"], &["玩具谜题"], &["luogu P1563"], &["洛谷", "P1563"]][..],
        ),
        ("maze-path", &[&["poj3984"], &["POJ 3984"], &["POJ", "3984"], &["POJ-3984"]]),
        ("water-jugs", &[&["uva571"], &["POJ1606"]]),
        ("contest-rank", &[&["hdu2093"]]),
        ("alkane-isomer", &[&["Codeforces Gym 270437 A"], &["化学"]]),
    ] {
        let shown = run(&["show", problem]);
        assert_has(text(&shown.stdout), "== Sample output ==");
        for name in names {
            assert_eq!(run(&[&["show"], *name].concat()), shown, "{name:?}");
        }
    }
    for (name, suggestion) in [
        ("P1536", "toy-circle"),
        ("扫雷", "minesweeper"),
        ("mazepth", "maze-path"),
        ("zzz", "There are"),
    ] {
        let output = run(&["show", name]);
        assert_eq!(output.status.code(), Some(2));
        assert_has(said(&output), suggestion);
    }
    assert_has(text(&run(&["list"]).stdout), "P1563              玩具谜题");
}

#[test]
fn a_chinese_locale_changes_the_words_and_nothing_that_a_script_reads() {
    let desk = Desk::new();
    desk.put("right.in", "3\n").put("wrong.in", "40000\n");
    let in_locale = |locale: &str, arguments: &[&str]| {
        desk.judge(arguments).env("CASEBOOK_LANG", locale).output().unwrap()
    };
    for arguments in [
        &["test", "P2615", "--json", "--", "echo", "1"][..],
        &["validate", "P2615", "right.in"],
        &["generate", "P1563", "--seed", "1"],
    ] {
        assert_eq!(in_locale("zh", arguments), in_locale("en", arguments));
    }
    for (arguments, words) in [
        (&["test", "P2615", "--", "echo", "1"][..], "wrong-answer: 答案错误：第 1 行第 1 列"),
        (&["test", "P2615", "--json", "--lang", "zh", "--", "echo", "1"], r#""cause":"第"#),
        (&["validate", "P2615", "wrong.in"], "N（1 到 39）"),
        (&["explain", "P2615", "right.in"], "右上方"),
        (&["test", "--help"], "用法："),
        (&["test"], "缺少"),
        (&["list", "--lang=en"], "Deals bridge hands"),
    ] {
        assert_has(said(&in_locale("zh", arguments)), words);
    }

    let export = |locale, flags: &[&str]| {
        in_locale(
            locale,
            &[&["export", "P2615", "--format", "hydro", "--out", "a.zip", "--force"], flags]
                .concat(),
        );
        fs::read(desk.at("a.zip")).unwrap()
    };
    assert!(export("zh", &[]) == export("en", &[]));
    assert!(export("en", &["--lang", "zh"]) != export("en", &[]));
}

#[test]
fn every_statement_fits_a_terminal_in_both_languages() {
    for problem in problems() {
        for (language, heading) in [("en", "== Judge limits =="), ("zh", "== 数据范围 ==")] {
            let shown =
                text(&judge(&["show", &problem, "--lang", language]).output().unwrap().stdout);
            assert_has(&shown, heading);
            assert!(
                shown.lines().all(|line| line.contains('|') || common::text::width(line) <= 80),
                "{shown}"
            );
        }
    }
}
