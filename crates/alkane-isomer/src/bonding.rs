//! Finding a bond that no alkane can have: one that closes a ring, or is a carbon's fifth.

use std::array;

use common::language::Message;
use common::message;
use itertools::join;

use crate::skeleton::{NONE, Skeleton};
use crate::{Bond, SLOTS};

/// The index of the first bond that cannot be added to those before it.
pub(crate) fn first_impossible(bonds: &[Bond]) -> Option<usize> {
    let mut bond_counts = [0_u8; SLOTS];
    // Carbons that are already connected have the same number here. At first none is.
    let mut fragments: [u8; SLOTS] = array::from_fn(|carbon| carbon as u8);
    for (index, bond) in bonds.iter().enumerate() {
        let [a, b] = bond.map(usize::from);
        let (kept, merged) = (fragments[a], fragments[b]);
        if kept == merged || bond_counts[a] == 4 || bond_counts[b] == 4 {
            return Some(index);
        }
        for fragment in &mut fragments {
            *fragment = if *fragment == merged { kept } else { *fragment };
        }
        bond_counts[a] += 1;
        bond_counts[b] += 1;
    }
    None
}

/// Why a bond cannot be added to the `earlier` ones.
pub(crate) fn objection(earlier: &[Bond], [a, b]: Bond) -> Message {
    let skeleton = Skeleton::new(earlier);
    match skeleton.chain_between(b, a, NONE).as_deref() {
        Some([_]) => {
            message!("expected a bond between two carbons, found a self-bond on carbon {a}")
        }
        Some([_, _]) => {
            message!("expected a new bond, found a repeated bond between carbons {a} and {b}")
        }
        Some(ring) => {
            let ring = join(ring, "-");
            message!("expected an open chain, found a bond that closes the ring {ring}-{b}")
        }
        None => {
            let full = if skeleton.neighbours(a).count() == 4 { a } else { b };
            message!("expected at most four bonds on a carbon, found five bonds on carbon {full}")
        }
    }
}
