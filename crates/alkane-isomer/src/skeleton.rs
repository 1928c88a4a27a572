//! A molecule as a graph, and the chains that run through it.

use common::bfs::breadth_first;

use crate::{Bond, MAX_CARBONS};

/// Stands for "no carbon": the numbering starts at 1.
pub(crate) const NONE: u8 = 0;
const SLOTS: usize = MAX_CARBONS as usize + 1;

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

    /// The longest chains that start at `start` and do not pass through `behind`.
    pub(crate) fn longest_chains(&self, start: u8, behind: u8) -> Vec<Vec<u8>> {
        let search = self.search(start, behind);
        let farthest = search.reached.last().map(|&(_, distance)| distance);
        let ends = search.reached.iter().filter(|&&(_, distance)| Some(distance) == farthest);
        ends.map(|&(end, _)| search.chain_to(end)).collect()
    }

    /// The chain from `start` to `end`, which must be connected.
    pub(crate) fn chain_between(&self, start: u8, end: u8) -> Vec<u8> {
        self.search(start, NONE).chain_to(end)
    }

    fn search(&self, start: u8, behind: u8) -> Search {
        let mut previous = [NONE; SLOTS];
        let onward = |(carbon, from): (u8, u8)| {
            self.neighbours(carbon)
                .filter(move |&next| next != from)
                .map(move |next| (next, carbon))
        };
        // With no ring, a search that never turns back never meets a carbon twice.
        let enter = |(carbon, from): (u8, u8)| {
            previous[usize::from(carbon)] = from;
            true
        };
        let search = breadth_first((start, behind), onward, enter);
        let reached = search.map(|((carbon, _), distance)| (carbon, distance)).collect();
        Search { start, previous, reached }
    }
}

struct Search {
    start: u8,
    previous: [u8; SLOTS],
    /// Each carbon with its distance from the start, nearest first.
    reached: Vec<(u8, u32)>,
}

impl Search {
    fn chain_to(&self, end: u8) -> Vec<u8> {
        let back =
            |&carbon: &u8| (carbon != self.start).then(|| self.previous[usize::from(carbon)]);
        let mut chain: Vec<u8> = std::iter::successors(Some(end), back).collect();
        chain.reverse();
        chain
    }
}
