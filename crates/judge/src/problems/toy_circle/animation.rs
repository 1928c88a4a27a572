//! Each move is one jump round the ring.

use anyhow::Result;
use common::text::clipped;
use itertools::Itertools;
use serde_json::json;
use toy_circle::{Circle, Facing, Hop, Side};

use crate::model::Scene;
use crate::problems::drawing::drawable;

pub fn scenes(circle: &Circle<'_>) -> Result<Vec<Scene>> {
    let fits = circle.toys().len() <= 20 && circle.moves().len() <= 200;
    drawable(fits, message!("20 toys and 200 moves"))?;
    let toys = circle.toys().collect_vec();
    let name = |at: usize| clipped(toys[at].name, 10);
    let drawn = toys
        .iter()
        .map(|it| json!({ "name": name(it.index), "facesIn": it.facing == Facing::Inward }));
    let mut scene = Scene::new(
        json!({ "toys": drawn.collect_vec() }),
        message!("The toys are listed counter-clockwise. Start at {toy}.", toy = name(0)),
        json!({ "at": 0 }),
    );
    let last = circle.walk(|Hop { from, instruction, goes_back, to }| {
        let side = match instruction.side() {
            Side::Left => message!("to the left"),
            Side::Right => message!("to the right"),
        };
        let facing = match toys[from].facing {
            Facing::Inward => message!("faces in"),
            Facing::Outward => message!("faces out"),
        };
        let way = if goes_back { message!("clockwise") } else { message!("counter-clockwise") };
        let words = message!(
            "{count} {side}: {toy} {facing}, so that is {way}, and ends at {next}.",
            count = instruction.count(),
            toy = name(from),
            next = name(to)
        );
        scene.step(words, json!({ "at": to, "from": from, "isClockwise": goes_back }));
    });
    let words = message!("No move is left, so the answer is {toy}.", toy = name(last.index));
    scene.step(words, json!({ "at": last.index }));
    Ok(vec![scene])
}
