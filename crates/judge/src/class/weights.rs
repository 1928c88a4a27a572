//! How much each problem counts towards a student's total.

use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use common::text::visible;
use itertools::Itertools;

use crate::model::Message;
use crate::problems::FileNames;

/// As they were typed: each perhaps with its problem's name.
#[derive(Clone)]
pub struct Weights(Vec<(Option<String>, f64)>);

impl FromStr for Weights {
    type Err = Message;

    fn from_str(list: &str) -> Result<Self, Message> {
        let one = |item: &str| {
            let (name, number) =
                item.rsplit_once('=').map_or((None, item), |(a, b)| (Some(a.trim().to_owned()), b));
            let number = number.trim().trim_end_matches('%').parse().ok();
            number.filter(|it| (0.0..1e9).contains(it)).map(|number| (name, number))
        };
        let all: Option<Vec<_>> = list.split([',', '，']).map(one).collect();
        let is_sound = |all: &Vec<(Option<String>, f64)>| {
            all.iter().any(|it| it.1 > 0.0) && all.iter().map(|it| it.0.is_some()).all_equal()
        };
        all.filter(is_sound).map(Self).ok_or(message!(
            "expected a number for each problem, as in 30,70 or sum=30,maze=70; none below 0, and not all 0"
        ))
    }
}

impl Weights {
    /// One for each of `problems`, in their order.
    pub fn of(&self, problems: &[&str], names: &FileNames<'_>) -> Result<Vec<f64>> {
        let refusal = || {
            message!(
                "--weights needs one number for each of these problems: {names}",
                names = visible(&problems.join(", "))
            )
        };
        ensure!(self.0.len() == problems.len(), refusal());
        let weight = |(place, problem): (usize, &&str)| {
            let is_its = |name: &str| name == *problem || names.find(name) == Some(problem);
            let named = self.0.iter().find(|(name, _)| name.as_deref().is_some_and(is_its));
            let placed = Some(&self.0[place]).filter(|(name, _)| name.is_none());
            named.or(placed).map(|it| it.1).with_context(refusal)
        };
        problems.iter().enumerate().map(weight).collect()
    }
}
