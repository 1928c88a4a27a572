//! Making a date. The days on which programs go wrong come often.

use super::writer::{Made, Writer};
use crate::model::{Dice, multiple};
use crate::notation::calendar::{Date, days_in};
use crate::notation::syntax::Range;

/// Of ten years, so many are made multiples of these, if the range has any.
const ROUND_YEARS: [i128; 5] = [4, 4, 100, 100, 400];
/// Of ten months, so many are made these.
const TRICKY_MONTHS: [u64; 4] = [2, 2, 2, 12];
/// Of ten days, so many are made the last of their month.
const LAST_DAYS: u64 = 4;

impl Writer<'_> {
    /// `labels` are those of the month and the day.
    pub(super) fn date(
        &self,
        years: &Range,
        labels: &[String; 2],
        dice: &mut Dice<'_>,
    ) -> Made<Date> {
        let (least, most) = self.steps(years)?;
        let factor = dice.whim(9).and_then(|whim| ROUND_YEARS.get(whim as usize));
        let round = factor.and_then(|&factor| {
            multiple(factor, &(least..=most), &mut |most| dice.whim(most).unwrap_or(0))
        });
        let year = self.roll_or(round, years, (least, most), false, dice)?;
        let month = 1 + match dice.whim(9).and_then(|whim| TRICKY_MONTHS.get(whim as usize)) {
            Some(month) => dice.lay(month - 1),
            None => dice.choice(&labels[0], 12) as u64,
        };
        let last = days_in(year, month.into()) as u64;
        let day = match dice.whim(9) {
            Some(..LAST_DAYS) => 1 + dice.lay(last - 1),
            _ => 1 + dice.amount(&labels[1], 0..=last - 1),
        };
        Ok([year, month.into(), day.into()])
    }
}
