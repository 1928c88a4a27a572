//! Fitting a problem's known mistakes to the runs that were made.

use anyhow::Result;
use itertools::Itertools;

use super::finding::Depth;
use super::form;
use super::labels;
use super::subject::Subject;
use crate::model::compare::same_tokens;
use crate::model::{CasePlan, Diagnosis, Loading, Message, Mistake, Model, Verdict, same_lines};
use crate::process::Trial;

/// The passes needed before "it fails only when…" means anything. A program that is right by luck
/// half of the time passes this many once in four thousand.
const ENOUGH_PASSES: usize = 12;
/// One or two runs may fit a model by chance.
const ENOUGH_SHOWINGS: usize = 3;
/// How many failures an experiment repeats. Each costs a run for each rewrite.
const EXPERIMENTS: usize = 8;
/// Below this size a failure is a slip of logic: nobody makes an array so small.
const SMALLEST_ARRAY: u64 = 8;

/// The other judge's problem that the program answers, if there is one.
pub(super) fn sibling(
    subject: Subject<'_>,
    mistakes: &[Mistake],
    trials: &[Trial],
) -> Result<Option<Diagnosis>> {
    for mistake in mistakes.iter().filter(|_| !trials.iter().any(Trial::is_accepted)) {
        if let Model::SolvesASibling { input, is_answer } = mistake.model
            && is_answer(&subject.program.run(input, subject.limits)?.output)
        {
            return Ok(Some(mistake.diagnosis()));
        }
    }
    Ok(None)
}

pub(super) struct Evidence<'a> {
    subject: Subject<'a>,
    passed: Vec<&'a Trial>,
    /// The smallest first: they refute most models before any large input is looked at.
    failed: Vec<&'a Trial>,
}

impl<'a> Evidence<'a> {
    pub fn new(subject: Subject<'a>, trials: &'a [Trial]) -> Self {
        let (passed, mut failed): (Vec<_>, Vec<_>) =
            trials.iter().partition(|trial| trial.is_accepted());
        failed.sort_by_key(|trial| trial.input.len());
        Self { subject, passed, failed }
    }

