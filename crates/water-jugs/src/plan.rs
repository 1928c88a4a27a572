//! Playing a plan that always pours the same way.

use crate::Puzzle;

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
    #[inline]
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
    #[inline]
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

/// A way to measure the target: pour from one jug into the other for so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    puzzle: Puzzle,
    source: Jug,
    length: u64,
}

impl Plan {
    pub(crate) fn new(puzzle: Puzzle, source: Jug, length: u64) -> Self {
        Self { puzzle, source, length }
    }

    /// The jug that is filled and poured from.
    pub fn source(&self) -> Jug {
        self.source
    }

    /// The number of moves.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// Plays the moves in order.
    #[inline]
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        let (source, sink) = (self.source, self.source.other());
        let (source_capacity, sink_capacity) =
            (self.puzzle.capacity(source), self.puzzle.capacity(sink));
        let (mut in_source, mut in_sink) = (0, 0);
        (0..self.length).map(move |_| {
            let action = if in_sink == sink_capacity {
                in_sink = 0;
                Move::Empty(sink)
            } else if in_source == 0 {
                in_source = source_capacity;
                Move::Fill(source)
            } else {
                let poured = in_source.min(sink_capacity - in_sink);
                (in_source, in_sink) = (in_source - poured, in_sink + poured);
                Move::Pour(source)
            };
            let levels = if source == Jug::A { [in_source, in_sink] } else { [in_sink, in_source] };
            Step { action, levels }
        })
    }
}
