//! alkane-isomer: hexanes in every numbering and every order of bonds.

use alkane_isomer::{AlkaneIsomer, Molecules};
use common::text::plural;

use super::one_a_line;
use crate::compare::{self, Difference, quoted};
use crate::dice::{Dice, LEAST, MOST};
use crate::mistakes::Mistakes;
use crate::subject::{Breach, Judged, Recipe, require, right_answer, within};

const MAX_MOLECULES: u64 = 200_000;

/// Carbons 0 to 3 are a chain, and these are where carbons 4 and 5 hang in each shape.
const SHAPES: [[usize; 2]; 5] = [[3, 4], [3, 1], [3, 2], [1, 2], [1, 1]];
const METHYLPENTANES: [&str; 2] = ["2-methylpentane", "3-methylpentane"];
const DIMETHYLBUTANES: [&str; 2] = ["2,3-dimethylbutane", "2,2-dimethylbutane"];

impl Judged for AlkaneIsomer {
    const ORIGIN: &str = "Codeforces Gym 270437 A";
    const SOLUTION: &str = include_str!("../../assets/solutions/alkane-isomer.cpp");
    const EDGES: &[Recipe] = &[
        (
            "a straight chain",
            &[("molecules", LEAST), ("shape", LEAST), ("numbering", LEAST), ("order", LEAST)],
        ),
        (
            "all five, numbered in order",
            &[
                ("molecules", &[5]),
                ("shape", &[0, 1, 2, 3, 4]),
                ("numbering", LEAST),
                ("order", LEAST),
            ],
        ),
        ("all five, shuffled", &[("molecules", &[10]), ("shape", &[4, 3, 2, 1, 0])]),
        ("the two methylpentanes", &[("molecules", &[12]), ("shape", &[1, 2])]),
    ];
    const LIMITS: &[Recipe] = &[("most molecules", &[("molecules", MOST)])];

    fn generate(dice: &mut Dice<'_>) -> String {
        let molecules = dice.list("molecules", 1..=MAX_MOLECULES, |dice| {
            let [fifth, sixth] = SHAPES[dice.choice("shape", SHAPES.len())];
            let labels = permuted(*b"123456", dice.choice("numbering", 720));
            let bonds = permuted(
                [[0, 1], [1, 2], [2, 3], [fifth, 4], [sixth, 5]],
                dice.choice("order", 120),
            );
            bonds.map(|[a, b]| [labels[a].min(labels[b]), b' ', labels[a].max(labels[b]), b'\n'])
        });
        format!(
            "{}\n{}",
            molecules.len(),
            String::from_utf8_lossy(molecules.as_flattened().as_flattened())
        )
    }

    fn write_back(molecules: &Molecules<'_>) -> Result<String, Breach> {
        let count = molecules.iter().len();
        within(1, "T", count as u64, 1..=MAX_MOLECULES)?;
        let mut text = format!("{count}\n");
        for (line, [a, b]) in
            (2..).zip(molecules.iter().flat_map(|molecule| molecule.bonds().to_vec()))
        {
            require(line, a < b, "the lower atom of a bond first")?;
            text.extend([b'0' + a, b' ', b'0' + b, b'\n'].map(char::from));
        }
        Ok(text)
    }

    fn cause(_: &Molecules<'_>, &Difference { line, expected, found }: &Difference<'_>) -> String {
        format!("molecule {} is {expected}, but the output has {}", line + 1, quoted(found))
    }

    fn mistakes(known: &mut Mistakes<Self>) {
        for (pair, rule) in [
            (
                METHYLPENTANES,
                "Their bond counts are the same. In 2-methylpentane the atom with three bonds has \
                 two ends next to it; in 3-methylpentane, one.",
            ),
            (
                DIMETHYLBUTANES,
                "2,2-dimethylbutane has an atom with four bonds; 2,3-dimethylbutane has two atoms \
                 with three.",
            ),
        ] {
            let [first, second] = pair;
            known.edits(
                "swaps two names",
                &format!("{first} and {second} are swapped. {rule}"),
                move |answer| {
                    one_a_line(answer.lines().map(|name| {
                        pair.iter().position(|&one| one == name).map_or(name, |at| pair[1 - at])
                    }))
                },
            );
            for (right, wrong) in [(first, second), (second, first)] {
                let advice = format!("Every {right} is called {wrong}. {rule}");
                known.edits("merges two shapes", &advice, move |answer| {
                    answer.replace(right, wrong)
                });
            }
            known.resembles(
                "confuses two shapes",
                &format!(
                    "Only {first} and {second} are ever confused. {rule} The numbering of the \
                     atoms and the order of the bonds must make no difference."
                ),
                move |molecules| right_answer::<Self>(molecules).replace(first, second),
                move |molecules, output| {
                    compare::same_lines(
                        &output.replace(first, second),
                        &right_answer::<Self>(molecules).replace(first, second),
                    )
                },
            );
        }
        for wrong in METHYLPENTANES {
            let advice = format!(
                "Every 2,3-dimethylbutane is called {wrong}. It has two atoms with three bonds, \
                 and a methylpentane has one."
            );
            known.edits("merges two shapes", &advice, move |answer| {
                answer.replace(DIMETHYLBUTANES[0], wrong)
            });
        }
        known.edits(
            "drops the n-",
            "The straight chain is called `hexane`. Its name here is `n-hexane`.",
            |answer| answer.replace("n-h", "h"),
        );
        known.edits(
            "a space after the comma",
            "There is a space after the comma. Write `2,3-dimethylbutane`.",
            |answer| answer.replace(',', ", "),
        );
        known.edits(
            "answers only the first molecule",
            "Only the first molecule is named. The first line gives their number, T.",
            |answer| one_a_line(answer.lines().take(1)),
        );
        known.often_fails_when(
            "keeps state between molecules",
            "It is right on any one molecule, but not on several in a row. Are the bond counts \
             and the neighbours cleared between them?",
            |molecules| molecules.iter().len() > 1,
        );
        known.overflows(
            "too little room for molecules",
            MAX_MOLECULES,
            |count| plural(count, "molecule"),
            |molecules| molecules.iter().len() as u64,
        );
    }
}

/// One of the N! orders of `items`; 0 leaves them as they are.
fn permuted<T, const N: usize>(mut items: [T; N], mut index: usize) -> [T; N] {
    for place in 0..N {
        items.swap(place, place + index % (N - place));
        index /= N - place;
    }
    items
}
