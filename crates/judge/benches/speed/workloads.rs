//! Large inputs, made afresh from a fixed seed.

use common::arithmetic::gcd;
use itertools::join;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64;

pub struct Workload {
    pub problem: &'static str,
    lines: fn(&mut Random, u64) -> Vec<String>,
    pub size: u64,
}

const fn workload(
    problem: &'static str,
    lines: fn(&mut Random, u64) -> Vec<String>,
    size: u64,
) -> Workload {
    Workload { problem, lines, size }
}

impl Workload {
    pub fn text(&self, size: u64) -> String {
        (self.lines)(&mut Random(Pcg64::seed_from_u64(1)), size).join("\n") + "\n"
    }
}

pub const RACE: &[Workload] = &[
    workload("maze-path", open_maze, 2000),
    workload("water-jugs", puzzles, 10_000),
    workload("alkane-isomer", hexanes, 1_000_000),
    workload("contest-rank", scoreboard, 200_000),
    workload("bridge-deal", deals, 100_000),
    workload("magic-square", order, 3001),
    workload("lamp-toggle", operations, 5000),
    workload("minesweeper", square_field, 5000),
    workload("toy-circle", ring, 1_000_000),
    workload("lizard-spock", game, 5000),
];

/// A shape, at the sizes that give about 1 MB and about 10 MB of input plus output.
pub const GROWTH: &[(&str, Workload, u64)] = &[
    ("random", workload("maze-path", open_maze, 700), 2230),
    ("one corridor", workload("maze-path", corridor, 361), 1113),
    ("random", workload("water-jugs", puzzles, 200), 2000),
    ("random", workload("alkane-isomer", hexanes, 28_000), 280_000),
    ("random", workload("contest-rank", scoreboard, 13_500), 135_000),
    ("all tied", workload("contest-rank", all_tied, 32_000), 320_000),
    ("random", workload("bridge-deal", deals, 800), 8000),
    ("odd order", workload("magic-square", order, 401), 1191),
    ("short operations", workload("lamp-toggle", short_operations, 75_000), 750_000),
    ("square", workload("minesweeper", square_field, 707), 2236),
    ("one row", workload("minesweeper", one_row_field, 500_000), 5_000_000),
    ("random", workload("toy-circle", ring, 52_000), 495_000),
    ("coprime cycles", workload("lizard-spock", game, 250_000), 2_500_000),
];

type Text = fn(usize) -> String;

/// For each problem, the shortest way to write the item that takes most memory.
pub const DENSEST: &[(&str, &str, Text)] = &[
    ("maze-path", "one row, `000…`", |n| "0".repeat(4 * n)),
    ("water-jugs", "`1 1 0`", |n| "1 1 0\n".repeat(n)),
    ("alkane-isomer", "any", |n| format!("{}\n{}", n / 4, "1 2 2 3 3 4 4 5 5 6\n".repeat(n / 4))),
    ("contest-rank", "`a 0`", |n| format!("1 20\n{}", "b 0\na 0\n".repeat(n / 2))),
    ("bridge-deal", "any", |n| format!("N {}", join(bridge_deal::Card::deck(), "")).repeat(n / 20)),
    ("lamp-toggle", "`1 0`", |n| format!("{}\n{}1 1", n + 1, "1 0\n".repeat(n))),
    ("minesweeper", "one row", |n| format!("1 {}\n{}", 4 * n, "?*?*".repeat(n))),
    ("toy-circle", "`0 a`", |n| format!("{n} 0\n{}", "0 a\n".repeat(n))),
    ("lizard-spock", "any", |n| format!("1 {n} {n}\n{}", "0 ".repeat(2 * n))),
];

/// The others are measured against the first.
pub const ALKANES: &[(&str, Workload)] = &[
    ("random", workload("alkane-isomer", random_alkanes, 0)),
    ("fully branched", workload("alkane-isomer", |_, count| alkanes(count, || FULL.into()), 0)),
    ("slowest found", workload("alkane-isomer", |_, count| alkanes(count, || SLOWEST.into()), 0)),
];

/// For each of carbons 2 to 40, the earlier carbon that it is bonded to.
const FULL: [u8; 39] = [
    1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10, 10,
    11, 11, 11, 12, 12, 12, 13, 13,
];
/// Bushy, with few mirror images: the slowest that a hill climb from bushy shapes came to.
const SLOWEST: [u8; 39] = [
    1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 8, 8, 8, 9, 9, 9, 11, 12, 12, 13, 13,
    13, 14, 14, 14, 16, 16, 16, 17, 17,
];

struct Random(Pcg64);

impl Random {
    fn between(&mut self, least: u64, most: u64) -> u64 {
        least + self.0.next_u64() % (most - least + 1)
    }

    fn letters(&mut self, alphabet: &str, count: u64) -> Vec<char> {
        (0..count)
            .map(|_| alphabet.as_bytes()[self.0.next_u64() as usize % alphabet.len()].into())
            .collect()
    }

    fn name(&mut self) -> String {
        let length = self.between(7, 10);
        String::from_iter(self.letters("abcdefghijklmnopqrstuvwxyz", length))
    }

    fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        (1..items.len())
            .for_each(|place| items.swap(place, self.between(0, place as u64) as usize));
        items
    }
}

fn under(header: impl ToString, lines: impl Iterator<Item = String>) -> Vec<String> {
    [header.to_string()].into_iter().chain(lines).collect()
}

