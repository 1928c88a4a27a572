//! A graded class, as data.

use std::cmp::Reverse;
use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::choice::Reason;
use super::lessons::{Lesson, clearest};
use super::person::Person;
use crate::exam::Report;
use crate::files::Source;
use crate::model::{FULL, FileIo, Message, Score, Verdict};

pub struct Class {
    pub seed: u64,
    /// How the download was read: an id, and a sentence.
    pub layout: (&'static str, Message),
    /// One for each problem.
    pub tests: Vec<TestList>,
    /// For each student, one for each problem.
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

/// A problem, as it was set for this class.
pub struct TestList {
    pub problem: String,
    pub title: String,
    pub full: Score,
    /// What each subtask is worth, if there are any.
    pub subtasks: Vec<Score>,
    /// Its part in a student's total, from 0 to 1.
    pub weight: f64,
    /// What was read from its package.
    pub reading: Option<Message>,
    pub purposes: Vec<Message>,
    pub caveats: Vec<Message>,
}

/// One student on one problem.
#[derive(Default)]
pub struct Row {
    pub student: String,
    pub person: Person,
    /// There is a roster, and this is nobody on it.
    pub is_unlisted: bool,
    pub problem: String,
    pub file: Option<String>,
    /// The student's page, below the folder of results.
    pub page: String,
    /// Places among the student's files: the program that counts and then its parts, and the
    /// other versions.
    pub graded: Vec<usize>,
    pub superseded: Vec<usize>,
    /// Absent if something was handed in, and was not judged.
    pub score: Option<Score>,
    /// What each subtask earned.
    pub subtasks: Vec<Score>,
    pub verdict: Standing,
    pub tests: Vec<Verdict>,
    pub file_io: FileIo,
    pub note: Option<Message>,
    /// About a program that was accepted.
    pub warnings: Vec<Message>,
    pub lessons: Vec<Lesson>,
    /// Whether a cause was looked for, and whether a complete fix was found.
    pub is_examined: bool,
    pub is_fixed: bool,
}

/// A verdict, or why there was nothing to judge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Judged(Verdict),
    Lacking(Reason),
}

/// What one student is told about one problem.
pub struct Feedback<'a> {
    pub list: &'a TestList,
    pub row: &'a Row,
    pub source: Option<Source>,
    pub report: Option<Report>,
    /// Whether a fix was looked for.
    pub wanted_a_fix: bool,
}

/// A mistake, and all who made it.
pub struct CommonMistake<'a> {
    pub list: &'a TestList,
    /// That of the student whose case shows it best, and that student's row.
    pub lesson: &'a Lesson,
    pub example: &'a Row,
    pub rows: Vec<&'a Row>,
}

/// How a problem went.
pub struct Tally {
    pub students: usize,
    pub accepted: usize,
    pub missing: usize,
    pub unjudged: usize,
    pub mean: Option<f64>,
    /// Of the rejected programs that were examined: all, and those with no cause and with no fix.
    pub examined: usize,
    pub unexplained: usize,
    pub unfixed: usize,
}

impl Default for Standing {
    fn default() -> Self {
        Self::Lacking(Reason::Missing)
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Judged(verdict) => verdict.fmt(f),
            Self::Lacking(reason) => f.write_str(reason.word()),
        }
    }
}

impl Standing {
    pub const ACCEPTED: Self = Self::Judged(Verdict::Accepted);

    pub fn title(self) -> Message {
        match self {
            Self::Judged(verdict) => verdict.title(),
            Self::Lacking(reason) => reason.title(),
        }
    }

    /// Whether there was a program, and it was not accepted.
    pub fn is_rejected(self) -> bool {
        matches!(self, Self::Judged(_)) && self != Self::ACCEPTED
    }
}

impl Row {
    /// What the teacher is told of a row that belongs to nobody on the roster.
    pub fn roster_note(&self) -> Option<String> {
        self.is_unlisted.then(|| message!("Not matched to the roster").to_string())
    }

    pub fn mistakes(&self) -> Vec<&str> {
        self.lessons.iter().map(|lesson| lesson.id.as_str()).collect()
    }