    pub fn smallest_failure(&self) -> Option<&'a Trial> {
        self.failed.first().copied()
    }

    /// The mistake whose output is the program's on every run.
    pub fn exact(&self, mistakes: &[Mistake]) -> Option<Diagnosis> {
        self.smallest_failure()?;
        // A wrong rule is recognised whatever its spacing, and wrong spacing by its lines.
        let is_rule = self.failed.iter().any(|trial| trial.verdict() == Verdict::WrongAnswer);
        let same = if is_rule { same_tokens } else { same_lines };
        self.printing(mistakes, same)
    }

    fn printing(&self, mistakes: &[Mistake], same: fn(&str, &str) -> bool) -> Option<Diagnosis> {
        let fits = |mistake: &&Mistake| match &mistake.model {
            Model::Prints(model) => self.all_print(|input, output| same(&model(input), output)),
            _ => false,
        };
        mistakes.iter().find(fits).map(Mistake::diagnosis)
    }

    /// As [`exact`](Self::exact), for a wrong rule in a program that also leaves spaces out.
    fn exact_but_for_spaces(&self, mistakes: &[Mistake]) -> Option<Diagnosis> {
        let same = |a: &str, b: &str| same_lines(&a.replace(' ', ""), &b.replace(' ', ""));
        let is_wrong_anyhow = |trial: &Trial| {
            self.subject.problem.answer(&trial.input).is_ok_and(|it| !same(&it, &trial.run.output))
        };
        let rule = self.printing(mistakes, same)?;
        Some(Diagnosis {
            witness: Some(self.failed.iter().copied().find(|it| is_wrong_anyhow(it))?.witness()),
            ..rule
        })
    }

    /// The mistakes that show in the outputs without fixing them exactly, or in an experiment.
    pub fn observed(&self, mistakes: &[Mistake]) -> Result<Vec<Diagnosis>> {
        if let Some(rule) = self.exact_but_for_spaces(mistakes) {
            let spacing =
                message!("The spaces in the output are not those of the statement either.");
            return Ok(vec![rule, Diagnosis::new(labels::SPACING, spacing)]);
        }
        Ok(self.resembled(mistakes)?.map_or_else(|| self.in_parts(mistakes), |one| vec![one]))
    }

    /// For each part of the answer that is wrong, the first mistake that explains that part.
    fn in_parts(&self, mistakes: &[Mistake]) -> Vec<Diagnosis> {
        let fitting = mistakes.iter().flat_map(|mistake| {
            let Model::Part { part, matches, is_wrong } = &mistake.model else { return None };
            let shows =
                self.failed.iter().filter(|trial| is_wrong(&trial.input, &trial.run.output));
            let fits = self.all_print(matches) && shows.clone().count() >= ENOUGH_SHOWINGS;
            let witness = fits.then(|| shows.map(|trial| trial.witness()).next())?;
            Some((part, Diagnosis { witness, ..mistake.diagnosis() }))
        });
        let fitting: Vec<_> = fitting.unique_by(|(part, _)| **part).collect();
        // If some part is wrong in an unknown way, that may be all there is to the others.
        let is_unexplained = |mistake: &Mistake| match &mistake.model {
            Model::Part { part, is_wrong, .. } => {
                fitting.iter().all(|(known, _)| *known != part)
                    && self.failed.iter().any(|it| is_wrong(&it.input, &it.run.output))
            }
            _ => false,
        };
        if mistakes.iter().any(is_unexplained) {
            return Vec::new();
        }
        fitting.into_iter().map(|(_, diagnosis)| diagnosis).collect()
    }

    fn resembled(&self, mistakes: &[Mistake]) -> Result<Option<Diagnosis>> {
        if let Some(slip) = form::surplus(self.subject.problem, &self.failed, self.passed.len()) {
            return Ok(Some(slip));
        }
        for mistake in mistakes {
            let fits = match &mistake.model {
                Model::Resembles { matches, .. } => self.all_print(matches),
                Model::RightOnlyWith { loading, condition } => {
                    self.fails_when(&**condition, 50) && self.is_right_with(loading)?
                }
                Model::RightAfter(rewrites) => self.is_right_after(rewrites)?,
                _ => false,
            };
            if fits {
                return Ok(Some(mistake.diagnosis()));
            }
        }
        Ok(None)
    }

    /// A mistake that only the choice of failing inputs points to, and that a finding allows.
    pub fn guess(&self, mistakes: &[Mistake], finding: Option<Depth>) -> Result<Option<Diagnosis>> {
        let overran = finding == Some(Depth::OutOfRoom);
        for mistake in mistakes {
            let fits = match &mistake.model {
                Model::FailsWhen { condition, percent } => {
                    self.passed.iter().filter(|trial| !condition(&trial.input)).count()
                        >= ENOUGH_PASSES
                        && self.fails_when(&**condition, *percent)
                }
                Model::SlowWhen(condition) => {
                    let is_slow = |trial: &&Trial| {
                        trial.verdict() == Verdict::TimeLimit && condition(&trial.input)
                    };
                    finding.is_none()
                        && self.passed.len() >= ENOUGH_PASSES
                        && self.failed.iter().all(is_slow)
                }
                Model::Overflows { size, words, .. } if finding.is_none() || overran => {
                    if let Some(fact) = self.threshold(&**size, *words, overran) {
                        let (message, may_quote_a_test) = (fact.then(&mistake.advice), true);
                        return Ok(Some(Diagnosis {
                            message,
                            may_quote_a_test,
                            ..mistake.diagnosis()
                        }));
                    }
                    false
                }
                _ => false,
            };
            if fits {
                return Ok(Some(mistake.diagnosis()));
            }
        }
        Ok(None)
    }

    /// Whether every run came to its end, with an input and an output that fit.
    fn all_print(&self, fits: impl Fn(&str, &str) -> bool) -> bool {
        let mut all = self.failed.iter().chain(&self.passed);
        all.all(|trial| trial.verdict().is_about_output() && fits(&trial.input, &trial.run.output))
    }

    fn is_right_after(&self, rewrites: &[fn(&str) -> String]) -> Result<bool> {
        let Subject { problem, program, limits, .. } = self.subject;
        // A program that never ends would make each experiment wait for the limit.
        if self.failed.iter().any(|trial| trial.verdict() == Verdict::TimeLimit) {
            return Ok(false);
        }
        let small: Vec<_> = self.failed.iter().filter(|trial| trial.is_tiny()).collect();
        'rewrites: for rewrite in rewrites.iter().filter(|_| !small.is_empty()) {
            for Trial { input, .. } in small.iter().step_by(small.len().div_ceil(EXPERIMENTS)) {
                if !program.judge_as(problem, input, &rewrite(input), limits)?.is_accepted() {
                    continue 'rewrites;
                }
            }
            return Ok(true);
        }
        Ok(false)
    }

    fn is_right_with(&self, loading: &Loading) -> Result<bool> {
        let Subject { problem, program, limits, .. } = self.subject;
        for stream in 0..ENOUGH_PASSES as u64 {
            let Some(input) = CasePlan::loaded(0, stream, loading.clone()).input(problem)? else {
                continue;
            };
            if !program.judge(problem, &input, limits)?.is_accepted() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn fails_when(&self, condition: &dyn Fn(&str) -> bool, percent: usize) -> bool {
        // Wrong white space may also show only on some inputs, but not for the reason given.
        let is_explained = |trial: &&Trial| {
            trial.verdict() != Verdict::PresentationError && condition(&trial.input)
        };
        let escaped = || self.passed.iter().filter(|trial| condition(&trial.input)).count();
        let failures = self.failed.len();
        self.failed.iter().all(is_explained) && 100 * failures >= percent * (failures + escaped())
    }

    /// A size below which the program always passes, and from which it always fails.
    fn threshold(
        &self,
        size: &dyn Fn(&str) -> u64,
        words: fn(u64) -> Message,
        overran: bool,
    ) -> Option<Message> {
        let first_failure = self.failed.iter().min_by_key(|trial| size(&trial.input))?;
        let fails_from = size(&first_failure.input);
        let passes: Vec<u64> = self.passed.iter().map(|trial| size(&trial.input)).collect();
        let right_up_to = passes.iter().copied().filter(|&size| size < fails_from).max()?;
        // Writing past an array does not always do harm, so a tool's word excuses later passes.
        let is_clean_cut = overran || passes.iter().all(|&size| size < fails_from);
        // The shrinker closes in on a real threshold: to a tenth, or to 2 where sizes are odd.
        let is_sharp = fails_from - right_up_to <= (fails_from / 10).max(2);
        let (size, verdict) = (words(right_up_to), first_failure.verdict());
        let is_one_way = self.failed.iter().all(|trial| trial.verdict() == verdict);
        let crashes = verdict == Verdict::RuntimeError;
        if !(crashes || overran || verdict.is_about_output()) {
            return None;
        }
        let fact = match () {
            () if is_one_way && crashes => {
                message!("Right up to {size}, crashes from {fails_from}: an array too small?")
            }
            () if is_one_way && verdict.is_about_output() => {
                message!("Right up to {size}, wrong from {fails_from}: an array too small?")
            }
            () => message!("Right up to {size}, fails from {fails_from}: an array too small?"),
        };
        // Where only the odd sizes exist, there cannot be more passes than half of the size.
        let has_enough_passes = passes.len() >= ENOUGH_PASSES.min(right_up_to as usize / 2);
        (is_clean_cut && is_sharp && fails_from >= SMALLEST_ARRAY && has_enough_passes)
            .then_some(fact)
    }
}
