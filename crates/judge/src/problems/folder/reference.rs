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
use crate::process::{Run, failure};
use crate::toolchain::{Built, Fill, Sanitizer};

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
        let (sanitizer, memory) = Default::default();
        Self { source, built, sanitizer, cpu, skip, must_answer, memory }
    }

    pub fn long_time(&self) -> Duration {
        LONG_TIME.0.max(LONG_TIME.1 * self.cpu)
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

    fn is_skipped(&self, output: &str) -> bool {
        self.skip.as_ref().is_some_and(|skip| same_lines(skip, output))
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
        Err(self.blame(cause, input, &run.stderr))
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
            None if self.skip.is_some() => Admission::OutOfReach,
            None => Admission::Granted,
        })
    }

    fn has_answer(&self, input: &str) -> bool {
        let memory = self.memory();
        memory.unanswered.is_empty() || !memory.unanswered.contains(&memory.hasher.hash_one(input))
    }

    fn audit(&self, input: &str) -> Result<()> {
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

    fn caveats(&self) -> Vec<Message> {
        let memory = self.memory();
        let unfinished = (!memory.unfinished.is_empty()).then(|| {
            message!("The reference program could not finish some random cases quickly, so those were left out.")
        });
        let skipped = (memory.longest_skipped > FAR_LONGER * memory.longest_answered).then(|| {
            message!(
                "No input over {bytes} bytes was tested, because the reference program skips all the longer ones that were made. Describe the input more closely, or put large tests in the folder.",
                bytes = memory.longest_answered
            )
        });
        let unanswered = (!memory.unanswered.is_empty()).then(|| match self.skip {
            Some(_) => message!(
                "The reference program could not answer some cases at the limits, so those were left out."
            ),
            None => message!(
                "The reference program could not answer some cases at the limits. On those, only time, memory and crashes were checked."
            ),
        });
        unanswered.into_iter().chain(unfinished).chain(skipped).collect()
    }
}
