//! Putting a molecule together bond by bond, and refusing a bond that no alkane can have.

use std::array;

use common::language::Message;
use common::message;
use itertools::join;

use crate::skeleton::{NONE, Skeleton};
use crate::{Bond, Molecule, SLOTS};

/// A molecule that has some of its bonds.
pub(crate) struct Assembly {
    pub(crate) molecule: Molecule,
    bond_counts: [u8; SLOTS],
    /// Carbons that are already connected have the same number here.
    fragments: [u8; SLOTS],
}

impl Assembly {
    /// No bond yet, so each carbon is a fragment of its own.
    pub(crate) fn new() -> Self {
        let fragments = array::from_fn(|carbon| carbon as u8);
        Self { molecule: Molecule::new(&[]), bond_counts: [0; SLOTS], fragments }
    }

    /// Adds `bond`, or says what is wrong with it.
    pub(crate) fn add(&mut self, bond: Bond) -> Result<(), String> {
        let [a, b] = bond.map(usize::from);
        let (kept, merged) = (self.fragments[a], self.fragments[b]);
        if kept == merged || self.bond_counts[a] == 4 || self.bond_counts[b] == 4 {
            return Err(self.objection(bond).into());
        }
        for fragment in &mut self.fragments {
            *fragment = if *fragment == merged { kept } else { *fragment };
        }
        self.bond_counts[a] += 1;
        self.bond_counts[b] += 1;
        self.molecule.push(bond);
        Ok(())
    }

    fn objection(&self, [a, b]: Bond) -> Message {
        let skeleton = Skeleton::new(self.molecule.bonds());
        match skeleton.chain_between(b, a, NONE).as_deref() {
            Some([_]) => {
                message!("expected a bond between two carbons, found a self-bond on carbon {a}", a)
            }
            Some([_, _]) => {
                message!(
                    "expected a new bond, found a repeated bond between carbons {a} and {b}",
                    a,
                    b
                )
            }
            Some(ring) => {
                let ring = join(ring, "-");
                message!(
                    "expected an open chain, found a bond that closes the ring {ring}-{b}",
                    ring,
                    b
                )
            }
            None => {
                let full = if self.bond_counts[usize::from(a)] == 4 { a } else { b };
                message!(
                    "expected at most four bonds on a carbon, found five bonds on carbon {full}",
                    full
                )
            }
        }
    }
}
