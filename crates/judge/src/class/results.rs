//! A graded class, as data.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use crate::exam::Report;
use crate::files::Source;
use crate::model::{Message, Verdict};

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
    pub files: Vec<ListedFile>,
}

#[derive(Serialize)]
pub struct ListedFile {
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

/// What one student is told about one problem.
pub struct Feedback<'a> {
    pub row: &'a Row,
    pub source: Option<Source>,
    pub report: Option<Report>,
}

/// A mistake that one student made.
pub struct Lesson {
    pub id: String,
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
            .map(|(id, advice)| Self {
                id: id.into(),
                advice: advice.clone(),
                input: input.clone(),
            })
            .collect()
    }
}

impl Row {
    pub fn mistakes(&self) -> Vec<&str> {
        self.lessons.iter().map(|lesson| lesson.id.as_str()).collect()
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
            row.lessons.iter().map(move |it| ((row.problem.as_str(), &it.id), (row, it)))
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
        mistakes.sorted_by_key(|it| (Reverse(it.rows.len()), it.problem, &it.lesson.id)).collect()
    }
}

/// Only letters and digits of the name are used, and the number keeps namesakes apart.
pub fn page_name(index: usize, student: &str) -> String {
    let plain = student.chars().map(|it| if it.is_alphanumeric() { it } else { '_' }).take(40);
    format!("students/{:03}-{}.html", index + 1, String::from_iter(plain))
}
