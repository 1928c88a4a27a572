//! From what a package says to what decides the marks.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use common::text::visible;
use itertools::Itertools;

use super::checker::BuiltChecker;
use super::discovery::FoundTest;
use super::packaged::{Method, Packaged, PackagedTest};
use super::saved::{SavedTest, decoded};
use super::summary::summary;
use super::timing::time_limit;
use crate::files::Source;
use crate::model::{About, Allowance, Checker, Marking, Score, Spacing, Visibility};
use crate::process::Supervision;

/// What decides a program's marks: a folder's tests and keys, or a package.
pub(super) struct Basis {
    pub about: About,
    pub tests: Vec<FoundTest>,
    pub allowance: Allowance,
    pub checker: Checker,
    pub marking: Option<Marking>,
    pub solution: Option<Source>,
}

impl Packaged {
    /// Builds the checker. `overruled` are the keys of a `problem.toml` that it wins over.
    pub(super) fn basis(
        mut self,
        overruled: &[&str],
        needs_limits: bool,
        supervision: &Supervision,
    ) -> Result<Basis> {
        let path = self.path.display();
        ensure!(!self.tests.is_empty(), message!("{path} holds no tests"));
        ensure!(
            self.scoring.full() > Score::default(),
            message!("no test of {path} earns a point")
        );
        let build = |(program, convention)| BuiltChecker::new(program, convention, supervision);
        let built = self.checker.take().map(build).transpose()?;
        let checker_for = |test: &PackagedTest| match &test.method {
            Method::Compare(comparison) => anyhow::Ok(Checker::comparing(*comparison)),
            Method::Ask(arguments) => Ok((built.as_ref())
                .with_context(|| message!("{path} asks for a checker, and has none"))?
                .checker(test.points, arguments.clone())),
        };
        let checkers: Vec<_> = self.tests.iter().map(checker_for).try_collect()?;

        if let Some(timing) = self.timing.filter(|_| needs_limits) {
            let cpu = time_limit(timing, &self.solutions, &self.tests, &checkers, supervision)?;
            self.tests.iter_mut().for_each(|test| test.allowance.cpu = cpu);
        }
        let allowances = || self.tests.iter().map(|test| test.allowance);
        let allowance = Allowance {
            cpu: allowances().flat_map(|it| it.cpu).max(),
            mebibytes: allowances().flat_map(|it| it.mebibytes).max(),
            ..self.tests[0].allowance
        };
        ensure!(
            allowances().all(is_in_range),
            message!("the limits of {path} must be from 0.001 to 600 s, and from 1 to 65536 MiB")
        );
        // Inputs that the judge makes are judged as the last test is, which is seldom a sample.
        let mut checker = checker_for(&self.tests[self.tests.len() - 1])?;
        if !self.tests.iter().map(|test| &test.method).all_equal() {
            checker.portable =
                Err(message!("an export cannot judge each test in a way of its own"));
        }
        let summary = summary(&self, built.as_ref().map(|it| &*it.path), overruled);

        let (terms, saved): (Vec<_>, Vec<_>) = self.tests.into_iter().map(split).unzip();
        let tests = decoded(saved).zip(terms).zip(checkers).map(|((mut test, terms), checker)| {
            let lacks_a_line_break;
            (test.visibility, test.allowance, lacks_a_line_break) = terms;
            test.answers.iter_mut().filter(|_| lacks_a_line_break).for_each(|it| _ = it.pop());
            test.judge = Some(checker.judge);
            let path = self.path.join(&test.name);
            FoundTest { answer_path: Some(path.with_extension("ans")), path, test }
        });
        let tests = tests.collect();
        let Self { mut about, scoring, files, entry, solutions, .. } = self;
        about.wording.title = visible(about.wording.title.trim());
        let marking = Some(Marking { summary, scoring, files, entry });
        Ok(Basis {
            about,
            tests,
            allowance,
            checker,
            marking,
            solution: solutions.into_iter().next(),
        })
    }
}

fn is_in_range(allowance: Allowance) -> bool {
    let times = Duration::from_millis(1)..=Duration::from_secs(600);
    allowance.cpu.is_none_or(|cpu| times.contains(&cpu))
        && allowance.mebibytes.is_none_or(|memory| (1..=65_536).contains(&memory))
}

/// Its terms and its files. The third term is whether a missing last line break must stay missing.
fn split(test: PackagedTest) -> ((Visibility, Option<Allowance>, bool), SavedTest) {
    let PackagedTest { name, input, answer, visibility, allowance, method, .. } = test;
    let is_exact = matches!(method, Method::Compare(it) if it.spacing == Spacing::Exact);
    let terms = (visibility, Some(allowance), is_exact && !answer.ends_with(b"\n"));
    (terms, SavedTest { name, input, answer: Some(answer) })
}
