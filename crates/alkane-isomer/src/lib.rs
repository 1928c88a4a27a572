//! Names an alkane from the bonds between its carbons.
//!
//! A molecule is a tree. Its name is a main chain, and the branches with their places on it:
//!
//! ```text
//!      C    C
//!      │    │            the longest chain has 4 carbons: butane
//! C────C────C────C       a methyl on each of carbons 2 and 3
//! 1    2    3    4       2,3-dimethylbutane
//! ```
//!
//! The `chain` module chooses the chain and the `words` module spells it out. The judge asks only
//! about six carbons, where there are five trees and one sum over the bonds tells them apart.
//!
//! ```
//! use alkane_isomer::AlkaneIsomer;
//! use common::Problem;
//!
//! let five_carbons = AlkaneIsomer::with_carbons(5).expect("5 is from 1 to 40");
//! assert_eq!(five_carbons.answer("1\n1 2\n1 3\n1 4\n1 5")?, "2,2-dimethylpropane\n");
//! # Ok::<(), common::InputError>(())
//! ```

mod chain;
mod drawing;
mod explain;
mod parse;
mod render;
mod skeleton;
mod words;

use std::borrow::Cow;

use common::explain::Page;
use common::{InputError, Problem};
use skeleton::Skeleton;

const MAX_CARBONS: u8 = 40;

/// The alkane-isomer problem, for molecules of one size: six carbons by default.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct AlkaneIsomer {
    /// The carbons in each molecule, from 1 to 40; a molecule has N - 1 bonds
    #[arg(long, value_name = "N", default_value_t = 6)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_CARBONS)))]
    carbons: u8,
}

/// The two carbons that a bond joins, numbered from 1.
pub type Bond = [u8; 2];

/// Molecules of one size, with their bonds end to end in one vector.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Molecules {
    count: usize,
    bonds_each: usize,
    bonds: Vec<Bond>,
}

/// One alkane: a tree of carbons, none of which has more than four bonds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Molecule<'a> {
    bonds: &'a [Bond],
}

/// The name of every molecule, worked out as it is written.
#[derive(Clone, Copy, Debug)]
pub struct Names<'a> {
    molecules: &'a Molecules,
}

impl AlkaneIsomer {
    /// The problem as `--carbons` sets it, or `None` unless `carbons` is from 1 to 40.
    pub fn with_carbons(carbons: u8) -> Option<Self> {
        (1..=MAX_CARBONS).contains(&carbons).then_some(Self { carbons })
    }
}

impl Default for AlkaneIsomer {
    fn default() -> Self {
        Self { carbons: 6 }
    }
}

impl Molecules {
    /// The molecules in order.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Molecule<'_>> {
        let bonds = |index| &self.bonds[index * self.bonds_each..][..self.bonds_each];
        (0..self.count).map(move |index| Molecule { bonds: bonds(index) })
    }
}

impl<'a> Molecule<'a> {
    /// The bonds as they were given.
    pub fn bonds(self) -> &'a [Bond] {
        self.bonds
    }

    /// The IUPAC name, with `n-` before an unbranched chain of four or more.
    ///
    /// # Complexity
    /// Constant for six carbons; otherwise O(N³) at worst, for the N² chains of N carbons.
    #[inline]
    pub fn name(self) -> Cow<'static, str> {
        match self.bonds.try_into() {
            Ok(five_bonds) => Cow::Borrowed(hexane_name(five_bonds)),
            Err(_) => Cow::Owned(self.name_by_the_rules()),
        }
    }

    fn name_by_the_rules(self) -> String {
        words::alkane(&chain::main_chain(&Skeleton::new(self.bonds), |_, _| {}))
    }
}

/// Multiplies the bond counts at the two ends of each bond, and adds the products up. That ignores
/// how the carbons are numbered, and it differs for each of the five hexanes.
#[inline]
fn hexane_name(bonds: &[Bond; 5]) -> &'static str {
    // One word holds the bond counts, four bits for each carbon.
    let degrees: u32 = bonds.as_flattened().iter().map(|&carbon| 1 << (4 * carbon)).sum();
    let degree = |carbon: u8| degrees >> (4 * carbon) & 0xf;
    match bonds.iter().map(|&[a, b]| degree(a) * degree(b)).sum() {
        16 => "n-hexane",
        18 => "2-methylpentane",
        19 => "3-methylpentane",
        21 => "2,3-dimethylbutane",
        _ => "2,2-dimethylbutane",
    }
}

impl Problem for AlkaneIsomer {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
    const FORMAT: &str = "the number of molecules, then each one's bonds as `a b`: \
                          five bonds between carbons 1 to 6, unless --carbons is given";
    const SAMPLE: &str = "2\n1 4\n2 4\n4 6\n3 6\n3 5\n1 2\n2 3\n2 5\n4 5\n5 6\n";

    type Input<'text> = Molecules;
    type Answer<'input> = Names<'input>;

    fn parse(&self, text: &str) -> Result<Molecules, InputError> {
        common::parse::whole(text, |input| parse::molecules(input, self.carbons))
    }

    fn solve<'input>(&self, molecules: &'input Molecules) -> Names<'input> {
        Names { molecules }
    }

    fn explain<'input>(&self, molecules: &'input Molecules, page: &mut Page) -> Names<'input> {
        explain::molecules(molecules, page);
        self.solve(molecules)
    }

    /// For another size than six, one molecule in which carbon `k` is bonded to carbon `k / 2`.
    fn sample(&self) -> Cow<'static, str> {
        if self.carbons == 6 {
            return Cow::Borrowed(Self::SAMPLE);
        }
        let bonds = (2..=self.carbons).map(|carbon| format!("{} {carbon}\n", carbon / 2));
        Cow::Owned(format!("1\n{}", bonds.collect::<String>()))
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn the_hexane_shortcut_agrees_with_the_rules_on_every_numbering() {
        let pairs: Vec<Bond> = (1..=6).flat_map(|b| (1..b).map(move |a| [a, b])).collect();
        let mut trees = 0;
        for chosen in (0_u32..1 << pairs.len()).filter(|chosen| chosen.count_ones() == 5) {
            let bonds =
                (0..pairs.len()).filter(|pair| chosen >> pair & 1 == 1).map(|pair| pairs[pair]);
            let bonds: String = bonds.map(|[a, b]| format!(" {a} {b}")).collect();
            if let Ok(molecules) = AlkaneIsomer::default().parse(&format!("1{bonds}")) {
                let molecule = molecules.iter().next().unwrap();
                assert_eq!(molecule.name(), molecule.name_by_the_rules());
                trees += 1;
            }
        }
        // Cayley's 6⁴ labelled trees, less the six stars with five bonds on one carbon.
        assert_eq!(trees, 1296 - 6);
    }
}
