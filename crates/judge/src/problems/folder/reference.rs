//! The program that gives a folder's answers. Whatever goes wrong with it is never a student's fault.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use anyhow::{Result, bail};

use super::programs::{limits, quoting};
use crate::files::Source;
use crate::model::{
    Admission, Allowance, Culprit, Message, Oracle, Patience, Runtime, Verdict, same_lines,
};
use crate::process::{Limits, Run, failure};
use crate::sanitizer::{Fill, Sanitizer};
use crate::toolchain::{Built, Plan};

/// For one of a problem's few tests, it gets this long, or so many times its usual limit.
const LONG_TIME: (Duration, u32) = (Duration::from_secs(30), 6);
/// For each run under the sanitizers.
const AUDIT_TIME: Duration = Duration::from_secs(10);
/// The bytes of answers that are remembered. Then they are all forgotten, so memory stays flat.
const REMEMBERED: usize = 128 << 20;
/// After so many inputs that it could not finish, none as long as the shortest of them is tried.
const FAILURES: usize = 3;
/// Inputs of the same sizes differ in length by their digits, but seldom by this factor.
const FAR_LONGER: usize = 3;

/// Stands for the output of a run that failed on a guessed input.
const LAPSE: &str = "\u{fffd}";

type OutputTest = dyn Fn(&str) -> bool + Send + Sync;

pub struct Reference {
    pub source: Source,
    built: Built,
    sanitizer: OnceLock<Sanitizer>,
    /// For each of the hundreds of inputs that can be done without.
    pub cpu: Duration,
    /// What it prints for an input that breaks a promise.
    skip: Option<String>,
    /// Whether a test with no answer is an error, as it is wherever tests are scored.
    must_answer: bool,
    /// Set once its inputs are guessed. See [`excuse`](Self::excuse).
    is_a_lapse: OnceLock<Box<OutputTest>>,
    memory: Mutex<Memory>,
}

#[derive(Default)]
struct Memory {
    hasher: RandomState,
    /// By the hash of the input; `None` where it could not finish.
    outputs: HashMap<u64, Option<String>>,
    bytes: usize,
    /// The lengths of the inputs that it could not finish quickly.
    unfinished: Vec<usize>,
    /// The inputs that it could not finish even with long patience.
    unanswered: HashSet<u64>,
    audited: HashSet<u64>,
    disowned: HashSet<u64>,
    longest_answered: usize,
    longest_skipped: usize,
}

impl Reference {
    pub fn new(
        (source, built): (Source, Built),
        cpu: Option<Duration>,
        skip: Option<String>,
        must_answer: bool,
    ) -> Self {
        let cpu = Allowance::default()
            .cpu(Runtime::of(Some(source.language)))
            .max(cpu.unwrap_or_default());
        let (sanitizer, is_a_lapse, memory) = Default::default();
        Self { source, built, sanitizer, cpu, skip, must_answer, is_a_lapse, memory }
    }

    /// From now on, what goes wrong with it is the fault of the input, which is only a guess. So is
    /// an output that `is_a_lapse`. No such input is used.
    pub fn excuse(&self, is_a_lapse: impl Fn(&str) -> bool + Send + Sync + 'static) {
        let _ = self.is_a_lapse.set(Box::new(is_a_lapse));
    }

    fn is_excused(&self) -> bool {
        self.is_a_lapse.get().is_some()
    }

    pub fn plan(&self) -> &Plan {
        &self.built.plan
    }

    pub fn limits(&self) -> Limits {
        limits(self.cpu)
    }

    pub fn long_time(&self) -> Duration {
        if self.is_excused() { self.cpu } else { LONG_TIME.0.max(LONG_TIME.1 * self.cpu) }
    }

    /// The answer, unless it cannot finish.
    pub fn attempt(&self, input: &str, patience: Patience) -> Result<Option<String>> {
        match self.output(input, patience)? {
            Some(output) if self.is_skipped(&output) => {
                bail!(message!(
                    "this input breaks a promise of the problem: the reference program prints `{text}`",
                    text = output.trim()
                ))
            }
            output => Ok(output),
        }
    }

