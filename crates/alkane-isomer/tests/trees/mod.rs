//! Carbon skeletons for the tests, made and compared without the solver's help.

use std::collections::BTreeMap;

use alkane_isomer::AlkaneIsomer;
use common::Problem;
use proptest::prelude::*;
use proptest::sample::Index;

/// Bonds between carbons numbered from 0.
pub(crate) type Tree = Vec<(usize, usize)>;

pub(crate) fn name(tree: &Tree) -> String {
    let bonds: String = tree.iter().map(|(a, b)| format!("{} {}\n", a + 1, b + 1)).collect();
    let problem = AlkaneIsomer::with_carbons(tree.len() as u8 + 1).expect("at most 40 carbons");
    problem.answer(&format!("1\n{bonds}")).expect("a valid molecule").trim_end().to_owned()
}

/// Reads SMILES that holds only carbons and branches, such as `CC(C)C`.
pub(crate) fn from_smiles(smiles: &str) -> Tree {
    let (mut tree, mut current, mut stack) = (Tree::new(), 0, Vec::new());
    assert!(smiles.starts_with('C'), "`{smiles}` is no alkane");
    for symbol in smiles.chars().skip(1) {
        match symbol {
            '(' => stack.push(current),
            ')' => current = stack.pop().expect("balanced brackets"),
            'C' => {
                tree.push((current, tree.len() + 1));
                current = tree.len();
            }
            _ => panic!("`{smiles}` is no alkane"),
        }
    }
    tree
}

fn neighbours(tree: &Tree, carbon: usize) -> impl Iterator<Item = usize> {
    tree.iter()
        .flat_map(|&(a, b)| [(a, b), (b, a)])
        .filter(move |bond| bond.0 == carbon)
        .map(|bond| bond.1)
}

/// A string that two trees share exactly when they have one shape: the least, over all roots, of
/// the nested and sorted brackets.
pub(crate) fn shape(tree: &Tree) -> String {
    fn brackets(around: &[Vec<usize>], carbon: usize, from: usize) -> String {
        let onward = around[carbon].iter().filter(|&&next| next != from);
        let mut parts: Vec<String> = onward.map(|&next| brackets(around, next, carbon)).collect();
        parts.sort();
        format!("({})", parts.concat())
    }
    let around: Vec<Vec<usize>> =
        (0..=tree.len()).map(|carbon| neighbours(tree, carbon).collect()).collect();
    (0..=tree.len()).map(|root| brackets(&around, root, usize::MAX)).min().unwrap_or_default()
}

fn with_room(tree: &Tree) -> Vec<usize> {
    (0..=tree.len()).filter(|&carbon| neighbours(tree, carbon).count() < 4).collect()
}

/// Every way to bond one more carbon to each of `trees`.
pub(crate) fn grown(trees: &[Tree]) -> Vec<Tree> {
    let grow = |tree: &Tree, carbon| [&tree[..], &[(carbon, tree.len() + 1)]].concat();
    trees
        .iter()
        .flat_map(|tree| with_room(tree).into_iter().map(move |carbon| grow(tree, carbon)))
        .collect()
}

/// One tree of each shape.
pub(crate) fn distinct(trees: Vec<Tree>) -> Vec<Tree> {
    trees
        .into_iter()
        .map(|tree| (shape(&tree), tree))
        .collect::<BTreeMap<_, _>>()
        .into_values()
        .collect()
}

/// Trees of 15 to 40 carbons, from bushy to nearly straight.
pub(crate) fn large() -> impl Strategy<Value = Tree> {
    (prop::collection::vec(any::<Index>(), 14..40), 1..40usize).prop_map(|(choices, reach)| {
        choices.into_iter().fold(Tree::new(), |mut tree, choice| {
            let open = with_room(&tree);
            tree.push((*choice.get(&open[open.len().saturating_sub(reach)..]), tree.len() + 1));
            tree
        })
    })
}
