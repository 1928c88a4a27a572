//! Doing a few jobs at a time, with the result of doing them in order.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

use anyhow::Result;
use common::language::spoken;

/// More programs at once would start to compete for memory and caches.
const MOST: usize = 4;

/// How many lanes one exam should use on this machine.
pub fn available() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST))
}

/// The results of `work` on `jobs`, in order, up to and including the first that `is_last`.
/// Jobs are handed out in order and every one is finished, so `lanes` changes only the time taken.
pub fn until<Job, T: Send>(
    lanes: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Result<T> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>> {
    let (queue, is_over) = (Mutex::new(jobs.enumerate()), AtomicBool::new(false));
    let take = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let lane = || {
        let mut done = Vec::new();
        while !is_over.load(Ordering::Relaxed)
            && let Some((index, job)) = take()
        {
            let result = work(job);
            is_over.fetch_or(result.as_ref().map_or(true, &is_last), Ordering::Relaxed);
            done.push((index, result));
        }
        done
    };
    let mut done: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = (0..lanes).map(|_| spawn(scope, lane)).collect();
        threads.into_iter().flat_map(join).collect()
    });
    done.sort_by_key(|&(index, _)| index);
    let last = done.iter().position(|(_, result)| result.as_ref().is_ok_and(&is_last));
    done.truncate(last.map_or(usize::MAX, |last| last + 1));
    done.into_iter().map(|(_, result)| result).collect()
}

/// The results of `work` on all of `jobs`, in order.
pub fn all<Job, T: Send>(
    lanes: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    until(lanes, jobs, work, |_| false)
}

/// Starts a thread that words its messages in the same language as this one.
pub fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope thread::Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> thread::ScopedJoinHandle<'scope, T> {
    let locale = spoken();
    scope.spawn(move || locale.speaking(work))
}

/// A thread's result. Its panic becomes ours.
pub fn join<T>(thread: thread::ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    #[test]
    fn the_lanes_do_not_show_in_the_result() {
        for lanes in 1..=4 {
            let results = super::until(lanes, 0..1000, Ok, |&job| job % 100 == 37).unwrap();
            assert_eq!(results, (0..=37).collect::<Vec<_>>());
        }
    }
}
