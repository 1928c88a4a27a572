//! One problem's tests, made once for the whole class, and a program's score on them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use common::language::spoken;
use itertools::Itertools;

use super::results::TestList;
use crate::diagnose::{Subject, portability};
use crate::exam::Settings;
use crate::files::Source;
use crate::model::{
    FULL, FileIo, Judgement, Member, Message, Problem, Score, Scoring, Subtask, Verdict, schedule,
};
use crate::problems::FileNames;
use crate::process::{Program, Trial, lanes};
use crate::sanitizer::Sanitizer;
use crate::suite::Suite;
use crate::toolchain::{Built, build};

pub struct Assignment<'a> {
    pub problem: &'a Problem,
    /// For one program.
    pub settings: Settings,
    /// Those of an export with the same seed.
    pub suite: Suite,
    pub full: Score,
    /// Whether a program that is accepted is also tried for what another judge may refuse.
    finds_warnings: bool,
    /// The exam's inputs, by the number of random cases, which depends on the language.
    exams: Mutex<HashMap<u64, Arc<Vec<String>>>>,
}

#[derive(Clone)]
pub struct Marks {
    pub score: Score,
    /// What each subtask earned, if there are any.
    pub subtasks: Vec<Score>,
    pub verdict: Verdict,
    /// One for each test of the suite; none if it does not build.
    pub tests: Vec<Verdict>,
    pub file_io: FileIo,
    pub warnings: Vec<Message>,
}

impl<'a> Assignment<'a> {
    pub fn new(problem: &'a Problem, settings: &Settings, finds_warnings: bool) -> Result<Self> {
        let suite = Suite::prove(problem, settings.seed, &settings.supervision)?;
        let full = problem.marking.as_ref().map_or(Score::new(FULL), |it| it.scoring.full());
        let (settings, exams) = (settings.clone(), Mutex::default());
        Ok(Self { problem, settings, suite, full, finds_warnings, exams })
    }

    pub fn list(&self, weight: f64) -> TestList {
        let Problem { about, marking, .. } = self.problem;
        let parts = self.subtasks().into_iter().flat_map(Scoring::parts);
        TestList {
            problem: about.name.clone(),
            title: about.title(spoken()).to_owned(),
            full: self.full,
            subtasks: parts.map(Member::full).collect(),
            weight,
            reading: marking.as_ref().map(|marking| marking.summary.clone()),
            purposes: self.suite.tests.iter().map(|test| test.purpose.clone()).collect(),
            caveats: Vec::new(),
        }
    }

    fn subtasks(&self) -> Option<&Scoring> {
        self.problem.marking.as_ref().map(|it| &it.scoring).filter(|it| it.has_subtasks())
    }

    pub fn mark(&self, source: &Source, settings: &Settings) -> Result<Marks> {
        let problem = self.problem;
        problem.check_entry(source.language, source.bytes.len())?;
        let Ok(mut built) = build(source, &settings.plan(source.language))? else {
            let (score, subtasks, tests, file_io, warnings) = Default::default();
            return Ok(Marks {
                score,
                subtasks,
                verdict: Verdict::CompileError,
                tests,
                file_io,
                warnings,
            });
        };
        built.program = self.with_its_files(built.program, source, settings)?;
        built.plan.file_io = built.program.file_io.clone();
        let (program, limits) = (&built.program, settings.limits(Some(source.language)));
        let trials: Vec<Trial> = match problem.marking {
            Some(_) => problem
                .tests
                .iter()
                .map(|it| program.judge_test(problem, it, limits))
                .try_collect()?,
            None => self
                .suite
                .tests
                .iter()
                .map(|it| program.judge(problem, &it.input, limits))
                .try_collect()?,
        };
        let rejection = self.rejection(source, &built, &trials, settings)?;
        let verdict = rejection.as_ref().map_or(Verdict::Accepted, Trial::verdict);

        let mut warnings = Vec::new();
        if verdict == Verdict::Accepted && self.finds_warnings {
            let source = Some((source, &built));
            let subject = Subject::plain(problem, program, limits, 1, source);
            warnings =
                [portability::of_source(subject), portability::of_accepted(subject, &trials)?]
                    .concat();
        }
        let results = trials.iter().map(|trial| &trial.outcome).collect_vec();
        Ok(Marks {
            score: self.score(&results, verdict),
            subtasks: self.subtasks().map_or(Vec::new(), |scoring| scoring.by_part(&results)),
            verdict,
            tests: trials.iter().map(Trial::verdict).collect(),
            file_io: built.program.file_io,
            warnings,
        })
    }

