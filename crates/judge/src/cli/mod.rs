//! The command line: one file a command.

mod arguments;
mod check;
mod console;
mod explain;
mod export;
mod generate;
mod grade;
mod list;
mod new;
mod serve;
mod show;
mod source_file;
mod test;
mod trace;
mod validate;
mod wanted;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches};
use common::cli::tell;
use common::language::{self, LanguageFlag, Locale, localised, usage_error};

use self::console::{INTERRUPT, Status, print};
use crate::files::Scratch;
use crate::model::Worded;
use crate::problems;

/// Tests a program on one of Casebook's problems, and shows the smallest input that it gets wrong
#[derive(clap::Parser)]
#[command(name = "judge", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    language: LanguageFlag,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Open the page in a browser: learn a problem, check a program, or mark a class
    Serve(serve::Serve),
    /// Test a source file, or any command after `--`
    #[command(override_usage = "judge test [OPTIONS] <PROBLEM> <FILE>\n       judge test \
                                [OPTIONS] <PROBLEM> -- <COMMAND>...")]
    Test(test::Test),
    /// Show what a program does on one input, step by step
    Trace(trace::TraceCommand),
    /// Grade a class: a folder or a zip, as it was downloaded
    Grade(grade::Grade),
    /// Print a problem's statement and its sample
    Show(show::Show),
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
    /// Start a problem of your own, from a working example
    New(new::New),
    /// List the problems
    List,
}

pub fn main() -> ExitCode {
    match run() {
        Ok(status) => ExitCode::from(status as u8),
        Err(_) if INTERRUPT.is_set() => ExitCode::from(130),
        Err(error) => {
            tell(&Worded::of(error).0);
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<Status> {
    Scratch::sweep();
    let words = arguments::words();
    let chinese = problems::TEN.iter().map(|it| it.1).chain([include_str!("../../zh.po")]);
    language::speak(Locale::of(&words), &Vec::from_iter(chinese));
    let exit_codes =
        message!("Exit status: 0 accepted or done, 1 rejected, 2 the judge could not do its job.");
    let grammar = localised(Arguments::command().after_help(exit_codes.to_string()));
    let is_a_command = |word: &OsString| word == "help" || grammar.find_subcommand(word).is_some();
    if let Some(serve) = serve::Serve::by_a_click(&words, is_a_command) {
        return serve.run();
    }
    let parsed =
        grammar.try_get_matches_from(words).and_then(|it| Arguments::from_arg_matches(&it));
    let Arguments { command, language } = match parsed {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => {
            return Err(Worded(usage_error(&error)).into());
        }
        Err(help) => return print(&help.render().ansi().to_string()),
    };
    match command {
        Command::Serve(command) => command.run(),
        Command::Test(command) => command.run(),
        Command::Trace(command) => command.run(),
        Command::Grade(command) => command.run(),
        Command::Show(command) => command.run(),
        Command::Explain(command) => command.run(),
        Command::Generate(command) => command.run(),
        Command::Validate(command) => command.run(),
        Command::Check(command) => command.run(),
        // A package is the same on every machine, so only the flag changes its language.
        Command::Export(command) => command.run(language.lang.unwrap_or(Locale::English)),
        Command::New(command) => command.run(),
        Command::List => list::run(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn translations_are_complete() {
        let command = Arguments::command().mut_arg("lang", |flag| flag.help(None::<&str>));
        let words = Vec::from_iter(crate::serve::words());
        common::testing::check_catalog(env!("CARGO_MANIFEST_DIR").as_ref(), &command, &words);
    }
}
