//! Scores N rounds of rock-paper-scissors-lizard-Spock between two players who repeat a cycle.
//!
//! N can be 10¹⁸ and the cycles can take 10¹⁴ rounds to line up again, so the rounds are counted,
//! not played. Place `i` of A's cycle is used in rounds `i`, `i + NA`, `i + 2·NA`, …, and so meets
//! every NA-th gesture of B's cycle. Going round B's cycle in strides of NA traces an *orbit*:
//!
//! ```text
//! NA = 3, NB = 5     B's places:  0  3  1  4  2  0  3 …
//! A's place 0 meets              [0  3  1]
//! A's place 3 would meet            [3  1  4]
//! A's place 1 meets                    [1  4  2]
//! ```
//!
//! Each place of A meets a window of the orbit, N / NA long. The next window loses one gesture and
//! gains one, so five running counts slide along it, and every place costs constant time.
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

use common::arithmetic::gcd;
use common::explain::Page;
use common::{InputError, Problem};
pub use gesture::Gesture;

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
#[non_exhaustive]
pub struct Score {
    /// Rounds won by A.
    pub a_wins: u64,
    /// Rounds won by B.
    pub b_wins: u64,
}

impl Score {
    /// Counts `times` rounds in which A shows `a` and B shows `b`.
    fn record(&mut self, a: Gesture, b: Gesture, times: u64) {
        self.a_wins += if a.beats(b) { times } else { 0 };
        self.b_wins += if b.beats(a) { times } else { 0 };
    }
}

impl Game {
    /// The number of rounds, N.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// A's cycle and B's.
    pub fn cycles(&self) -> [&[Gesture]; 2] {
        [&self.a, &self.b]
    }

    /// What A and B show in a round, counted from 0.
    pub fn round(&self, round: u64) -> [Gesture; 2] {
        self.cycles().map(|cycle| cycle[(round % cycle.len() as u64) as usize])
    }

    /// The score after the first `rounds` rounds.
    ///
    /// # Complexity
    /// O(NA + NB) time and constant memory, whatever `rounds` is.
    pub fn score_after(&self, rounds: u64) -> Score {
        let (na, nb) = (self.a.len() as u64, self.b.len() as u64);
        let orbits = gcd(na, nb);
        let orbit_length = nb / orbits;
        // Every place of A is used `window` times, and those before `extra` once more.
        let (window, extra) = (rounds / na, rounds % na);
        let (laps, part) = (window / orbit_length, window % orbit_length);
        let stride = na % nb;
        let next =
            |place: u64| if place + stride >= nb { place + stride - nb } else { place + stride };
        let b_at = |place: u64| self.b[place as usize] as usize;

        // meetings[x][y] counts the rounds in which A shows x and B shows y.
        let mut meetings = [[0_u64; 5]; 5];
        for mut place in 0..orbits {
            // The first window is some whole laps of the orbit, and `part` steps more.
            let mut in_window = [0_u64; 5];
            let mut after_window = (place + part * stride) % nb;
            for step in 0..orbit_length {
                in_window[b_at(place)] += laps + u64::from(step < part);
                place = next(place);
            }
            for _ in 0..orbit_length {
                // These are the places of A whose first round finds B at `place`.
                for a_place in (place..na).step_by(nb as usize) {
                    let met = &mut meetings[self.a[a_place as usize] as usize];
                    met.iter_mut().zip(in_window).for_each(|(met, times)| *met += times);
                    met[b_at(after_window)] += u64::from(a_place < extra);
                }
                in_window[b_at(after_window)] += 1;
                in_window[b_at(place)] -= 1;
                (place, after_window) = (next(place), next(after_window));
            }
        }

        let mut score = Score::default();
        for (a, met) in Gesture::ALL.into_iter().zip(meetings) {
            Gesture::ALL.into_iter().zip(met).for_each(|(b, times)| score.record(a, b, times));
        }
        score
    }
}

impl Problem for LizardSpock {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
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
        let score = self.solve(game);
        explain::rounds(game, score, page);
        explain::period(game, score, page);
        score
    }
}
