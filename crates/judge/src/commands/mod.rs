//! The command line: one file a command.

mod arguments;
mod check;
mod console;
mod explain;
mod export;
mod generate;
mod list;
mod source_file;
mod test;
mod validate;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use common::cli::{failure, tell, usage_error};

use self::console::{Worded, print};
use crate::run::interrupt;

/// Tests a program on one of Casebook's problems, and shows the smallest input that it gets wrong
#[derive(Parser)]
#[command(name = "judge", version)]
#[command(
    after_help = "Exit status: 0 accepted or done, 1 rejected, 2 the judge could not do its job."
)]
enum Command {
    /// Test a source file, or any command after `--`
    #[command(override_usage = "judge test [OPTIONS] <PROBLEM> <FILE>\n       judge test \
                                [OPTIONS] <PROBLEM> -- <COMMAND>...")]
    Test(test::Test),
    /// Show how the answer to an input comes about
    Explain(explain::Explain),
    /// Print a random input within the judge limits
    Generate(generate::Generate),
    /// Check an input against the statement's format, limits and promises
    Validate(validate::Validate),
    /// Judge one output, and give the reason
    Check(check::Check),
    /// Write a problem, with proven tests, for another judge to import
    Export(export::Export),
    /// List the problems
    List,
}

/// How a command that could do its job came out.
#[derive(Clone, Copy)]
enum Status {
    Done = 0,
    Rejected = 1,
}

impl Status {
    fn accepted_if(is_accepted: bool) -> Self {
        if is_accepted { Self::Done } else { Self::Rejected }
    }
}

pub fn main() -> ExitCode {
    match run() {
        Ok(status) => ExitCode::from(status as u8),
        Err(_) if interrupt::has_come() => ExitCode::from(130),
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

fn run() -> Result<Status> {
    match Command::try_parse() {
        Ok(Command::Test(command)) => command.run(),
        Ok(Command::Explain(command)) => command.run(),
        Ok(Command::Generate(command)) => command.run(),
        Ok(Command::Validate(command)) => command.run(),
        Ok(Command::Check(command)) => command.run(),
        Ok(Command::Export(command)) => command.run(),
        Ok(Command::List) => list::run(),
        Err(error) if error.use_stderr() => Err(Worded(usage_error(&error)).into()),
        Err(help) => print(&help.render().ansi().to_string()),
    }
}
