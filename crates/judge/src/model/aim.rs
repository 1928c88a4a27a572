//! Aiming the dice at the constants of programs. A boundary such as `w <= 3500` is one value in a
//! wide range, which chance would never meet.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;

/// Values are counted in these parts of 1, so that decimals are exact.
pub const UNIT: i128 = 1_000_000_000;
/// A table in a source may have thousands.
const MOST_CONSTANTS: usize = 64;
/// A program with few constants needs few cases.
const CASES_A_CONSTANT: u64 = 40;
/// Chance meets the values up to this by itself.
const COMMON: i128 = 12 * UNIT;
/// The most that the sizes of a case multiply to, where it is aimed at one value and at several.
const ROOM: [i128; 2] = [20_000, 500];

/// A number in a program's source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constant {
    /// In parts of a [`UNIT`].
    pub value: i128,
    /// Whether something is compared with it, or divided by it.
    pub is_tested: bool,
}

/// What the numbers of one case are to be.
#[derive(Clone)]
pub struct Aiming {
    targets: Targets,
    /// How large a size may still be made.
    room: i128,
}

#[derive(Clone)]
enum Targets {
    /// Every number that can is this value, and so many steps more.
    One(i128, i128),
    /// Most numbers are at or next to one of these values, or a multiple. Each has a weight.
    Several(Arc<[(i128, u64)]>),
}

impl Aiming {
    /// The aims of up to `most` cases: each constant and its neighbours in turn, and then mixtures.
    /// `others` are those of the program on trial, if there is one.
    pub fn all(reference: &[Constant], others: &[Constant], most: u64) -> Vec<Self> {
        let weighted = weighted(reference, others);
        let telling = weighted.iter().map(|it| it.0).filter(|it| ![-UNIT, 0, UNIT].contains(it));
        let count = most.min(CASES_A_CONSTANT * telling.clone().count() as u64) as usize;
        let single = telling
            .cartesian_product([0, -1, 1])
            .map(|(value, steps)| Self { targets: Targets::One(value, steps), room: ROOM[0] });
        let mixed = Self { targets: Targets::Several(weighted.clone()), room: ROOM[1] };
        single.take(count.div_ceil(2)).pad_using(count, |_| mixed.clone()).collect()
    }

    /// A value in `range`, which is counted in `step`s. `up_to` draws a number from 0.
    pub fn target(
        &mut self,
        range: RangeInclusive<i128>,
        step: i128,
        is_size: bool,
        up_to: &mut dyn FnMut(u64) -> u64,
    ) -> Option<i128> {
        let (least, most) = range.into_inner();
        let range = least..=if is_size { most.min(self.room) } else { most };
        let target = match &self.targets {
            Targets::One(value, steps) => Some(value.div_euclid(step) + steps),
            // Long lists would be slow, and hide which of their values matter.
            Targets::Several(_) if up_to(7) < if is_size { 6 } else { 1 } => None,
            Targets::Several(weighted) => near_one_of(weighted, &range, step, up_to),
        };
        let target = target.filter(|it| range.contains(it))?;
        self.room /= if is_size { target.max(1) } else { 1 };
        Some(target)
    }
}

/// The likeliest to matter first: those that are tested, that are rare, or that one program lacks.
fn weighted(reference: &[Constant], others: &[Constant]) -> Arc<[(i128, u64)]> {
    let sides = [(reference, 0), (others, 1)];
    let uses = sides.iter().flat_map(|&(all, side)| all.iter().map(move |it| (it, side)));
    let weight = |(value, uses): (i128, Vec<(bool, u8)>)| {
        let is_tested = uses.iter().any(|it| it.0);
        let is_one_sided = !others.is_empty() && uses.iter().map(|it| it.1).all_equal();
        let is_rare = value.abs() > COMMON || value % UNIT != 0;
        (value, 4_u64.pow(u32::from(is_tested) + u32::from(is_one_sided) + u32::from(is_rare)))
    };
    let uses = uses.map(|(it, side)| (it.value, (it.is_tested, side))).into_group_map();
    let all =
        uses.into_iter().map(weight).sorted_by_key(|&(value, weight)| (Reverse(weight), value));
    all.take(MOST_CONSTANTS).collect()
}

fn near_one_of(
    weighted: &[(i128, u64)],
    range: &RangeInclusive<i128>,
    step: i128,
    up_to: &mut dyn FnMut(u64) -> u64,
) -> Option<i128> {
    let (least, most) = (*range.start(), *range.end());
    let near = weighted.iter().map(|&(value, weight)| (value.div_euclid(step), weight));
    let mut near = near.filter(|(value, _)| value.abs() <= least.abs().max(most.abs()) + 1);
    let mut ticket = up_to(near.clone().map(|it| it.1).sum::<u64>().checked_sub(1)?);
    let (value, _) =
        near.find(|it| ticket.checked_sub(it.1).map(|rest| ticket = rest).is_none())?;
    let value = if least < 0 && up_to(3) == 0 { -value } else { value };
    let is_outside = !(least - 1..=most + 1).contains(&value);
    let centre = match is_outside || up_to(2) == 0 {
        true => multiple(value.abs(), range, up_to).unwrap_or(value),
        false => value,
    };
    Some(centre + [0, 0, 0, 0, -1, 1][up_to(5) as usize])
}

/// A multiple of `factor` in `range`, if there is one. `up_to` draws a number from 0.
pub fn multiple(
    factor: i128,
    range: &RangeInclusive<i128>,
    up_to: &mut dyn FnMut(u64) -> u64,
) -> Option<i128> {
    let first = -(-range.start()).checked_div_euclid(factor)?;
    let others = u64::try_from(range.end().div_euclid(factor) - first).ok()?;
    Some(factor * (first + i128::from(up_to(others))))
}
