//! Arguments that several commands take.

use std::ffi::OsString;
use std::time::Duration;

use itertools::join;

use crate::engine::{Message, Origin, Problem};
use crate::problems;

#[derive(clap::Args)]
pub struct Named {
    /// The problem's name, its id such as P1563, or its Chinese title; see `judge list`
    #[arg(value_name = "PROBLEM", value_parser = problem)]
    pub problem: &'static dyn Problem,
}

fn problem(name: &str) -> Result<&'static dyn Problem, Message> {
    problems::find(name).ok_or_else(|| match problems::nearest(name) {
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
