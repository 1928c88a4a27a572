//! Reading back what was exported, and packages that are past a limit. The formats' own rules are
//! in `scenarios/packages.toml`.

use std::fs::{self, File};
use std::io::Write;

use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::grading::grade;
use crate::{Desk, assert_has, said, solver, some_problems, succeed};

/// Each with the name of what it writes.
const FORMATS: [(&str, &str); 5] = [
    ("kattis", "back"),
    ("domjudge", "domjudge.zip"),
    ("hydro", "hydro.zip"),
    ("luogu", "luogu.zip"),
    ("fps", "back.xml"),
];

fn export(desk: &Desk, problem: &str, (format, out): (&str, &str)) {
    succeed(&mut desk.judge(&["export", problem, "--format", format, "--out", out]));
}

fn column(desk: &Desk, problem: &str, key: &str) -> String {
    let class = grade(desk, problem, "in", &["--scores-only", "--seed", "1"]);
    class["rows"].as_array().unwrap().iter().map(|row| &row[key]).join(" ").replace('"', "")
}

#[test]
#[ignore = "needs g++"]
fn the_exports_of_the_ten_read_back_to_the_same_verdicts() {
    // Each format meets a checker, and each problem meets two formats.
    let formats = FORMATS.into_iter().circular_tuple_windows().cycle();
    for (problem, (one, another)) in some_problems().into_iter().zip(formats) {
        let (desk, solver) = (Desk::new(), solver(&problem));
        // This keeps an export's solution from building. The guess that it would give takes long.
        desk.put("no-solution/bits/stdc++.h", "#include <absent>\n");
        let verdicts = |problem: &str, guesses: bool| {
            ["", "| sed '1s/^/ /'", "| sed 1d"].map(|spoil| {
                let command = format!("'{solver}' {spoil}");
                let flags = [
                    "--json",
                    "--cases",
                    "0",
                    "--time-limit",
                    "20",
                    "--memory-limit",
                    "999",
                    "--shrink-time",
                    "0.01",
                ];
                let output = desk
                    .judge(&["test", problem])
                    .env(
                        "CPPFLAGS",
                        if guesses && spoil.is_empty() { "" } else { "-I no-solution" },
                    )
                    .args(flags)
                    .args(["--", "sh", "-c", &command])
                    .output();
                crate::json(&output.unwrap())["verdict"].take()
            })
        };
        let ours = verdicts(&problem, false);
        assert!(ours[0] == "accepted" && ours[2] != "accepted", "{problem}: {ours:?}");
        for format in if problem == "water-jugs" { FORMATS.to_vec() } else { vec![one, another] } {
            export(&desk, &problem, format);
            assert_eq!(
                verdicts(format.1, problem == "water-jugs" && format.0 == "kattis"),
                ours,
                "{problem} as {}",
                format.0
            );
        }
    }
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_plain_checker_and_a_tolerance_work_in_every_export() {
    // It says nothing when it accepts, and gives its verdicts by `exit` and by `return`.
    let checker = r#"#include <cstdio>
        #include <cstdlib>
        int main(int, char **v) {
            double n = 0, half = 0;
            fscanf(fopen(v[1], "r"), "%lf", &n);
            if (fscanf(fopen(v[2], "r"), "%lf", &half) != 1) std::exit(2);
            if (2 * half - n > 0.01 || n - 2 * half > 0.01) return fputs("not half\n", stderr), 1;
        }"#;
    for (key, last) in
        [("checker = 'c.cpp'", "presentation-error"), ("tolerance = 0.005", "wrong-answer")]
    {
        let desk = Desk::new();
        desk.put(
            "p/problem.toml",
            format!("version = 1\nreference = 'r.py'\ninput = 'n:1..3'\n{key}\n"),
        );
        desk.put("p/r.py", "print(int(input()) / 2)").put("p/c.cpp", checker);
        desk.put("in/ann.py", "print(int(input()) / 2 + 0.001)")
            .put("in/bo.py", "print(0.5)")
            .put("in/cy.py", "print('x')");
        let ours = column(&desk, "p", "verdict");
        assert_eq!(ours, format!("accepted wrong-answer {last}"));
        for format in FORMATS {
            export(&desk, "p", format);
            // In the sandbox, where a checker can start no other process.
            succeed(&mut desk.judge(&[
                "grade",
                format.1,
                "in",
                "--out",
                "out",
                "--force",
                "--scores-only",
            ]));
            let verdicts = desk
                .read("out/grades.csv")
                .lines()
                .skip(1)
                .map(|it| it.split(',').nth(4).unwrap())
                .join(" ");
            assert_eq!(verdicts, ours, "{key} as {}", format.0);
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn a_package_keeps_its_subtasks_in_an_export_for_hydro() {
    let desk = Desk::new();
    desk.put(
        "p/problem.yaml",
        "problem_format_version: 2025-09\ntype: scoring\nvalidator_flags: case_sensitive\n",
    );
    let groups = [
        ("a", "max_score: 20"),
        ("b", "max_score: 30\nscore_aggregation: sum"),
        ("c", "max_score: 50\nrequire_pass: secret/a"),
    ];
    for (number, (group, config)) in (0..).zip(groups.into_iter().flat_map(|it| [it; 2])) {
        let at = |name: &str| format!("p/data/secret/{group}/{name}");
        desk.put(&at("test_group.yaml"), config);
        desk.put(&at(&format!("{number}.in")), number.to_string())
            .put(&at(&format!("{number}.ans")), number.to_string());
    }
    desk.put("p/data/sample/7.in", "7").put("p/data/sample/7.ans", "7");
    for wrong in [0, 2, 5, 7] {
        desk.put(
            &format!("in/but{wrong}.py"),
            format!("n = int(input())\nprint(n + (n == {wrong}))"),
        );
    }
    export(&desk, "p", FORMATS[2]);
    assert_eq!(
        [column(&desk, "p", "score"), column(&desk, FORMATS[2].1, "score")],
        ["30 85 50 100"; 2]
    );
    assert_eq!(column(&desk, FORMATS[2].1, "verdict"), ["wrong-answer"; 4].join(" "));
}

#[test]
#[ignore = "needs g++ and Python"]
fn an_export_keeps_lemons_words_on_their_lines() {
    let desk = Desk::new();
    let case = r#"{"fullScore": 100, "timeLimit": 5000, "memoryLimit": 256, "inputFiles": ["1.in"], "outputFiles": ["1.out"]}"#;
    let task = r#""sourceFileName": "p", "standardInputCheck": true, "standardOutputCheck": true"#;
    desk.put("c/c.cdf", format!(r#"{{"tasks": [{{{task}, "testCases": [{case}]}}]}}"#));
    desk.put("c/data/1.in", "").put("c/data/1.out", "1 2\n3\n");
    desk.put("in/ann.py", r"print(' 1  2\n3\n')").put("in/bo.py", "print(1, 2, 3)");
    export(&desk, "c", FORMATS[2]);
    for problem in ["c", FORMATS[2].1] {
        assert_eq!(column(&desk, problem, "verdict"), "accepted presentation-error");
    }
}

#[test]
fn a_package_past_a_limit_is_refused_before_it_is_read() {
    let desk = Desk::new();
    let mut zip = zip::ZipWriter::new(File::create(desk.at("many.zip")).unwrap());
    let options =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    (0..20_001).for_each(|number| zip.start_file(format!("{number}.in"), options).unwrap());
    zip.finish().unwrap();
    // The directory at the end of a zip states each file's size, 24 bytes into its entry.
    let mut large = crate::grading::zipped(&[("1.in", b"1")]);
    let at = memchr::memmem::rfind(&large, b"PK\x01\x02").unwrap() + 24;
    large[at..at + 4].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    desk.put("large.zip", large)
        .put("deep.xml", "<fps>".repeat(100_000))
        .put("long/config.yaml", "");
    for (name, size) in [("long.xml", 300 << 20), ("long/config.yaml", 5 << 20)] {
        let mut file = File::create(desk.at(name)).unwrap();
        file.write_all(b"<fps>").and_then(|()| file.set_len(size)).unwrap();
    }
    desk.put("secret.in", "1\n").put("link/problem.yaml", "").put("link/data/secret/1.ans", "1\n");
    std::os::unix::fs::symlink(
        fs::canonicalize(desk.at("secret.in")).unwrap(),
        desk.at("link/data/secret/1.in"),
    )
    .unwrap();
    for (package, words) in [
        ("many.zip", "limit of 20000 files"),
        ("large.zip", "limit of 512 MiB"),
        ("deep.xml", "32 deep"),
        ("long.xml", "limit of 256 MiB"),
        ("long", "limit of 4 MiB"),
        ("link", "1.in leads out of the package"),
    ] {
        let output = desk.run(&["show", package]);
        assert_has(said(&output), words);
        assert_eq!(output.status.code(), Some(2));
    }
}
