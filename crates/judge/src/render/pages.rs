//! The class's page and each student's. The templates escape every value, and load nothing.

use anyhow::Result;
use askama::Template;
use common::language::{Locale, spoken};
use common::text::{clipped, visible};
use itertools::Itertools;

use super::edits;
use super::terminal::answer_heading;
use crate::class::results::{Class, Feedback, Row};
use crate::exam::{ExamResult, Failure, Report};
use crate::fix::Fix;
use crate::model::{Message, Verdict};

/// Of an input or an output, the lines that are shown, and the columns of each.
const LINES: usize = 40;
const COLUMNS: usize = 200;

#[derive(Template)]
#[template(path = "index.html")]
struct Index {
    frame: Frame,
    layout: Message,
    mistakes: Vec<MistakeCard>,
    tables: Vec<Table>,
    ignored: Vec<String>,
    words: IndexWords,
}

struct IndexWords {
    mistakes: Message,
    no_mistakes: Message,
    smallest_input: Message,
    spread: Message,
    key: Message,
    ignored: Message,
    columns: [Message; 5],
}

#[derive(Template)]
#[template(path = "student.html")]
struct Handout {
    frame: Frame,
    sheets: Vec<Sheet>,
}

/// What both pages have.
struct Frame {
    language: &'static str,
    title: String,
}

struct MistakeCard {
    heading: String,
    count: Message,
    advice: String,
    input: Option<String>,
    students: Vec<Link>,
}

struct Link {
    name: String,
    page: String,
}

