//! `judge test`: build, search for a failure, shrink it, and name it.

mod options;
mod reduce;
mod search;

use std::path::Path;
use std::thread;

use anyhow::{Context, Result, anyhow};
use common::text::clipped;
use indicatif::{ProgressBar, ProgressStyle};
pub use options::Options;

use crate::compare::same_lines;
use crate::diagnosis::diagnose;
use crate::process::{self, Limits};
use crate::program::{Finding, Language, Program, Sanitizer, Trial, build};
use crate::report::{Failure, Report};
use crate::schedule::{self, Case};
use crate::subject::Subject;

/// How many of the small cases are run again under the sanitizers.
const SANITIZED_CASES: usize = 60;

pub fn test(subject: &'static Subject, options: &Options) -> Result<Report> {
    process::catch_interrupts()?;
    let scratch = tempfile::Builder::new()
        .prefix("judge-")
        .tempdir()
        .context("cannot make a temporary folder")?;
    let folder = std::path::absolute(scratch.path())?;
    let style = ProgressStyle::with_template("{msg:10} {wide_bar} {pos}/{len}")?;
    let progress =
        ProgressBar::new(0).with_style(style).with_finish(indicatif::ProgressFinish::AndClear);
    match &options.file {
        Some(source) => test_source(subject, options, source, &folder, progress),
        None => {
            let program =
                Program::from_command(options.command.clone(), folder, options.file_io.clone());
            let mut exam = Exam::new(subject, options, program, progress);
            let failure = exam.find_failure()?;
            exam.conclude(failure, None, Vec::new())
        }
    }
}

fn test_source(
    subject: &'static Subject,
    options: &Options,
    source: &Path,
    folder: &Path,
    progress: ProgressBar,
) -> Result<Report> {
    let language = Language::of_source(source).with_context(|| {
        let source = source.display();
        format!(
            "{source} does not end in .c, .cpp, .rs, .py or .java; to run it as it is, put `--` \
             before it"
        )
    })?;
    progress.set_message("compiling");
    thread::scope(|scope| {
        let sanitized = matches!(language, Language::C | Language::Cpp).then(|| {
            scope.spawn(|| {
                Sanitizer::build(
                    source,
                    language,
                    &folder.join("sanitized"),
                    options.file_io.clone(),
                )
            })
        });
        let built = build(
            source,
            language,
            &folder.join("plain"),
            &[],
            options.limits(Some(language)).memory,
        )?;
        let mut warnings = built.warnings;
        let program = match built.program {
            Ok(program) => Program { file_io: options.file_io.clone(), ..program },
            Err(complaint) => {
                return Report::compile_error(subject, options.seed, complaint, warnings);
            }
        };
        let mut exam = Exam::new(subject, options, program, progress);
        let failure = exam.find_failure()?;

        let mut sanitizer = None;
        if let Some(thread) = sanitized {
            sanitizer = thread.join().map_err(|_| anyhow!("the sanitized build panicked"))??;
            if sanitizer.is_none() {
                warnings.push(
                    "The compiler could not build with sanitizers, so hidden faults were not \
                     looked for."
                        .into(),
                );
            }
        }
        exam.conclude(failure, sanitizer.as_ref(), warnings)
    })
}

struct Exam<'a> {
    subject: &'static Subject,
    options: &'a Options,
    program: Program,
    limits: Limits,
    progress: ProgressBar,
    /// Every run so far: the evidence for a diagnosis.
    trials: Vec<Trial>,
    /// How many cases were run before shrinking began.
    cases: usize,
}

impl<'a> Exam<'a> {
    fn new(
        subject: &'static Subject,
        options: &'a Options,
        program: Program,
        progress: ProgressBar,
    ) -> Self {
        let limits = options.limits(program.language);
        Self { subject, options, program, limits, progress, trials: Vec::new(), cases: 0 }
    }

    /// Runs the cases in order, and reduces the first failure.
    fn find_failure(&mut self) -> Result<Option<Failure>> {
        let (subject, seed) = (self.subject, self.options.seed);
        let random = schedule::random(seed, self.options.random_cases(self.program.language));
        let cases: Vec<Case> = schedule::edges(subject, seed)
            .chain(random)
            .chain(schedule::limits(subject, seed))
            .collect();
        self.progress.set_length(cases.len() as u64);
        self.progress.set_message("testing");

        self.trials.push(self.program.judge(subject, subject.sample, self.limits)?);
        let mut last = None;
        if self.trials[0].outcome.is_accepted() {
            for (index, trial) in search::search(self, &cases)? {
                last = Some(index);
                self.trials.push(trial);
            }
        }
        self.cases = self.trials.len();
        if self.trials.iter().all(|trial| trial.outcome.is_accepted()) {
            return Ok(None);
        }
        let to_come = &cases[last.map_or(0, |index| index + 1)..];
        reduce::reduce(self, last.map(|index| cases[index]), to_come).map(Some)
    }

