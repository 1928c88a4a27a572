//! `judge generate`

use std::hash::{BuildHasher, RandomState};

use anyhow::Result;

use super::Status;
use super::arguments::Named;
use super::console::print;
use crate::engine::schedule::{self, Case};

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
        let problem = self.named.problem;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let largest =
            schedule::limits(problem, seed).next().filter(|_| matches!(self.size, Size::Max));
        print(&largest.unwrap_or(Case::random(seed, 0, schedule::SMALL)).roll(problem).text)
    }
}
