//! ```text
//! molecules = count molecule{count}
//! molecule  = bond{carbons - 1}       no ring, and no carbon with five bonds
//! bond      = carbon carbon
//! ```
//!
//! N - 1 bonds with no ring among them always join all N carbons, so that needs no check.

use std::array;

use common::parse::{Fault, Parsed, each_of, inlined, number, spaces};
use common::text::joined;
use nom::Parser;

use crate::hexane::Hexane;
use crate::skeleton::Skeleton;
use crate::{Bond, Molecule, Molecules};

const MAX_MOLECULES: u32 = 10_000_000;

/// Room for carbons 1 to 40, in whole vector registers.
const SLOTS: usize = 48;

pub(crate) fn molecules(input: &str, carbons: u8) -> Parsed<'_, Molecules<'_>> {
    let (bonds, count) = number("the number of molecules", 0..=MAX_MOLECULES).parse(input)?;
    let mut hexanes = Vec::new();
    let keep_hexane = |(_, hexane): (_, Option<Hexane>)| {
        if let Some(hexane) = hexane {
            hexanes.push(hexane);
        }
    };
    let next_molecule = inlined(|input| molecule(input, carbons)).map(keep_hexane);
    let (rest, ()) = each_of(count.into(), "molecule", next_molecule).parse(bonds)?;
    Ok((rest, Molecules { count: count as usize, carbons, bonds, hexanes }))
}

/// The molecules in `input`, which have been checked already.
pub(crate) fn molecules_again(
    mut input: &str,
    carbons: u8,
    count: usize,
) -> impl ExactSizeIterator<Item = Molecule> {
    (0..count).map(move |_| {
        let (rest, (molecule, _)) = molecule(input, carbons).expect("the molecules were checked");
        input = rest;
        molecule
    })
}

/// A molecule, and which hexane it is if it is one.
#[inline(always)]
fn molecule(input: &str, carbons: u8) -> Parsed<'_, (Molecule, Option<Hexane>)> {
    match plain_hexane(input) {
        Some((rest, bonds, hexane)) if carbons == 6 => {
            Ok((spaces(rest)?.0, (Molecule::new(&bonds), Some(hexane))))
        }
        _ => bond_by_bond(input, carbons)
            .map(|(rest, molecule)| (rest, (molecule, molecule.hexane()))),
    }
}

/// A hexane in the judge's own layout, five lines of `a b`, checked as a whole. Whatever this
/// declines, faults included, is left to [`bond_by_bond`].
#[inline(always)]
fn plain_hexane(input: &str) -> Option<(&str, [Bond; 5], Hexane)> {
    let (text, rest) = input.split_at_checked(20)?;
    let lines = text.as_bytes().as_chunks().0;
    // The digits 0 to 7 differ from `0` only in their low three bits.
    let differences: [u32; 5] =
        array::from_fn(|line| u32::from_le_bytes(lines[line]) ^ u32::from_le_bytes(*b"0 0\n"));
    let is_plain = differences.iter().all(|bits| bits & !u32::from_le_bytes([7, 0, 7, 0]) == 0);
    let bonds = differences.map(|bits| [bits as u8, (bits >> 16) as u8]);
    if is_plain { Some((rest, bonds, Hexane::of(&bonds)?)) } else { None }
}

fn bond_by_bond(mut input: &str, carbons: u8) -> Parsed<'_, Molecule> {
    let mut molecule = Molecule::new(&[]);
    // Carbons that are already connected share a fragment number. At first each is on its own.
    let mut fragments: [u8; SLOTS] = array::from_fn(|carbon| carbon as u8);
    let mut degrees = [0_u8; SLOTS];
    for _ in 1..carbons {
        let carbon = || number("a carbon", 1..=carbons);
        let (rest, (a, b)) = (carbon(), carbon()).parse(input)?;
        let [i, j] = [a, b].map(usize::from);
        let (kept, merged) = (fragments[i], fragments[j]);
        if kept == merged || degrees[i] == 4 || degrees[j] == 4 {
            return bad_bond(input, rest, [a, b], molecule.bonds(), kept == merged).fail();
        }
        for fragment in &mut fragments {
            *fragment = if *fragment == merged { kept } else { *fragment };
        }
        degrees[i] += 1;
        degrees[j] += 1;
        molecule.push([a, b]);
        input = rest;
    }
    Ok((input, molecule))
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
