//! Each total as a sum, and the rule that settled each tie.

use common::explain::{Page, Tint};
use common::message;
use common::text::{clipped, padded};
use itertools::join;

use crate::{Cell, Standing, Standings};

/// The terms of a sum that are shown.
const TERMS: usize = 12;

pub(crate) fn totals(standings: &Standings<'_>, penalty: u32, page: &mut Page) {
    page.heading(message!("Totals"));
    page.say(message!(
        "A solved problem costs the minute at which it was solved, plus {penalty} for each wrong \
         try before that. A problem that was never solved costs nothing, however often it \
         was tried."
    ));
    let rows = standings.rows();
    page.abridged((1..).zip(rows.clone()), rows.len(), 10, "contestant", |page, (place, row)| {
        let (name, solved, time) =
            (padded(&short_name(&row), 10), row.solved, Tint::Good.on(row.time));
        let place = format!("{place:>width$}", width = rows.len().to_string().len());
        page.item(message!(
            "{place}. {name} solved {solved}, time {time}{sum}",
            sum = sum(&row, penalty)
        ));
    });
}

fn sum(row: &Standing<'_>, penalty: u32) -> String {
    let terms =
        row.row.cells().filter(|cell| cell.is_solved()).map(|Cell { minute, wrong_tries }| {
            match wrong_tries {
                0 => minute.to_string(),
                _ => format!("({minute} + {wrong_tries}×{penalty})"),
            }
        });
    let terms = join(terms.take(TERMS), " + ");
    match usize::from(row.solved) {
        0 => String::new(),
        1..=TERMS => format!(" = {terms}"),
        solved => message!(" = {terms} + … ({count} more)", count = solved - TERMS).into(),
    }
}

pub(crate) fn ties(standings: &Standings<'_>, page: &mut Page) {
    page.heading(message!("Ties"));
    let neighbours = standings.rows().zip(standings.rows().skip(1));
    let ties: Vec<_> = neighbours.filter(|(above, below)| above.solved == below.solved).collect();
    if ties.is_empty() {
        return page.say(message!(
            "More problems solved ranks higher, and no two solved the same number."
        ));
    }
    page.say(message!(
        "More problems solved ranks higher. Between equals, less time comes first; then the name, \
         byte by byte (so Z is before a); then the order of the input."
    ));
    page.abridged(ties.iter(), ties.len(), 8, "tie", |page, (above, below)| {
        let (first, second, solved, time) = (short_name(above), short_name(below), above.solved, above.time);
        page.item(if time != below.time {
            message!("{first} before {second} by time: both solved {solved}, and {time} is less than {other}", other = below.time)
        } else if above.name() != below.name() {
            message!("{first} before {second} by name: both solved {solved} in {time}")
        } else {
            message!("{first} before {second} by input order: both solved {solved} in {time}, under one name")
        });
    });
}

fn short_name(row: &Standing<'_>) -> String {
    clipped(row.name(), 20)
}
