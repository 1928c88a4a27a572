//! A fix for a person.

use std::collections::HashSet;
use std::path::Path;

use common::explain::{Page, Tint};
use common::text::{clipped, padded, visible, width};
use itertools::{Itertools, join};

use super::disclosure::{Disclosure, where_to_look};
use super::listing::finished;
use super::terminal::{code, titled};
use crate::fix::{ChangedLine, Fix, Proof};
use crate::model::Message;

/// The section that follows the report.
pub fn text(fix: &Fix, saved: Option<&Path>, level: Disclosure) -> String {
    let mut page = Page::default();
    if level < Disclosure::Fix {
        page.heading(message!("Where to look"));
        where_to_look(fix).into_iter().for_each(|place| page.say(place));
        return format!("\n{}", finished(&page));
    }
    page.heading(heading(fix));
    let mut listed = HashSet::new();
    for step in &fix.steps {
        let lines = fix.lines.iter().filter(|line| step.lines.contains(&line.number));
        let first = lines.clone().next();
        let is_a_repeat = |line: &&ChangedLine| {
            let [before, after] = [&line.before, &line.after].map(|it| it.trim());
            first.is_some_and(|it| {
                it.number != line.number && (it.before.trim(), it.after.trim()) == (before, after)
            })
        };
        let (repeats, shown): (Vec<_>, Vec<_>) = lines.partition(is_a_repeat);
        page.blank();
        // Two edits may share a line.
        shown
            .into_iter()
            .filter(|line| listed.insert(line.number))
            .for_each(|line| show(line, &mut page));
        let lines = join(repeats.iter().map(|line| line.number), ", ");
        page.say(match repeats.len() {
            0 => step.why.clone(),
            1 => step.why.then(&message!("The same change is needed on line {lines}.")),
            _ => step.why.then(&message!("The same change is needed on lines {lines}.")),
        });
    }
    page.say(outcome(fix));
    if let Some(path) = saved {
        page.say(message!(
            "The edited copy is saved as {path}. Your own file is untouched.",
            path = visible(&path.to_string_lossy())
        ));
    }
    format!("\n{}", finished(&page))
}

pub fn heading(fix: &Fix) -> Message {
    match (fix.is_a_guess, fix.is_complete()) {
        (false, true) => message!("Fix"),
        (false, false) => message!("Part of a fix"),
        (true, true) => message!("A change that passes the tests"),
        (true, false) => message!("A change that passes this test"),
    }
}

/// How far the fix goes.
pub fn outcome(fix: &Fix) -> Message {
    let fact = match &fix.proof {
        Proof::Passed { cases, are_generated: false } => plural!(
            *cases,
            "With that, the {count} test passes. No other input was tried.",
            "With that, all {count} tests pass. No other input was tried."
        ),
        Proof::Passed { cases, .. } => {
            message!("With that, all {cases} cases pass, under two seeds.")
        }
        Proof::Failed(trial) => message!(
            "With that, the case above passes, but on `{input}` it still gets {verdict}.",
            input = clipped(&trial.input.lines().take(40).join(" / "), 40),
            verdict = titled(trial.verdict(), trial.verdict().title())
        ),
        Proof::Unsound => message!("With that, the case above passes, but another still fails."),
    };
    match fix.is_a_guess {
        true => fact.then(&message!(
            "A wrong change can pass stored tests by luck. Make this one only if you see why it is right."
        )),
        false => fact,
    }
}

pub fn show(line: &ChangedLine, page: &mut Page) {
    let label = message!("Line {number}:", number = line.number).to_string();
    page.line(format_args!("{label}  {}", Tint::Bad.on(code(&line.before))));
    let margin = padded("", width(&label));
    if line.after.is_empty() {
        page.line(format_args!("{margin}  {}", Tint::Faint.on(message!("(remove it)"))));
    }
    // Where only the indentation changes, it has to be shown.
    let indent = |text: &str| text.len() - text.trim_start().len();
    let deeper = " ".repeat(indent(&line.after).saturating_sub(indent(&line.before)).min(8));
    let margin =
        padded("", width(&label) - indent(&line.before).saturating_sub(indent(&line.after)).min(4));
    for after in line.after.lines() {
        page.line(format_args!("{margin}  {deeper}{}", Tint::Good.on(code(after))));
    }
}
