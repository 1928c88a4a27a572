//! What each value is: a number, a word, one of a few words, or something like a time of day.

use itertools::Itertools;

use super::clues::{Findings, InputClues};
use super::draft::{Content, Extent, InputDraft, Kind, Value, ValueRange, choice};
use super::letters;
use super::statement::{ONE, Operand, ProblemStatement, term};

/// Decimals have at most so many places.
const MOST_PLACES: usize = 6;
/// A whole number with more digits does not fit 64 bits.
const MOST_DIGITS: usize = 18;

/// After this, the samples fit the draft, unless they hold what the notation cannot write.
pub fn assign(draft: &mut InputDraft, clues: InputClues<'_>, findings: &mut Findings) {
    for index in
        (0..draft.values.len()).filter(|&it| !draft.values[it].name.is_empty()).collect_vec()
    {
        let value = draft.values[index].clone();
        let length = stated_length(draft, index);
        draft.values[index].kind = if is_a_number(draft, &value, length.is_some(), clues.statement)
        {
            Kind::Number(draft.add_range(range_of(&value, clues.statement)))
        } else if let Some(words) = choices(draft, &value, clues) {
            Kind::Choice(words)
        } else if let Some(pattern) =
            pattern(&value, clues.statement, findings).filter(|_| length.is_none())
        {
            Kind::Pattern(pattern)
        } else {
            letters::kind(draft, index, length, clues, findings)
        };
    }
    for row in (1..draft.rows.len()).rev() {
        draft.attempt(|draft| _ = make_a_grid(draft, row));
    }
}

/// An earlier value that is the length of this word, in every sample.
fn stated_length(draft: &InputDraft, index: usize) -> Option<Extent> {
    let value = &draft.values[index];
    let lengths = || value.words().map(|it| it.len().to_string()).dedup();
    let is_in_sight = |it: &Value| {
        draft.repeats_around(it.row).iter().all(|row| draft.repeats_around(value.row).contains(row))
    };
    let fitting = (0..index).filter(|&it| {
        let other = &draft.values[it];
        other.number().is_some()
            && other.extents.is_empty()
            && is_in_sight(other)
            && other.words().dedup().eq(lengths())
    });
    // In a square sample, the value that counts no rows counts the columns.
    let counts_rows = |&it: &usize| draft.extents_of(index).contains(&&Extent::Of(it, 1, 0));
    let is_telling = lengths().any(|it| it != "1");
    fitting.rev().min_by_key(counts_rows).filter(|_| is_telling).map(|it| Extent::Of(it, 1, 0))
}

fn is_a_number(
    draft: &InputDraft,
    value: &Value,
    has_a_stated_length: bool,
    statement: &ProblemStatement,
) -> bool {
    pattern!(NUMBER = r"^-?\d+(?:\.\d{1,6})?$");
    pattern!(PADDED = r"^0\d");
    // A length that is given with no name is that of a word, if there is one.
    let has_words = draft.values.iter().flat_map(Value::words).any(|it| !NUMBER.is_match(it));
    let is_about_it = |it: &Operand| {
        it.name().is_some_and(|name| {
            name.base.is_empty() && !(has_words && matches!(it, Operand::Size(_)))
                || value.called.as_ref().is_some_and(|it| it.base == name.base)
        })
    };
    let is_long = statement.bounds.iter().any(|it| {
        it.lower.alone().is_some_and(|own| {
            is_about_it(own)
                && (it.upper.digits().is_some() || value.is_text && matches!(own, Operand::Size(_)))
        })
    });
    let is_letters = |word: &str| {
        word.len() > MOST_DIGITS || PADDED.is_match(word) && (word.len() > 2 || value.is_text)
    };
    let are_bits = value.words().all(|it| it.len() > 2 && it.chars().all(|it| "01".contains(it)));
    let is_a_row = value.is_text && (has_a_stated_length || are_bits);
    let has_a_point = value.words().any(|it| it.contains('.'));
    value.words().all(|it| NUMBER.is_match(it))
        && (has_a_point || !(is_long || is_a_row || value.words().any(is_letters)))
}

fn range_of(value: &Value, statement: &ProblemStatement) -> ValueRange {
    let places = value.words().flat_map(|it| it.split_once('.')).map(|it| it.1.len()).max();
    let numbers = value.words().flat_map(|it| term(it).ok()?.1.value);
    let is_it = |it: &Operand| {
        it.name().zip(value.called.as_ref()).is_some_and(|(a, b)| a.text() == b.text())
    };
    let limits = statement
        .bounds
        .iter()
        .filter(|it| it.lower.operands.iter().chain(&it.upper.operands).any(is_it));
    let has_a_fraction =
        limits.flat_map(|it| [it.lower.value, it.upper.value]).flatten().any(|it| it % ONE != 0);
    pattern!(
        PLACES = r"(?i)([1-6一二两三]) ?位小数|小数点后.{0,4}([1-6一二两三]) ?位|(\d|one|two|three) (?:decimal|digits? after)"
    );
    let stated = statement.formats().flat_map(|it| PLACES.captures(it)).flat_map(|it| {
        let word = it.iter().skip(1).flatten().next()?.as_str().to_lowercase();
        ["1一one", "2二两two", "3三three", "4", "5", "6"]
            .iter()
            .position(|it| it.contains(&word))
            .map(|it| it + 1)
    });
    let places = places
        .or(has_a_fraction.then_some(1))
        .map_or(0, |seen| stated.min().unwrap_or(0).max(seen));
    let places = places.min(MOST_PLACES) as u32;
    let is_padded = value.words().any(|it| it.starts_with('0') && it.len() == 2);
    ValueRange {
        places,
        width: 2 * usize::from(is_padded && places == 0),
        ..ValueRange::of(numbers)
    }
}

