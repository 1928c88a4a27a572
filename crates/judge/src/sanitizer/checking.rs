//! Running a program's checking builds, and what their runs show.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;

use super::builds::{Fill, LIMITS, USES_PROBES, options};
use crate::files::{Scratch, Source};
use crate::model::{Culprit, Judgement, Problem, Verdict};
use crate::process::{Ending, Fault, Instrumentation, Limits, Program, Run, Trial, lanes};
use crate::toolchain::{Built, Plan, build, precompile, read_before_set};

/// How many of the small cases are checked. These runs are slow to start.
const SMALL_CASES: usize = 60;
/// Of the inputs longer than this, only the first is: the rest would double the time to a verdict.
const LONG_INPUT: usize = 500_000;
/// Reports that come of the sanitizer's own needs, or of a failure that a plain build shows too.
const NO_FAULTS: [&str; 5] =
    ["stack-overflow", "ABRT", "requested allocation size", "out of memory", "allocator is out"];

/// Absent if the compiler cannot make it.
type Build = Option<Arc<Program>>;

/// Says whether an output is right.
pub type IsRight<'a> = &'a dyn Fn(&str) -> Result<bool>;

/// The checking builds of one source. Each is made when it is first needed.
pub struct Sanitizer {
    source: Source,
    plan: Plan,
    checks: Vec<Instrumentation>,
    limits: Limits,
    builds: Mutex<HashMap<(Instrumentation, Fill), Build>>,
}

impl Sanitizer {
    /// Precompiles `bits/stdc++.h` for these builds, below the folder that has it for plain ones.
    pub fn precompile(folder: &Scratch, plan: &Plan) -> Result<()> {
        if USES_PROBES {
            return Ok(());
        }
        precompile(folder, &Instrumentation::Sanitizers.plan(Fill::Rubbish, plan))
    }

    /// Makes the first build. It does not need the plain one, so the two can be made at once.
    pub fn start(source: &Source, plan: &Plan) -> Result<Self> {
        let checks = source.language.is_c_family().then_some(Instrumentation::Sanitizers);
        let (source, plan, checks) = (source.clone(), plan.clone(), Vec::from_iter(checks));
        let sanitizer = Self { source, plan, checks, limits: LIMITS, builds: Mutex::default() };
        sanitizer.is_working().map(|_| sanitizer)
    }

    /// Takes in what the plain build found out.
    pub fn knowing(self, built: &Built) -> Result<Self> {
        let is_alike = built.plan.standard == self.plan.standard
            && built.plan.links_units == self.plan.links_units;
        let mut sanitizer = if is_alike { self } else { Self::start(&self.source, &built.plan)? };
        // It costs another build, so it is made only on a suspicion.
        let is_suspect = |source| {
            built.messages.contains("uninitialized") || !read_before_set(source).is_empty()
        };
        if sanitizer.source.language.is_c_family() && is_suspect(&sanitizer.source) {
            sanitizer.checks.push(Instrumentation::DirtyStack);
        }
        Ok(sanitizer)
    }

    /// Both steps, for a program that is already built.
    pub fn of(source: &Source, built: &Built) -> Result<Self> {
        Self::start(source, &built.plan)?.knowing(built)
    }

    /// The same, with more CPU time for each run.
    pub fn waiting(self, cpu: Duration) -> Self {
        Self { limits: Limits { cpu, ..self.limits }, ..self }
    }

    /// Whether the compiler has the sanitizers.
    pub fn is_working(&self) -> Result<bool> {
        Ok(self.checks.contains(&Instrumentation::Sanitizers)
            && self.program(Instrumentation::Sanitizers, Fill::Rubbish)?.is_some())
    }

    fn program(&self, check: Instrumentation, fill: Fill) -> Result<Build> {
        let mut builds = self.builds.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(program) = builds.get(&(check, fill)) {
            return Ok(program.clone());
        }
        let program = match builds.values().next().filter(|_| USES_PROBES) {
            Some(known) => known.as_deref().map(|it| check.with_probes(fill, it.clone())),
            None => check.build(fill, &self.source, &self.plan)?.ok().map(|built| built.program),
        }
        .map(Arc::new);
        builds.insert((check, fill), program.clone());
        Ok(program)
    }

    /// The program with its local variables filled beforehand, if the compiler can do that.
    pub fn with_locals(&self, fill: Fill) -> Result<Build> {
        if USES_PROBES {
            return self.program(Instrumentation::Sanitizers, fill);
        }
        let start = if fill == Fill::Zeros { "zero" } else { "pattern" };
        let flags = vec!["-w".into(), format!("-ftrivial-auto-var-init={start}").into()];
        // An older compiler refuses the flag.
        let built = build(&self.source, &Plan { flags, ..self.plan.clone() });
        Ok(built.ok().and_then(Result::ok).map(|built| Arc::new(built.program)))
    }

