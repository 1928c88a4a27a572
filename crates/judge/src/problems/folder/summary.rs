//! Saying in one line what was read from a package.

use std::fmt::Display;
use std::path::Path;

use common::text::visible;
use itertools::Itertools;

use super::manifest;
use super::packaged::{Method, Packaged};
use crate::model::{Comparison, Member, Message, Scoring, Spacing};

/// More parts than this are counted, and not listed.
const LISTED: usize = 12;

/// `overruled` are the keys of a `problem.toml` that the package wins over.
pub fn summary(package: &Packaged, checker: Option<&Path>, overruled: &[&str]) -> Message {
    let Packaged { system, about, tests, scoring, files, entry, timing, .. } = package;
    let allowances = || tests.iter().map(|test| test.allowance);
    let seconds = span(allowances().flat_map(|it| it.cpu).sorted().map(|it| it.as_secs_f64()));
    let method = match (checker.and_then(Path::file_name), &tests[0].method) {
        (Some(name), _) => message!("the checker {name}", name = visible(&name.to_string_lossy())),
        (_, Method::Compare(first)) if tests.iter().map(|it| &it.method).all_equal() => {
            comparison(first)
        }
        _ => message!("each test's own comparison"),
    };
    let names = files.names().map(|name| visible(name)).join(", ");
    let barred = entry.barred.iter().map(|language| language.name()).join(", ");
    let facts = [
        Some(points(scoring)),
        match (seconds, timing) {
            (Some(seconds), None) => Some(message!("{seconds} s")),
            (Some(seconds), Some(_)) => Some(message!("{seconds} s by timing its solutions")),
            (None, _) => Some(message!("no time limit of its own")),
        },
        span(allowances().flat_map(|it| it.mebibytes).sorted()).map(|size| message!("{size} MiB")),
        tests[0].allowance.output.map(|size| message!("{size} MiB of output")),
        Some(method),
        (!names.is_empty()).then(|| message!("the files {names}")),
        (!barred.is_empty()).then(|| message!("not in {barred}")),
        entry.kibibytes.map(|size| message!("sources up to {size} KiB")),
    ];
    let count = plural!(tests.len(), "{count} test", "{count} tests");
    let facts = facts.into_iter().flatten().fold(count, |all, next| message!("{all}; {next}"));
    let summary = message!("Read {name} as a package for {system}: {facts}.", name = about.name);
    if overruled.is_empty() {
        return summary;
    }
    summary.then(&message!(
        "The package decides the marks, so {file} does not set {keys}.",
        file = manifest::NAME,
        keys = overruled.join(", ")
    ))
}

/// The least and the most of some values in order, or the only one.
fn span(values: impl Iterator<Item = impl Display>) -> Option<String> {
    let values = values.map(|value| value.to_string()).collect_vec();
    Some([values.first()?, values.last()?].into_iter().dedup().join("–"))
}

fn points(scoring: &Scoring) -> Message {
    let (full, parts) =
        (scoring.full(), scoring.parts().into_iter().map(Member::full).collect_vec());
    match parts.len() {
        0 | 1 => message!("{full} points for all together"),
        count if scoring.has_subtasks() && count <= LISTED => {
            message!("subtasks of {points} points", points = parts.iter().join(" + "))
        }
        count if scoring.has_subtasks() => message!("{full} points in {count} subtasks"),
        _ => message!("{full} points, test by test"),
    }
}

fn comparison(comparison: &Comparison) -> Message {
    let mut words = match comparison.spacing {
        Spacing::Exact | Spacing::LineEnds | Spacing::LastLines => message!("compared exactly"),
        Spacing::Trimmed => message!("compared line by line"),
        Spacing::Collapsed | Spacing::WithinLines => message!("compared word by word on each line"),
        Spacing::Ignored => message!("compared word by word"),
    };
    if comparison.ignores_case {
        words = message!("{words}, in any case");
    }
    match comparison.tolerance.map(|it| it.absolute.max(it.relative)) {
        Some(error) => message!("{words}, to within {error}"),
        None => words,
    }
}
