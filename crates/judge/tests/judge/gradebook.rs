//! `gradebook.xlsx`, as a spreadsheet reads it.

use calamine::{Reader, Xlsx, open_workbook};
use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::Desk;
use crate::grading::grade;

fn sheet(desk: &Desk) -> Vec<String> {
    let mut book: Xlsx<_> = open_workbook(desk.at("out/gradebook.xlsx")).unwrap();
    assert!(book.worksheet_formula("Scores").unwrap().is_empty());
    let cell = |cell: &calamine::Data| match cell {
        calamine::Data::String(text) if !text.is_empty() => format!("'{text}'"),
        other => other.to_string(),
    };
    book.worksheet_range("Scores")
        .unwrap()
        .rows()
        .map(|row| row.iter().map(cell).join("|"))
        .collect()
}

#[test]
#[ignore = "needs Python"]
fn numbers_and_names_stay_text_and_the_total_follows_the_weights() {
    let desk = Desk::new();
    desk.put("one/1.in", "").put("one/1.out", "1\n");
    desk.put(
        "two/config.yaml",
        "cases: [{input: 1.in, output: 1.out, score: 40}, {input: 1.in, output: 2.out, score: 10}]",
    );
    desk.put("two/1.in", "").put("two/1.out", "1\n").put("two/2.out", "2\n");
    desk.put("in/00123/one.py", "print(1)").put("in/00123/two.py", "print(1)");
    desk.put("in/0123/two.py", "print(2)").put("in/=x/one.docx", "");

    grade(&desk, "one,two", "in", &["--scores-only"]);
    let heading = "'Number'|'Name'|'one'|'two'|'Total'|'Notes'";
    assert_eq!(
        sheet(&desk),
        [
            heading,
            "'00123'||100|40|93.33|",
            "'0123'||0|10|6.67|'one: Not handed in'",
            "|'=x'||0||'one: Cannot be judged; two: Not handed in'",
        ]
    );

    desk.put("roster.csv", "Student number,Name\n0123,=Bo\n00123,Ann\n7,Cy\n");
    std::fs::remove_dir_all(desk.at("in/=x")).unwrap();
    let class = grade(
        &desk,
        "one,two",
        "in",
        &["--scores-only", "--roster", "roster.csv", "--weights", "two=3,one=1"],
    );
    assert_eq!(
        sheet(&desk),
        [
            heading,
            "'0123'|'=Bo'|0|10|15|'one: Not handed in'",
            "'00123'|'Ann'|100|40|85|",
            "'7'|'Cy'|0|0|0|'one: Not handed in; two: Not handed in'",
        ]
    );
    assert_eq!(class["students"][1]["total"], 85);
}
