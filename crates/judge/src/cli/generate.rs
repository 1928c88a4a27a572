//! `judge generate`

use std::cmp::Reverse;
use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use anyhow::{Context, Result};

use super::arguments::Named;
use super::console::{INTERRUPT, Status, print};
use crate::model::{CasePlan, schedule};
use crate::problems::folder::Need;

const TRIES: u64 = 200;
/// How often Ctrl-C is looked for, and how long the work then gets to end by itself.
const POLL: Duration = Duration::from_millis(20);
const GRACE: Duration = Duration::from_millis(100);
/// As much as the main thread has, for a description that nests deeply.
const STACK: usize = 8 << 20;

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
    /// Neither making a large input nor printing to a full pipe heeds Ctrl-C, so the work has a
    /// thread that can be left behind. The next run removes its temporary folder.
    pub fn run(self) -> Result<Status> {
        let (sender, receiver) = mpsc::channel::<()>();
        let work = thread::Builder::new().stack_size(STACK).spawn(move || {
            let _hangs_up_at_the_end = sender;
            self.print_one()
        })?;
        let goes_on = |time| receiver.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
        while goes_on(POLL) && !INTERRUPT.is_set() {}
        goes_on(GRACE);
        INTERRUPT.check()?;
        work.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    }

    fn print_one(self) -> Result<Status> {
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
