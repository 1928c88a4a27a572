//! Arguments that several commands take.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use super::console::INTERRUPT;
use super::wanted::{Opened, Wanted, problem};
use crate::exam::Settings;
use crate::model::{Message, Problem};
use crate::problems;
use crate::problems::folder::Need;
use crate::process::{Meter, Supervision, has_sandbox};
use crate::toolchain::Standard;

#[derive(clap::Args)]
pub struct Named {
    /// The problem's name, its id such as P1563, or its Chinese title (see `judge list`); your own folder, or another judge's package; or, for `test`, a right program
    #[arg(value_name = "PROBLEM", value_parser = problem)]
    pub problem: Wanted,
    #[command(flatten)]
    pub sandbox: Sandbox,
}

impl Named {
    /// Of a contest, it takes the problem that the `source` is named after.
    pub fn open_for(&self, source: Option<&Path>, need: Need) -> anyhow::Result<Opened> {
        self.problem.open_one(source, need, &self.sandbox.supervision())
    }

    pub fn open(&self, need: Need) -> anyhow::Result<Opened> {
        self.open_for(None, need)
    }
}

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Sandbox {
    /// Build and run every program with all your own rights
    #[arg(long)]
    pub no_sandbox: bool,
}

impl Sandbox {
    pub fn supervision(&self) -> Supervision {
        let is_sandboxed = !self.no_sandbox && has_sandbox();
        Supervision { is_sandboxed, cancel: INTERRUPT.clone(), meter: Meter::default() }
    }
}

/// What a program is examined under.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Conditions {
    /// How many random cases to make [default: 500; Python 200; Java 120]
    #[arg(long, value_name = "N", value_parser = whole::<0, 100_000>)]
    cases: Option<u64>,
    #[command(flatten)]
    pub resources: Resources,
}

/// How a program is built, and what each run of it may use.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Resources {
    /// CPU time for each case [default: the problem's, or 2; Python 10; Java 6]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory for each case [default: the problem's, or 256]
    #[arg(long, value_name = "MIB", value_parser = whole::<1, { 1 << 32 }>)]
    memory_limit: Option<u64>,
    /// Output for each case [default: the problem's, or 64]
    #[arg(long, value_name = "MIB", value_parser = whole::<1, 2048>)]
    output_limit: Option<u64>,
    /// Build C or C++ under this standard only, such as c++14 or c99
    #[arg(long = "std", value_name = "STANDARD")]
    pub standard: Option<Standard>,
}

impl Conditions {
    pub fn settings(&self, problem: &Problem, sandbox: &Sandbox) -> Settings {
        let usual = Settings::of(problem, sandbox.supervision());
        Settings { cases: self.cases, ..self.resources.over(usual) }
    }
}

impl Resources {
    /// The `usual` settings, with those that were chosen.
    pub fn over(&self, usual: Settings) -> Settings {
        Settings {
            time_limit: self.time_limit,
            memory: self.memory_limit,
            output: self.output_limit.map_or(usual.output, |limit| (limit as usize) << 20),
            standard: self.standard.clone(),
            ..usual
        }
    }
}

/// The command line, with an id that was typed without quotes, as `POJ 3984`, made one word.
pub fn words() -> Vec<OsString> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    let joined = |pair: &[OsString]| Some(format!("{} {}", pair[0].to_str()?, pair[1].to_str()?));
    let is_an_id = |pair: &[OsString]| {
        let is_plain = |word: &OsString| {
            word.to_str().is_some_and(|it| {
                it.starts_with(char::is_alphanumeric)
                    && problems::find(it).is_none_or(|_| word == &pair[1])
            })
        };
        pair.iter().all(is_plain) && joined(pair).is_some_and(|id| problems::find(&id).is_some())
    };
    if let Some(at) = words.windows(2).take_while(|pair| pair[0] != "--").position(is_an_id) {
        let id = joined(&words[at..]).unwrap_or_default();
        words.splice(at..at + 2, [id.into()]);
    }
    words
}

pub fn seconds(text: &str) -> Result<Duration, Message> {
    match text.parse() {
        Ok(seconds @ 0.01..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(message!("expected a number of seconds from 0.01 to 86400")),
    }
}

/// Reads a whole number within limits.
pub fn whole<const LEAST: u64, const MOST: u64>(text: &str) -> Result<u64, Message> {
    let refusal = message!("expected a number from {least} to {most}", least = LEAST, most = MOST);
    text.parse().ok().filter(|number| (LEAST..=MOST).contains(number)).ok_or(refusal)
}
