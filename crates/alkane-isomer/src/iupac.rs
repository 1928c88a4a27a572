//! The IUPAC rules, which name an alkane of any size.
//!
//! A name is a main chain, and the branches with their places on it, which are called locants:
//!
//! ```text
//!      C    C
//!      │    │            the longest chain has 4 carbons: butane
//! C────C────C────C       a methyl on each of carbons 2 and 3
//! 1    2    3    4       2,3-dimethylbutane
//! ```
//!
//! Every longest chain is a candidate, from either end, and the rules narrow them down. Each
//! branch is then named in the same way, from the carbon by which it hangs.

use std::cmp::Reverse;

use crate::chain::{Branch, Chain};
use crate::limbs::{Candidate, Limbs};
use crate::skeleton::{NONE, Skeleton};
use crate::{Bond, words};

/// The rules, in the order in which they narrow down the candidates.
#[derive(Clone, Copy)]
pub(crate) enum Rule {
    Longest,
    MostBranches,
    LowestLocants,
    Alphabetical,
}

/// The name of the molecule with these bonds.
pub(crate) fn name(bonds: &[Bond]) -> String {
    words::alkane(&main_chain(bonds, |_, _| {}))
}

/// The main chain. `on_rule` is told how many candidates each rule leaves; a chain counts once for
/// each end from which it can be numbered.
pub(crate) fn main_chain(bonds: &[Bond], on_rule: impl FnMut(Rule, usize)) -> Chain {
    let skeleton = Skeleton::new(bonds);
    let mut namer = Namer { skeleton: &skeleton, limbs: Limbs::new(&skeleton) };
    let candidates = namer.limbs.longest_chains(skeleton.ends(), NONE);
    namer.choose(candidates, NONE, on_rule)
}

struct Namer<'a> {
    skeleton: &'a Skeleton,
    limbs: Limbs<'a>,
}

impl Namer<'_> {
    /// The best of the longest chains. For a branch, `parent` is the carbon from which it hangs.
    fn choose(
        &mut self,
        mut candidates: Vec<Candidate>,
        parent: u8,
        mut on_rule: impl FnMut(Rule, usize),
    ) -> Chain {
        let ways = |left: &[Candidate]| left.iter().map(|candidate| candidate.ways).sum();
        let locants = |candidate: &Candidate| -> Vec<usize> {
            let points = self.skeleton.branch_points(&candidate.carbons, parent);
            points.map(|(locant, _)| locant).collect()
        };
        on_rule(Rule::Longest, ways(&candidates));
        keep_least(&mut candidates, |candidate| Reverse(locants(candidate).len()));
        on_rule(Rule::MostBranches, ways(&candidates));
        // Lists compare at their first point of difference, just as the rule asks.
        keep_least(&mut candidates, locants);
        on_rule(Rule::LowestLocants, ways(&candidates));

        // Only the last rule needs the branches' names, so only the survivors are named.
        let named = |Candidate { carbons, ways }| (self.with_branches(carbons, parent), ways);
        let mut chains: Vec<(Chain, usize)> = candidates.into_iter().map(named).collect();
        // The branch cited first gets the lowest locant. Chains with different branches can still
        // tie, and then the name that is first in the alphabet wins.
        keep_least(&mut chains, |(chain, _)| {
            chain.branches.iter().map(|branch| branch.locant).collect::<Vec<_>>()
        });
        keep_least(&mut chains, |(chain, _)| words::alphabetical(&words::prefixes(chain)));
        on_rule(Rule::Alphabetical, chains.iter().map(|(_, ways)| ways).sum());
        chains.swap_remove(0).0
    }

    fn with_branches(&mut self, carbons: Vec<u8>, parent: u8) -> Chain {
        let mut branches = Vec::new();
        for (locant, first) in self.skeleton.branch_points(&carbons, parent) {
            let parent = carbons[locant - 1];
            let candidates = self.limbs.longest_chains([first], parent);
            let chain = self.choose(candidates, parent, |_, _| {});
            branches.push(Branch { locant, name: words::alkyl(&chain), chain });
        }
        branches.sort_by_cached_key(|branch| words::alphabetical(&branch.name));
        Chain { carbons, branches }
    }
}

/// Keeps the items whose key is least.
fn keep_least<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    if items.len() > 1 {
        let keys: Vec<K> = items.iter().map(key).collect();
        let least = keys.iter().min();
        let mut keys = keys.iter();
        items.retain(|_| keys.next() == least);
    }
}

#[cfg(test)]
mod tests {
    use common::Problem;
    use itertools::Itertools;
    use pretty_assertions::assert_eq;

    use crate::AlkaneIsomer;

    #[test]
    fn agrees_with_the_bond_counts_on_every_hexane() {
        let pairs = (1..=6).flat_map(|b| (1..=b).map(move |a| format!("{a} {b}\n")));
        let mut trees = 0;
        for text in pairs.combinations(5).map(|bonds| format!("1\n{}", bonds.concat())) {
            let Ok(molecules) = AlkaneIsomer::default().parse(&text) else { continue };
            let molecule = molecules.iter().next().unwrap();
            assert_eq!(super::name(molecule.bonds()), molecule.hexane().name());
            trees += 1;
        }
        // Cayley's 6⁴ labelled trees, less the six stars with five bonds on one carbon.
        assert_eq!(trees, 1296 - 6);
    }
}
