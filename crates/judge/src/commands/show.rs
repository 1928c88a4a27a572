//! `judge show`

use anyhow::Result;
use common::explain::{Page, Tint};
use common::language::spoken;
use common::text::visible;

use super::Status;
use super::arguments::Named;
use super::console::print;
use crate::report::terminal::finished;

#[derive(clap::Args)]
pub struct Show {
    #[command(flatten)]
    named: Named,
}

impl Show {
    pub fn run(self) -> Result<Status> {
        let (problem, mut page) = (self.named.problem, Page::default());
        let origin = problem.origin();
        page.say(format_args!(
            "{}  {}  {}",
            Tint::Strong.on(problem.name()),
            origin.title,
            origin.name
        ));
        for paragraph in problem.statement(spoken()).split("\n\n") {
            match paragraph.strip_prefix("## ") {
                Some(heading) => page.heading(visible(heading.trim())),
                None if paragraph.starts_with('|') => page.lines(paragraph.lines().map(visible)),
                None => page.say(visible(&paragraph.replace('\n', " "))),
            }
        }
        // Not indented, so that it can be copied.
        let mut text = finished(&page);
        for (heading, lines) in [
            (message!("Sample input"), problem.sample()),
            (message!("Sample output"), &problem.answer(problem.sample())?),
        ] {
            text += &format!("\n{}\n", Tint::Strong.on(format_args!("== {heading} ==")));
            text.extend(lines.lines().map(|line| visible(line) + "\n"));
        }
        print(&text)
    }
}
