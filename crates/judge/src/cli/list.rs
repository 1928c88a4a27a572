//! `judge list`

use anyhow::Result;
use common::text::padded;

use super::console::{Status, print};
use crate::model::{Origin, Problem};
use crate::problems;

pub fn run() -> Result<Status> {
    let line = |problem: &dyn Problem| {
        let Origin { ids, title, .. } = problem.origin();
        format!(
            "{:14} {:18} {} {}\n",
            problem.name(),
            ids.join(", "),
            padded(title, 23),
            problem.summary()
        )
    };
    print(&problems::ALL.map(line).concat())
}
