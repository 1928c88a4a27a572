//! The steps of an exam in order, from the build to the report.

use std::thread;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::reduce;
use super::report::{ExamResult, Failure, FoundIn, Report};
use super::search::Exam;
use super::settings::Examiner;
use crate::diagnose::{self, Subject, obstacles, portability};
use crate::files::Source;
use crate::fix;
use crate::model::{Admission, CasePlan, Category, Language, Patience, Progress, schedule};
use crate::process::{Program, Trial, lanes};
use crate::sanitizer::{Sanitizer, USES_PROBES};
use crate::syntax::constants;
use crate::toolchain::{Built, Plan, build};
use crate::trace::{Growth, Replay, Traced, Tracer, replay};

/// A source's report, and what it takes to go on to a fix.
pub struct Examined {
    pub report: Report,
    evidence: Option<Exhibits>,
}

struct Exhibits {
    built: Built,
    trials: Vec<Trial>,
    tracer: Option<Tracer>,
    replay: Option<Replay>,
}

impl From<Report> for Examined {
    fn from(report: Report) -> Self {
        Self { report, evidence: None }
    }
}

impl Examined {
    /// The first steps on [the input that shows the failure](Report::telling_input), if there is
    /// one and the program may be traced.
    pub fn trace(&self) -> Option<Traced> {
        let (Exhibits { built, tracer, .. }, failure) =
            self.evidence.as_ref().zip(self.report.failure())?;
        let tracer = tracer.as_ref()?;
        let Some(growth) = &self.report.growth else {
            return Some(tracer.trace(&failure.trial.served, &failure.trial.run));
        };
        let input = built.program.encoding.encode(&growth.small_input).0;
        Some(built.program.run(&input, tracer.limits()).and_then(|run| tracer.trace(&input, &run)))
    }
}

impl<'a> Examiner<'a> {
    pub fn command(self, program: &Program) -> Result<Report> {
        let mut exam = self.begin(program, None);
        let cases = exam.schedule();
        let failed = exam.search(exam.deciding(&cases))?;
        let failure = exam.reduce(&cases, failed, None)?;
        Ok(exam.conclude(&cases, failure, None, None)?.0)
    }

    pub fn source(self, source: &Source) -> Result<Examined> {
        let plan = self.settings.plan(source.language);
        (self.progress)(Progress::Stage(message!("compiling")));
        thread::scope(|scope| {
            let sanitizing = lanes::spawn(scope, || Sanitizer::start(source, &plan));
            let built = match build(source, &plan)? {
                Ok(built) => built,
                Err(complaint) => return Ok(self.unbuilt(source, &plan, complaint)?.into()),
            };
            let exam = self.begin(&built.program, Some((source, &built)));
            let may_be_copied = !self.settings.skips_the_trace
                && exam.subject(None).hazard().is_none()
                && source.language != Language::Rust;
            let tracer = may_be_copied.then(|| Tracer::new(source, &built.plan, exam.limits));
            let mut exam = Exam { tracer: tracer.as_ref(), ..exam };
            let cases = exam.schedule();
            let failed = exam.search(exam.deciding(&cases))?;
            if let Some(trial) = failed.and(exam.trials.last()) {
                self.problem.audit(&trial.input)?;
                (self.progress)(Progress::Rejected(trial.verdict()));
            }
            let (report, replay) = thread::scope(|scope| {
                // Shrinking leaves a core free to build the copy with the probes.
                if let Some(tracer) =
                    tracer.as_ref().filter(|_| failed.is_some() && self.settings.lanes > 1)
                {
                    lanes::spawn(scope, || tracer.prepare());
                }
                let sanitizer = lanes::join(sanitizing)?.knowing(&built)?;
                let growth = failed.map(|index| exam.growth(&cases[index])).transpose()?.flatten();
                let failure = match (&growth, failed) {
                    (Some(_), Some(index)) => Some(exam.as_it_is(&cases[index])?),
                    _ => exam.reduce(&cases, failed, Some(&sanitizer))?,
                };
                exam.conclude(
                    &cases,
                    failure,
                    sanitizer.is_working()?.then_some(&sanitizer),
                    growth,
                )
            })?;
            let trials = exam.trials;
            Ok(Examined {
                evidence: report.failure().is_some().then_some(Exhibits {
                    built,
                    trials,
                    tracer,
                    replay,
                }),
                report,
            })
        })
    }

