//! water-jugs: coprime capacities up to 1000, and any plan that works.

mod replay;

use std::collections::BTreeSet;

use common::arithmetic::gcd;
use common::text::plural;
use replay::{MOVES, Physics, apply, holds_target};
use water_jugs::{Jug, Move, Puzzle, WaterJugs};

use super::one_a_line;
use crate::compare::{self, Outcome};
use crate::dice::{Dice, LEAST, MOST};
use crate::mistakes::Mistakes;
use crate::subject::{Breach, Judged, Recipe, require, right_answer, within};

const MAX_CAPACITY: u64 = 1000;
const MAX_PUZZLES: u64 = 100;

impl Judged for WaterJugs {
    const ORIGIN: &str = "POJ 1606";
    const SOLUTION: &str = include_str!("../../../assets/solutions/water-jugs.cpp");
    const CHECKER: Option<&str> = Some(include_str!("../../../assets/checker/water-jugs.cpp"));
    const EDGES: &[Recipe] = &[
        ("the smallest jugs", &[("puzzles", LEAST), ("B", LEAST)]),
        ("one pour is enough", &[("puzzles", LEAST), ("B", &[3]), ("A", &[2]), ("C", &[1])]),
        ("the target fills A", &[("puzzles", LEAST), ("B", &[5]), ("A", &[3]), ("C", &[3])]),
        ("the target fills B", &[("puzzles", LEAST), ("B", &[7]), ("C", MOST)]),
        ("the same puzzle twice", &[("puzzles", &[2]), ("B", &[7]), ("A", &[5]), ("C", &[1])]),
    ];
    const LIMITS: &[Recipe] = &[
        ("most puzzles, largest jugs", &[("puzzles", MOST), ("B", &[1000, 997, 999])]),
        (
            "the longest plans",
            &[("puzzles", &[4]), ("B", MOST), ("A", &[999, 1]), ("C", &[500, 500, 1, 999])],
        ),
        ("the last slot of a table", &[("puzzles", LEAST), ("B", MOST), ("A", LEAST), ("C", &[2])]),
        (
            "the largest target",
            &[("puzzles", &[3]), ("B", MOST), ("A", MOST), ("C", &[1000, 999, 998])],
        ),
    ];

    fn generate(dice: &mut Dice<'_>) -> String {
        one_a_line(dice.list("puzzles", 1..=MAX_PUZZLES, |dice| {
            let b = dice.amount("B", 1..=MAX_CAPACITY);
            let a = (1..=dice.amount("A", 1..=b)).rev().find(|&a| gcd(a, b) == 1).unwrap_or(1);
            format!("{a} {b} {}", dice.amount("C", 1..=b))
        }))
    }

    fn write_back(puzzles: &Vec<Puzzle>) -> Result<String, Breach> {
        within(puzzles.len(), "a number of puzzles", puzzles.len() as u64, 1..=MAX_PUZZLES)?;
        for (line, [a, b, c]) in (1..).zip(puzzles.iter().map(numbers)) {
            within(line, "B", b, 1..=MAX_CAPACITY)?;
            within(line, "A", a, 1..=b)?;
            within(line, "C", c, 1..=b)?;
            require(line, gcd(a, b) == 1, "capacities with no common factor")?;
        }
        Ok(one_a_line(puzzles.iter().map(numbers).map(|[a, b, c]| format!("{a} {b} {c}"))))
    }

    fn check(puzzles: &Vec<Puzzle>, _: &str, output: &str) -> Outcome {
        replay::check(puzzles, output, apply)
    }

