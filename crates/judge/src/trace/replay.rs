//! A failing run done again with probes, and the step of it at which the failure shows.

use anyhow::Result;
use itertools::Itertools;

use super::log::Window;
use super::site::StepKind;
use super::step::{Step, Trace};
use super::tracer::Tracer;
use super::trail::{Aim, Trail, latest_tests, origin_of_an_item};
use crate::model::{Message, Verdict, lines};
use crate::process::Trial;

/// If a failure is beyond the first steps, a second run logs so many before it.
const LEAD: u64 = 5000;

pub struct Replay {
    pub input: String,
    pub trace: Trace,
    /// Absent if no one step shows the failure.
    pub trail: Option<Trail>,
    /// The step that printed the first wrong character.
    pub printer: Option<Step>,
    /// The line of a loop that was still going round when the run was stopped.
    pub endless_loop: Option<usize>,
}

/// Where an output first goes wrong.
#[derive(Clone, Copy)]
struct WrongPlace {
    line: usize,
    /// In bytes of that line's text.
    column: usize,
    /// Whether something should stand there, and nothing does.
    is_a_gap: bool,
}

/// Replays a failed `trial`, or says why there is no trace. `expected` is the answer, if only one is right.
pub fn replay(
    tracer: &Tracer,
    trial: &Trial,
    expected: Option<&str>,
) -> Result<Result<Replay, Message>> {
    let run = |window| tracer.trace_in(window, &trial.served, &trial.run);
    let mut trace = match run(tracer.window())? {
        Ok(trace) => trace,
        Err(reason) => return Ok(Err(reason)),
    };
    let verdict = trial.verdict();
    let is_endless =
        matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit | Verdict::MemoryLimit);
    let endless_loop = endless_loop(&trace).filter(|_| is_endless);
    let is_deep = trace.is_deep() && !verdict.is_about_output();
    let wrong =
        wrong_place(trial, expected).filter(|_| verdict.is_about_output() && trial.fault.is_none());
    let offset = |trace: &Trace, at: WrongPlace| -> Result<usize> {
        let start: usize =
            trace.output.split_inclusive(|&it| it == b'\n').take(at.line).map(<[u8]>::len).sum();
        Ok(start
            + tracer.bytes_in(
                lines(&trial.run.output).nth(at.line).map_or("", |it| &it[..at.column]),
            )?)
    };
    // A bad index is what went wrong, unless it left the output as it is and that is wrong elsewhere.
    let strayed = trace.bad_index.as_ref().map(|it| it.step);
    let strayed = strayed.filter(|_| wrong.is_none() || trace.ends_at_a_fault);
    let last = match wrong {
        _ if strayed.is_some() => strayed,
        _ if trace.ends_at_a_fault || is_endless || is_deep || trace.reaches_the_end() => None,
        Some(at) if trace.printer(offset(&trace, at)?).is_some() => None,
        Some(at) => {
            let marked = Window { steps: 0, mark: Some(offset(&trace, at)?), ..tracer.window() };
            tracer.run(marked, &trial.served)?.ok().map(|it| it.0.counts.steps.saturating_sub(1))
        }
        None => trace.counts.steps.checked_sub(1).filter(|_| trace.is_whole),
    };
    if let Some(last) = last.filter(|&last| trace.steps.iter().all(|step| step.number != last)) {
        let window = Window { first: last.saturating_sub(LEAD), stop: last + 2, ..tracer.window() };
        trace = run(window)?.unwrap_or(trace);
    }

    let numbered = |number| trace.steps.iter().position(|step| step.number == number);
    let last_step = trace.order.last().copied();
    let mut printer = None;
    let (aim, ends) = match wrong {
        _ if let Some(number) = strayed => (Aim::Fault, Vec::from_iter(numbered(number))),
        _ if trace.ends_at_a_fault || trial.fault.is_some() => {
            (Aim::Fault, Vec::from_iter(trace.unset_use().map(|it| it.0)))
        }
        _ if is_deep => (
            Aim::DeepRecursion,
            Vec::from_iter(trace.steps.iter().rposition(|it| it.site.kind == StepKind::Call)),
        ),
        _ if is_endless => {
            let is_its_round = |it: &Step| {
                it.site.kind == StepKind::Round && Some(it.line()) == endless_loop && it.is_finished
            };
            (Aim::EndlessLoop, Vec::from_iter(trace.steps.iter().rposition(is_its_round)))
        }
        Some(at) => {
            let offset = offset(&trace, at)?;
            let is_known = trace.printer(offset).is_some() || trace.reaches_the_end();
            let skips =
                if at.is_a_gap && is_known { skips_before(&trace, offset) } else { Vec::new() };
            match trace.printer(offset) {
                Some(index) if skips.is_empty() => {
                    let origin = origin(&trace, index, offset);
                    printer = Some(trace.steps[index].clone());
                    let ends = [index].into_iter().chain(origin);
                    match expected {
                        Some(_) => (Aim::WrongOutput, ends.collect()),
                        // What is wrong may have been printed earlier.
                        None => (
                            Aim::RejectedOutput,
                            ends.chain(prints_before(&trace, index)).collect(),
                        ),
                    }
                }
                None if skips.is_empty() => {
                    let last_print = trace.printers.last().map(|it| it.1);
                    (
                        Aim::MissingOutput,
                        Vec::from_iter(
                            last_print.or(last_step).filter(|_| is_known && at.is_a_gap),
                        ),
                    )
                }
                _ => (Aim::MissingOutput, skips),
            }
        }
        None if verdict == Verdict::RuntimeError && trace.reaches_the_end() => {
            (Aim::Crash, Vec::from_iter(last_step))
        }
        None => (Aim::Crash, Vec::new()),
    };
    // That the program came to its end does not say why it printed nothing.
    let explains = |trail: &Trail| {
        trail.steps.iter().any(|it| aim != Aim::MissingOutput || it.site.kind != StepKind::Return)
    };
    let trail = (!ends.is_empty()).then(|| Trail::new(&trace, aim, &ends)).filter(explains);
    Ok(Ok(Replay { input: trial.input.clone(), trace, trail, printer, endless_loop }))
}

