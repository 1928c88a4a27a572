//! What people get wrong in water-jugs.

use std::collections::BTreeSet;

use water_jugs::{Jug, Move, Puzzle, WaterJugs};

use super::cases::{MAX_CAPACITY, MAX_PUZZLES};
use super::replay::{self, MOVES, Physics, apply, holds_target};
use crate::model::{Category, Label, compare};
use crate::problems::format::one_a_line;
use crate::problems::known::{Mistakes, right_answer};

pub fn list(known: &mut Mistakes<WaterJugs>) {
    known.sibling(
        Label::new("solves-luogu-p1432", || message!("Written for Luogu P1432")),
        message!("This program is for Luogu P1432, which first reads the number of puzzles, and prints each plan as numbers on one line. It may well be right there. This problem is POJ 1606: puzzles until the end of the input, and moves in words."),
        "2\n4 9 6\n3 8 6\n",
        |output| {
            let is_plan = |line: &str| {
                let numbers: Vec<usize> = line.split_whitespace().flat_map(str::parse).collect();
                numbers.len() > 2 && numbers[0] == numbers.len() - 1
            };
            compare::lines(output).map(is_plan).eq([true, true])
        },
    );

    known.resembles(
        Label::new("answers-only-the-first-puzzle", || {
            message!("Only the first puzzle is answered")
        })
        .of(Category::OneCaseOnly),
        message!("Only the first puzzle is answered. Read puzzles until the end of the input."),
        |puzzles| right_answer::<WaterJugs>(&puzzles[..1].to_vec()),
        |puzzles, output| works(&puzzles[..1], output, apply),
    );
    known.resembles(
        Label::new("skips-success", || message!("success is missing")),
        message!(
            "The moves reach the target, but `success` is not always printed after them. Every \
         way out of the loop must print it."
        ),
        |puzzles| right_answer::<WaterJugs>(puzzles).replace("success\n", ""),
        |puzzles, output| only_success_is_missing(puzzles, output),
    );
    // Each of these undoes itself, so it both makes the mistake and repairs it.
    let mut garbles = |id: Label, advice, garble: fn(&str) -> String| {
        let example = move |puzzles: &Vec<Puzzle>| garble(&right_answer::<WaterJugs>(puzzles));
        known.resembles(id, advice, example, move |puzzles, output| {
            works(puzzles, &garble(output), apply)
        });
    };
    garbles(
        Label::new("prints-backwards", || message!("Printed backwards")).of(Category::Backwards),
        message!(
            "The moves are printed last to first. Following the predecessors gives them \
         backwards: reverse them."
        ),
        |output| {
            let lines: Vec<&str> = compare::lines(output).collect();
            let plans = lines
                .split_inclusive(|&line| line == "success")
                .filter_map(|plan| plan.split_last());
            one_a_line(plans.flat_map(|(last, moves)| moves.iter().rev().chain([last])))
        },
    );
    garbles(
        Label::new("swaps-the-pours", || message!("The two pours swapped")),
        message!("The two pours are swapped. `pour A B` pours from A into B."),
        |output| swapped(output, "A B", "B A"),
    );
    garbles(
        Label::new("swaps-the-jugs", || message!("The jugs swapped")),
        message!("The names of the jugs are swapped. A is the first capacity on the line."),
        |output| swapped(output, "A", "B"),
    );
    garbles(
        Label::new("swaps-fill-and-empty", || message!("Filling and emptying swapped")),
        message!("`fill` and `empty` are swapped."),
        |output| swapped(output, "fill", "empty"),
    );
    known.resembles(
        Label::new("wrong-letter-case", || message!("Wrong upper or lower case")),
        message!(
            "The plans work, but for upper and lower case. Only the jugs, A and B, are capitals."
        ),
        |puzzles| right_answer::<WaterJugs>(puzzles).replace("success", "Success"),
        |puzzles, output| {
            works(puzzles, &output.to_lowercase().replace(" a", " A").replace(" b", " B"), apply)
        },
    );
    known.resembles(
        Label::new("prints-blank-lines", || message!("Blank lines among the plans")),
        message!(
            "The plans work, but there are blank lines among them. One plan should follow another \
         directly."
        ),
        |puzzles| format!("\n{}", right_answer::<WaterJugs>(puzzles)),
        |puzzles, output| {
            let filled = compare::lines(output).filter(|line| !line.is_empty());
            works(puzzles, &one_a_line(filled), apply)
        },
    );
    known.resembles(
        Label::new("prints-other-text", || message!("Other text in the output")),
        message!(
            "The plans work, but other text stands among them. The judge reads all of standard \
         output: remove prompts and debug prints, or send them to standard error."
        ),
        |puzzles| format!("Plan:\n{}", right_answer::<WaterJugs>(puzzles)),
        |puzzles, output| {
            let kept = compare::lines(output)
                .filter(|&line| line == "success" || parse_move(line).is_some());
            works(puzzles, &one_a_line(kept), apply)
        },
    );
    known.resembles(
        Label::new("never-prints-empty", || message!("Emptying is never printed")),
        message!(
            "The plans work only if a full jug empties by itself. Emptying is a move, and must be \
         printed."
        ),
        |puzzles| {
            right_answer::<WaterJugs>(puzzles).replace("empty A\n", "").replace("empty B\n", "")
        },
        |puzzles, output| !output.contains("empty") && works(puzzles, output, empties_by_itself),
    );
    known.resembles(
        Label::new("spills-when-pouring", || message!("Water spills when pouring")),
        message!(
            "The plans work only if a pour always empties its jug. It should stop when the other \
         jug is full, and the rest stays behind."
        ),
        |puzzles| {
            let plan = |it: &Puzzle| "fill A\npour A B\n".repeat(it.target() as usize) + "success";
            one_a_line(puzzles.iter().map(plan))
        },
        |puzzles, output| works(puzzles, output, spills),
    );
    known.often_fails_when(
        Label::new("keeps-state-between-puzzles", || message!("Not cleared between puzzles")),
        message!(
            "It is right on any one puzzle, but not on several in a row. Is everything cleared \
         between them: the levels, the table of states, the queue?"
        ),
        |puzzles| puzzles.len() > 1,
    );
    for (id, jug) in [
        (
            Label::new("misses-target-of-full-b", || message!("Wrong when the target fills B")),
            Jug::B,
        ),
        (
            Label::new("misses-target-of-full-a", || message!("Wrong when the target fills A")),
            Jug::A,
        ),
    ] {
        let letter = format!("{jug:?}");
        let advice = message!(
            "It fails exactly when the target is the capacity of {letter}. Then `fill {letter}` \
             alone reaches it: look for the target after every move."
        );
        known.fails_when(id, advice, move |puzzles| {
            puzzles.iter().any(|puzzle| puzzle.target() == u64::from(puzzle.capacity(jug)))
        });
    }
    let largest = |puzzles: &Vec<Puzzle>| {
        puzzles.iter().map(|it| it.capacity(Jug::B).into()).max().unwrap_or(0)
    };
    known.overflows(
        Label::new("too-small-a-table-of-states", || message!("Too little room for the states")),
        MAX_CAPACITY,
        |b| message!("a capacity of {b}"),
        largest,
    );
    let longest = |puzzles: &Vec<Puzzle>| {
        puzzles.iter().flat_map(Puzzle::shortest_plan).map(|it| it.length()).max().unwrap_or(0)
    };
    known.overflows(
        Label::new("too-little-room-for-the-plan", || message!("Too little room for the plan")),
        1998,
        |moves| message!("a plan of {moves} moves"),
        longest,
    );
    known.overflows(
        Label::new("too-little-room-for-puzzles", || message!("Too little room for the puzzles")),
        MAX_PUZZLES,
        |count| plural!(count, "{count} puzzle", "{count} puzzles"),
        |puzzles| puzzles.len() as u64,
    );
}

