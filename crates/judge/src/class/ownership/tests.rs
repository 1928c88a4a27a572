//! Who is who, in layouts that were seen and in generated ones.

use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;

use super::*;
use crate::model::dice::loading;
use crate::model::{Dice, Language};

pub fn ownership<'a>(paths: impl Iterator<Item = &'a str>) -> Ownership {
    let entry = |path: &str| Entry {
        parts: path.split('/').map(str::to_owned).collect(),
        kind: Language::of_source(Path::new(path))
            .map_or(EntryKind::Other, |language| EntryKind::Source(language, PathBuf::new())),
        repeat: 0,
    };
    let entries = paths.map(entry).sorted_by_key(|it| it.parts.clone());
    Ownership::new(&entries.collect_vec(), &FileNames::new([&*crate::problems::ALL[0]]))
}

/// The paths are set apart by commas, and so are the students, each with a count of files. A `?`
/// marks one who may be several.
fn students(paths: &str) -> String {
    let line = |it: &Student| {
        format!("{} {}{}", it.name, it.files.len(), if it.may_be_several { "?" } else { "" })
    };
    ownership(paths.split(", ")).students.iter().map(line).join(", ")
}

#[test]
fn folders_above_the_students_are_seen_through() {
    for (paths, expected) in [
        ("下载/张三/magic.c, 下载/李四/main.c, 作业说明.docx", "张三 1, 李四 1"),
        ("下载/张三/magic.c, 下载/李四/main.c, 王五.docx", "张三 1, 李四 1, 王五 1"),
        ("source/GD-1/toy/toy.c, source/GD-2/toy.c, data/toy/std.c, 题面.pdf", "GD-1 1, GD-2 1"),
        (
            "一班/张三/magic.c, 一班/李四/main.c, 二班/张三.c",
            "张三 (一班) 1, 张三 (二班) 1, 李四 1",
        ),
        ("计科2301班/张三.c, 计科2301班/李四.c, 王五_2班/幻方.c", "张三 1, 李四 1, 王五_2班 1"),
        ("第1题/张三.c, 第2题/张三.c", "张三 (第1题) 1, 张三 (第2题) 1"),
        ("all/2615/ann.c, all/toy/ann.c, all/toy/bo.c", "ann 2, bo 1"),
        ("张三/magic.c, 张三/实验报告.docx", "张三 2"),
        ("ann/main.c, ann/stack.c", "ann 2"),
        ("张三.c, 迟交/赵六.c, 迟交/钱七.docx", "张三 1, 赵六 1, 钱七 1"),
        ("王老师/张三.c, 王老师/李四.c, late/erin.c", "erin 1, 张三 1, 李四 1"),
        ("ann/one.c, ann/two.c, bo/a.c, data/1.in, Makefile", "ann 2, bo 1"),
    ] {
        assert_eq!(students(paths), expected, "{paths}");
    }
}

#[test]
fn no_two_students_become_one() {
    for (paths, expected) in [
        ("2615/main.c, 1161/main.c, 1001/main.c", "1001 1, 1161 1, 2615 1"),
        ("计科_1_01_张三.c, 计科_1_02_李四.c", "计科_1_01_张三 1, 计科_1_02_李四 1"),
        ("一班/1.c, 一班/2.c, 二班/1/main.c, 二班/3/main.c", "1 (一班) 1, 1 (二班) 1, 2 1, 3 1"),
        ("下载/main.c, 下载/main (1).c, 下载/ann.c", "ann 1, main 1, main (1) 1"),
        ("1_12.c, 12_1.c", "12_1 1, 1_12 1"),
        (
            "a/Jo_1_assignsubmission_file/a.c, b/Jo_2_assignsubmission_file/a.c",
            "Jo (1) 1, Jo (2) 1",
        ),
        ("01_作业/one.c, 02_作业/two.c", "01_作业 1, 02_作业 1"),
        ("Ann Bridge.c, Ann Maze.c, Magic Johnson.c", "Ann Bridge 1, Ann Maze 1, Magic Johnson 1"),
    ] {
        assert_eq!(students(paths), expected, "{paths}");
    }
}

