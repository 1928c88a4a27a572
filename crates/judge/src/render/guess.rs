//! A guessed description, and how much stands behind an acceptance.

use common::explain::{Page, Tint};
use common::text::visible;
use itertools::Itertools;

use crate::exam::Report;
use crate::model::{Guess, Message};

/// So many of a folder's programs are named.
const LISTED: usize = 3;

pub fn show(guess: &Guess, page: &mut Page) {
    if let Some(description) = &guess.description {
        page.heading(message!("The input, as it was guessed"));
        for (depth, words) in &guess.words {
            page.item(format_args!("{}{words}", "  ".repeat(*depth)));
        }
        page.say(message!("In the notation, which you can correct in a problem.toml:"));
        page.lines(description.lines().map(|line| Tint::Faint.on(visible(line))));
    }
    guess.remark.iter().for_each(|remark| page.say(remark));
}

/// What an acceptance rests on, where that is less than a described problem gives.
pub fn evidence(report: &Report) -> Option<Message> {
    let is_guessed = report.guess.as_ref().is_some_and(|it| it.description.is_some());
    let only_tests = plural!(
        report.cases,
        "Only this {count} test stands behind that, and a wrong program can pass it.",
        "Only these {count} tests stand behind that, and a wrong program can pass them."
    );
    Some(match () {
        () if report.is_exhaustive => {
            message!("Those are all the inputs that the description allows.")
        }
        () if report.further_cases > 0 => message!(
            "It also agrees with the right program on {count} inputs made from a guess.",
            count = report.further_cases
        ),
        () if report.are_cases_generated && is_guessed => message!(
            "They were made from the guess below, so see that it agrees with the statement."
        ),
        () if report.are_cases_generated || report.question.is_some() => return None,
        () => only_tests,
    })
}

/// The commands that would test more, where only the given tests stand behind an acceptance.
pub fn how_to_get_more(report: &Report) -> impl Iterator<Item = Message> {
    let programs = report
        .unnamed_programs
        .iter()
        .take(LISTED)
        .map(|it| visible(&it.to_string_lossy()))
        .join(", ");
    let advice = match report.guess {
        _ if report.is_exhaustive || report.further_cases > 0 || report.are_cases_generated => {
            vec![]
        }
        Some(_) => vec![message!(
            "For more, describe the input in a problem.toml, or name a `generator` there."
        )],
        None => {
            let own = message!("A program in the folder may serve, if it is right: {programs}.");
            let right = message!(
                "For hundreds more, get a right program and run: judge test RIGHT YOURS --statement STATEMENT."
            );
            [right].into_iter().chain((!programs.is_empty()).then_some(own)).collect()
        }
    };
    advice.into_iter()
}
