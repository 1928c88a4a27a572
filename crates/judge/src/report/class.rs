//! A graded class, as data and as a spreadsheet.

use std::cmp::Reverse;

use anyhow::Result;
use common::text::visible;
use itertools::{Itertools, join};
use serde::Serialize;
use serde_json::json;

use super::Report;
use crate::engine::{Message, Verdict};

/// An input longer than this is no example to put before a class.
const LONGEST_EXAMPLE: usize = 600;

pub struct Class {
    pub seed: u64,
    /// How the download was read: an id, and a sentence.
    pub layout: (&'static str, Message),
    /// One for each problem.
    pub tests: Vec<TestList>,
    pub rows: Vec<Row>,
    /// The files that are nobody's, but for litter.
    pub ignored: Vec<String>,
    /// Every file of the download.
    pub files: Vec<File>,
}

#[derive(Serialize)]
pub struct File {
    pub path: String,
    pub student: Option<String>,
    pub fate: Fate,
}

#[derive(Clone, Copy, Serialize)]
#[serde(into = "&str")]
pub enum Fate {
    /// It is the program that was scored, or a part of it.
    Graded,
    /// It is another version of that.
    Superseded,
    Listed,
}

impl From<Fate> for &str {
    fn from(fate: Fate) -> Self {
        match fate {
            Fate::Graded => "graded",
            Fate::Superseded => "superseded",
            Fate::Listed => "listed",
        }
    }
}

pub struct TestList {
    pub problem: String,
    pub purposes: Vec<Message>,
    pub caveats: Vec<Message>,
}

/// One student on one problem.
#[derive(Default)]
pub struct Row {
    pub student: String,
    pub problem: String,
    pub file: Option<String>,
    /// The student's page, below the folder of results.
    pub page: String,
    /// Places among the student's files: the program that counts and then its parts, and the
    /// other versions.
    pub graded: Vec<usize>,
    pub superseded: Vec<usize>,
    /// Absent if something was handed in, and was not judged.
    pub score: Option<usize>,
    /// A verdict, or why there was nothing to judge.
    pub verdict: String,
    /// Whether there was a program, and it was not accepted.
    pub is_rejected: bool,
    pub tests: Vec<Verdict>,
    pub file_io: Option<String>,
    pub note: Option<Message>,
    pub lessons: Vec<Lesson>,
}

/// A mistake that one student made.
pub struct Lesson {
    pub id: &'static str,
    pub advice: Message,
    /// The length of the smallest failing input, and its start.
    pub input: Option<(usize, String)>,
}

/// A mistake, and all who made it.
pub struct CommonMistake<'a> {
    pub problem: &'a str,
    /// That of the student whose input is the smallest.
    pub lesson: &'a Lesson,
    pub rows: Vec<&'a Row>,
}

impl Lesson {
    pub fn all_in(report: &Report) -> Vec<Self> {
        let input = report.failure().map(|failure| {
            let input = &failure.trial.input;
            let cut = if input.len() > LONGEST_EXAMPLE { "…" } else { "" };
            (input.len(), format!("{}{cut}", &input[..input.floor_char_boundary(LONGEST_EXAMPLE)]))
        });
        report
            .mistakes()
            .into_iter()
            .map(|(id, advice)| Self { id, advice: advice.clone(), input: input.clone() })
            .collect()
    }
}

impl Row {
    pub fn mistakes(&self) -> Vec<&'static str> {
        self.lessons.iter().map(|lesson| lesson.id).collect()
    }

    pub fn passed(&self) -> usize {
        self.tests.iter().filter(|&&verdict| verdict == Verdict::Accepted).count()
    }
}

impl Class {
    pub fn rows_of<'a>(&'a self, problem: &'a str) -> impl Iterator<Item = &'a Row> + Clone {
        self.rows.iter().filter(move |row| row.problem == problem)
    }

