//! Whatever path is given, nothing of the user's is destroyed.

use std::fs;
use std::process::Output;

use pretty_assertions::assert_eq;

use crate::{Desk, assert_has, said};

fn export(desk: &Desk, format: &str, flags: &[&str]) -> Output {
    desk.run(&[&["export", "magic-square", "--format", format, "--out"], flags].concat())
}

fn names(desk: &Desk) -> Vec<String> {
    let entries = fs::read_dir(desk.at("")).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn no_spelling_of_an_existing_path_gets_past_the_check() {
    let desk = Desk::new();
    desk.put("notes.txt", "mine").put("course/week/grades.csv", "mine");
    std::os::unix::fs::symlink("course/week", desk.at("link")).unwrap();
    for out in [
        "notes.txt/",
        "notes.txt/.",
        "missing/../course",
        "notes.txt/../course/",
        "course/week/..",
        "link/..",
        "link/",
        "missing/../link/grades.csv",
    ] {
        let output = export(&desk, "oj", &[out]);
        assert_eq!(output.status.code(), Some(2), "{out}");
        assert_has(said(&output), "--force");
    }
    for out in [".", "missing/..", ".."] {
        assert_has(said(&export(&desk, "oj", &[out, "--force"])), "holds the current folder");
    }
    assert_has(said(&export(&desk, "oj", &["notes.txt/below"])), "cannot write");
    assert_eq!(names(&desk), ["course", "link", "notes.txt"]);
    assert_eq!([desk.read("notes.txt"), desk.read("course/week/grades.csv")], ["mine"; 2]);
}

#[test]
fn force_sets_a_folder_aside_unless_it_holds_only_what_is_written() {
    let desk = Desk::new();
    desk.put("course/.git/HEAD", "mine").put("course.old-1", "mine too");
    assert_has(said(&export(&desk, "hydro", &["course/", "--force"])), "course.old-2");
    assert_eq!(
        [desk.read("course.old-2/.git/HEAD"), desk.read("course.old-1")],
        ["mine", "mine too"]
    );

    // Over the zip, which is one file; and then over its own output.
    for _ in 0..2 {
        assert!(export(&desk, "oj", &["course", "--force"]).status.success());
        assert_eq!(names(&desk), ["course", "course.old-1", "course.old-2"]);
    }
    desk.put("course/01.in", "7\n");
    assert_has(said(&export(&desk, "oj", &["course", "--force"])), "course.old-3");
    assert_eq!([desk.read("course.old-3/01.in"), desk.read("course/01.in")], ["7\n", "5\n"]);
}
