//! A failure that comes only of running on Windows. That takes an experiment: the same source, with
//! one difference between the systems undone.

use anyhow::Result;

use super::cure::all_are_cured;
use super::labels;
use super::subject::Subject;
use crate::model::Diagnosis;
use crate::process::Trial;
use crate::sanitizer::Sanitizer;
use crate::syntax::PlatformDifference;
use crate::toolchain::build;

/// The difference that is why `shown` and the other `trials` failed, if one is.
pub(super) fn difference(
    subject: Subject<'_>,
    trials: &[Trial],
    shown: &Trial,
) -> Result<Option<Diagnosis>> {
    let here = subject.source.filter(|(source, _)| cfg!(windows) && source.language.is_c_family());
    let Some((source, built)) = here else { return Ok(None) };
    for difference in
        [PlatformDifference::Getch, PlatformDifference::Long, PlatformDifference::Rand]
    {
        let Some((undone, line)) = difference.undone(source) else { continue };
        let Ok(other) = build(&undone, &built.plan)? else { continue };
        let sanitizer = shown.fault.map(|_| Sanitizer::of(&undone, &other)).transpose()?;
        let failed = trials.iter().filter(|trial| !trial.is_accepted());
        let is_cured = |trial: &Trial| {
            let mut again = other.program.judge(subject.problem, &trial.input, subject.limits)?;
            if let Some(sanitizer) = &sanitizer {
                again = sanitizer.review(subject.problem, again)?;
            }
            // A program that waits for a key shows nothing else, so any other end is progress.
            let gets_further = again.run.ending != trial.run.ending;
            Ok(again.is_accepted() || difference == PlatformDifference::Getch && gets_further)
        };
        if all_are_cured([shown].into_iter().chain(failed), is_cured)? {
            let diagnosis = Diagnosis { may_quote_a_test: false, ..worded(difference) };
            return Ok(Some(diagnosis.at(Some(line))));
        }
    }
    Ok(None)
}

fn worded(difference: PlatformDifference) -> Diagnosis {
    match difference {
        PlatformDifference::Long => Diagnosis::new(
            labels::NARROW_LONG,
            message!(
                "It fails here only because a `long` has 32 bits on Windows. On a judge that runs Linux it has 64, and this input passes. Write `long long` and `%lld`, which work on both."
            ),
        ),
        PlatformDifference::Rand => Diagnosis::new(
            labels::NARROW_RAND,
            message!(
                "It fails here only because `RAND_MAX` is 32767 on Windows. On a judge that runs Linux, `rand()` goes up to 2147483647, and this input passes."
            ),
        ),
        PlatformDifference::Getch => Diagnosis::new(
            labels::WINDOWS_NAME,
            message!(
                "`getch()` reads the keyboard and not the input, so it waits for a key that nobody presses. Remove it, or use `getchar()` to read a character."
            ),
        ),
    }
}
