//! `judge list`

use anyhow::Result;

use super::Status;
use super::console::print;
use crate::problems;

pub fn run() -> Result<Status> {
    print(&problems::ALL.map(|it| format!("{:14} {}\n", it.name(), it.summary())).concat())
}
