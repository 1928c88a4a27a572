//! The letters that a word may have.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use itertools::Itertools;
use regex::Regex;

use super::chance::UNLIKELY;
use super::clues::{Findings, InputClues};
use super::draft::{Extent, InputDraft, Kind, LimitOrigin, ValueRange};
use super::statement::{ONE, Operand};

type Alphabet = BTreeSet<char>;

/// `length` is there if the input states it.
pub fn kind(
    draft: &mut InputDraft,
    index: usize,
    length: Option<Extent>,
    clues: InputClues<'_>,
    findings: &mut Findings,
) -> Kind {
    pattern!(CAPITALISED = r"^[A-Z][a-z]+$");
    pattern!(
        ANY_CASE =
            r"(?i)大小写|(?:upper|lower).{0,12}(?:upper|lower)|大写.{0,8}小写|小写.{0,8}大写"
    );
    pattern!(OF_NAMES = r"(?i)首字母|capital");
    let value = draft.values[index].clone();
    let is_the_only_word =
        draft.values.iter().filter(|it| it.words().any(|it| it.parse::<f64>().is_err())).count()
            <= 1;
    let letters = value.words().flat_map(str::chars).collect_vec();
    let are_digits = letters.iter().all(char::is_ascii_digit);
    let is_a_numeral = are_digits
        && length.is_none()
        && value.words().all(|it| !it.starts_with('0'))
        && letters.iter().any(|&it| it > '1');
    let is_capitalised = value.words().all(|it| CAPITALISED.is_match(it))
        && length.is_none()
        && (!clues.statement.says(&ANY_CASE) || clues.statement.says(&OF_NAMES));
    let (first, alphabet) = match () {
        () if is_a_numeral => ("[1-9]", ('0'..='9').collect()),
        () if is_capitalised => ("[A-Z]", ('a'..='z').collect()),
        () => {
            ("", alphabet(&letters, value.words().all(|it| it.len() == 1), is_the_only_word, clues))
        }
    };
    // Random letters would not make up a formula or an address.
    pattern!(
        FREE = r"(?i)任意字符|可见字符|ASCII|标点|只(?:包?含|由)|仅(?:包?含|由)|组成|printable|punctuation|consist|only|any char"
    );
    let are_numbers = value.words().all(|it| it.parse::<f64>().is_ok());
    let is_prose = !value.extents.is_empty()
        || length.is_some()
        || value.words().map(str::len).all_equal() && value.words().count() > 2;
    let classes = [char::is_ascii_punctuation, char::is_ascii_alphabetic, char::is_ascii_digit];
    if classes.into_iter().filter(|class| letters.iter().any(class)).count() > 1
        && (are_numbers || !is_prose)
        && (!clues.statement.formats().any(|it| FREE.is_match(it))
            || letters.iter().any(|it| "+*/=".contains(*it)))
    {
        findings
            .unkept
            .push(message!("how the characters of `{name}` may be arranged", name = value.name));
    }
    let has_a_limit = clues.statement.bounds.iter().any(|it| {
        matches!(it.lower.alone(), Some(Operand::Size(name)) if is_the_only_word || value.called.as_ref() == Some(name))
    });
    let lengths = value.words().map(|it| (it.len() - usize::from(!first.is_empty())) as i128 * ONE);
    let length = length.unwrap_or_else(|| {
        match value.words().all(|it| it.len() == 1) && !has_a_limit && first.is_empty() {
            true => Extent::Fixed(1),
            false => Extent::Within(draft.add_range(ValueRange::of(lengths))),
        }
    });
    Kind::Letters { first, alphabet, length }
}

