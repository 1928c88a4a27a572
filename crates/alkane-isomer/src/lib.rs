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
//! about six carbons, where there are five trees, and `hexane` looks them up in a table.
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
mod hexane;
mod parse;
mod render;
mod skeleton;
mod words;

use std::borrow::Cow;

use common::explain::Page;
use common::{InputError, Problem};
use hexane::Hexane;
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

/// Checked molecules of one size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Molecules<'a> {
    count: usize,
    carbons: u8,
    /// The bonds stay as text, and are read again by whatever needs them.
    bonds: &'a str,
    /// Checking a hexane also identifies it. This is empty for any other size.
    hexanes: Vec<Hexane>,
}

/// One alkane: a tree of carbons, none of which has more than four bonds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Molecule {
    bonds: [Bond; MAX_CARBONS as usize - 1],
    bond_count: usize,
}

/// The name of every molecule, worked out as it is written.
#[derive(Clone, Copy, Debug)]
pub struct Names<'a> {
    molecules: &'a Molecules<'a>,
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

impl Molecules<'_> {
    /// The molecules in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Molecule> {
        parse::molecules_again(self.bonds, self.carbons, self.count)
    }
}

impl Molecule {
    #[inline]
    fn new(bonds: &[Bond]) -> Self {
        let mut molecule = Self { bonds: [[0; 2]; _], bond_count: 0 };
        bonds.iter().for_each(|&bond| molecule.push(bond));
        molecule
    }

    #[inline]
    fn push(&mut self, bond: Bond) {
        self.bonds[self.bond_count] = bond;
        self.bond_count += 1;
    }

    /// The bonds as they were given.
    pub fn bonds(&self) -> &[Bond] {
        &self.bonds[..self.bond_count]
    }

    /// The IUPAC name, with `n-` before an unbranched chain of four or more.
    ///
    /// # Complexity
    /// Constant for six carbons; otherwise O(N³) at worst, for the N² chains of N carbons.
    pub fn name(&self) -> Cow<'static, str> {
        self.hexane().map_or_else(|| self.name_by_the_rules().into(), |hexane| hexane.name().into())
    }

    fn hexane(&self) -> Option<Hexane> {
        Hexane::of(self.bonds().try_into().ok()?)
    }

    fn name_by_the_rules(&self) -> String {
        words::alkane(&chain::main_chain(&Skeleton::new(self.bonds()), |_, _| {}))
    }
}

impl Problem for AlkaneIsomer {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
    const README: &str = include_str!("../README.md");
    const FORMAT: &str = "the number of molecules, then each one's bonds as `a b`: \
                          five bonds between carbons 1 to 6, unless --carbons is given";
    const SAMPLE: &str = "2\n1 4\n2 4\n4 6\n3 6\n3 5\n1 2\n2 3\n2 5\n4 5\n5 6\n";

    type Input<'text> = Molecules<'text>;
    type Answer<'input> = Names<'input>;

    fn parse<'text>(&self, text: &'text str) -> Result<Molecules<'text>, InputError> {
        common::parse::whole(text, |input| parse::molecules(input, self.carbons))
    }

    fn solve<'input>(&self, molecules: &'input Molecules<'_>) -> Names<'input> {
        Names { molecules }
    }

    fn explain<'input>(&self, molecules: &'input Molecules<'_>, page: &mut Page) -> Names<'input> {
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
