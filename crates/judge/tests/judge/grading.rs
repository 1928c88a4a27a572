//! `judge grade`: who is who in each layout, the scores, and what is written.

use std::fs;
use std::io::{Cursor, Write};

use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::Value;
use zip::write::SimpleFileOptions;

use crate::helpers::square;
use crate::{Desk, assert_has, json, root, said};

/// Two files may have one name. The library refuses that, so a repeat is renamed afterwards.
pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let (mut zip, mut repeats) = (zip::ZipWriter::new(Cursor::new(Vec::new())), Vec::new());
    for (index, &(name, bytes)) in files.iter().enumerate() {
        let is_a_repeat = files[..index].iter().any(|(earlier, _)| *earlier == name);
        let stand_in = format!("{index:~>length$}", length = name.len());
        zip.start_file(if is_a_repeat { &stand_in } else { name }, SimpleFileOptions::default())
            .unwrap();
        zip.write_all(bytes).unwrap();
        repeats.extend(is_a_repeat.then_some((stand_in, name)));
    }
    let zip = zip.finish().unwrap().into_inner();
    repeats.iter().fold(zip, |zip, (stand_in, name)| renamed(zip, stand_in, name.as_bytes()))
}

/// Puts other bytes in place of a name, as a zip made on Chinese Windows has them.
fn renamed(mut zip: Vec<u8>, name: &str, bytes: &[u8]) -> Vec<u8> {
    while let Some(at) = memchr::memmem::find(&zip, name.as_bytes()) {
        zip[at..at + name.len()].copy_from_slice(bytes);
    }
    zip
}

pub fn grade(desk: &Desk, problems: &str, path: &str, flags: &[&str]) -> Value {
    let output = desk.run(
        &[&["grade", problems, path, "--out", "out", "--force", "--json", "--no-sandbox"], flags]
            .concat(),
    );
    assert_eq!(output.status.code(), Some(0), "{output:?}");
    json(&output)
}

/// The named cells of each row.
fn cells(class: &Value, keys: &[&str]) -> Vec<String> {
    let cell =
        |row: &Value, key: &str| row[key].as_str().map_or(row[key].to_string(), str::to_owned);
    class["rows"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| keys.iter().map(|key| cell(row, key)).join(" | "))
        .collect()
}

fn scores(desk: &Desk, problems: &str, path: &str) -> Vec<String> {
    cells(&grade(desk, problems, path, &["--scores-only"]), &["student", "score", "verdict"])
}

#[test]
#[ignore = "needs gcc"]
fn every_layout_gives_the_names_that_the_teacher_knows_as_a_folder_and_as_a_zip() {
    let (right, wrong) = (square("", ""), "int main() { return 0; }");
    let inner =
        |source: &str| zipped(&[("作业/main.c", source.as_bytes()), ("作业/main.exe", b"MZ")]);
    for (first, second, names, strays) in [
        (
            "Ann Lee_71_assignsubmission_file/hw.c",
            "Bo Wu_72_assignsubmission_file/src/x.c",
            ["Ann Lee", "Bo Wu"],
            &[][..],
        ),
        (
            "Ann Lee_71_assignsubmission_file_hw.c",
            "Ann Lee_72_assignsubmission_file_a_b.c",
            ["Ann Lee (71)", "Ann Lee (72)"],
            &[],
        ),
        ("leeann_71_9001_hw-1.c", "wubo_LATE_72_9002_my_hw.c", ["leeann", "wubo"], &[]),
        (
            "day1/source/GD-01/magic.c",
            "day1/source/GD-02/magic/magic.c",
            ["GD-01", "GD-02"],
            &["day1/data/magic/1.in", "day1/day1.cdf"],
        ),
        ("01_张三.zip", "02_李四.zip", ["01_张三", "02_李四"], &["名单.xlsx"]),
        (
            "一班/01_张三.c",
            "一班/02_李四.c.txt",
            ["01_张三", "02_李四"],
            &["一班/01_张三.exe", "__MACOSX/一班/._01_张三.c", "一班/.DS_Store"],
        ),
        (
            "张三/P2615.c",
            "李四/作业/未命名1.c",
            ["张三", "李四"],
            &["张三/P2615.o", "张三/项目1.dev", "readme.txt"],
        ),
    ] {
        let contents = |name: &str, source: &str| {
            if name.ends_with(".zip") { inner(source) } else { source.into() }
        };
        let mut files = vec![(first, contents(first, &right)), (second, contents(second, wrong))];
        files.extend(strays.iter().map(|&name| (name, b"x".to_vec())));
        let desk = Desk::new();
        files.iter().for_each(|(name, bytes)| _ = desk.put(&format!("in/{name}"), bytes));
        desk.put(
            "in.zip",
            zipped(&files.iter().map(|(name, bytes)| (*name, &bytes[..])).collect_vec()),
        );
        let expected =
            [format!("{} | 100 | accepted", names[0]), format!("{} | 0 | wrong-answer", names[1])];
        for path in ["in", "in.zip"] {
            assert_eq!(scores(&desk, "magic-square", path), expected, "{path}: {first}");
        }
    }
}

