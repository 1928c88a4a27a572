//! `judge`: from a wrong program to the smallest input that shows why. The README is the manual.
//!
//! Each floor uses only those below it:
//!
//! | Floor | Job |
//! |---|---|
//! | [`commands`] | Flags in, exit code out |
//! | [`grade`] | A class: its files, scores and pages |
//! | [`exam`] | One program's search, shrinking and conclusion |
//! | [`report`], [`export`] | Results as data and in words; packages for other judges |
//! | [`diagnose`] | Models of mistakes, the findings of tools, and the search for a fix |
//! | [`problems`] | What is known about each problem |
//! | [`run`] | Languages, building and processes |
//! | [`engine`] | The problem trait, dice, shrinking, comparing and verdicts |

#[macro_use(message, plural)]
extern crate common;

/// A regular expression, in as many parts as its length needs, compiled when it is first used.
macro_rules! pattern {
    ($name:ident = $($part:literal)+) => {
        static $name: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
            regex::Regex::new(concat!($($part),+)).expect("the pattern is valid")
        });
    };
}

mod commands;
mod diagnose;
mod engine;
mod exam;
mod export;
mod grade;
mod problems;
mod report;
mod run;

fn main() -> std::process::ExitCode {
    #[cfg(unix)]
    if run::process::serve_if_keeper() {
        return std::process::ExitCode::SUCCESS;
    }
    commands::main()
}
