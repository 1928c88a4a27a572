//! ```text
//! molecules = count molecule{count}
//! molecule  = bond{carbons - 1}       no ring, and no carbon with five bonds
//! bond      = carbon carbon
//! ```
//!
//! N - 1 bonds with no ring among them always join all N carbons, so that needs no check.

use common::parse::{Grammar, Parsed, checked, each_of, number};
use nom::Parser;
use nom::multi::{count, fill};

use crate::bonding::{first_impossible, objection};
use crate::{Bond, MAX_BONDS, Molecules};

const MAX_MOLECULES: u32 = 10_000_000;

/// One molecule's bonds. An array saves asking for memory ten million times.
struct Bonds {
    /// Only the first `count` are in use.
    places: [Bond; MAX_BONDS],
    count: usize,
}

pub(crate) fn molecules(input: &str, carbons: u8) -> Parsed<'_, Molecules> {
    let (input, total) = number("the number of molecules", 0..=MAX_MOLECULES).parse(input)?;
    // Any function of the input is a parser, and a closure is how one gets a second argument.
    let (input, bonds) =
        each_of(total.into(), "molecule", |input| molecule(input, carbons)).parse(input)?;
    Ok((input, Molecules { count: total as usize, bonds_each: usize::from(carbons) - 1, bonds }))
}

fn molecule(input: &str, carbons: u8) -> Parsed<'_, Bonds> {
    let mut molecule = Bonds { places: [[0; 2]; MAX_BONDS], count: usize::from(carbons) - 1 };
    let bonds = &mut molecule.places[..molecule.count];
    let (rest, ()) = fill(bond(carbons), bonds).parse(input)?;
    let Some(index) = first_impossible(bonds) else { return Ok((rest, molecule)) };

    // The error must point at that bond, so those before it are read again.
    let (at, earlier) = count(bond(carbons), index).parse(input)?;
    checked(bond(carbons), |bond| Err(objection(&earlier, bond).into())).parse(at)
}

/// Lets `each_of` gather the bonds of all the molecules in one vector.
impl Extend<Bonds> for Vec<Bond> {
    fn extend<I: IntoIterator<Item = Bonds>>(&mut self, molecules: I) {
        for Bonds { places, count } in molecules {
            self.extend_from_slice(&places[..count]);
        }
    }
}

fn bond<'a>(carbons: u8) -> impl Grammar<'a, Bond> {
    // A tuple owns its parsers, so this makes a new one for each end.
    let carbon = || number("a carbon", 1..=carbons);
    (carbon(), carbon()).map(|(a, b)| [a, b])
}
