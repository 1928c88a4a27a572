//! Which candidate the search works on next. It is decided from figures alone, and runs nothing.

use std::cmp::Reverse;

/// More edits than this would be another program.
const MOST_EDITS: usize = 4;
/// Once this share of the time is used, long shots no longer come before second edits.
const TIME_FOR_LONG_SHOTS: f64 = 0.25;

/// Once this share is used, a guess with less progress than this, in percent, gets only the likely
/// second edits. One of two slips often cures no case alone.
const LAST_CALL: (f64, u32) = (0.5, 50);

// The promise of a candidate is counted in percentage points of progress.
/// A diagnosis is worth about as much as curing two failures in five.
const FOR_A_DIAGNOSIS: i64 = 40;
/// Each edit that a diagnosis asked for adds to the promise, and each guess takes from it.
const FOR_EACH_EDIT: i64 = 5;
/// Each stage after the likely edits is dearer than the last, and less often right.
const FOR_EACH_LATE_STAGE: i64 = 20;

/// A candidate's edits are tried in these groups, in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Those that a diagnosis or the size of the failing input points to.
    Pointed,
    Likely,
    LongShots,
    /// Those that cannot be switched.
    Rebuilt,
    /// Everything again, led by other failing cases: the first may be one that two mistakes spoil.
    SecondLook,
}

pub const STAGES: [Stage; 5] =
    [Stage::Pointed, Stage::Likely, Stage::LongShots, Stage::Rebuilt, Stage::SecondLook];

/// What the schedule knows of a candidate.
#[derive(Clone, Copy)]
pub struct Summary {
    /// How many edits it has had.
    pub edits: usize,
    /// Whether a diagnosis asked for each of them. That is true of the original, which has none.
    pub is_called_for: bool,
    /// How much of the way from the original's score to a perfect one it has come, in percent.
    pub progress: u32,
    pub stages_done: usize,
}

/// The later variant, and then the larger number, goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    /// With its promise.
    Speculative(i64),
    /// The likely edits of a candidate that holds no guess, with its number of edits. They come
    /// before any guess at a second edit.
    Due(usize),
}

/// The place of the candidate whose next stage is the best use of the time, or `None` if all are
/// done. `time_used` runs from 0 to 1.
pub fn next(candidates: &[Summary], time_used: f64) -> Option<usize> {
    let open = candidates.iter().enumerate().filter(|(_, it)| it.edits < MOST_EDITS);
    let ranked = open.flat_map(|(index, it)| Some((it.priority(time_used)?, Reverse(index))));
    ranked.max().map(|(_, Reverse(index))| index)
}

impl Summary {
    fn priority(&self, time_used: f64) -> Option<Priority> {
        let stage = *STAGES.get(self.stages_done)?;
        let is_a_weak_guess = !self.is_called_for && self.progress < LAST_CALL.1;
        let is_a_likely_pair = self.edits == 1 && stage <= Stage::Likely;
        if is_a_weak_guess && !is_a_likely_pair && time_used > LAST_CALL.0 {
            return None;
        }
        let is_due = match stage {
            Stage::Pointed | Stage::Likely => true,
            Stage::LongShots => time_used <= TIME_FOR_LONG_SHOTS,
            Stage::Rebuilt | Stage::SecondLook => false,
        };
        if is_due && self.is_called_for {
            return Some(Priority::Due(self.edits));
        }
        let for_edits = FOR_EACH_EDIT * self.edits as i64;
        let trust = if self.is_called_for { FOR_A_DIAGNOSIS + for_edits } else { -for_edits };
        let effort = FOR_EACH_LATE_STAGE * self.stages_done.saturating_sub(1) as i64;
        Some(Priority::Speculative(i64::from(self.progress) + trust - effort))
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    const ORIGINAL: Summary =
        Summary { edits: 0, is_called_for: true, progress: 0, stages_done: 1 };
    const GUESS: Summary = Summary { edits: 1, is_called_for: false, progress: 90, stages_done: 0 };

    #[test]
    fn one_likely_edit_is_tried_before_two() {
        assert_eq!(next(&[ORIGINAL, GUESS], 0.9), Some(0));
    }

    #[test]
    fn a_long_shot_gives_way_to_a_promising_guess_once_time_is_short() {
        let candidates = [Summary { stages_done: 2, ..ORIGINAL }, GUESS];
        assert_eq!([0.1, 0.5].map(|time| next(&candidates, time)), [Some(0), Some(1)]);
    }

    #[test]
    fn what_a_diagnosis_asked_for_is_followed_first() {
        assert_eq!(next(&[ORIGINAL, GUESS, Summary { edits: 1, ..ORIGINAL }], 0.0), Some(2));
    }

    #[test]
    fn among_guesses_the_nearest_to_right_wins_and_then_the_earliest() {
        assert_eq!(next(&[Summary { progress: 10, ..GUESS }, GUESS, GUESS], 0.0), Some(1));
    }

    #[test]
    fn after_half_time_a_guess_that_has_hardly_helped_gets_only_the_likely_edits() {
        let next_after = |stages_done, time| {
            let guess = Summary { progress: 20, stages_done, ..GUESS };
            next(&[Summary { stages_done: STAGES.len(), ..ORIGINAL }, guess], time)
        };
        assert_eq!(next_after(1, 0.9), Some(1));
        assert_eq!([0.4, 0.6].map(|time| next_after(2, time)), [Some(1), None]);
    }

    #[test]
    fn the_original_gets_its_second_look_however_late() {
        assert_eq!(next(&[Summary { stages_done: STAGES.len() - 1, ..ORIGINAL }], 0.9), Some(0));
    }

    #[test]
    fn the_search_ends_when_every_candidate_is_done_or_has_too_many_edits() {
        let done = Summary { stages_done: STAGES.len(), ..ORIGINAL };
        assert_eq!(next(&[done, Summary { edits: MOST_EDITS, ..GUESS }], 0.0), None);
    }
}
