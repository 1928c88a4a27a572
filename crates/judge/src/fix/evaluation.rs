//! Ranking the edits of a mutant set: all of them run one case, and only the best go on to more.

use std::cmp::Reverse;
use std::time::Instant;

use anyhow::Result;

use super::cases::{Closeness, Example, RIGHT};
use super::mutant_set::{MutantSet, UNEDITED};
use crate::diagnose::Subject;

/// For each round after the first, how many more cases it has, and how many edits that have already
/// failed somewhere may run in it.
const ROUNDS: [(usize, usize); 3] = [(2, 30), (5, 10), (usize::MAX, 3)];
/// No more edits than this go on, even if none of them has failed yet.
const MOST_UNBEATEN: usize = 150;

/// An edit, and its score on each case.
pub struct ScoredEdit {
    pub edit: usize,
    pub scores: Vec<Closeness>,
}

pub fn total(scores: &[Closeness]) -> Closeness {
    scores.iter().sum()
}

pub fn is_perfect(scores: &[Closeness]) -> bool {
    scores.iter().all(|&score| score == RIGHT)
}

/// Each run was right or gave nothing.
pub fn is_at_most_cut_short(scores: &[Closeness]) -> bool {
    scores.iter().all(|&score| score == RIGHT || score == 0)
}

/// Right but for one run in ten that gave nothing. The mutant set's tight clock may have cut that short,
/// and a second edit would then get the credit for a luckier run.
pub fn is_all_but_perfect(scores: &[Closeness]) -> bool {
    let silent = scores.iter().filter(|&&score| score == 0).count();
    is_at_most_cut_short(scores) && 10 * silent <= scores.len()
}

pub struct Evaluation<'a> {
    pub subject: Subject<'a>,
    pub cases: &'a [Example],
    /// The draft's own scores.
    pub baseline: &'a [Closeness],
}

impl Evaluation<'_> {
    /// The scores of a mutant set's draft.
    pub fn measure(
        subject: Subject<'_>,
        mutant_set: &MutantSet<'_>,
        cases: &[Example],
    ) -> Result<Vec<Closeness>> {
        let tries: Vec<_> = cases.iter().map(|case| (UNEDITED, case)).collect();
        score(subject, mutant_set, &tries)
    }

    /// Those of `edits` that do better than the draft on case `first` and overall, the best first.
    pub fn rank(
        &self,
        mutant_set: &MutantSet<'_>,
        edits: &[usize],
        first: usize,
    ) -> Result<Vec<ScoredEdit>> {
        let mut ranked: Vec<_> = edits
            .iter()
            .map(|&edit| ScoredEdit { edit, scores: vec![RIGHT; self.cases.len()] })
            .collect();
        let mut order: Vec<usize> = (0..self.cases.len()).filter(|&case| case != first).collect();
        order.insert(0, first);
        let mut done: usize = 0;
        for (length, room) in [(1, 0)].into_iter().chain(ROUNDS) {
            if done > 0 {
                let unbeaten = ranked.iter().filter(|scored| is_perfect(&scored.scores)).count();
                ranked.truncate(unbeaten.min(MOST_UNBEATEN) + room);
            }
            let round = &order[done..done.saturating_add(length).min(order.len())];
            let tries = ranked
                .iter()
                .flat_map(|scored| round.iter().map(|&case| (scored.edit, &self.cases[case])));
            let mut scores =
                score(self.subject, mutant_set, &tries.collect::<Vec<_>>())?.into_iter();
            for scored in &mut ranked {
                round.iter().for_each(|&case| scored.scores[case] = scores.next().unwrap_or(0));
            }
            done += round.len();
            let so_far = |scores: &[Closeness]| {
                order[..done].iter().map(|&case| scores[case]).sum::<Closeness>()
            };
            ranked.retain(|scored| so_far(&scored.scores) > so_far(self.baseline));
            ranked.sort_by_key(|scored| (Reverse(total(&scored.scores)), scored.edit));
        }
        Ok(ranked)
    }
}

fn score(
    subject: Subject<'_>,
    mutant_set: &MutantSet<'_>,
    tries: &[(usize, &Example)],
) -> Result<Vec<Closeness>> {
    let printed = mutant_set.run(tries, subject.lanes)?;
    // A checker may be a program, whose runs are not on this one's meter.
    let start = Instant::now();
    let score = |((_, case), printed): (&(_, &Example), Option<_>)| {
        case.score(subject.problem, printed.as_ref())
    };
    let scores = tries.iter().zip(printed).map(score).collect();
    if subject.problem.checker.has_many_answers {
        subject.program.supervision.meter.add(start.elapsed());
    }
    scores
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_that_was_cut_short_is_forgiven_and_a_wrong_output_is_not() {
        let with = |others: &[Closeness]| is_all_but_perfect(&[&[RIGHT; 9], others].concat());
        assert!(with(&[]) && with(&[0]));
        assert!(!with(&[0, 0]) && !with(&[60]));
    }
}
