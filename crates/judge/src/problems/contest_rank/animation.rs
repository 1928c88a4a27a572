//! Each row is added up, and then the rows go to their places.

use std::ptr;

use anyhow::Result;
use common::text::clipped;
use contest_rank::{Cell, Contest, Row, Standing};
use itertools::Itertools;
use serde_json::json;

use crate::model::{Message, Scene};
use crate::problems::drawing::drawable;

pub fn scenes(contest: &Contest<'_>) -> Result<Vec<Scene>> {
    let (rows, penalty) = (contest.rows(), contest.penalty());
    let fits = rows.len() <= 16 && contest.problems() <= 12;
    drawable(fits, message!("16 contestants and 12 problems"))?;
    let line = |row: &Row<'_>| {
        let (totals, cells) = (row.add_up(penalty), row.cells().map(as_typed).collect_vec());
        let name = clipped(row.name(), 10);
        json!({ "name": name, "cells": cells, "solved": totals.solved(), "time": totals.time() })
    };
    let mut order = (0..rows.len()).collect_vec();
    let mut scene = Scene::new(
        json!({ "rows": rows.iter().map(line).collect_vec(), "problems": contest.problems() }),
        message!(
            "A solved problem costs its minute, and {penalty} for each wrong try before that."
        ),
        json!({ "added": 0, "placed": 0, "order": order }),
    );
    for (at, row) in rows.iter().enumerate() {
        let state = json!({ "added": at + 1, "placed": 0, "order": order, "row": at });
        scene.step(sum(row, penalty), state);
    }
    let ranked = contest.standings().rows().collect_vec();
    for (place, standing) in ranked.iter().enumerate() {
        // Names may repeat, but each is a different part of the input.
        let is_it = |&row: &usize| ptr::eq(rows[row].name(), standing.name());
        let from = order.iter().position(is_it).unwrap_or(place);
        order[place..=from].rotate_right(1);
        let state = json!({ "added": rows.len(), "placed": place + 1, "order": order, "row": order[place] });
        scene.step(placing(place + 1, standing, ranked.get(place + 1)), state);
    }
    Ok(vec![scene])
}

fn as_typed(Cell { minute, wrong_tries }: Cell) -> String {
    match (minute, wrong_tries) {
        (_, 0) => minute.to_string(),
        (0, _) => format!("-{wrong_tries}"),
        _ => format!("{minute}({wrong_tries})"),
    }
}

fn sum(row: &Row<'_>, penalty: u32) -> Message {
    let (name, totals) = (clipped(row.name(), 20), row.add_up(penalty));
    let term = |Cell { minute, wrong_tries }| match wrong_tries {
        0 => minute.to_string(),
        _ => format!("({minute} + {wrong_tries}×{penalty})"),
    };
    match row.cells().filter(|cell| cell.is_solved()).map(term).join(" + ") {
        terms if terms.is_empty() => {
            message!("{name} solved nothing, so wrong tries cost nothing.")
        }
        terms => message!(
            "{name} solved {solved}, in {terms} = {time}.",
            solved = totals.solved(),
            time = totals.time()
        ),
    }
}

/// Why `standing` comes before the `next`.
fn placing(place: usize, standing: &Standing<'_>, next: Option<&Standing<'_>>) -> Message {
    let name = clipped(standing.name(), 20);
    let Some(next) = next else { return message!("{name} is left, and takes place {place}.") };
    let other = clipped(next.name(), 20);
    match (standing.solved() == next.solved(), standing.time() == next.time()) {
        (false, _) => message!("{name} takes place {place}, having solved more than {other}."),
        (_, false) => {
            message!("{name} takes place {place}: as many solved as {other}, in less time.")
        }
        _ => message!("{name} takes place {place}: level with {other}, so the names decide."),
    }
}
