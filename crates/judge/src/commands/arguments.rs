//! Arguments that several commands take.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::engine::{Message, Problem};
use crate::problems;

#[derive(clap::Args)]
pub struct Named {
    /// The problem's name
    #[arg(value_name = "PROBLEM", value_parser = problem_names())]
    pub problem: &'static dyn Problem,
}

fn problem_names() -> impl TypedValueParser<Value = &'static dyn Problem> {
    PossibleValuesParser::new(problems::ALL.map(Problem::name)).try_map(|name| {
        problems::ALL.into_iter().find(|problem| problem.name() == name).ok_or("no such problem")
    })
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
