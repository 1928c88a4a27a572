//! Scores N rounds of rock-paper-scissors-lizard-Spock between two players who repeat a cycle.
//!
//! Play the rounds. In round `i`, counted from 0, each player shows the gesture at place `i` of
//! their own cycle, modulo its length:
//!
//! ```text
//! round   0         1      2      3         …
//! A       rock      Spock  rock   Spock     …    a cycle of 2
//! B       scissors  Spock  paper  scissors  …    a cycle of 3
//! score   1:0       1:0    1:1    2:1
//! ```
//!
//! That is all that the judge's 200 rounds need. Our 10¹⁸ cannot be played, so `sliding_window`
//! counts a long game instead.
//!
//! ```
//! use common::Problem;
//!
//! let score = lizard_spock::LizardSpock.answer("1000000000000000000 1 2\n1\n0 2")?;
//! assert_eq!(score, "500000000000000000 500000000000000000\n");
//! # Ok::<(), common::InputError>(())
//! ```

mod explain;
mod gesture;
mod parse;
mod render;
mod sliding_window;

use std::ops::Range;

use common::explain::Page;
use common::{InputError, Problem};
pub use gesture::Gesture;

/// The judge's limit. A game of up to this many rounds is played, and a longer one counted.
const MOST_PLAYED: u64 = 200;

/// The lizard-spock problem.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct LizardSpock;

/// A number of rounds, and the cycle that each player repeats. Neither cycle is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rounds: u64,
    a: Vec<Gesture>,
    b: Vec<Gesture>,
}

/// The rounds that each player won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Score {
    /// Rounds won by A.
    pub a_wins: u64,
    /// Rounds won by B.
    pub b_wins: u64,
}

impl Game {
    /// Plays `rounds` one by one, and gives the points won in them. `on_round` is told of each
    /// round and the score after it, which is how `--explain` watches.
    pub fn play(&self, rounds: Range<u64>, mut on_round: impl FnMut(u64, Score)) -> Score {
        let mut score = Score::default();
        for round in rounds {
            let [a, b] = self.round(round);
            score.record(a, b, 1);
            on_round(round, score);
        }
        score
    }

    /// What A and B show in a round, counted from 0.
    pub fn round(&self, round: u64) -> [Gesture; 2] {
        // `map` on an array gives an array: one gesture from each of the two cycles.
        self.cycles().map(|cycle| cycle[(round % cycle.len() as u64) as usize])
    }

    /// The score after the first `rounds` rounds.
    ///
    /// # Complexity
    /// O(NA + NB) time and constant memory, whatever `rounds` is.
    pub fn score_after(&self, rounds: u64) -> Score {
        if rounds <= MOST_PLAYED {
            self.play(0..rounds, |_, _| {})
        } else {
            sliding_window::count(self, rounds)
        }
    }

    /// The number of rounds, N.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// A's cycle and B's.
    pub fn cycles(&self) -> [&[Gesture]; 2] {
        [&self.a, &self.b]
    }
}

impl Score {
    /// Counts `times` rounds in which A shows `a` and B shows `b`. Only `sliding_window` counts
    /// more than one at a time.
    fn record(&mut self, a: Gesture, b: Gesture, times: u64) {
        if a.beats(b) {
            self.a_wins += times;
        } else if b.beats(a) {
            self.b_wins += times;
        }
    }
}

impl Problem for LizardSpock {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
    const CHINESE: &str = include_str!("../zh.po");
    const FORMAT: &str = "`N NA NB`, then A's NA gestures and B's NB gestures \
                          (0 scissors, 1 rock, 2 paper, 3 lizard, 4 Spock)";
    const SAMPLE: &str = "8 2 3\n1 4\n0 4 2\n";

    type Input<'text> = Game;
    type Answer<'input> = Score;

    fn parse(&self, text: &str) -> Result<Game, InputError> {
        common::parse::whole(text, parse::game)
    }

    fn solve(&self, game: &Game) -> Score {
        game.score_after(game.rounds)
    }

    fn explain(&self, game: &Game, page: &mut Page) -> Score {
        let score = explain::rounds(game, page);
        explain::period(game, score, page);
        score
    }
}
