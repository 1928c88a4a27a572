//! One problem's tests, made once for the whole class, and a program's score on them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use itertools::Itertools;

use crate::exam::Settings;
use crate::files::Source;
use crate::model::{Problem, Verdict, schedule};
use crate::problems::FileNames;
use crate::process::{Program, Trial, lanes};
use crate::suite::Suite;
use crate::toolchain::{Sanitizer, build};

/// Where the judge makes the tests, only a program that the whole exam accepts gets the last point.
pub const FULL: usize = 100;

pub struct Assignment<'a> {
    pub problem: &'a Problem,
    /// For one program.
    pub settings: Settings,
    /// Those of an export with the same seed.
    pub suite: Suite,
    /// The exam's inputs, by the number of random cases, which depends on the language.
    exams: Mutex<HashMap<u64, Arc<Vec<String>>>>,
}

#[derive(Clone)]
pub struct Marks {
    pub score: usize,
    pub verdict: Verdict,
    /// One for each test of the suite; none if it does not build.
    pub tests: Vec<Verdict>,
    /// The NAME of `NAME.in`, if the program works with files.
    pub file_io: Option<String>,
}

impl<'a> Assignment<'a> {
    pub fn new(problem: &'a Problem, settings: &Settings) -> Result<Self> {
        let suite = Suite::prove(problem, settings.seed, &settings.supervision)?;
        Ok(Self { problem, settings: settings.clone(), suite, exams: Mutex::default() })
    }

    pub fn mark(&self, source: &Source, settings: &Settings) -> Result<Marks> {
        let Ok(mut built) = build(source, &settings.plan(source.language))? else {
            let verdict = Verdict::CompileError;
            return Ok(Marks { score: 0, verdict, tests: Vec::new(), file_io: None });
        };
        built.program = self.with_its_files(built.program, source, settings)?;
        built.plan.file_io = built.program.file_io.clone();
        let limits = settings.limits(Some(source.language));
        let judge = |input: &str| built.program.judge(self.problem, input, limits);
        let trials: Vec<Trial> =
            self.suite.tests.iter().map(|test| judge(&test.input)).try_collect()?;
        let tests = trials.iter().map(Trial::verdict).collect_vec();
        let passed = trials.iter().filter(|trial| trial.is_accepted()).count();

        let mut rejection = trials.iter().find(|trial| !trial.is_accepted()).cloned();
        if rejection.is_none() {
            let inputs = self.exam(settings.seed, settings.random_cases(Some(source.language)))?;
            let known = |input: &String| trials.iter().find(|trial| trial.input == *input).cloned();
            let judge = |input| known(input).map_or_else(|| judge(input), Ok);
            let mut exam = lanes::until(1, inputs.iter(), judge, |trial| !trial.is_accepted())?;
            rejection = match exam.pop_if(|trial| !trial.is_accepted()) {
                None => Sanitizer::of(source, &built)?
                    .first_fault(self.problem, &exam, 1)?
                    .map(|it| it.1),
                failure => failure,
            };
        }
        rejection.iter().try_for_each(|trial| self.problem.audit(&trial.input))?;
        let verdict = rejection.as_ref().map_or(Verdict::Accepted, Trial::verdict);
        // A teacher's own tests give the score that their own judge would.
        let is_forgiven = verdict == Verdict::UndefinedBehaviour && !self.problem.can_generate();
        let most = FULL - usize::from(rejection.is_some() && !is_forgiven);
        let score = ((FULL * passed + tests.len() / 2) / tests.len()).min(most);
        Ok(Marks { score, verdict, tests, file_io: built.program.file_io })
    }

    /// A program gets file I/O if it names the problem's input file and, given that, writes a file.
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
        let Some(name) = names.find(is_ours) else { return Ok(program) };
        let with_files = Program { file_io: Some(name.to_owned()), ..program.clone() };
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
