//! The exported packages: their layouts, and the real tools where those can be run.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::UNIX_EPOCH;

use pretty_assertions::{assert_eq, assert_ne};
use rand_core::{Rng, SeedableRng};
use tempfile::tempdir;

use crate::fixtures::Fixture;
use crate::{JUDGE, judge, problem_folder, problems, run, solver, succeed, text};

/// Exports into `folder`, away from the checkout, and gives the package and the summary.
fn export(folder: &Path, problem: &str, format: &str, flags: &[&str]) -> (PathBuf, String) {
    let name = format!("{}{format}", problem.replace('-', ""));
    let mut command = judge(&["export", problem, "--format", format, "--out", &name]);
    (folder.join(&name), succeed(command.args(flags).current_dir(folder)))
}

fn unzip(path: &Path) -> BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(File::open(path).unwrap()).unwrap();
    let count = zip.len();
    let read = |index| {
        let (mut file, mut contents) = (zip.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut contents).unwrap();
        (text(file.name_raw()), contents)
    };
    (0..count).map(read).collect()
}

/// Takes the numbered tests out of `files`, and gives their count.
fn take_tests(files: &mut BTreeMap<String, String>, folder: &str) -> usize {
    let mut take =
        |number: usize, end| files.remove(&format!("{folder}{number:02}.{end}")).is_some();
    let count = (1..).take_while(|&number| take(number, "in") && take(number, "out")).count();
    assert!((10..=30).contains(&count));
    count
}

fn compile(source: &Path, flags: &[&str], program: &Path) {
    succeed(Command::new("g++").args(["-O2", "-w"]).args(flags).arg(source).arg("-o").arg(program));
}

#[test]
fn luogu_zips_keep_its_documented_rules() {
    let folder = tempdir().unwrap();
    for problem in problems() {
        let (zip, _) = export(folder.path(), &problem, "luogu", &[]);
        let mut files = unzip(&zip);
        assert!(zip.metadata().unwrap().len() < 50_000_000);
        assert!(files.values().map(String::len).sum::<usize>() < 100_000_000);
        let limits =
            |number| format!("{number:02}.in:\n  timeLimit: 2000\n  memoryLimit: 262144\n");
        let config: String = (1..=take_tests(&mut files, "")).map(limits).collect();
        assert_eq!(files.remove("config.yml"), Some(config));
        assert_eq!(files.remove("checker.cpp").is_some(), problem == "water-jugs");
        assert_eq!(files, BTreeMap::new());
    }
}

#[test]
fn hydro_zips_keep_its_documented_rules() {
    let folder = tempdir().unwrap();
    for problem in problems() {
        let mut files = unzip(&export(folder.path(), &problem, "hydro", &[]).0);
        take_tests(&mut files, &format!("{problem}/testdata/"));
        let mut take = |name| files.remove(&format!("{problem}/{name}"));
        assert_eq!(take("problem.yaml"), Some(format!("title: {problem}\n")));
        let statement = take("problem.md").unwrap();
        assert!(
            statement.contains("\n## Input\n")
                && statement.contains("```output1")
                && !statement.contains("Idea")
        );
        let checker =
            take("testdata/chk.cc").map_or("", |_| "checker_type: testlib\nchecker: chk.cc\n");
        assert_eq!(checker.is_empty(), problem != "water-jugs");
        assert_eq!(
            take("testdata/config.yaml"),
            Some(format!("time: 2s\nmemory: 256m\n{checker}"))
        );
        assert!(!take("std/solution.cc").unwrap().contains("#include \""));
        assert_eq!(files, BTreeMap::new());
    }
}

#[test]
fn contest_rank_tests_keep_to_under_100_tries() {
    let folder = tempdir().unwrap();
    let tests = unzip(&export(folder.path(), "contest-rank", "luogu", &[]).0);
    let words = tests.values().flat_map(|test| test.split_whitespace());
    assert_eq!(words.flat_map(str::parse::<i64>).min(), Some(-99));
}

#[test]
fn a_seed_fixes_the_bytes() {
    let folder = tempdir().unwrap();
    let bytes =
        |flags: &[&str]| fs::read(export(folder.path(), "lizard-spock", "hydro", flags).0).unwrap();
    let first = bytes(&["--seed", "4"]);
    assert_ne!(first, bytes(&["--seed", "5", "--force"]));
    assert_eq!(first, bytes(&["--seed", "4", "--force"]));
}

#[test]
#[ignore = "needs problemtools and g++"]
fn verifyproblem_finds_no_error_in_the_kattis_packages() {
    let folder = tempdir().unwrap();
    for problem in problems() {
        let (package, _) = export(folder.path(), &problem, "kattis", &[]);
        let parts = ["-p", "config", "data", "validators", "submissions"];
        let said = succeed(Command::new("verifyproblem").arg(package).args(parts));
        assert!(said.contains(" tested: 0 errors"), "{said}");
    }
}

