//! `judge generate`

use std::cmp::Reverse;
use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result};

use super::arguments::Named;
use super::console::{Status, print};
use crate::model::{CasePlan, schedule};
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
        let problem = &*self.named.open(Need::Inputs)?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        // A problem of the user's own may have no input for some dice.
        let made = |case: CasePlan| case.input(problem).transpose();
        let among = problem.generator.as_ref().map_or(0, |it| it.largest_among);
        let largest = schedule::limits(problem, seed).take(among).filter_map(made);
        let input =
            match self.size {
                Size::Small => (0..TRIES)
                    .find_map(|stream| made(CasePlan::random(seed, stream, schedule::SMALL))),
                Size::Max => largest
                    .min_by_key(|input| Reverse(input.as_ref().map_or(usize::MAX, String::len))),
            };
        print(&input.context(message!(
            "no input of that size was found that keeps all the problem's rules"
        ))??)
    }
}