/// A quarter walls, inside an open rim.
fn open_maze(random: &mut Random, side: u64) -> Vec<String> {
    let row = |row| {
        let inside =
            random.letters(if row == 0 || row == side - 1 { "0" } else { "0001" }, side - 2);
        format!("0 {} 0", join(inside, " "))
    };
    (0..side).map(row).collect()
}

fn corridor(_: &mut Random, side: u64) -> Vec<String> {
    let is_wall = |row, column| row % 2 == 1 && column != if row % 4 == 1 { side - 1 } else { 0 };
    (0..side).map(|row| join((0..side).map(|column| u8::from(is_wall(row, column))), " ")).collect()
}

fn puzzles(random: &mut Random, count: u64) -> Vec<String> {
    let puzzle = |_| {
        let b = random.between(500, 1000);
        let a = (1..=random.between(2, b - 1)).rev().find(|&a| gcd(a, b) == 1).unwrap_or(1);
        format!("{a} {b} {}", random.between(1, b - 1))
    };
    (0..count).map(puzzle).collect()
}

fn hexanes(random: &mut Random, count: u64) -> Vec<String> {
    let molecule = |_| {
        let (fifth, sixth) =
            [(3, 4), (3, 1), (3, 2), (1, 2), (1, 1)][random.between(0, 4) as usize];
        let label = random.shuffled(vec![1, 2, 3, 4, 5, 6]);
        let bonds =
            [(0, 1), (1, 2), (2, 3), (fifth, 4), (sixth, 5)].map(|(a, b)| (label[a], label[b]));
        join(bonds.map(|(a, b)| format!("{} {}", a.min(b), a.max(b))), "\n")
    };
    under(count, (0..count).map(molecule))
}

fn alkanes(count: u64, mut parents: impl FnMut() -> Vec<u8>) -> Vec<String> {
    let bond = |(parent, carbon): (u8, u8)| format!("{parent} {carbon}");
    under(count, (0..count).map(|_| join(parents().into_iter().zip(2..).map(bond), "\n")))
}

/// Each carbon is bonded to any earlier one that has room.
fn random_alkanes(random: &mut Random, count: u64) -> Vec<String> {
    alkanes(count, || {
        let mut parents = Vec::new();
        while parents.len() < 39 {
            let parent = random.between(1, parents.len() as u64 + 1) as u8;
            if parents.iter().filter(|&&other| other == parent).count() < 3 {
                parents.push(parent);
            }
        }
        parents
    })
}

fn scoreboard(random: &mut Random, rows: u64) -> Vec<String> {
    let cell = |random: &mut Random| match (
        random.between(0, 3),
        random.between(1, 299),
        random.between(1, 9),
    ) {
        (0, _, _) => "0".to_owned(),
        (1, _, tries) => format!("-{tries}"),
        (2, minute, _) => minute.to_string(),
        (_, minute, tries) => format!("{minute}({tries})"),
    };
    under(
        "12 20",
        (0..rows)
            .map(|_| format!("{} {}", random.name(), join((0..12).map(|_| cell(random)), " "))),
    )
}

fn all_tied(random: &mut Random, rows: u64) -> Vec<String> {
    under("1 20", (0..rows).map(|_| format!("team{} 0", &random.name()[..6])))
}

fn deals(random: &mut Random, count: u64) -> Vec<String> {
    let deal = |_| {
        let deck = random.shuffled(bridge_deal::Card::deck().to_vec());
        format!(
            "{}\n{}\n{}",
            random.letters("NESW", 1)[0],
            join(&deck[..26], ""),
            join(&deck[26..], "")
        )
    };
    (0..count).map(deal).chain(["#".to_owned()]).collect()
}

fn order(_: &mut Random, order: u64) -> Vec<String> {
    vec![order.to_string()]
}

fn operations(random: &mut Random, count: u64) -> Vec<String> {
    cancelling(random, count, 10_000)
}

fn short_operations(random: &mut Random, count: u64) -> Vec<String> {
    cancelling(random, count, 50)
}

/// Each operation comes twice, so that only the odd one out leaves a lamp lit.
fn cancelling(random: &mut Random, count: u64, toggles: u64) -> Vec<String> {
    let operation =
        |_| format!("{}.{:06} {toggles}", random.between(1, 99), random.between(0, 999_999));
    let half: Vec<String> = (0..count / 2).map(operation).collect();
    let all = random.shuffled([half.clone(), half, vec!["777.000000 1".to_owned()]].concat());
    under(all.len(), all.into_iter())
}

fn square_field(random: &mut Random, side: u64) -> Vec<String> {
    under(
        format!("{side} {side}"),
        (0..side).map(|_| String::from_iter(random.letters("*????", side))),
    )
}

fn one_row_field(random: &mut Random, width: u64) -> Vec<String> {
    vec![format!("1 {width}"), String::from_iter(random.letters("*????", width))]
}

fn ring(random: &mut Random, size: u64) -> Vec<String> {
    let line = |line| {
        let (digit, name, count) =
            (random.between(0, 1), random.name(), random.between(1, size - 1));
        if line < size { format!("{digit} {name}") } else { format!("{digit} {count}") }
    };
    under(format!("{size} {size}"), (0..2 * size).map(line))
}

fn game(random: &mut Random, length: u64) -> Vec<String> {
    let cycles = [length - 1, length].map(|length| join(random.letters("01234", length), " "));
    under(format!("{} {} {length}", 10_u64.pow(18), length - 1), cycles.into_iter())
}
