//! water-jugs: coprime capacities up to 1000, and any plan that works.

mod animation;
mod cases;
mod mistakes;
mod replay;

use water_jugs::{Puzzle, WaterJugs};

use self::replay::apply;
use super::builtin::{Judged, Origin, files_beside};
use crate::model::Judgement;

impl Judged for WaterJugs {
    files_beside!();

    const ORIGIN: Origin = Origin {
        source: "POJ 1606",
        ids: &["POJ 1606", "UVa 571"],
        titles: ["Water jugs", "倒水问题"],
        stems: &["jugs", "jug", "water", "倒水"],
    };
    const CHECKER: Option<&str> = Some(include_str!("checker.cpp"));

    fn least_answer_bytes(puzzles: &Vec<Puzzle>) -> u64 {
        let moves = puzzles.iter().filter_map(Puzzle::shortest_plan).map(|plan| plan.length());
        moves.sum::<u64>() * "fill A\n".len() as u64
    }

    fn check(puzzles: &Vec<Puzzle>, _: &str, output: &str) -> Judgement {
        replay::check(puzzles, output, apply)
    }
}
