//! The flags of `judge test`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::process::Limits;
use crate::program::Language;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("program").required(true).args(["file", "command"]))]
pub struct Options {
    /// A C, C++, Rust, Python or Java source file
    pub file: Option<PathBuf>,
    /// Or any program, with its arguments
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// Another seed gives other random cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// How many random cases to make [default: 500; Python 200; Java 120]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=100_000))]
    cases: Option<u64>,
    /// CPU time for each case [default: 2; Python 10; Java 6]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory for each case
    #[arg(long, value_name = "MIB", default_value_t = 256)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: u32,
    /// Output for each case
    #[arg(long, value_name = "MIB", default_value_t = 64)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=2048))]
    output_limit: u16,
    /// The longest that shrinking may take
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    pub shrink_time: Duration,
    /// Serve the input as NAME.in and read the output from NAME.out, as NOIP does
    #[arg(long, value_name = "NAME", value_parser = file_stem)]
    pub file_io: Option<String>,
    /// Keep the failing case in this folder
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    pub json: bool,
}

impl Options {
    pub fn limits(&self, language: Option<Language>) -> Limits {
        Limits {
            cpu: self.time_limit.unwrap_or(Duration::from_secs_f64(Language::seconds(language))),
            memory: u64::from(self.memory_limit) << 20,
            output: usize::from(self.output_limit) << 20,
            bounds_files: false,
        }
    }

    /// Fewer for a language that is slow to start.
    pub fn random_cases(&self, language: Option<Language>) -> u64 {
        self.cases.unwrap_or(match language {
            Some(Language::Java) => 120,
            Some(Language::Python) => 200,
            _ => 500,
        })
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.01..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected a number of seconds from 0.01 to 86400"),
    }
}

fn file_stem(text: &str) -> Result<String, &'static str> {
    let is_plain = |character: char| character.is_alphanumeric() || "-_".contains(character);
    if !text.is_empty() && text.chars().all(is_plain) {
        return Ok(text.to_owned());
    }
    Err("expected a name of letters, digits, - and _, such as `toy` for toy.in and toy.out")
}
