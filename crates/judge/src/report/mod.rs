//! What `judge test` found, as text and as JSON.

mod listing;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use common::explain::{Page, Tint};
use common::text::{clipped, plural, visible};
use serde::Serialize;

use crate::program::Trial;
use crate::subject::Subject;
use crate::verdict::Verdict;

/// An input of up to this many bytes is short enough to put in a command.
const EXPLAINABLE: usize = 600;

/// The failure to show.
pub struct Failure {
    pub trial: Trial,
    /// The case on which the program first failed, and that input.
    pub found_in: String,
    pub original: String,
    /// False if shrinking ran out of budget.
    pub is_minimal: bool,
}

/// The fields of `--json`. Programs rely on them: add to them, but never rename or remove one.
#[derive(Serialize)]
pub struct Report {
    problem: &'static str,
    pub verdict: Verdict,
    cause: Option<String>,
    input: Option<String>,
    expected: Option<String>,
    output: Option<String>,
    stderr: Option<String>,
    diagnosis: Option<String>,
    warnings: Vec<String>,
    cases: usize,
    seed: u64,
    saved: Option<String>,
    #[serde(skip)]
    failure: Option<Failure>,
    #[serde(skip)]
    has_many_answers: bool,
}

impl Report {
    pub fn new(
        subject: &Subject,
        seed: u64,
        cases: usize,
        failure: Option<Failure>,
        diagnosis: Option<String>,
        warnings: Vec<String>,
    ) -> Result<Self> {
        let trial = failure.as_ref().map(|failure| &failure.trial);
        Ok(Self {
            problem: subject.name,
            verdict: trial.map_or(Verdict::Accepted, |trial| trial.outcome.verdict),
            cause: trial.and_then(|trial| trial.outcome.cause.clone()),
            input: trial.map(|trial| trial.input.clone()),
            expected: trial.map(|trial| (subject.answer)(&trial.input)).transpose()?,
            output: trial.map(|trial| trial.output.clone()),
            stderr: trial.map(|trial| trial.stderr.clone()),
            diagnosis,
            warnings,
            cases,
            seed,
            saved: None,
            failure,
            has_many_answers: subject.checker.is_some(),
        })
    }

    pub fn compile_error(
        subject: &Subject,
        seed: u64,
        complaint: String,
        warnings: Vec<String>,
    ) -> Result<Self> {
        let blank = Self::new(subject, seed, 0, None, None, warnings)?;
        Ok(Self {
            verdict: Verdict::CompileError,
            cause: Some("it does not compile".into()),
            stderr: Some(complaint),
            ..blank
        })
    }

    /// Writes the failing case into `folder`, under a name that overwrites nothing.
    pub fn save(&mut self, folder: &Path) -> Result<()> {
        let (Some(input), Some(expected), Some(output)) =
            (&self.input, &self.expected, &self.output)
        else {
            return Ok(());
        };
        let failed = || format!("cannot save the case in {}", folder.display());
        fs::create_dir_all(folder).with_context(failed)?;
        let paths = |number: u32| {
            ["in", "ans", "out"].map(|end| folder.join(format!("{}-{number}.{end}", self.problem)))
        };
        let is_free =
            |paths: &[PathBuf; 3]| paths.iter().all(|path| path.symlink_metadata().is_err());
        let paths = (1..).map(paths).find(is_free).with_context(failed)?;
        for (path, text) in paths.iter().zip([input, expected, output]) {
            File::create_new(path)
                .and_then(|mut file| file.write_all(text.as_bytes()))
                .with_context(failed)?;
        }
        self.saved = Some(paths[0].to_string_lossy().into_owned());
        Ok(())
    }

    /// The report for a person, with colours for `anstream` to keep or strip.
    pub fn to_text(&self) -> String {
        let mut page = Page::default();
        let tint = if self.verdict == Verdict::Accepted { Tint::Good } else { Tint::Bad };
        let (verdict, cases) = (tint.on(self.verdict), plural(self.cases, "case"));
        match &self.cause {
            Some(cause) => page.say(format_args!("{verdict}: {cause}")),
            None => page.say(format_args!(
                "{verdict}: {cases} of {} passed (seed {})",
                self.problem, self.seed
            )),
        }
        if let Some(failure) = &self.failure {
            self.show_case(failure, &mut page);
        }
        // A right program's chatter on standard error is of no interest.
        if let Some(stderr) =
            self.stderr.as_ref().filter(|text| !text.is_empty() && !self.verdict.is_about_output())
        {
            page.heading(if self.failure.is_some() {
                "Standard error"
            } else {
                "The compiler says"
            });
            page.lines(
                stderr
                    .lines()
                    .filter(|line| !line.trim().is_empty())
                    .take(20)
                    .map(|line| clipped(&line.replace('\t', "    "), 200)),
            );
        }
        if let Some(diagnosis) = &self.diagnosis {
            page.say(format_args!("{} {diagnosis}", Tint::Strong.on("Diagnosis:")));
        }
        for warning in &self.warnings {
            page.say(format_args!("{} {warning}", Tint::Accent.on("Warning:")));
        }
        self.show_next_step(&mut page);
        format!("{}\n", page.to_string().trim_end())
    }

    fn show_case(&self, failure: &Failure, page: &mut Page) {
        let Failure { trial, found_in, original, is_minimal } = failure;
        let (before, after) = (original.len(), trial.input.len());
        let cut_short = if *is_minimal { "" } else { " before the budget ran out" };
        let shrunk = if *original == trial.input {
            String::new()
        } else if before == after {
            ", then simplified".to_owned()
        } else {
            format!(", then shrunk from {before} bytes to {after}{cut_short}")
        };
        page.say(format_args!(
            "Found on {found_in} (case {}, seed {}){shrunk}.",
            self.cases, self.seed
        ));
        let expected = self.expected.as_deref().unwrap_or_default();
        let mark =
            trial.outcome.line.map(|line| listing::Mark::find(line, expected, &trial.output));

        page.heading("Input");
        listing::show(page, &trial.input, None);
        page.heading(if self.has_many_answers { "One right answer" } else { "Expected" });
        listing::show(page, expected, mark.filter(|_| !self.has_many_answers));
        page.heading("Your output");
        listing::show(
            page,
            &trial.output,
            mark.map(|mark| if self.has_many_answers { mark.whole_line() } else { mark }),
        );
    }

    fn show_next_step(&self, page: &mut Page) {
        let Some(input) = &self.input else { return };
        match &self.saved {
            Some(path) => page.say(format_args!(
                "Saved as {}, beside the answer (.ans) and your output (.out).",
                visible(path)
            )),
            None if input.len() > EXPLAINABLE => {
                page.say("Pass --save DIR to keep the whole case.")
            }
            None => {}
        }
        if input.len() <= EXPLAINABLE {
            // The judge's inputs hold no `%` or `\`, which `printf` would act on.
            let escaped = input.replace('\n', "\\n");
            page.say("To see how the answer comes about:");
            page.line(format_args!(
                "printf '{escaped}' | cargo run -q -p {} -- --explain",
                self.problem
            ));
        }
    }
}