    /// Searches for up to `time` for a fix to the source that was `examined`, and proves it.
    pub fn fix(
        self,
        source: &Source,
        examined: &Examined,
        time: Duration,
    ) -> Result<Option<fix::Fix>> {
        let Examined { report, evidence } = examined;
        let Some((Exhibits { built, trials, tracer, replay }, failure)) =
            evidence.as_ref().zip(report.failure()).filter(|_| report.wants_a_fix())
        else {
            return Ok(None);
        };
        let searching = || (self.progress)(Progress::Stage(message!("looking for a fix")));
        searching();
        let prove = |edited: &Source| {
            self.prove(edited, (source, built), &failure.trial.input).inspect(|_| searching())
        };
        let exam = self.begin(&built.program, Some((source, built)));
        let subject =
            Subject { tracer: tracer.as_ref(), replay: replay.as_ref(), ..exam.subject(None) };
        let keeps_secrets = self.settings.keeps_secrets;
        fix::find(subject, trials, &failure.trial, &report.diagnoses, time, keeps_secrets, &prove)
    }

    fn unbuilt(self, source: &Source, plan: &Plan, complaint: String) -> Result<Report> {
        let diagnoses = obstacles::obstacle(source, &complaint).into_iter().collect();
        let notes = Vec::from_iter(obstacles::old_compiler(source, plan)?);
        let report =
            Report::new(self.problem, self.settings.seed, 0, ExamResult::Unbuilt(complaint));
        Ok(Report { diagnoses, notes, source: Some(source.text.clone()), ..report })
    }
}

