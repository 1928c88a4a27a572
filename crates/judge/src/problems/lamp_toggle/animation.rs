//! The lamps are toggled one at a time.

use std::collections::BTreeSet;

use anyhow::Result;
use itertools::Itertools;
use lamp_toggle::{LampToggle, Operation, Toggle};
use serde_json::json;

use crate::model::Scene;
use crate::problems::drawing::drawable;

/// If the highest lamp is beyond this, only those that are toggled are drawn.
const WHOLE_ROW: u32 = 40;

pub fn scenes(operations: &[Operation]) -> Result<Vec<Scene>> {
    let limit = message!("400 toggles, of 100 different lamps");
    drawable(operations.iter().map(Operation::toggles).sum::<u32>() <= 400, limit.clone())?;
    let mut lamps: BTreeSet<u32> = operations.iter().flat_map(Operation::lamps).collect();
    drawable(lamps.len() <= 100, limit)?;
    lamps.extend(1..=lamps.last().copied().filter(|&last| last <= WHOLE_ROW).unwrap_or(0));

    let mut lit = BTreeSet::new();
    let mut scene = Scene::new(
        json!({ "lamps": lamps }),
        message!("All lamps are off. Each operation toggles ⌊a⌋, ⌊2a⌋, and so on to ⌊ta⌋."),
        json!({ "lit": lit }),
    );
    let watch = |Toggle { operation, factor, lamp, is_now_lit }| {
        let (number, step) = (operation + 1, operations[operation].step());
        let product = message!("Operation {number}: ⌊{step} × {factor}⌋ = {lamp}.");
        let words = match is_now_lit {
            true => message!("That lamp goes on."),
            false => message!("That lamp goes off."),
        };
        _ = lit.insert(lamp) || lit.remove(&lamp);
        scene.step(product.then(&words), json!({ "lit": lit, "lamp": lamp }));
    };
    let left = LampToggle::default().watch(operations, watch).lit().collect_vec();
    let words = match left.first() {
        Some(lamp) => message!("The lowest lamp that is left lit is {lamp}."),
        None => message!("No lamp is left lit."),
    };
    scene.step(words, json!({ "lit": left, "lamp": left.first() }));
    Ok(vec![scene])
}
