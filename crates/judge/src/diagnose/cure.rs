//! The end of an experiment: whether a program's failures go away in another build of it.

use anyhow::Result;

use crate::model::Culprit;
use crate::process::Trial;

/// How many failures must go away, if there are so many.
const CURES: usize = 8;

/// Whether the first few of the `failed` trials are each cured. One that makes the checker fail is not.
pub(super) fn all_are_cured<'a>(
    failed: impl Iterator<Item = &'a Trial>,
    is_cured: impl Fn(&Trial) -> Result<bool>,
) -> Result<bool> {
    for trial in failed.take(CURES) {
        if Culprit::Checker.excused(is_cured(trial))? != Some(true) {
            return Ok(false);
        }
    }
    Ok(true)
}
