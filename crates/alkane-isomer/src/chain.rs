//! Choosing the main chain and its direction, and likewise the chain of each branch.

use std::cmp::Reverse;

use crate::skeleton::{NONE, Skeleton};
use crate::words;

/// A numbered chain with what hangs from it.
pub(crate) struct Chain {
    /// The carbons from position 1 on.
    pub(crate) carbons: Vec<u8>,
    /// In the order in which the name cites them.
    pub(crate) branches: Vec<Branch>,
}

/// A substituent. Its own chain starts at the carbon that is bonded to its parent.
pub(crate) struct Branch {
    /// Its position on the parent chain.
    pub(crate) locant: usize,
    pub(crate) name: String,
    pub(crate) chain: Chain,
}

/// The rules, in the order in which they narrow down the candidates.
#[derive(Clone, Copy)]
pub(crate) enum Rule {
    Longest,
    MostBranches,
    LowestLocants,
    Alphabetical,
}

/// The main chain. `on_rule` is told how many candidates each rule leaves; a chain counts once for
/// each end from which it can be numbered.
pub(crate) fn main_chain(skeleton: &Skeleton, on_rule: impl FnMut(Rule, usize)) -> Chain {
    let candidates = skeleton.ends().flat_map(|end| skeleton.longest_chains(end, NONE)).collect();
    choose(skeleton, candidates, NONE, on_rule)
}

/// The best of `candidates`. For a branch, `parent` is the carbon from which it hangs.
fn choose(
    skeleton: &Skeleton,
    mut candidates: Vec<Vec<u8>>,
    parent: u8,
    mut on_rule: impl FnMut(Rule, usize),
) -> Chain {
    let locants = |chain: &Vec<u8>| -> Vec<usize> {
        branch_points(skeleton, chain, parent).map(|(locant, _)| locant).collect()
    };
    on_rule(Rule::Longest, keep_least(&mut candidates, |chain| Reverse(chain.len())));
    on_rule(Rule::MostBranches, keep_least(&mut candidates, |chain| Reverse(locants(chain).len())));
    // Lists compare at their first point of difference, just as the rule asks.
    on_rule(Rule::LowestLocants, keep_least(&mut candidates, locants));

    // Only the last rule needs the branches' names, so only the survivors are named.
    let mut chains: Vec<Chain> =
        candidates.into_iter().map(|carbons| with_branches(skeleton, carbons, parent)).collect();
    if chains.len() > 1 {
        // The branch cited first gets the lowest locant. Chains with different branches can still
        // tie, and then the name that is first in the alphabet wins.
        keep_least(&mut chains, |chain| {
            chain.branches.iter().map(|b| b.locant).collect::<Vec<_>>()
        });
        keep_least(&mut chains, |chain| words::alphabetical(&words::prefixes(chain)));
    }
    on_rule(Rule::Alphabetical, chains.len());
    chains.swap_remove(0)
}

/// Keeps the items whose key is least, and gives their number.
fn keep_least<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) -> usize {
    if items.len() > 1 {
        let keys: Vec<K> = items.iter().map(key).collect();
        let least = keys.iter().min();
        let mut keys = keys.iter();
        items.retain(|_| keys.next() == least);
    }
    items.len()
}

/// The locant and the first carbon of each branch, lowest locant first.
fn branch_points(
    skeleton: &Skeleton,
    chain: &[u8],
    parent: u8,
) -> impl Iterator<Item = (usize, u8)> {
    chain.iter().enumerate().flat_map(move |(index, &carbon)| {
        let before = if index == 0 { parent } else { chain[index - 1] };
        let is_aside = move |other: &u8| *other != before && Some(other) != chain.get(index + 1);
        skeleton.neighbours(carbon).filter(is_aside).map(move |first| (index + 1, first))
    })
}

fn with_branches(skeleton: &Skeleton, carbons: Vec<u8>, parent: u8) -> Chain {
    let branch = |(locant, first): (usize, u8)| {
        let parent = carbons[locant - 1];
        let chain = choose(skeleton, skeleton.longest_chains(first, parent), parent, |_, _| {});
        Branch { locant, name: words::alkyl(&chain), chain }
    };
    let mut branches: Vec<Branch> = branch_points(skeleton, &carbons, parent).map(branch).collect();
    branches.sort_by_cached_key(|branch| words::alphabetical(&branch.name));
    Chain { carbons, branches }
}
