//! Spelling out a chain and its branches.

use itertools::join;

use crate::chain::{Branch, Chain};

/// The name of a whole molecule, such as `2,3-dimethylbutane`.
pub(crate) fn alkane(chain: &Chain) -> String {
    let is_normal = chain.branches.is_empty() && chain.carbons.len() >= 4;
    format!(
        "{}{}{}ane",
        if is_normal { "n-" } else { "" },
        prefixes(chain),
        stem(chain.carbons.len())
    )
}

/// The name of a branch, such as `1-methylethyl`.
pub(crate) fn alkyl(chain: &Chain) -> String {
    format!("{}{}yl", prefixes(chain), stem(chain.carbons.len()))
}

/// All that comes before the stem, such as `3-ethyl-2,2-dimethyl`.
pub(crate) fn prefixes(chain: &Chain) -> String {
    join(groups(chain).map(prefix), "-")
}

/// The branches, with those of one name together.
pub(crate) fn groups(chain: &Chain) -> impl Iterator<Item = &[Branch]> {
    chain.branches.chunk_by(|a, b| a.name == b.name)
}

/// One group, such as `2,2-dimethyl` or `4,5-bis(1-methylethyl)`.
pub(crate) fn prefix(group: &[Branch]) -> String {
    let (locants, Branch { name, chain, .. }) =
        (join(group.iter().map(|b| b.locant), ","), &group[0]);
    let is_branched = !chain.branches.is_empty();
    let times = match (group.len(), is_branched) {
        (1, _) => String::new(),
        (2, false) => "di".to_owned(),
        (2, true) => "bis".to_owned(),
        (3, true) => "tris".to_owned(),
        (count, false) => numeral(count),
        (count, true) => numeral(count) + "kis",
    };
    // Enclosing marks nest outwards in the order ( [ {.
    let (open, close) = match is_branched {
        false => ("", ""),
        true if name.contains('[') => ("{", "}"),
        true if name.contains('(') => ("[", "]"),
        true => ("(", ")"),
    };
    format!("{locants}-{times}{open}{name}{close}")
}

/// The syllable for a chain of `carbons`: `meth`, `hex`, `icos`.
pub(crate) fn stem(carbons: usize) -> String {
    match carbons {
        1..=4 => ["meth", "eth", "prop", "but"][carbons - 1].to_owned(),
        _ => numeral(carbons).trim_end_matches('a').to_owned(),
    }
}

/// The multiplying word for 3 to 49: the units, then the tens.
fn numeral(count: usize) -> String {
    const UNITS: [&str; 10] =
        ["", "hen", "do", "tri", "tetra", "penta", "hexa", "hepta", "octa", "nona"];
    const TENS: [&str; 5] = ["", "deca", "cosa", "triaconta", "tetraconta"];
    match count {
        11 => "undeca".to_owned(),
        20 => "icosa".to_owned(),
        21 => "henicosa".to_owned(),
        _ => [UNITS[count % 10], TENS[count / 10]].concat(),
    }
}

/// The key by which names are put in order: their letters, then their locants as numbers.
///
/// A `di` inside a branch's own name counts as letters. The one before a repeated branch does not,
/// because it is added after sorting.
pub(crate) fn alphabetical(name: &str) -> (String, Vec<u8>, String) {
    let letters = name.chars().filter(char::is_ascii_alphabetic).collect();
    let locants =
        name.split(|character: char| !character.is_ascii_digit()).flat_map(str::parse).collect();
    (letters, locants, name.to_owned())
}
