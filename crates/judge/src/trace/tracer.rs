//! Building and running the instrumented program, and holding it to what the original does.

use std::fs::File;
use std::io::Read;
use std::sync::OnceLock;

use anyhow::Result;

use super::instrument::Purpose;
use super::log::{self, Streams, Window};
use super::probed::build_with_probes;
use super::site::Sites;
use super::step::Trace;
use crate::files::Source;
use crate::model::{Language, Message};
use crate::process::{Ending, Limits, Program, Run};
use crate::toolchain::Plan;

/// How many steps a trace holds.
pub const MOST_STEPS: u64 = 20_000;
/// Bytes of log for those steps. The rest of the file's limit is for the counts.
const ROOM: usize = 8 << 20;
/// No program stores a number made of this byte alone, so one that is has never been set.
const RUBBISH: u8 = 0xf7;
/// A longer source was not written by a beginner.
const LONGEST_SOURCE: usize = 64 << 10;

/// A trace, or why there is none; or an error if the judge itself failed.
pub type Traced = Result<Result<Trace, Message>>;

/// The program with its probes, or why there is none.
type ProbedBuild = Result<(Program, Sites), Message>;

/// The instrumented build of one source, which is made when it is first needed.
pub struct Tracer {
    source: Source,
    plan: Plan,
    limits: Limits,
    built: OnceLock<Result<ProbedBuild, String>>,
}

impl Tracer {
    /// `plan` is the one that built the source, and `limits` are those of its runs.
    pub fn new(source: &Source, plan: &Plan, limits: Limits) -> Self {
        Self { source: source.clone(), plan: plan.clone(), limits, built: OnceLock::new() }
    }

    /// The same for the source with another `text`.
    pub fn edited(&self, text: String) -> Self {
        Self::new(&self.source.with_text(text), &self.plan, self.limits)
    }

    /// Builds it now, so that another thread need not wait.
    pub fn prepare(&self) {
        let _ = self.built();
    }

    fn built(&self) -> Result<&ProbedBuild> {
        let built = self.built.get_or_init(|| self.build().map_err(|error| format!("{error:#}")));
        built.as_ref().map_err(|error| anyhow::anyhow!("{error}"))
    }

    fn build(&self) -> Result<ProbedBuild> {
        if self.source.language == Language::Rust {
            return Ok(Err(message!("only C, C++, Python and Java can be traced")));
        }
        let built = match self.source.text.len() <= LONGEST_SOURCE {
            true => build_with_probes(&self.source, &self.plan, Purpose::Tracing)?,
            false => Err(String::new()),
        };
        Ok(built.map(|(built, sites)| (built.program, sites)).map_err(|complaint| match complaint
            .is_empty()
        {
            true => message!("the source is too long, or too deeply nested"),
            false => message!("the copy with the probes in it does not build"),
        }))
    }

