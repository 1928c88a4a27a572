//! Follows moves to the left and right round a ring of toys that face in or out.
//!
//! The toys are listed counter-clockwise, and left and right are the current toy's own:
//!
//! ```text
//!                   left (0)                right (1)
//! faces in  (0)     back through the list   forward
//! faces out (1)     forward                 back
//! ```
//!
//! So a move goes back exactly when the two digits are equal. It is made in one jump, modulo the
//! size of the ring, however many toys it passes.
//!
//! ```
//! use common::Problem;
//!
//! assert_eq!(toy_circle::ToyCircle.answer("3 1\n0 a\n0 b\n0 c\n0 1")?, "c\n");
//! # Ok::<(), common::InputError>(())
//! ```

mod explain;
mod parse;
mod render;

use common::explain::Page;
use common::{InputError, Problem};

/// The toy-circle problem.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct ToyCircle;

/// Which way a toy looks. The input's digit is the variant's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    /// Towards the centre.
    Inward = 0,
    /// Away from the centre.
    Outward = 1,
}

/// One of a toy's hands. The input's digit is the variant's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Its left.
    Left = 0,
    /// Its right.
    Right = 1,
}

/// So many toys to one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    side: Side,
    count: u64,
}

/// A ring of at least one toy, and the moves to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Circle<'a> {
    /// One for each toy, counter-clockwise.
    facings: Vec<Facing>,
    /// In the same order.
    names: Vec<&'a str>,
    moves: Vec<Move>,
}

/// A toy of the ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toy<'a> {
    /// Its place in the list, from 0.
    pub index: usize,
    /// Which way it looks.
    pub facing: Facing,
    /// Its name.
    pub name: &'a str,
}

/// A move as it was made, between two places in the list.
#[derive(Clone, Copy, Debug)]
pub struct Hop {
    /// Where it starts.
    pub from: usize,
    /// What the input says.
    pub instruction: Move,
    /// Whether it goes back through the list, which is clockwise.
    pub goes_back: bool,
    /// Where it ends.
    pub to: usize,
}

impl<'a> Circle<'a> {
    /// Makes the moves from the first toy, and gives the last toy. `on_hop` is told of each move,
    /// which is how `--explain` watches.
    ///
    /// # Complexity
    /// O(moves), whatever their counts.
    pub fn walk(&self, mut on_hop: impl FnMut(Hop)) -> Toy<'a> {
        let size = self.size();
        let mut from = 0;
        for &instruction in &self.moves {
            // `as u8` gives back the input's digits: see the table at the top.
            let goes_back = self.facings[from] as u8 == instruction.side as u8;
            // Whole laps change nothing.
            let count = (instruction.count % size as u64) as usize;
            // Going back by `count` is going forward by the rest of the ring: nothing is negative.
            let forward = if goes_back { size - count } else { count };
            let to = (from + forward) % size;
            on_hop(Hop { from, instruction, goes_back, to });
            from = to;
        }
        self.toy(from)
    }

    /// The toys, counter-clockwise.
    pub fn toys(&self) -> impl ExactSizeIterator<Item = Toy<'a>> {
        (0..self.size()).map(|index| self.toy(index))
    }

    /// The moves in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn size(&self) -> usize {
        self.names.len()
    }

    fn toy(&self, index: usize) -> Toy<'a> {
        Toy { index, facing: self.facings[index], name: self.names[index] }
    }
}

impl Move {
    /// The side to go to.
    pub fn side(self) -> Side {
        self.side
    }

    /// How many toys to go.
    pub fn count(self) -> u64 {
        self.count
    }
}

impl Problem for ToyCircle {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
    const CHINESE: &str = include_str!("../zh.po");
    const FORMAT: &str = "`n m`, then n toys as `facing name` (0 inward, 1 outward), \
                          then m moves as `side count` (0 left, 1 right)";
    const SAMPLE: &str = "6 4\n0 baker\n1 pilot\n0 sailor\n1 judge\n1 miner\n0 poet\n\
                          0 2\n0 3\n1 4\n1 5\n";

    type Input<'text> = Circle<'text>;
    type Answer<'input> = Toy<'input>;

    fn parse<'text>(&self, text: &'text str) -> Result<Circle<'text>, InputError> {
        common::parse::whole(text, parse::circle)
    }

    fn solve<'input>(&self, circle: &'input Circle<'_>) -> Toy<'input> {
        circle.walk(|_| {})
    }

    fn explain<'input>(&self, circle: &'input Circle<'_>, page: &mut Page) -> Toy<'input> {
        explain::ring(circle, page);
        explain::moves(circle, page)
    }
}
