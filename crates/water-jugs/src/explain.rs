//! Both water levels after each move, or why there is no plan.

use common::explain::{Page, Tint};
use common::text::plural;

use crate::{Jug, Plan, Puzzle};

/// The length of the larger jug's bar at most.
const BAR: u32 = 18;

pub(crate) fn puzzles(puzzles: &[Puzzle], page: &mut Page) {
    page.abridged(
        puzzles.iter().enumerate(),
        puzzles.len(),
        2,
        "puzzle",
        |page, (index, puzzle)| {
            let Puzzle { capacities: [a, b], target } = puzzle;
            page.heading(format_args!(
                "Puzzle {}: measure {target} with A = {a} and B = {b}",
                index + 1
            ));
            match puzzle.shortest_plan() {
                None => page.say(why_impossible(puzzle)),
                Some(plan) if plan.length() == 0 => {
                    page.say("The jugs start empty: no move is needed.")
                }
                Some(plan) => play(puzzle, &plan, page),
            }
        },
    );
}

fn why_impossible(puzzle: &Puzzle) -> String {
    let Puzzle { capacities: [a, b], target } = *puzzle;
    if target > a.max(b).into() {
        return format!("Neither jug can hold {target}: the larger one is full at {}.", a.max(b));
    }
    let unit = puzzle.unit();
    format!(
        "Both capacities are multiples of gcd({a}, {b}) = {unit}. Filling, emptying and pouring \
         only add and subtract such multiples, so every level is a multiple of {unit} too. \
         But {target} = {} × {unit} + {}, which is not.",
        target / unit,
        target % unit
    )
}

fn play(puzzle: &Puzzle, plan: &Plan, page: &mut Page) {
    let (source, sink, larger) = (plan.source(), plan.source().other(), puzzle.larger());
    let mut candidates = puzzle.candidates().into_iter().flatten();
    let other = candidates.find(|other| other.source() == sink).map_or(0, |other| other.length());
    page.say(format_args!(
        "Keep pouring from {source:?} into {sink:?}: fill {source:?} when it is empty, and empty \
         {sink:?} when it is full. That leaves {} in {larger:?} after {}. Pouring the other way \
         takes {other}, and mixing the two ways only undoes moves.",
        puzzle.target,
        plural(plan.length(), "move"),
    ));
    let width = plan.length().to_string().len();
    let steps = (1..).zip(plan.steps());
    page.abridged(steps, plan.length() as usize, 12, "move", |page, (number, step)| {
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
