//! The ranges of a draft, each with what it is the range of.

use itertools::Itertools;

use super::draft::{Extent, InputDraft};

/// What a range is the range of.
#[derive(Clone, Copy, PartialEq)]
pub enum RangeRole {
    Number,
    Length,
    Count,
}

#[derive(Clone, Copy)]
pub struct RangeOwner {
    pub range: usize,
    pub role: RangeRole,
    /// The value that it is, or whose length or number it is.
    pub value: usize,
}

/// In the order of the input.
pub fn owners(draft: &InputDraft) -> Vec<RangeOwner> {
    let of_a_value = |value: usize| {
        let counts = draft
            .extents_of(value)
            .into_iter()
            .flat_map(|it| if let Extent::Within(range) = it { Some(*range) } else { None });
        let own = [
            (draft.values[value].number(), RangeRole::Number),
            (draft.values[value].length(), RangeRole::Length),
        ];
        let all = counts.map(|it| (Some(it), RangeRole::Count)).chain(own);
        all.flat_map(move |(range, role)| Some(RangeOwner { range: range?, role, value }))
    };
    (0..draft.values.len()).flat_map(of_a_value).unique_by(|it| it.range).collect()
}
