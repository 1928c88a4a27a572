//! The search meets the states one distance at a time, and then the plan is poured.

use anyhow::Result;
use itertools::Itertools;
use serde_json::json;
use water_jugs::{Jug, Move, Puzzle, Step};

use crate::model::{Message, Scene};
use crate::problems::drawing::{MOST_CASES, drawable};

pub fn scenes(puzzles: &[Puzzle]) -> Result<Vec<Scene>> {
    puzzles.iter().take(MOST_CASES).map(scene).collect()
}

fn scene(puzzle: &Puzzle) -> Result<Scene> {
    drawable(puzzle.is_small(), message!("jugs of up to 1000"))?;
    let (layers, target, jug) = (puzzle.layers(), puzzle.target(), letter(puzzle.larger()));
    let (capacities, plan) = ([Jug::A, Jug::B].map(|it| puzzle.capacity(it)), puzzle.search());
    let path = plan.iter().flatten().map(|step| step.levels).collect_vec();
    let mut scene = Scene::new(
        json!({
            "capacities": capacities, "target": target, "larger": puzzle.larger() as usize,
            "layers": layers, "path": path,
        }),
        message!(
            "Either jug would do, but this search aims for {target} in {jug}. A state is the water in (A, B), and starts as (0, 0)."
        ),
        json!({ "reach": 0, "moves": null }),
    );
    for (reach, states) in layers.iter().enumerate().skip(1) {
        let states = states.iter().map(|[a, b]| format!("({a}, {b})")).join(" ");
        let words = message!("Try all six moves from the last states. New: {states}.");
        scene.step(words, json!({ "reach": reach, "moves": null }));
    }
    let reach = layers.len() - 1;
    let Some(plan) = plan else {
        let words = message!("No new state is left, and none has {target} in {jug}.");
        scene.step(words, json!({ "reach": reach, "moves": null }));
        return Ok(scene);
    };
    let words =
        message!("The last state has {target} in {jug}. Now make the moves that led there.");
    scene.step(words, json!({ "reach": reach, "moves": 0 }));
    for (moves, Step { action, levels: [a, b] }) in (1..).zip(plan) {
        let words = in_words(action).then(&message!("Now A holds {a}, and B holds {b}."));
        scene.step(words, json!({ "reach": reach, "moves": moves, "action": action.words() }));
    }
    Ok(scene)
}

fn in_words(action: Move) -> Message {
    match action {
        Move::Fill(jug) => message!("Fill {jug}.", jug = letter(jug)),
        Move::Empty(jug) => message!("Empty {jug}.", jug = letter(jug)),
        Move::Pour(jug) => {
            message!("Pour from {from} into {to}.", from = letter(jug), to = letter(jug.other()))
        }
    }
}

fn letter(jug: Jug) -> String {
    format!("{jug:?}")
}
