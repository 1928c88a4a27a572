//! The inputs of alkane-isomer: how they are made, and what the statement allows.

use alkane_isomer::Molecules;

use super::MAX_MOLECULES;
use crate::model::{Dice, LEAST, MOST, Message, NEXT_TO_MOST, Recipe};
use crate::problems::strict::{Violation, require, within};

/// Carbons 0 to 3 are a chain, and these are where carbons 4 and 5 hang in each shape.
const SHAPES: [[usize; 2]; 5] = [[3, 4], [3, 1], [3, 2], [1, 2], [1, 1]];

pub const EDGES: &[Recipe] = &[
    (
        message!("a straight chain"),
        &[("molecules", LEAST), ("shape", LEAST), ("numbering", LEAST), ("order", LEAST)],
    ),
    (
        message!("all five, numbered in order"),
        &[("molecules", &[5]), ("shape", &[0, 1, 2, 3, 4]), ("numbering", LEAST), ("order", LEAST)],
    ),
    (message!("all five, shuffled"), &[("molecules", &[10]), ("shape", &[4, 3, 2, 1, 0])]),
    (message!("the two methylpentanes"), &[("molecules", &[12]), ("shape", &[1, 2])]),
];

pub const LIMITS: &[Recipe] = &[
    (message!("most molecules"), &[("molecules", MOST)]),
    (message!("one molecule short of the most"), &[("molecules", NEXT_TO_MOST)]),
];

pub const NARROWER: &[(&str, Message)] =
    &[("the number of molecules", message!("T from 1 to 200000"))];

pub fn generate(dice: &mut Dice<'_>) -> String {
    let molecules = dice.list("molecules", 1..=MAX_MOLECULES, |dice| {
        let [fifth, sixth] = SHAPES[dice.choice("shape", SHAPES.len())];
        let labels = permuted(*b"123456", dice.choice("numbering", 720));
        let bonds =
            permuted([[0, 1], [1, 2], [2, 3], [fifth, 4], [sixth, 5]], dice.choice("order", 120));
        bonds.map(|[a, b]| [labels[a].min(labels[b]), b' ', labels[a].max(labels[b]), b'\n'])
    });
    format!(
        "{}\n{}",
        molecules.len(),
        String::from_utf8_lossy(molecules.as_flattened().as_flattened())
    )
}

pub fn write_back(molecules: &Molecules) -> Result<String, Violation> {
    let count = molecules.iter().len();
    within(1, "T", count as u64, 1..=MAX_MOLECULES)?;
    let mut text = format!("{count}\n");
    for (line, [a, b]) in (2..).zip(molecules.iter().flat_map(|molecule| molecule.bonds().to_vec()))
    {
        require(line, a < b, message!("the lower atom of a bond first"))?;
        text.extend([b'0' + a, b' ', b'0' + b, b'\n'].map(char::from));
    }
    Ok(text)
}

/// One of the N! orders of `items`; 0 leaves them as they are.
fn permuted<T, const N: usize>(mut items: [T; N], mut index: usize) -> [T; N] {
    for place in 0..N {
        items.swap(place, place + index % (N - place));
        index /= N - place;
    }
    items
}