#[test]
fn no_student_becomes_two() {
    for (paths, expected) in [
        ("李四.c, 李四（1）.c, 李四 (2).c, 李四 - 副本.c, 李四.c.bak", "李四 5"),
        (
            "王五+P2615.c, 王五（神奇的幻方）.c, 王五toy.c, magic-square_王五.c, 王五 化学.c",
            "王五 5",
        ),
        ("kim_jo_15_text.html, kim_jo_LATE_15_90_a_1_2_b.c", "kim_jo 2"),
        ("toy/01_张三.c, maze/张三01.c, toy/Ann Lee.c, maze/ann_lee .c", "ann_lee  2, 张三01 2"),
        ("2023001_张三.c, 补交/2023001_张三.c, 李四.c", "2023001_张三 2, 李四 1"),
        ("toy/Jo_102_assignsubmission_file/a.c, maze/Jo_202_assignsubmission_file/a.c", "Jo 2"),
        ("s1_toy.c, s1_maze.c, s2/stack.c, s2/v1.c, s2/v2.c", "s1 2, s2 3"),
        ("ann/toy.c, ann/gcd.c, ann/prime.c, bo/toy.c", "ann 3, bo 1"),
        ("张三_15_90_toy.c, 张三_15_91_神奇的幻方.c", "张三 2"),
    ] {
        assert_eq!(students(paths), expected, "{paths}");
    }
}

#[test]
fn only_a_whole_download_can_be_canvas() {
    for (paths, layout) in [
        ("2023001李四_1502_9003_toy.c, wangwu_1503_9005_toy.c", Layout::Canvas),
        ("anon_71_9001_main.c, anon_72_9002_main.c", Layout::Canvas),
        ("计科_2301_11_张三.c, 计科_2301_12_李四.c, 软工_2302_13_王五.c", Layout::ByHand),
        ("计科_2301_11_张三.c, 软工_2302_12_李四.c", Layout::ByHand),
        ("cs_2301_11_ann.c, cs_2301_12_bob.c", Layout::ByHand),
        ("cs_2301_11_toy.c, cs_2301_12_toy.c, ee_2302_13_toy.c", Layout::ByHand),
        ("ann_1_2_toy.c, bob.c, cy.c", Layout::ByHand),
    ] {
        assert_eq!(ownership(paths.split(", ")).layout, layout, "{paths}");
    }
}

#[test]
fn what_cannot_be_told_is_marked() {
    for (paths, expected) in [
        ("x/ann.c, x/bob.c, y/cy.c", "x 2?, y 1"),
        ("cs_1_11_ann.c, cs_1_12_bob.c, ee_2_13_cy.c", "cs 2?, ee 1"),
        (
            "20240308/ann.c, 20240308/bob.c, 2024-03-09/cy.c, 2024-03-09/di.c",
            "2024-03-09 2?, 20240308 2?",
        ),
        ("2301/01.c, 2301/23.c, 2302/05.c", "2301 2?, 2302 1"),
        ("赵敏/赵敏.c, 赵敏/孙丽.c, 李四/main.c", "李四 1, 赵敏 2?"),
        ("Jo_1_assignsubmission_file/a.c, x/bob.c, x/kim.c", "Jo 1, x 2?"),
        ("王五/周长.c, 王五/余数.c, 李四/main.c", "李四 1, 王五 2?"),
        ("王五/stack.c, 王五/queue.c, 王五/王五.c, ann/v1.c, ann/old/ann.c", "ann 2, 王五 3"),
    ] {
        assert_eq!(students(paths), expected, "{paths}");
    }
}

