//! `judge list`

use anyhow::Result;
use common::language::translated;
use common::text::padded;

use super::console::{Status, print};
use crate::model::About;
use crate::problems;

pub fn run() -> Result<Status> {
    let line = |about: &About| {
        let (ids, title) = (about.ids.join(", "), padded(about.known_as(), 23));
        format!("{:14} {ids:18} {title} {}\n", about.name, translated(&about.summary))
    };
    print(&problems::ALL.iter().map(|problem| line(&problem.about)).collect::<String>())
}
