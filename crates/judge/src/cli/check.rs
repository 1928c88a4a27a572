//! `judge check`

use std::path::PathBuf;

use anyhow::Result;
use encoding_rs::UTF_8;

use super::arguments::Named;
use super::console::{Input, Status, print};
use crate::files::decode;
use crate::model::cleaned;
use crate::problems::folder::Need;
use crate::render::terminal::{after_its_title, labelled_warning};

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
        let problem = self.named.open(Need::Answers)?;
        let text = input.for_problem(&problem)?;
        let check = |output: &str| problem.check(&text, output).map_err(|error| input.blame(error));
        let mut outcome = check(&decode(output.bytes(), UTF_8).0)?;
        problem.audit(&text)?;
        // The output may be in the form in which the problem's tests are kept.
        if let Some(test) = problem.tests.first().filter(|_| !outcome.is_accepted()) {
            let as_stored = check(&cleaned(&decode(output.bytes(), test.forms[0].1).0))?;
            outcome = if as_stored.is_accepted() { as_stored } else { outcome };
        }
        let cause = outcome.cause.as_ref().map_or(String::new(), |cause| {
            format!(": {}", after_its_title(outcome.verdict, cause))
        });
        let warning =
            outcome.warning.as_ref().map_or(String::new(), |it| labelled_warning(it) + "\n");
        let verdict = outcome.verdict;
        print(&format!("{verdict}{cause}\n{warning}"))?;
        Ok(Status::accepted_if(outcome.is_accepted()))
    }
}
