//! The exported packages: their layouts, and the real tools where those can be run.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::UNIX_EPOCH;

use pretty_assertions::{assert_eq, assert_ne};
use quick_xml::events::Event;
use rand_core::{Rng, SeedableRng};
use tempfile::tempdir;

use crate::fixtures::Fixture;
use crate::{JUDGE, judge, problem_folder, problems, run, solver, some_problems, succeed, text};

/// Exports into `folder`, away from the checkout, and gives the package and the summary.
fn export(folder: &Path, problem: &str, format: &str, flags: &[&str]) -> (PathBuf, String) {
    let name = format!("{}{format}", problem.replace('-', ""));
    let mut command = judge(&["export", problem, "--format", format, "--out", &name]);
    (folder.join(&name), succeed(command.args(flags).current_dir(folder)))
}

pub fn unzip(path: &Path) -> BTreeMap<String, String> {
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

pub fn compile(source: &Path, flags: &[&str], program: &Path) {
    succeed(Command::new("g++").args(["-O2", "-w"]).args(flags).arg(source).arg("-o").arg(program));
}

/// The seconds and mebibytes that POJ and HDU state, and our own for the other problems.
fn limits(problem: &str) -> (u32, u32) {
    match problem {
        "maze-path" => (1, 64),
        "contest-rank" => (1, 32),
        _ => (2, 256),
    }
}

#[test]
fn luogu_zips_keep_its_documented_rules() {
    let folder = tempdir().unwrap();
    for problem in problems() {
        let (zip, _) = export(folder.path(), &problem, "luogu", &[]);
        let mut files = unzip(&zip);
        assert!(zip.metadata().unwrap().len() < 50_000_000);
        assert!(files.values().map(String::len).sum::<usize>() < 100_000_000);
        let (count, config) = (take_tests(&mut files, ""), files.remove("config.yml").unwrap());
        let scores: Vec<u32> = config
            .lines()
            .flat_map(|line| line.strip_prefix("  score: "))
            .flat_map(str::parse)
            .collect();
        let (seconds, mebibytes) = limits(&problem);
        let entry = |(number, score)| {
            let (time, memory) = (seconds * 1000, mebibytes * 1024);
            format!(
                "{number:02}.in:\n  timeLimit: {time}\n  memoryLimit: {memory}\n  score: {score}\n"
            )
        };
        assert_eq!(config, (1..).zip(&scores).map(entry).collect::<String>());
        assert_eq!((scores.len(), scores.iter().sum()), (count, 100));
        assert_eq!(files.remove("checker.cpp").is_some(), problem == "water-jugs");
        assert_eq!(files, BTreeMap::new());
    }
}

#[test]
fn hydro_zips_keep_its_documented_rules() {
    let folder = tempdir().unwrap();
    for problem in problems() {
        let (zip, _) = export(folder.path(), &problem, "hydro", &[]);
        let first = text(
            zip::ZipArchive::new(File::open(&zip).unwrap())
                .unwrap()
                .by_index(0)
                .unwrap()
                .name_raw(),
        );
        assert_eq!(first, format!("{problem}/problem.yaml"), "HUSTOJ drops what comes before it");
        let mut files = unzip(&zip);
        take_tests(&mut files, &format!("{problem}/testdata/"));
        let mut take = |name| files.remove(&format!("{problem}/{name}"));
        assert_eq!(take("problem.yaml"), Some(format!("title: {problem}\ntag:\n  - Casebook\n")));
        let statement = take("problem.md").unwrap();
        assert!(
            statement.contains("\n## Input\n")
                && statement.contains("```output1")
                && !statement.contains("Idea")
        );
        let checker =
            take("testdata/chk.cc").map_or("", |_| "checker_type: testlib\nchecker: chk.cc\n");
        assert_eq!(checker.is_empty(), problem != "water-jugs");
        let (seconds, mebibytes) = limits(&problem);
        assert_eq!(
            take("testdata/config.yaml"),
            Some(format!("time: {seconds}s\nmemory: {mebibytes}m\n{checker}"))
        );
        assert!(!take("std/solution.cc").unwrap().contains("#include \""));
        assert_eq!(files, BTreeMap::new());
    }
}

#[test]
fn a_domjudge_zip_has_each_part_where_its_importer_looks() {
    let folder = tempdir().unwrap();
    let flags = ["--time-limit", "1.5", "--memory-limit", "64"];
    let mut files = unzip(&export(folder.path(), "water-jugs", "domjudge", &flags).0);
    let mut take = |name| files.remove(name).unwrap();
    assert_eq!(
        take("problem.yaml"),
        "name: water-jugs\nvalidation: custom\nlimits:\n  memory: 64\n"
    );
    assert_eq!(take("domjudge-problem.ini"), "timelimit = 1.5\n");
    assert!(
        take("problem.txt").contains("## Input")
            && take("submissions/accepted/solution.cpp").contains("main")
    );
    assert!(take("output_validators/checker/checker.cpp").starts_with("#define KATTIS\n"));
    assert!(files.len() >= 20 && files.contains_key("data/sample/01.in"));
    assert!(
        files
            .keys()
            .all(|name| name.starts_with("data/")
                && files.contains_key(&name.replace(".in", ".ans")))
    );
}

/// The name and the text of each element that holds text, in order.
pub fn elements(fps: &Path) -> Vec<(String, String)> {
    let xml = fs::read_to_string(fps).unwrap();
    let (mut reader, mut found) = (quick_xml::Reader::from_str(&xml), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if !tag.starts_with("fps version=\"1.2\"") && &*tag != "item" => {
                let raw = reader.read_text(tag.name()).unwrap();
                found.push((
                    tag.to_string(),
                    quick_xml::escape::unescape(&raw).unwrap().into_owned(),
                ));
            }
            Event::Eof => return found,
            _ => {}
        }
    }
}

