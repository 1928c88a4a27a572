//! The exam of an edited source, which decides whether a fix is complete.

use std::thread;

use anyhow::Result;
use itertools::Itertools;

use super::settings::{Examiner, Settings};
use crate::files::Source;
use crate::fix::Proof;
use crate::model::{Culprit, Runtime, schedule};
use crate::process::lanes;
use crate::sanitizer::Sanitizer;
use crate::syntax::constants;
use crate::toolchain::{Built, build};

/// The many cases up to this scale may share a process. Every other case has a run of its own.
const IN_BULK: u64 = 100;

impl Examiner<'_> {
    /// Runs `source` on the input that was `shown`, and then through the whole exam under two seeds.
    pub(super) fn prove(
        self,
        source: &Source,
        original: (&Source, &Built),
        shown: &str,
    ) -> Result<Proof> {
        let proof = Culprit::Checker.excused(self.examine_again(source, original, shown))?;
        if let Some(Proof::Failed(trial)) = &proof {
            self.problem.audit(&trial.input)?;
        }
        Ok(proof.unwrap_or(Proof::Unsound))
    }

    fn examine_again(
        self,
        source: &Source,
        (unedited, original): (&Source, &Built),
        shown: &str,
    ) -> Result<Proof> {
        // However few cases were asked for, a proof has the usual number.
        let plan = &original.plan;
        let language = Some(source.language);
        let count = self.settings.random_cases(language).max(self.settings.usual_cases(language));
        let settings = Settings { cases: Some(count), ..self.settings.clone() };
        let seeds = [settings.seed, settings.seed.wrapping_add(1)];
        // An edit may move a boundary, and both where it was and where it is may be wrong.
        let constants = [source, unedited].map(constants).concat();
        thread::scope(|scope| {
            let Ok(built) = build(source, plan)? else { return Ok(Proof::Unsound) };
            if type_errors(&built) > type_errors(original) {
                return Ok(Proof::Unsound);
            }
            let mut exam = Examiner { settings: &settings, ..self }
                .begin(&built.program, Some((source, &built)));
            let again = built.program.judge(self.problem, shown, exam.limits)?;
            if !again.is_accepted() {
                return Ok(Proof::Failed(again.into()));
            }
            let sanitizing = lanes::spawn(scope, || Sanitizer::start(source, plan));
            // The second seed's cases are in the middle, so that the sanitizers get the same first
            // and last cases as in an exam of the edited source.
            let [mut cases, second] =
                seeds.map(|seed| schedule::against(self.problem, seed, count, &constants));
            let limits = cases.len() - self.problem.limit_cases();
            cases.splice(limits..limits, second.into_iter().filter(|case| !case.is_counted()));
            if Runtime::of(language).start_cost > 1 {
                let small = cases
                    .iter()
                    .filter(|it| it.is_generated() && it.is_one_of_many() && it.scale <= IN_BULK);
                let inputs: Vec<_> =
                    small.flat_map(|it| it.input(self.problem).transpose()).try_collect()?;
                exam.run_in_bulk(&inputs, &again)?;
            }
            let mut failed = exam.search(&cases)?;
            let count = exam.cases;
            if failed.is_none() {
                let sanitizer = lanes::join(sanitizing)?.knowing(&built)?;
                let again = sanitizer.review(self.problem, again)?;
                if !again.is_accepted() {
                    return Ok(Proof::Failed(again.into()));
                }
                failed = exam.look_deeper(Some(&sanitizer))?;
            }
            Ok(match failed.and(exam.trials.pop()) {
                Some(failure) => Proof::Failed(failure.into()),
                None => Proof::Passed { cases: count, are_generated: self.problem.can_generate() },
            })
        })
    }
}

/// C builds with these, and an edit that adds one works by accident if at all.
fn type_errors(built: &Built) -> usize {
    let flags = ["[-Wformat", "[-Wincompatible-pointer", "[-Wint-conversion"];
    flags.iter().map(|flag| built.messages.matches(flag).count()).sum()
}
