//! Finding the longest chains without trying mirror images.
//!
//! A *limb* is a carbon and all that lies beyond it, as seen from one neighbour. A bushy molecule
//! has hundreds of longest chains, but going into either of two limbs of the same shape leads to
//! the same name. So only the first of them is followed, and it stands for the others.

use std::collections::HashMap;

use crate::skeleton::Skeleton;

/// A longest chain.
pub(crate) struct Candidate {
    pub(crate) carbons: Vec<u8>,
    /// How many chains it stands for, itself included.
    pub(crate) ways: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Limb {
    /// The carbons on its longest chain.
    length: usize,
    /// Two limbs have the same number here exactly when they have the same shape.
    shape: usize,
}

/// The limbs of one skeleton, each measured once.
pub(crate) struct Limbs<'a> {
    skeleton: &'a Skeleton,
    /// By a limb's first carbon and the neighbour behind it.
    measured: HashMap<(u8, u8), Limb>,
    /// A shape is the sorted shapes of the limbs beyond its first carbon. This numbers them.
    shapes: HashMap<Vec<usize>, usize>,
}

impl<'a> Limbs<'a> {
    pub(crate) fn new(skeleton: &'a Skeleton) -> Self {
        Self { skeleton, measured: HashMap::new(), shapes: HashMap::new() }
    }

    /// The longest chains that begin at one of `starts` and lead away from `behind`.
    pub(crate) fn longest_chains(
        &mut self,
        starts: impl IntoIterator<Item = u8>,
        behind: u8,
    ) -> Vec<Candidate> {
        let limbs: Vec<(u8, Limb)> =
            starts.into_iter().map(|start| (start, self.measure(start, behind))).collect();
        let Some(longest) = limbs.iter().map(|(_, limb)| limb.length).max() else {
            return vec![Candidate { carbons: Vec::new(), ways: 1 }];
        };
        let mut candidates = Vec::new();
        for &(start, limb) in limbs.iter().filter(|(_, limb)| limb.length == longest) {
            let alike = || limbs.iter().filter(|&&(_, other)| other == limb);
            if alike().next() == Some(&(start, limb)) {
                for mut chain in self.longest_chains(self.skeleton.onward(start, behind), start) {
                    chain.carbons.insert(0, start);
                    chain.ways *= alike().count();
                    candidates.push(chain);
                }
            }
        }
        candidates
    }

    fn measure(&mut self, first: u8, behind: u8) -> Limb {
        if let Some(&limb) = self.measured.get(&(first, behind)) {
            return limb;
        }
        let (mut length, mut parts) = (1, Vec::new());
        for next in self.skeleton.onward(first, behind) {
            let part = self.measure(next, first);
            length = length.max(1 + part.length);
            parts.push(part.shape);
        }
        parts.sort_unstable();
        let unused_number = self.shapes.len();
        let limb = Limb { length, shape: *self.shapes.entry(parts).or_insert(unused_number) };
        self.measured.insert((first, behind), limb);
        limb
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::Bond;
    use crate::skeleton::NONE;

    #[test]
    fn one_chain_stands_for_all_those_of_a_symmetric_molecule() {
        // A centre, its 4 neighbours, and their 12. Each end is far from the 9 on other neighbours.
        let bonds: Vec<Bond> = (2..=17).map(|carbon| [(carbon / 3).max(1), carbon]).collect();
        let skeleton = Skeleton::new(&bonds);
        let chains = Limbs::new(&skeleton).longest_chains(skeleton.ends(), NONE);
        let found: Vec<_> = chains.iter().map(|chain| (chain.carbons.len(), chain.ways)).collect();
        assert_eq!(found, [(5, 12 * 9)]);
    }
}
