//! Names an alkane from the bonds between its carbons.
//!
//! The judge asks only about six carbons, which make five shapes. Counting each carbon's bonds
//! tells them apart, except for the two methylpentanes, where the neighbours decide:
//!
//! ```text
//! bond counts    name
//! 4 2 1 1 1 1    2,2-dimethylbutane
//! 3 3 1 1 1 1    2,3-dimethylbutane
//! 3 2 2 1 1 1    2-methylpentane, if two ends are next to the carbon with three bonds
//! 3 2 2 1 1 1    3-methylpentane, if one is
//! 2 2 2 2 1 1    n-hexane
//! ```
//!
//! Forty carbons make too many shapes for that, so `iupac` names the other sizes by the chemists'
//! rules.
//!
//! ```
//! use alkane_isomer::AlkaneIsomer;
//! use common::Problem;
//!
//! let five_carbons = AlkaneIsomer::with_carbons(5).expect("5 is from 1 to 40");
//! assert_eq!(five_carbons.answer("1\n1 2\n1 3\n1 4\n1 5")?, "2,2-dimethylpropane\n");
//! # Ok::<(), common::InputError>(())
//! ```

mod bonding;
mod chain;
mod drawing;
mod explain;
mod iupac;
mod limbs;
mod parse;
mod render;
mod skeleton;
mod words;

use std::borrow::Cow;

use common::explain::Page;
use common::{InputError, Problem};
use itertools::Either;

const MAX_CARBONS: u8 = 40;
const MAX_BONDS: usize = MAX_CARBONS as usize - 1;
/// The length of an array with a place for each carbon. They count from 1.
const SLOTS: usize = MAX_CARBONS as usize + 1;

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

/// Checked molecules of one size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Molecules {
    count: usize,
    bonds_each: usize,
    /// The bonds of one molecule after another.
    bonds: Vec<Bond>,
}

/// One alkane: a tree of carbons, none of which has more than four bonds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Molecule<'a> {
    bonds: &'a [Bond],
}

/// The answer: a name for each molecule.
#[derive(Clone, Debug)]
pub struct Names<'a>(Naming<'a>);

#[derive(Clone, Debug)]
enum Naming<'a> {
    ByBondCounts(Vec<Hexane>),
    /// These names can be longer than the input, so each is made as it is printed.
    ByIupacRules(&'a Molecules),
}

/// The five shapes of six carbons.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the table at the top has them")]
pub enum Hexane {
    Unbranched,
    Methyl2,
    Methyl3,
    Dimethyl23,
    Dimethyl22,
}

impl<'a> Molecule<'a> {
    /// Which shape this molecule of six carbons has.
    ///
    /// # Panics
    /// If the molecule has more than six carbons.
    pub fn hexane(&self) -> Hexane {
        let counts = self.bond_counts(|_, _| {});
        let carbons_with = |bonds: u8| counts.iter().filter(|&&count| count == bonds).count();
        // An end has one bond and a fork has three. No other pair of counts has the product 3.
        let bonds_of = |carbon: u8| counts[usize::from(carbon)];
        let ends_on_a_fork = self.bonds().iter().filter(|&&[a, b]| bonds_of(a) * bonds_of(b) == 3);
        match (carbons_with(4), carbons_with(3)) {
            (1, _) => Hexane::Dimethyl22,
            (_, 2) => Hexane::Dimethyl23,
            (_, 0) => Hexane::Unbranched,
            _ => match ends_on_a_fork.count() {
                2 => Hexane::Methyl2,
                _ => Hexane::Methyl3,
            },
        }
    }

    /// For each of six carbons, by its number, how many bonds it has. `on_bond` is told of each
    /// bond and the counts after it.
    ///
    /// # Panics
    /// If the molecule has more than six carbons.
    pub fn bond_counts(&self, mut on_bond: impl FnMut(Bond, [u8; 7])) -> [u8; 7] {
        let mut counts = [0; 7];
        for &[a, b] in self.bonds() {
            counts[usize::from(a)] += 1;
            counts[usize::from(b)] += 1;
            on_bond([a, b], counts);
        }
        counts
    }

    /// The carbons of the chain that the molecule is named after, from position 1 on.
    pub fn main_chain(&self) -> Vec<u8> {
        iupac::main_chain(self.bonds, |_, _| {}).carbons
    }

    /// The bonds as they were given.
    pub fn bonds(&self) -> &'a [Bond] {
        self.bonds
    }
}

impl Hexane {
    /// Its name, such as `2-methylpentane`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unbranched => "n-hexane",
            Self::Methyl2 => "2-methylpentane",
            Self::Methyl3 => "3-methylpentane",
            Self::Dimethyl23 => "2,3-dimethylbutane",
            Self::Dimethyl22 => "2,2-dimethylbutane",
        }
    }
}

impl Molecules {
    /// The molecules in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Molecule<'_>> {
        let bonds_of = |index| &self.bonds[index * self.bonds_each..][..self.bonds_each];
        (0..self.count).map(move |index| Molecule { bonds: bonds_of(index) })
    }
}

impl Names<'_> {
    /// The IUPAC names in order, with `n-` before an unbranched chain of four or more.
    pub fn iter(&self) -> impl Iterator<Item = Cow<'static, str>> {
        // `Either` lets one function give two kinds of iterator.
        match &self.0 {
            Naming::ByBondCounts(hexanes) => {
                Either::Left(hexanes.iter().map(|hexane| hexane.name().into()))
            }
            Naming::ByIupacRules(molecules) => {
                Either::Right(molecules.iter().map(|molecule| iupac::name(molecule.bonds).into()))
            }
        }
    }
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

impl Problem for AlkaneIsomer {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
    const CHINESE: &str = include_str!("../zh.po");
    const FORMAT: &str = "the number of molecules, then each one's bonds as `a b`: \
                          five bonds between carbons 1 to 6, unless --carbons is given";
    const SAMPLE: &str = "2\n1 4\n2 4\n4 6\n3 6\n3 5\n1 2\n2 3\n2 5\n4 5\n5 6\n";

    type Input<'text> = Molecules;
    type Answer<'input> = Names<'input>;

    fn parse(&self, text: &str) -> Result<Molecules, InputError> {
        common::parse::whole(text, |input| parse::molecules(input, self.carbons))
    }

    fn solve<'input>(&self, molecules: &'input Molecules) -> Names<'input> {
        Names(match self.carbons {
            6 => Naming::ByBondCounts(molecules.iter().map(|molecule| molecule.hexane()).collect()),
            _ => Naming::ByIupacRules(molecules),
        })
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
