//! lamp-toggle: operations that cancel, all but one lamp, and that doubles get right.

use common::Problem;
use common::arithmetic::gcd;
use common::bits::Bits;
use common::text::plural;
use lamp_toggle::{LampToggle, Operation};

use super::one_a_line;
use crate::compare::{Difference, quoted};
use crate::dice::{Dice, LEAST, MOST};
use crate::mistakes::Mistakes;
use crate::subject::{Breach, Judged, Probe, Recipe, require, within};

const MILLION: u64 = 1_000_000;
const MAX_OPERATIONS: u64 = 5000;
/// The most toggles in all, and the highest lamp.
const MAX_LAMP: u64 = 2 * MILLION;

/// A step in millionths, and a number of toggles.
type Pair = (u64, u64);

impl Judged for LampToggle {
    const ORIGIN: &str = "Luogu P1161";
    const SOLUTION: &str = include_str!("../../assets/solutions/lamp-toggle.cpp");
    const PROBE: Option<Probe> = Some(Probe {
        input: "2\n8.200000 15\n8.200000 14\n",
        output: "122",
        warning: "Doubles round 8.2 × 15 down to lamp 122, where it is exactly 123. The original \
                  judge lets that through, so such inputs do not count here. To be exact, read a \
                  as a whole number of millionths.",
    });
    const EDGES: &[Recipe] = &[
        (
            "the first lamp",
            &[("whole", LEAST), ("decimals", LEAST), ("t", LEAST), ("groups", LEAST)],
        ),
        (
            "the decimals add up",
            &[
                ("whole", LEAST),
                ("decimals", &[1]),
                ("eighths", &[4]),
                ("t", &[2]),
                ("groups", LEAST),
            ],
        ),
        (
            "just short of a lamp",
            &[
                ("whole", MOST),
                ("decimals", MOST),
                ("millionths", MOST),
                ("t", LEAST),
                ("groups", LEAST),
            ],
        ),
        (
            "lamps put out one by one",
            &[
                ("whole", &[7, 1]),
                ("decimals", &[1]),
                ("eighths", &[5]),
                ("t", &[3, 6]),
                ("groups", &[1]),
                ("group", &[1]),
            ],
        ),
    ];
    const LIMITS: &[Recipe] = &[
        ("most operations and toggles", &[("t", &[400]), ("groups", MOST), ("group", LEAST)]),
        (
            "the last lamp",
            &[("whole", &[800]), ("decimals", LEAST), ("t", MOST), ("groups", LEAST)],
        ),
        (
            "the longest operations",
            &[
                ("whole", &[1]),
                ("decimals", &[1]),
                ("eighths", &[7]),
                ("t", MOST),
                ("groups", LEAST),
            ],
        ),
        (
            "the largest step",
            &[
                ("whole", MOST),
                ("decimals", MOST),
                ("millionths", MOST),
                ("t", MOST),
                ("groups", LEAST),
            ],
        ),
    ];

    fn generate(dice: &mut Dice<'_>) -> String {
        // An operation, less the same one a toggle shorter, leaves only its last lamp lit.
        let (step, toggles) = roll_pair(dice, MAX_LAMP / 2);
        let mut pairs = vec![(step, toggles)];
        pairs.extend((toggles > 1).then_some((step, toggles - 1)));
        let mut room = MAX_LAMP - (2 * toggles - 1);

        let mut places = vec![0; pairs.len()];
        dice.list("groups", 0..=MAX_OPERATIONS / 2, |dice| {
            let mut group = cancelling_group(dice, room / 2);
            let used: u64 = group.iter().map(|&(_, toggles)| toggles).sum();
            if used <= room && (pairs.len() + group.len()) as u64 <= MAX_OPERATIONS {
                room -= used;
                places.extend(group.iter().map(|_| dice.choice("place", 1000)));
                pairs.append(&mut group);
            }
        });
        places[0] = dice.choice("place", 1000);
        let mut placed: Vec<(usize, Pair)> = places.into_iter().zip(pairs).collect();
        placed.sort_by_key(|&(place, _)| place);
        written(placed.into_iter().map(|(_, pair)| pair))
    }

    fn write_back(operations: &Vec<Operation>) -> Result<String, Breach> {
        within(1, "n", operations.len() as u64, 1..=MAX_OPERATIONS)?;
        let mut total = 0;
        for (line, operation) in (2..).zip(operations) {
            let billionths = operation.step().in_billionths();
            require(
                line,
                billionths < 1000 * 1_000_000_000 && billionths % 1000 == 0,
                "a step below 1000, with six decimals",
            )?;
            let (step, toggles) = pair(operation);
            within(line, "t", toggles, 1..=MAX_LAMP)?;
            require(line, step * toggles <= MAX_LAMP * MILLION, "a × t to be 2000000 at most")?;
            total += toggles;
            within(line, "a sum of all t", total, 1..=MAX_LAMP)?;
        }
        let lit = Self::default().solve(operations).count();
        require(1, lit == 1, &format!("exactly one lamp lit at the end, found {lit}"))?;
        Ok(written(operations.iter().map(pair)))
    }