fn works(puzzles: &[Puzzle], output: &str, physics: Physics) -> bool {
    replay::check(puzzles, output, physics).is_accepted()
}

fn parse_move(line: &str) -> Option<Move> {
    MOVES.into_iter().find(|action| action.words() == line)
}

fn swapped(text: &str, a: &str, b: &str) -> String {
    text.split(a).map(|part| part.replace(b, a)).collect::<Vec<_>>().join(b)
}

/// Whether the output is a working plan for each puzzle, if `success` may be left out. Without it
/// a plan may end wherever it holds the target, so every such place is followed up.
fn only_success_is_missing(puzzles: &[Puzzle], output: &str) -> bool {
    let lines: Vec<&str> = compare::lines(output).collect();
    let ends = puzzles.iter().fold(BTreeSet::from([0]), |starts, puzzle| {
        let mut ends = BTreeSet::new();
        for start in starts {
            let mut levels = [0, 0];
            for (end, action) in
                (start + 1..).zip(lines[start..].iter().map_while(|line| parse_move(line)))
            {
                levels = apply(puzzle, levels, action);
                if holds_target(puzzle, levels) {
                    ends.insert(end + usize::from(lines.get(end) == Some(&"success")));
                }
            }
        }
        ends
    });
    ends.contains(&lines.len())
}

fn spills(puzzle: &Puzzle, levels: [u32; 2], action: Move) -> [u32; 2] {
    let levels = apply(puzzle, levels, action);
    if let Move::Pour(from) = action { apply(puzzle, levels, Move::Empty(from)) } else { levels }
}

fn empties_by_itself(puzzle: &Puzzle, mut levels: [u32; 2], action: Move) -> [u32; 2] {
    if let Move::Pour(from) = action {
        levels[from.other() as usize] %= puzzle.capacity(from.other());
    }
    apply(puzzle, levels, action)
}

#[cfg(test)]
mod tests {
    use common::Problem;

    use super::*;

    #[test]
    fn a_missing_plan_is_not_a_missing_success() {
        let puzzles = WaterJugs.parse("1 2 1\n1 3 3\n1 1 1").unwrap();
        assert!(only_success_is_missing(&puzzles, "fill B\npour B A\nfill B\nfill A\nsuccess\n"));
        assert!(!only_success_is_missing(&puzzles, "fill A\nsuccess\nfill B\nsuccess\n"));
    }
}
