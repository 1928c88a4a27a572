//! The judge's five hexanes, by table.
//!
//! Six carbons have 15 possible bonds, so a molecule is a 15-bit set, and a table of all the sets
//! says at once whether it is a hexane and which. The compiler fills it in, by numbering the
//! carbons of the five shapes in every possible way.

use crate::Bond;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hexane {
    Normal,
    Methyl2,
    Methyl3,
    Dimethyl23,
    Dimethyl22,
}

impl Hexane {
    pub(crate) const ALL: [Self; 5] =
        [Self::Normal, Self::Methyl2, Self::Methyl3, Self::Dimethyl23, Self::Dimethyl22];

    /// The hexane that bonds between carbons below 8 form, if they form one.
    #[inline]
    pub(crate) fn of(bonds: &[Bond; 5]) -> Option<Self> {
        let bit = |&[a, b]: &Bond| BITS[usize::from(a)][usize::from(b)];
        // A repeated or impossible bond leaves the set short of five, and such sets are `None`.
        BY_SET[bonds.iter().map(bit).fold(0, |set, bit| set | bit)]
    }

    #[inline]
    pub(crate) fn name(self) -> &'static str {
        const NAMES: [&str; 5] = [
            "n-hexane",
            "2-methylpentane",
            "3-methylpentane",
            "2,3-dimethylbutane",
            "2,2-dimethylbutane",
        ];
        NAMES[self as usize]
    }

    /// A chain of carbons 0 to 3, and where carbons 4 and 5 hang.
    const fn shape(self) -> [[usize; 2]; 5] {
        let (fifth, sixth) = match self {
            Self::Normal => (3, 4),
            Self::Methyl2 => (3, 1),
            Self::Methyl3 => (3, 2),
            Self::Dimethyl23 => (1, 2),
            Self::Dimethyl22 => (1, 1),
        };
        [[0, 1], [1, 2], [2, 3], [fifth, 4], [sixth, 5]]
    }
}

/// A bit for each pair of different carbons from 1 to 6, and none for any other pair.
const BITS: [[usize; 8]; 8] = {
    let mut bits = [[0; 8]; 8];
    let (mut a, mut b, mut bit) = (1, 2, 1);
    while b <= 6 {
        (bits[a][b], bits[b][a], bit) = (bit, bit, bit << 1);
        (a, b) = if a + 1 < b { (a + 1, b) } else { (1, b + 1) };
    }
    bits
};

static BY_SET: [Option<Hexane>; 1 << 15] = {
    let mut table = [None; 1 << 15];
    let mut case = 0;
    while case < 5 * 720 {
        let (hexane, label) = (Hexane::ALL[case % 5], numbering(case / 5));
        let (mut set, mut bond) = (0, 0);
        while bond < 5 {
            let [a, b] = hexane.shape()[bond];
            (set, bond) = (set | BITS[label[a]][label[b]], bond + 1);
        }
        (table[set], case) = (Some(hexane), case + 1);
    }
    table
};

/// One of the 720 orders of 1 to 6: a shuffle that takes its choices from the digits of `index`.
const fn numbering(mut index: usize) -> [usize; 6] {
    let mut labels = [1, 2, 3, 4, 5, 6];
    let mut left = 6;
    while left > 1 {
        labels.swap(left - 1, index % left);
        (index, left) = (index / left, left - 1);
    }
    labels
}

#[cfg(test)]
mod tests {
    use common::Problem;
    use pretty_assertions::assert_eq;

    use crate::{AlkaneIsomer, Bond};

    #[test]
    fn the_table_agrees_with_the_general_parser_and_rules_on_every_set_of_bonds() {
        let pairs: Vec<Bond> = (1..=6).flat_map(|b| (1..=b).map(move |a| [a, b])).collect();
        let mut trees = 0;
        for chosen in (0_u32..1 << pairs.len()).filter(|chosen| chosen.count_ones() == 5) {
            let bonds =
                (0..pairs.len()).filter(|pair| chosen >> pair & 1 == 1).map(|pair| pairs[pair]);
            let plain: String = bonds.map(|[a, b]| format!("{a} {b}\n")).collect();
            let parse = |bonds: &str| {
                let text = format!("1\n{bonds}");
                let molecules = AlkaneIsomer::default().parse(&text).ok()?;
                Some((molecules.hexanes[0], molecules.iter().next()?))
            };
            assert_eq!(parse(&plain), parse(&plain.replace(' ', "\t")));
            if let Some((hexane, molecule)) = parse(&plain) {
                assert_eq!(hexane.name(), molecule.name_by_the_rules());
                trees += 1;
            }
        }
        // Cayley's 6⁴ labelled trees, less the six stars with five bonds on one carbon.
        assert_eq!(trees, 1296 - 6);
    }
}
