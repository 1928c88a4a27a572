//! The two jugs, and what can be done with them.

/// One of the two jugs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jug {
    /// The jug whose capacity is given first.
    A,
    /// The jug whose capacity is given second.
    B,
}

impl Jug {
    /// The other jug.
    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

/// One thing done with a jug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Fill it to the brim.
    Fill(Jug),
    /// Throw its water away.
    Empty(Jug),
    /// Pour from it into the other, until it is empty or the other is full.
    Pour(Jug),
}

impl Move {
    /// The move as the judge writes it, such as `pour A B`.
    pub fn words(self) -> &'static str {
        match self {
            Self::Fill(Jug::A) => "fill A",
            Self::Fill(Jug::B) => "fill B",
            Self::Empty(Jug::A) => "empty A",
            Self::Empty(Jug::B) => "empty B",
            Self::Pour(Jug::A) => "pour A B",
            Self::Pour(Jug::B) => "pour B A",
        }
    }
}

/// A move and the water that it leaves in each jug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// What was done.
    pub action: Move,
    /// The levels of A and B afterwards.
    pub levels: [u32; 2],
}
