//! One problem's tests, made once for the whole class, and a program's score on them.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use itertools::Itertools;

use crate::engine::{Problem, Verdict, schedule};
use crate::exam::Settings;
use crate::export::Suite;
use crate::problems::FileNames;
use crate::run::build::build;
use crate::run::{Program, Source};

/// Only a program that the whole exam accepts gets the last point.
const FULL: usize = 100;

pub struct Paper<'a> {
    pub problem: &'a dyn Problem,
    /// For one program.
    pub settings: Settings,
    /// Those of an export with the same seed.
    pub suite: Suite,
    /// The exam's other inputs, by the number of random cases, which depends on the language.
    exams: Mutex<HashMap<u64, Arc<Vec<String>>>>,
}

pub struct Marks {
    pub score: usize,
    pub verdict: Verdict,
    /// One for each test of the suite; none if it does not build.
    pub tests: Vec<Verdict>,
    /// The NAME of `NAME.in`, if the program works with files.
    pub file_io: Option<String>,
}

impl<'a> Paper<'a> {
    pub fn new(problem: &'a dyn Problem, settings: &Settings) -> Result<Self> {
        Ok(Self {
            problem,
            settings: settings.clone(),
            suite: Suite::prove(problem, settings.seed)?,
            exams: Mutex::default(),
        })
    }

    pub fn mark(&self, source: &Source, settings: &Settings) -> Result<Marks> {
        let Ok(built) = build(source, &settings.plan_for(source))? else {
            return Ok(Marks {
                score: 0,
                verdict: Verdict::CompileError,
                tests: Vec::new(),
                file_io: None,
            });
        };
        let (program, limits) = (
            self.with_its_files(built.program, source, settings)?,
            settings.limits(Some(source.language)),
        );
        let verdict_on = |input: &str| Ok(program.judge(self.problem, input, limits)?.verdict());
        let tests = self
            .suite
            .tests
            .iter()
            .map(|test| verdict_on(&test.input))
            .collect::<Result<Vec<_>>>()?;

        let is_rejection = |verdict: &Verdict| *verdict != Verdict::Accepted;
        let mut rejection = tests.iter().copied().find(is_rejection);
        if rejection.is_none() {
            let exam = self.exam(settings.seed, settings.random_cases(Some(source.language)))?;
            rejection = exam
                .iter()
                .map(|input| verdict_on(input))
                .find(|it| it.as_ref().map_or(true, is_rejection))
                .transpose()?;
        }
        let passed = tests.iter().filter(|verdict| !is_rejection(verdict)).count();
        let score = ((FULL * passed + tests.len() / 2) / tests.len())
            .min(FULL - usize::from(rejection.is_some()));
        Ok(Marks {
            score,
            verdict: rejection.unwrap_or(Verdict::Accepted),
            tests,
            file_io: program.file_io,
        })
    }

    /// A program gets file I/O if it names the problem's input file and, given that, writes a file.
    fn with_its_files(
        &self,
        program: Program,
        source: &Source,
        settings: &Settings,
    ) -> Result<Program> {
        let is_ours =
            |name: &&str| FileNames::new(&[self.problem]).find(name) == Some(self.problem.name());
        let mut names =
            source.text.split(['"', '\'']).flat_map(|literal| literal.strip_suffix(".in"));
        let Some(name) = names.find(is_ours) else { return Ok(program) };
        let with_files = Program { file_io: Some(name.to_owned()), ..program.clone() };
        let run = with_files.run(self.problem.sample(), settings.limits(program.language))?;
        Ok(if run.files.is_empty() { program } else { with_files })
    }

    fn exam(&self, seed: u64, count: u64) -> Result<Arc<Vec<String>>> {
        let mut exams = self.exams.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(made) = exams.get(&count) {
            return Ok(made.clone());
        }
        let mut seen: HashSet<String> =
            self.suite.tests.iter().map(|test| test.input.clone()).collect();
        let inputs = schedule::all(self.problem, seed, count)
            .into_iter()
            .flat_map(|case| case.input(self.problem).transpose());
        let inputs = inputs.filter_ok(|input| seen.insert(input.clone())).try_collect()?;
        Ok(exams.entry(count).or_insert(Arc::new(inputs)).clone())
    }
}
