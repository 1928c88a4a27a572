//! The program that gives a folder's answers. Whatever goes wrong with it is never a student's fault.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Result, bail};

use super::files::{limits, quoting};
use crate::engine::compare::same_lines;
use crate::engine::{Admission, Message, Verdict};
use crate::run::{Language, Program, Run, Source, failure};

/// The bytes of answers that are remembered. Then they are all forgotten, so memory stays flat.
const REMEMBERED: usize = 128 << 20;
/// After so many inputs that it could not finish, none as long as the shortest of them is tried.
const PATIENCE: usize = 3;
/// Inputs of the same sizes differ in length by their digits, but seldom by this factor.
const FAR_LONGER: usize = 3;

pub struct Reference {
    pub source: Source,
    program: Program,
    pub cpu: Duration,
    /// What it prints for an input that breaks a promise.
    skip: Option<String>,
    memory: Mutex<Memory>,
}

#[derive(Default)]
struct Memory {
    hasher: RandomState,
    /// By the hash of the input; `None` where it could not finish.
    outputs: HashMap<u64, Option<String>>,
    bytes: usize,
    /// The lengths of those inputs.
    unfinished: Vec<usize>,
    longest_answered: usize,
    longest_skipped: usize,
}

impl Reference {
    pub fn new(
        (source, program): (Source, Program),
        cpu: Option<Duration>,
        skip: Option<String>,
    ) -> Self {
        let cpu = Language::time_limit(program.language).max(cpu.unwrap_or_default());
        Self { source, program, cpu, skip, memory: Mutex::default() }
    }

    pub fn admit(&self, input: &str) -> Result<Admission> {
        Ok(match self.output(input)? {
            None => Admission::OutOfReach,
            Some(output) if self.is_skipped(&output) => Admission::BreaksAPromise,
            Some(_) => Admission::Granted,
        })
    }

    pub fn answer(&self, input: &str) -> Result<String> {
        match self.attempt(input)? {
            Some(answer) => Ok(answer),
            None => bail!(message!(
                "the reference program {path} cannot finish this input",
                path = self.source.path.display()
            )),
        }
    }

    /// The answer, unless it cannot finish.
    pub fn attempt(&self, input: &str) -> Result<Option<String>> {
        match self.output(input)? {
            Some(output) if self.is_skipped(&output) => {
                bail!(message!(
                    "this input breaks a promise of the problem: the reference program prints `{text}`",
                    text = output.trim()
                ))
            }
            output => Ok(output),
        }
    }

    /// What was left untested, of the inputs that it has been asked about.
    pub fn caveats(&self) -> impl Iterator<Item = Message> {
        let memory = self.memory();
        let unfinished = (!memory.unfinished.is_empty()).then(|| {
            message!("The reference program could not finish some inputs, so those were left out.")
        });
        let skipped = (memory.longest_skipped > FAR_LONGER * memory.longest_answered).then(|| {
            message!(
                "No input over {bytes} bytes was tested, because the reference program skips all the longer ones that were made. Describe the input more closely, or put large tests in the folder.",
                bytes = memory.longest_answered
            )
        });
        unfinished.into_iter().chain(skipped)
    }

    fn is_skipped(&self, output: &str) -> bool {
        self.skip.as_ref().is_some_and(|skip| same_lines(skip, output))
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn output(&self, input: &str) -> Result<Option<String>> {
        let memory = self.memory();
        let key = memory.hasher.hash_one(input);
        match memory.outputs.get(&key) {
            Some(known) => return Ok(known.clone()),
            None if memory.unfinished.iter().filter(|&&length| length <= input.len()).count()
                >= PATIENCE =>
            {
                return Ok(None);
            }
            None => drop(memory),
        }
        let output = self.run(input, self.cpu)?.map(|run| run.output);
        let mut memory = self.memory();
        match &output {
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
        let run = self.program.run(input, limits(cpu))?;
        let cause = match failure(&run, limits(cpu)) {
            Some((Verdict::RuntimeError, cause)) => cause,
            Some(_) => return Ok(None),
            None if run.output.is_empty() && !run.files.is_empty() => {
                message!("it writes a file, where it must print the answer")
            }
            None => return Ok(Some(run)),
        };
        let sentence = message!(
            "the problem's reference program {path} is at fault, and no other: {cause}. Correct it, or the description that allows this input:",
            path = self.source.path.display(),
            cause
        );
        Err(quoting(sentence, &[input, &run.stderr]))
    }
}
