//! The few cases on which edits are tried, and how near to right an output is.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::code::Clues;
use crate::diagnose::Subject;
use crate::model::{Culprit, Language, Problem, Verdict, lines, schedule};
use crate::process::Trial;

/// Of the failing cases, and again of the passing ones. An edit that is right by luck half of the
/// time gets through them all once in a million.
const OF_EACH: usize = 10;

/// Milliseconds that a run may seem to take before the program starts. Windows is slow to start
/// one, and counts CPU time in ticks of 16.
const START: u64 = if cfg!(windows) { 120 } else { 0 };

/// 0 for a crash, [`RIGHT`] for an accepted output.
pub type Closeness = u32;
pub const RIGHT: Closeness = 100;

#[derive(Clone)]
pub struct Example {
    pub input: String,
    answer: String,
    /// Edits loop and flood, so each try gets little more time and output than it can need.
    pub time: Duration,
    pub room: usize,
}

/// What a try printed, if it came to an end.
pub struct Printed {
    pub output: String,
    pub has_exit_code_0: bool,
}

impl Example {
    /// `usual` is the CPU time that the program takes on such an input.
    pub fn new(subject: Subject<'_>, input: &str, usual: Duration) -> Result<Self> {
        let has_answer = subject.problem.has_answer(input);
        let answer = if has_answer { subject.problem.answer(input)? } else { String::new() };
        let (floor, bytes_a_millisecond) = match subject.program.language {
            Some(Language::Python) => (200, 500),
            Some(Language::Java) => (100, 1000),
            _ => (30, 4000),
        };
        let bytes = (input.len() + answer.len()) as u64;
        let time = Duration::from_millis(START + floor + bytes / bytes_a_millisecond) + 3 * usual;
        // Where several answers are right, the program's may be far longer than ours.
        let room =
            answer.len() * if subject.problem.checker.has_many_answers { 400 } else { 8 } + 8000;
        Ok(Self {
            input: input.to_owned(),
            answer,
            time: time.min(subject.limits.cpu),
            room: if has_answer { room.min(subject.limits.output) } else { subject.limits.output },
        })
    }

    pub fn of(subject: Subject<'_>, trial: &Trial) -> Result<Self> {
        // The JVM's start is not repeated in a harness, and a run that was stopped tells nothing.
        let is_java = subject.program.language == Some(Language::Java);
        let start = Duration::from_millis(if is_java { 200 } else { 0 });
        let cpu = trial.run.usage.cpu.saturating_sub(start);
        let usual = if trial.verdict().is_about_output() { cpu } else { Duration::ZERO };
        Self::new(subject, &trial.input, usual)
    }

    /// Short of right, an output scores for what it shares with the answer. That is how the cure of
    /// one mistake shows while another still spoils every case.
    pub fn score(&self, problem: &Problem, printed: Option<&Printed>) -> Result<Closeness> {
        let Some(Printed { output, has_exit_code_0 }) = printed else { return Ok(0) };
        // An edit prints things that no checker's author foresaw.
        let Some(outcome) = Culprit::Checker.excused(problem.check(&self.input, output))? else {
            return Ok(0);
        };
        let score = match outcome.verdict {
            Verdict::Accepted => RIGHT,
            Verdict::PresentationError => {
                70 + 20 * shared(self.answer.bytes(), output.bytes()) / 100
            }
            _ if output.trim().is_empty() => 0,
            _ => {
                let words = |text| str::split_whitespace(text);
                let (answer, count) = (self.answer.as_str(), |text| lines(text).count());
                let measures = [
                    shared(words(answer), words(output)),
                    shared(words(answer).rev(), words(output).rev()),
                    shared(answer.bytes(), output.bytes()),
                    shared(words(answer).sorted(), words(output).sorted()),
                    nearly_shared(answer, output),
                    shared(0..count(answer), 0..count(output)),
                ];
                10 + measures.iter().sum::<Closeness>() / 12
            }
        };
        Ok(if *has_exit_code_0 { score } else { score * 2 / 3 })
    }
}

/// The percentage of places at which two sequences agree.
fn shared<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> Closeness {
    let counts = a.zip_longest(b).map(|pair| pair.both().is_some_and(|(a, b)| a == b)).counts();
    let (same, all) = (counts.get(&true).unwrap_or(&0), counts.values().sum::<usize>());
    (100 * same / all.max(1)) as Closeness
}

/// The percentage of numbers that are right to within one.
fn nearly_shared(answer: &str, output: &str) -> Closeness {
    let numbers =
        |text| str::split(text, |it: char| !it.is_ascii_digit()).flat_map(str::parse::<u64>);
    let near = numbers(answer).zip(numbers(output)).filter(|(a, b)| a.abs_diff(*b) <= 1).count();
    (100 * near / numbers(answer).count().max(1)) as Closeness
}