#[test]
#[ignore = "needs online-judge-tools and g++"]
fn oj_accepts_right_programs_and_rejects_wrong_ones() {
    let folder = tempdir().unwrap();
    // With a fresh record of its last look, oj does not go online to look for updates.
    let record =
        serde_json::json!({"time": UNIX_EPOCH.elapsed().unwrap().as_secs(), "version": "0.0.0"});
    let cache =
        serde_json::json!({"online-judge-tools": record, "online-judge-api-client": record});
    fs::create_dir(folder.path().join("online-judge-tools")).unwrap();
    fs::write(folder.path().join("online-judge-tools/pypi.json"), cache.to_string()).unwrap();
    let path = format!(
        "{}:{}",
        Path::new(JUDGE).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let program = folder.path().join("a.out");

    for problem in problems() {
        let (_, summary) = export(folder.path(), &problem, "oj", &[]);
        let printed = summary.lines().last().unwrap().replace("--tle 2", "--tle 30");
        let passes = |command: &str| {
            let mut oj = Command::new("sh");
            oj.args(["-c", command]).current_dir(folder.path()).env("PATH", &path);
            let output = oj.env("XDG_CACHE_HOME", folder.path()).output().unwrap();
            assert!(text(&output.stdout).contains("cases found"), "{output:?}");
            fs::remove_file(&program).unwrap();
            output.status.success()
        };
        let compile_fixture = |verdict: &str| {
            let is_wanted = |fixture: &Fixture| {
                fixture.field("verdict") == Some(verdict) && fixture.field("flags").is_none()
            };
            let fixture = Fixture::all(&problem).into_iter().find(is_wanted).unwrap();
            match fixture.path.extension().unwrap().to_str().unwrap() {
                "py" => fs::write(
                    &program,
                    format!("#!/bin/sh\nexec python3 '{}'\n", fixture.path.display()),
                )
                .unwrap(),
                _ => compile(&fixture.path, &[], &program),
            }
            succeed(Command::new("chmod").arg("+x").arg(&program));
        };

        std::os::unix::fs::symlink(solver(&problem), &program).unwrap();
        assert!(passes(&printed), "{problem}");
        compile_fixture("wrong-answer");
        assert!(!passes(&printed), "{problem}");
        if problem == "water-jugs" {
            compile_fixture("accepted");
            assert!(passes(&printed));
            compile_fixture("accepted");
            assert!(!passes("oj test --directory waterjugsoj"), "those plans must not be ours");
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn the_solutions_also_compile_as_cpp14() {
    for problem in problems() {
        let source = problem_folder(&problem).join("solution.cpp");
        succeed(Command::new("g++").args(["-std=c++14", "-fsyntax-only"]).arg(source));
    }
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_checkers_agree_with_ours() {
    for (problem, outputs) in [("water-jugs", 1000), ("lizard-spock", 200)] {
        let folder = tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        let source =
            export(folder.path(), problem, "kattis", &[]).0.join("output_validator/checker.cpp");
        compile(&source, &["-std=c++14"], &at("kattis"));
        let testlib =
            match unzip(&export(folder.path(), problem, "luogu", &[]).0).remove("checker.cpp") {
                Some(checker) => checker,
                None => fs::read_to_string(source).unwrap().replacen("#define KATTIS", "", 1),
            };
        fs::write(at("testlib.cpp"), testlib).unwrap();
        compile(&at("testlib.cpp"), &["-std=c++14", "-fno-asm"], &at("testlib"));

        let mut tally = [0; 3];
        for seed in 0..outputs {
            fs::write(at("in"), run(&["generate", problem, "--seed", &seed.to_string()]).stdout)
                .unwrap();
            let answer = succeed(Command::new(solver(problem)).arg(at("in")));
            fs::write(at("out"), damaged(&answer, seed)).unwrap();
            fs::write(at("ans"), answer).unwrap();
            let call = |program: &Path, arguments: &[&str]| {
                let mut command = Command::new(program);
                command
                    .args(arguments)
                    .current_dir(folder.path())
                    .stdin(File::open(at("out")).unwrap())
                    .output()
                    .unwrap()
            };

            let ours =
                text(&call(Path::new(JUDGE), &["check", problem, "in", "out", "ans"]).stdout);
            let verdicts = ["accepted", "wrong-answer", "presentation-error"];
            let code = verdicts.iter().position(|verdict| ours.starts_with(verdict)).unwrap();
            tally[code] += 1;
            let testlib = call(&at("testlib"), &["in", "out", "ans"]);
            assert_eq!(testlib.status.code(), Some(code as i32), "seed {seed}: {ours}");
            assert!(
                text(&testlib.stderr)
                    .starts_with(["ok ", "wrong answer ", "wrong output format "][code])
            );
            let kattis = call(&at("kattis"), &["in", "ans", "."]);
            assert_eq!(kattis.status.code(), Some(if code == 0 { 42 } else { 43 }), "seed {seed}");
            assert!(fs::read_to_string(at("judgemessage.txt")).unwrap().len() > 1);
            fs::remove_file(at("judgemessage.txt")).unwrap();
        }
        assert!(tally.iter().all(|&count| count >= outputs / 50), "{problem}: {tally:?}");
    }
}

/// `answer` as it is, cut short, or with scraps put in at random places.
fn damaged(answer: &str, seed: u64) -> Vec<u8> {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(seed);
    let mut below = |bound: usize| rng.next_u64() as usize % bound;
    let scraps: [&[u8]; 15] = [
        b" ",
        b"\n",
        b"\t",
        b"\r",
        b"\x0b",
        b"\x0c",
        b"\0",
        b"\xff",
        b"A",
        b"1",
        b"fill A\n",
        b"empty B\n",
        b"pour A A\n",
        b"pour B A\n",
        b"success\n",
    ];
    let mut bytes = answer.as_bytes().to_vec();
    match seed % 5 {
        0 => {}
        1 => bytes.truncate(below(bytes.len() + 1)),
        2 => drop(bytes.remove(below(bytes.len()))),
        kind => {
            // Half of the scraps go between lines, where a move may still be legal.
            let is_place = |&at: &usize| kind == 3 || at == 0 || bytes[at - 1] == b'\n';
            let places: Vec<usize> = (0..=bytes.len()).filter(is_place).collect();
            let at = places[below(places.len())];
            bytes.splice(at..at, scraps[below(scraps.len())].iter().copied());
        }
    }
    bytes
}