    /// How a problem went, in a sentence.
    pub fn summary_of(&self, problem: &str) -> Message {
        let rows = self.rows_of(problem);
        let count = |verdict: &str| rows.clone().filter(|row| row.verdict == verdict).count();
        let scores = rows.clone().flat_map(|row| row.score).collect_vec();
        let mean = scores.iter().sum::<usize>() as f64 / scores.len() as f64;
        let summary = message!(
            "{accepted} of {students} accepted, mean score {mean}, {missing} missing, {unjudged} not judged.",
            accepted = count("accepted"),
            students = rows.clone().count(),
            mean = if scores.is_empty() { "-".to_owned() } else { format!("{mean:.1}") },
            missing = count("missing"),
            unjudged = rows.clone().count() - scores.len()
        );
        let caveats =
            self.tests.iter().filter(|list| list.problem == problem).flat_map(|list| &list.caveats);
        caveats.fold(summary, |all, caveat| all.then(caveat))
    }

    /// The commonest first.
    pub fn common_mistakes(&self) -> Vec<CommonMistake<'_>> {
        let made = self.rows.iter().flat_map(|row| {
            row.lessons.iter().map(move |it| ((row.problem.as_str(), it.id), (row, it)))
        });
        let mistakes = made.into_group_map().into_iter().flat_map(|((problem, _), made)| {
            let lesson =
                made.iter().map(|&(_, lesson)| lesson).min_by_key(|lesson| &lesson.input)?;
            Some(CommonMistake {
                problem,
                lesson,
                rows: made.into_iter().map(|(row, _)| row).collect(),
            })
        });
        mistakes.sorted_by_key(|it| (Reverse(it.rows.len()), it.problem, it.lesson.id)).collect()
    }

    pub fn grades_csv(&self) -> Result<Vec<u8>> {
        let line = |row: &Row| {
            let list = self.tests.iter().find(|list| list.problem == row.problem);
            [
                row.student.clone(),
                row.problem.clone(),
                join(&row.file, ""),
                join(row.score, ""),
                row.verdict.clone(),
                join(row.mistakes(), " "),
                join(row.score.map(|_| row.passed()), ""),
                list.map_or(0, |list| list.purposes.len()).to_string(),
                join(&row.note, ""),
                self.seed.to_string(),
            ]
        };
        let columns = [
            "student", "problem", "file", "score", "verdict", "mistakes", "passed", "tests",
            "note", "seed",
        ];
        csv(columns, self.rows.iter().map(line))
    }

    pub fn files_csv(&self) -> Result<Vec<u8>> {
        let line = |file: &File| {
            [file.path.clone(), join(&file.student, ""), <&str>::from(file.fate).to_owned()]
        };
        csv(["path", "student", "fate"], self.files.iter().map(line))
    }

    /// Programs rely on these fields: add to them, but never rename or remove one.
    pub fn to_json(&self) -> serde_json::Value {
        let row = |row: &Row| {
            json!({
                "student": row.student, "problem": row.problem, "file": row.file, "score": row.score, "verdict": row.verdict,
                "mistakes": row.mistakes(), "tests": row.tests, "note": row.note.as_ref().map(Message::to_string), "page": row.page,
            })
        };
        let mistake = |CommonMistake { problem, lesson, rows }: CommonMistake<'_>| {
            json!({
                "problem": problem, "id": lesson.id, "count": rows.len(), "advice": lesson.advice.to_string(),
                "input": lesson.input.as_ref().map(|(_, start)| start), "students": rows.iter().map(|row| &row.student).collect_vec(),
            })
        };
        let (rows, mistakes) = (
            self.rows.iter().map(row).collect_vec(),
            self.common_mistakes().into_iter().map(mistake).collect_vec(),
        );
        json!({
            "seed": self.seed, "layout": self.layout.0, "rows": rows, "mistakes": mistakes,
            "ignored": self.ignored, "files": self.files,
        })
    }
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
