//! `judge check`

use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use super::arguments::Named;
use super::console::{Input, print};
use crate::problems::folder::Need;
use crate::report::terminal::labelled_warning;

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    named: Named,
    /// The input file
    input: PathBuf,
    /// The output to judge, or `-` for standard input
    output: PathBuf,
    /// Ignored, so that this serves as the --judge-command of `oj test`
    answer: Option<PathBuf>,
}

impl Check {
    pub fn run(self) -> Result<Status> {
        let (input, output) = (Input::read(&self.input)?, Input::read(&self.output)?);
        let (output, ..) = encoding_rs::UTF_8.decode(output.bytes());
        let problem = self.named.problem.open(Need::Answers)?;
        let outcome = problem
            .check(&input.for_problem(&*problem)?, &output)
            .map_err(|error| input.blame(error))?;
        let cause = outcome.cause.as_ref().map_or(String::new(), |cause| format!(": {cause}"));
        let warning =
            outcome.warning.as_ref().map_or(String::new(), |it| labelled_warning(it) + "\n");
        print(&format!("{}{cause}\n{warning}", outcome.verdict))?;
        Ok(Status::accepted_if(outcome.is_accepted()))
    }
}
