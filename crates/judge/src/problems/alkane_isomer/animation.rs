//! Each bond is counted at both its carbons, and the counts give the name.

use alkane_isomer::{Molecule, Molecules};
use anyhow::Result;
use serde_json::json;

use crate::model::Scene;
use crate::problems::drawing::MOST_CASES;

pub fn scenes(molecules: &Molecules) -> Result<Vec<Scene>> {
    Ok(molecules.iter().take(MOST_CASES).map(scene).collect())
}

fn scene(molecule: Molecule<'_>) -> Scene {
    let mut scene = Scene::new(
        json!({ "bonds": molecule.bonds(), "chain": molecule.main_chain() }),
        message!("Count the bonds of each of the six carbons."),
        json!({ "counted": 0, "counts": vec![0; 7] }),
    );
    let mut counted = 0;
    let counts = molecule.bond_counts(|[a, b], counts| {
        counted += 1;
        let words = message!("A bond joins carbons {a} and {b}, and counts for both.");
        scene.step(words, json!({ "counted": counted, "counts": counts }));
    });
    let hexane = molecule.hexane();
    let name = hexane.name();
    scene.step(hexane.reason(name), json!({ "counted": counted, "counts": counts, "name": name }));
    scene
}
