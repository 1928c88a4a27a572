//! What people get wrong in toy-circle.

use common::Problem;
use toy_circle::{Circle, Toy, ToyCircle};

use super::cases::MAX_COUNT;
use crate::model::{Category, Label, Message};
use crate::problems::known::Mistakes;
use crate::problems::names::LONGEST;

pub fn list(known: &mut Mistakes<ToyCircle>) {
    let rule = message!(
        "A move should go back through the list when its side equals the current toy's \
                facing, and forward otherwise."
    );
    let mut walks = |id, advice: Message, rules: WalkRules| {
        known.prints(id, advice, move |circle| format!("{}\n", rules.walk(circle, |_| {}).name))
    };
    let turns = |goes_back| WalkRules { goes_back, ..RIGHT };
    walks(
        Label::new("swaps-left-and-right", || message!("Left and right swapped")),
        message!("Every move goes the opposite way. {rule}"),
        turns(|facing, _, side| facing != side),
    );
    walks(
        Label::new("ignores-the-facing", || message!("The facings are ignored")),
        message!("The facings are ignored: left always goes back. {rule}"),
        turns(|_, _, side| side == 0),
    );
    walks(
        Label::new("ignores-the-facing", || message!("The facings are ignored")),
        message!("The facings are ignored: left always goes forward. {rule}"),
        turns(|_, _, side| side == 1),
    );
    walks(
        Label::new("keeps-the-first-facing", || message!("Always the first toy's facing")),
        message!("The first toy's facing is used for every move. {rule}"),
        turns(|_, first, side| first == side),
    );
    walks(
        Label::new("one-toy-short", || message!("Each move is one short")),
        message!(
            "Each move is one toy short: the current toy is being counted. A count of 1 is its \
         neighbour."
        ),
        WalkRules { extra: -1, ..RIGHT },
    );
    walks(
        Label::new("one-toy-too-far", || message!("Each move goes one too far")),
        message!("Each move goes one toy too far. A count of 1 is the current toy's neighbour."),
        WalkRules { extra: 1, ..RIGHT },
    );
    walks(
        Label::new("starts-at-another-toy", || message!("The wrong toy to start from")),
        message!("The walk starts at the second toy. It should start at the first."),
        WalkRules { start: 1, ..RIGHT },
    );
    walks(
        Label::new("starts-at-another-toy", || message!("The wrong toy to start from")),
        message!("The walk starts at the last toy. It should start at the first."),
        WalkRules { start: -1, ..RIGHT },
    );
    let advice = message!(
        "A negative position is made positive by dropping its sign. Add n instead: \
                  one back from the first toy is the last."
    );
    walks(
        Label::new("takes-the-absolute-value", || message!("A negative position loses its sign")),
        advice,
        WalkRules { wrap: |place, size| place.abs() % size, ..RIGHT },
    );
    for first in [0, 1] {
        let advice =
            message!("It prints the last toy's place in the list, from {first}. Print its name.");
        known.prints(
            Label::new("prints-the-position", || message!("The position in place of the name")),
            advice,
            move |circle| format!("{}\n", ToyCircle.solve(circle).index + first),
        );
    }

    known.resembles(
        Label::new("no-room-for-a-names-end", || message!("No room for the end of a name"))
            .of(Category::OutOfRoom),
        message!("A name of 10 letters runs on into other text. As a C string it needs 11 bytes."),
        move |circle| {
            let name = ToyCircle.solve(circle).name;
            format!("{name}{}\n", if name.len() as u64 == LONGEST { "a" } else { "" })
        },
        |circle, output| {
            let name = ToyCircle.solve(circle).name;
            output.trim_end() == name || name.len() as u64 == LONGEST && output.starts_with(name)
        },
    );

    let leaves = |circle: &Circle<'_>, is_outside: &dyn Fn(i64) -> bool| {
        let mut has_left = false;
        RIGHT.walk(circle, |place| has_left |= is_outside(place));
        has_left
    };
    known.keeps_one_letter(|circle| circle.toys().any(|toy| toy.name.len() > 1));
    known.often_fails_when(
        Label::new("wraps-back-one-too-late", || message!("Wraps back one too late")),
        message!("It fails only when a move goes back from the start of the list and lands exactly on the last toy. Counting from 1, that is position 0, which must wrap round too."),
        move |circle| leaves(circle, &|place| place == -1),
    );
    known.often_fails_when(
        Label::new("loses-the-last-toy", || message!("The last toy is lost")),
        message!("It fails only when a move lands on the last toy. If the toys are numbered from 1, `% n` turns toy n into 0, where there is none."),
        move |circle| leaves(circle, &|place| place == -1 || place == circle.toys().len() as i64 - 1),
    );
    known.often_fails_when(
        Label::new("a-negative-remainder", || message!("A negative remainder")),
        message!("It fails only when a move goes back past the first toy. A negative remainder? In C, C++, Java and Rust, `(i - count) % n` can be negative: add n first."),
        move |circle| leaves(circle, &|place| place < 0),
    );
    known.often_fails_when(
        Label::new("wraps-one-too-late", || message!("Wraps one too late")),
        message!(
            "It fails only when a move lands exactly one past the last toy. Counting from 0, \
         position n is the first toy again: is there a `> n` that should be `>= n`?"
        ),
        move |circle| leaves(circle, &|place| place == circle.toys().len() as i64),
    );
    known.often_fails_when(
        Label::new("does-not-wrap-forwards", || message!("No wrap after the last toy")),
        message!(
            "It fails only when a move goes forward past the last toy. After the last comes the \
         first: take the position modulo n."
        ),
        move |circle| leaves(circle, &|place| place >= circle.toys().len() as i64),
    );
    known.slow_when(
        Label::new("steps-one-toy-at-a-time", || message!("Moves one toy at a time")),
        message!(
            "It is right on every small case, and too slow only when the counts add up to \
         hundreds of millions. Does it step one toy at a time? A move is one addition modulo \
         n."
        ),
        |circle| circle.moves().iter().map(|order| order.count()).sum::<u64>() > 100_000_000,
    );
    known.overflows(
        Label::new("too-little-room-for-toys", || message!("Too little room for the toys")),
        MAX_COUNT,
        |count| plural!(count, "{count} toy", "{count} toys"),
        |circle| circle.toys().len() as u64,
    );
    known.overflows(
        Label::new("too-little-room-for-moves", || message!("Too little room for the moves")),
        MAX_COUNT,
        |count| plural!(count, "{count} move", "{count} moves"),
        |circle| circle.moves().len() as u64,
    );
    let words = |letters: u64| message!("names of {letters} letters");
    known.overflows(
        Label::new("too-little-room-for-a-name", || message!("Too little room for a name")),
        LONGEST,
        words,
        |circle| ToyCircle.solve(circle).name.len() as u64,
    );
}

/// The rules, with a handle on each thing that people get wrong.
#[derive(Clone, Copy)]
struct WalkRules {
    start: i64,
    /// From the digits of the current facing, the first toy's facing and the side.
    goes_back: fn(u8, u8, u8) -> bool,
    /// Added to each count.
    extra: i64,
    wrap: fn(i64, i64) -> i64,
}

const RIGHT: WalkRules = WalkRules {
    start: 0,
    goes_back: |facing, _, side| facing == side,
    extra: 0,
    wrap: i64::rem_euclid,
};

impl WalkRules {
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
