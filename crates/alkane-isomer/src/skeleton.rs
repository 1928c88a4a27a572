//! A molecule as a graph: each carbon's neighbours.

use crate::{Bond, SLOTS};

/// Stands for "no carbon": the numbering starts at 1.
pub(crate) const NONE: u8 = 0;

/// Carbons joined by bonds that form no ring.
pub(crate) struct Skeleton {
    /// For each carbon, its neighbours and then [`NONE`].
    neighbours: [[u8; 4]; SLOTS],
    carbons: u8,
}

impl Skeleton {
    pub(crate) fn new(bonds: &[Bond]) -> Self {
        let mut skeleton = Self { neighbours: [[NONE; 4]; SLOTS], carbons: bonds.len() as u8 + 1 };
        for (from, to) in bonds.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
            skeleton.neighbours[usize::from(from)][skeleton.neighbours(from).count()] = to;
        }
        skeleton
    }

    pub(crate) fn neighbours(&self, carbon: u8) -> impl Iterator<Item = u8> + use<> {
        self.neighbours[usize::from(carbon)].into_iter().take_while(|&other| other != NONE)
    }

    /// The carbons at which a chain can end.
    pub(crate) fn ends(&self) -> impl Iterator<Item = u8> {
        (1..=self.carbons).filter(|&carbon| self.neighbours(carbon).count() <= 1)
    }

    /// The neighbours of `carbon`, other than the one `behind` it.
    pub(crate) fn onward(&self, carbon: u8, behind: u8) -> impl Iterator<Item = u8> + use<> {
        self.neighbours(carbon).filter(move |&next| next != behind)
    }

    /// The locant and the first carbon of each branch of `chain`, lowest locant first. The chain
    /// hangs from `parent`.
    pub(crate) fn branch_points(
        &self,
        chain: &[u8],
        parent: u8,
    ) -> impl Iterator<Item = (usize, u8)> {
        chain.iter().enumerate().flat_map(move |(index, &carbon)| {
            let before = if index == 0 { parent } else { chain[index - 1] };
            let is_aside = move |other: &u8| Some(other) != chain.get(index + 1);
            self.onward(carbon, before).filter(is_aside).map(move |first| (index + 1, first))
        })
    }

    /// The chain from `start` to `end` that leads away from `behind`, if there is one.
    pub(crate) fn chain_between(&self, start: u8, end: u8, behind: u8) -> Option<Vec<u8>> {
        if start == end {
            return Some(vec![end]);
        }
        let mut onward = self.onward(start, behind);
        let rest = onward.find_map(|next| self.chain_between(next, end, start))?;
        Some([vec![start], rest].concat())
    }
}