    fn conclude(
        self,
        failure: Option<Failure>,
        sanitizer: Option<&Sanitizer>,
        mut warnings: Vec<String>,
    ) -> Result<Report> {
        // A program that reads no input has many faults, and only one thing to change.
        let advice = failure.as_ref().and_then(|failure| self.advice_on_files(&failure.trial));
        let finding = sanitizer
            .filter(|_| advice.is_none())
            .map(|sanitizer| self.inspect(sanitizer, failure.as_ref()))
            .transpose()?
            .flatten();
        let overran = finding.as_ref().is_some_and(|(finding, _)| finding.is_out_of_bounds);
        warnings.extend(finding.map(|(finding, input)| match failure {
            Some(_) => format!("{}.", finding.text),
            None => format!(
                "{}, on the input `{input}`. It did no harm here, but may on another judge.",
                finding.text
            ),
        }));

        let mut diagnosis = None;
        if let Some(advice) = advice {
            warnings.push(advice);
        } else if failure.is_some() {
            let rerun = |input: &str| self.program.output(input, self.limits);
            diagnosis = diagnose(self.subject, &self.trials, overran, &rerun);
        } else {
            warnings.extend(self.what_was_let_through()?);
        }
        process::check_interrupt()?;
        Report::new(self.subject, self.options.seed, self.cases, failure, diagnosis, warnings)
    }

    /// What an accepted program does that another judge might refuse.
    fn what_was_let_through(&self) -> Result<Option<String>> {
        let mut warning = self.trials.iter().find_map(|trial| trial.outcome.warning);
        if let Some(probe) = &self.subject.probe {
            let trial = self.program.judge(self.subject, probe.input, self.limits)?;
            warning = warning.or(same_lines(&trial.output, probe.output).then_some(probe.warning));
        }
        Ok(warning.map(str::to_owned))
    }

    /// The sanitizers' first finding, and the input that it was on, as one short line.
    fn inspect(
        &self,
        sanitizer: &Sanitizer,
        failure: Option<&Failure>,
    ) -> Result<Option<(Finding, String)>> {
        let inputs: Vec<&Trial> = match failure {
            Some(failure) => vec![&failure.trial],
            None => {
                let first = self.trials.len().min(SANITIZED_CASES);
                let last = self.trials.len().saturating_sub(self.subject.limits.len()).max(first);
                self.trials[..first].iter().chain(&self.trials[last..]).collect()
            }
        };
        self.progress.set_message("sanitizing");
        self.progress.set_length(inputs.len() as u64);
        for (done, trial) in (0..).zip(inputs) {
            self.progress.set_position(done);
            if let Some(finding) = sanitizer.inspect(&trial.input)? {
                let start: Vec<&str> = trial.input.lines().take(40).collect();
                return Ok(Some((finding, clipped(&start.join(" / "), 60))));
            }
        }
        Ok(None)
    }

    /// The one thing to change, if the program says nothing because it works with files.
    fn advice_on_files(&self, trial: &Trial) -> Option<String> {
        if self.program.file_io.is_some()
            || self.trials.iter().any(|trial| trial.outcome.is_accepted())
        {
            return None;
        }
        let left = self.program.files_left();
        let name = left.iter().find_map(|file| file.strip_suffix(".out"));
        let is_compiled = matches!(self.program.language, Some(Language::C | Language::Cpp));
        let calls_freopen = is_compiled
            && std::fs::read(&self.program.command[0])
                .is_ok_and(|binary| memchr::memmem::find(&binary, b"\0freopen").is_some());
        let misses_a_file = ["FileNotFound", "NoSuchFile", "No such file"]
            .iter()
            .any(|words| trial.stderr.contains(words));
        (name.is_some() || calls_freopen || misses_a_file && !self.program.stays_here).then(|| {
            let name = clipped(name.unwrap_or("NAME"), 40);
            format!(
                "The program opens files (freopen or the like): remove that or put it inside \
                 `#ifndef ONLINE_JUDGE`, or pass `--file-io {name}` to serve {name}.in and \
                 {name}.out."
            )
        })
    }
}
