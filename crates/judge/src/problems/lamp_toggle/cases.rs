//! The inputs of lamp-toggle: how they are made, and what the statement allows.

use common::Problem;
use common::arithmetic::gcd;
use lamp_toggle::{LampToggle, Operation};

use super::{MAX_LAMP, MAX_OPERATIONS, MILLION, Pair, pair};
use crate::model::{Dice, LEAST, MOST, Message, Probe, Recipe};
use crate::problems::one_a_line;
use crate::problems::strict::{Violation, require, within};

pub const EDGES: &[Recipe] = &[
    (
        message!("the first lamp"),
        &[("whole", LEAST), ("decimals", LEAST), ("t", LEAST), ("groups", LEAST)],
    ),
    (
        message!("the decimals add up"),
        &[("whole", LEAST), ("decimals", &[1]), ("eighths", &[4]), ("t", &[2]), ("groups", LEAST)],
    ),
    (
        message!("just short of a lamp"),
        &[
            ("whole", MOST),
            ("decimals", MOST),
            ("millionths", MOST),
            ("t", LEAST),
            ("groups", LEAST),
        ],
    ),
    (
        message!("lamps put out one by one"),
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

pub const LIMITS: &[Recipe] = &[
    (message!("most operations and toggles"), &[("t", &[400]), ("groups", MOST), ("group", LEAST)]),
    (
        message!("the last lamp"),
        &[("whole", &[800]), ("decimals", LEAST), ("t", MOST), ("groups", LEAST)],
    ),
    (
        message!("the last lamp but one"),
        &[("whole", &[17]), ("decimals", LEAST), ("t", MOST), ("groups", LEAST)],
    ),
    (
        message!("one operation short of the most"),
        &[("t", LEAST), ("groups", MOST), ("group", LEAST)],
    ),
    (
        message!("the longest operations"),
        &[("whole", &[1]), ("decimals", &[1]), ("eighths", &[7]), ("t", MOST), ("groups", LEAST)],
    ),
    (
        message!("the largest step"),
        &[
            ("whole", MOST),
            ("decimals", MOST),
            ("millionths", MOST),
            ("t", MOST),
            ("groups", LEAST),
        ],
    ),
];

/// Doubles round 8.2 × 15 down to lamp 122, where it is exactly 123.
pub const PROBES: &[Probe] = &[Probe { input: "2\n8.200000 15\n8.200000 14\n", warning: None }];

pub const NARROWER: &[(&str, Message)] = &[
    ("the number of operations", message!("n from 1 to 5000")),
    ("a step of", message!("a step from 1 to below 1000, with six decimals")),
    ("the number of toggles", message!("t from 1 to 2000000")),
    ("at most", message!("a sum of all t from 1 to 2000000")),
    ("lamps below", message!("a × t to be 2000000 at most")),
];

pub fn generate(dice: &mut Dice<'_>) -> String {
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

pub fn write_back(operations: &Vec<Operation>) -> Result<String, Violation> {
    within(1, "n", operations.len() as u64, 1..=MAX_OPERATIONS)?;
    let mut total = 0;
    for (line, operation) in (2..).zip(operations) {
        let billionths = operation.step().in_billionths();
        require(
            line,
            billionths < 1000 * 1_000_000_000 && billionths % 1000 == 0,
            message!("a step below 1000, with six decimals"),
        )?;
        let (step, toggles) = pair(operation);
        within(line, "t", toggles, 1..=MAX_LAMP)?;
        require(
            line,
            step * toggles <= MAX_LAMP * MILLION,
            message!("a × t to be 2000000 at most"),
        )?;
        total += toggles;
        within(line, message!("a sum of all t"), total, 1..=MAX_LAMP)?;
    }
    let lit = LampToggle::default().solve(operations).count();
    require(1, lit == 1, message!("exactly one lamp lit at the end, found {lit}", lit))?;
    Ok(written(operations.iter().map(pair)))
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
