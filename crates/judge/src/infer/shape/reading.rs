//! From a trace of the right program to how it took each token of a sample.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::sample::{Reading, Token, Tokens};
use crate::trace::{Step, StepKind, Trace};

/// A value that depends on more tokens than this is no count.
const MOST_ORIGINS: usize = 4;

/// The step that put a token somewhere, and the name of that place.
struct Receipt<'a> {
    step: usize,
    /// Which of its changes that is.
    change: usize,
    name: &'a str,
    kind: Resemblance,
}

/// How a value that was stored resembles a token. The first is the surest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Resemblance {
    Number,
    Text,
    /// It is a list that may hold the token.
    List,
    /// It is the whole line.
    Line,
    /// It is the token's first letter.
    Start,
    None,
}

pub fn label(tokens: &mut Tokens, trace: &Trace) {
    let receipts = receipts(&tokens.all, trace);
    let origins = origins(&receipts, trace);
    for (at, (token, receipt)) in tokens.all.iter_mut().zip(&receipts).enumerate() {
        let Some(Receipt { step, change, name, kind }) = receipt else { continue };
        pattern!(INDEX = r"\[[^\]]*\]");
        let is_exact = matches!(kind, Resemblance::Number | Resemblance::Text | Resemblance::Start);
        let mut reading = Reading {
            place: (
                trace.steps[*step].site.range.start + if is_exact { *change } else { 0 },
                INDEX.replace_all(name, "[]").into(),
            ),
            is_exact,
            is_text: matches!(kind, Resemblance::Text | Resemblance::Start | Resemblance::Line),
            is_open_ended: *kind == Resemblance::Line
                || *kind == Resemblance::List && !token.is_a_number
                || *kind == Resemblance::Start && !trace.steps[*step].site.code.contains('['),
            ..Reading::default()
        };
        // The innermost loop goes through the letters of a word that is read one at a time.
        let is_spelt_out = *kind == Resemblance::Start && trace.steps[*step].read.trim().len() == 1;
        for test in loops_around(trace, *step).into_iter().skip(is_spelt_out.into()) {
            pattern!(COUNTS = r"[^<]<[^<]|[^>-]>[^>]|--|range\(");
            let (step, earlier) = (&trace.steps[test], origins[test].iter().filter(|&&it| it < at));
            let reads_data = step.site.kind == StepKind::Round && !step.read.is_empty();
            let is_counted = !reads_data && COUNTS.is_match(&step.site.code);
            reading.loops += 1;
            // A loop over a list goes round as often as that is long, which may be anything.
            let is_over_a_list = step.site.kind == StepKind::Head && !is_counted;
            reading.is_open_ended |= !is_counted && !is_over_a_list;
            reading.watched.extend((0..at).filter(|_| is_over_a_list));
            reading.counters.extend(earlier.clone().filter(|_| is_counted));
            reading.watched.extend(earlier);
        }
        // A comprehension is a loop within one step.
        if !is_exact && trace.steps[*step].site.code.contains("range(") {
            reading.counters.extend(origins[*step].iter().filter(|&&it| it < at));
        }
        token.reading = Some(reading);
    }
}

fn receipts<'a>(tokens: &[Token], trace: &'a Trace) -> Vec<Option<Receipt<'a>>> {
    pattern!(
        CONVERTS = r"(?i)\b(?:int|float|map|eval|sscanf|ato[if]|sto[idl]+|valueOf)\(|parse|next|nval|>>|split"
    );
    pattern!(WHOLE_LINE = r"(?i)(?:read|next|get)line\(|gets\(");
    let (mut taken, mut earliest) = (HashSet::new(), 0);
    let receipt = |token: &Token| {
        let reader = trace.readers.iter().position(|it| it.0.contains(&token.start))?;
        let first = trace.readers[reader].1;
        let is_beyond = |it: &&(std::ops::Range<usize>, usize)| {
            !trace.steps[it.1].read.trim().is_empty() && it.0.start > token.start
        };
        let end =
            trace.readers[reader..].iter().find(is_beyond).map_or(trace.steps.len(), |it| it.1);
        // A function that reads for its caller has variables of its own, which say nothing.
        let callers = |index| {
            std::iter::successors(Some(index), |&it: &usize| trace.steps[it].caller).collect_vec()
        };
        // A line that was read whole may be taken apart by later steps.
        let later = (first.max(earliest)..end)
            .filter(|&it| it != first && CONVERTS.is_match(&trace.steps[it].site.code));
        let steps = [first]
            .into_iter()
            .chain(later.take(tokens.len()))
            .flat_map(|it| callers(it).into_iter().rev());
        let changes = steps.flat_map(|step| {
            trace.steps[step].changes.iter().enumerate().map(move |(at, it)| (step, at, it))
        });
        let likenesses =
            changes.filter(|it| !taken.contains(&(it.0, it.1))).map(|(step, at, change)| {
                (
                    likeness(token, change.held.value.as_deref().unwrap_or_default()),
                    step,
                    at,
                    &*change.held.name,
                )
            });
        // A line of one word equals that word, but the variable that gets each word says more.
        let reads_a_line = |step: usize| WHOLE_LINE.is_match(&trace.steps[step].site.code);
        let best = likenesses
            .min_by_key(|it| (it.0, reads_a_line(it.1)))
            .filter(|it| it.0 != Resemblance::None);
        let (kind, step, at, name) = best.unwrap_or((Resemblance::None, first, 0, ""));
        if kind <= Resemblance::Text {
            taken.insert((step, at));
            earliest = step;
        }
        Some(Receipt { step, change: at, name, kind })
    };
    tokens.iter().map(receipt).collect()
}

