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
//! | [`suite`], [`destination`] | Choosing the tests to score or export; writing whole or not at all |
//! | [`fix`] | The search for a small edit that makes a program right |
//! | [`diagnose`] | Models of mistakes, and the findings of tools |
//! | [`problems`], [`syntax`] | What is known about each problem; a source's tree |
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
mod destination;
mod diagnose;
mod engine;
mod exam;
mod export;
mod fix;
mod grade;
mod problems;
mod report;
mod run;
mod suite;
mod syntax;

fn main() -> std::process::ExitCode {
    #[cfg(unix)]
    if run::process::serve_if_supervisor() {
        return std::process::ExitCode::SUCCESS;
    }
    commands::main()
}
