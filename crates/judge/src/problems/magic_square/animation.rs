//! The walk writes one number at a time.

use anyhow::{Context, Result};
use common::Problem;
use itertools::Itertools;
use magic_square::{MagicSquare, Order, Placement, Rule, walk};
use serde_json::json;

use crate::model::Scene;
use crate::problems::drawing::drawable_grid;

pub fn scenes(&order: &Order) -> Result<Vec<Scene>> {
    drawable_grid(order.get(), order.get())?;
    let walk = walk(order).context(message!("The walk fills only a square of odd order."))?;
    let walk = walk.collect_vec();
    let count = walk.len();
    let mut scene = Scene::new(
        json!({ "order": order.get(), "walk": walk.iter().map(|it| it.point).collect_vec() }),
        message!("Write the numbers from 1, each up and to the right of the one before."),
        json!({ "written": 0 }),
    );
    for Placement { number, rule, .. } in walk {
        let words = match rule {
            Rule::Start => message!("1 goes in the middle of the top row."),
            Rule::UpRight => message!("{number} goes up and to the right."),
            Rule::OverTheTop => message!("{number} leaves by the top, and comes in at the bottom."),
            Rule::OverTheRight => {
                message!("{number} leaves by the right, and comes in at the left.")
            }
            Rule::Corner => message!("From the top right corner, {number} goes straight down."),
            Rule::Blocked => message!("Up and to the right is taken, so {number} goes down."),
        };
        scene.step(words, json!({ "written": number }));
    }
    let sum = MagicSquare.solve(&order).magic_sum();
    let words = message!("Every row, column and diagonal adds up to {sum}.");
    scene.step(words, json!({ "written": count, "isDone": true }));
    Ok(vec![scene])
}
