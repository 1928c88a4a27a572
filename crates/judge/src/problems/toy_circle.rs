//! toy-circle: rings of every size, with moves that wrap both ways.

use common::Problem;
use common::text::plural;
use toy_circle::{Circle, Toy, ToyCircle};

use super::names::{LONGEST, Names};
use super::one_a_line;
use crate::compare::{Difference, quoted};
use crate::dice::{Dice, LEAST, MOST};
use crate::mistakes::Mistakes;
use crate::subject::{Breach, Judged, Recipe, within};

const MAX_COUNT: u64 = 100_000;

impl Judged for ToyCircle {
    const ORIGIN: &str = "Luogu P1563 (NOIP 2016)";
    const SOLUTION: &str = include_str!("../../assets/solutions/toy-circle.cpp");
    const EDGES: &[Recipe] = &[
        (
            "back past the first toy",
            &[
                ("toys", &[5]),
                ("facing", LEAST),
                ("moves", LEAST),
                ("side", LEAST),
                ("count", LEAST),
            ],
        ),
        (
            "forward past the last toy",
            &[
                ("toys", &[5]),
                ("facing", LEAST),
                ("moves", &[2]),
                ("side", MOST),
                ("count", &[4, 2]),
            ],
        ),
        (
            "facing outward",
            &[
                ("toys", &[7]),
                ("facing", MOST),
                ("moves", &[2]),
                ("side", &[0, 1]),
                ("count", &[4, 1]),
            ],
        ),
        (
            "the facing changes on the way",
            &[
                ("toys", &[7]),
                ("facing", &[0, 1]),
                ("moves", &[2]),
                ("side", MOST),
                ("count", &[3, 1]),
            ],
        ),
        ("the longest names", &[("toys", &[3]), ("name length", MOST), ("moves", &[3])]),
    ];
    const LIMITS: &[Recipe] = &[
        (
            "most toys and moves, longest names",
            &[
                ("toys", MOST),
                ("name length", MOST),
                ("moves", MOST),
                ("count", &[99_999, 61_803, 77_777, 31_415, 99_998, 86_421, 50_000]),
            ],
        ),
        (
            "ends on the last toy",
            &[("toys", MOST), ("facing", LEAST), ("moves", LEAST), ("side", MOST), ("count", MOST)],
        ),
        (
            "most moves, all one way",
            &[
                ("toys", &[99_991]),
                ("facing", MOST),
                ("moves", MOST),
                ("side", LEAST),
                ("count", MOST),
            ],
        ),
    ];

    fn generate(dice: &mut Dice<'_>) -> String {
        let mut names = Names::new(Names::LOWER_CASE);
        let toys = dice.list("toys", 2..=MAX_COUNT, |dice| {
            format!("{} {}", dice.choice("facing", 2), names.roll(dice))
        });
        let most = toys.len() as u64 - 1;
        let moves = dice.list("moves", 1..=MAX_COUNT, |dice| {
            format!("{} {}", dice.choice("side", 2), dice.amount("count", 1..=most))
        });
        format!("{} {}\n{}{}", toys.len(), moves.len(), one_a_line(&toys), one_a_line(&moves))
    }

    fn write_back(circle: &Circle<'_>) -> Result<String, Breach> {
        let (size, moves) = (circle.toys().len(), circle.moves());
        within(1, "n", size as u64, 2..=MAX_COUNT)?;
        within(1, "m", moves.len() as u64, 1..=MAX_COUNT)?;
        let mut names = Names::new(Names::LOWER_CASE);
        circle.toys().try_for_each(|toy| names.admit(toy.index + 2, toy.name))?;
        (size + 2..).zip(moves).try_for_each(|(line, order)| {
            within(line, "a count", order.count(), 1..=size as u64 - 1)
        })?;
        let toys =
            one_a_line(circle.toys().map(|toy| format!("{} {}", toy.facing as u8, toy.name)));
        let orders = one_a_line(
            moves.iter().map(|order| format!("{} {}", order.side() as u8, order.count())),
        );
        Ok(format!("{size} {}\n{toys}{orders}", moves.len()))
    }

    fn cause(circle: &Circle<'_>, &Difference { expected, found, .. }: &Difference<'_>) -> String {
        let other = circle
            .toys()
            .find(|toy| toy.name == found)
            .map_or(String::new(), |toy| format!(", toy {}", toy.index + 1));
        format!(
            "the moves end on toy {}, {}, but the output has {}{other}",
            ToyCircle.solve(circle).index + 1,
            quoted(expected),
            quoted(found)
        )
    }

