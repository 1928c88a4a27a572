//! What people get wrong in lamp-toggle.

use common::Problem;
use common::bits::Bits;
use lamp_toggle::{LampToggle, Operation};

use super::cases::{MAX_LAMP, MAX_OPERATIONS, MILLION, Pair};
use crate::model::{Category, Label};
use crate::problems::format::one_a_line;
use crate::problems::known::Mistakes;

pub fn list(known: &mut Mistakes<LampToggle>) {
    let mut toggles = |id: Label, advice, lamps: fn(Pair) -> Box<dyn Iterator<Item = u64>>| {
        let lit = move |operations: &Vec<Operation>| {
            let mut is_lit = Bits::zeros(2 * MAX_LAMP as usize + 2000);
            for lamp in operations.iter().map(pair).flat_map(lamps) {
                is_lit.toggle(lamp as usize);
            }
            is_lit.ones().collect::<Vec<usize>>()
        };
        let example = move |operations: &Vec<Operation>| one_a_line(lit(operations).first());
        known.resembles(id, advice, example, move |operations, output| {
            reports(&lit(operations), output)
        });
    };
    toggles(
        Label::new("casts-before-multiplying", || message!("Decimals dropped before multiplying")),
        message!(
            "The decimals of a are dropped before it is multiplied, as `(int)a * k` does. \
         Multiply first: `(int)(a * k)`."
        ),
        |(a, t)| Box::new((1..=t).map(move |k| a / MILLION * k)),
    );
    toggles(
        Label::new("rounds-to-the-nearest-lamp", || message!("Rounded to the nearest lamp")),
        message!("Products are rounded to the nearest lamp. They should be rounded down."),
        |(a, t)| Box::new((1..=t).map(move |k| (a * k + MILLION / 2) / MILLION)),
    );
    toggles(
        Label::new("rounds-up", || message!("Rounded up")),
        message!("Products are rounded up. They should be rounded down."),
        |(a, t)| Box::new((1..=t).map(move |k| (a * k).div_ceil(MILLION))),
    );
    toggles(
        Label::new("stops-one-toggle-short", || message!("One toggle too few")),
        message!(
            "The last toggle of each operation is missed. The factor should run from 1 to t, both \
         included."
        ),
        |(a, t)| Box::new((1..t).map(move |k| a * k / MILLION)),
    );
    toggles(
        Label::new("counts-from-0", || message!("Counting from 0")),
        message!("The factor runs from 0 to t - 1. It should run from 1 to t."),
        |(a, t)| Box::new((0..t).map(move |k| a * k / MILLION)),
    );
    toggles(
        Label::new("single-precision", || message!("Too few digits in a float"))
            .of(Category::Precision),
        message!(
            "The products are worked out in `float`, which holds only about seven digits. Use \
         `double`, or whole millionths."
        ),
        |(a, t)| {
            Box::new((1..=t).map(move |k| ((a as f64 / MILLION as f64) as f32 * k as f32) as u64))
        },
    );
    known.prints(
        Label::new("never-turns-a-lamp-off", || message!("Lamps are never turned off")),
        message!(
            "Lamps are only ever turned on. A lamp that is on should go off when it is toggled \
         again."
        ),
        |operations| {
            one_a_line(operations.iter().filter_map(|operation| operation.lamps().next()).min())
        },
    );

    let words = |lamp: u64| message!("lamp {lamp}");
    known.overflows(
        Label::new("too-few-lamps", || message!("Too little room for the lamps")),
        MAX_LAMP,
        words,
        |operations| LampToggle::default().solve(operations).lit().sum::<u32>().into(),
    );
    known.overflows(
        Label::new("too-few-lamps", || message!("Too little room for the lamps")),
        MAX_LAMP,
        words,
        |operations| operations.iter().map(Operation::last_lamp).max().unwrap_or(0).into(),
    );
    known.overflows(
        Label::new("too-little-room-for-operations", || {
            message!("Too little room for the operations")
        }),
        MAX_OPERATIONS,
        |count| plural!(count, "{count} operation", "{count} operations"),
        |operations| operations.len() as u64,
    );
}

/// Whether `output` is one of the ways in which programs report these lit lamps.
pub fn reports(lit: &[usize], output: &str) -> bool {
    let Ok(found) =
        output.split_ascii_whitespace().map(str::parse).collect::<Result<Vec<usize>, _>>()
    else {
        return lit.iter().all(|&lamp| lamp == 0) && output.trim() == "-1";
    };
    let real = lit.strip_prefix(&[0]).unwrap_or(lit);
    let exclusive_or = lit.iter().fold(0, |all, lamp| all ^ lamp);
    let singles = [lit.first(), real.first(), lit.last(), Some(&exclusive_or)];
    found == lit || found == real || matches!(&found[..], [lamp] if singles.contains(&Some(lamp)))
}

fn pair(operation: &Operation) -> Pair {
    ((operation.step().in_billionths() / 1000) as u64, operation.toggles().into())
}
