//! The exam of an edited source, which decides whether a fix is complete.

use std::thread;

use anyhow::Result;

use super::{Examiner, Settings};
use crate::diagnose::fix::Proof;
use crate::diagnose::{Sanitizer, portability};
use crate::engine::schedule;
use crate::run::build::{Built, build};
use crate::run::{Source, lanes};

impl Examiner<'_> {
    /// Runs `source` on the input that was `shown`, and then through the whole exam under two seeds.
    /// If it `is_delicate`, it must not owe that to an overrun or an unset variable that does no harm.
    pub(super) fn prove(
        self,
        source: &Source,
        original: &Built,
        shown: &str,
        is_delicate: bool,
    ) -> Result<Proof> {
        // However few cases were asked for, a proof has the usual number.
        let plan = &original.plan;
        let language = Some(source.language);
        let count = self.settings.random_cases(language).max(self.settings.usual_cases(language));
        let settings = Settings { cases: Some(count), ..self.settings.clone() };
        let seeds = [settings.seed, settings.seed.wrapping_add(1)];
        thread::scope(|scope| {
            let Ok(built) = build(source, plan)? else { return Ok(Proof::Unsound) };
            if type_errors(&built) > type_errors(original) {
                return Ok(Proof::Unsound);
            }
            let mut exam = Examiner { settings: &settings, ..self }.begin(&built.program);
            let again = built.program.judge(self.problem, shown, exam.limits)?;
            if !again.is_accepted() {
                return Ok(Proof::Failed(again.into()));
            }
            let sanitizing = (is_delicate && Sanitizer::is_expected_for(source.language))
                .then(|| scope.spawn(|| Sanitizer::build_with_rubbish(source, plan)));
            // The second seed's cases come first, so that the last are the limits of the first.
            let cases = seeds.map(|seed| schedule::all(self.problem, seed, count));
            exam.search(&[&cases[1][..], &cases[0][..]].concat())?;
            if let Some(failure) = exam.trials.pop_if(|trial| !trial.is_accepted()) {
                return Ok(Proof::Failed(failure.into()));
            }
            let sanitizer = sanitizing.map(lanes::join).transpose()?.flatten();
            let fault =
                portability::hidden_fault(exam.patient(None, sanitizer.as_ref()), &exam.trials)?;
            if let Some(sanitizer) = &sanitizer
                && (sanitizer.is_wrong(self.problem, shown)?
                    || sanitizer.is_wrong(self.problem, self.problem.sample())?)
            {
                return Ok(Proof::Unsound);
            }
            Ok(match fault {
                Some((finding, _)) if finding.is_out_of_room() => Proof::Unsound,
                _ => {
                    Proof::Passed { cases: exam.cases, are_generated: self.problem.can_generate() }
                }
            })
        })
    }
}

/// C builds with these, and an edit that adds one works by accident if at all.
fn type_errors(built: &Built) -> usize {
    let flags = ["[-Wformat", "[-Wincompatible-pointer", "[-Wint-conversion"];
    flags.iter().map(|flag| built.messages.matches(flag).count()).sum()
}