#[test]
fn an_fps_file_holds_the_same_tests_and_whole_limits() {
    let folder = tempdir().unwrap();
    for problem in problems() {
        let found = elements(
            &export(folder.path(), &problem, "fps", &["--time-limit", "0.5", "--lang", "zh"]).0,
        );
        let texts = |name: &str| {
            found
                .iter()
                .filter(|(tag, _)| tag.starts_with(name))
                .map(|(_, text)| text.clone())
                .collect::<Vec<_>>()
        };
        let tests = unzip(&export(folder.path(), &problem, "luogu", &[]).0);
        let in_order = tests
            .into_iter()
            .filter(|(name, _)| name.starts_with(char::is_numeric))
            .map(|(_, text)| text);
        assert!(texts("test_").into_iter().eq(in_order), "{problem}");
        assert_eq!(
            [texts("time_limit unit=\"ms\""), texts("memory_limit unit=\"mb\"")],
            [["500"], [&limits(&problem).1.to_string()]]
        );
        assert!(
            ["description", "input", "output", "hint"]
                .iter()
                .all(|part| texts(part)[0].starts_with("<p>")),
            "{problem}"
        );
        assert_eq!(texts("spj").len(), usize::from(problem == "water-jugs"));
    }
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_validators_agree_with_ours() {
    for problem in problems() {
        let folder = tempdir().unwrap();
        let (input, program) = (folder.path().join("in"), folder.path().join("validator"));
        compile(
            &export(folder.path(), &problem, "kattis", &[]).0.join("input_validators/format.cpp"),
            &["-std=c++14", "-O0"],
            &program,
        );
        let mut tally = [0; 2];
        for seed in 0..150 {
            let valid = text(&run(&["generate", &problem, "--seed", &seed.to_string()]).stdout);
            // One digit changed keeps the format, and tries the limits and the promises.
            let digits: Vec<_> = valid.match_indices(char::is_numeric).map(|(at, _)| at).collect();
            let at = digits[seed as usize * 7 % digits.len()];
            let changed = format!("{}{}{}", &valid[..at], seed / 2 % 10, &valid[at + 1..]);
            fs::write(
                &input,
                if seed == 0 {
                    "hello world\n".into()
                } else if seed % 2 == 0 {
                    changed.into()
                } else {
                    damaged(&valid, seed)
                },
            )
            .unwrap();
            let ours = run(&["validate", &problem, input.to_str().unwrap()]);
            let theirs =
                Command::new(&program).stdin(File::open(&input).unwrap()).output().unwrap();
            let code = if ours.status.success() { 42 } else { 43 };
            assert_eq!(
                theirs.status.code(),
                Some(code),
                "{problem}: {:?} {ours:?} {theirs:?}",
                text(&fs::read(&input).unwrap())
            );
            tally[code as usize - 42] += 1;
        }
        assert!(tally.iter().all(|&count| count >= 10), "{problem}: {tally:?}");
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
    for problem in some_problems() {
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

    for problem in some_problems() {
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
        let fps = elements(&export(folder.path(), problem, "fps", &[]).0);
        let spj = fps.into_iter().find(|(tag, _)| tag.starts_with("spj"));
        if let Some((_, source)) = &spj {
            fs::write(at("spj.cpp"), source).unwrap();
            compile(&at("spj.cpp"), &["-std=c++14"], &at("spj"));
        }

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
            // HUSTOJ's arguments, and QDUOJ's.
            for arguments in
                [&["in", "ans", "out"][..], &["in", "out"]].iter().filter(|_| spj.is_some())
            {
                assert_eq!(
                    call(&at("spj"), arguments).status.code(),
                    Some(if arguments.len() == 3 { code as i32 } else { i32::from(code != 0) }),
                    "seed {seed}"
                );
            }
            let kattis = call(&at("kattis"), &["in", "ans", "."]);
            assert_eq!(kattis.status.code(), Some(if code == 0 { 42 } else { 43 }), "seed {seed}");
            assert!(fs::read_to_string(at("judgemessage.txt")).unwrap().len() > 1);
            fs::remove_file(at("judgemessage.txt")).unwrap();
        }
        assert!(tally.iter().all(|&count| count >= outputs / 50), "{problem}: {tally:?}");
    }
}

/// `answer` as it is, cut short, or with scraps put in at random places.
pub fn damaged(answer: &str, seed: u64) -> Vec<u8> {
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
