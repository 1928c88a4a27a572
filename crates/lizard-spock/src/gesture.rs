//! The five gestures, and which beats which.

/// A gesture. The input's digit is the variant's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Gesture {
    Scissors = 0,
    Rock = 1,
    Paper = 2,
    Lizard = 3,
    Spock = 4,
}

use Gesture::{Lizard, Paper, Rock, Scissors, Spock};

impl Gesture {
    /// All five, in the order of their digits.
    pub const ALL: [Self; 5] = [Scissors, Rock, Paper, Lizard, Spock];

    /// Whether this gesture wins against `other`. Each beats two and loses to two.
    pub fn beats(self, other: Self) -> bool {
        matches!(
            (self, other),
            (Scissors, Paper | Lizard)
                | (Rock, Scissors | Lizard)
                | (Paper, Rock | Spock)
                | (Lizard, Paper | Spock)
                | (Spock, Scissors | Rock)
        )
    }

    /// The gesture's name, such as `lizard`.
    pub fn name(self) -> &'static str {
        ["scissors", "rock", "paper", "lizard", "Spock"][self as usize]
    }
}