/// The words that it can be, if the program or the statement lists them.
fn choices(draft: &InputDraft, value: &Value, clues: InputClues<'_>) -> Option<Vec<String>> {
    let (literals, seen) = (clues.program.literals(), value.words().unique().collect_vec());
    let is_in = |text: &str, word: &str| {
        text.split(|it: char| !it.is_ascii_alphanumeric()).any(|it| it == word)
    };
    let is_listed = |word: &str| clues.statement.formats().any(|it| is_in(it, word));
    let is_long = seen.iter().any(|it| it.len() > 1);
    let are_known = seen.iter().all(|it| is_listed(it)) && seen.len() > 1
        || 2 * seen.iter().filter(|it| literals.contains(**it)).count() >= seen.len();
    if !(is_long && are_known || seen.iter().any(|it| !it.is_ascii())) {
        return None;
    }
    // A word that no sample has belongs here if it is named beside one that they have.
    let is_elsewhere = |word: &str| {
        draft.values.iter().any(|it| it.fixed_text() == Some(word) || it.words().contains(&word))
    };
    let is_beside = |word: &str| {
        clues
            .statement
            .about_inputs()
            .any(|it| is_in(&it.text, word) && seen.iter().any(|own| is_in(&it.text, own)))
    };
    let others = literals
        .iter()
        .copied()
        .filter(|it| it.len() > 1 && is_beside(it) && !is_elsewhere(it))
        .sorted();
    Some(seen.iter().copied().chain(others).map(str::to_owned).collect())
}

/// For words of digits and signs that are all built alike, such as `12:30` and `2024-02-29`.
fn pattern(value: &Value, statement: &ProblemStatement, findings: &mut Findings) -> Option<String> {
    pattern!(PART = r"\d+|[A-Za-z]+|[^\dA-Za-z]");
    pattern!(PADS = r"(?i)hh:mm|前导 ?[0零]|补 ?[0零]|两位|leading zero|two digits");
    let words = value
        .words()
        .map(|it| PART.find_iter(it).map(|it| it.as_str()).collect_vec())
        .collect_vec();
    let class = |part: &&str| {
        (part.starts_with(|it: char| it.is_ascii_digit()), part.starts_with(char::is_alphabetic))
    };
    let classes =
        words.iter().map(|it| it.iter().map(class).collect_vec()).all_equal_value().ok()?;
    if !classes.contains(&(true, false)) || !classes.contains(&(false, false)) {
        return None;
    }
    let column =
        |at: usize| words.iter().map(move |it| it[at]).unique().map(str::to_owned).collect_vec();
    let is_digits = |at: &usize| classes[*at].0;
    let signs = (0..classes.len()).filter(|it| !is_digits(it)).flat_map(column).unique().join("");
    let numbers = (0..classes.len()).filter(is_digits).map(column).collect_vec();
    if let Some(date) = super::dates::in_one_word(&numbers, &signs, statement, findings) {
        return Some(date);
    }
    let part = |at: usize| {
        let seen = column(at);
        let (shortest, longest) =
            seen.iter().map(String::len).minmax().into_option().unwrap_or_default();
        let most = if at == 0 { 23 } else { 59 };
        let is_padded = seen.iter().any(|it| it.len() > 1 && it.starts_with('0'));
        match longest {
            _ if !is_digits(&at) => choice(&seen),
            ..=2 if signs == ":"
                && seen.iter().all(|it| it.parse().is_ok_and(|it: u32| it <= most)) =>
            {
                let least = match shortest {
                    1 => "0",
                    _ if is_padded || at > 0 || statement.says(&PADS) => "00",
                    _ => "10",
                };
                format!("{least}..{most}")
            }
            _ if is_padded || longest > MOST_DIGITS => format!("[0-9]{{{longest}}}"),
            _ if seen.iter().any(|it| it == "0") => format!("0..{}", "9".repeat(longest)),
            _ => format!("1{}..{}", "0".repeat(shortest - 1), "9".repeat(longest)),
        }
    };
    Some((0..classes.len()).map(part).join(""))
}

/// Joins a repeat and its one line into a grid, over which a rule such as `once` can hold.
fn make_a_grid(draft: &mut InputDraft, row: usize) -> Option<()> {
    let (Content::Repeat(rows, _), Content::Forms(forms)) =
        (&draft.rows[row - 1].content, &draft.rows[row].content)
    else {
        return None;
    };
    let is_alone = draft.rows.get(row + 1).is_none_or(|it| it.depth < draft.rows[row].depth);
    let index = *forms.iter().flatten().exactly_one().ok().filter(|_| is_alone)?;
    let (rows, value) = (rows.clone(), &mut draft.values[index]);
    match (&mut value.kind, &value.extents[..]) {
        (_, [Extent::Of(..)]) => value.extents.insert(0, rows),
        (Kind::Letters { first: "", length: length @ Extent::Of(..), .. }, []) => {
            value.extents = vec![rows, std::mem::replace(length, Extent::Fixed(1))];
            value.rules.push("joined".into());
        }
        _ => return None,
    }
    draft.rows.remove(row - 1);
    draft.rows[row - 1].depth -= 1;
    draft.values.iter_mut().filter(|it| it.row >= row).for_each(|it| it.row -= 1);
    Some(())
}
