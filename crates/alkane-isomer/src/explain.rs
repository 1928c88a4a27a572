//! The skeleton, and how the name follows: from the bond counts, or from the IUPAC rules.

use common::explain::{Page, Tint};
use common::text::plural;
use itertools::join;

use crate::chain::Chain;
use crate::iupac::{Rule, main_chain};
use crate::{Hexane, Molecule, Molecules, drawing, words};

pub(crate) fn molecules(molecules: &Molecules<'_>, page: &mut Page) {
    page.heading("The rules");
    page.say(if molecules.bonds_each == 5 {
        "Count each carbon's bonds. Of the five shapes of six carbons, only the two \
         methylpentanes have the same counts, and there the neighbours of the carbon with three \
         bonds decide. An end is a carbon with one bond."
    } else {
        "The main chain is the longest. Of several, it is the one with most branches. It is \
         numbered so that the branches' positions are lowest at the first point of difference. If \
         that ties, the positions are compared again with the branches in alphabetical order, and \
         last of all the names themselves."
    });
    page.say(
        "In the drawings C4 is carbon 4 of the input, and bare numbers are positions on the \
         main chain.",
    );
    // Large drawings are tall, so fewer of them are shown.
    let keep = if molecules.bonds_each < 12 { 3 } else { 1 };
    page.abridged(
        (1..).zip(molecules.iter()),
        molecules.count,
        keep,
        "molecule",
        |page, (number, molecule)| {
            page.heading(format_args!("Molecule {number}"));
            one_molecule(molecule, page);
            page.blank();
        },
    );
}

fn one_molecule(molecule: Molecule, page: &mut Page) {
    let mut rounds = Vec::new();
    let chain = main_chain(molecule.bonds(), |rule, left| rounds.push((rule, left)));
    page.blank();
    page.lines(drawing::draw(&chain, molecule.bonds()));
    page.blank();
    if molecule.is_hexane() {
        by_bond_counts(molecule, page)
    } else {
        by_the_rules(&chain, &rounds, page)
    }
}

fn by_bond_counts(molecule: Molecule, page: &mut Page) {
    page.line(format_args!("Carbon  {}", join((1..=6).map(|carbon| format!("C{carbon}")), " ")));
    page.line(format_args!("Bonds    {}", join(&molecule.bond_counts()[1..], "  ")));
    let hexane = molecule.hexane();
    let reason = match hexane {
        Hexane::Unbranched => "No carbon has more than two bonds",
        Hexane::Methyl2 => "One carbon has three bonds, and two ends are next to it",
        Hexane::Methyl3 => "One carbon has three bonds, and one end is next to it",
        Hexane::Dimethyl23 => "Two carbons have three bonds",
        Hexane::Dimethyl22 => "One carbon has four bonds",
    };
    page.item(format_args!("{reason}: {}", Tint::Good.on(hexane.name())));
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
        page.item(format_args!("Those {before} all give the same name."));
    }
    let carbons = join(chain.carbons.iter().map(|carbon| format!("C{carbon}")), " ");
    page.item(format_args!(
        "Main chain: {carbons}, which is {}ane.",
        words::stem(chain.carbons.len())
    ));
    for group in words::groups(chain) {
        let places = join(group.iter().map(|branch| branch.locant), " and ");
        let (name, prefix) = (&group[0].name, words::prefix(group));
        page.item(format_args!("Branch: {name} at {places}, written {prefix}."));
    }
    let name = Tint::Good.on(words::alkane(chain));
    match words::groups(chain).count() {
        0 if chain.carbons.len() >= 4 => {
            page.item(format_args!("Name, with n- for no branch: {name}"))
        }
        0 | 1 => page.item(format_args!("Name: {name}")),
        _ => page.item(format_args!("Name, with branches in alphabetical order: {name}")),
    }
}

fn outcome(rule: Rule, left: usize, chain: &Chain) -> String {
    let mut locants: Vec<usize> = chain.branches.iter().map(|branch| branch.locant).collect();
    locants.sort_unstable();
    match rule {
        Rule::Longest => format!(
            "Longest chain: {}, with {} to choose and number it.",
            plural(chain.carbons.len(), "carbon"),
            plural(left, "way")
        ),
        Rule::MostBranches => format!("Most branches: {}, which leaves {left}.", locants.len()),
        Rule::LowestLocants => {
            format!("Lowest positions: {}, which leaves {left}.", join(locants, ","))
        }
        Rule::Alphabetical => {
            let cited =
                chain.branches.iter().map(|branch| format!("{} at {}", branch.name, branch.locant));
            format!("Alphabetical order: {}, which leaves {left}.", join(cited, ", "))
        }
    }
}
