//! A whole class: first everyone's scores, and then the causes and fixes.
//!
//! Only a row of figures is kept of each program. Its source is read when it is needed, and its
//! feedback is delivered as soon as it is made, so memory does not grow with the class.

mod assignment;
mod choice;
mod download;
mod layout;
mod lessons;
mod likeness;
mod naming;
mod ownership;
mod person;
pub mod private_seed;
pub mod results;
mod roll;
mod roster;
mod row;
mod secrets;
mod version;
mod weights;

use std::iter;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Result, bail};
use itertools::Itertools;

use self::assignment::Assignment;
use self::choice::{Chooser, Lack, Reason};
use self::download::{Entry, EntryKind};
pub use self::lessons::{Lesson, Specimen};
use self::ownership::{Listing, Student};
pub use self::person::Person;
use self::results::{Class, Fate, Feedback, ListedFile, Row, Standing, TestList, page_name};
use self::roll::ClassRoll;
pub use self::roll::{Presence, RollCall};
pub use self::roster::read_roster;
use self::row::Submission;
pub use self::weights::Weights;
use crate::exam::{Examiner, Report, Settings};
use crate::files::{Scratch, Source};
use crate::model::{Cancel, Language, Message, Observer, Problem, Progress, Score, Verdict};
use crate::problems::FileNames;
use crate::process::lanes;
use crate::toolchain::includes_everything;

/// Precompiling the header costs as much as building this many programs that include it.
const WORTH_PRECOMPILING: usize = 4;

/// For each program. Nearly all are shrunk in less, and a class cannot wait for the rest.
const SHRINK_TIME: Duration = Duration::from_secs(5);
/// The usual CPU time for the search for each program's fix.
pub const FIX_TIME: Duration = Duration::from_secs(10);

/// The `usual` settings, for each program of a class.
pub fn settings(usual: Settings, seed: u64) -> Settings {
    // Several programs are graded at once, so each has one lane.
    Settings { seed, lanes: 1, keeps_secrets: true, shrink_time: SHRINK_TIME, ..usual }
}

pub struct Grader<'a> {
    /// Each with the settings for one program.
    pub problems: &'a [(&'a Problem, Settings)],
    pub roster: Option<&'a [Person]>,
    /// If there are none, each problem counts by its full marks.
    pub weights: Option<&'a Weights>,
    pub jobs: usize,
    pub finds_causes: bool,
    /// For each program, if fixes are looked for.
    pub fix_time: Option<Duration>,
    pub progress: Observer<'a>,
    pub cancel: &'a Cancel,
    /// Is given each student's feedback, one for each problem, as soon as it is made.
    pub deliver: &'a (dyn Fn(&[Feedback<'_>]) -> Result<()> + Sync),
}