/// The `letters` of the samples, and those others that there is reason to allow.
fn alphabet(
    letters: &[char],
    are_single: bool,
    is_the_only_word: bool,
    clues: InputClues<'_>,
) -> Alphabet {
    pattern!(LOWER = r"(?i)小写|lower|small (?:\w+ )?letter");
    pattern!(UPPER = r"(?i)大写|大小写|upper|capital");
    pattern!(DIGITS = r"(?i)数字|digit");
    pattern!(LETTERS = r"(?i)字母|letters");
    let InputClues { statement, program } = clues;
    let (mut all, literals): (Alphabet, _) =
        (letters.iter().copied().collect(), program.literals());
    let is_literal = |it: char| literals.contains(&*it.to_string());
    let listed = statement
        .about_inputs()
        .map(|it| listed(&it.text))
        .filter(|it| !it.is_disjoint(&all))
        .concat();
    let classes: [(RangeInclusive<char>, &Regex); 3] =
        [('a'..='z', &LOWER), ('A'..='Z', &UPPER), ('0'..='9', &DIGITS)];
    let is_mixed = statement.formats().any(|it| LOWER.is_match(it))
        && statement.formats().any(|it| UPPER.is_match(it));
    let mut is_a_list = true;
    for (class, words) in classes {
        let seen = letters.iter().filter(|it| class.contains(*it)).collect_vec();
        let (size, distinct) = (class.clone().count(), seen.iter().unique().count());
        let is_stated = statement.says(words) || size > 10 && statement.says(&LETTERS);
        let are_listed =
            seen.iter().all(|&&it| listed.contains(&it) || !is_stated && is_literal(it));
        let ways = (0..distinct).map(|it| (size - it) as f64 / (it + 1) as f64).product::<f64>();
        let are_few =
            ways * (distinct as f64 / size as f64).powi(seen.len() as i32) < UNLIKELY / 10.0;
        if seen.is_empty() {
            all.extend(class.filter(|_| {
                size > 10
                    && is_mixed
                    && is_the_only_word
                    && letters.iter().any(char::is_ascii_alphabetic)
            }));
        } else if let Some(span) = stated_span(&seen, clues) {
            all.extend(span);
        } else if !(are_listed && (distinct > 1 || !is_stated)
            || !is_stated && (are_few || are_single && size > 10))
        {
            all.extend(class);
            is_a_list = false;
        }
    }
    let others = listed.into_iter().filter(|&it| {
        is_literal(it)
            || it.is_ascii_punctuation() && letters.iter().all(char::is_ascii_punctuation)
    });
    all.extend(others.filter(|_| is_a_list && is_the_only_word));
    all
}

/// The single characters that a sentence quotes, or names one by one.
fn listed(text: &str) -> Alphabet {
    pattern!(QUOTED = r#"['"`‘“「] ?([!-~]) ?['"`’”」]"#);
    let quoted = QUOTED.captures_iter(text).flat_map(|it| it[1].chars().next());
    let words = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| it.len() == 1);
    quoted.chain(words.flat_map(str::chars)).collect()
}

/// A range such as `a~e` that the statement gives, and that holds all the letters that were `seen`.
fn stated_span(seen: &[&char], clues: InputClues<'_>) -> Option<RangeInclusive<char>> {
    pattern!(
        SPAN = r#"(?:^|[^A-Za-z0-9])([A-Za-z0-9])['"`’” ]*(?:-|~|…|到|至|to|through)['"`‘“ ]*([A-Za-z0-9])(?:[^A-Za-z0-9]|$)"#
    );
    let spans = clues.statement.about_inputs().flat_map(|it| SPAN.captures_iter(&it.text));
    let spans = spans.flat_map(|it| Some(it[1].chars().next()?..=it[2].chars().next()?));
    spans
        .filter(|span| span.clone().all(|it| it.is_ascii_alphanumeric()))
        .find(|span| seen.iter().all(|it| span.contains(*it)))
}

/// A line of text is described as words, which together must keep the limit that was read for one.
pub fn share_out_lines(draft: &mut InputDraft, clues: InputClues<'_>, findings: &mut Findings) {
    pattern!(
        OF_A_WORD = r"(?i)(?:每个?|单个)单词|单词的?长度[均都]?不[超大]|(?:each|every|no) word"
    );
    let is_of_a_word = clues
        .statement
        .formats()
        .any(|it| OF_A_WORD.is_match(it) && it.contains(|it: char| it.is_ascii_digit()));
    for value in draft.values.clone() {
        let (Some(length), [Extent::Within(count)]) = (value.length(), &value.extents[..]) else {
            continue;
        };
        let line = draft.ranges[length].clone();
        if line.origins[1] == LimitOrigin::Samples
            || is_of_a_word && draft.ranges[*count].origins[1] == LimitOrigin::Statement
        {
            continue;
        }
        let words = (line.ends[1] + ONE) / (line.seen[1] + 2 * ONE) * ONE;
        draft.ranges[length].ends[1] = line.seen[1];
        let count = &mut draft.ranges[*count];
        let most = if count.origins[1] == LimitOrigin::Statement {
            words.min(count.ends[1])
        } else {
            words
        };
        (count.ends[1], count.origins[1]) = (most.max(count.seen[1]), line.origins[1]);
        if words < count.seen[1] && line.origins[1] == LimitOrigin::Statement {
            findings.unkept.push(message!("the length of the line `{name}`", name = value.name));
        }
    }
}
