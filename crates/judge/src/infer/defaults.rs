//! The limits of a range for which the statement has none: from the right program, or near the samples.

use itertools::Itertools;

use super::clues::InputClues;
use super::draft::{Extent, InputDraft, Kind, LimitOrigin};
use super::owners::{RangeOwner, RangeRole};
use super::statement::{ONE, Rank};

pub fn assign(draft: &mut InputDraft, subject: RangeOwner, clues: InputClues<'_>) {
    pattern!(
        ANY_NUMBER = r"(?i)若干|多[组行个]|一[些串段]|不定|直到|结[束尾]|句子|文章|文本|字符串|EOF|until|\bends?\b|terminat|several|multiple|some|series|sequence|one or more|each line|text|sentence|string"
    );
    let RangeOwner { range: index, role, value } = subject;
    let (range, variable) = (draft.ranges[index].clone(), draft.values[value].variable.clone());
    let is_open = [0, 1]
        .map(|side| range.origins[side] == LimitOrigin::Samples && range.formulas[side].is_empty());
    let compared = clues.program.compared_with(&variable);
    let codes = compared.iter().map(|it| i128::from(it.0) * ONE).chain(range.seen);
    let is_a_size = !draft.counted_by(index).is_empty();
    // A value that only chooses among cases has no others.
    if role == RangeRole::Number
        && !is_a_size
        && is_open[1]
        && compared.len() > 1
        && compared.iter().all(|it| it.1 && (0..=12).contains(&it.0))
        && range.seen[1] <= 12 * ONE
    {
        let ends = codes.minmax().into_option().map_or(range.seen, <[i128; 2]>::from);
        (draft.ranges[index].ends, draft.ranges[index].origins) = (ends, [LimitOrigin::Program; 2]);
        return;
    }
    // Words that are all as long, such as codes, are taken to have that length.
    let words = draft.values[value].words().count();
    let is_fixed = is_open == [true; 2]
        && range.seen[0] == range.seen[1]
        && match role {
            RangeRole::Length => words > 1,
            // A program may read to the end, though the statement says how much there is.
            RangeRole::Count => {
                !clues.statement.sentences.is_empty() && !clues.statement.says(&ANY_NUMBER)
            }
            RangeRole::Number => false,
        };
    // The first of the values that are counted may have been read on its own.
    if role == RangeRole::Count
        && !is_open[1]
        && value > 0
        && draft.values[value - 1].row == draft.values[value].row
    {
        draft.ranges[index].ends[1] = (range.ends[1] - ONE).max(range.seen[1]);
    }
    if is_fixed || is_open[1] && are_flags(draft, subject) {
        return;
    }
    if is_open[1] {
        let marks = compared
            .iter()
            .map(|it| i128::from(it.0) * ONE)
            .filter(|_| role == RangeRole::Number && !is_a_size);
        let near = match clues.statement.has_an_unread_limit() {
            true => range.seen[1],
            false => round_up(marks.fold(range.seen[1].max(-range.seen[0]), i128::max)),
        };
        let (most, origin) = match capacity(draft, subject, clues).filter(|&it| it >= range.seen[1])
        {
            Some(room) if room < near || !clues.statement.has_an_unread_limit() => {
                (room, LimitOrigin::Program)
            }
            _ => (near, LimitOrigin::Samples),
        };
        // A limit that was taken for another value's may be this one's.
        let stated = clues
            .statement
            .bounds
            .iter()
            .filter(|it| it.rank == Rank::Full && role == RangeRole::Number && !is_a_size);
        let stated = stated.filter(|it| {
            !clues.statement.sentences[it.sentence].text[it.range.clone()].contains(['≤', '<'])
        });
        let caps = stated
            .flat_map(|it| Some(it.upper.value? - it.gap * ONE))
            .chain(calendar(clues).filter(|_| role == RangeRole::Number && !is_a_size));
        let most = caps.filter(|&it| it >= range.seen[1]).fold(most, i128::min);
        (draft.ranges[index].ends[1], draft.ranges[index].origins[1]) = (most, origin);
    }
    if is_open[0] {
        let has_a_first =
            matches!(draft.values[value].kind, Kind::Letters { first, .. } if !first.is_empty());
        let range = &mut draft.ranges[index];
        range.ends[0] = match range.seen[0] {
            least
                if is_open[1]
                    && clues.statement.has_an_unread_limit()
                    && role == RangeRole::Number =>
            {
                least
            }
            ..0 => (-range.ends[1].abs()).min(range.seen[0]),
            least if role == RangeRole::Length && has_a_first && !is_open[1] => least.min(0),
            least @ ..ONE => least.min(range.step()),
            _ => ONE,
        };
    }
}

/// Whether many values are all 0 or 1. Those are seldom chosen from more.
pub fn are_flags(draft: &InputDraft, subject: RangeOwner) -> bool {
    subject.role == RangeRole::Number
        && draft.values[subject.value].words().count() > 4
        && draft.ranges[subject.range].seen == [0, ONE]
}

/// No value of a list may be the one that ends it.
pub fn leave_out_the_sentinel(draft: &mut InputDraft, subject: RangeOwner) {
    let (value, next) = (&draft.values[subject.value], draft.values.get(subject.value + 1));
    let next = next.filter(|it| {
        it.row == value.row && !value.extents.is_empty() && subject.role == RangeRole::Number
    });
    let Some(sentinel) = next.and_then(|it| it.fixed_text()?.parse::<i128>().ok()) else { return };
    let (range, test) = (&mut draft.ranges[subject.range], format!("{} != {sentinel}", value.name));
    if range.ends[0] == sentinel * ONE {
        range.ends[0] += range.step();
    } else if (range.ends[0]..=range.ends[1]).contains(&(sentinel * ONE)) {
        draft.values[subject.value].conditions.push(test);
    }
}

