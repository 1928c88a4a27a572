//! The cards go round one at a time, and then each hand is put in order.

use anyhow::Result;
use bridge_deal::{Card, Deal, Seat};
use itertools::Itertools;
use serde_json::json;

use crate::model::{Message, Scene};
use crate::problems::drawing::MOST_CASES;

pub fn scenes(deals: &[Deal]) -> Result<Vec<Scene>> {
    Ok(deals.iter().take(MOST_CASES).map(scene).collect())
}

fn scene(deal: &Deal) -> Scene {
    let name = |seat: Seat| Message::term(seat.name());
    let hand = |seat: Seat| {
        let dealt = deal.dealt_to(seat).map(|it| it.to_string()).collect_vec();
        let sorted = deal.hand(seat).cards().map(|it| it.to_string());
        json!({ "seat": name(seat).to_string(), "dealt": dealt, "sorted": sorted })
    };
    let deck = deal.deck().iter().map(Card::to_string).collect_vec();
    let mut scene = Scene::new(
        json!({ "deck": deck, "hands": Seat::ALL.map(hand) }),
        message!(
            "{dealer} deals. The cards go round clockwise, starting with {first}.",
            dealer = name(deal.dealer()),
            first = name(deal.dealer().next())
        ),
        json!({ "dealt": 0, "sorted": 0 }),
    );
    for (dealt, card) in (1..).zip(deal.deck()) {
        for seat in Seat::ALL.into_iter().filter(|&seat| deal.dealt_to(seat).contains(&card)) {
            let words = message!("Card {dealt}, {card}, goes to {seat}.", seat = name(seat));
            scene.step(words, json!({ "dealt": dealt, "sorted": 0 }));
        }
    }
    for (sorted, seat) in (1..).zip(Seat::ALL) {
        let words = message!(
            "{seat} sorts by suit, C < D < S < H, and then from 2 up to A.",
            seat = name(seat)
        );
        scene.step(words, json!({ "dealt": deck.len(), "sorted": sorted }));
    }
    scene
}