impl Grader<'_> {
    /// Grades what is in `download`.
    pub fn grade(&self, download: &Path) -> Result<Class> {
        let (unpacked, headers) = (Scratch::new()?, Scratch::new()?);
        let names = FileNames::new(self.problems.iter().map(|&(problem, _)| problem));
        let problems = self.problems.iter().map(|(it, _)| it.about.name.as_str()).collect_vec();
        if let Some(name) = problems.iter().duplicates().next() {
            bail!(message!("two problems are called {name}: rename a folder"));
        }
        let weights = self.weights.map(|it| it.of(&problems, &names)).transpose()?;
        let roll = ClassRoll::read(download, self.roster, &names, &unpacked, self.cancel)?;
        let ClassRoll { layout, students, ignored } = &roll;
        let chooser = roll.chooser(names, self.problems.len());
        let assignments = lanes::all(self.jobs, self.problems.iter(), |(problem, settings)| {
            Assignment::new(problem, settings, self.finds_causes)
        })?;
        let weights =
            weights.unwrap_or_else(|| assignments.iter().map(|it| it.full.points()).collect());
        let shares = weights.iter().map(|weight| weight / weights.iter().sum::<f64>());
        let mut tests =
            assignments.iter().zip(shares).map(|(it, share)| it.list(share)).collect_vec();

        self.begin(message!("scoring"), students.len() * assignments.len());
        let mut rows = self.score(&chooser, students, &assignments, &headers)?;
        self.begin(
            message!("diagnosing"),
            rows.iter().filter(|row| self.wants_a_cause(row)).count(),
        );
        let each = students.iter().zip(rows.chunks_mut(assignments.len()));
        lanes::all(self.jobs, each, |(student, rows)| {
            self.hand_back(&chooser, student, rows, &assignments, &tests)
        })?;

        for (list, assignment) in tests.iter_mut().zip(&assignments) {
            list.caveats = assignment.problem.caveats();
        }
        let each = students.iter().zip(rows.chunks(assignments.len()));
        let files = each.flat_map(|(student, rows)| fates(student, rows));
        let nobodys = ignored.iter().filter(|entry| !matches!(entry.kind, EntryKind::Folder));
        let listed =
            |entry: &Entry| ListedFile { path: entry.path(), student: None, fate: Fate::Listed };
        Ok(Class {
            layout: (layout.id(), layout.description()),
            files: files.chain(nobodys.map(listed)).collect(),
            seed: assignments[0].settings.seed,
            tests,
            rows,
            ignored: roll.left_out(),
        })
    }

    fn begin(&self, stage: Message, programs: usize) {
        (self.progress)(Progress::Stage(stage));
        (self.progress)(Progress::Steps(programs));
    }

    /// A row for each student and problem, in that order.
    fn score(
        &self,
        chooser: &Chooser<'_>,
        students: &[Student],
        assignments: &[Assignment<'_>],
        headers: &Scratch,
    ) -> Result<Vec<Row>> {
        // One job precompiles the header, while the others start on those who can do without it.
        let needs_header =
            |student: &Student| student.files.iter().any(|file| needs_the_header(&file.entry));
        let mut order: Vec<(bool, usize)> = students.iter().map(needs_header).zip(0..).collect();
        order.sort_unstable();
        let is_worth_it =
            order.iter().filter(|(needs_it, _)| *needs_it).count() >= WORTH_PRECOMPILING;
        let ready = OnceLock::new();
        let precompiled = || {
            ready
                .get_or_init(|| is_worth_it.then(|| assignments[0].settings.precompile(headers))?)
        };

        let jobs = order.into_iter().flat_map(|(needs_it, index)| {
            (0..assignments.len()).map(move |assignment| Some((needs_it, index, assignment)))
        });
        let work = |job: Option<(bool, usize, usize)>| {
            let precompiled = job.is_none_or(|job| job.0).then(precompiled).cloned().flatten();
            let Some((_, index, assignment)) = job else { return Ok(None) };
            let settings = Settings { precompiled, ..assignments[assignment].settings.clone() };
            let (student, task) = (&students[index], &assignments[assignment]);
            let row =
                self.row(chooser, student, page_name(index, &student.name), task, &settings)?;
            (self.progress)(Progress::Step);
            Ok(Some(((index, assignment), row)))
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
        chooser: &Chooser<'_>,
        student: &Student,
        page: String,
        assignment: &Assignment<'_>,
        settings: &Settings,
    ) -> Result<Row> {
        let problem = &assignment.problem.about.name;
        let blank = Row {
            student: student.name.clone(),
            person: student.person.clone(),
            is_unlisted: student.listing == Listing::Unlisted,
            problem: problem.to_owned(),
            page,
            ..Row::default()
        };
        let settled = match chooser.choose(student, problem) {
            Ok(versions) => row::settle(student, versions, assignment, settings)?,
            Err(lack) => Err(lack),
        };
        let mut row = match settled {
            Err(Lack { reason, file, note }) => Row {
                score: (reason == Reason::Missing).then_some(Score::default()),
                verdict: Standing::Lacking(reason),
                file,
                note: Some(note),
                ..blank
            },
            Ok(Submission { version, marks, superseded, note }) => Row {
                file: Some(student.files[version.file].entry.path()),
                graded: iter::once(version.file).chain(version.parts).collect(),
                superseded,
                score: Some(marks.score),
                subtasks: marks.subtasks,
                verdict: Standing::Judged(marks.verdict),
                warnings: marks.warnings,
                tests: marks.tests,
                file_io: marks.file_io,
                note,
                ..blank
            },
        };
        if row.is_unlisted {
            let unlisted = message!("Its name matches no one student on the roster.");
            row.note = Some(row.note.map_or(unlisted.clone(), |note| unlisted.then(&note)));
        }
        Ok(row)
    }

    fn wants_a_cause(&self, row: &Row) -> bool {
        self.finds_causes && row.verdict.is_rejected()
    }

    /// Finds the causes of a student's failures, notes them in the rows, and delivers the feedback.
    fn hand_back(
        &self,
        chooser: &Chooser<'_>,
        student: &Student,
        rows: &mut [Row],
        assignments: &[Assignment<'_>],
        lists: &[TestList],
    ) -> Result<()> {
        let mut feedback = Vec::new();
        for ((row, assignment), list) in rows.iter_mut().zip(assignments).zip(lists) {
            let version =
                row.graded.first().and_then(|&file| chooser.version(student, file, &row.problem));
            let source = version.map(|version| version.source);
            let examined = source.as_ref().filter(|_| self.wants_a_cause(row));
            // The score stands, even if the search for its cause fails.
            let mut report = match examined.map(|source| self.examine(source, row, assignment)) {
                Some(Err(error)) => row::tolerate(error, self.cancel).map(|_| None)?,
                other => other.transpose()?,
            };
            row.is_examined = examined.is_some();
            row.lessons =
                report.iter().flat_map(|it| Lesson::all_in(it, assignment.problem)).collect();
            row.is_fixed = report.iter().flat_map(|it| &it.fix).any(|fix| fix.is_complete());
            if assignment.settings.keeps_secrets {
                report = report.map(|report| secrets::withhold(report, assignment));
            }
            let wanted_a_fix = self.fix_time.is_some();
            feedback.push(Feedback { list, row, source, report, wanted_a_fix });
        }
        (self.deliver)(&feedback)
    }

    fn examine(&self, source: &Source, row: &Row, assignment: &Assignment<'_>) -> Result<Report> {
        let settings = Settings { file_io: row.file_io.clone(), ..assignment.settings.clone() };
        let failed = row.tests.iter().position(|verdict| *verdict != Verdict::Accepted);
        let suspect = failed.map(|place| assignment.suite.tests[place].input.as_str());
        let (problem, settings) = (assignment.problem, &settings);
        let examiner = Examiner { problem, settings, progress: &|_| {}, suspect };
        let mut examined = examiner.source(source)?;
        if let Some(time) = self.fix_time {
            examined.report.fix = examiner.fix(source, &examined, time)?;
        }
        (self.progress)(Progress::Step);
        Ok(examined.report)
    }
}

/// What became of each of a student's files.
fn fates<'a>(student: &'a Student, rows: &'a [Row]) -> impl Iterator<Item = ListedFile> + 'a {
    let files = student.files.iter().map(|file| &file.entry).enumerate();
    files.filter(|(_, entry)| !matches!(entry.kind, EntryKind::Folder)).map(|(place, entry)| {
        let fate = match () {
            () if rows.iter().any(|row| row.graded.contains(&place)) => Fate::Graded,
            () if rows.iter().any(|row| row.superseded.contains(&place)) => Fate::Superseded,
            () => Fate::Listed,
        };
        ListedFile { path: entry.path(), student: Some(student.name.clone()), fate }
    })
}

fn needs_the_header(entry: &Entry) -> bool {
    matches!(entry.kind, EntryKind::Source(Language::Cpp, _))
        && entry.read().is_some_and(|it| includes_everything(&it))
}