    pub fn passed(&self) -> usize {
        self.tests.iter().filter(|&&verdict| verdict == Verdict::Accepted).count()
    }

    pub fn is_unexplained(&self) -> bool {
        self.is_examined && self.lessons.is_empty()
    }
}

/// One student's weighted mean, out of 100. There is none while a row that counts has no score.
pub fn total<'a>(rows: impl IntoIterator<Item = (&'a TestList, &'a Row)>) -> Option<Score> {
    let share = |(list, row): (&TestList, &Row)| {
        Some(list.weight * row.score?.points() / list.full.points())
    };
    let shares = rows.into_iter().filter(|(list, _)| list.weight > 0.0).map(share);
    shares.sum::<Option<f64>>().map(|sum| Score::new(FULL * sum))
}

pub fn mean(scores: impl IntoIterator<Item = Score>) -> Option<f64> {
    let points = scores.into_iter().map(Score::points).collect_vec();
    (!points.is_empty()).then(|| points.iter().sum::<f64>() / points.len() as f64)
}

impl Class {
    pub fn rows_of<'a>(&'a self, problem: &'a str) -> impl Iterator<Item = &'a Row> + Clone {
        self.rows.iter().filter(move |row| row.problem == problem)
    }

    /// Each student's rows, and their total.
    pub fn students(&self) -> impl Iterator<Item = (&[Row], Option<Score>)> + Clone {
        self.rows.chunks(self.tests.len()).map(|rows| (rows, total(self.tests.iter().zip(rows))))
    }

    pub fn tally(&self, problem: &str) -> Tally {
        let count =
            |is_one: fn(&Row) -> bool| self.rows_of(problem).filter(|row| is_one(row)).count();
        Tally {
            students: count(|_| true),
            accepted: count(|row| row.verdict == Standing::ACCEPTED),
            missing: count(|row| row.verdict == Standing::Lacking(Reason::Missing)),
            unjudged: count(|row| row.score.is_none()),
            mean: mean(self.rows_of(problem).flat_map(|row| row.score)),
            examined: count(|row| row.is_examined),
            unexplained: count(Row::is_unexplained),
            unfixed: count(|row| row.is_examined && !row.is_fixed),
        }
    }

    /// How a problem went, in a few sentences.
    pub fn summary_of(&self, list: &TestList) -> Message {
        let Tally { students, accepted, missing, unjudged, mean, examined, unexplained, unfixed } =
            self.tally(&list.problem);
        let mut mean = mean.map_or("-".to_owned(), |mean| format!("{mean:.1}"));
        mean.extend((list.full != Score::new(FULL)).then(|| format!(" / {}", list.full)));
        let summary = message!(
            "{accepted} of {students} accepted, mean score {mean}, {missing} missing, {unjudged} not judged."
        );
        let causes = (examined > 0).then(|| {
            message!("Of {examined} rejected, {unexplained} got no cause and {unfixed} no fix.")
        });
        causes.iter().chain(&list.caveats).fold(summary, |all, more| all.then(more))
    }

    /// The commonest first.
    pub fn common_mistakes(&self) -> Vec<CommonMistake<'_>> {
        let mut mistakes = Vec::new();
        for list in &self.tests {
            let made = self.rows_of(&list.problem).flat_map(|row| {
                row.lessons.iter().map(move |it| (&it.id, (row, it, row.lessons.len())))
            });
            mistakes.extend(made.into_group_map().into_values().flat_map(|made| {
                let (example, lesson, _) = made[clearest(&made)?];
                Some(CommonMistake {
                    list,
                    lesson,
                    example,
                    rows: made.iter().map(|it| it.0).collect(),
                })
            }));
        }
        mistakes.sort_by_key(|it| (Reverse(it.rows.len()), &it.list.problem, &it.lesson.id));
        mistakes
    }
}

/// Only letters and digits of the name are used, and the number keeps namesakes apart.
pub fn page_name(index: usize, student: &str) -> String {
    let plain = student.chars().map(|it| if it.is_alphanumeric() { it } else { '_' }).take(40);
    format!("students/{:03}-{}.html", index + 1, String::from_iter(plain))
}
