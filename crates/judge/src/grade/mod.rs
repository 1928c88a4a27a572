//! A whole class: first everyone's scores, and then the causes and fixes.
//!
//! Only a row of figures is kept of each program. Its source is read when it is needed, and its
//! page is written as soon as it is made, so memory does not grow with the class.

mod choice;
mod files;
mod naming;
mod paper;
mod roster;

use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, iter};

use anyhow::{Result, ensure};
use indicatif::ProgressBar;

use self::choice::{Choice, choose};
use self::files::Kind;
use self::paper::Paper;
use self::roster::{Roster, Student};
use crate::engine::{Message, Problem, Verdict};
use crate::exam::{Examiner, Settings};
use crate::export::destination::Draft;
use crate::problems::FileNames;
use crate::report::class::{Class, Lesson, Row, TestList};
use crate::report::{Report, pages};
use crate::run::build::precompile;
use crate::run::{Language, Scratch, Source, lanes};

/// Precompiling the header costs as much as building this many programs that include it.
const WORTH_PRECOMPILING: usize = 4;

pub struct Grader<'a> {
    /// Each with the settings for one program.
    pub problems: &'a [(&'a dyn Problem, Settings)],
    pub jobs: usize,
    pub finds_causes: bool,
    /// For each program, if fixes are looked for.
    pub fix_time: Option<Duration>,
    pub progress: &'a ProgressBar,
}