    fn mistakes(known: &mut Mistakes<Self>) {
        known.resembles(
            "answers only the first puzzle",
            "Only the first puzzle is answered. Read puzzles until the end of the input.",
            |puzzles| right_answer::<Self>(&puzzles[..1].to_vec()),
            |puzzles, output| works(&puzzles[..1], output, apply),
        );
        known.resembles(
            "skips `success`",
            "The moves reach the target, but `success` is not always printed after them. Every \
             way out of the loop must print it.",
            |puzzles| right_answer::<Self>(puzzles).replace("success\n", ""),
            |puzzles, output| only_success_is_missing(puzzles, output),
        );
        // Each of these undoes itself, so it both makes the mistake and repairs it.
        let mut garbles = |name, advice, garble: fn(&str) -> String| {
            let example = move |puzzles: &Vec<Puzzle>| garble(&right_answer::<Self>(puzzles));
            known.resembles(name, advice, example, move |puzzles, output| {
                works(puzzles, &garble(output), apply)
            });
        };
        garbles(
            "prints backwards",
            "The moves are printed last to first. Following the predecessors gives them \
             backwards: reverse them.",
            |output| {
                let lines: Vec<&str> = compare::lines(output).collect();
                let plans = lines
                    .split_inclusive(|&line| line == "success")
                    .filter_map(|plan| plan.split_last());
                one_a_line(plans.flat_map(|(last, moves)| moves.iter().rev().chain([last])))
            },
        );
        garbles(
            "swaps the pours",
            "The two pours are swapped. `pour A B` pours from A into B.",
            |output| swapped(output, "A B", "B A"),
        );
        garbles(
            "swaps the jugs",
            "The names of the jugs are swapped. A is the first capacity on the line.",
            |output| swapped(output, "A", "B"),
        );
        garbles("swaps fill and empty", "`fill` and `empty` are swapped.", |output| {
            swapped(output, "fill", "empty")
        });
        known.resembles(
            "wrong letter case",
            "The plans work, but for upper and lower case. Only the jugs, A and B, are capitals.",
            |puzzles| right_answer::<Self>(puzzles).replace("success", "Success"),
            |puzzles, output| {
                works(
                    puzzles,
                    &output.to_lowercase().replace(" a", " A").replace(" b", " B"),
                    apply,
                )
            },
        );
        known.resembles(
            "prints blank lines",
            "The plans work, but there are blank lines among them. One plan should follow another \
             directly.",
            |puzzles| format!("\n{}", right_answer::<Self>(puzzles)),
            |puzzles, output| {
                works(
                    puzzles,
                    &one_a_line(compare::lines(output).filter(|line| !line.is_empty())),
                    apply,
                )
            },
        );
        known.resembles(
            "prints other text",
            "The plans work, but other text stands among them. The judge reads all of standard \
             output: remove prompts and debug prints, or send them to standard error.",
            |puzzles| format!("Plan:\n{}", right_answer::<Self>(puzzles)),
            |puzzles, output| {
                let kept = compare::lines(output)
                    .filter(|&line| line == "success" || parse_move(line).is_some());
                works(puzzles, &one_a_line(kept), apply)
            },
        );
        known.resembles(
            "never prints `empty`",
            "The plans work only if a full jug empties by itself. Emptying is a move, and must be \
             printed.",
            |puzzles| {
                right_answer::<Self>(puzzles).replace("empty A\n", "").replace("empty B\n", "")
            },
            |puzzles, output| {
                !output.contains("empty") && works(puzzles, output, empties_by_itself)
            },
        );
        known.resembles(
            "spills when pouring",
            "The plans work only if a pour always empties its jug. It should stop when the other \
             jug is full, and the rest stays behind.",
            |puzzles| {
                one_a_line(puzzles.iter().map(|puzzle| {
                    "fill A\npour A B\n".repeat(puzzle.target() as usize) + "success"
                }))
            },
            |puzzles, output| works(puzzles, output, spills),
        );
        known.often_fails_when(
            "keeps state between puzzles",
            "It is right on any one puzzle, but not on several in a row. Is everything cleared \
             between them: the levels, the table of states, the queue?",
            |puzzles| puzzles.len() > 1,
        );
        for (name, jug) in [("misses C = B", Jug::B), ("misses C = A", Jug::A)] {
            let advice = format!(
                "It fails exactly when the target is the capacity of {jug:?}. Then `fill {jug:?}` \
                 alone reaches it: look for the target after every move."
            );
            known.fails_when(name, &advice, move |puzzles| {
                puzzles.iter().any(|puzzle| puzzle.target() == u64::from(puzzle.capacity(jug)))
            });
        }
        let largest = |puzzles: &Vec<Puzzle>| {
            puzzles.iter().map(|puzzle| numbers(puzzle)[1]).max().unwrap_or(0)
        };
        known.overflows(
            "too small a table of states",
            MAX_CAPACITY,
            |b| format!("a capacity of {b}"),
            largest,
        );
        let longest = |puzzles: &Vec<Puzzle>| {
            puzzles
                .iter()
                .filter_map(Puzzle::shortest_plan)
                .map(|plan| plan.length())
                .max()
                .unwrap_or(0)
        };
        known.overflows(
            "too little room for the plan",
            1998,
            |moves| format!("a plan of {moves} moves"),
            longest,
        );
        known.overflows(
            "too little room for puzzles",
            MAX_PUZZLES,
            |count| plural(count, "puzzle"),
            |puzzles| puzzles.len() as u64,
        );
    }
}

fn numbers(puzzle: &Puzzle) -> [u64; 3] {
    [puzzle.capacity(Jug::A).into(), puzzle.capacity(Jug::B).into(), puzzle.target()]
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
