//! `judge generate`

use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result};

use super::Status;
use super::arguments::Named;
use super::console::print;
use crate::engine::schedule::{self, Case};
use crate::problems::folder::Need;

const TRIES: u64 = 200;

#[derive(clap::Args)]
pub struct Generate {
    #[command(flatten)]
    named: Named,
    /// The same seed gives the same input [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How large an input to make
    #[arg(long, default_value = "small")]
    size: Size,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Size {
    /// A few lines
    Small,
    /// As large as the statement allows
    Max,
}

impl Generate {
    pub fn run(self) -> Result<Status> {
        let opened = self.named.problem.open(Need::Inputs)?;
        let problem = &*opened;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        // A problem of the user's own may have no input for some dice.
        let (largest, small) = (
            schedule::limits(problem, seed),
            (0..TRIES).map(|stream| Case::random(seed, stream, schedule::SMALL)),
        );
        let cases: Vec<Case> =
            if matches!(self.size, Size::Max) { largest.collect() } else { small.collect() };
        let input = cases.iter().find_map(|case| case.input(problem).transpose());
        print(&input.context(message!(
            "no input of that size was found that keeps all the problem's rules"
        ))??)
    }
}
