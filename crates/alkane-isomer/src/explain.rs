//! The skeleton, and how the name follows: from the bond counts, or from the IUPAC rules.

use std::fmt::Display;

use common::explain::{Page, Tint};
use common::language::{Message, translated};
use common::text::padded;
use common::{message, plural};
use itertools::join;

use crate::chain::Chain;
use crate::iupac::{Rule, main_chain};
use crate::{Hexane, Molecule, Molecules, drawing, words};

pub(crate) fn molecules(molecules: &Molecules, page: &mut Page) {
    page.heading(message!("The rules"));
    page.say(if molecules.bonds_each == 5 {
        message!(
            "Count each carbon's bonds. Of the five shapes of six carbons, only the two \
         methylpentanes have the same counts, and there the neighbours of the carbon with three \
         bonds decide. An end is a carbon with one bond."
        )
    } else {
        message!(
            "The main chain is the longest. Of several, it is the one with most branches. It is \
         numbered so that the branches' positions are lowest at the first point of difference. If \
         that ties, the positions are compared again with the branches in alphabetical order, and \
         last of all the names themselves."
        )
    });
    page.say(message!(
        "In the drawings C4 is carbon 4 of the input, and bare numbers are positions on the \
         main chain."
    ));
    // Large drawings are tall, so fewer of them are shown.
    let keep = if molecules.bonds_each < 12 { 3 } else { 1 };
    page.abridged(
        (1..).zip(molecules.iter()),
        molecules.count,
        keep,
        "molecule",
        |page, (number, molecule)| {
            page.heading(message!("Molecule {number}"));
            one_molecule(molecule, page);
            page.blank();
        },
    );
}

fn one_molecule(molecule: Molecule<'_>, page: &mut Page) {
    let mut rounds = Vec::new();
    let chain = main_chain(molecule.bonds(), |rule, left| rounds.push((rule, left)));
    page.blank();
    page.lines(drawing::draw(&chain, molecule.bonds()));
    page.blank();
    if molecule.bonds().len() == 5 {
        by_bond_counts(molecule, page)
    } else {
        by_the_rules(&chain, &rounds, page)
    }
}

fn by_bond_counts(molecule: Molecule<'_>, page: &mut Page) {
    let label = |words: Message| padded(&words.to_string(), 8);
    page.line(label(message!("Carbon")) + &join((1..=6).map(|carbon| format!("C{carbon}")), " "));
    page.line(label(message!("Bonds")) + " " + &join(&molecule.bond_counts(|_, _| {})[1..], "  "));
    let hexane = molecule.hexane();
    page.item(hexane.reason(Tint::Good.on(hexane.name())));
}

impl Hexane {
    /// What in the bond counts tells this shape, and then its `name`.
    pub fn reason(self, name: impl Display) -> Message {
        match self {
            Self::Unbranched => message!("No carbon has more than two bonds: {name}"),
            Self::Methyl2 => {
                message!("One carbon has three bonds, and two ends are next to it: {name}")
            }
            Self::Methyl3 => {
                message!("One carbon has three bonds, and one end is next to it: {name}")
            }
            Self::Dimethyl23 => message!("Two carbons have three bonds: {name}"),
            Self::Dimethyl22 => message!("One carbon has four bonds: {name}"),
        }
    }
}

fn by_the_rules(chain: &Chain, rounds: &[(Rule, usize)], page: &mut Page) {
    let mut before = usize::MAX;
    for &(rule, left) in rounds {
        if left < before {
            page.item(outcome(rule, left, chain));
        }
        before = left;
    }
    if before > 1 {
        page.item(message!("Those {before} all give the same name."));
    }
    let carbons = join(chain.carbons.iter().map(|carbon| format!("C{carbon}")), " ");
    page.item(message!(
        "Main chain: {carbons}, which is {stem}ane.",
        stem = words::stem(chain.carbons.len())
    ));
    for group in words::groups(chain) {
        let places = join(group.iter().map(|branch| branch.locant), translated(" and "));
        let (name, prefix) = (&group[0].name, words::prefix(group));
        page.item(message!("Branch: {name} at {places}, written {prefix}."));
    }
    let name = Tint::Good.on(words::alkane(chain));
    match words::groups(chain).count() {
        0 if chain.carbons.len() >= 4 => page.item(message!("Name, with n- for no branch: {name}")),
        0 | 1 => page.item(message!("Name: {name}")),
        _ => page.item(message!("Name, with branches in alphabetical order: {name}")),
    }
}

fn outcome(rule: Rule, left: usize, chain: &Chain) -> Message {
    let mut locants: Vec<usize> = chain.branches.iter().map(|branch| branch.locant).collect();
    locants.sort_unstable();
    match rule {
        Rule::Longest => message!(
            "Longest chain: {carbons}, with {ways} to choose and number it.",
            carbons = plural!(chain.carbons.len(), "{count} carbon", "{count} carbons"),
            ways = plural!(left, "{count} way", "{count} ways")
        ),
        Rule::MostBranches => {
            message!("Most branches: {count}, which leaves {left}.", count = locants.len())
        }
        Rule::LowestLocants => {
            message!(
                "Lowest positions: {positions}, which leaves {left}.",
                positions = join(locants, ",")
            )
        }
        Rule::Alphabetical => {
            let cited = chain.branches.iter().map(|branch| {
                message!("{name} at {place}", name = branch.name, place = branch.locant)
            });
            message!(
                "Alphabetical order: {branches}, which leaves {left}.",
                branches = join(cited, ", ")
            )
        }
    }
}