fn likeness(token: &Token, value: &str) -> Resemblance {
    let is_the_number = |(a, b): (f64, f64)| {
        (a - b).abs() <= 1e-5 * a.abs() && (token.whole.is_none() || a == b || value.contains('e'))
    };
    let letters = value
        .strip_prefix(['"', '\''])
        .map(|it| it.trim_end_matches(['"', '\'']).trim_end_matches("\\n"));
    match letters {
        None if token.text.parse().ok().zip(value.parse().ok()).is_some_and(is_the_number) => {
            Resemblance::Number
        }
        None if value.starts_with(['[', '(']) => Resemblance::List,
        Some(letters) if letters == token.text => Resemblance::Text,
        Some(letters) if letters.contains(' ') && letters.split(' ').contains(&&*token.text) => {
            Resemblance::Line
        }
        None if token.text.trim_start_matches('0').starts_with(value) && !value.is_empty() => {
            Resemblance::Start
        }
        _ if !value.is_empty()
            && token.text.starts_with(letters.unwrap_or(value).trim_end_matches("...")) =>
        {
            Resemblance::Start
        }
        _ => Resemblance::None,
    }
}

/// For each step, the tokens that what it uses was worked out from.
fn origins(receipts: &[Option<Receipt<'_>>], trace: &Trace) -> Vec<Vec<usize>> {
    let received = receipts
        .iter()
        .enumerate()
        .flat_map(|(token, it)| it.as_ref().map(|it| (it.step, (token, it.name))));
    let received: HashMap<_, Vec<_>> = received.into_group_map();
    let mut all: Vec<Vec<usize>> = Vec::new();
    for (index, step) in trace.steps.iter().enumerate() {
        let of_a_use = |source: usize, name: &str| match received.get(&source).map(Vec::as_slice) {
            Some([(token, _)]) => vec![*token],
            Some(several) => several.iter().filter(|it| it.1 == name).map(|it| it.0).collect(),
            None => all.get(source).cloned().unwrap_or_default(),
        };
        let used =
            step.uses.iter().flat_map(|it| Some(of_a_use(it.source?, &it.held.name))).flatten();
        let passed =
            step.caller.filter(|_| step.site.kind == StepKind::Call).and_then(|it| all.get(it));
        // As in `for _ in range(int(input()))`.
        let read = received.get(&index).filter(|_| step.site.kind == StepKind::Head);
        let tokens = used
            .chain(passed.into_iter().flatten().copied())
            .chain(read.into_iter().flatten().map(|it| it.0));
        all.push(
            Some(tokens.unique().collect_vec())
                .filter(|it| it.len() <= MOST_ORIGINS)
                .unwrap_or_default(),
        );
    }
    all
}

/// For each loop that the step at `index` is in, the step that last decided how long that goes on.
fn loops_around(trace: &Trace, index: usize) -> Vec<usize> {
    let tests = |index: usize| {
        let own = &trace.steps[index];
        let is_a_test = |it: &Step| {
            it.site.kind == StepKind::Round
                && it.frame == own.frame
                && it.site.repeats.contains(&own.site.range.start)
        };
        let is_its_head = move |it: &Step, test: &Step| {
            it.site.kind == StepKind::Head
                && it.site.code == test.site.code
                && it.site.repeats == test.site.repeats
        };
        let found = (0..=index)
            .rev()
            .filter(|&it| is_a_test(&trace.steps[it]))
            .unique_by(|&it| trace.steps[it].site.range.start);
        let head = |test: usize| {
            trace.steps[..test].iter().rposition(|it| is_its_head(it, &trace.steps[test]))
        };
        let is_over_data = |&head: &usize| !trace.steps[head].site.code.contains("stdin");
        found.map(|test| head(test).filter(is_over_data).unwrap_or(test)).collect_vec()
    };
    std::iter::successors(Some(index), |&it| trace.steps[it].caller).flat_map(tests).collect()
}
