//! Making a graph of each kind, and recognising one. Nodes are numbered from 0.

use std::collections::HashSet;

use itertools::Itertools;

use super::pool::Pool;
use super::syntax::Graph;
use crate::model::{Dice, Message};

pub type Edge = (usize, usize);

/// The die for a node's parent. At its least it makes a star, and at its most a path.
pub const PARENT: &str = "parent";

impl Graph {
    pub fn is_directed(self) -> bool {
        matches!(self, Self::Directed | Self::Acyclic)
    }

    pub fn is_connected(self) -> bool {
        matches!(self, Self::Tree | Self::Connected)
    }

    /// Why there is no such graph, if there is none.
    pub fn refuses(self, nodes: usize, edges: usize) -> Option<Message> {
        let least = if self.is_connected() { nodes.saturating_sub(1) } else { 0 };
        let most = if self == Self::Tree { least } else { self.pairs(nodes) };
        (!(least..=most).contains(&edges)).then(|| {
            message!("with {nodes} nodes there can be {least} to {most} edges, not {edges}")
        })
    }

    fn pairs(self, nodes: usize) -> usize {
        nodes * nodes.saturating_sub(1) / if self == Self::Directed { 1 } else { 2 }
    }

    /// `edges` must be a number that it does not refuse.
    pub fn make(self, nodes: usize, edges: usize, dice: &mut Dice<'_>) -> Vec<Edge> {
        // Each pair has a number: its first node, plus `nodes` for each node between it and the second.
        let number = |(from, to): Edge| from + nodes * ((to + nodes - from - 1) % nodes);
        let (mut taken, mut child) = (Pool::default(), 0);
        let mut made = dice.list("edges", edges as u64..=edges as u64, |dice| {
            child += 1;
            let wanted = if self.is_connected() && child < nodes {
                let parent = dice.amount(PARENT, 0..=child as u64 - 1) as usize;
                number((parent, child)).min(number((child, parent)))
            } else {
                dice.choice("pair", self.pairs(nodes))
            };
            let pair = taken
                .take_near(wanted as i128, self.pairs(nodes) as i128)
                .unwrap_or_default() as usize;
            let (from, to) = (pair % nodes, (pair % nodes + 1 + pair / nodes) % nodes);
            let is_turned = if self.is_directed() {
                self == Self::Acyclic && from > to
            } else {
                (from > to) != (dice.choice("turn", 2) == 1)
            };
            (dice.choice("place", edges), if is_turned { (to, from) } else { (from, to) })
        });
        made.sort_by_key(|&(place, _)| place);

        // The numbering would give away which node is the parent, or comes first.
        taken = Pool::default();
        let used =
            made.iter().flat_map(|&(_, (from, to))| [from, to]).sorted().dedup().collect_vec();
        let shifts = dice.list("names", used.len() as u64..=used.len() as u64, |dice| {
            dice.choice("name", nodes)
        });
        let name = |(node, shift): (&usize, usize)| {
            taken.take_near(((node + shift) % nodes) as i128, nodes as i128).unwrap_or_default()
                as usize
        };
        let names = used.iter().zip(shifts).map(name).collect_vec();
        let named = |node| names[used.partition_point(|&other| other < node)];
        made.into_iter().map(|(_, (from, to))| (named(from), named(to))).collect()
    }

    /// Why `edges` are no such graph, with the index of the first edge at fault if there is one.
    pub fn fault(self, nodes: usize, edges: &[Edge]) -> Option<(Option<usize>, Message)> {
        let mut seen = HashSet::with_capacity(edges.len());
        for (index, &(from, to)) in edges.iter().enumerate() {
            if from == to {
                return Some((Some(index), message!("this edge joins a node to itself")));
            }
            if !seen.insert(if self.is_directed() {
                (from, to)
            } else {
                (from.min(to), from.max(to))
            }) {
                return Some((Some(index), message!("this edge is there twice")));
            }
        }
        drop(seen);
        let reason = match self.refuses(nodes, edges.len()) {
            Some(reason) => reason,
            None if self.is_connected() && components(nodes, edges) > 1 => {
                message!("these edges do not connect all the nodes")
            }
            None if self == Self::Acyclic && has_a_cycle(edges) => {
                message!("these edges form a cycle")
            }
            None => return None,
        };
        Some((None, reason))
    }
}

/// By union-find. An edge to a node that is not there joins nothing.
fn components(nodes: usize, edges: &[Edge]) -> usize {
    let mut parents = (0..nodes).collect_vec();
    for &(from, to) in edges.iter().filter(|&&(from, to)| from.max(to) < nodes) {
        let [from, to] = [from, to].map(|mut node| {
            while parents[node] != node {
                parents[node] = parents[parents[node]];
                node = parents[node];
            }
            node
        });
        parents[from] = to;
    }
    (0..nodes).filter(|&node| parents[node] == node).count()
}

/// Takes away nodes that nothing leads to. What is left lies on a cycle or after one.
fn has_a_cycle(edges: &[Edge]) -> bool {
    let (mut onward, mut entries) =
        (edges.iter().copied().into_group_map(), edges.iter().map(|&(_, to)| to).counts());
    let mut free = onward.keys().copied().filter(|node| !entries.contains_key(node)).collect_vec();
    while let Some(node) = free.pop() {
        for next in onward.remove(&node).into_iter().flatten() {
            free.extend(
                (*entries.entry(next).and_modify(|count| *count -= 1).or_default() == 0)
                    .then_some(next),
            );
        }
    }
    !onward.is_empty()
}
