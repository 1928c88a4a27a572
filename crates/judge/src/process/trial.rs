//! Judging one run of a program.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::limits::{Ending, Limits};
use super::program::{Program, Run};
use crate::model::{Culprit, Judgement, Message, Problem, StoredTest, Verdict, Witness, cleaned};

/// What the runtimes of the five languages say when memory is refused.
const OUT_OF_MEMORY: [&str; 4] =
    ["std::bad_alloc", "MemoryError", "memory allocation of", "java.lang.OutOfMemoryError"];

/// Bytes of input: a few screens, and the sample of every problem.
pub const TINY: usize = 2000;

/// One way of building a program so that its faults show.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Instrumentation {
    /// The sanitizers, with a negative number in each unset variable.
    Sanitizers,
    /// A large number in each unset variable of `main`. A maximum that is never set needs that.
    DirtyStack,
}

/// What an instrumented run showed.
#[derive(Clone, Copy)]
pub struct Fault {
    pub check: Instrumentation,
    /// It goes away once every variable starts at 0.
    pub is_an_unset_value: bool,
}

/// One run of the program, judged.
#[derive(Clone)]
pub struct Trial {
    pub input: String,
    /// The form of it that the program was given.
    pub served: Arc<[u8]>,
    pub run: Run,
    pub outcome: Judgement,
    /// What is behind a verdict of undefined behaviour.
    pub fault: Option<Fault>,
}

impl Trial {
    pub fn is_accepted(&self) -> bool {
        self.outcome.is_accepted()
    }

    /// Whether its input is so small that any right program is done with it at once.
    pub fn is_tiny(&self) -> bool {
        self.input.len() <= TINY
    }

    pub fn verdict(&self) -> Verdict {
        self.outcome.verdict
    }

    /// See [`Problem::excusing`].
    pub fn excused(self, problem: &Problem) -> Result<Self> {
        let outcome = problem.excusing(&self.input, self.outcome)?;
        Ok(Self { fault: self.fault.filter(|_| !outcome.is_accepted()), outcome, ..self })
    }

    pub fn witness(&self) -> Witness {
        Witness {
            input: self.input.clone(),
            output: self.run.output.clone(),
            verdict: self.verdict(),
        }
    }
}

impl Program {
    /// Runs it on `input`, under the tightest limits of any stored test that has that input.
    pub fn judge(&self, problem: &Problem, input: &str, limits: Limits) -> Result<Trial> {
        let limits = limits.for_tests(problem.allowance, problem.stored(input));
        let check = |output: &str| problem.check(input, output);
        self.judge_forms(problem, input, limits, &check)?.excused(problem)
    }

    /// Runs it on one stored test, whatever others have the same input.
    pub fn judge_test(
        &self,
        problem: &Problem,
        test: &StoredTest,
        limits: Limits,
    ) -> Result<Trial> {
        let limits = limits.for_tests(problem.allowance, [test]);
        self.judge_forms(problem, &test.input, limits, &|output| problem.check_test(test, output))
    }

    /// A program is right on an input if it is right on any form in which that is kept or typed.
    fn judge_forms(
        &self,
        problem: &Problem,
        input: &str,
        limits: Limits,
        check: OutputCheck<'_>,
    ) -> Result<Trial> {
        let first = self.trial(input, input.as_bytes(), self.run(input, limits)?, limits, check);
        if first.as_ref().map_or_else(|it| !Culprit::Checker.caused(it), Trial::is_accepted) {
            return first;
        }
        let stored = problem.stored(input).flat_map(|test| test.forms.clone());
        // A program's literals match only an input in the same encoding.
        let typed = (self.encoding.encode(input).0.into_owned(), self.encoding);
        for (bytes, encoding) in stored.chain([typed]).unique() {
            if bytes == input.as_bytes() && encoding == self.encoding {
                continue;
            }
            let run = Self { encoding, ..self.clone() }.run(&bytes, limits)?;
            let run = Run { output: cleaned(&run.output), ..run };
            let trial = Culprit::Checker.excused(self.trial(input, &bytes, run, limits, check))?;
            if let Some(trial) = trial.filter(Trial::is_accepted) {
                return Ok(trial);
            }
        }
        first
    }

    /// Judges a run on `served`, which is `input` written in another way.
    pub fn judge_as(
        &self,
        problem: &Problem,
        input: &str,
        served: &str,
        limits: Limits,
    ) -> Result<Trial> {
        self.assess(problem, input, served.as_bytes(), self.run(served, limits)?, limits)
    }

    /// Judges a `run` on `served`.
    pub fn assess(
        &self,
        problem: &Problem,
        input: &str,
        served: &[u8],
        run: Run,
        limits: Limits,
    ) -> Result<Trial> {
        self.trial(input, served, run, limits, &|output| problem.check(input, output))?
            .excused(problem)
    }

    fn trial(
        &self,
        input: &str,
        served: &[u8],
        run: Run,
        limits: Limits,
        check: OutputCheck<'_>,
    ) -> Result<Trial> {
        let outcome = match (failure(&run, limits), &self.file_io.output) {
            (Some((verdict, cause)), _) => Judgement::rejected(verdict, None, cause),
            (None, Some(file)) if !run.files.contains(file) => {
                let cause = message!("it wrote no file {file}");
                Judgement::rejected(Verdict::WrongAnswer, None, cause)
            }
            (None, _) => check(&run.output)?,
        };
        Ok(Trial { input: input.to_owned(), served: served.into(), run, outcome, fault: None })
    }
}

type OutputCheck<'a> = &'a dyn Fn(&str) -> Result<Judgement>;

/// The verdict and the cause, if the run failed whatever its output.
pub fn failure(run: &Run, limits: Limits) -> Option<(Verdict, Message)> {
    let seconds = limits.cpu.as_secs_f64();
    let mebibytes = |bytes: u64| bytes as f64 / f64::from(1 << 20);
    Some(match &run.ending {
        Ending::Exited(0) => return None,
        Ending::OutOfTime => {
            (Verdict::TimeLimit, message!("it used more than {seconds} s of CPU time"))
        }
        Ending::Stalled => {
            (Verdict::TimeLimit, message!("it slept or waited for more than {seconds} s"))
        }
        Ending::TooMuchOutput => {
            let size = mebibytes(limits.output as u64);
            (Verdict::OutputLimit, message!("it wrote more than {size} MiB"))
        }
        Ending::OutOfMemory => {
            let size = mebibytes(limits.memory);
            (Verdict::MemoryLimit, message!("it used more than {size} MiB of memory"))
        }
        _ if OUT_OF_MEMORY.iter().any(|words| run.stderr.contains(words)) => {
            (Verdict::MemoryLimit, message!("it asked for more memory than it could get"))
        }
        Ending::Exited(code) => (Verdict::RuntimeError, message!("it ended with exit code {code}")),
        Ending::Greedy(verdict, cause) => (*verdict, cause.clone()),
        Ending::Crashed(cause) => (Verdict::RuntimeError, cause.clone()),
    })
}
