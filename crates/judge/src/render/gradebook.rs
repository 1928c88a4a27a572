//! A class's results as CSV and as JSON.

use anyhow::Result;
use common::text::visible;
use itertools::{Itertools, join};
use serde_json::json;

use crate::class::results::{Class, CommonMistake, ListedFile, Row};
use crate::model::Message;

pub fn grades_csv(class: &Class) -> Result<Vec<u8>> {
    let line = |row: &Row| {
        let list = class.tests.iter().find(|list| list.problem == row.problem);
        [
            row.student.clone(),
            row.problem.clone(),
            join(&row.file, ""),
            join(row.score, ""),
            row.verdict.to_string(),
            join(row.mistakes(), " "),
            join(row.score.map(|_| row.passed()), ""),
            list.map_or(0, |list| list.purposes.len()).to_string(),
            join(&row.note, ""),
            class.seed.to_string(),
        ]
    };
    let columns = [
        "student", "problem", "file", "score", "verdict", "mistakes", "passed", "tests", "note",
        "seed",
    ];
    csv(columns, class.rows.iter().map(line))
}

pub fn files_csv(class: &Class) -> Result<Vec<u8>> {
    let line = |file: &ListedFile| {
        [file.path.clone(), join(&file.student, ""), <&str>::from(file.fate).to_owned()]
    };
    csv(["path", "student", "fate"], class.files.iter().map(line))
}

/// Programs rely on these fields: add to them, but never rename or remove one.
pub fn json(class: &Class) -> serde_json::Value {
    let row = |row: &Row| {
        json!({
            "student": row.student, "problem": row.problem, "file": row.file, "score": row.score, "verdict": row.verdict.to_string(),
            "mistakes": row.mistakes(), "tests": row.tests, "note": row.note.as_ref().map(Message::to_string), "page": row.page,
        })
    };
    let mistake = |CommonMistake { list, lesson, rows, .. }: CommonMistake<'_>| {
        json!({
            "problem": list.problem, "id": lesson.id, "title": lesson.title.to_string(), "count": rows.len(), "advice": lesson.advice.to_string(),
            "input": lesson.specimen.as_ref().map(|it| &it.input), "students": rows.iter().map(|row| &row.student).collect_vec(),
        })
    };
    let rows = class.rows.iter().map(row).collect_vec();
    let mistakes = class.common_mistakes().into_iter().map(mistake).collect_vec();
    let problems = class.tests.iter().map(|list| {
        json!({ "problem": list.problem, "title": list.title, "full": list.full, "weight": list.weight })
    });
    let students = class.students().map(|(rows, total)| {
        let Row { student, person, .. } = &rows[0];
        json!({ "student": student, "number": person.number, "name": person.name, "total": total })
    });
    json!({
        "problems": problems.collect_vec(), "students": students.collect_vec(),
        "seed": class.seed, "layout": class.layout.0, "rows": rows, "mistakes": mistakes,
        "ignored": class.ignored, "files": class.files,
    })
}

/// With a byte order mark, by which Excel knows UTF-8.
fn csv<const N: usize>(
    columns: [&str; N],
    lines: impl Iterator<Item = [String; N]>,
) -> Result<Vec<u8>> {
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    csv.write_record(columns)?;
    for cells in lines {
        csv.write_record(cells.map(|cell| as_text(&cell)))?;
    }
    Ok(csv.into_inner()?)
}

/// A cell that starts with one of these would be a formula. A quote before it makes it text.
fn as_text(cell: &str) -> String {
    let is_a_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{}", if is_a_formula { "'" } else { "" }, visible(cell))
}
