//! Each total as a sum, and the rule that settled each tie.

use common::explain::{Page, Tint};
use common::text::{clipped, padded};
use itertools::join;

use crate::{Cell, Row, Standings};

/// The terms of a sum that are shown.
const TERMS: usize = 12;

pub(crate) fn totals(standings: &Standings<'_>, penalty: u32, page: &mut Page) {
    page.heading("Totals");
    page.say(format_args!(
        "A solved problem costs the minute at which it was solved, plus {penalty} for each wrong \
         try before that. A problem that was never solved costs nothing, however often it \
         was tried."
    ));
    let rows = standings.rows();
    page.abridged((1..).zip(rows.clone()), rows.len(), 10, "contestant", |page, (place, row)| {
        let (name, solved, time) =
            (padded(&short_name(row), 10), row.solved, Tint::Good.on(row.time));
        let place = format!("{place:>width$}", width = rows.len().to_string().len());
        page.item(format_args!(
            "{place}. {name} solved {solved}, time {time}{}",
            sum(row, penalty)
        ));
    });
}

fn sum(row: &Row<'_>, penalty: u32) -> String {
    let terms = row.cells().filter(|cell| cell.is_solved()).map(|Cell { minute, wrong_tries }| {
        match wrong_tries {
            0 => minute.to_string(),
            _ => format!("({minute} + {wrong_tries}×{penalty})"),
        }
    });
    let terms = join(terms.take(TERMS), " + ");
    match usize::from(row.solved) {
        0 => String::new(),
        1..=TERMS => format!(" = {terms}"),
        solved => format!(" = {terms} + … ({} more)", solved - TERMS),
    }
}

pub(crate) fn ties(standings: &Standings<'_>, page: &mut Page) {
    page.heading("Ties");
    let neighbours = standings.rows().zip(standings.rows().skip(1));
    let ties: Vec<_> = neighbours.filter(|(above, below)| above.solved == below.solved).collect();
    if ties.is_empty() {
        return page.say("More problems solved ranks higher, and no two solved the same number.");
    }
    page.say(
        "More problems solved ranks higher. Between equals, less time comes first; then the name, \
         byte by byte (so Z is before a); then the order of the input.",
    );
    page.abridged(ties.iter(), ties.len(), 8, "tie", |page, (above, below)| {
        let (rule, reason) = if above.time != below.time {
            ("time", format!(", and {} is less than {}", above.time, below.time))
        } else if above.name() != below.name() {
            ("name", format!(" in {}", above.time))
        } else {
            ("input order", format!(" in {}, under one name", above.time))
        };
        let (first, second, rule) = (short_name(above), short_name(below), Tint::Accent.on(rule));
        page.item(format_args!(
            "{first} before {second} by {rule}: both solved {}{reason}",
            above.solved
        ));
    });
}

fn short_name(row: &Row<'_>) -> String {
    clipped(row.name(), 20)
}
