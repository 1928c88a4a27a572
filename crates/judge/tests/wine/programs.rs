//! The judge's work on a real Windows toolchain: it must come to what it does on Linux.

use std::fs;
use std::path::Path;

use common::testing::command_in;
use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::helpers::{field, sample};
use crate::{JUDGE, TESTDATA, desk, files, json, output, problems, report, wine};

/// Wine takes thirty times as long as Linux to start a program, so most tests make few cases.
pub const FEW_CASES: [&str; 2] = ["--cases", "12"];

#[test]
#[ignore = "needs Wine, gcc, g++ and Python"]
fn under_wine_programs_get_the_verdicts_and_causes_that_they_get_on_linux() {
    let mut programs = Vec::new();
    for (problem, folder) in problems() {
        let paths = [".c", ".cpp", ".py"].map(|ending| files(folder.join("programs"), ending));
        programs.extend(paths.concat().into_iter().map(|path| (problem.clone(), path)));
    }
    assert!(programs.len() > 60);
    let programs = sample(programs, 6);
    let (count, mut unexplained, mut other_causes) = (programs.len(), Vec::new(), Vec::new());
    for (problem, path) in programs {
        let folder = path.parent().unwrap();
        let source = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
        let name = path.file_name().unwrap().to_str().unwrap();
        let flags = field(&source, "flags").unwrap_or_default().split_whitespace().collect_vec();
        let cases = if flags.contains(&"--cases") { &[][..] } else { &FEW_CASES };
        let arguments = [&[&problem, name, "--no-fix"], cases, &flags].concat();
        let linux = json(command_in(folder, JUDGE).args(["test", "--json"]).args(&arguments));
        let windows = report(folder, &arguments);
        let said = format!("{} {} {}", windows["diagnosis"], windows["warnings"], windows["notes"]);
        let is_told = ["judge that runs Linux", "compiler here is an old one"]
            .iter()
            .any(|it| said.contains(it));
        let [here, there] =
            [&windows, &linux].map(|it| (&it["verdict"], &it["mistakes"], &it["lines"]));
        let both = format!("{problem}/{name}: {here:?}, and on Linux {there:?}");
        unexplained.extend((here.0 != there.0 && !is_told).then(|| both.clone()));
        other_causes.extend((here != there).then_some(both));
    }
    println!("{} of {count} have another verdict or cause: {other_causes:#?}", other_causes.len());
    assert_eq!(unexplained, [""; 0]);
    assert!(other_causes.len() * 10 <= count);
}

#[test]
#[ignore = "needs Wine"]
fn under_wine_a_fix_is_found_under_the_oldest_standard() {
    let folder = Path::new(TESTDATA).join("magic-square");
    let desk = desk();
    let source = fs::read_to_string(folder.join("programs/right-trailing-spaces.c")).unwrap();
    let slip = source.replacen("<= n * n", "< n * n", 1);
    assert_ne!(slip, source);
    fs::write(desk.path().join("幻方.cpp"), slip).unwrap();
    let report = report(desk.path(), &["P2615", "幻方.cpp", "--std", "c++98"]);
    assert!(report["fix"]["edits"][0]["after"].to_string().contains("<= n * n"), "{report}");
    assert_ne!(report["trail"], Value::Array(Vec::new()));
}

#[test]
#[ignore = "needs Wine, gcc, g++, Python and a JDK"]
fn under_wine_traces_have_the_same_steps() {
    let (desk, folder) = (desk(), Path::new(TESTDATA).join("traces"));
    for path in [".c", ".cpp", ".py", ".java"].iter().flat_map(|ending| files(&folder, ending)) {
        let (name, source) = (path.file_name().unwrap(), fs::read_to_string(&path).unwrap());
        let input = field(&source, "input").unwrap().replace(" / ", "\n") + "\n";
        fs::write(desk.path().join("in"), input).unwrap();
        fs::write(desk.path().join(name), &source).unwrap();
        let arguments = ["trace", name.to_str().unwrap(), "in", "--json", "--time-limit", "60"];
        let linux = json(command_in(desk.path(), JUDGE).args(arguments));
        assert_eq!(json(&mut wine(desk.path(), "judge", &arguments)), linux, "{name:?}");
    }
}

#[test]
#[ignore = "needs Wine and g++"]
fn under_wine_homework_gets_the_same_guess_and_a_folder_the_same_input() {
    let homework = ["right.cpp", "mine.cpp", "--statement", "statement.md"];
    for (folder, arguments) in
        [("homework/example", &homework[..]), ("folders/uva-10189", &[".", "wrong.c"])]
    {
        let folder = Path::new(TESTDATA).join(folder);
        let arguments = [arguments, &FEW_CASES, &["--no-fix"]].concat();
        let linux = json(command_in(&folder, JUDGE).args(["test", "--json"]).args(&arguments));
        let windows = report(&folder, &arguments);
        assert_ne!(linux["verdict"], "accepted");
        for key in ["verdict", "description", "input"] {
            assert_eq!(windows[key], linux[key], "{key} in {folder:?}");
        }
    }
}

#[test]
#[ignore = "needs Wine"]
fn under_wine_a_class_is_graded() {
    let (desk, programs) = (desk(), Path::new(TESTDATA).join("magic-square/programs"));
    fs::create_dir(desk.path().join("作业")).unwrap();
    let with_header = |name| {
        "#include <bits/stdc++.h>\n".to_owned() + &fs::read_to_string(programs.join(name)).unwrap()
    };
    let right = with_header("right-trailing-spaces.c");
    for (student, source) in [
        ("张三", &right),
        ("李四", &right),
        ("王五", &right),
        ("赵六", &with_header("transposed.c")),
    ] {
        fs::write(desk.path().join(format!("作业/{student}.cpp")), source).unwrap();
    }
    let grade = ["grade", "P2615", "作业", "--out", "成绩", "--no-sandbox", "--scores-only"];
    let done = output(&mut wine(desk.path(), "judge", &grade));
    assert!(done.status.success(), "{done:?}");
    let grades = fs::read_to_string(desk.path().join("成绩/grades.csv")).unwrap();
    assert_eq!(grades.matches(",100,accepted").count(), 3, "{grades}");
    assert!(
        grades.lines().any(|it| it.contains("赵六") && it.contains("wrong-answer")),
        "{grades}"
    );
}
