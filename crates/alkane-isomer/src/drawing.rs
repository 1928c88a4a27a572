//! The carbon skeleton as a picture: the main chain straight, each branch at right angles.

use std::collections::{BTreeMap, HashMap};

use common::explain::Tint;

use crate::Bond;
use crate::chain::Chain;

/// The columns that a carbon or a piece of a bond takes.
const CELL: usize = 3;
/// A main chain that needs more places than this is drawn downwards, to fit the page.
const WIDEST: i32 = 11;

/// A carbon's place: how far along its chain's axis, and how far to the side of it.
type Place = (u8, i32, i32);

/// The lines of the drawing, with the main chain's positions as a ruler.
pub(crate) fn draw(chain: &Chain, bonds: &[Bond]) -> Vec<String> {
    let places = lay_out(chain);
    let is_tall = places.iter().any(|&(_, along, _)| along >= WIDEST);
    let least = places.iter().map(|&(_, _, aside)| aside).min().unwrap_or(0);
    // Carbons stand on even rows and columns, and bonds between them. The ruler is at -2.
    let cell = |along: i32, aside: i32| if is_tall { (along, aside) } else { (aside, along) };
    let at: HashMap<u8, (i32, i32)> = places
        .iter()
        .map(|&(carbon, along, aside)| (carbon, (2 * along, 2 * (aside - least))))
        .collect();

    let mut cells: BTreeMap<(i32, i32), (Tint, String)> = BTreeMap::new();
    let tint = |carbon: &u8| if chain.carbons.contains(carbon) { Tint::Good } else { Tint::Plain };
    for [a, b] in bonds {
        let (from, to) = (at[a].min(at[b]), at[a].max(at[b]));
        let (from, to) = (cell(from.0, from.1), cell(to.0, to.1));
        let line = if from.0 == to.0 { "───" } else { " │" };
        let tint = if tint(a) == tint(b) { tint(a) } else { Tint::Plain };
        for place in
            (from.0..=to.0).flat_map(|row| (from.1..=to.1).map(move |column| (row, column)))
        {
            cells.insert(place, (tint, line.to_owned()));
        }
    }
    for (carbon, &(along, aside)) in &at {
        cells.insert(cell(along, aside), (tint(carbon), format!("C{carbon}")));
    }
    for (position, carbon) in (1..).zip(&chain.carbons) {
        cells.insert(cell(at[carbon].0, -2), (Tint::Accent, format!("{position:>2}")));
    }
    lines(&cells)
}

fn lines(cells: &BTreeMap<(i32, i32), (Tint, String)>) -> Vec<String> {
    let rows = cells.keys().map(|place| place.0);
    let columns = cells.keys().map(|place| place.1);
    let (first, last) = (columns.clone().min().unwrap_or(0), columns.max().unwrap_or(0));
    let text = |place| {
        let (tint, text) =
            cells.get(&place).map_or((Tint::Plain, ""), |(tint, text)| (*tint, text));
        format!("{}{}", tint.on(text), " ".repeat(CELL - text.chars().count()))
    };
    (rows.clone().min().unwrap_or(0)..=rows.max().unwrap_or(0))
        .map(|row| (first..=last).map(|column| text((row, column))).collect())
        .collect()
}

/// Places a chain along its axis from 0. Each branch is laid out alike and turned sideways, and the
/// chain is stretched to leave it room.
fn lay_out(chain: &Chain) -> Vec<Place> {
    let mut places = Vec::new();
    let mut free = 0;
    for (locant, &carbon) in (1..).zip(&chain.carbons) {
        let branches = chain.branches.iter().filter(|branch| branch.locant == locant);
        let branches: Vec<Vec<Place>> = branches.map(|branch| lay_out(&branch.chain)).collect();
        let spread = branches.iter().flatten().map(|&(_, _, aside)| aside);
        let position = free - spread.clone().min().unwrap_or(0);
        free = position + spread.max().unwrap_or(0) + 1;
        places.push((carbon, position, 0));
        for (branch, side) in branches.iter().zip([1, -1]) {
            places.extend(
                branch
                    .iter()
                    .map(|&(carbon, along, aside)| (carbon, position + aside, side * (along + 1))),
            );
        }
    }
    places
}
