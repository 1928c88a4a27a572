//! ```text
//! molecules = count molecule{count}
//! molecule  = bond{carbons - 1}       no ring, and no carbon with five bonds
//! bond      = carbon carbon
//! ```
//!
//! N - 1 bonds with no ring among them always join all N carbons, so that needs no check.

use common::parse::{Fault, Parsed, each_of, number};
use common::text::joined;
use nom::Parser;

use crate::skeleton::Skeleton;
use crate::{Bond, Molecules};

const MAX_MOLECULES: u32 = 10_000_000;

/// Room for carbons 1 to 40, in whole vector registers.
const SLOTS: usize = 48;

pub(crate) fn molecules(input: &str, carbons: u8) -> Parsed<'_, Molecules> {
    let (input, count) = number("the number of molecules", 0..=MAX_MOLECULES).parse(input)?;
    let mut bonds = Vec::new();
    let next_molecule = |input| molecule(input, carbons, &mut bonds);
    let (input, ()) = each_of(count.into(), "molecule", next_molecule).parse(input)?;
    Ok((input, Molecules { count: count as usize, bonds_each: usize::from(carbons) - 1, bonds }))
}

/// Reads one molecule onto the end of `bonds`.
#[inline(always)]
fn molecule<'a>(mut input: &'a str, carbons: u8, bonds: &mut Vec<Bond>) -> Parsed<'a, ()> {
    let first = bonds.len();
    // Carbons that are already connected share a fragment number. At first each is on its own.
    let mut fragments: [u8; SLOTS] = std::array::from_fn(|carbon| carbon as u8);
    let mut degrees = [0_u8; SLOTS];
    for _ in 1..carbons {
        let carbon = || number("a carbon", 1..=carbons);
        let (rest, (a, b)) = (carbon(), carbon()).parse(input)?;
        let [i, j] = [a, b].map(usize::from);
        let (kept, merged) = (fragments[i], fragments[j]);
        if kept == merged || degrees[i] == 4 || degrees[j] == 4 {
            return bad_bond(input, rest, [a, b], &bonds[first..], kept == merged).fail();
        }
        for fragment in &mut fragments {
            *fragment = if *fragment == merged { kept } else { *fragment };
        }
        degrees[i] += 1;
        degrees[j] += 1;
        bonds.push([a, b]);
        input = rest;
    }
    Ok((input, ()))
}

/// Why the bond between `at` and `rest` cannot join the `earlier` ones.
#[cold]
fn bad_bond(at: &str, rest: &str, [a, b]: Bond, earlier: &[Bond], is_connected: bool) -> Fault {
    let skeleton = Skeleton::new(earlier);
    let message = if a == b {
        format!("expected a bond between two carbons, found a self-bond on carbon {a}")
    } else if skeleton.neighbours(a).any(|other| other == b) {
        format!("expected a new bond, found a repeated bond between carbons {a} and {b}")
    } else if is_connected {
        let ring = joined(skeleton.chain_between(b, a), "-");
        format!("expected an open chain, found a bond that closes the ring {ring}-{b}")
    } else {
        let full = if skeleton.neighbours(a).count() == 4 { a } else { b };
        format!("expected at most four bonds on a carbon, found five bonds on carbon {full}")
    };
    Fault::spanning(at, at[..at.len() - rest.len()].trim_end().len(), message)
}
