//! `judge show`

use anyhow::Result;
use common::explain::{Page, Tint};
use common::language::spoken;
use common::text::visible;

use super::arguments::Named;
use super::console::{Status, print, visible_lines};
use crate::problems::folder::Need;
use crate::render::terminal::finished;

#[derive(clap::Args)]
pub struct Show {
    #[command(flatten)]
    named: Named,
}

impl Show {
    pub fn run(self) -> Result<Status> {
        let (problem, mut page) = (self.named.open(Need::Answers)?, Page::default());
        problem.audit(&problem.sample)?;
        let about = &problem.about;
        let others = [about.known_as(), &about.source].into_iter().filter(|&it| it != about.name);
        page.say(format_args!(
            "{}  {}",
            Tint::Strong.on(&about.name),
            itertools::join(others, "  ")
        ));
        for paragraph in about.wording(spoken()).statement.split("\n\n") {
            match paragraph.strip_prefix("## ") {
                Some(heading) => page.heading(visible(heading.trim())),
                None if paragraph.starts_with('|') || paragraph.starts_with("```") => page
                    .lines(paragraph.lines().filter(|line| !line.starts_with("```")).map(visible)),
                None => page.say(visible(&paragraph.replace('\n', " "))),
            }
        }
        // Not indented, so that it can be copied.
        let mut text = finished(&page);
        for (heading, lines) in [
            (message!("Sample input"), &problem.sample),
            (message!("Sample output"), &problem.answer(&problem.sample)?),
        ] {
            text += &format!("\n{}\n", Tint::Strong.on(format_args!("== {heading} ==")));
            text += &visible_lines(lines);
        }
        print(&text)
    }
}