impl Grader<'_> {
    /// Grades what is in `download`, and adds each student's page to `draft`.
    pub fn grade(&self, download: &Path, draft: &Draft<'_>) -> Result<Class> {
        let (unpacked, headers) = (Scratch::new()?, Scratch::new()?);
        let Roster { students, ignored } =
            Roster::new(&files::list(download, &unpacked)?, &self.names());
        ensure!(
            !students.is_empty(),
            message!("{path} holds no student's work", path = download.display())
        );
        let papers = lanes::all(self.jobs, self.problems.iter(), |(problem, settings)| {
            Paper::new(*problem, settings)
        })?;

        self.begin(message!("scoring"), students.len() * papers.len());
        let mut rows = self.score(&students, &papers, &headers)?;
        self.begin(
            message!("diagnosing"),
            rows.iter().filter(|row| self.wants_a_cause(row)).count(),
        );
        let each = students.iter().zip(rows.chunks_mut(papers.len()));
        lanes::all(self.jobs, each, |(student, rows)| {
            self.hand_back(student, rows, &papers, draft)
        })?;

        let list = |paper: &Paper<'_>| TestList {
            problem: paper.problem.name().to_owned(),
            purposes: paper.suite.tests.iter().map(|test| test.purpose.clone()).collect(),
            caveats: paper.problem.caveats(),
        };
        Ok(Class {
            seed: papers[0].settings.seed,
            tests: papers.iter().map(list).collect(),
            rows,
            ignored,
        })
    }

    fn begin(&self, stage: Message, programs: usize) {
        self.progress.reset();
        self.progress.set_length(programs as u64);
        self.progress.set_message(stage.to_string());
    }

    fn choose(&self, student: &Student, paper: &Paper<'_>) -> Result<Choice> {
        choose(student, paper.problem, &self.names(), self.problems.len() == 1)
    }

    fn names(&self) -> FileNames<'_> {
        FileNames::new(&self.problems.iter().map(|&(problem, _)| problem).collect::<Vec<_>>())
    }

    /// A row for each student and problem, in that order.
    fn score(
        &self,
        students: &[Student],
        papers: &[Paper<'_>],
        headers: &Scratch,
    ) -> Result<Vec<Row>> {
        // One job precompiles the header, while the others start on those who can do without it.
        let needs_header = |student: &Student| {
            student.files.iter().any(|(entry, _)| includes_everything(&entry.kind))
        };
        let mut order: Vec<(bool, usize)> = students.iter().map(needs_header).zip(0..).collect();
        order.sort_unstable();
        let is_worth_it =
            order.iter().filter(|(needs_it, _)| *needs_it).count() >= WORTH_PRECOMPILING;
        let ready = OnceLock::new();
        let precompiled = || {
            ready.get_or_init(|| {
                (is_worth_it && precompile(headers, &papers[0].settings.plan()).is_ok())
                    .then(|| headers.path().to_owned())
            })
        };

        let jobs = order.into_iter().flat_map(|(needs_it, index)| {
            (0..papers.len()).map(move |paper| Some((needs_it, index, paper)))
        });
        let work = |job: Option<(bool, usize, usize)>| {
            let precompiled = job.is_none_or(|job| job.0).then(precompiled).cloned().flatten();
            let Some((_, index, paper)) = job else { return Ok(None) };
            let settings = Settings { precompiled, ..papers[paper].settings.clone() };
            let row = self.row(
                &students[index],
                pages::file_name(index, &students[index].name),
                &papers[paper],
                &settings,
            )?;
            self.progress.inc(1);
            Ok(Some(((index, paper), row)))
        };
        let mut rows: Vec<_> = lanes::all(self.jobs, iter::once(None).chain(jobs), work)?
            .into_iter()
            .flatten()
            .collect();
        rows.sort_by_key(|&(place, _)| place);
        Ok(rows.into_iter().map(|(_, row)| row).collect())
    }

    fn row(
        &self,
        student: &Student,
        page: String,
        paper: &Paper<'_>,
        settings: &Settings,
    ) -> Result<Row> {
        let Choice { file, source, note } = self.choose(student, paper)?;
        let (student, problem) = (student.name.clone(), paper.problem.name().to_owned());
        let blank = Row { student, problem, file, page, note, ..Row::default() };
        Ok(match source {
            Err(lack) => Row { verdict: lack.word().to_owned(), ..blank },
            Ok(source) => {
                let paper::Marks { score, verdict, tests, file_io } =
                    paper.mark(&source, settings)?;
                Row {
                    score,
                    verdict: verdict.to_string(),
                    is_rejected: verdict != Verdict::Accepted,
                    tests,
                    file_io,
                    ..blank
                }
            }
        })
    }

    fn wants_a_cause(&self, row: &Row) -> bool {
        self.finds_causes && row.is_rejected
    }

    /// Finds the causes of a student's failures, notes them in the rows, and writes the student's page.
    fn hand_back(
        &self,
        student: &Student,
        rows: &mut [Row],
        papers: &[Paper<'_>],
        draft: &Draft<'_>,
    ) -> Result<()> {
        let mut sheets = Vec::new();
        for (row, paper) in rows.iter_mut().zip(papers) {
            let source = self.choose(student, paper)?.source.ok();
            let report = source
                .as_ref()
                .filter(|_| self.wants_a_cause(row))
                .map(|source| self.examine(source, row, paper))
                .transpose()?;
            row.lessons = report.iter().flat_map(Lesson::all_in).collect();
            sheets.push(pages::Sheet::new(row, source.as_ref(), report.as_ref()));
        }
        draft.add(&rows[0].page, pages::student(&student.name, sheets)?.as_bytes())
    }

    fn examine(&self, source: &Source, row: &Row, paper: &Paper<'_>) -> Result<Report> {
        let settings = Settings { file_io: row.file_io.clone(), ..paper.settings.clone() };
        let failed = paper
            .suite
            .tests
            .iter()
            .zip(&row.tests)
            .find(|(_, verdict)| **verdict != Verdict::Accepted);
        let suspect = failed.map(|(test, _)| test.input.as_str());
        let examiner = Examiner {
            problem: paper.problem,
            settings: &settings,
            progress: &ProgressBar::hidden(),
            suspect,
        };
        let mut examined = examiner.source(source)?;
        if let Some(time) = self.fix_time {
            examined.report.fix = examiner.fix(source, &examined, time)?;
        }
        self.progress.inc(1);
        Ok(examined.report)
    }
}

fn includes_everything(kind: &Kind) -> bool {
    let Kind::Source(Language::Cpp, path) = kind else { return false };
    fs::read(path).is_ok_and(|bytes| memchr::memmem::find(&bytes, b"bits/stdc++.h").is_some())
}