#[test]
fn nobody_is_dropped_and_each_row_without_a_score_says_why() {
    let desk = Desk::new();
    let nested = (0..3).fold(b"x".to_vec(), |inner, _| zipped(&[("more.zip", &inner)]));
    desk.put("in/a/report.docx", "")
        .put("in/b/ann.c", "int main() {1;}")
        .put("in/b/bob.c", "int main() {2;}")
        .put("in/b/cy.c", "int main() {2;}");
    desk.put("in/c.zip", "no zip")
        .put("in/d.rar", "")
        .put("in/e.c", " ".repeat(2 << 20))
        .put("in/f.zip", nested);
    (1..=9).for_each(|it| {
        _ = desk.put(&format!("in/j/magic({it}).c"), format!("int main() {{{it};}}"))
    });
    desk.put("in/g/toy.c", "").put("in/grades.xlsx", "");
    fs::create_dir(desk.at("in/h")).unwrap();
    std::os::unix::fs::symlink("b/ann.c", desk.at("in/i.c")).unwrap();
    let class = grade(&desk, "magic-square", "in", &[]);
    let expected = [
        ("a | null | unsupported", "only: a/report.docx"),
        ("b | null | doubtful", "b/ann.c, b/bob.c"),
        ("c | null | unsupported", "cannot be opened"),
        ("d | null | unsupported", "only: d.rar"),
        ("e | null | unsupported", "limit of 1 MiB"),
        ("f | null | unsupported", "a zip inside 3 others"),
        ("g | 0 | missing", "only: g/toy.c"),
        ("h | 0 | missing", "Nothing was handed in."),
        ("i | null | unsupported", "a link"),
        ("j | null | doubtful", "j/magic(1).c, j/magic(2).c"),
    ];
    assert_eq!(cells(&class, &["student", "score", "verdict"]), expected.map(|(row, _)| row));
    for (note, (_, words)) in cells(&class, &["note"]).iter().zip(expected) {
        assert_has(note, words);
    }
    assert_eq!(class["ignored"], serde_json::json!(["grades.xlsx"]));
    let refusal = desk.run(&["grade", "P2615", "in/d.rar", "--out", "new", "--no-sandbox"]);
    assert_has(said(&refusal), "unpack it");
}

#[test]
fn a_zips_names_are_only_names() {
    let desk = Desk::new();
    let zip = zipped(&[
        ("AAAA.pas", b""),
        ("BBBBBB.pas", b""),
        ("CCCC.pas", b""),
        ("李四.pas", b""),
        ("../../climber.pas", b""),
        ("/rooted.pas", b""),
    ]);
    let gbk = |name: &str| encoding_rs::GBK.encode(name).0.into_owned();
    let zip = renamed(zip, "CCCC", &gbk("郑伟"));
    desk.put("in.zip", renamed(renamed(zip, "AAAA", &gbk("张三")), "BBBBBB", &gbk("王小明")));
    let names = cells(&grade(&desk, "magic-square", "in.zip", &[]), &["student"]);
    assert_eq!(names, ["climber", "rooted", "张三", "李四", "王小明", "郑伟"]);
    let written = fs::read_dir(desk.at(""))
        .unwrap()
        .map(|file| file.unwrap().file_name())
        .sorted()
        .collect_vec();
    assert_eq!(written, ["in.zip", "out"]);
}

#[test]
fn one_students_bomb_spoils_only_that_row() {
    let (desk, megabyte) = (Desk::new(), vec![b' '; 1 << 20]);
    let names = (0..5001).map(|number| format!("{number}.c")).collect_vec();
    let bomb = |count, bytes| {
        zipped(&names[..count].iter().map(|name| (name.as_str(), bytes)).collect_vec())
    };
    desk.put("in/large.zip", bomb(65, &megabyte[..])).put("in/many.zip", bomb(5001, b""));
    let notes = cells(&grade(&desk, "magic-square", "in", &[]), &["note"]);
    assert_has(&notes[0], "limit of 64 MiB");
    assert_has(&notes[1], "limit of 5000 files");
}

