//! The inputs of alkane-isomer: how they are made, and what the statement allows.

use alkane_isomer::AlkaneIsomer;
use common::Problem;

use crate::model::Dice;
use crate::problems::builtin::FixedRecipe;
use crate::problems::format::InputFormat;

pub const MAX_MOLECULES: u64 = 200_000;

/// Carbons 0 to 3 are a chain, and these are where carbons 4 and 5 hang in each shape.
const SHAPES: [[usize; 2]; 5] = [[3, 4], [3, 1], [3, 2], [1, 2], [1, 1]];

pub const EDGES: &[FixedRecipe] = &[
    (
        message!("a straight chain"),
        "molecules: least, shape: least, numbering: least, order: least",
    ),
    (
        message!("all five, numbered in order"),
        "molecules: 5, shape: 0 1 2 3 4, numbering: least, order: least",
    ),
    (message!("all five, shuffled"), "molecules: 10, shape: 4 3 2 1 0"),
    (message!("the two methylpentanes"), "molecules: 12, shape: 1 2"),
];

pub const LIMITS: &[FixedRecipe] = &[
    (message!("most molecules"), "molecules: most"),
    (message!("one molecule short of the most"), "molecules: most-1"),
];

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

pub fn format() -> InputFormat {
    // The solver holds a molecule to just these two rules.
    let promise = |text: &str| {
        let line = AlkaneIsomer::default().parse(text).err()?.line();
        Some((line, message!("no ring, and at most four bonds on an atom")))
    };
    let description = format!("T:1..{MAX_MOLECULES}\nrepeat 5*T: a:1..5 b:a+1..6");
    InputFormat::new(description).promising(promise, include_str!("promise.cpp"))
}

/// One of the N! orders of `items`; 0 leaves them as they are.
fn permuted<T, const N: usize>(mut items: [T; N], mut index: usize) -> [T; N] {
    for place in 0..N {
        items.swap(place, place + index % (N - place));
        index /= N - place;
    }
    items
}