fn wrong_place(trial: &Trial, expected: Option<&str>) -> Option<WrongPlace> {
    let output = || lines(&trial.run.output);
    let alike = || expected.map(|it| lines(it).zip(output()).take_while(|(a, b)| a == b).count());
    let line = trial.outcome.line.or_else(alike).unwrap_or(0);
    let Some(own) = output().nth(line) else {
        return Some(WrongPlace { line: output().count(), column: 0, is_a_gap: true });
    };
    let right = expected.and_then(|it| lines(it).nth(line)).unwrap_or_default();
    let same = own.chars().zip(right.chars()).take_while(|(a, b)| a == b);
    let column: usize = same.map(|it| it.0.len_utf8()).sum();
    // `1` for `12` is a wrong number, and not a missing `2`.
    let is_in_a_word = |text: &str| text.starts_with(|it: char| !it.is_whitespace());
    match own[..column].chars().next_back().filter(|it| !it.is_whitespace()) {
        Some(last) if is_in_a_word(&right[column..]) && !is_in_a_word(&own[column..]) => {
            Some(WrongPlace { line, column: column - last.len_utf8(), is_a_gap: false })
        }
        _ => {
            Some(WrongPlace { line, column, is_a_gap: column == own.len() && column < right.len() })
        }
    }
}

/// The tests that could have printed, between the last word before `offset` and the next line break.
fn skips_before(trace: &Trace, offset: usize) -> Vec<usize> {
    let offset = offset.min(trace.output.len());
    let word = trace.output[..offset].iter().rposition(|it| !it.is_ascii_whitespace());
    let end = trace.output[offset..]
        .iter()
        .position(|&it| it == b'\n')
        .and_then(|at| trace.printer(offset + at));
    let start = word.and_then(|at| trace.printer(at)).map_or(0, |it| it + 1);
    latest_tests(trace, start, end.unwrap_or(trace.steps.len()), |test| test.site.guards_a_print)
}

/// The last few steps before the one at `index` that printed, each from another place.
fn prints_before(trace: &Trace, index: usize) -> impl Iterator<Item = usize> {
    let earlier = trace.printers.iter().rev().map(|it| it.1).filter(move |&it| it < index);
    earlier.unique_by(|&it| trace.steps[it].line()).take(2)
}

/// If a step prints a whole string or list, the step that put the byte at `offset` into that.
fn origin(trace: &Trace, index: usize, offset: usize) -> Option<usize> {
    let (range, _) = trace.printers.iter().find(|(range, _)| range.contains(&offset))?;
    let text = |end| String::from_utf8_lossy(&trace.output[range.start..end]).replace('\r', "");
    let (whole, upto) = (text(range.end), text(offset + 1));
    let measures: [fn(&str) -> usize; 4] = [
        |text| text.chars().count(),
        |text| text.trim_end_matches('\n').chars().count(),
        |text| text.lines().count(),
        |text| text.split_whitespace().count(),
    ];
    trace.steps[index].uses.iter().cartesian_product(measures).find_map(|(used, measure)| {
        used.held.length.filter(|&length| length == measure(&whole))?;
        origin_of_an_item(trace, index, &used.held.object, measure(&upto).saturating_sub(1))
    })
}

/// The loops that went round in the later part of a run that was cut short are the endless one and
/// those inside it, so it is the one with the fewest rounds.
fn endless_loop(trace: &Trace) -> Option<usize> {
    let (before, after) = (&trace.earlier_counts.by_site, &trace.counts.by_site);
    let rounds =
        trace.sites.iter().zip(before.iter().zip(after)).filter(|it| it.0.kind == StepKind::Round);
    let going = rounds.filter(|(_, (before, after))| after > before && !trace.has_ended);
    going.min_by_key(|(_, (before, after))| *after - *before).map(|(site, _)| site.line)
}
