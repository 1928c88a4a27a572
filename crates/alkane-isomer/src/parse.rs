//! ```text
//! molecules = count molecule{count}
//! molecule  = bond{carbons - 1}       no ring, and no carbon with five bonds
//! bond      = carbon carbon
//! ```
//!
//! N - 1 bonds with no ring among them always join all N carbons, so that needs no check.

use common::parse::{Parsed, checked, each_of, number};
use nom::Parser;
use nom::multi::count;

use crate::assembly::Assembly;
use crate::{Bond, Molecule, Molecules};

const MAX_MOLECULES: u32 = 10_000_000;

pub(crate) fn molecules(input: &str, carbons: u8) -> Parsed<'_, Molecules<'_>> {
    let (input, total) = number("the number of molecules", 0..=MAX_MOLECULES).parse(input)?;
    let mut molecules = Molecules::new(carbons);
    // Any function of the input is a parser, and a closure is how one gets a second argument.
    let add_molecule = (|input| molecule(input, carbons)).map(|one| molecules.push(&one));
    let (input, ()) = each_of(total.into(), "molecule", add_molecule).parse(input)?;
    Ok((input, molecules))
}

fn molecule(input: &str, carbons: u8) -> Parsed<'_, Molecule> {
    let mut assembly = Assembly::new();
    // `add` refuses a bond that would close a ring, or be a carbon's fifth.
    let add_bond = checked(|input| bond(input, carbons), |bond| assembly.add(bond));
    let (input, _) = count(add_bond, usize::from(carbons) - 1).parse(input)?;
    Ok((input, assembly.molecule))
}

fn bond(input: &str, carbons: u8) -> Parsed<'_, Bond> {
    // A tuple owns its parsers, so this makes a new one for each end.
    let carbon = || number("a carbon", 1..=carbons);
    (carbon(), carbon()).map(|(a, b)| [a, b]).parse(input)
}