    /// The sanitizers' report on `input`, with its lines. To explain a crash, give it the `stack`
    /// that the crash had.
    pub fn report(&self, input: &str, fill: Fill, stack: Option<u64>) -> Result<String> {
        let Some(program) = self.program(Instrumentation::Sanitizers, fill)? else {
            return Ok(String::new());
        };
        let mut program = Program::clone(&program);
        program.environment.push(("ASAN_OPTIONS", options(fill, true).into()));
        let limits = Limits { stack: stack.unwrap_or(self.limits.stack), ..self.limits };
        // On Windows the stack is fixed by the linker, so the probes watch how much is used.
        program.environment.push(("JUDGE_STACK", limits.stack.to_string().into()));
        Ok(program.run(input, limits)?.stderr)
    }

    /// The fault that shows on `input`, on which the plain build is right.
    pub fn fault(&self, input: &[u8], is_right: IsRight<'_>) -> Result<Option<Fault>> {
        for &check in &self.checks {
            let observe = |fill| match self.program(check, fill)? {
                Some(program) => Observation::of(&program.run(input, self.limits)?, is_right),
                None => Ok(Observation::Nothing),
            };
            // On some kernels a sanitizer fails at random, so a fault must show twice.
            let seen = observe(Fill::Rubbish)?;
            if matches!(seen, Observation::Right | Observation::Nothing)
                || observe(Fill::Rubbish)? != seen
            {
                continue;
            }
            let is_an_unset_value = match (seen, observe(Fill::Zeros)?) {
                (_, Observation::Right) => true,
                (Observation::Finding, _) | (_, Observation::Finding) => false,
                _ => continue,
            };
            return Ok(Some(Fault { check, is_an_unset_value }));
        }
        Ok(None)
    }

    /// `trial`, with the verdict of undefined behaviour if it was accepted and hides a fault.
    pub fn review(&self, problem: &Problem, trial: Trial) -> Result<Trial> {
        if !trial.is_accepted() {
            return Ok(trial);
        }
        let is_right = |output: &str| {
            let check = || Culprit::Checker.excused(problem.check(&trial.input, output));
            Ok(output == trial.run.output || check()?.is_some_and(|it| it.is_accepted()))
        };
        let Some(fault) = self.fault(&trial.served, &is_right)? else { return Ok(trial) };
        let cause = match fault.is_an_unset_value {
            true => message!(
                "its outputs were right here, but only by luck: it uses a value that was never set"
            ),
            false => message!(
                "its outputs were right here, but only by luck: it does something that the language forbids"
            ),
        };
        let outcome = Judgement::rejected(Verdict::UndefinedBehaviour, None, cause);
        Trial { outcome, fault: Some(fault), ..trial }.excused(problem)
    }

    /// The first of `trials` that hides a fault, among those [`worth_checking`].
    pub fn first_fault(
        &self,
        problem: &Problem,
        trials: &[Trial],
        lanes: usize,
    ) -> Result<Option<(usize, Trial)>> {
        let chosen = worth_checking(problem, trials).filter(|_| !self.checks.is_empty());
        let review = |index: usize| Ok((index, self.review(problem, trials[index].clone())?));
        let last = lanes::until(lanes, chosen, review, |(_, trial)| !trial.is_accepted())?.pop();
        Ok(last.filter(|(_, trial)| !trial.is_accepted()))
    }
}

/// Which of an exam's trials are run again: the first few, the stored tests, and those at the limits.
pub fn worth_checking<'a>(
    problem: &'a Problem,
    trials: &'a [Trial],
) -> impl Iterator<Item = usize> + Send + 'a {
    let is_stored = |trial: &Trial| problem.stored(&trial.input).next().is_some();
    let (stored, made): (Vec<usize>, Vec<usize>) =
        (0..trials.len()).partition(|&index| is_stored(&trials[index]));
    let (small, rest) = made.split_at(made.len().min(SMALL_CASES));
    let limits = &rest[rest.len().saturating_sub(problem.limit_cases())..];
    let is_quick =
        |index: &&usize| *index == &limits[0] || trials[**index].input.len() < LONG_INPUT;
    let mut chosen: Vec<_> =
        stored.iter().chain(small).chain(limits.iter().filter(is_quick)).copied().collect();
    chosen.sort_unstable();
    chosen.into_iter()
}

/// What one run of a checking build came to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Observation {
    Right,
    Wrong,
    /// A sanitizer reported a fault.
    Finding,
    /// It met a limit, or could not be built.
    Nothing,
}

impl Observation {
    fn of(run: &Run, is_right: IsRight<'_>) -> Result<Self> {
        let has_ended_well = run.ending == Ending::Exited(0);
        let address = run.stderr.split_once("ERROR: AddressSanitizer").map(|(_, report)| report);
        let is_a_fault = |report: &str| {
            let first = report.lines().next().unwrap_or_default();
            first.starts_with(':') && !NO_FAULTS.iter().any(|words| first.contains(words))
        };
        Ok(match address {
            _ if has_ended_well && is_right(&run.output)? => Self::Right,
            _ if has_ended_well => Self::Wrong,
            Some(report) if is_a_fault(report) => Self::Finding,
            None if run.stderr.contains(": runtime error: ") => Self::Finding,
            None if run.stderr.contains(": stopped: ") => Self::Wrong,
            None if matches!(run.ending, Ending::Crashed(_)) => Self::Wrong,
            _ => Self::Nothing,
        })
    }
}
