//! Judging plans by playing them. `checker.cpp` must agree with this.

use water_jugs::{Jug, Move, Puzzle};

use crate::model::{Judgement, Message, Verdict, compare, quoted};

pub const MOVES: [Move; 6] = [
    Move::Fill(Jug::A),
    Move::Fill(Jug::B),
    Move::Empty(Jug::A),
    Move::Empty(Jug::B),
    Move::Pour(Jug::A),
    Move::Pour(Jug::B),
];

const ENDS_IN_A: Message = message!(
    "A plan leaves the target in jug A. That is accepted here, but some \
                         versions of the statement ask for it in B."
);

/// How a move changes the levels. A mistaken program plays by a variant of [`apply`].
pub type Physics = fn(&Puzzle, [u32; 2], Move) -> [u32; 2];

pub fn apply(puzzle: &Puzzle, mut levels: [u32; 2], action: Move) -> [u32; 2] {
    match action {
        Move::Fill(jug) => levels[jug as usize] = puzzle.capacity(jug),
        Move::Empty(jug) => levels[jug as usize] = 0,
        Move::Pour(from) => {
            let to = from.other();
            let poured = levels[from as usize].min(puzzle.capacity(to) - levels[to as usize]);
            levels[from as usize] -= poured;
            levels[to as usize] += poured;
        }
    }
    levels
}

pub fn holds_target(puzzle: &Puzzle, levels: [u32; 2]) -> bool {
    levels.iter().any(|&level| u64::from(level) == puzzle.target())
}

/// Accepts any legal plans that leave each target in either jug.
pub fn check(puzzles: &[Puzzle], output: &str, physics: Physics) -> Judgement {
    let mut words = Words { all: output, rest: output, line: 0 };
    let mut warning = None;
    for (number, puzzle) in (1..).zip(puzzles) {
        match play(puzzle, &mut words, physics) {
            Ok(ends_in_a) => warning = warning.or(ends_in_a.then_some(ENDS_IN_A)),
            Err(cause) if puzzles.len() == 1 => return words.rejected(cause),
            Err(cause) => {
                return words.rejected(message!("puzzle {number}: {cause}"));
            }
        }
    }
    if let Some(word) = words.next() {
        return words.rejected(message!(
            "every puzzle is answered, but the output goes on with {extra}",
            extra = quoted(word)
        ));
    }
    let is_proper = |line: &str| {
        matches!(line, "success" | "impossible")
            || MOVES.iter().any(|action| action.words() == line)
    };
    match compare::lines(output).enumerate().find(|(_, line)| !is_proper(line)) {
        Some((number, line)) => {
            let cause = message!(
                "the plans work, but each line must be one move with single spaces, not {found}",
                found = quoted(line)
            );
            Judgement::rejected(Verdict::PresentationError, Some(number), cause)
        }
        None => Judgement { warning, ..Judgement::ACCEPTED },
    }
}

/// Plays one plan, and says whether only A holds the target at its end.
fn play(puzzle: &Puzzle, words: &mut Words<'_>, physics: Physics) -> Result<bool, Message> {
    let target = puzzle.target();
    if puzzle.shortest_plan().is_none() {
        let is_right = words.next() == Some("impossible");
        return if is_right {
            Ok(false)
        } else {
            Err(message!("{target} cannot be measured, so the answer is `impossible`"))
        };
    }
    let (mut levels, mut moves) = ([0, 0], 0);
    loop {
        let [a, b] = levels;
        let action = match words.next() {
            Some("success") if holds_target(puzzle, levels) => {
                return Ok(
                    u64::from(b) != target && puzzle.capacity(Jug::A) <= puzzle.capacity(Jug::B)
                );
            }
            Some("success") if moves == 0 => {
                return Err(message!(
                    "`success` comes before any move, but the jugs start empty and the target is \
                     {target}"
                ));
            }
            Some("success") => {
                return Err(message!(
                    "after move {moves} the jugs hold {a} and {b}; neither is {target}"
                ));
            }
            None => {
                return Err(message!(
                    "the output ends after {moves}, with no `success`; the jugs hold {a} and {b}",
                    moves = plural!(moves, "{count} move", "{count} moves")
                ));
            }
            Some(verb) => {
                let start = words.line;
                words.action(verb).ok_or_else(|| {
                    words.line = start;
                    let found =
                        quoted(words.all.split('\n').nth(start).unwrap_or(verb).trim_ascii());
                    message!(
                        "expected move {number} or `success`, found {found}",
                        number = moves + 1
                    )
                })?
            }
        };
        (levels, moves) = (physics(puzzle, levels, action), moves + 1);
    }
}

/// The words of an output, and the line of the last one read.
struct Words<'a> {
    all: &'a str,
    rest: &'a str,
    line: usize,
}

impl<'a> Words<'a> {
    fn next(&mut self) -> Option<&'a str> {
        let start = self.rest.trim_ascii_start();
        self.line += self.rest[..self.rest.len() - start.len()]
            .bytes()
            .filter(|&byte| byte == b'\n')
            .count();
        let (word, rest) =
            start.split_at(start.bytes().take_while(|byte| !byte.is_ascii_whitespace()).count());
        self.rest = rest;
        Some(word).filter(|word| !word.is_empty())
    }

    fn jug(&mut self) -> Option<Jug> {
        match self.next()? {
            "A" => Some(Jug::A),
            "B" => Some(Jug::B),
            _ => None,
        }
    }

    fn action(&mut self, verb: &str) -> Option<Move> {
        match verb {
            "fill" => self.jug().map(Move::Fill),
            "empty" => self.jug().map(Move::Empty),
            "pour" => self.jug().filter(|from| self.jug() == Some(from.other())).map(Move::Pour),
            _ => None,
        }
    }

    fn rejected(&self, cause: Message) -> Judgement {
        Judgement::rejected(Verdict::WrongAnswer, Some(self.line), cause)
    }
}
