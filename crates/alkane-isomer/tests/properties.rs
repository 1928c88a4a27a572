//! The names against things that nobody here wrote, and each naming rule on its own.

mod trees;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, thread};

use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use trees::{Tree, distinct, from_smiles, grown, large, name, shape};

fn assert_names(examples: &[(&str, &str)]) {
    for (smiles, expected) in examples {
        assert_eq!(name(&from_smiles(smiles)), *expected);
    }
}

#[test]
fn distinct_names_are_as_many_as_oeis_a000602_says() {
    let mut isomers = vec![Tree::new()];
    for expected in [1, 1, 2, 3, 5, 9, 18, 35, 75, 159, 355, 802, 1858] {
        // Most isomers are grown several times, with their carbons numbered differently.
        let trees = grown(&isomers);
        let mut shapes_by_name: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for tree in &trees {
            shapes_by_name.entry(name(tree)).or_default().insert(shape(tree));
        }
        assert_eq!(shapes_by_name.len(), expected);
        assert!(shapes_by_name.values().all(|shapes| shapes.len() == 1));
        isomers = distinct(trees);
    }
}

#[test]
#[ignore = "needs Java and OPSIN"]
fn opsin_reads_every_name_back_as_the_same_skeleton() {
    let mut trees = vec![Tree::new()];
    let mut isomers = trees.clone();
    for _ in 2..=14 {
        isomers = distinct(grown(&isomers));
        trees.extend(isomers.clone());
    }
    let mut runner = TestRunner::new(common::testing::seeded(1));
    trees.extend((0..1000).map(|_| large().new_tree(&mut runner).unwrap().current()));
    trees.extend((15..=40).map(|carbons| from_smiles(&"C".repeat(carbons))));
    trees.extend((1..=12).map(|middle| from_smiles(&format!("C{}C", "C(C)(C)".repeat(middle)))));
    let names: Vec<String> = trees.iter().map(name).collect();

    let classes = env::var("OPSIN_CLASSPATH").unwrap_or("/usr/share/java/opsin-cli.jar".into());
    let mut opsin = Command::new("java");
    opsin.args(["-cp", &classes, "uk.ac.cam.ch.wwmm.opsin.Cli"]);
    let mut opsin = opsin.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, lines) = (opsin.stdin.take().unwrap(), names.join("\n") + "\n");
    thread::spawn(move || stdin.write_all(lines.as_bytes()));
    let smiles = String::from_utf8(opsin.wait_with_output().unwrap().stdout).unwrap();

    assert_eq!(smiles.lines().count(), trees.len(), "OPSIN must answer every name");
    for ((tree, name), smiles) in trees.iter().zip(names).zip(smiles.lines()) {
        assert_eq!(shape(&from_smiles(smiles)), shape(tree), "{name}");
    }
}

#[test]
fn unbranched_chains_have_n_from_butane_on() {
    let straight = |carbons| name(&from_smiles(&"C".repeat(carbons)));
    assert_eq!([1, 2, 3, 4].map(straight), ["methane", "ethane", "propane", "n-butane"]);
    assert_eq!([11, 20, 21].map(straight), ["n-undecane", "n-icosane", "n-henicosane"]);
    assert_eq!([23, 31, 40].map(straight), ["n-tricosane", "n-hentriacontane", "n-tetracontane"]);
}

#[test]
fn the_longest_chain_wins_even_with_fewer_branches() {
    assert_names(&[
        ("CC(CC)CC", "3-methylpentane"),
        ("CCCC(C(C)(C)C)CCC", "4-(1,1-dimethylethyl)heptane"),
    ]);
}

#[test]
fn among_longest_chains_most_branches_win() {
    assert_names(&[
        ("CCC(C(C)C)CC", "3-ethyl-2-methylpentane"),
        ("CCC(C)C(CCC)C(C)C(C)C", "2,3,5-trimethyl-4-propylheptane"),
    ]);
}

#[test]
fn locants_are_lowest_at_the_first_difference_not_in_sum() {
    assert_names(&[
        ("CCC(C)C(C)CCCCC(C)C", "2,7,8-trimethyldecane"),
        ("CC(C)CC(C)(C)C", "2,2,4-trimethylpentane"),
        // The locants also choose between chains: 2,4,5 beats 2,4,6.
        ("CC(C)CC(CC(C)C)C(C)CC", "2,5-dimethyl-4-(2-methylpropyl)heptane"),
        // They come before the alphabet.
        ("CCC(CC)CC(C)C", "4-ethyl-2-methylhexane"),
    ]);
}

#[test]
fn equal_locants_go_to_the_branch_first_in_the_alphabet() {
    assert_names(&[
        ("CCC(C)C(CC)CC", "3-ethyl-4-methylhexane"),
        ("CCCC(CCC)C(C(C)C)CCC", "4-(1-methylethyl)-5-propyloctane"),
    ]);
}

#[test]
fn chains_that_tie_on_every_locant_go_by_their_names() {
    // The other chain is 6-(3,3-dimethylpentyl)-3,3-diethyldodecane, with the same locants.
    let name = "6-(3,3-diethylpentyl)-3,3-dimethyldodecane";
    assert_names(&[
        ("CCCCCCC(CCC(C)(C)CC)CCC(CC)(CC)CC", name),
        ("CCCCCCC(CCC(CC)(CC)CC)CCC(C)(C)CC", name),
    ]);
}

#[test]
fn a_multiplier_counts_in_the_alphabet_only_inside_a_branch() {
    assert_names(&[
        ("CC(C)(C)C(CC)CC", "3-ethyl-2,2-dimethylpentane"),
        ("CCCC(CC)C(C(C)(C)C)CCC", "4-(1,1-dimethylethyl)-5-ethyloctane"),
    ]);
}

#[test]
fn branches_of_the_same_letters_go_by_their_own_locants() {
    let name = "5-(1-methylpropyl)-6-(2-methylpropyl)decane";
    assert_names(&[("CCCCC(CC(C)C)C(C(C)CC)CCCC", name)]);
}

#[test]
fn repeated_branched_branches_take_bis_tris_and_kis() {
    assert_names(&[
        ("CCCC(C(C)C)(C(C)C)CCC", "4,4-bis(1-methylethyl)heptane"),
        ("CCCC(C(C)C)C(C(C)C)C(C(C)C)CCC", "4,5,6-tris(1-methylethyl)nonane"),
        ("CCCC(C(C)C)(C(C)C)C(C(C)C)(C(C)C)CCC", "4,4,5,5-tetrakis(1-methylethyl)octane"),
    ]);
}

#[test]
fn a_branch_follows_the_same_rules_from_its_first_carbon() {
    assert_names(&[
        ("CCCCCC(C(CC)C(C)C)CCCCC", "6-(1-ethyl-2-methylpropyl)undecane"),
        ("CCCCCCC(C(C(C)C)CCC)CCCCCC", "7-[1-(1-methylethyl)butyl]tridecane"),
    ]);
}

proptest! {
    #![proptest_config(common::testing::seeded(300))]

    #[test]
    fn the_numbering_of_the_carbons_does_not_matter(
        (tree, labels, shuffled) in large().prop_flat_map(|tree| {
            let labels: Vec<usize> = (0..=tree.len()).collect();
            (Just(tree.clone()), Just(labels).prop_shuffle(), Just(tree).prop_shuffle())
        }),
    ) {
        let renumbered: Tree = shuffled.iter().map(|&(a, b)| (labels[b], labels[a])).collect();
        assert_eq!(name(&renumbered), name(&tree));
    }
}

common::contract_tests!(alkane_isomer::AlkaneIsomer);
