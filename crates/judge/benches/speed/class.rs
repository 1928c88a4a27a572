//! `judge grade` against the loop that a teacher would write, and its memory on a larger class.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::{measure, oj, ours, seconds};

const STUDENTS: usize = 100;
/// What the programs start with, in turn. It decides how long they take to compile.
const HEADERS: [&str; 3] = ["bits/stdc++.h", "iostream", "cstdio"];

pub fn report(scratch: &Path, problem: &str) -> Result<()> {
    let [class, tests, program] = ["class", "tests", "a.out"].map(|name| scratch.join(name));
    let [right, wrong] = [programs(problem, "accepted")?, programs(problem, "wrong-answer")?];
    fs::create_dir(&class)?;
    for student in 0..STUDENTS {
        let (pool, header) = ([&right, &wrong][student % 2], HEADERS[student % 3]);
        fs::write(
            class.join(format!("{student}.cpp")),
            format!("#include <{header}>\n{}", pool[student / 2 % pool.len()]),
        )?;
    }
    let graded = seconds(Command::new(ours("judge")).args(grading(problem, &class)))?;
    let rows = fs::read_to_string(class.with_extension("out").join("grades.csv"))?;
    ensure!(rows.matches(",accepted,").count() == STUDENTS / 2, "the class was misjudged:\n{rows}");

    seconds(
        Command::new(ours("judge"))
            .args(["export", problem, "--format", "oj", "--out"])
            .arg(&tests),
    )?;
    let (mut oj, start) = (oj(scratch, &tests, &program)?, Instant::now());
    for file in fs::read_dir(&class)? {
        seconds(
            Command::new("g++")
                .args(["-O2", "-w", "-DONLINE_JUDGE", "-o"])
                .arg(&program)
                .arg(file?.path()),
        )?;
        oj.status()?;
    }
    let looped = start.elapsed().as_secs_f64();
    println!(
        "{problem}: grade {graded:.0} s; the loop {looped:.0} s; ratio {:.1}.",
        looped / graded
    );

    // These build quickly, and each is marked on all the tests.
    for students in [STUDENTS, 10 * STUDENTS] {
        let class = scratch.join(students.to_string());
        fs::create_dir(&class)?;
        for student in 0..students {
            fs::write(
                class.join(format!("student {student}.c")),
                format!("int main() {{ return 0; }} // {}", "x".repeat(20_000)),
            )?;
        }
        let mut timed = Command::new("/usr/bin/time");
        timed.args(["-f", "peak %M"]).arg(ours("judge")).args(grading("magic-square", &class));
        println!(
            "{students} students: {:.1} MiB at the peak.",
            measure(&mut timed, "peak")? / 1024.0
        );
    }
    Ok(())
}

fn grading(problem: &str, class: &Path) -> [String; 6] {
    let [class, out] = [class, &class.with_extension("out")].map(|path| path.display().to_string());
    ["grade", problem, &class, "--scores-only", "--out", &out].map(str::to_owned)
}

/// The C and C++ programs of the tests that get `verdict`, and use no files.
fn programs(problem: &str, verdict: &str) -> Result<Vec<String>> {
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../testdata/{problem}/programs"));
    let files = fs::read_dir(folder)?.flatten().map(|file| file.path());
    let files = files
        .filter(|file| file.extension().is_some_and(|ending| ending == "c" || ending == "cpp"));
    let mut sources: Vec<_> = files.flat_map(fs::read_to_string).collect();
    sources.retain(|source| {
        source.contains(&format!("verdict: {verdict}")) && !source.contains("open(")
    });
    sources.sort();
    ensure!(!sources.is_empty(), "{problem} has no C or C++ program that is {verdict}");
    Ok(sources)
}
