//! `judge explain`

use std::path::PathBuf;

use anyhow::Result;
use common::cli::tell;
use common::explain::Tint;

use super::arguments::Named;
use super::console::{Input, Status, print, visible_lines};
use crate::problems::folder::Need;

#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    named: Named,
    /// The input file, or `-` for standard input [default: what is piped in, or else the sample]
    input: Option<PathBuf>,
    /// The input itself, with `/` for each line break
    #[arg(long, conflicts_with = "input", allow_hyphen_values = true)]
    text: Option<String>,
}

impl Explain {
    pub fn run(self) -> Result<Status> {
        let input = Input::given(self.text.as_deref(), self.input.as_deref())?;
        let problem = self.named.open(Need::Answers)?;
        let text = match &input {
            Some(input) => input.for_problem(&problem)?,
            None => {
                let heading = Tint::Faint.on(message!("Sample input:"));
                tell(&format!("{heading}\n{}", visible_lines(&problem.sample)));
                problem.sample.clone()
            }
        };
        let working = match problem.explainer {
            Some(explain) => explain(&text),
            None => problem.answer(&text).map(|answer| visible_lines(&answer)),
        };
        let working =
            working.map_err(|error| input.iter().fold(error, |it, input| input.blame(it)))?;
        problem.audit(&text)?;
        print(&working)
    }
}
