//! The edge and limit cases that any description has.

use itertools::Itertools;

use super::graphs::PARENT;
use super::syntax::{Labels, Piece, Range, Statement, flattened};
use super::text::Text;
use crate::model::{LEAST, Loading, MOST, NEXT_TO_MOST, Recipe};

/// Of the sizes, how many get a case in which they alone are small.
const SINGLED_OUT: usize = 3;

/// A description's dice, by what they decide.
#[derive(Default)]
struct AllDice<'a> {
    /// Each with its name.
    sizes: Vec<(&'a str, &'a str)>,
    numbers: Vec<&'a Labels>,
    others: Vec<&'a str>,
}

pub fn all(statements: &[Statement], size_names: &[Text]) -> (Vec<Recipe>, Vec<Recipe>) {
    let dice = AllDice::of(statements, size_names);
    let sizes = |values| dice.sizes.iter().map(|&(_, label)| (label, values)).collect_vec();
    let values = |sign, below, above| {
        let numbers = dice
            .numbers
            .iter()
            .flat_map(|it| [(&*it.sign, sign), (&it.below, below), (&it.above, above)]);
        numbers
            .chain(dice.others.iter().chain([&PARENT]).map(|&label| (label, above)))
            .collect_vec()
    };
    let (lowest, highest) = (values(MOST, MOST, LEAST), values(LEAST, LEAST, MOST));
    let loading = |parts: &[&[(&str, &'static [u64])]]| -> Loading {
        parts.concat().into_iter().map(|(label, values)| (label.into(), values.into())).collect()
    };

    let edges = vec![
        (message!("the least sizes and lowest values"), loading(&[&sizes(LEAST), &lowest])),
        (message!("the least sizes and highest values"), loading(&[&sizes(LEAST), &highest])),
        (message!("the lowest values"), loading(&[&lowest])),
        (message!("the highest values"), loading(&[&highest])),
        (message!("the values nearest 0"), loading(&[&values(LEAST, LEAST, LEAST)])),
        (
            message!("the highest and lowest in turn"),
            loading(&[&values(&[0, 1], MOST, &[u64::MAX, 0])]),
        ),
    ];
    let mut limits = vec![
        (message!("the largest sizes"), loading(&[&sizes(MOST)])),
        (message!("the largest sizes and highest values"), loading(&[&sizes(MOST), &highest])),
        (message!("the largest sizes and lowest values"), loading(&[&sizes(MOST), &lowest])),
        (message!("one short of the largest sizes"), loading(&[&sizes(NEXT_TO_MOST)])),
    ];
    for &(name, label) in dice.sizes.iter().take(SINGLED_OUT).filter(|_| dice.sizes.len() > 1) {
        let name = common::text::visible(name);
        limits.push((
            message!("the least `{name}`, with the other sizes largest"),
            loading(&[&[(label, LEAST)], &sizes(MOST)]),
        ));
    }
    (edges, limits)
}

impl<'a> AllDice<'a> {
    fn of(statements: &'a [Statement], size_names: &[Text]) -> Self {
        let mut dice = Self::default();
        for statement in flattened(statements) {
            let fields = match statement {
                Statement::Repeat(repeat) => {
                    dice.count(&repeat.count);
                    continue;
                }
                Statement::Line(forms) => {
                    dice.others.extend((forms.len() > 1).then(|| &*forms[0].fields[0].source));
                    forms.iter().flat_map(|form| &form.fields)
                }
            };
            for field in fields {
                field.counts.iter().for_each(|count| dice.count(count));
                let size = field
                    .name
                    .as_ref()
                    .filter(|name| size_names.contains(name) && field.number().is_some());
                for piece in &field.pieces {
                    match (piece, size) {
                        (Piece::Number(range), Some(name)) => {
                            dice.sizes.push((name, &range.labels.above))
                        }
                        (Piece::Number(range), None) => dice.numbers.push(&range.labels),
                        (Piece::Choice { label, .. }, _) => dice.others.push(label),
                        (Piece::Date { years, labels, .. }, _) => {
                            dice.numbers.push(&years.labels);
                            dice.others.extend(labels.iter().map(String::as_str));
                        }
                        (Piece::Letters { length, label, .. }, _) => {
                            dice.count(length);
                            dice.others.push(label);
                        }
                    }
                }
            }
        }
        dice
    }

    fn count(&mut self, count: &'a Range) {
        self.sizes.extend(count.is_open.then_some((&*count.source, &*count.labels.above)));
    }
}