    /// The first failure among `trials`, or else in the whole exam, or else under the sanitizers.
    fn rejection(
        &self,
        source: &Source,
        built: &Built,
        trials: &[Trial],
        settings: &Settings,
    ) -> Result<Option<Trial>> {
        let (problem, language) = (self.problem, Some(source.language));
        let mut rejection = trials.iter().find(|trial| !trial.is_accepted()).cloned();
        if rejection.is_none() {
            let mut exam = if problem.marking.is_some() {
                trials.iter().cloned().sorted_by_key(|trial| trial.input.len()).collect()
            } else {
                let inputs = self.exam(settings.seed, settings.random_cases(language))?;
                let judge = |input: &String| match trials.iter().find(|trial| trial.input == *input)
                {
                    Some(known) => Ok(known.clone()),
                    None => built.program.judge(problem, input, settings.limits(language)),
                };
                lanes::until(1, inputs.iter(), judge, |trial| !trial.is_accepted())?
            };
            rejection = match exam.pop_if(|trial| !trial.is_accepted()) {
                None => {
                    Sanitizer::of(source, built)?.first_fault(problem, &exam, 1)?.map(|it| it.1)
                }
                failure => failure,
            };
        }
        // A package's answers are its own, whatever a reference beside it does.
        let audited = rejection.iter().filter(|_| problem.marking.is_none());
        audited.into_iter().try_for_each(|trial| problem.audit(&trial.input))?;
        Ok(rejection)
    }

    fn score(&self, results: &[&Judgement], verdict: Verdict) -> Score {
        if let Some(marking) = &self.problem.marking {
            return marking.scoring.score(results);
        }
        // Where the judge makes the tests, only a program that the whole exam accepts gets the last
        // point. A teacher's own tests give the score that their own judge would.
        let is_forgiven = verdict == Verdict::UndefinedBehaviour && !self.problem.can_generate();
        let most = FULL - f64::from(verdict != Verdict::Accepted && !is_forgiven);
        let share = Scoring::new(Subtask::in_equal_shares(0..results.len(), FULL)).score(results);
        Score::new(share.points().round().min(most))
    }

    /// A program gets file I/O if it names the problem's input file and, given that, writes a file.
    /// A package says for itself which files there are.
    fn with_its_files(
        &self,
        program: Program,
        source: &Source,
        settings: &Settings,
    ) -> Result<Program> {
        let is_ours = |name: &&str| {
            FileNames::new([self.problem]).find(name) == Some(&self.problem.about.name)
        };
        let mut names =
            source.text.split(['"', '\'']).flat_map(|literal| literal.strip_suffix(".in"));
        let name = names.find(is_ours).filter(|_| self.problem.marking.is_none());
        let Some(name) = name else { return Ok(program) };
        let with_files = Program { file_io: FileIo::named(name), ..program.clone() };
        let run = with_files.run(&self.problem.sample, settings.limits(program.language))?;
        Ok(if run.files.is_empty() { program } else { with_files })
    }

    fn exam(&self, seed: u64, count: u64) -> Result<Arc<Vec<String>>> {
        let mut exams = self.exams.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(made) = exams.get(&count) {
            return Ok(made.clone());
        }
        let inputs = schedule::all(self.problem, seed, count)
            .into_iter()
            .flat_map(|case| case.input(self.problem).transpose());
        let inputs = inputs.process_results(|inputs| inputs.unique().collect())?;
        Ok(exams.entry(count).or_insert(Arc::new(inputs)).clone())
    }
}
