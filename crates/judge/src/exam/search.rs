//! Running the cases until one fails, a few at a time.
//!
//! Cases are handed out in order and every one that was handed out is finished, so the first
//! failure is the same however many run at once.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;

use anyhow::{Result, anyhow};

use super::Exam;
use crate::program::Trial;
use crate::schedule::Case;

/// More programs at once would start to compete for memory and caches.
const MOST_LANES: usize = 4;

/// The trials up to and including the first failure, each with its index in `cases`.
pub(super) fn search(exam: &Exam<'_>, cases: &[Case]) -> Result<Vec<(usize, Trial)>> {
    let lanes = thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_LANES));
    let trials = in_lanes(exam, cases, lanes)?;
    // Copies of a command share the user's folder, and may have spoiled each other's files.
    if let Some((_, last)) = trials.last()
        && exam.program.stays_here
        && !last.outcome.is_accepted()
    {
        let alone = exam.program.judge(exam.subject, &last.input, exam.limits)?;
        if alone.outcome.verdict != last.outcome.verdict {
            return in_lanes(exam, cases, 1);
        }
    }
    Ok(trials)
}

fn in_lanes(exam: &Exam<'_>, cases: &[Case], lanes: usize) -> Result<Vec<(usize, Trial)>> {
    let Exam { subject, program, limits, progress, .. } = exam;
    let mut seen = HashSet::from([subject.sample.to_owned()]);
    let inputs = cases.iter().map(|case| case.roll(subject).text).enumerate();
    let inputs = inputs.inspect(|(index, _)| progress.set_position(*index as u64));
    let queue = Mutex::new(inputs.filter(|(_, input)| seen.insert(input.clone())));
    let take = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let is_over = AtomicBool::new(false);

    let work = |lane: usize| -> Result<Vec<(usize, Trial)>> {
        let (program, mut trials) = (program.in_lane(lane), Vec::new());
        while !is_over.load(Ordering::Relaxed)
            && let Some((index, input)) = take()
        {
            let trial = program.judge(subject, &input, *limits);
            let is_accepted = trial.as_ref().is_ok_and(|trial| trial.outcome.is_accepted());
            is_over.fetch_or(!is_accepted, Ordering::Relaxed);
            trials.push((index, trial?));
        }
        Ok(trials)
    };
    let mut trials = Vec::new();
    thread::scope(|scope| -> Result<()> {
        let threads: Vec<_> = (0..lanes).map(|lane| scope.spawn(move || work(lane))).collect();
        for thread in threads {
            trials.extend(thread.join().map_err(|_| anyhow!("a lane of the search panicked"))??);
        }
        Ok(())
    })?;
    trials.sort_by_key(|&(index, _)| index);
    let first_failure = trials.iter().position(|(_, trial)| !trial.outcome.is_accepted());
    trials.truncate(first_failure.map_or(usize::MAX, |at| at + 1));
    Ok(trials)
}