    /// Whether `output` says that its input breaks a promise.
    pub fn is_skipped(&self, output: &str) -> bool {
        self.skip.as_ref().is_some_and(|skip| same_lines(skip, output))
            || self.is_a_lapse.get().is_some_and(|is_a_lapse| output == LAPSE || is_a_lapse(output))
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn output(&self, input: &str, patience: Patience) -> Result<Option<String>> {
        let memory = self.memory();
        let key = memory.hasher.hash_one(input);
        let shorter_failures = memory.unfinished.iter().filter(|&&it| it <= input.len()).count();
        let cpu = match (memory.outputs.get(&key), patience) {
            (Some(Some(known)), _) => return Ok(Some(known.clone())),
            _ if memory.unanswered.contains(&key) => return Ok(None),
            (Some(None), Patience::Brief) => return Ok(None),
            (None, Patience::Brief) if shorter_failures >= FAILURES => return Ok(None),
            // One long wait in vain is enough.
            (_, Patience::Long) if memory.unanswered.is_empty() => self.long_time(),
            _ => self.cpu,
        };
        drop(memory);
        let output = self.run(input, cpu)?.map(|run| run.output);
        let mut memory = self.memory();
        match &output {
            None if patience == Patience::Long => drop(memory.unanswered.insert(key)),
            None => memory.unfinished.push(input.len()),
            Some(output) if self.is_skipped(output) => {
                memory.longest_skipped = memory.longest_skipped.max(input.len());
            }
            Some(_) => memory.longest_answered = memory.longest_answered.max(input.len()),
        }
        // An entry itself takes about this much.
        memory.bytes += 100 + output.as_ref().map_or(0, String::len);
        if memory.bytes > REMEMBERED {
            (memory.outputs, memory.bytes) = Default::default();
        }
        memory.outputs.insert(key, output.clone());
        Ok(output)
    }

    /// `None` if it runs into a limit.
    pub fn run(&self, input: &str, cpu: Duration) -> Result<Option<Run>> {
        let run = self.built.program.run(input, limits(cpu))?;
        let cause = match failure(&run, limits(cpu)) {
            Some((Verdict::RuntimeError, cause)) => cause,
            Some(_) => return Ok(None),
            None if run.output.is_empty() && !run.files.is_empty() => {
                message!("it writes a file, where it must print the answer")
            }
            None => return Ok(Some(run)),
        };
        match self.is_excused() {
            true => Ok(Some(Run { output: LAPSE.to_owned(), ..run })),
            false => Err(self.blame(cause, input, &run.stderr)),
        }
    }

    /// Fails if the sanitizers find a fault on `input`.
    fn sanitize(&self, input: &str) -> Result<()> {
        let key = self.memory().hasher.hash_one(input);
        if !self.source.language.is_c_family() || self.memory().audited.contains(&key) {
            return Ok(());
        }
        let Some(answer) = self.output(input, Patience::Brief)? else { return Ok(()) };
        let sanitizer = match self.sanitizer.get() {
            Some(sanitizer) => sanitizer,
            None => {
                let made = Sanitizer::of(&self.source, &self.built)?.waiting(AUDIT_TIME);
                self.sanitizer.get_or_init(|| made)
            }
        };
        match sanitizer.fault(input.as_bytes(), &|output| Ok(same_lines(output, &answer)))? {
            None => drop(self.memory().audited.insert(key)),
            Some(fault) if fault.is_an_unset_value => {
                return Err(self.blame(message!("it uses a value that was never set"), input, ""));
            }
            Some(_) => {
                let report = sanitizer.report(input, Fill::Zeros, None)?;
                let cause = message!("it does something that the language forbids");
                return Err(self.blame(cause, input, &report));
            }
        }
        Ok(())
    }

    fn blame(&self, cause: Message, input: &str, stderr: &str) -> anyhow::Error {
        let sentence = message!(
            "the problem's reference program {path} is at fault, and no other: {cause}. Correct it, or the description that allows this input:",
            path = self.source.path.display()
        );
        quoting(sentence, &[input, stderr]).context(Culprit::Reference)
    }
}

impl Oracle for Arc<Reference> {
    fn answer(&self, input: &str) -> Result<String> {
        match self.attempt(input, Patience::Long)? {
            Some(answer) => Ok(answer),
            None => bail!(message!(
                "the reference program {path} cannot finish this input",
                path = self.source.path.display()
            )),
        }
    }

    fn admit(&self, input: &str, patience: Patience) -> Result<Admission> {
        Ok(match self.output(input, patience)? {
            Some(output) if self.is_skipped(&output) => Admission::BreaksAPromise,
            Some(_) => Admission::Granted,
            None if patience == Patience::Brief => Admission::OutOfReach,
            None if self.must_answer => {
                let sentence = message!(
                    "the reference program {path} cannot answer one of the tests within {seconds} s and 2 GiB. Use a faster one, or lower the limits in `input`. The test is:",
                    path = self.source.path.display(),
                    seconds = self.long_time().as_secs()
                );
                return Err(quoting(sentence, &[input]).context(Culprit::Reference));
            }
            // Only the reference could say whether it keeps the promises.
            None if self.skip.is_some() || self.is_excused() => Admission::OutOfReach,
            None => Admission::Granted,
        })
    }

    fn has_answer(&self, input: &str) -> bool {
        let memory = self.memory();
        memory.unanswered.is_empty() || !memory.unanswered.contains(&memory.hasher.hash_one(input))
    }

    fn audit(&self, input: &str) -> Result<()> {
        if self.is_excused() { Ok(()) } else { self.sanitize(input) }
    }

    fn disowns(&self, input: &str) -> Result<bool> {
        let key = self.memory().hasher.hash_one(input);
        if self.is_excused()
            && !self.memory().disowned.contains(&key)
            && Culprit::Reference.excused(self.sanitize(input))?.is_none()
        {
            self.memory().disowned.insert(key);
        }
        Ok(self.memory().disowned.contains(&key))
    }

    fn caveats(&self) -> Vec<Message> {
        let memory = self.memory();
        let unfinished = (!memory.unfinished.is_empty()).then(|| {
            message!("The reference program could not finish some random cases quickly, so those were left out.")
        });
        let skipped = (memory.longest_skipped > FAR_LONGER * memory.longest_answered).then(|| {
            if self.is_excused() {
                return message!("No input over {bytes} bytes was tested, because the right program goes wrong on all the longer ones that were made.", bytes = memory.longest_answered);
            }
            message!(
                "No input over {bytes} bytes was tested, because the reference program skips all the longer ones that were made. Describe the input more closely, or put large tests in the folder.",
                bytes = memory.longest_answered
            )
        });
        let unanswered = (!memory.unanswered.is_empty()).then(|| match self.skip.is_some() || self.is_excused() {
            true => message!(
                "The reference program could not answer some cases at the limits, so those were left out."
            ),
            false => message!(
                "The reference program could not answer some cases at the limits. On those, only time, memory and crashes were checked."
            ),
        });
        unanswered.into_iter().chain(unfinished).chain(skipped).collect()
    }
}
