//! The states that the search meets, and both water levels after each move of the plan.

use common::explain::{Page, Tint};
use common::language::Message;
use common::text::{padded, width};
use common::{message, plural};
use itertools::Itertools;

use crate::{Jug, Levels, Plan, Puzzle, Step};

/// The length of the larger jug's bar at most.
const BAR: u32 = 18;

pub(crate) fn puzzles(puzzles: &[Puzzle], page: &mut Page) {
    page.abridged((1..).zip(puzzles), puzzles.len(), 2, "puzzle", |page, (number, puzzle)| {
        let Puzzle { capacities: [a, b], target } = *puzzle;
        page.heading(message!("Puzzle {number}: measure {target} with A = {a} and B = {b}"));
        if target == 0 {
            page.say(message!("The jugs start empty: no move is needed."));
        } else if puzzle.is_small() {
            search(puzzle, page);
        } else if let Some(plan) = puzzle.shortest_plan() {
            one_way(puzzle, &plan, page);
        } else {
            page.say(why_impossible(puzzle));
        }
    });
}

fn search(puzzle: &Puzzle, page: &mut Page) {
    let layers = puzzle.layers();
    page.say(message!(
        "A state is the water in (A, B). Breadth-first search tries all six moves from each \
         state, nearest first, and keeps only the states that are new:"
    ));
    let after =
        |moves: usize| plural!(moves, "after {count} move", "after {count} moves").to_string();
    let columns = width(&after(layers.len().max(3) - 1));
    page.abridged(layers.iter().enumerate(), layers.len(), 6, "line", |page, (moves, states)| {
        let state = |&levels @ [a, b]: &Levels| {
            let tint = if puzzle.is_measured(levels) { Tint::Good } else { Tint::Plain };
            tint.on(format!("({a}, {b})"))
        };
        page.line(format_args!(
            "{}  {}",
            padded(&after(moves), columns),
            states.iter().map(state).join("  ")
        ));
    });
    let Some(steps) = puzzle.search() else {
        let target = puzzle.target;
        let reason = why_impossible(puzzle);
        return page.say(message!("No new state is left, and none holds {target}. {reason}"));
    };
    page.say(message!("The last state is the first with {target} in {jug}. Each state remembers the move that reached \
         it, and going back through those gives the plan:", target = puzzle.target, jug = letter(puzzle.larger())));
    play(puzzle, steps.iter().copied(), steps.len(), page);
}

fn why_impossible(puzzle: &Puzzle) -> Message {
    let Puzzle { capacities: [a, b], target } = *puzzle;
    if target > a.max(b).into() {
        return message!(
            "Neither jug can hold {target}: the larger one is full at {capacity}.",
            capacity = a.max(b)
        );
    }
    let unit = puzzle.unit();
    message!(
        "Both capacities are multiples of gcd({a}, {b}) = {unit}. Filling, emptying and pouring \
         only add and subtract such multiples, so every level is a multiple of {unit} too. \
         But {target} = {times} × {unit} + {rest}, which is not.",
        times = target / unit,
        rest = target % unit
    )
}

fn one_way(puzzle: &Puzzle, plan: &Plan, page: &mut Page) {
    let (source, sink, larger) = (plan.source(), plan.source().other(), puzzle.larger());
    let mut candidates = puzzle.candidates().into_iter().flatten();
    let other = candidates.find(|other| other.source() == sink).map_or(0, |other| other.length());
    let [source, sink, larger] = [source, sink, larger].map(letter);
    page.say(message!(
        "Jugs this large are not searched. Keep pouring from {source} into {sink}: \
         fill {source} when it is empty, and empty {sink} when it is full. That leaves {target} in \
         {larger} after {moves}. Pouring the other way takes {other}, and mixing the two ways only \
         undoes moves.",
        target = puzzle.target,
        moves = plural!(plan.length(), "{count} move", "{count} moves")
    ));
    play(puzzle, plan.steps(), plan.length() as usize, page);
}

fn play(puzzle: &Puzzle, steps: impl Iterator<Item = Step>, count: usize, page: &mut Page) {
    let width = count.to_string().len();
    page.abridged((1..).zip(steps), count, 12, "move", |page, (number, step)| {
        let [a, b] = [Jug::A, Jug::B].map(|jug| bar(puzzle, jug, step.levels[jug as usize]));
        page.line(format_args!("{number:>width$}. {:<8}  {a}  {b}", step.action.words()));
    });
    page.blank();
}

fn bar(puzzle: &Puzzle, jug: Jug, level: u32) -> String {
    let (capacity, largest) = (puzzle.capacity(jug), puzzle.capacity(puzzle.larger()));
    let room = BAR - 2 * (largest.ilog10().saturating_sub(2));
    let scaled = |amount: u32| (amount * room.min(largest)).div_ceil(largest) as usize;
    let (water, air) = ("█".repeat(scaled(level)), "·".repeat(scaled(capacity) - scaled(level)));
    let is_measured = jug == puzzle.larger() && u64::from(level) == puzzle.target;
    let tint = if is_measured { Tint::Good } else { Tint::Accent };
    let width = capacity.to_string().len();
    format!("{jug:?} [{}{}] {level:>width$}", tint.on(water), Tint::Faint.on(air))
}

fn letter(jug: Jug) -> String {
    format!("{jug:?}")
}
