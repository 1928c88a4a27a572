//! `judge`: from a wrong program to the smallest input that shows why. The README is the manual.
//!
//! [`problems`] holds what is known about each problem, behind the trait in [`subject`]. All the
//! rest is the same for every problem: [`dice`] and [`schedule`] make inputs, [`program`] builds
//! and runs, [`compare`] judges, [`shrink`] and [`diagnosis`] explain, and [`export`] hands over.

mod compare;
mod diagnosis;
mod dice;
mod exam;
mod export;
mod mistakes;
mod problems;
mod process;
mod program;
mod report;
mod schedule;
mod shrink;
mod strict;
mod subject;
mod verdict;

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, ValueEnum};
use common::cli::{Bytes, decode, failure, tell, usage_error};

use crate::schedule::Case;
use crate::subject::Subject;
use crate::verdict::Verdict;

/// Tests a program on one of Casebook's problems, and shows the smallest input that it gets wrong
#[derive(Parser)]
#[command(name = "judge", version)]
#[command(
    after_help = "Exit status: 0 accepted or done, 1 rejected, 2 the judge could not do its job."
)]
enum Task {
    /// Test a source file, or any command after `--`
    #[command(override_usage = "judge test [OPTIONS] <PROBLEM> <FILE>\n       judge test \
                                [OPTIONS] <PROBLEM> -- <COMMAND>...")]
    Test {
        #[command(flatten)]
        problem: Named,
        #[command(flatten)]
        options: exam::Options,
    },
    /// Print a random input within the judge limits
    Generate {
        #[command(flatten)]
        problem: Named,
        /// The same seed gives the same input [default: a new one each time]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[arg(long, default_value = "small")]
        size: Size,
    },
    /// Check an input against the statement's format, limits and promises
    Validate {
        #[command(flatten)]
        problem: Named,
        /// The input file, or `-` for standard input
        input: PathBuf,
    },
    /// Judge one output, and give the reason
    Check {
        #[command(flatten)]
        problem: Named,
        /// The input file
        input: PathBuf,
        /// The output to judge, or `-` for standard input
        output: PathBuf,
        /// Ignored, so that this serves as the --judge-command of `oj test`
        answer: Option<PathBuf>,
    },
    /// Write a problem, with proven tests, for another judge to import
    Export {
        #[command(flatten)]
        problem: Named,
        #[command(flatten)]
        options: export::Options,
    },
    /// List the problems
    List,
}

#[derive(Args)]
struct Named {
    /// The problem's name
    #[arg(value_name = "PROBLEM", value_parser = problem_names())]
    subject: &'static Subject,
}

#[derive(Clone, Copy, ValueEnum)]
enum Size {
    /// A few lines
    Small,
    /// As large as the statement allows
    Max,
}

fn problem_names() -> impl TypedValueParser<Value = &'static Subject> {
    PossibleValuesParser::new(problems::ALL.iter().map(|subject| subject.name)).try_map(|name| {
        problems::ALL.iter().find(|subject| subject.name == name).ok_or("no such problem")
    })
}

/// An error whose message is complete, and already safe to show.
#[derive(Debug)]
struct Worded(String);

impl std::fmt::Display for Worded {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Worded {}

fn main() -> ExitCode {
    let result = match Task::try_parse() {
        Ok(task) => run(task),
        Err(error) if error.use_stderr() => Err(Worded(usage_error(&error)).into()),
        Err(help) => print(&help.render().ansi().to_string()).map(|()| true),
    };
    match result {
        Ok(is_accepted) => ExitCode::from(u8::from(!is_accepted)),
        Err(_) if process::was_interrupted() => ExitCode::from(130),
        Err(error) => {
            tell(
                &error
                    .downcast()
                    .map_or_else(|error| failure(format!("{error:#}")), |Worded(text)| text),
            );
            ExitCode::from(2)
        }
    }
}

/// Does the task, and says whether what it judged is accepted.
fn run(task: Task) -> Result<bool> {
    match task {
        Task::Test { problem, options } => test(problem.subject, &options),
        Task::Generate { problem, seed, size } => {
            generate(problem.subject, seed, size).map(|()| true)
        }
        Task::Validate { problem, input } => validate(problem.subject, &input),
        Task::Check { problem, input, output, .. } => check(problem.subject, &input, &output),
        Task::Export { problem, options } => {
            print(&export::export(problem.subject, &options)?).map(|()| true)
        }
        Task::List => {
            let line = |subject: &Subject| format!("{:14} {}\n", subject.name, subject.summary);
            print(&problems::ALL.iter().map(line).collect::<String>()).map(|()| true)
        }
    }
}

fn test(subject: &'static Subject, options: &exam::Options) -> Result<bool> {
    let mut report = exam::test(subject, options)?;
    // The report is worth having even if it cannot be saved.
    let saved = options.save.as_ref().map_or(Ok(()), |folder| report.save(folder));
    print(&if options.json { to_json(&report)? } else { report.to_text() })?;
    saved.map(|()| report.verdict == Verdict::Accepted)
}

/// JSON escapes the C0 controls, but a terminal also acts on DEL and the C1 ones.
fn to_json(report: &report::Report) -> Result<String> {
    let mut json = String::new();
    for character in serde_json::to_string(report)?.chars() {
        match character.is_control() {
            true => json += &format!("\\u{:04x}", u32::from(character)),
            false => json.push(character),
        }
    }
    Ok(json + "\n")
}

fn generate(subject: &Subject, seed: Option<u64>, size: Size) -> Result<()> {
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let case = match size {
        Size::Small => Case::random(seed, 0, schedule::SMALL),
        Size::Max => {
            schedule::limits(subject, seed).next().context("the problem has no largest case")?
        }
    };
    print(&case.roll(subject).text)
}

fn validate(subject: &Subject, path: &Path) -> Result<bool> {
    let (bytes, name) = read(path)?;
    // A byte order mark is no part of any statement, so the bytes are not decoded.
    match (subject.validate)(&String::from_utf8_lossy(bytes.as_ref())) {
        Ok(()) => print("valid\n").map(|()| true),
        Err(error) => {
            tell(&error.report(&name));
            Ok(false)
        }
    }
}

fn check(subject: &Subject, input: &Path, output: &Path) -> Result<bool> {
    let ((input, name), (output, _)) = (read(input)?, read(output)?);
    let bad_input = |error: common::InputError| Worded(error.report(&name));
    let input = decode(input.as_ref()).map_err(bad_input)?;
    let output =
        decode(output.as_ref()).unwrap_or_else(|_| String::from_utf8_lossy(output.as_ref()));
    let outcome = (subject.check)(&input, &output).map_err(bad_input)?;
    let cause = outcome.cause.as_ref().map_or(String::new(), |cause| format!(": {cause}"));
    let warning = outcome.warning.map_or(String::new(), |warning| format!("Warning: {warning}\n"));
    print(&format!("{}{cause}\n{warning}", outcome.verdict))?;
    Ok(outcome.is_accepted())
}

/// The bytes of a file, or of standard input for `-`, and its name for messages.
fn read(path: &Path) -> Result<(Bytes, String)> {
    let file = Some(path).filter(|path| path.as_os_str() != "-");
    let name = file.map_or("<stdin>".to_owned(), |path| path.display().to_string());
    Ok((Bytes::read(file).with_context(|| format!("cannot read {name}"))?, name))
}

/// A reader that has left is no error, and does not change the verdict.
fn print(text: &str) -> Result<()> {
    match common::cli::print(text) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other.context("cannot write to standard output"),
    }
}