#[test]
#[ignore = "needs gcc"]
fn scores_count_the_exports_tests_and_only_the_whole_exam_gives_100() {
    let desk = Desk::new();
    desk.run(&["export", "magic-square", "--format", "oj", "--out", "tests", "--seed", "7"]);
    let count = fs::read_dir(desk.at("tests")).unwrap().count() / 2;
    let orders = (1..=count)
        .map(|test| desk.read(&format!("tests/{test:02}.in")).trim().to_owned())
        .collect_vec();
    let right_if =
        |test: String| square("", "").replace(" for (r", &format!(" if ({test}) for (r"));
    desk.put("in/all.c", square("", "")).put("in/broken.c", "int main( {");
    desk.put(
        "in/knows the tests.c",
        right_if(orders.iter().map(|order| format!("n == {order}")).join(" || ")),
    );
    desk.put("in/small.c", right_if("n < 10".to_owned()));

    let small = orders.iter().filter(|order| order.len() == 1).count();
    let score = (100.0 * small as f64 / count as f64).round();
    for jobs in ["1", "5"] {
        assert_eq!(
            cells(
                &grade(&desk, "magic-square", "in", &["--seed", "7", "--jobs", jobs, "--no-fix"]),
                &["student", "score", "verdict"]
            ),
            [
                "all | 100 | accepted",
                "broken | 0 | compile-error",
                "knows the tests | 99 | wrong-answer",
                &format!("small | {score} | wrong-answer")
            ]
        );
    }
}

#[test]
#[ignore = "needs gcc and Landlock"]
fn a_contest_has_several_problems_and_file_io() {
    let desk = Desk::new();
    let files = r#"freopen("magic.in", "r", stdin); freopen("magic.out", "w", stdout);"#;
    let rps = fs::read(root().join("testdata/lizard-spock/programs/one-round-short.c")).unwrap();
    desk.put("source/a/magic/magic.c", square("", files)).put("source/a/rps/rps.c", rps);
    desk.put("source/b/magic.c", square("", &files.replace(".out", ".ans")))
        .put("source/c/work.c", square("", ""));
    let class = json(&desk.run(&[
        "grade",
        "P2615,lizard-spock",
        "source",
        "--out",
        "out",
        "--json",
        "--no-fix",
    ]));
    assert_eq!(
        cells(&class, &["student", "problem", "verdict", "mistakes"]),
        [
            "a | magic-square | accepted | []",
            r#"a | lizard-spock | wrong-answer | ["one-round-short"]"#,
            r#"b | magic-square | wrong-answer | ["wrong-file-name"]"#,
            "b | lizard-spock | missing | []",
            "c | magic-square | doubtful | []",
            "c | lizard-spock | doubtful | []",
        ]
    );
}

#[test]
fn no_cell_is_a_formula() {
    let desk = Desk::new();
    for name in ["=1+1", "@a", "张,\"三\""] {
        desk.put(&format!("in/{name}.pas"), "");
    }
    grade(&desk, "magic-square", "in", &[]);
    let csv = desk.read("out/grades.csv");
    assert!(csv.starts_with("\u{feff}student,problem,file,score,verdict,mistakes,"));
    let rows: Vec<_> =
        csv::Reader::from_reader(csv.as_bytes()).into_records().try_collect().unwrap();
    let names = rows.iter().map(|row: &csv::StringRecord| [&row[0], &row[2]]).collect_vec();
    assert_eq!(names, [["'=1+1", "'=1+1.pas"], ["'@a", "'@a.pas"], ["张,\"三\"", "张,\"三\".pas"]]);
}

#[test]
fn a_refusal_writes_nothing() {
    let desk = Desk::new();
    desk.put("in/a.pas", "")
        .put("old/grades.csv", "last term")
        .put("notes.txt", "")
        .put("empty/readme.txt", "");
    for (path, out, complaint) in [
        ("in", "old", "--force"),
        ("in", "in/results", "must be apart"),
        ("notes.txt", "new", "as a zip"),
        ("lost", "new", "cannot read lost"),
        ("empty", "new", "no student's work"),
    ] {
        let output = desk.run(&["grade", "magic-square", path, "--out", out, "--no-sandbox"]);
        assert_eq!(output.status.code(), Some(2));
        assert_has(said(&output), complaint);
    }
    assert_eq!(
        (desk.read("old/grades.csv").as_str(), fs::read_dir(desk.at("")).unwrap().count()),
        ("last term", 4)
    );
}

#[test]
fn each_teacher_has_a_seed_of_their_own_that_stays_the_same() {
    let desk = Desk::new();
    desk.put("in/a.pas", "");
    let grade = |teacher: &str| {
        let mut judge = desk.judge(&[
            "grade",
            "P2615",
            "in",
            "--out",
            "out",
            "--force",
            "--json",
            "--no-sandbox",
        ]);
        judge.env("XDG_CONFIG_HOME", desk.at(teacher)).output().unwrap()
    };
    let [first, other, again] =
        ["ann", "bo", "ann"].map(|teacher| json(&grade(teacher))["seed"].to_string());
    assert!(first == again && first != other && first != "1", "{first} {other} {again}");
    for file in ["ann/casebook/seed", "out/grades.csv", "out/index.html"] {
        assert_has(desk.read(file), &first);
    }
    assert!(!desk.read("out/students/001-a.html").contains(&first));
    desk.put("bo/casebook/seed", "spoilt");
    assert_has(said(&grade("bo")), "cannot keep your seed");
}
