//! Keeping the largest input to what can be made and run many times.

use itertools::Itertools;

use super::draft::{Extent, InputDraft, LimitOrigin};
use super::statement::ONE;

/// Of numbers and letters. A statement's limits often allow more together than any test has.
const MOST_VALUES: i128 = 1_200_000;
/// So many of the outermost rounds are kept, before anything inside them is made smaller.
const FEW: i128 = 5;

/// The most that these extents come to, multiplied.
pub fn largest(draft: &InputDraft, extents: &[&Extent]) -> i128 {
    let mut before = 1;
    let most = |extent: &&Extent| {
        let ranges = draft.ranges_in(extent).into_iter().map(|it| draft.ranges[it].ends[1] / ONE);
        before = match **extent {
            Extent::Fixed(count) => count as i128,
            Extent::Index => before / 2 + 1,
            Extent::Of(_, times, _) => ranges.fold(times.into(), i128::saturating_mul),
            _ => ranges.fold(1, i128::saturating_mul),
        };
        before
    };
    extents.iter().map(most).fold(1, i128::saturating_mul)
}

pub fn keep(draft: &mut InputDraft) {
    loop {
        let volume = |value: usize| {
            let dimensions = draft.dimensions_of(value);
            // Under a total, the rounds share what one of them may have.
            let has_a_total = |it: &&Extent| matches!(it, Extent::Of(size, ..) if draft.values[*size].rules.iter().any(|it| it.starts_with("total")));
            largest(draft, &dimensions[dimensions.iter().position(has_a_total).unwrap_or(0)..])
        };
        let volumes = (0..draft.values.len()).map(volume).collect_vec();
        let Some(worst) = volumes
            .iter()
            .position_max()
            .filter(|_| volumes.iter().copied().fold(0, i128::saturating_add) > MOST_VALUES)
        else {
            return;
        };
        let dimensions = draft.dimensions_of(worst);
        let floor = |range: usize| {
            draft.ranges[range].seen[1].max(draft.ranges[range].ends[0]).max(FEW * ONE)
        };
        let ranges = dimensions
            .iter()
            .flat_map(|it| draft.ranges_in(it))
            .filter(|&it| draft.ranges[it].ends[1] > floor(it))
            .collect_vec();
        let has_rounds =
            dimensions.len() > 1 && !draft.repeats_around(draft.values[worst].row).is_empty();
        let Some(&range) = ranges
            .first()
            .filter(|_| has_rounds)
            .or(ranges.iter().max_by_key(|&&it| draft.ranges[it].ends[1]))
        else {
            return;
        };
        let least = floor(range);
        let range = &mut draft.ranges[range];
        (range.ends[1], range.origins[1], range.is_implied[1]) =
            (next_below(range.ends[1] / ONE).max(least / ONE) * ONE, LimitOrigin::Budget, false);
    }
}

/// The next of 1, 2, 5, 10, 20 and so on.
fn next_below(number: i128) -> i128 {
    let unit = 10_i128.pow((number - 1).max(1).ilog10());
    [5, 2, 1].into_iter().map(|it| it * unit).find(|&it| it < number).unwrap_or(1)
}