/// The shown failure first; then failing and passing cases in turn, of every small size.
pub fn choose<'a>(
    subject: Subject<'_>,
    trials: &'a [Trial],
    shown: &'a Trial,
) -> Result<Vec<Example>> {
    let mut tiny: Vec<&Trial> =
        trials.iter().filter(|it| it.is_tiny() && it.input != shown.input).collect();
    // A short input can still be a long job. The slowest third are left out.
    tiny.sort_by_key(|trial| trial.run.usage.cpu);
    tiny.truncate((tiny.len() * 2 / 3).max(2 * OF_EACH));
    tiny.sort_by_key(|trial| (trial.input.len(), &trial.input));
    let (passed, failed): (Vec<_>, Vec<_>) =
        tiny.into_iter().partition(|trial| trial.is_accepted());
    let spread = |trials: Vec<&'a Trial>| {
        let step = trials.len().div_ceil(OF_EACH).max(1);
        let large = trials.clone().into_iter().rev().step_by(step);
        trials.into_iter().step_by(step).interleave(large).take(OF_EACH)
    };
    let others = spread(failed).interleave(spread(passed));
    let chosen = [shown].into_iter().chain(others).unique_by(|it| &it.input);
    let mut cases = chosen.map(|trial| Example::of(subject, trial)).collect::<Result<Vec<_>>>()?;
    // An exam that met a hang has stopped at once, and left few trials.
    let problem = subject.problem;
    let fresh = (0..100).map(|stream| schedule::CasePlan::random(0, stream, 2 + stream % 3));
    let small = schedule::stored(problem).filter(|case| case.scale <= 100).chain(fresh);
    for input in
        [Ok(Some(problem.sample.clone()))].into_iter().chain(small.map(|case| case.input(problem)))
    {
        if cases.len() > 2 * OF_EACH {
            break;
        }
        if let Some(input) = input?.filter(|input| cases.iter().all(|case| case.input != *input)) {
            cases.push(Example::new(subject, &input, Duration::ZERO)?);
        }
    }
    Ok(cases)
}

pub fn clues<'a>(subject: Subject<'_>, cases: impl Iterator<Item = &'a Example> + Clone) -> Clues {
    let tiny = || cases.clone().filter(|case| case.answer.len() < 10_000);
    let lines =
        tiny().flat_map(|case| lines(&case.answer)).unique().take(200).map(str::to_owned).collect();
    let characters =
        tiny().flat_map(|case| case.input.chars().take(500).chain(case.answer.chars()));
    let codes = tiny()
        .flat_map(|case| case.input.chars())
        .filter(char::is_ascii_uppercase)
        .unique()
        .collect_vec();
    Clues {
        codes: if codes.len() <= 16 { codes } else { Vec::new() },
        lines,
        symbols: characters.filter(char::is_ascii_punctuation).unique().take(4).collect(),
        limits: limits(subject.problem),
        file_io: subject.program.file_io.clone(),
    }
}

/// What the largest input has to be stored: its counts, its values, and the lengths of its parts.
fn limits(problem: &Problem) -> Vec<u64> {
    let made = schedule::limits(problem, 0).next().and_then(|it| problem.generate(&mut it.dice(0)));
    let stored = problem.tests.iter().map(|test| &test.input).max_by_key(|input| input.len());
    let Some(input) = made.as_ref().or(stored) else { return Vec::new() };
    let numbers = |text| str::split_ascii_whitespace(text).flat_map(str::parse::<u64>);
    let counts = numbers(input.lines().next().unwrap_or_default()).take(3).collect_vec();
    let products = counts.iter().tuple_combinations().map(|(a, b)| a.saturating_mul(*b));
    let words = || input.split_ascii_whitespace();
    let lengths = [
        words().map(str::len).max(),
        input.lines().map(str::len).max(),
        Some(input.lines().count()),
        Some(words().count()),
    ];
    let all = (counts.iter().copied().chain(products).chain(numbers(input).max()))
        .chain(lengths.into_iter().flatten().map(|it| it as u64));
    // Two lines of heading add nothing to a limit of 100,000. A stored test seldom reaches its
    // limit, and may be secret.
    let digits = if made.is_some() { 2 } else { 1 };
    let rounded = |size: u64| {
        let unit = 10_u64.pow(size.max(1).ilog10().saturating_sub(digits - 1));
        size.saturating_sub(if unit >= 10 { 5 } else { 0 }).div_ceil(unit).saturating_mul(unit)
    };
    // A count at the limits is the limit itself.
    let is_exact = |size: &u64| made.is_some() && counts.contains(size);
    all.map(|size| if is_exact(&size) { size } else { rounded(size) }).sorted().dedup().collect()
}
