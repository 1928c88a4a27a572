//! Racing the edits on a bench: all of them run one case, and only the best go on to more.

use std::cmp::Reverse;

use anyhow::Result;

use super::bench::{Bench, UNEDITED};
use super::cases::{Case, RIGHT, Score};
use crate::diagnose::Patient;

/// For each heat after the first, how many more cases it has, and how many edits that have already
/// failed somewhere may run in it.
const HEATS: [(usize, usize); 3] = [(2, 30), (5, 10), (usize::MAX, 3)];
/// No more edits than this go on, even if none of them has failed yet.
const MOST_UNBEATEN: usize = 150;

/// An edit, and its score on each case.
pub struct Runner {
    pub edit: usize,
    pub scores: Vec<Score>,
}

pub fn total(scores: &[Score]) -> Score {
    scores.iter().sum()
}

pub fn is_perfect(scores: &[Score]) -> bool {
    scores.iter().all(|&score| score == RIGHT)
}

/// Each run was right or gave nothing.
pub fn is_at_most_cut_short(scores: &[Score]) -> bool {
    scores.iter().all(|&score| score == RIGHT || score == 0)
}

/// Right but for one run in ten that gave nothing. The bench's tight clock may have cut that short,
/// and a second edit would then get the credit for a luckier run.
pub fn is_all_but_perfect(scores: &[Score]) -> bool {
    let silent = scores.iter().filter(|&&score| score == 0).count();
    is_at_most_cut_short(scores) && 10 * silent <= scores.len()
}

pub struct Track<'a> {
    pub patient: Patient<'a>,
    pub cases: &'a [Case],
    /// The draft's own scores.
    pub baseline: &'a [Score],
}

impl Track<'_> {
    /// The scores of a bench's draft.
    pub fn measure(patient: Patient<'_>, bench: &Bench<'_>, cases: &[Case]) -> Result<Vec<Score>> {
        let tries: Vec<_> = cases.iter().map(|case| (UNEDITED, case)).collect();
        score(patient, bench, &tries)
    }

    /// Those of `edits` that do better than the draft on case `first` and overall, the best first.
    pub fn race(&self, bench: &Bench<'_>, edits: &[usize], first: usize) -> Result<Vec<Runner>> {
        let mut runners: Vec<_> = edits
            .iter()
            .map(|&edit| Runner { edit, scores: vec![RIGHT; self.cases.len()] })
            .collect();
        let mut order: Vec<usize> = (0..self.cases.len()).filter(|&case| case != first).collect();
        order.insert(0, first);
        let mut done: usize = 0;
        for (length, room) in [(1, 0)].into_iter().chain(HEATS) {
            if done > 0 {
                let unbeaten = runners.iter().filter(|runner| is_perfect(&runner.scores)).count();
                runners.truncate(unbeaten.min(MOST_UNBEATEN) + room);
            }
            let heat = &order[done..done.saturating_add(length).min(order.len())];
            let tries = runners
                .iter()
                .flat_map(|runner| heat.iter().map(|&case| (runner.edit, &self.cases[case])));
            let mut scores = score(self.patient, bench, &tries.collect::<Vec<_>>())?.into_iter();
            for runner in &mut runners {
                heat.iter().for_each(|&case| runner.scores[case] = scores.next().unwrap_or(0));
            }
            done += heat.len();
            let so_far =
                |scores: &[Score]| order[..done].iter().map(|&case| scores[case]).sum::<Score>();
            runners.retain(|runner| so_far(&runner.scores) > so_far(self.baseline));
            runners.sort_by_key(|runner| (Reverse(total(&runner.scores)), runner.edit));
        }
        Ok(runners)
    }
}

fn score(patient: Patient<'_>, bench: &Bench<'_>, tries: &[(usize, &Case)]) -> Result<Vec<Score>> {
    let printed = bench.run(tries, patient.lanes)?;
    tries
        .iter()
        .zip(&printed)
        .map(|((_, case), printed)| case.score(patient.problem, printed.as_ref()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_that_was_cut_short_is_forgiven_and_a_wrong_output_is_not() {
        let with = |others: &[Score]| is_all_but_perfect(&[&[RIGHT; 9], others].concat());
        assert!(with(&[]) && with(&[0]));
        assert!(!with(&[0, 0]) && !with(&[60]));
    }
}