    fn mistakes(known: &mut Mistakes<Self>) {
        let rule = "A move should go back through the list when its side equals the current toy's \
                    facing, and forward otherwise.";
        let mut walks = |name, advice: String, rules: Rules| {
            known.prints(name, advice, move |circle| {
                format!("{}\n", rules.walk(circle, |_| {}).name)
            })
        };
        let turns = |goes_back| Rules { goes_back, ..RIGHT };
        walks(
            "swaps left and right",
            format!("Every move goes the opposite way. {rule}"),
            turns(|facing, _, side| facing != side),
        );
        walks(
            "ignores the facing",
            format!("The facings are ignored: left always goes back. {rule}"),
            turns(|_, _, side| side == 0),
        );
        walks(
            "ignores the facing",
            format!("The facings are ignored: left always goes forward. {rule}"),
            turns(|_, _, side| side == 1),
        );
        walks(
            "keeps the first facing",
            format!("The first toy's facing is used for every move. {rule}"),
            turns(|_, first, side| first == side),
        );
        walks(
            "one toy short",
            "Each move is one toy short: the current toy is being counted. A count of 1 is its \
             neighbour."
                .into(),
            Rules { extra: -1, ..RIGHT },
        );
        walks(
            "one toy too far",
            "Each move goes one toy too far. A count of 1 is the current toy's neighbour.".into(),
            Rules { extra: 1, ..RIGHT },
        );
        walks(
            "starts at another toy",
            "The walk starts at the second toy. It should start at the first.".into(),
            Rules { start: 1, ..RIGHT },
        );
        walks(
            "starts at another toy",
            "The walk starts at the last toy. It should start at the first.".into(),
            Rules { start: -1, ..RIGHT },
        );
        let advice = "A negative position is made positive by dropping its sign. Add n instead: \
                      one back from the first toy is the last.";
        walks(
            "takes the absolute value",
            advice.into(),
            Rules { wrap: |place, size| place.abs() % size, ..RIGHT },
        );
        for first in [0, 1] {
            let advice = format!(
                "It prints the last toy's place in the list, from {first}. Print its name."
            );
            known.prints("prints the position", advice, move |circle| {
                format!("{}\n", ToyCircle.solve(circle).index + first)
            });
        }

        known.resembles(
            "no room for a name's end",
            "A name of 10 letters runs on into other text. As a C string it needs 11 bytes.",
            move |circle| {
                let name = ToyCircle.solve(circle).name;
                format!("{name}{}\n", if name.len() as u64 == LONGEST { "a" } else { "" })
            },
            |circle, output| {
                let name = ToyCircle.solve(circle).name;
                output.trim_end() == name
                    || name.len() as u64 == LONGEST && output.starts_with(name)
            },
        );

        let leaves = |circle: &Circle<'_>, is_outside: &dyn Fn(i64) -> bool| {
            let mut has_left = false;
            RIGHT.walk(circle, |place| has_left |= is_outside(place));
            has_left
        };
        known.often_fails_when(
            "a negative remainder",
            "It fails only when a move goes back past the first toy. A negative remainder? In C, \
             C++, Java and Rust, `(i - count) % n` can be negative: add n first.",
            move |circle| leaves(circle, &|place| place < 0),
        );
        known.often_fails_when(
            "wraps one too late",
            "It fails only when a move lands exactly one past the last toy. Counting from 0, \
             position n is the first toy again: is there a `> n` that should be `>= n`?",
            move |circle| leaves(circle, &|place| place == circle.toys().len() as i64),
        );
        known.often_fails_when(
            "does not wrap forwards",
            "It fails only when a move goes forward past the last toy. After the last comes the \
             first: take the position modulo n.",
            move |circle| leaves(circle, &|place| place >= circle.toys().len() as i64),
        );
        known.slow_when(
            "steps one toy at a time",
            "It is right on every small case, and too slow only when the counts add up to \
             hundreds of millions. Does it step one toy at a time? A move is one addition modulo \
             n.",
            |circle| circle.moves().iter().map(|order| order.count()).sum::<u64>() > 100_000_000,
        );
        known.overflows(
            "too little room for toys",
            MAX_COUNT,
            |count| plural(count, "toy"),
            |circle| circle.toys().len() as u64,
        );
        known.overflows(
            "too little room for moves",
            MAX_COUNT,
            |count| plural(count, "move"),
            |circle| circle.moves().len() as u64,
        );
        let words = |letters| format!("names of {letters} letters");
        known.overflows("too little room for a name", LONGEST, words, |circle| {
            ToyCircle.solve(circle).name.len() as u64
        });
    }
}

/// The rules, with a handle on each thing that people get wrong.
#[derive(Clone, Copy)]
struct Rules {
    start: i64,
    /// From the digits of the current facing, the first toy's facing and the side.
    goes_back: fn(u8, u8, u8) -> bool,
    /// Added to each count.
    extra: i64,
    wrap: fn(i64, i64) -> i64,
}

const RIGHT: Rules = Rules {
    start: 0,
    goes_back: |facing, _, side| facing == side,
    extra: 0,
    wrap: i64::rem_euclid,
};

impl Rules {
    /// The last toy. `on_move` is told each position before it is wrapped.
    fn walk<'a>(self, circle: &Circle<'a>, mut on_move: impl FnMut(i64)) -> Toy<'a> {
        let toys: Vec<Toy<'a>> = circle.toys().collect();
        let size = toys.len() as i64;
        let last = circle.moves().iter().fold(self.start.rem_euclid(size), |place, order| {
            let count = order.count() as i64 + self.extra;
            let goes_back = (self.goes_back)(
                toys[place as usize].facing as u8,
                toys[0].facing as u8,
                order.side() as u8,
            );
            let next = if goes_back { place - count } else { place + count };
            on_move(next);
            (self.wrap)(next, size)
        });
        toys[last as usize]
    }
}