/// The next power of ten.
fn round_up(value: i128) -> i128 {
    let mut powers = (1..=18).map(|it| 10_i128.pow(it) * ONE);
    powers.find(|&it| it >= value).unwrap_or(value)
}

/// The limits that go without saying where a statement speaks of times or digits.
fn calendar(clues: InputClues<'_>) -> impl Iterator<Item = i128> {
    pattern!(WEEK = r"(?i)星期|周[一几]|day of the week|weekday");
    pattern!(MONTH = r"(?i)月份|[年个]月|\bmonth");
    pattern!(CLOCK = r"(?i)时刻|[点时].{0,8}分|o'clock|hours?.{1,20}minutes?");
    pattern!(DIGIT = r"(?i)个位数字|一位数|single digit|one digit");
    let units = [(&DIGIT, &[9][..]), (&WEEK, &[7]), (&MONTH, &[12, 31]), (&CLOCK, &[23, 59])];
    units
        .into_iter()
        .filter(move |it| clues.statement.says(it.0))
        .flat_map(|it| it.1)
        .map(|it| it * ONE)
}

/// Holds a value that stands for a place, such as a node's number, to the number of places. With
/// `by_the_program`, only a single value that serves as an index counts as one.
pub fn hold_to_a_size(
    draft: &mut InputDraft,
    subject: RangeOwner,
    clues: InputClues<'_>,
    by_the_program: bool,
) {
    pattern!(
        NUMBERED = r"(?i)编号|下标|位置|[节结顶]点|第 ?[a-z]\w* ?[个名位小大行列号]|numbered|\b(?:index|indices|vertex|vertices|nodes?|position)\b|[a-z]-?th\b"
    );
    let (range, value) = (draft.ranges[subject.range].clone(), draft.values[subject.value].clone());
    let is_an_index = clues.program.is_an_index(&value.variable);
    let lacks_a_limit = range.origins[1] == LimitOrigin::Samples && range.formulas[1].is_empty();
    if subject.role != RangeRole::Number
        || by_the_program && (!is_an_index || !value.extents.is_empty())
        || !lacks_a_limit
        || range.seen[0] < 0
        || range.places > 0
        || !draft.counted_by(subject.range).is_empty()
    {
        return;
    }
    if !is_an_index && !value.extents.is_empty()
        || !is_an_index && !clues.statement.sentences.is_empty() && !clues.statement.says(&NUMBERED)
    {
        return;
    }
    let is_a_size = |&it: &usize| {
        let other = &draft.values[it];
        other.number().is_some_and(|range| {
            other.name.eq_ignore_ascii_case("n") || !draft.counted_by(range).is_empty()
        }) && (is_an_index
            || !draft.extents_of(subject.value).is_empty()
            || (0..draft.values.len()).any(|it| !draft.extents_of(it).is_empty()))
    };
    let counts_it = |&it: &usize| draft.extents_of(subject.value).contains(&&Extent::Of(it, 1, 0));
    let sizes = (0..subject.value).filter(is_a_size).sorted_by_key(counts_it).collect_vec();
    let (others, own): (Vec<_>, Vec<_>) = sizes.into_iter().partition(|it| !counts_it(it));
    for sizes in [others, own.into_iter().filter(|_| is_an_index).collect()] {
        let origin = if is_an_index { LimitOrigin::Program } else { LimitOrigin::Samples };
        let held = sizes.into_iter().filter(|&size| {
            let (name, bounding) = (draft.values[size].name.clone(), draft.values[size].number());
            // Places that are counted from 0 end one sooner.
            let formulas =
                [format!("{name}-1"), name].into_iter().skip(usize::from(range.seen[0] > 0));
            formulas.into_iter().any(|it| {
                draft.attempt(|draft| draft.bound(subject.range, 1, it.clone(), bounding, origin))
            })
        });
        if held.count() > 0 {
            return;
        }
    }
}

/// What the right program's arrays have room for, rounded down to the limit that they were made for.
fn capacity(draft: &InputDraft, subject: RangeOwner, clues: InputClues<'_>) -> Option<i128> {
    let least = (draft.ranges[subject.range].seen[1] / ONE).try_into().ok()?;
    let counted = draft.counted_by(subject.range);
    let of_a_value = |&value: &usize| {
        let sizes = clues.program.dimensions(&draft.values[value].variable);
        let is_a_word = matches!(draft.values[value].kind, Kind::Letters { .. });
        match subject.role {
            RangeRole::Length => sizes
                .last()
                .map(|it| it - 1)
                .filter(|_| sizes.len() > draft.extents_of(value).len().min(1)),
            // The last size is that of a word, unless the word is a row.
            _ if is_a_word && draft.values[value].length().is_some() => {
                sizes.first().copied().filter(|_| sizes.len() > 1)
            }
            _ => sizes.into_iter().min(),
        }
    };
    let filled = counted.iter().flat_map(of_a_value).min();
    let is_an_index = clues.program.is_an_index(&draft.values[subject.value].variable);
    let room = filled.or_else(|| {
        clues
            .program
            .smallest_array(least)
            .filter(|_| subject.role == RangeRole::Number && is_an_index)
            .map(|it| it - 1)
    })?;
    let unit = 10_i64.pow(room.max(1).ilog10());
    // An array of just 20 may be for "less than 20", or be counted from 1.
    Some(
        i128::from(if room % unit == 0 && room >= 10 { room - 1 } else { room / unit * unit })
            * ONE,
    )
}
