//! Rolling a number within its range.

use super::writer::{Made, Writer, too_large};
use crate::model::Dice;
use crate::notation::expression::UNIT;
use crate::notation::syntax::Range;

impl Writer<'_> {
    pub(super) fn count(&self, range: &Range, dice: &mut Dice<'_>) -> Made<usize> {
        let (least, most) = self.steps(range)?;
        if most < 0 {
            return Err(range.source.conflict(message!("this count is {count}", count = most)));
        }
        let count =
            if range.is_open { self.roll(range, (least.max(0), most), true, dice)? } else { most };
        usize::try_from(count)
            .ok()
            .filter(|&count| count <= self.room)
            .ok_or_else(|| too_large(&range.source))
    }

    pub(super) fn steps(&self, range: &Range) -> Made<(i128, i128)> {
        match range.steps(&self.values) {
            Some((least, most)) if least <= most => Ok((least, most)),
            Some((least, most)) => {
                let [least, most] = [least, most].map(|end| range.item(end).text);
                Err(range.source.conflict(message!("nothing lies from {least} to {most}")))
            }
            None => Err(range.source.conflict(message!("a limit divides by 0, or is above 10^21"))),
        }
    }

    /// A number from `steps`, which are those of `range` or fewer.
    pub(super) fn roll(
        &self,
        range: &Range,
        steps: (i128, i128),
        is_size: bool,
        dice: &mut Dice<'_>,
    ) -> Made<i128> {
        self.roll_or(None, range, steps, is_size, dice)
    }

    /// As [`roll`](Self::roll), but it is `wanted` if that is within reach.
    pub(super) fn roll_or(
        &self,
        wanted: Option<i128>,
        range: &Range,
        (least, most): (i128, i128),
        is_size: bool,
        dice: &mut Dice<'_>,
    ) -> Made<i128> {
        let reach = i128::from(if is_size { self.reach.size } else { self.reach.value });
        let reach = reach * (UNIT / range.step());
        let in_reach = least.max(-reach)..=most.min(reach);
        let target = dice.target(in_reach.clone(), range.step(), is_size);
        let wanted = target.or(wanted.filter(|it| in_reach.contains(it)));
        let is_negative = match wanted {
            _ if most < 0 || least >= 0 => most < 0,
            Some(wanted) => dice.lay((wanted < 0).into()) == 1,
            None => dice.choice(&range.labels.sign, 2) == 1,
        };
        let (label, near, far) = if is_negative {
            (&range.labels.below, -most.min(-1), -least)
        } else {
            (&range.labels.above, least.max(0), most)
        };
        let too_wide = |_| {
            range.source.fatal(
                message!(
                    "a range may have up to 2^64 values. Write a longer number as digits, such as `[1-9][0-9]` with a length"
                ),
            )
        };
        let span = u64::try_from(far - near)
            .map_err(too_wide)?
            .min((reach - near).clamp(0, u64::MAX.into()) as u64);
        let rolled = match wanted {
            Some(wanted) => dice.lay((wanted.abs() - near) as u64),
            None if is_size => dice.size(label, 0..=span),
            None => dice.amount(label, 0..=span),
        };
        let distance = near + i128::from(rolled);
        Ok(if is_negative { -distance } else { distance })
    }
}
