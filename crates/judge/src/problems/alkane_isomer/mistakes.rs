//! What people get wrong in alkane-isomer.

use alkane_isomer::AlkaneIsomer;

use super::cases::MAX_MOLECULES;
use crate::model::{Label, compare};
use crate::problems::format::one_a_line;
use crate::problems::known::{Mistakes, right_answer};

pub fn list(known: &mut Mistakes<AlkaneIsomer>) {
    for (pair, rule) in [
        (
            METHYLPENTANES,
            message!(
                "Their bond counts are the same. In 2-methylpentane the atom with three bonds has \
             two ends next to it; in 3-methylpentane, one."
            ),
        ),
        (
            DIMETHYLBUTANES,
            message!(
                "2,2-dimethylbutane has an atom with four bonds; 2,3-dimethylbutane has two atoms \
             with three."
            ),
        ),
    ] {
        let [first, second] = pair;
        known.edits(
            Label::new("swaps-two-names", || message!("Two names swapped")),
            message!("{first} and {second} are swapped. {rule}"),
            move |answer| {
                one_a_line(answer.lines().map(|name| {
                    pair.iter().position(|&one| one == name).map_or(name, |at| pair[1 - at])
                }))
            },
        );
        for (right, wrong) in [(first, second), (second, first)] {
            let advice = message!("Every {right} is called {wrong}. {rule}");
            known.edits(
                Label::new("merges-two-shapes", || message!("Two shapes get one name")),
                advice,
                move |answer| answer.replace(right, wrong),
            );
        }
        known.resembles(
            Label::new("confuses-two-shapes", || message!("Two shapes confused")),
            message!(
                "Only {first} and {second} are ever confused. {rule} The numbering of the \
                 atoms and the order of the bonds must make no difference."
            ),
            move |molecules| right_answer::<AlkaneIsomer>(molecules).replace(first, second),
            move |molecules, output| {
                compare::same_lines(
                    &output.replace(first, second),
                    &right_answer::<AlkaneIsomer>(molecules).replace(first, second),
                )
            },
        );
    }
    for wrong in METHYLPENTANES {
        let advice = message!(
            "Every 2,3-dimethylbutane is called {wrong}. It has two atoms with three bonds, \
             and a methylpentane has one."
        );
        known.edits(
            Label::new("merges-two-shapes", || message!("Two shapes get one name")),
            advice,
            move |answer| answer.replace(DIMETHYLBUTANES[0], wrong),
        );
    }
    known.edits(
        Label::new("drops-the-n", || message!("n- is missing")),
        message!("The straight chain is called `hexane`. Its name here is `n-hexane`."),
        |answer| answer.replace("n-h", "h"),
    );
    known.edits(
        Label::new("a-space-after-the-comma", || message!("A space after the comma")),
        message!("There is a space after the comma. Write `2,3-dimethylbutane`."),
        |answer| answer.replace(',', ", "),
    );
    known.edits(
        Label::new("answers-only-the-first-molecule", || {
            message!("Only the first molecule is named")
        }),
        message!("Only the first molecule is named. The first line gives their number, T."),
        |answer| one_a_line(answer.lines().take(1)),
    );
    known.often_fails_when(
        Label::new("keeps-state-between-molecules", || message!("Not cleared between molecules")),
        message!(
            "It is right on any one molecule, but not on several in a row. Are the bond counts \
         and the neighbours cleared between them?"
        ),
        |molecules| molecules.iter().len() > 1,
    );
    known.overflows(
        Label::new("too-little-room-for-molecules", || {
            message!("Too little room for the molecules")
        }),
        MAX_MOLECULES,
        |count| plural!(count, "{count} molecule", "{count} molecules"),
        |molecules| molecules.iter().len() as u64,
    );
}

const METHYLPENTANES: [&str; 2] = ["2-methylpentane", "3-methylpentane"];

const DIMETHYLBUTANES: [&str; 2] = ["2,3-dimethylbutane", "2,2-dimethylbutane"];