    pub(super) fn language(&self) -> Language {
        self.source.language
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// The first steps of a run, which is stopped after about a second.
    pub(super) fn window(&self) -> Window {
        let stop = if self.source.language == Language::Python { 1 << 20 } else { 1 << 24 };
        Window {
            first: 0,
            steps: MOST_STEPS,
            room: ROOM.min(self.limits.output / 2),
            stop,
            mark: None,
            fill: RUBBISH,
        }
    }

    /// The trace of the first steps on `input`, on which the program itself made the `original` run.
    pub fn trace(&self, input: &[u8], original: &Run) -> Traced {
        self.trace_in(self.window(), input, original)
    }

    /// A trace and its run, for a caller who has another way to tell whether they are faithful.
    pub fn unchecked(&self, input: &[u8]) -> Result<Option<(Trace, Run)>> {
        Ok(self.run(self.window(), input)?.ok())
    }

    pub(super) fn trace_in(&self, window: Window, input: &[u8], original: &Run) -> Traced {
        let (mut trace, run) = match self.run(window, input)? {
            Ok(both) => both,
            Err(reason) => return Ok(Err(reason)),
        };
        // The probes take stack, so it is not the original that ran out of it at this very step.
        if trace.is_deep() && trace.in_order().last().is_some_and(|step| !step.is_finished) {
            trace.order.pop();
            trace.is_whole = false;
        }
        let is_faithful = agrees(original, &run, !trace.has_ended) && !trace.steps.is_empty();
        let unset = trace.unset_use().map(|(index, _)| trace.steps[index].number);
        if is_faithful && unset.is_none() {
            return Ok(Ok(trace));
        }
        // A variable with no value often holds 0, by luck.
        if self.source.language.is_c_family()
            && let Ok((mut lucky, run)) = self.run(Window { fill: 0, ..window }, input)?
            && agrees(original, &run, !lucky.has_ended)
            && !lucky.steps.is_empty()
        {
            lucky.mark_unset_as_in(&trace);
            return Ok(Ok(lucky));
        }
        // What follows such a fault is chance, but the steps up to it are the original's too.
        let strayed = trace.bad_index.as_ref().map(|it| it.step);
        if let Some(last) = strayed.into_iter().chain(unset).min() {
            trace.end_at(last);
            let printed = trace.printers.last().map_or(0, |it| it.0.end);
            let printed = self.text(&trace.output[..printed.min(trace.output.len())])?;
            if starts_alike(&printed, &original.output) {
                return Ok(Ok(trace));
            }
        }
        Ok(Err(match trace.steps.is_empty() {
            true => message!("it ends before its first step"),
            false => {
                message!("with the probes in it, it does not print the same or end the same way")
            }
        }))
    }

    pub(super) fn text(&self, bytes: &[u8]) -> Result<String> {
        let encoding = self.built()?.as_ref().map_or(encoding_rs::UTF_8, |it| it.0.encoding);
        let text = encoding.decode_without_bom_handling(bytes).0;
        Ok(if cfg!(windows) { text.replace("\r\n", "\n") } else { text.into_owned() })
    }

    /// How many bytes the program prints for `text`, which has no line break.
    pub(super) fn bytes_in(&self, text: &str) -> Result<usize> {
        Ok(self.built()?.as_ref().map_or(text.len(), |it| it.0.encoding.encode(text).0.len()))
    }

    /// A traced run, which has not been compared with a run of the original.
    pub(super) fn run(
        &self,
        window: Window,
        input: &[u8],
    ) -> Result<Result<(Trace, Run), Message>> {
        let (program, sites) = match self.built()? {
            Ok(built) => built,
            Err(reason) => return Ok(Err(reason.clone())),
        };
        let Window { first, steps, room, stop, mark, fill } = window;
        let mark = mark.map_or(-1, |mark| mark as i64);
        let mut program = program.clone();
        program
            .environment
            .push(("JUDGE_TRACE", format!("{first} {steps} {stop} {mark} {room} {fill}").into()));
        let folder = program.scratch.inner()?;
        let mut run = program.run_in(&folder, input, self.limits)?;
        // The run lists only plain files, so none of these is a link or a pipe.
        let contents = |name: &str, most: usize| -> Result<Vec<u8>> {
            let mut bytes = Vec::new();
            if run.files.iter().any(|it| it == name) {
                File::open(folder.path().join(name))?.take(most as u64).read_to_end(&mut bytes)?;
            }
            Ok(bytes)
        };
        let log = contents("judge-trace.log", 2 * room)?;
        let output = contents(
            program.file_io.output.as_deref().unwrap_or("judge-trace.out"),
            self.limits.output,
        )?;
        run.output = self.text(&output)?;
        let is_flooded = output.len() >= self.limits.output;
        // The probes follow standard output, which is the answer's file only after `freopen`.
        let is_followed =
            program.file_io.output.is_none() || contents("judge-trace.out", 1)?.is_empty();
        let output = if is_followed { output } else { Vec::new() };
        let streams = Streams { input, output, encoding: program.encoding };
        let mut trace = log::read(&log, sites, window, streams, self.source.language.is_c_family());
        trace.has_ended = !trace.was_stopped
            && !is_flooded
            && matches!(run.ending, Ending::Exited(_) | Ending::Crashed(_));
        Ok(Ok((trace, run)))
    }
}

/// A run that is cut short loses what it had not yet flushed.
fn starts_alike(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).all(|(a, b)| a == b)
}

/// Whether a `traced` run printed what the `original` did, and ended as that did.
fn agrees(original: &Run, traced: &Run, is_cut_short: bool) -> bool {
    let (own, other) = (&original.output, &traced.output);
    match (&original.ending, &traced.ending) {
        (Ending::Exited(_), _) if is_cut_short => own.starts_with(other),
        _ if is_cut_short => starts_alike(own, other),
        (Ending::Exited(0), Ending::Exited(code)) => *code == 0 && own == other,
        // The exit code of a `void main` is chance.
        (Ending::Exited(_), Ending::Exited(_)) => own == other,
        (Ending::Crashed(_), Ending::Crashed(_)) => starts_alike(own, other),
        _ => false,
    }
}
