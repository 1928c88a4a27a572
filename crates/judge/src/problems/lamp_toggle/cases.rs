//! The inputs of lamp-toggle: how they are made, and what the statement allows.

use common::Problem;
use common::arithmetic::gcd;
use lamp_toggle::LampToggle;

use crate::model::{Dice, Probe};
use crate::problems::builtin::FixedRecipe;
use crate::problems::format::{InputFormat, one_a_line};

pub const MILLION: u64 = 1_000_000;
/// Of a step.
const MAX_WHOLE: u64 = 999;
pub const MAX_OPERATIONS: u64 = 5000;
/// The most toggles in all, and the highest lamp.
pub const MAX_LAMP: u64 = 2 * MILLION;

/// A step in millionths, and a number of toggles.
pub type Pair = (u64, u64);

pub const EDGES: &[FixedRecipe] = &[
    (message!("the first lamp"), "whole: least, decimals: least, t: least, groups: least"),
    (message!("the decimals add up"), "whole: least, decimals: 1, eighths: 4, t: 2, groups: least"),
    (
        message!("just short of a lamp"),
        "whole: most, decimals: most, millionths: most, t: least, groups: least",
    ),
    (
        message!("lamps put out one by one"),
        "whole: 7 1, decimals: 1, eighths: 5, t: 3 6, groups: 1, group: 1",
    ),
];

pub const LIMITS: &[FixedRecipe] = &[
    (message!("most operations and toggles"), "t: 400, groups: most, group: least"),
    (message!("the last lamp"), "whole: 800, decimals: least, t: most, groups: least"),
    (message!("the last lamp but one"), "whole: 17, decimals: least, t: most, groups: least"),
    (message!("one operation short of the most"), "t: least, groups: most, group: least"),
    (
        message!("the longest operations"),
        "whole: 1, decimals: 1, eighths: 7, t: most, groups: least",
    ),
    (
        message!("the largest step"),
        "whole: most, decimals: most, millionths: most, t: most, groups: least",
    ),
];

/// Doubles round 8.2 × 15 down to lamp 122, where it is exactly 123.
pub const PROBES: &[Probe] = &[Probe { input: "2\n8.200000 15\n8.200000 14\n", warning: None }];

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

pub fn format() -> InputFormat {
    let promise = |text: &str| {
        pattern!(SIX_DECIMALS = r"\.\d{6} ");
        if let Some(line) = text.lines().skip(1).position(|it| !SIX_DECIMALS.is_match(it)) {
            return Some((line + 2, message!("a step with six decimals")));
        }
        let solver = LampToggle::default();
        let lit = solver.parse(text).map_or(0, |operations| solver.solve(&operations).count());
        (lit != 1).then(|| (1, message!("exactly one lamp lit at the end, found {lit}")))
    };
    let operation = format!(
        "a:1..{MAX_WHOLE}.999999 t:1..{MAX_LAMP} total {MAX_LAMP} where a * t <= {MAX_LAMP}"
    );
    InputFormat::new(format!("n:1..{MAX_OPERATIONS}\nrepeat n: {operation}"))
        .promising(promise, include_str!("promise.cpp"))
}

fn roll_pair(dice: &mut Dice<'_>, most_toggles: u64) -> Pair {
    let whole = dice.amount("whole", 1..=MAX_WHOLE);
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
    let short = toggles.min(8).min(((MAX_WHOLE + 1) * MILLION - 1) / step);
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