/// Some of these surnames are too rare for the judge to know.
const PEOPLE: [[&str; 8]; 4] = [
    ["张三", "李四", "欧阳小明", "王小五", "赵六", "买买提", "郑伟", "芮欣"],
    ["ann", "bob", "cy", "di", "zhangsan", "li_si", "max", "eve"],
    ["Ann Lee", "Bo Wu", "Ann Bridge", "Cy Young", "Di Maze", "Ed Li", "Flo Li", "Gus Day"],
    [
        "20230101", "20230102", "20230111", "20230112", "20231001", "20231002", "20231003",
        "20231004",
    ],
];
const GROUPS: [[&str; 2]; 5] = [
    ["一班", "二班"],
    ["计科2301", "计科2302"],
    ["group1", "group2"],
    ["red", "blue"],
    ["甲", "乙"],
];
const WORK: [&str; 8] = [
    "main.c",
    "toy.cpp",
    "P1563.py",
    "未命名1.c",
    "src/toy_v2.c",
    "stack.c",
    "report.pdf",
    "幻方.c",
];

/// A download, as each path with the number of the person who handed it in.
fn download(dice: &mut Dice<'_>) -> Vec<(String, usize)> {
    let (people, groups) = (PEOPLE[dice.choice("people", 4)], GROUPS[dice.choice("groups", 5)]);
    let (form, has_groups) = (dice.choice("form", 7), dice.choice("grouped", 2) == 1);
    let wrapper = ["", "下载/", "Homework 3/", "spring/"][dice.choice("wrapper", 4)];
    let mut paths = Vec::new();
    for (number, name) in people.iter().enumerate().take(2 + dice.choice("size", 7)) {
        let (group, first) = (groups[number % 2], dice.choice("work", WORK.len()));
        let folder = if has_groups { format!("{wrapper}{group}/") } else { wrapper.to_owned() };
        for work in WORK.iter().cycle().skip(first).take(1 + dice.choice("files", 3)) {
            let (flat, id, file) = (work.replace('/', "_"), 11 + number, 9000 + paths.len());
            let version = ["", "_v2", " (1)"][paths.iter().filter(|(_, it)| *it == number).count()];
            let path = match form {
                0 => format!("{name}_{id}_assignsubmission_file/{work}"),
                1 => format!("{}_{id}_{file}_{flat}", name.replace(' ', "").to_lowercase()),
                2 => format!("{name}/{work}"),
                3 => format!("{id}_{name}.zip/{work}"),
                4 => format!("{name}{version}.c"),
                5 => format!("计科_2301_{id}_{name}{version}.c"),
                _ => format!("{group}_{}_{id}_{name}{version}.c", 2301 + number % 2),
            };
            paths.push((format!("{folder}{path}"), number));
        }
    }
    paths
}

#[test]
fn in_any_layout_no_file_is_lost_and_no_two_people_get_one_mark() {
    let (mut people, mut alone) = (0, 0);
    for stream in 0..200 {
        let paths = download(&mut Dice::random(18, stream, 4, &loading("unstuck: 0")));
        let Ownership { students, ignored, .. } =
            ownership(paths.iter().map(|(path, _)| path.as_str()));
        let handed = students.iter().flat_map(|it| &it.files).map(|file| &file.entry);
        let found = handed.chain(&ignored).map(Entry::path).sorted().collect_vec();
        assert_eq!(found, paths.iter().map(|(path, _)| path.clone()).sorted().collect_vec());
        assert!(!ignored.iter().any(Entry::is_a_source), "{paths:#?}");
        assert!(students.iter().map(|student| &student.name).all_unique(), "{paths:#?}");

        let author =
            |file: &SubmittedFile| paths.iter().find(|it| it.0 == file.entry.path()).unwrap().1;
        let authors = |student: &Student| {
            let sources = student.files.iter().filter(|file| file.entry.is_a_source());
            sources.map(author).unique().collect_vec()
        };
        for student in &students {
            assert!(
                authors(student).len() <= 1 || student.may_be_several,
                "{}: {paths:#?}",
                student.name
            );
        }
        // Marking everyone, or giving each file a row, would pass all of the above.
        for person in students.iter().flat_map(authors).unique() {
            let rows = students.iter().filter(|it| authors(it).contains(&person)).collect_vec();
            people += 1;
            alone += usize::from(matches!(rows[..], [row] if !row.may_be_several));
        }
    }
    assert!(100 * alone >= 90 * people, "{alone} of {people} had one row of their own");
}