    fn cause(
        operations: &Vec<Operation>,
        &Difference { expected, found, .. }: &Difference<'_>,
    ) -> String {
        let toggles = |lamp: u32| {
            operations.iter().flat_map(Operation::lamps).filter(|&other| other == lamp).count()
        };
        match (expected.parse::<u32>(), found.parse()) {
            (Ok(lit), Ok(lamp)) if lit != lamp => {
                format!(
                    "lamp {lit} is left lit, but the output has lamp {lamp}, which is toggled {}",
                    plural(toggles(lamp), "time")
                )
            }
            _ => {
                format!("the answer is {}, but the output has {}", quoted(expected), quoted(found))
            }
        }
    }

    fn mistakes(known: &mut Mistakes<Self>) {
        let mut toggles = |name, advice, lamps: fn(Pair) -> Box<dyn Iterator<Item = u64>>| {
            let lit = move |operations: &Vec<Operation>| {
                let mut is_lit = Bits::zeros(2 * MAX_LAMP as usize + 2000);
                for lamp in operations.iter().map(pair).flat_map(lamps) {
                    is_lit.toggle(lamp as usize);
                }
                is_lit.ones().collect::<Vec<usize>>()
            };
            let example = move |operations: &Vec<Operation>| one_a_line(lit(operations).first());
            known.resembles(name, advice, example, move |operations, output| {
                reports(&lit(operations), output)
            });
        };
        toggles(
            "casts before multiplying",
            "The decimals of a are dropped before it is multiplied, as `(int)a * k` does. \
             Multiply first: `(int)(a * k)`.",
            |(a, t)| Box::new((1..=t).map(move |k| a / MILLION * k)),
        );
        toggles(
            "rounds to the nearest lamp",
            "Products are rounded to the nearest lamp. They should be rounded down.",
            |(a, t)| Box::new((1..=t).map(move |k| (a * k + MILLION / 2) / MILLION)),
        );
        toggles("rounds up", "Products are rounded up. They should be rounded down.", |(a, t)| {
            Box::new((1..=t).map(move |k| (a * k).div_ceil(MILLION)))
        });
        toggles(
            "stops one toggle short",
            "The last toggle of each operation is missed. The factor should run from 1 to t, both \
             included.",
            |(a, t)| Box::new((1..t).map(move |k| a * k / MILLION)),
        );
        toggles(
            "counts from 0",
            "The factor runs from 0 to t - 1. It should run from 1 to t.",
            |(a, t)| Box::new((0..t).map(move |k| a * k / MILLION)),
        );
        toggles(
            "single precision",
            "The products are worked out in `float`, which holds only about seven digits. Use \
             `double`, or whole millionths.",
            |(a, t)| {
                Box::new(
                    (1..=t).map(move |k| ((a as f64 / MILLION as f64) as f32 * k as f32) as u64),
                )
            },
        );
        known.prints(
            "never turns a lamp off",
            "Lamps are only ever turned on. A lamp that is on should go off when it is toggled \
             again.",
            |operations| {
                one_a_line(operations.iter().filter_map(|operation| operation.lamps().next()).min())
            },
        );

        let words = |lamp| format!("lamp {lamp}");
        known.overflows("too few lamps", MAX_LAMP, words, |operations| {
            Self::default().solve(operations).lit().sum::<u32>().into()
        });
        known.overflows("too few lamps", MAX_LAMP, words, |operations| {
            operations.iter().map(Operation::last_lamp).max().unwrap_or(0).into()
        });
        known.overflows(
            "too little room for operations",
            MAX_OPERATIONS,
            |count| plural(count, "operation"),
            |operations| operations.len() as u64,
        );
    }
}

fn roll_pair(dice: &mut Dice<'_>, most_toggles: u64) -> Pair {
    let whole = dice.amount("whole", 1..=999);
    // `t` comes before the decimals, so that it keeps its place on the tape when they change kind.
    let toggles = dice.amount("t", 1..=(MAX_LAMP / whole).min(most_toggles).max(1));
    let millionths = match dice.choice("decimals", 3) {
        0 => 0,
        1 => dice.choice("eighths", 8) as u64 * MILLION / 8,
        _ => dice.amount("millionths", 0..=MILLION - 1),
    };
    let step = whole * MILLION + millionths;
    // Doubles slip only on a product that is whole, and only if they do not hold the step exactly.
    let period = MILLION / gcd(millionths, MILLION);
    let safe = if period.is_power_of_two() { u64::MAX } else { period - 1 };
    (step, toggles.min(safe).min(MAX_LAMP * MILLION / step))
}

/// Operations that together change no lamp.
fn cancelling_group(dice: &mut Dice<'_>, most_toggles: u64) -> Vec<Pair> {
    let (step, toggles) = roll_pair(dice, most_toggles);
    let short = toggles.min(8).min((1000 * MILLION - 1) / step);
    match dice.choice("group", 2) {
        0 => vec![(step, toggles); 2],
        _ => {
            (1..=short).map(|k| (step * k / MILLION * MILLION, 1)).chain([(step, short)]).collect()
        }
    }
}

fn pair(operation: &Operation) -> Pair {
    ((operation.step().in_billionths() / 1000) as u64, operation.toggles().into())
}

fn written(pairs: impl ExactSizeIterator<Item = Pair>) -> String {
    let count = pairs.len();
    format!(
        "{count}\n{}",
        one_a_line(pairs.map(|(step, toggles)| format!(
            "{}.{:06} {toggles}",
            step / MILLION,
            step % MILLION
        )))
    )
}

/// Whether `output` is one of the ways in which programs report these lit lamps.
fn reports(lit: &[usize], output: &str) -> bool {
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