impl Exam<'_> {
    pub(super) fn schedule(&self) -> Vec<CasePlan> {
        let Examiner { problem, settings, .. } = self.examiner;
        let count = settings.random_cases(self.program.language);
        let constants = self.source.map_or(Vec::new(), |(source, _)| constants(source));
        let mut cases = schedule::against(problem, settings.seed, count, &constants);
        // A failure that can be shown is worth more.
        cases.sort_by_key(|case| settings.keeps_secrets && case.is_secret());
        cases
    }

    /// Those of `cases` that can reject a program. Beside a package's tests, generated ones serve
    /// only to show a failure that is known already, as it is wherever a class is graded.
    fn deciding<'c>(&self, cases: &'c [CasePlan]) -> &'c [CasePlan] {
        let Examiner { problem, settings, suspect, .. } = self.examiner;
        if problem.marking.is_some() && suspect.is_none() && !settings.keeps_secrets {
            return &cases[..problem.tests.len()];
        }
        cases
    }

    /// Reduces the failure on the case that `failed`. If none did, looks for one that is hidden.
    fn reduce(
        &mut self,
        cases: &[CasePlan],
        failed: Option<usize>,
        sanitizer: Option<&Sanitizer>,
    ) -> Result<Option<Failure>> {
        let Examiner { problem, settings, suspect, .. } = self.examiner;
        if let Some(index) = failed {
            // What is said of a case that can be shown must not rest on one that cannot.
            let is_off_limits = |case: &CasePlan| {
                settings.keeps_secrets && case.is_secret() && !cases[index].is_secret()
            };
            let to_come = cases[index + 1..].split(is_off_limits).next().unwrap_or_default();
            return reduce::reduce(self, &cases[index], to_come, None).map(Some);
        }
        let suspect = suspect.map(|input| self.program.judge(problem, input, self.limits));
        let mut suspect = suspect.transpose()?;
        if suspect.as_ref().is_none_or(Trial::is_accepted) {
            if let Some(index) = self.look_deeper(sanitizer)? {
                return reduce::reduce(self, &cases[index], &[], sanitizer).map(Some);
            }
            suspect =
                sanitizer.zip(suspect).map(|(it, trial)| it.review(problem, trial)).transpose()?;
        }
        let Some(trial) = suspect.filter(|trial| !trial.is_accepted()) else { return Ok(None) };
        self.trials.retain(|it| !(settings.keeps_secrets && problem.is_secret(&it.input)));
        self.trials.push(trial.clone());
        let found_in = FoundIn::Named(message!("a test that counts for the score"));
        Failure::new(problem, trial, found_in).map(Some)
    }

    /// Whether `cases` have every input, and the reference could answer them all.
    fn is_exhaustive(&self, cases: &[CasePlan]) -> Result<bool> {
        let problem = self.examiner.problem;
        let counted = self.deciding(cases).iter().filter(|case| case.is_counted());
        let inputs = counted.flat_map(|case| problem.generate(&mut case.dice(0)));
        let admissions: Vec<_> =
            inputs.map(|it| problem.admit(&it, Patience::Brief)).try_collect()?;
        Ok(!admissions.is_empty() && !admissions.contains(&Admission::OutOfReach))
    }

    fn conclude(
        &self,
        cases: &[CasePlan],
        failure: Option<Failure>,
        sanitizer: Option<&Sanitizer>,
        growth: Option<Growth>,
    ) -> Result<(Report, Option<Replay>)> {
        let Examiner { problem, settings, progress, .. } = self.examiner;
        progress(Progress::Stage(message!("diagnosing")));
        let traced = failure.as_ref().zip(self.tracer).filter(|_| growth.is_none()).map(
            |(failure, tracer)| {
                let expected =
                    failure.expected.as_deref().filter(|_| !problem.checker.has_many_answers);
                replay(tracer, &failure.trial, expected)
            },
        );
        let traced = traced.transpose()?;
        let replayed = traced.as_ref().and_then(|it| it.as_ref().ok());
        let (subject, source) =
            (Subject { replay: replayed, ..self.subject(sanitizer) }, self.source);
        let (mut diagnoses, mut warnings) = (Vec::new(), portability::of_source(subject));
        match &failure {
            _ if let Some(growth) = &growth => diagnoses.push(diagnose::of_growth(growth)),
            Some(failure) => {
                let conclusion = diagnose::diagnose(subject, &self.trials, &failure.trial)?;
                diagnoses = conclusion.diagnoses;
                warnings.extend(conclusion.warnings);
            }
            None => warnings.extend(portability::of_accepted(subject, &self.trials)?),
        }
        warnings.extend(problem.caveats());
        let hazard = subject.hazard().filter(|_| failure.is_some());
        let mut notes =
            Vec::from_iter(hazard.map(|it| message!("No fix is looked for.").then(&it.reason())));
        match source.filter(|(source, _)| source.language.is_c_family()) {
            Some(_) if sanitizer.is_none() && (failure.is_none() || !USES_PROBES) => {
                warnings.push(message!("The compiler could not build with sanitizers, so hidden faults were not looked for."));
            }
            Some(_) if USES_PROBES && failure.is_none() => notes
                .push(message!("MinGW has no sanitizers, so a bad pointer can go unnoticed here.")),
            _ => {}
        }
        let is_exhaustive = failure.is_none() && self.is_exhaustive(cases)?;
        let asks = failure.is_none() && !settings.keeps_secrets;
        let (question, further_cases) = if asks { self.question()? } else { (None, 0) };
        settings.supervision.cancel.check()?;
        let outcome =
            failure.map_or(ExamResult::Accepted, |failure| ExamResult::Failed(failure.into()));
        let source = source.map(|(source, _)| source.text.clone());
        let report = Report::new(problem, settings.seed, self.cases, outcome);
        let report = Report { question, further_cases, ..report };
        let trail = traced.as_ref().and_then(|it| {
            it.as_ref().map(|it| it.trail.clone()).map_err(Clone::clone).transpose()
        });
        // The first steps of a slow run say nothing of why it is slow.
        let trail = trail.filter(|_| diagnoses.iter().all(|it| it.category != Category::TooSlow));
        let report =
            Report { is_exhaustive, diagnoses, trail, growth, warnings, notes, source, ..report };
        Ok((report, traced.and_then(Result::ok)))
    }
}
