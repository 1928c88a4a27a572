//! Telling which of the statement's names is which value. The program's names often differ from
//! those, so the order in which they come counts for most.

use itertools::Itertools;

use super::draft::{Content, Extent, InputDraft};
use super::program::last_name;
use super::statement::{Mention, ONE, Operand, ProblemStatement, Rank, StatedName};

/// Words of the notation, and what would make a name hard to read.
const RESERVED: [&str; 9] = ["index", "repeat", "total", "min", "max", "len", "and", "or", "date"];

/// Names every value, and says how well the statement's names suit them.
pub fn name_values(draft: &mut InputDraft, statement: &ProblemStatement) -> i32 {
    let mut plain = Vec::new();
    let mut in_commands = Vec::new();
    for row in draft.rows.clone() {
        let Content::Forms(forms) = row.content else { continue };
        for form in &forms {
            let tag = form
                .first()
                .and_then(|&it| draft.values[it].fixed_text())
                .filter(|_| forms.len() > 1);
            match tag.map(|tag| statement.arguments_of(tag, form.len() - 1)) {
                Some(names) => {
                    in_commands.extend(form[1..].iter().copied().zip(names.unwrap_or_default()))
                }
                None => plain.extend(form.iter().filter(|&&it| !draft.values[it].name.is_empty())),
            }
        }
    }
    let is_free =
        |it: &&Mention| in_commands.iter().all(|(_, name)| *name != it.name) || it.is_a_count;
    let mentions = statement.mentions.iter().filter(is_free).collect_vec();
    let (score, pairs) =
        aligned(&plain, &mentions, |value, mention| suitability(draft, value, mention, statement));
    for (value, name) in
        pairs.into_iter().map(|(value, it)| (value, it.name.clone())).chain(in_commands)
    {
        draft.values[value].called = Some(name);
    }
    // A name that stands only among the limits may be the program's too.
    for name in statement.bounds.iter().flat_map(|it| it.names()).unique() {
        let is_taken = draft.values.iter().flat_map(|it| &it.called).any(|it| it.base == name.base);
        let same = draft.values.iter_mut().find(|it| {
            it.called.is_none() && last_name(&it.variable).eq_ignore_ascii_case(&name.text())
        });
        same.filter(|_| !is_taken && !name.base.is_empty())
            .into_iter()
            .for_each(|it| it.called = Some(name.clone()));
    }
    let mut taken = Vec::from(RESERVED.map(String::from));
    let named = (0..draft.values.len()).filter(|&it| !draft.values[it].name.is_empty());
    for index in named.sorted_by_key(|&it| draft.values[it].called.is_none()) {
        let value = &mut draft.values[index];
        let own = Some(last_name(&value.variable)).filter(|it| {
            it.starts_with(char::is_alphabetic)
                && it.chars().all(|it| it.is_alphanumeric() || it == '_')
        });
        let stem = value.called.as_ref().map_or(own.unwrap_or("x").to_owned(), StatedName::text);
        let mut names =
            [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}{number}")));
        value.name = names.find(|it| !taken.contains(it)).unwrap_or_default();
        taken.push(value.name.clone());
    }
    score
}

/// The pairs, in order on both sides, whose scores add up to most.
fn aligned<'a>(
    values: &[usize],
    mentions: &[&'a Mention],
    score: impl Fn(usize, &Mention) -> i32,
) -> (i32, Vec<(usize, &'a Mention)>) {
    let mut best = vec![(0, Vec::new()); mentions.len() + 1];
    for &value in values {
        let before = best.clone();
        for (at, &mention) in mentions.iter().enumerate() {
            let paired = (
                before[at].0 + score(value, mention),
                [&before[at].1[..], &[(value, mention)]].concat(),
            );
            // Of equals the last wins, which is the one that pairs earliest.
            let options = [paired, best[at].clone(), before[at + 1].clone()];
            best[at + 1] = options.into_iter().max_by_key(|it| it.0).unwrap_or_default();
        }
    }
    best.pop().unwrap_or_default()
}

fn suitability(
    draft: &InputDraft,
    index: usize,
    mention: &Mention,
    statement: &ProblemStatement,
) -> i32 {
    let (value, name) = (&draft.values[index], &mention.name);
    let numbers: Option<Vec<f64>> = value.words().map(|it| it.parse().ok()).collect();
    let is_it = |operand: Option<&Operand>| matches!(operand, Some(Operand::Value(it)) if it.text() == name.text());
    let (mut is_limited, mut is_broken) = (false, false);
    for bound in statement.bounds.iter().filter(|it| it.rank == Rank::Full) {
        let sides = [(&bound.lower, &bound.upper, 1.0), (&bound.upper, &bound.lower, -1.0)];
        for (_, limit, sign) in sides.into_iter().filter(|it| is_it(it.0.alone())) {
            let breaks = |limit: i128| {
                numbers.as_ref().is_none_or(|all| {
                    all.iter().any(|it| (it - limit as f64 / ONE as f64) * sign > 1e-7)
                })
            };
            (is_limited, is_broken) = (true, is_broken || limit.value.is_some_and(breaks));
        }
    }
    let counts = |extent: &&Extent| {
        matches!(extent, Extent::Of(it, ..) if *it == index)
            || matches!(extent, Extent::Product(a, b) if *a == index || *b == index)
    };
    let is_its_length = |it: usize| {
        it > index
            && draft.values[it]
                .words()
                .map(|it| it.len().to_string())
                .dedup()
                .eq(value.words().dedup())
    };
    let is_a_count = (0..draft.values.len())
        .any(|it| draft.extents_of(it).iter().any(counts) || is_its_length(it));
    let is_many = !draft.extents_of(index).is_empty();
    let points = [
        (true, 2),
        (is_limited, 2),
        (is_broken, -5),
        (last_name(&value.variable).eq_ignore_ascii_case(&name.text()), 1),
        (name.is_many && is_many, 2),
        (name.is_many && !is_many && numbers.is_some(), -3),
        (!name.is_many && !value.extents.is_empty(), -1),
        (mention.is_a_count && is_a_count, 3),
        (mention.is_a_count && (!value.extents.is_empty() || numbers.is_none()), -5),
        (mention.is_a_count && !is_a_count && is_many, -2),
    ];
    points.into_iter().filter(|it| it.0).map(|it| it.1).sum()
}
