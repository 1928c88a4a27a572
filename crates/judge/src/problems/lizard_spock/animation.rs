//! The rounds are played one at a time.

use anyhow::Result;
use itertools::{Itertools, iproduct};
use lizard_spock::{Game, Gesture, Score};
use serde_json::json;

use crate::model::{Message, Scene};
use crate::problems::drawing::drawable;

pub fn scenes(game: &Game) -> Result<Vec<Scene>> {
    let fits = game.rounds() <= 200 && game.cycles().iter().all(|cycle| cycle.len() <= 200);
    drawable(fits, message!("200 rounds, and cycles of 200"))?;
    let name = |gesture: Gesture| Message::term(gesture.name());
    let wins = iproduct!(Gesture::ALL, Gesture::ALL).filter(|(a, b)| a.beats(*b));
    let mut scene = Scene::new(
        json!({
            "names": Gesture::ALL.map(|it| name(it).to_string()),
            "wins": wins.map(|(a, b)| [a as u8, b as u8]).collect_vec(),
            "cycles": game.cycles().map(|cycle| cycle.iter().map(|&it| it as u8).collect_vec()),
        }),
        message!(
            "Each player repeats a cycle. An arrow leads from a gesture to one that it beats."
        ),
        json!({ "score": [0, 0] }),
    );
    game.play(0..game.rounds(), |round, Score { a_wins, b_wins }| {
        let (number, [first, second]) = (round + 1, game.round(round));
        let (a, b) = (name(first), name(second));
        let words = match (first.beats(second), second.beats(first)) {
            (true, _) => message!("Round {number}: {a} beats {b}, so A scores."),
            (_, true) => message!("Round {number}: {b} beats {a}, so B scores."),
            _ => message!("Round {number}: both show {a}, which is a draw."),
        };
        scene.step(words, json!({ "score": [a_wins, b_wins], "round": round }));
    });
    Ok(vec![scene])
}