struct Table {
    problem: String,
    summary: Message,
    /// A range of scores, how many are in it, and the length of its bar in percent.
    spread: Vec<(&'static str, usize, usize)>,
    lines: Vec<Line>,
}

struct Line {
    student: Link,
    score: String,
    verdict: String,
    tests: Vec<TestMark>,
    remark: String,
}

struct TestMark {
    letter: char,
    is_passed: bool,
    title: String,
}

/// One problem on a student's page.
struct Sheet {
    problem: String,
    score: Option<usize>,
    verdict: String,
    tests: Vec<TestMark>,
    paragraphs: Vec<String>,
    /// Inputs, outputs and messages, each under its heading.
    listings: Vec<(Message, String)>,
    fix: Option<(Message, Vec<String>)>,
    file: String,
    source: Vec<SourceLine>,
}

struct SourceLine {
    number: usize,
    text: String,
    is_marked: bool,
    /// What the fix makes of it.
    after: Option<String>,
}

impl Frame {
    fn new(title: impl ToString) -> Self {
        Self {
            language: if spoken() == Locale::Chinese { "zh-CN" } else { "en" },
            title: visible(&title.to_string()),
        }
    }
}

/// The page of one student, who has `feedback` on at least one problem.
pub fn student(feedback: &[Feedback<'_>]) -> Result<String> {
    let sheets = feedback.iter().map(Sheet::new).collect();
    Ok(Handout { frame: Frame::new(&feedback[0].row.student), sheets }.render()?)
}

pub fn index(class: &Class) -> Result<String> {
    let mistakes = class.common_mistakes().into_iter().map(|mistake| MistakeCard {
        heading: format!("{}: {}", mistake.problem, mistake.lesson.id),
        count: plural!(mistake.rows.len(), "{count} student", "{count} students"),
        advice: mistake.lesson.advice.to_string(),
        input: mistake.lesson.input.as_ref().map(|(_, input)| listing(input)),
        students: mistake.rows.into_iter().map(link).collect(),
    });
    let tables = class.tests.iter().map(|list| {
        let remarks = |row: &Row| {
            row.mistakes().into_iter().map(Message::from).chain(row.note.clone()).join(", ")
        };
        let line = |row: &Row| Line {
            student: link(row),
            score: row.score.iter().join(""),
            verdict: row.verdict.clone(),
            tests: marks(&row.tests, &list.purposes),
            remark: visible(&remarks(row)),
        };
        let rows = class.rows_of(&list.problem);
        Table {
            problem: list.problem.clone(),
            summary: class.summary_of(&list.problem),
            spread: spread(rows.clone()),
            lines: rows.map(line).collect(),
        }
    });
    let words = IndexWords {
        mistakes: message!("The commonest mistakes"),
        no_mistakes: message!("No mistake was named."),
        smallest_input: message!("Smallest input"),
        spread: message!("The spread of scores"),
        key: message!(
            "Tests: ✓ passed, W wrong answer, P presentation, R runtime error, T time, M memory, O output. Click a heading to sort."
        ),
        ignored: message!("Files that are nobody's, and were left out"),
        columns: [
            message!("Student"),
            message!("Score"),
            message!("Verdict"),
            message!("Tests"),
            message!("Mistakes and notes"),
        ],
    };
    let frame = Frame::new(message!("Class results (seed {seed})", seed = class.seed));
    let ignored = class.ignored.iter().map(|it| visible(it)).collect();
    let (layout, mistakes, tables) = (class.layout.1.clone(), mistakes.collect(), tables.collect());
    Ok(Index { frame, layout, mistakes, tables, ignored, words }.render()?)
}

fn link(row: &Row) -> Link {
    Link { name: visible(&row.student), page: row.page.clone() }
}

fn spread<'a>(rows: impl Iterator<Item = &'a Row> + Clone) -> Vec<(&'static str, usize, usize)> {
    let bands = [
        ("100", 100..101),
        ("80–99", 80..100),
        ("60–79", 60..80),
        ("40–59", 40..60),
        ("20–39", 20..40),
        ("1–19", 1..20),
        ("0", 0..1),
    ];
    let counts = bands.map(|(name, scores)| {
        (name, rows.clone().flat_map(|row| row.score).filter(|it| scores.contains(it)).count())
    });
    let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    counts.map(|(name, count)| (name, count, 100 * count / most)).into()
}

fn marks(tests: &[Verdict], purposes: &[Message]) -> Vec<TestMark> {
    let mark = |(index, &verdict): (usize, &Verdict)| {
        let (is_passed, word) = (verdict == Verdict::Accepted, verdict.to_string());
        let letter =
            word.chars().next().filter(|_| !is_passed).map_or('✓', |it| it.to_ascii_uppercase());
        TestMark {
            letter,
            is_passed,
            title: format!("{:02} {}: {word}", index + 1, purposes.get(index).iter().join("")),
        }
    };
    tests.iter().enumerate().map(mark).collect()
}

fn listing(text: &str) -> String {
    let more = text.lines().nth(LINES).map(|_| "…".to_owned());
    text.lines()
        .take(LINES)
        .map(|line| clipped(&line.replace('\t', "    "), COLUMNS))
        .chain(more)
        .join("\n")
}

impl Sheet {
    fn new(Feedback { row, source, report }: &Feedback<'_>) -> Self {
        let report = report.as_ref();
        let found = report.and_then(|report| report.fix.as_ref());
        let diagnoses = || report.iter().flat_map(|report| &report.diagnoses);
        let cause = report.and_then(Report::cause).map(|cause| message!("The cause: {cause}."));
        let warnings = report.iter().flat_map(|report| report.warnings.iter().chain(&report.notes));
        let paragraphs =
            row.note.iter().chain(&cause).chain(diagnoses().map(|it| &it.message)).chain(warnings);

        let listings = report.iter().flat_map(|report| listings(report));
        let listings = listings.map(|(heading, text)| (heading, listing(text))).collect();
        let shown =
            |code: &str| code.lines().map(|line| visible(&line.replace('\t', "    "))).join("\n");
        let line = |(number, text): (usize, &str)| {
            let change = found.and_then(|fix| fix.lines.iter().find(|line| line.number == number));
            let is_marked = change.is_some() || diagnoses().any(|it| it.line == Some(number));
            SourceLine {
                number,
                text: shown(text),
                is_marked,
                after: change.map(|it| shown(&it.after)),
            }
        };
        let reasons = |found: &Fix| {
            let steps = found.steps.iter().map(|step| {
                message!(
                    "Line {number}: {sentence}",
                    number = step.lines.iter().join(", "),
                    sentence = step.why
                )
            });
            (
                edits::heading(found),
                steps.chain([edits::outcome(found)]).map(String::from).collect(),
            )
        };
        Self {
            problem: row.problem.clone(),
            score: row.score,
            verdict: row.verdict.clone(),
            tests: marks(&row.tests, &[]),
            paragraphs: paragraphs.map(|words| visible(&words.to_string())).collect(),
            listings,
            fix: found.map(reasons),
            file: visible(row.file.as_deref().unwrap_or_default()),
            source: source.iter().flat_map(|it| (1..).zip(it.text.lines())).map(line).collect(),
        }
    }
}

/// The texts that show how a program failed, each with its heading.
fn listings(report: &Report) -> Vec<(Message, &String)> {
    let Failure { trial, expected, .. } = match &report.outcome {
        ExamResult::Unbuilt(complaint) => return vec![(message!("The compiler says"), complaint)],
        ExamResult::Failed(failure) => &**failure,
        _ => return Vec::new(),
    };
    let mut all = vec![(message!("Smallest input"), &trial.input)];
    if let Some(expected) = expected.as_ref().filter(|_| trial.fault.is_none()) {
        all.extend([
            (answer_heading(report), expected),
            (message!("Your output"), &trial.run.output),
        ]);
    }
    if !trial.verdict().is_about_output() && !trial.run.stderr.is_empty() {
        all.push((message!("Standard error"), &trial.run.stderr));
    }
    all
}
