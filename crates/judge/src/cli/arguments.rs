//! Arguments that several commands take.

use std::ffi::OsString;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::join;

use crate::exam::Settings;
use crate::model::{Language, Message, Origin, Problem, interrupt};
use crate::problems;
use crate::problems::folder::{self, Need};
use crate::process::{lanes, sandbox};
use crate::toolchain::Standard;

#[derive(clap::Args)]
pub struct Named {
    /// The problem's name, its id such as P1563, or its Chinese title (see `judge list`); or a folder with your own
    #[arg(value_name = "PROBLEM", value_parser = problem)]
    pub problem: Wanted,
    #[command(flatten)]
    pub sandbox: Sandbox,
}

impl Named {
    pub fn open(&self, need: Need) -> anyhow::Result<Opened> {
        self.problem.open(need, self.sandbox.is_on())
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
    pub fn is_on(&self) -> bool {
        !self.no_sandbox && sandbox::is_available()
    }
}

/// A problem as the command line names it.
#[derive(Clone)]
pub enum Wanted {
    Ours(&'static dyn Problem),
    Folder(PathBuf),
}

/// A problem that is ready for use. Dropping it removes what was built for it.
pub enum Opened {
    Ours(&'static dyn Problem),
    Folder(Box<dyn Problem>),
}

impl Wanted {
    pub fn folder(&self) -> Option<&Path> {
        if let Self::Folder(path) = self { Some(path) } else { None }
    }

    pub fn open(&self, need: Need, is_sandboxed: bool) -> anyhow::Result<Opened> {
        Ok(match self {
            Self::Ours(problem) => Opened::Ours(*problem),
            Self::Folder(path) => {
                interrupt::catch()?;
                Opened::Folder(folder::open(path, need, is_sandboxed)?)
            }
        })
    }
}

impl Deref for Opened {
    type Target = dyn Problem;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Ours(problem) => *problem,
            Self::Folder(problem) => &**problem,
        }
    }
}

/// What a program is examined under.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Conditions {
    /// How many random cases to make [default: 500; Python 200; Java 120]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=100_000))]
    cases: Option<u64>,
    /// CPU time for each case [default: the problem's, or 2; Python 10; Java 6]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory for each case [default: the problem's, or 256]
    #[arg(long, value_name = "MIB")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Output for each case
    #[arg(long, value_name = "MIB", default_value_t = 64)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=2048))]
    output_limit: u16,
    /// Build C or C++ under this standard only, such as c++14 or c99
    #[arg(long = "std", value_name = "STANDARD")]
    pub standard: Option<Standard>,
}

impl Conditions {
    pub fn settings(
        &self,
        problem: &dyn Problem,
        seed: u64,
        shrink_time: Duration,
        is_sandboxed: bool,
    ) -> Settings {
        Settings {
            seed,
            cases: self.cases,
            reference: problem.reference().and_then(Language::of_source),
            time_limit: self.time_limit.or(problem.allowance().cpu),
            memory: self
                .memory_limit
                .or(problem.allowance().mebibytes)
                .map(|it| u64::from(it) << 20),
            original: problem.origin().limits,
            output: usize::from(self.output_limit) << 20,
            shrink_time,
            file_io: None,
            standard: self.standard.clone(),
            is_sandboxed,
            keeps_secrets: false,
            precompiled: None,
            lanes: lanes::available(),
        }
    }
}

/// The name of one of the ten beats a folder's.
pub fn problem(name: &str) -> Result<Wanted, Message> {
    let folder = || Path::new(name).is_dir().then(|| Wanted::Folder(name.into()));
    problems::find(name).map(Wanted::Ours).or_else(folder).ok_or_else(|| {
        match problems::nearest(name) {
            _ if Path::new(name).is_file() => {
                message!("this is a file. A problem of your own is named by its folder")
            }
            _ if name.contains(['/', '\\']) => message!("there is no such folder"),
            Some(near) => {
                let (name, Origin { ids, title, .. }) = (near.name(), near.origin());
                message!(
                    "there is no such problem. Did you mean {name} ({id}, {title})?",
                    name,
                    id = join(ids, ", "),
                    title
                )
            }
            None => message!(
                "there is no such problem. There are: {names}",
                names = join(problems::ALL.map(Problem::name), ", ")
            ),
        }
    })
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

pub fn file_stem(text: &str) -> Result<String, Message> {
    let is_plain = |character: char| character.is_alphanumeric() || "-_".contains(character);
    if !text.is_empty() && text.chars().all(is_plain) {
        return Ok(text.to_owned());
    }
    Err(message!(
        "expected a name of letters, digits, - and _, such as `toy` for toy.in and toy.out"
    ))
}
